Feature: Working on tickets

  @explicit @expect-pass
  Scenario: work-01 Adding a comment
    Given I am on "/login/"
    When I type "dana" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I go to "/tickets/9/"
    And I click the "Respond" tab
    And I type "A new battery is on order." into "Comment / Resolution"
    And I click "Save"
    Then the follow ups include "A new battery is on order."

  @explicit @expect-pass
  Scenario: work-02 Resolving a ticket
    Given I am logged in as "dana" with the password "desk-pass-1"
    And I am on "/tickets/10/"
    When I click the "Respond" tab
    And I fill in "Comment / Resolution" with "Updated the VPN client."
    And I choose "Resolved" under "New Status"
    And I click "Save"
    Then the ticket's Status is "Resolved"

  @explicit @expect-fail
  Scenario: work-03 A comment alone and the status
    Given I am on "/login/"
    When I type "dana" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I go to "/tickets/11/"
    And I click the "Respond" tab
    And I type "Resolved by cleaning the rollers." into "Comment / Resolution"
    And I click "Save"
    Then the ticket's Status is "Resolved"

  @explicit @expect-pass
  Scenario: work-04 Editing the title and priority
    Given I am on "/login/"
    When I type "dana" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I go to "/tickets/12/"
    And I click "Actions"
    And I click "Edit"
    And I change "Title" to "Left monitor goes dark"
    And I select "2. High" from "Priority"
    And I click "Save Changes"
    Then the heading contains "Left monitor goes dark"
    And I should see "2. High"

  @explicit @expect-fail
  Scenario: work-05 Leaving an edit unsaved
    Given I am on "/login/"
    When I type "dana" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I go to "/tickets/13/edit/"
    And I replace the text in "Title" with "Mailbox is almost full"
    And I click "it-13" in the breadcrumb
    Then the heading contains "Mailbox is almost full"

  @explicit @expect-pass
  Scenario: work-06 Assigning a ticket to a colleague
    Given I am on "/login/"
    When I type "dana" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I go to "/tickets/14/"
    And I select "farah" in the "Assigned to" dropdown
    And I click the "Save ticket assignment" button
    And I click "All Tickets"
    Then the row for "Keyboard missing a key" contains "farah@example.org"

  @explicit @expect-fail
  Scenario: work-07 Taking a ticket from the dashboard
    Given I am on "/login/"
    When I type "dana" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I click "Dashboard"
    And I click "Take" in the "Webcam not detected" row
    Then "Assigned to" shows "eli"

  @explicit @expect-pass
  Scenario: work-08 Deleting a ticket
    Given I am logged in as "dana" with the password "desk-pass-1"
    And I am on "/tickets/16/"
    When I open the "Actions" menu and click "Delete"
    Then I should see "Are you sure you want to delete this ticket"
    When I click "Yes I Understand - Delete It Anyway"
    And I go to "/tickets/"
    Then "Spam test ticket" is no longer in the list

  @explicit @expect-fail
  Scenario: work-09 Adding someone to the CC list
    Given I am on "/login/"
    When I type "dana" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I go to "/tickets/17/cc/"
    And I click "Add an Email or Helpdesk User"
    And I type "facilities.lead@example.com" into "E-Mail Address"
    And I click "Save Ticket CC"
    Then the CC list contains "facilities.lead@example.org"

  @explicit @expect-pass
  Scenario: work-10 A user setting is remembered
    Given I am on "/login/"
    When I type "eli" into "Username"
    And I type "desk-pass-1" into "Password"
    And I click "Login"
    And I go to "/settings/"
    And I untick "E-mail me on ticket change?"
    And I click "Save Changes"
    And I go to "/settings/"
    Then the "E-mail me on ticket change?" checkbox is not checked
    And the "E-mail me when assigned a ticket?" checkbox is checked

  @intent @expect-pass
  Scenario: work-11 Closing a ticket with a note
    Given I am logged in as "dana" with the password "desk-pass-1"
    When I close the ticket "Headset crackles" with the note "Replaced the cable"
    Then the ticket's status is "Closed"
    And I should see "Replaced the cable"

  @intent @expect-pass
  Scenario: work-12 Putting a ticket on hold
    Given I am logged in as "dana" with the password "desk-pass-1"
    When I put the ticket about the projector on hold
    Then the ticket is marked as on hold

  @intent @expect-pass
  Scenario: work-13 Handing a ticket over
    Given I am logged in as "dana" with the password "desk-pass-1"
    When I hand the ticket "Scanner driver needed" over to eli
    And I go to "/tickets/"
    Then the "Scanner driver needed" row shows "eli@example.org"

  @intent @expect-fail
  Scenario: work-14 Raising a priority by one step
    Given I am logged in as "dana" with the password "desk-pass-1"
    When I raise the priority of "Docking station dead" by one level
    Then the ticket's priority is "1. Critical"

  @intent @expect-pass
  Scenario: work-15 Reopening a resolved ticket
    Given I am logged in as "dana" with the password "desk-pass-1"
    And I am on "/tickets/23/"
    When I reopen this ticket
    Then the ticket's status is "Reopened"

  @intent @expect-pass
  Scenario: work-16 Signing out
    Given I am logged in as "farah" with the password "desk-pass-1"
    When I sign out
    And I go to "/dashboard/"
    Then I am asked to log in
