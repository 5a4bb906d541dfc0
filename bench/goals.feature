Feature: Goals and loose expectations in the example shop

  Background:
    Given I am logged in as a customer

  @intent @expect-pass
  Scenario: Buying
    When I treat myself to a pack of "Oolong"
    And I go to the cart page
    Then I should see "Total: 12"

  @intent @expect-fail
  Scenario: Buying, with the wrong total
    When I treat myself to a pack of "Green tea"
    And I go to the cart page
    Then I should see "Total: 12"

  @intent @expect-pass
  Scenario: Finding the cart
    When I have a look at what I am about to buy
    Then I should see "Total: 0"

  @intent @expect-pass
  Scenario: A price
    Then "Oolong" costs 12 a pack

  @intent @expect-fail
  Scenario: Another product's price
    Then "Oolong" costs 8 a pack

  @intent @expect-pass
  Scenario: A comparison
    Then "Oolong" looks dearer than the other teas

  @intent @expect-fail
  Scenario: A false comparison
    Then "Green tea" looks dearer than the other teas

  @intent @expect-fail
  Scenario: A false absence
    Then "Jasmine tea" has been taken off the shelves

  @intent @expect-fail
  Scenario: A false outcome
    Then my order went through

  @intent @expect-fail
  Scenario: A false range
    Then coffee is among the things on offer
