Feature: A project that lasts for the run

  @before-all
  Scenario: the run's project is made
    When I send a POST request to "/projects.json" with the header "X-Redmine-API-Key" set to "{{admin_token}}" and the body:
      """
      { "project": { "name": "Day shift", "identifier": "day-shift" } }
      """
    Then the response status is 201

  @after-all
  Scenario: the run's project is deleted
    When I send a DELETE request to "/projects/day-shift.json" with the header "X-Redmine-API-Key" set to "{{admin_token}}"
    Then the response status is 204
