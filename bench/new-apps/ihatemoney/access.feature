Feature: Getting into a project
  Projects have no user accounts, just an identifier and a private code.

  @explicit @expect-pass
  Scenario: access-01 Logging in from the home page
    Given I am on the home page
    When I type "lisbon" into "Project identifier"
    And I type "sesame" into the "Private code" field under "Log in to an existing project"
    And I click "Log in"
    Then the top bar shows "Lisbon trip"
    And there is an "Add a new bill" button

  @explicit @expect-pass
  Scenario: access-02 A wrong code is turned away
    Given I open "/lisbon/"
    When I enter "open-up" as the private code
    And I press the "submit" button
    Then I get the error "This private code is not the right one"
    And "Seafood dinner" is nowhere on the page

  @explicit @expect-fail
  Scenario: access-03 Logging out locks the project again
    Given I open "/lisbon/"
    And I fill in "Private code" with "sesame"
    And I click "submit"
    When I open the "Lisbon trip" menu
    And I choose "Logout"
    And I go back to "/lisbon/"
    Then the "Authentication" heading is shown
    And the "Project identifier" field is empty

  @explicit @expect-pass
  Scenario: access-04 Starting a new project
    Given I visit "/create"
    When I fill in the form:
      | Project identifier | cycling          |
      | Project name       | Cycling weekend  |
      | Private code       | pedal2024        |
      | Email              | club@example.org |
    And I click "submit"
    Then I should land on "/cycling/"
    And the page says "No bills"

  @explicit @expect-pass
  Scenario: access-05 Password reminder for a project that is not there
    Given I am on the home page
    When I follow the "can't remember your password?" link
    And I enter "atlantis" in the Project identifier box
    And I hit Enter
    Then I should see "This project does not exists"

  @explicit @expect-pass
  Scenario: access-06 The interface can be switched to French
    Given I open "/lisbon/"
    And I fill in "Private code" with "sesame"
    And I click "submit"
    When I click "Languages" and pick "français"
    Then the navigation bar has a "Factures" link
    But it no longer has a "Bills" link

  @explicit @expect-fail
  Scenario: access-07 The admin dashboard can be searched
    Given I browse to "/dashboard"
    When I type "treasurer" in the "Admin password" field and press Enter
    And I type "Lisbon" in the "Search" box
    Then the table lists "Lisbon trip"
    And its "Oldest bill" is "2024-06-01"
