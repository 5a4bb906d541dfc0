Feature: Reading a report

  Background:
    Given I open "/index.html"

  Scenario: The first miss is explained at once
    Then I should see "5 of 9 cases did not pass"
    And I should see "The app contradicts the test"
    And I should see "Console errors and failed requests"

  Scenario: Searching finds a case by one of its steps
    When I enter "works as expected" in the "Search" field
    Then I should see "1 of 9 cases"
    And I should see "What to write"
    And I should not see "Wrong total"

  Scenario: Reading in Chinese
    When I select "@smoke" from "Tag"
    And I click the "中文" button
    Then I should see "9 个用例中有 5 个未通过"
    And I should see "点击“Save draft”按钮"
