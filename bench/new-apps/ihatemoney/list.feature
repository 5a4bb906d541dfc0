Feature: Reading and filtering the Lisbon trip

  Background:
    Given I go to "/lisbon/"
    And I type "sesame" into the Private code field
    And I click the submit button

  @explicit @expect-pass
  Scenario: list-01 Newest bills come first
    Then the bills table shows, in this order:
      | When?      | Who paid? | For what?      |
      | 2024-06-01 | Alice     | Photo prints   |
      | 2024-05-04 | Chloe     | Seafood dinner |
      | 2024-05-03 | Bruno     | Tram passes    |
      | 2024-05-02 | Alice     | Hostel         |

  @explicit @expect-pass
  Scenario: list-02 Searching by description
    When I click "Show filters"
    And I type "dinner" into "Search"
    And I click "Filter"
    Then "Seafood dinner" is listed
    But "Hostel" is not

  @explicit @expect-fail
  Scenario: list-03 Filtering by payer
    When I click "Show filters"
    And I pick "Alice" in the "Payer" list
    And I click "Filter"
    Then the bills table has 3 rows

  @explicit @expect-pass
  Scenario: list-04 Clearing an amount filter
    When I click "Show filters"
    And I set "Amount min" to 50
    And I click "Filter"
    Then I should not see "Tram passes"
    When I click "Clear filters"
    Then 4 bills are listed

  @explicit @expect-fail
  Scenario: list-05 Balances in the sidebar
    Then the sidebar shows "+161.00" next to "Alice"
    And it shows "+61.00" next to "Bruno"

  @explicit @expect-pass
  Scenario: list-06 Who has to pay whom
    When I switch to the "Settle" tab
    Then there is a row with "Dev", "Alice" and "103.00"

  @explicit @expect-fail
  Scenario: list-07 Monthly totals
    When I click "Statistics" in the top menu
    Then I see the heading "Expenses by month"
    And the expenses for "May 2024" are "394.00"

  @explicit @expect-pass
  Scenario: list-08 The history records what was added
    When I click "Lisbon trip" in the top right corner
    And I click "History"
    Then the latest entry says "Bill Photo prints added"
