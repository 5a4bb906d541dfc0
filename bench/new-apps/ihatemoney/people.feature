Feature: Participants

  @explicit @expect-pass
  Scenario: people-01 Someone moves in
    Given I log in to project "flat8" with the private code "sesame"
    When I type "Quentin" in the "Add participant" box
    And I click "Add"
    Then a message says "Quentin has been added"
    And "Quentin" appears in the sidebar

  @explicit @expect-pass
  Scenario: people-02 The same name cannot be added twice
    Given I am at "/flat9/"
    And I give "sesame" as the "Private code" and click "submit"
    When I type "Maya" in the "Add participant" box
    And I click "Add"
    Then I should be told "This project already have this participant"

  @explicit @expect-fail
  Scenario: people-03 A heavier weight changes the balances
    Given I navigate to "/flat10/"
    And I fill "Private code" with "sesame"
    And I press Enter
    When I hover over "Omar" in the sidebar
    And I click the "edit" button next to "Omar"
    And I set "Weight" to "3"
    And I click "Save"
    Then I see "Participant 'Omar' has been modified"
    And Omar's balance is "-35.00"

  @explicit @expect-pass
  Scenario: people-04 Removing somebody who has no bills
    Given I navigate to "/flat11/"
    And I fill "Private code" with "sesame"
    And I press Enter
    When I move the mouse over "Priya"
    And I click "deactivate" in the "Priya" row
    And I click "you sure?"
    Then the notice "Participant 'Priya' has been removed" appears

  @explicit @expect-fail
  Scenario: people-05 Removing somebody who still owes money
    Given I navigate to "/flat12/"
    And I fill "Private code" with "sesame"
    And I press Enter
    When I hover over the "Omar" row in the sidebar
    And I click its "deactivate" button
    And I click "you sure?"
    Then the notice "Participant 'Omar' has been removed" appears

  @explicit @expect-pass
  Scenario: people-06 Invitations go out by email
    Given I navigate to "/flat13/"
    And I fill "Private code" with "sesame"
    And I press Enter
    When I click "Invite people"
    And I write "rosa@example.org, sam@example.org" in "People to notify"
    And I click "Send the invitations"
    Then I should see "Your invitations have been sent"

  @explicit @expect-fail
  Scenario: people-07 Recording a settlement
    Given I navigate to "/flat14/"
    And I fill "Private code" with "sesame"
    And I press Enter
    When I click "Settle"
    And I click "Register settlement" in the row where "To whom?" is "Maya"
    Then "Settlement bill has been successfully added" is shown
    And the sidebar shows "-25.00" for "Omar"
