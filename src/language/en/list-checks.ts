import type { Language } from "../language.ts";
import * as check from "../meanings/checks.ts";
import { countedAndNamed, everyRecordHolds, noRecords } from "../meanings/rows.ts";

const IN_SCOPE = "[(in|on|inside|within) <scope:area>]";
const COUNTED_IN = `[<extent>] ${IN_SCOPE} [<extent>]`;
const ENTRIES = "[<following>] [rows|items|entries|values|options|data|texts|text|records|products|results]";

export const listChecks: Language["topics"] = {
  "Lists and tables": [
    {
      says: [
        "<scope:holder> <contains> a row (with|containing) <literals>",
        `<sees> a row (with|containing) <literals> ${IN_SCOPE}`,
        `a row (with|containing) <literals> <shown> ${IN_SCOPE}`,
      ],
      means: check.rowHolding,
      examples: { 'I see a row with "Ann" and "Paid"': 'check that "Paid" is seen in row "Ann"' },
    },
    {
      says: [
        "<scope:holder> <contains> a row (with|where) <fieldsWithValues>",
        `<sees> a row (with|where) <fieldsWithValues> ${IN_SCOPE}`,
      ],
      means: check.rowWith,
      cost: -0.5,
      examples: {
        'the table has a row with Name "Ann" and Status "Paid"': 'check that table has "Name | Status", "Ann | Paid"',
      },
    },
    {
      says: `<everyRow> ${IN_SCOPE} <does> (contain~|include~|show~|mention~) <literal>`,
      means: everyRecordHolds,
      examples: { 'every row contains "Sales"': 'check that each row contains "Sales"' },
    },
    {
      says: [
        `<literal> (<shown>|<does> come~) <position> ${IN_SCOPE}`,
        "<literal> (<is>|<shown>) at the <end> of <scope:holder>",
      ],
      means: check.listedAt,
      examples: { '"Ann" is listed first': 'check that row #1 is "Ann"' },
    },
    {
      says: [
        "page <number> <is> (active|current|selected|highlighted|the (active|current) page) [in the (pagination|pager)]",
        "the current page [number] <is> <number>",
        "<ifOutcome> <actor> <is> on page <number>",
      ],
      means: check.currentPage,
      cost: -0.2,
      examples: { "the current page should be 2": 'check that "2" in pagination is selected' },
    },
    {
      says: ["<sees> no [search] results", "no [search] results <shown>"],
      gives: { count: 0, target: { kind: "row", within: { kind: "list", name: { text: "results", literal: false } } } },
      means: check.count,
      cost: -0.3,
      examples: { "no results are shown": "check that the number of row in list ‹results› is 0" },
    },
    {
      says: [
        "only <literals> <shown> in <thingOfKind>",
        "<sees> only <literals> in <thingOfKind>",
        "only <literals> <is> <listed>",
        "<collection> <is> <values:literal> (,|[,] and) <literals>",
      ],
      gives: { exactly: true },
      means: check.listing,
      examples: { 'only "Ann" and "Bo" are shown in the table': 'check that table has exactly "Ann", "Bo"' },
    },
    {
      says: "[the] <namedColumn> (<is>|<does> read~) <values:literal> (,|[,] and) <literals>",
      gives: { exactly: true, ordered: true },
      means: check.listing,
      examples: { 'the Name column reads "A", "B"': 'check that column ‹Name› has exactly in order "A", "B"' },
    },
    {
      says: "<literal> <is> (one of|among) the options (in|of) <thing>",
      means: check.offered,
      examples: { '"Oslo" is one of the options in City': 'check that dropdown ‹City› has "Oslo"' },
    },
    {
      says: "<dropdown> [<modal>|does] [<not>] (contain~|include~|list~|offer~|have|has) <literals>",
      cost: -0.05,
      means: check.listing,
      examples: { 'the Size dropdown should offer "S" and "M"': 'check that dropdown ‹Size› has "S", "M"' },
    },
    {
      says: [
        `<ifNotSetUp> there <is> <amount> <counted> [<onShow>] ${COUNTED_IN}`,
        `there <modal> [<not>] be <amount> <counted> [<onShow>] ${COUNTED_IN}`,
        `<amount> <counted> (<is> (present|found|there)|<does> exist~) ${COUNTED_IN}`,
        `the [<inAll>] <rowCount> count ${IN_SCOPE} (<is>|<does> equal~) <amount>`,
        `the [<inAll>] (number|count) of <counted> [<onShow>] ${COUNTED_IN} (<is>|<does> equal~) <amount>`,
      ],
      means: check.count,
      cost: -0.21,
      examples: {
        "there should be at least 2 todos in the list": "check that the number of row in list ‹todos› is at least 2",
        "there are 25 orders in total": "check that the number of row in list ‹orders› in all is 25",
      },
    },
    {
      says: "<ifOutcome> [the] <counted> (count|quantity) <is> <amount>",
      gives: { onShow: true },
      means: check.count,
      cost: 3,
    },
    {
      says: [
        `<sees> <amount> <counted> [<onShow>] ${COUNTED_IN}`,
        `<amount> <counted> <shown> ${COUNTED_IN}`,
        "the (search|filter) <does> (find~|return~|give~|show~) <amount> <counted>",
        "<scope:subject> <does> [only] (have|has|contain~|show~|display~|list~) <amount> <counted> [in it] [<extent>]",
        "<sees> <scope:holder> (with|containing) <amount> <counted> [<extent>]",
        "<scope:holder> <is> (filtered|reduced|narrowed) [down] to <amount> <counted> [<extent>]",
      ],
      gives: { onShow: true },
      means: check.count,
      cost: -0.2,
      examples: {
        "the orders table should have 10 rows": "check that the number of row in table ‹orders› as shown is 10",
        "the table should have 3 expenses": "check that the number of ‹expenses› row in table as shown is 3",
      },
    },
    {
      says: "(<sees>|<scope:subject> <does> (have|has|contain~|show~|display~|list~)) [<only>] <number> <counted> [,|:|-] [named|called|namely] (<literals>|<capital> <labels>)",
      gives: { onShow: true },
      means: countedAndNamed,
      cost: 0.2,
    },
    {
      says: "<scope:holder> <does> (have|has|contain~|show~) no (rows|items|entries|records|cards)",
      gives: { count: 0, target: { kind: "row" } },
      means: check.count,
      cost: -0.2,
      examples: { "the table has no rows": "check that the number of row in table is 0" },
    },
    {
      says: [
        "(<sees> (<no>|any) <record:records> [<onShow>]|<no> <record:records> <is> (<onShow>|present)) (in|on) <scope:collection>",
        "<scope:collection> <does> (have|has|contain~|show~|list~) (<no>|any) <record:records>",
      ],
      means: noRecords,
      cost: -0.05,
      examples: { "there are no orders in the table": "check that the number of ‹orders› row in table is 0" },
    },
    {
      says: `<values:label> (<shown>|<is>|<does> come~) (before|above) <values:label> ${IN_SCOPE}`,
      means: check.order,
      examples: { '"Tea" should appear before "Coffee"': 'check that the order is "Tea", "Coffee"' },
    },
    {
      says: `<sees> <values:quoted> (before|above) <values:quoted> ${IN_SCOPE}`,
      means: check.order,
      examples: { 'I should see "Tea" before "Coffee"': 'check that the order is "Tea", "Coffee"' },
    },
    {
      says: [
        `<values:label> (<shown>|<is>|<does> come~) (after <values:label>|below <values:quoted>) ${IN_SCOPE}`,
        `<sees> <values:quoted> (after|below) <values:quoted> ${IN_SCOPE}`,
      ],
      gives: { direction: "descending" },
      means: check.order,
      examples: { '"Coffee" comes after "Tea"': 'check that the order is "Tea", "Coffee"' },
    },
    {
      says: ["<sees> <literals> <inOrder>", `(<literals>|<capital> <labels>) <shown> ${IN_SCOPE} <inOrder>`],
      means: check.order,
      examples: { 'I should see "A", "B" and "C" in that order': 'check that the order is "A", "B", "C"' },
    },
    {
      says: [
        "[all] <subject> <is> (sorted|ordered) [<direction>] [by [the] <name:label> [column]] [[,|with the] <direction>]",
        "<subject> <is> <direction> [(of|by) <name:label>]",
      ],
      means: check.sorted,
      examples: {
        "the Price column should be sorted in ascending order": "check that column ‹Price› is sorted ascending",
        "the products are sorted by price, highest first":
          "check that column ‹price› in list ‹products› is sorted descending",
      },
    },
    {
      says: [
        "<subject> <contains> [<following>] <kindsListed> [<inOrder>] <table>",
        "<sees> [<following>] <kindsListed> [(in|on) <thing>] [<inOrder>] <table>",
      ],
      means: check.listingOfKind,
      cost: -0.1,
      examples: {
        "I should see the following links:\n| Help |\n| Terms |":
          'check that link "Help" is shown; check that link "Terms" is shown',
      },
    },
    {
      says: [
        `<subject> (<contains>|<is> (listed|shown|displayed)) [<inOrder>] ${ENTRIES} [<inOrder>] <table>`,
        `<sees> [<only>] ${ENTRIES} [(in|on) <thing>] [<inOrder>] <table>`,
        `<sees> <thingOfKind> (with|containing) ${ENTRIES} [<inOrder>] <table>`,
        `<following> [rows|items|texts] <shown> [(in|on) <thing>] [<inOrder>] <table>`,
        "<subject> <contains> [the] (options|items|entries) <literals> [<inOrder>]",
        "<subject> <contains> <literals> <inOrder>",
        "<inputField> <contains> [the|an] option <literals>",
      ],
      means: check.listing,
      examples: {
        "the table should contain:\n| Name | Price |\n| Tea | 9.50 |":
          'check that table has "Name | Price", "Tea | 9.50"',
        "the list shows, in this order:\n| Pack |\n| Leave |": 'check that list has in order "Pack", "Leave"',
      },
    },
    {
      says: [
        "<subject> (<is>|<does> (match~|look~ like|equal~)) [exactly] [as follows|[equal to] the following] [<inOrder>] <table>",
        "<subject> <does> (only (contain~|show~|list~)|(contain~|show~|list~) only) <literals>",
      ],
      gives: { exactly: true },
      means: check.listing,
      examples: {
        "the Number column should be exactly:\n| SO-1 |\n| SO-2 |":
          'check that column ‹Number› has exactly "SO-1", "SO-2"',
      },
    },
  ],
};
