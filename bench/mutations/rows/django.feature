Feature: More checks of rows, for mutation

  @expect-pass @explicit
  Scenario: Orders
    Given I open "/admin/shop/order/"
    And I log in as admin with password admin123
    Then the Customer in the row for "SO-1001" should be "Ann Lee"
    And the Customer of "SO-1003" is "Joanna Leeds"
    And the row for "SO-1002" shows "Bob Stone" in the Customer column
    And the Customer in the fourth row should be "Carl Diaz"
    And I should not see "Ann Lee" in the row for "SO-1002"
    And I should not see "SO-1011" in the table
    And the table should not have a row for "SO-1012"
    And the table should have a row for "SO-1005"
    And "SO-1002" should appear before "SO-1007"
    And the Number column should be sorted in ascending order
