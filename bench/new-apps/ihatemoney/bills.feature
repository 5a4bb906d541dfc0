Feature: Recording bills
  Every flat starts with Maya, Noah, Omar and Priya, and two bills that Priya has no share in:
  Internet (60, paid by Maya) and Groceries (45, paid by Noah).

  @explicit @expect-pass
  Scenario: bills-01 A bill for everybody
    Given I open "/flat1/"
    And I enter "sesame" in "Private code"
    And I click "submit"
    When I click "Add a new bill"
    And I enter "Electricity" in "What?"
    And I select "Omar" from "Who paid?"
    And I enter "88" in "How much?"
    And I click the "Submit" button
    Then I see the message "The bill has been added"
    And the "Electricity" row shows "88.00 (22.00 each)"

  @explicit @expect-fail
  Scenario: bills-02 A bill for two of the four
    Given I open "/flat2/"
    And I enter "sesame" in "Private code"
    And I click "submit"
    When I click "Add a new bill"
    And I enter "Cinema" in "What?"
    And I select "Priya" from "Who paid?"
    And I enter "26" in "How much?"
    And I click "No one"
    And I tick "Noah" and "Priya"
    And I click the "Submit" button
    Then the "For whom?" column of the "Cinema" row reads "Noah, Omar"

  @explicit @expect-pass
  Scenario: bills-03 The amount may be a sum
    Given I open "/flat3/"
    And I submit the private code "sesame"
    When I click on Add a new bill
    And I put "Takeaway" in the What? field
    And I choose Maya in the Who paid? dropdown
    And I put "12.5+7.5*3" in the How much? field
    And I click Submit
    Then the amount in the Takeaway row should be "35.00 (8.75 each)"

  @explicit @expect-pass
  Scenario: bills-04 Correcting a bill
    Given I open "/flat4/"
    And I enter "sesame" in "Private code"
    And I click "submit"
    When I click the edit icon in the "Internet" row
    And I change "How much?" to "75"
    And I change "When?" to "2024-03-15"
    And I click "Submit"
    Then "The bill has been modified" is displayed
    And the first row of the bills table contains "Internet" and "75.00"

  @explicit @expect-pass
  Scenario: bills-05 Deleting takes a second click
    Given I open "/flat5/"
    And I enter "sesame" in "Private code"
    And I click "submit"
    When I click "delete" on the "Groceries" row
    And I click "Are you sure?"
    Then I see "The bill has been deleted"
    And "Groceries" is gone from the list of bills

  @explicit @expect-fail
  Scenario: bills-06 Cancelling an edit
    Given I open "/flat6/"
    And I enter "sesame" in "Private code"
    And I click "submit"
    When I click "edit" in the row for "Internet"
    And I replace the text in "What?" with "Internet and TV"
    And I click "Cancel"
    Then the bills table should contain "Internet and TV"

  @explicit @expect-pass
  Scenario: bills-07 Entering several bills in a row
    Given I open "/flat7/"
    And I enter "sesame" in "Private code"
    And I click "submit"
    When I click "Add a new bill"
    And I enter "Light bulbs" in "What?"
    And I select "Noah" from "Who paid?"
    And I enter "9" in "How much?"
    And I click "Submit and add a new one"
    Then the "Add a bill" dialog is open
    And the "What?" field is blank

  @explicit @expect-fail
  Scenario: bills-08 The edit form comes up with the saved values
    Given I open "/lisbon/"
    And I enter "sesame" in "Private code"
    And I click "submit"
    When I click the pencil icon on the "Tram passes" line
    Then "Bruno" is selected in "Who paid?"
    And the "Chloe" checkbox is ticked
    And the "Dev" checkbox is ticked

  @explicit @expect-pass
  Scenario: bills-09 A new bill is an expense unless I say otherwise
    Given I open "/lisbon/"
    And I enter "sesame" in "Private code"
    And I click "submit"
    When I click "Add a new bill"
    And I expand "More options"
    Then the "Bill Type" dropdown is set to "Expense"
    And the "External link" field is visible
