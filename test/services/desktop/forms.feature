Feature: zenity

  @passed @app:form
  Scenario: Filling in a form
    When I enter "张三 O'Neil" in the "Name" field
    And I enter "marker-Pa55" in the "Password" field
    And I select "Editor" from "Role"
    Then the "Name" field should contain "O'Neil"
    And the "Role" field should be "Editor"
    When I click "OK"
    Then I should not see "Details"

  @failed @app:form
  Scenario: A field holds something else
    When I enter "Ann" in the "Name" field
    And I enter "marker-Pa55" in the "Password" field
    Then the "Name" field should be "Anna"

  @failed @app:form
  Scenario: An option that is not offered
    When I select "Owner" from "Role"

  @unverifiable @app:form
  Scenario: An app that has ended badly proves no absence
    When I click "Cancel"
    Then I should not see "Error"

  @passed @app:list
  Scenario: A table that is longer than its window
    Then the table should have 30 rows
    And the "Price" of the "Fruit 2" row should be "20"
    When I click "Fruit 29"
    Then the "Fruit 29" row should be selected

  @failed @app:list
  Scenario: Another row's value
    Then the "Price" of the "Fruit 2" row should be "30"

  @unverifiable @app:form
  Scenario: The restart after a pause empties a field
    When I enter "Ann" in the "Name" field
    And I wait 2 seconds
    Then the "Name" field should be empty
