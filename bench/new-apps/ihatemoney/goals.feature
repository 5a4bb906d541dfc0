Feature: Everyday jobs in a shared flat

  @intent @expect-pass
  Scenario: goal-01 Sharing the water bill
    Given I am logged in to project "flat20" with code "sesame"
    When I record that Priya paid 48 for "Water", shared by everyone
    Then the "Water" bill shows "48.00 (12.00 each)"

  @intent @expect-fail
  Scenario: goal-02 Leaving one person out
    Given I am logged in to project "flat21" with code "sesame"
    When I add a 30.00 bill for "Wine", paid by Omar, for everybody except Maya
    Then Omar's balance should be -5.00

  @intent @expect-pass
  Scenario: goal-03 The wrong person was down as payer
    Given I have signed in to "flat22" using the private code "sesame"
    When I correct the Groceries bill so that Omar is the one who paid
    Then the list shows Omar as the payer of "Groceries"

  @intent @expect-pass
  Scenario: goal-04 A bill entered by mistake
    Given I have signed in to "flat23" using the private code "sesame"
    When I get rid of the Internet bill
    Then "Groceries" is the only bill left

  @intent @expect-pass
  Scenario: goal-05 A new flatmate
    Given I am logged in to project "flat24" with code "sesame"
    When I add Tomas to the flat
    Then "Tomas" is among the participants

  @intent @expect-fail
  Scenario: goal-06 Renaming a participant
    Given I am logged in to project "flat25" with code "sesame"
    When I rename Noah to "Noel"
    Then the "Internet" bill is shown as paid by "Noel"

  @intent @expect-pass
  Scenario: goal-07 Squaring up
    Given I am logged in to project "flat26" with code "sesame"
    When I register all the suggested settlements
    Then the Settle page has no transfers left to make

  @intent @expect-pass
  Scenario: goal-08 A project for the ski week
    Given I am on the home page
    When I create a project called "Ski week" with private code "powder77" and email "ski@example.org"
    Then I am in the "Ski week" project, which has no bills yet

  @intent @expect-fail
  Scenario: goal-09 Finding the small expenses
    Given I am logged in to project "lisbon" with code "sesame"
    When I narrow the list down to bills of at most 40
    Then only "Photo prints" is listed

  @intent @expect-pass
  Scenario: goal-10 Changing the private code
    Given I am logged in to project "flat27" with code "sesame"
    When I change the private code from "sesame" to "walnut42"
    And I log out and try to get back into "flat27" with "sesame"
    Then I see "This private code is not the right one"

  @intent @expect-pass
  Scenario: goal-11 Closing a project for good
    Given I am logged in to project "flat28" with code "sesame"
    When I delete the whole project, confirming with the code "sesame"
    Then I see "Project successfully deleted"

  @intent @expect-fail
  Scenario: goal-12 A backdated bill counts towards its own month
    Given I am logged in to project "flat29" with code "sesame"
    When I add a bill "Plumber" of 80 paid by Maya on 20 March 2024
    And I look at the statistics
    Then the total for March 2024 is 105.00
