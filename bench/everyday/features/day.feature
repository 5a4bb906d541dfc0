Feature: A day's work in Redmine, with no code

  @expect-pass @own-issue
  Scenario: Two people see an issue that the API made
    Given Mara is logged in
    And Devon is logged in
    When Mara opens "/issues/{{issue}}"
    Then Mara should see "Leak {{unique}}"
    When Devon opens "/issues/{{issue}}"
    Then Devon should see "{{today+3}}"
    And the URL matches the pattern "/issues/\d+$"
    And there are no console errors
    And there are no failed requests

  @expect-fail
  Scenario: The API has another subject
    When I send a GET request to "/issues/1.json"
    Then the response field "issue.subject" is "Login page"

  @expect-pass
  Scenario: A preview is stubbed
    Given I am logged in as Mara
    And POST requests to "/issues/preview" return "A stubbed preview"
    When I open "/projects/sandbox/issues/new"
    And I enter "Some words" in the Description field
    And I click the "Preview" link
    Then I should see "A stubbed preview"

  @expect-pass
  Scenario: The list is exported
    When I open "/projects/apollo/issues"
    And I click the "CSV" link
    And I click the "Export" button
    Then the downloaded file has the rows:
      | Subject              | Priority |
      | Login page times out | High     |
      | Dark mode            | Low      |
    And the downloaded file does not have a row with "Reset a customer password"

  @expect-fail
  Scenario: The export has another priority
    When I open "/projects/apollo/issues"
    And I click the "CSV" link
    And I click the "Export" button
    Then the downloaded file has the rows:
      | Subject   | Priority |
      | Dark mode | High     |

  @expect-pass
  Scenario: A lost password is recovered by email
    When I open "/account/lost_password"
    And I enter "nina@example.test" in the Email field
    And I click the "Submit" button
    Then an email arrives for "nina@example.test" with the subject "password"
    And that email says "nina"
    When I remember the text after "Login:" in that email as "login"
    And I follow the "lost_password" link in that email
    Then I should see the "New password" field

  @expect-fail
  Scenario: A stranger gets an email
    When I open "/account/lost_password"
    And I enter "nobody@example.test" in the Email field
    And I click the "Submit" button
    Then an email arrives for "nobody@example.test"

  @expect-pass @looks
  Scenario: The login page looks as before
    When I open "/login"
    Then the page looks like the snapshot "login"

  @expect-fail
  Scenario: Another page looks like the login page
    When I open "/account/lost_password"
    Then the page looks like the snapshot "login"

  @expect-fail
  Scenario: The list of issues is accessible
    When I open "/projects/apollo/issues"
    Then there are no accessibility violations

  @expect-pass
  Scenario: The login page is accessible but for its known faults
    When I open "/login"
    Then there are no accessibility violations except "color-contrast", "meta-viewport" and "link-in-text-block"

  @expect-pass @looks
  Scenario: A form looks as before, whatever was typed
    When I open "/account/lost_password"
    And I enter "{{uuid}}" in the Email field
    Then the page looks like the snapshot "lost password", ignoring the Email field

  @expect-pass @scope:report
  Scenario: An issue is reported for tomorrow
    Given I am logged in as Mara
    When I open "/projects/sandbox/issues/new"
    And I enter "Draught {{uuid}}" in the Subject field
    And I enter tomorrow in the "Due date" field
    And I click the "Create" button
    And I remember the number after "/issues/" in the URL as "reported"
    Then I should see "{{today+1:yyyy-mm-dd}}"

  @expect-pass @scope:report
  Scenario: The API has the reported issue
    When I send a GET request to "/issues/{{reported}}.json"
    Then the response field "issue.due_date" is "{{today+1}}"
    And the response field "issue.subject" matches the pattern "^Draught [0-9a-f-]{36}$"

  @expect-fail
  Scenario: An issue that does not exist loads without a failed request
    When I open "/issues/99999"
    Then there are no failed requests

  @expect-pass
  Scenario: A preview that gets no answer shows nothing
    Given I am logged in as Mara
    And POST requests to "/issues/preview" fail
    When I open "/projects/sandbox/issues/new"
    And I enter "**Bold** words" in the Description field
    And I click the "Preview" link
    Then I should not see "Bold words"

  @expect-pass @gate
  Scenario: The project of the run is there
    When I open "/projects"
    Then I should see "Day shift"
