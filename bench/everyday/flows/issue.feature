Feature: An issue of the case's own

  @before @own-issue
  Scenario: an issue is made through the API
    When I send a POST request to "/issues.json" with the header "X-Redmine-API-Key" set to "{{admin_token}}" and the body:
      """
      { "issue": { "project_id": "sandbox", "subject": "Leak {{unique}}", "due_date": "{{today+3}}" } }
      """
    Then the response status is 201
    And I remember the response field "issue.id" as "issue"

  @after @own-issue
  Scenario: the issue is deleted through the API
    When I send a DELETE request to "/issues/{{issue}}.json" with the header "X-Redmine-API-Key" set to "{{admin_token}}"
    Then the response status is 204
