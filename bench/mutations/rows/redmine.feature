Feature: More checks of rows, for mutation

  @expect-pass @explicit
  Scenario: Issues
    Given I open "/projects/apollo/issues"
    Then the Status in the row for "Export to PDF" should be "Feedback"
    And the Priority of "Dark mode" is "Low"
    And the row for "Export drops the last row" should contain "Mara Lindqvist"
    And the row for "Explain the invoice run" shows "Support" in the Tracker column
    And I should not see "Devon Okafor" in the row for "Dark mode"
    And I should not see "Reset a customer password" in the table
    And the table should have a row for "Login page times out"

  @expect-pass @explicit
  Scenario: Members
    Given I open "/projects/apollo"
    Then I should see "Rita Alvarez" in the "Members" section
    And I should not see "Nina Petrov" in the "Members" section
