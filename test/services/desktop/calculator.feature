@app:calculator
Feature: galculator

  @passed
  Scenario: Adding
    When I click "7"
    And I click "+"
    And I click "8"
    And I click "="
    Then I should see "15"
    And I should not see "16"
    And the title should be "galculator"

  @failed
  Scenario: A part of a number is not the number
    When I click "7"
    And I click "8"
    And I press "5"
    Then I should see "785"
    And I should see "78"

  @passed
  Scenario: 菜单和对话框
    When 点击“Help”
    And 点击“About”
    Then 应该看到“Simon Flöry”

  @failed
  Scenario: An item of a closed menu is not on show
    When I click "Preferences..."

  @unverifiable
  Scenario: There is no address to check
    Then the URL should not contain "error"
