Feature: Buying tea

  Scenario: A wrong password is refused
    Given I open "/login"
    When I type "ana" into the "Username" field
    And I type "not-my-password" into the "Password" field
    And I click the "Log in" button
    Then I should see "Wrong username or password"

  Rule: A customer fills a cart and orders

    Background:
      Given I am logged in as a customer

    Scenario: Searching narrows the list
      When I search for "oolong"
      Then the "Price" column of the "Oolong" row should be "12"
      And I should not see "Green tea"

    Scenario Outline: Ordering <tea>
      When I click "Add to cart" in the "<tea>" row
      And I go to the cart page
      Then I should see "Total: <total>"
      When I order to "1 Harbour Road" by "Express"
      Then I should see "Order placed: Express"

      Examples:
        | tea       | total |
        | Green tea | 8     |
        | Oolong    | 12    |

    Scenario: An empty cart cannot be ordered
      Given my cart holds 2 packs of green tea
      And I go to the cart page
      When I click "Remove" in the "Green tea" row
      Then the "Place order" button should be disabled
