Feature: Finding tickets

  @explicit @expect-pass
  Scenario: list-01 The list shows owners and hides closed tickets
    Given I am on "/login/"
    When I type "dana" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I click "All Tickets"
    Then the "Kitchen tap leaks" row shows "eli@example.org" in the "Owner" column
    And I should not see "VAT number missing"

  @explicit @expect-fail
  Scenario: list-02 The submitter of a ticket in the list
    Given I am on "/login/"
    When I type "dana" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I go to "/tickets/"
    Then the Submitter of "Broken chair in room 12" is "farah@example.org"

  @explicit @expect-pass
  Scenario: list-03 Searching from the top bar
    Given I am on "/login/"
    When I type "dana" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I type "Invoice" into the search box in the top bar
    And I click "Go"
    Then the ticket table has 2 rows
    And I should see "Invoice 2041 charged twice" and "Invoice address is out of date"

  @explicit @expect-pass
  Scenario: list-04 Filtering by status
    Given I am logged in as "dana" with the password "desk-pass-1"
    And I am on "/tickets/"
    When I click "Filters"
    And I uncheck "Open"
    And I check "Closed"
    And I click "Apply Filters"
    Then the table contains "VAT number missing"
    But the table does not contain "Kitchen tap leaks"

  @explicit @expect-fail
  Scenario: list-05 Closed tickets per queue in the report
    Given I am on "/login/"
    When I type "dana" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I click "Reports"
    Then the "Facilities" row has "1" in the "Closed" column

  @explicit @expect-pass
  Scenario: list-06 The details of a ticket
    Given I am on "/login/"
    When I type "dana" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I go to "/tickets/"
    And I click the "Invoice 2041 charged twice" link
    Then the URL ends with "/tickets/1/"
    And the Priority is "1. Critical"
    And the Queue is "Billing"

  @intent @expect-pass
  Scenario: list-07 Finding one customer's tickets
    Given I am logged in as "dana" with the password "desk-pass-1"
    When I search for the tickets submitted by "nora@example.com"
    Then only "Invoice 2041 charged twice" and "Refund for cancelled seat" are listed

  @intent @expect-fail
  Scenario: list-08 Opening the oldest ticket
    Given I am logged in as "dana" with the password "desk-pass-1"
    When I open the oldest open ticket
    Then I should see "Our card was charged 408 EUR twice"
