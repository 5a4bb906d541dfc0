Feature: The public side of the helpdesk

  @explicit @expect-pass
  Scenario: public-01 A wrong password is refused
    Given I am on "/login/"
    When I type "farah" into "Username"
    And I type "not-my-password" into "Password"
    And I click "Login"
    Then I should see "Your username and password didn't match"
    And I should still be on the login page

  @explicit @expect-pass
  Scenario: public-02 A visitor submits a ticket
    Given I am on "/tickets/submit/"
    When I select "IT Support" from "Queue"
    And I enter "Mouse pointer freezes" in the "Summary of the problem" field
    And I enter "It happens after every screen lock." in the "Description of your issue" field
    And I enter "vera@example.com" in the "Your E-Mail Address" field
    And I click the "Submit Ticket" button
    Then I should see "Mouse pointer freezes"
    And I should see "vera@example.com"

  @explicit @expect-fail
  Scenario: public-03 The default priority of a new ticket
    Given I am on the home page
    When I click "New Ticket" in the sidebar
    Then the "Priority" dropdown has "4. Low" selected

  @explicit @expect-pass
  Scenario: public-04 Reading a knowledge base article
    Given I am on "/kb/"
    When I click "View articles"
    And I expand "Locked accounts"
    Then I should see "An account unlocks by itself after 30 minutes."
    And the password article's text "Passwords expire after 90 days" is not visible

  @intent @expect-pass
  Scenario: public-05 A visitor reports an urgent problem
    Given I am on the home page
    When I report a critical problem "Server room door stuck" to IT Support as "wes@example.com"
    Then the new ticket "Server room door stuck" is shown with priority "1. Critical"

  @intent @expect-fail
  Scenario: public-06 Finding out when passwords expire
    Given I am on the home page
    When I look up how to change my password in the knowledge base
    Then the article says that passwords expire after 60 days
