Feature: Project settings

  @explicit @expect-pass
  Scenario: settings-01 Renaming the project
    Given I open "/flat15/"
    And I enter "sesame" into "Private code" and click "submit"
    When I choose "Settings" from the "Flat 15" menu
    And I overwrite "Project name" with "Baker Street"
    And I enter "sesame" into "Current private code"
    And I click "Save changes"
    Then I see "Project settings have been changed successfully."
    And the navigation bar shows "Baker Street"

  @explicit @expect-fail
  Scenario: settings-02 Nothing is saved without the right code
    Given I open "/flat16/"
    And I enter "sesame" into "Private code" and click "submit"
    When I go to "/flat16/edit"
    And I enter "landlord@example.org" into "Email"
    And I enter "sesam" into "Current private code"
    And I click "Save changes"
    Then I see "Invalid private code."
    When I go to "/flat16/edit"
    Then the "Email" field contains "landlord@example.org"

  @explicit @expect-pass
  Scenario: settings-03 Turning the history off
    Given I open "/flat17/"
    And I enter "sesame" into "Private code" and click "submit"
    When I go to "/flat17/edit"
    And I untick "Enable project history"
    And I enter "sesame" into "Current private code"
    And I click "Save changes"
    And I refresh the page
    Then "Enable project history" should be unchecked

  @explicit @expect-pass
  Scenario: settings-04 Erasing the history
    Given I open "/flat18/"
    And I enter "sesame" into "Private code" and click "submit"
    When I go to "/flat18/history"
    And I click "Clear Project History"
    And in the "Delete Confirmation" dialog I enter "sesame" into "Private code"
    And I click "Confirm deletion"
    Then I see "Deleted project history."
    And I don't see "Groceries" any more

  @explicit @expect-pass
  Scenario: settings-05 Exporting the bills
    Given I open "/lisbon/"
    And I enter "sesame" into "Private code" and click "submit"
    When I go to "/lisbon/edit"
    And I click "CSV" beside "Bill items"
    Then a file named "lisbon-bills.csv" is downloaded

  @explicit @expect-fail
  Scenario: settings-06 Choosing a currency
    Given I open "/flat19/"
    And I enter "sesame" into "Private code" and click "submit"
    When I go to "/flat19/edit"
    And I select "EUR − € − Euro" as the "Default Currency"
    And I enter "sesame" into "Current private code"
    And I click "Save changes"
    And I click "Bills"
    Then the "Internet" row shows "€60.00"
