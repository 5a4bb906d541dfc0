Feature: Ordering

  Scenario: I order to "<address>" by "<delivery>"
    When I type "<address>" into the "Address" field
    And I select "<delivery>" from "Delivery"
    And I click the "Place order" button
