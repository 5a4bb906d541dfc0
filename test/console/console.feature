Feature: Watching runs

  Scenario: Answering a run that has no driver
    Given I open "{{console}}"
    Then I should see "Needs an answer"
    When I enter "Ana" in the "Answer" field
    And I click the "Send answer" button
    Then I should see "Passed 3 / 4" within 40 seconds
    And I should not see "Needs an answer"

  Scenario: Finding the steps that deserve a flow
    Given I open "{{console}}"
    When I click the "Model steps" link
    Then I should see "I reconcile the ledger"
