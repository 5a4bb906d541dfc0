import type { Language } from "../language.ts";
import * as check from "../meanings/checks.ts";
import { affirmed, holdsButNot, selectedTab, shownInState, titleReads } from "../meanings/combined.ts";

export const valueChecks: Language["topics"] = {
  "Values and states": [
    {
      says: "(<scope:form>|the fields) <contains> [<following> [values]] <table>",
      means: check.readsPairs,
      cost: -0.1,
      examples: {
        "the form should show:\n| Name | Ann |\n| City | Oslo |":
          'check that "Name" in form is "Ann"; check that "City" in form is "Oslo"',
      },
    },
    {
      says: "<literal> <is> in the <nthEntry>",
      gives: { compare: "contains" },
      means: check.reads,
      examples: { '"Ann" should be in the first row': 'check that "Ann" is seen in row #1' },
    },
    {
      says: ["<literal> <is> the <nthEntry>", "the <nthEntry> <is> (for|about) <literal>"],
      means: check.reads,
      examples: { 'the second row is for "Ann"': 'check that row #2 is "Ann"' },
    },
    {
      says: "<dialog> <does> (have|has) the title <literal>",
      means: titleReads,
      cost: -0.1,
      examples: { 'the dialog should have the title "Edit"': 'check that title of dialog is "Edit"' },
    },
    {
      says: [
        "<anchor:inputField> <does> (show~|display~|have|has) (a|an|any|<no>) [validation] (error [message]|errors)",
        "<no> [validation] (error [message|messages]|errors) <shown> (for|on|<below>|<side>|next to) <anchor:inputField>",
      ],
      cost: -0.1,
      gives: { kind: "error" },
      means: check.titled,
      examples: { "the Email field shows an error": "check that error message next to field ‹Email› is shown" },
    },
    {
      says: "<tabLike> <is> (active|current|the (active|current|selected) (tab|one))",
      gives: { state: "selected" },
      means: check.state,
      examples: { 'the "Billing" tab is active': 'check that tab "Billing" is selected' },
    },
    { says: "<button> <is> active", gives: { state: "enabled" }, means: check.state, cost: 0.1 },
    {
      says: "(<button>|<toggle>|<inputField>) <is> inactive",
      gives: { state: "enabled", opposite: true },
      means: check.state,
    },
    {
      says: "<wholeColumn> [<modal>] (only (contain~|show~)|(contain~|show~) only) <literal>",
      gives: { every: true },
      means: check.reads,
      cost: -0.1,
      examples: { 'the Status column should only contain "Paid"': 'check that each column ‹Status› is "Paid"' },
    },
    {
      says: "(all [the] rows|(every|each) row) <does> (have|has|show~) <column> [of] <literal>",
      gives: { every: true },
      means: check.reads,
      examples: { 'all rows should have Status "Paid"': 'check that each column ‹Status› is "Paid"' },
    },
    {
      says: [
        "<sees> (<the> <unquotedName> [as]|(a|an) <unquotedName> of) <literal>",
        "<sees> <literal> as the <plainName>",
      ],
      means: affirmed(check.reads),
      examples: { 'I should see a total of "9.50"': 'check that ‹total› is "9.50"' },
    },
    {
      says: "<quoted> <shown> as (a|an) <plainControl>",
      means: check.titled,
      examples: { '"Budget" is displayed as a heading': 'check that heading "Budget" is shown' },
    },
    {
      says: "<sees> the title <quoted>",
      gives: { kind: "heading" },
      means: check.titled,
      examples: { 'I should see the title "Orders"': 'check that heading "Orders" is shown' },
    },
    {
      says: "the (active|selected|current|open) tab <is> <expectation>",
      means: selectedTab,
      cost: -0.1,
      examples: { 'the active tab is "Billing"': 'check that tab "Billing" is selected' },
    },
    {
      says: "<subject> <does> (contain~|include~|show~|list~) <literal> [,] (but|and) not <name:literal>",
      means: holdsButNot,
      examples: {
        'the list shows "Cups" but not "Mats"':
          'check that "Cups" is seen in list; check that "Mats" is not seen in list',
      },
    },
    {
      says: "[<actor>] <is> able to (click|press) [on] <subject>",
      gives: { state: "clickable" },
      means: check.state,
      examples: { 'I should not be able to click "Save"': 'check that "Save" is not clickable' },
    },
    {
      says: "<subjects> (can|could) [<not>] be (edited|changed|modified)",
      gives: { state: "editable" },
      means: check.state,
      examples: { "the Email field cannot be edited": "check that field ‹Email› is not editable" },
    },
    {
      says: "<inputField> <shown> (with|showing) [the|a] [default] value [of] <expectation>",
      means: affirmed(check.reads),
      examples: { "a Days field appears with the value 5": 'check that field ‹Days› is "5"' },
    },
    {
      says: "<counter> <does> (show~|display~|read~) <literal> (item|items)",
      gives: { compare: "contains" },
      means: check.reads,
      cost: -0.8,
      examples: { "the cart badge shows 2 items": 'check that ‹cart badge› contains "2"' },
    },
    {
      says: "<subjects> <is> (visible|displayed|shown|present) (and|but) <state>",
      means: shownInState,
      examples: {
        "the Pay button is visible but disabled":
          "check that button ‹Pay› is shown; check that button ‹Pay› is not enabled",
      },
    },
    {
      says: "([the (value|text|content) (of|in)] <subject>|the selected <choice>|<counter> (count|number)) [value|text] <compares> <expectations>",
      means: check.reads,
      examples: {
        'the Status of SO-1004 should be "Paid"': 'check that ‹Status› in "SO-1004" is "Paid"',
        'the counter should show "2 left"': 'check that ‹counter› contains "2 left"',
        'the row for Ann should contain "Paid"': 'check that "Paid" is seen in row ‹Ann›',
        "the total is greater than 100": 'check that ‹total› is above "100"',
      },
    },
    {
      says: [
        "<literal> <is> (selected|chosen) (in|within|for|as|from) <subject>",
        "<subject> <does> (have|has|show~|display~) <literal> [as] selected",
        "<literal> <is> the selected (option|value) (in|of|for) <subject>",
        "<literal> <is> the selected <unquotedName>",
        "the selected (option|value) (in|of|for) <subject> <is> <expectation>",
      ],
      means: check.reads,
      cost: -0.1,
      examples: { '"Kitchen" is selected in Category': 'check that ‹Category› is "Kitchen"' },
    },
    {
      says: [
        "(every|each|all) [the] (value|values|cell|cells|row|rows|entry) (in|of) <column> <compares> <expectation>",
        "(every|each) <column> <compares> <expectation>",
        "[the] <column> (in|of) (every|each) row <compares> <expectation>",
        "<wholeColumn> <compares> <expectation> (for|in|on) (every row|each row|all rows)",
      ],
      gives: { every: true },
      means: check.reads,
      examples: { 'every value in the Status column is "Paid"': 'check that each column ‹Status› is "Paid"' },
    },
    {
      says: [
        "<scope:owner> <does> (have|has|show~|display~) <fieldsWithValues>",
        "<scope:namedOrNthRow> <does> contain~ <fieldsWithValues>",
      ],
      means: check.readsPairs,
      cost: 0.1,
      examples: {
        'the row for "Tea" has Stock 4 and Price "9.50"':
          'check that ‹Stock› in row "Tea" is "4"; check that ‹Price› in row "Tea" is "9.50"',
      },
    },
    {
      says: ["<subjects> <is> <state>", "<sees> [that] <kindThings> [is|as] <state>"],
      means: check.state,
      examples: {
        "the Pay button should be disabled": "check that button ‹Pay› is not enabled",
        '"Gift wrap" should not be checked': 'check that "Gift wrap" is not checked',
        "the Password field is empty": "check that field ‹Password› is empty",
      },
    },
    {
      says: [
        "<subject> <does> (have|has) [the] focus",
        "[the] (focus|cursor) (<is> (on|in)|<does> (move~|return~) to) <subject>",
      ],
      gives: { state: "focused" },
      means: check.state,
      examples: { "the Email field has focus": "check that field ‹Email› is focused" },
    },
    {
      says: "<subject> <does> (contain~|have|has) (any|a) (text|value)",
      gives: { state: "empty", opposite: true },
      means: check.state,
      examples: { 'the element "#result" does not contain any text': "check that element matching #result is empty" },
    },
    {
      says: "<actor> <does> (see|sees) that <clause>",
      means: check.asserted,
      examples: { "I see that the Save button is disabled": "check that button ‹Save› is not enabled" },
    },
  ],
};
