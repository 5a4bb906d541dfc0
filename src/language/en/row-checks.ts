import type { Language } from "../language.ts";
import * as check from "../meanings/checks.ts";
import { affirmed } from "../meanings/combined.ts";
import { anchoredPairs, everyRowHas, noRowHas, ofRecords, onlyRow } from "../meanings/rows.ts";

const IN_SCOPE = "[(in|of) <scope:area>]";
const IN_COLUMN = "(in|under) [the|its|their] <namedColumn>";
const ROWS = "(rows|records|entries|items|results|cards|<record:records>)";
const WITH_VALUES = "(with|whose|where) <fieldsWithValues>";
const ARE_SHOWN = "<is> (shown|displayed|listed|visible)";

export const rowChecks: Language["topics"] = {
  "Rows and cells": [
    {
      says: [
        `<scope:owner> <compares> <expectation> ${IN_COLUMN}`,
        "[the] (<namedColumn>|<plainName>) <compares> <literal> for <scope:namedEntry>",
        "<scope:owner> <does> (show~|list~|have|has) <literal> as (the|its) <plainName>",
      ],
      means: check.reads,
      cost: -0.1,
      examples: {
        'the row for "Ann" shows "Paid" in the Status column': 'check that cell ‹Status› in row "Ann" contains "Paid"',
      },
    },
    {
      says: [
        "(<sees>|<scope:subject> <contains>) <anchor:namedEntry> with <fieldsWithValues>",
        "<anchor:namedEntry> <shown> [in <scope:area>] with <fieldsWithValues>",
      ],
      means: anchoredPairs,
      examples: {
        'the table has a row for "Ann" with Status "Paid"': 'check that ‹Status› in row "Ann" in table is "Paid"',
      },
    },
    {
      says: `<everyRow> ${IN_SCOPE} <does> (have|has|show~|display~) <literal> ${IN_COLUMN}`,
      gives: { every: true },
      means: ofRecords(check.reads),
      examples: { 'all rows have "Paid" in the Status column': 'check that each column ‹Status› is "Paid"' },
    },
    {
      says: [
        `<everyRow> ${IN_SCOPE} <does> (have|has|show~|display~) <fieldsWithValues>`,
        `only ${ROWS} ${WITH_VALUES} ${ARE_SHOWN} ${IN_SCOPE}`,
        `<sees> only ${ROWS} ${WITH_VALUES} ${IN_SCOPE}`,
        `<scope:holder> <does> (only (show~|list~|contain~|display~)|(show~|list~|contain~|display~) only) ${ROWS} ${WITH_VALUES}`,
      ],
      means: everyRowHas,
      cost: -0.1,
      examples: { 'only rows with Status "Paid" are shown': 'check that each column ‹Status› is "Paid"' },
    },
    {
      says: [
        `(no (row|card|<record:record>)|(no|none of the) ${ROWS}) ${IN_SCOPE} <does> ((have|has|show~) <conditions>|<holding> <literal>)`,
        `no ${ROWS} (with|where|whose) <conditions> ${ARE_SHOWN} ${IN_SCOPE}`,
      ],
      means: noRowHas,
      examples: {
        'no row in the table has City "Oslo"': 'check that row where ‹City› is "Oslo" in table is not shown',
      },
    },
    {
      says: "(all [[of] the]|every|each) [search] (result|results) <does> (contain~|include~|mention~) <literal>",
      gives: { scope: { kind: "list", name: { text: "results", literal: false } } },
      means: check.everyRowHolds,
      cost: -0.1,
      examples: { 'all results contain "mug"': 'check that each row in list ‹results› contains "mug"' },
    },
    {
      says: [
        "<holder> <does> (only (contain~|show~|list~|have|has)|(contain~|show~|list~|have|has) only) <anchor:namedEntry>",
        "<anchor:namedEntry> <is> the only (row|result|<record:record>) [left|shown|listed] in <holder>",
      ],
      means: onlyRow,
      examples: { '"Milk" is the only item in the list': 'check that list has exactly "Milk"' },
    },
    {
      says: "<sees> the <unquotedName> <literal> for <scope:namedEntry>",
      means: affirmed(check.reads),
      cost: -0.1,
      examples: { 'I see the status "Paid" for "SO-1"': 'check that ‹status› in "SO-1" is "Paid"' },
    },
    {
      says: "<scope:namedEntry> <does> (have|has|show~) the <noun:sort> <values:quoted> (,|[,] and) <literals>",
      means: check.see,
      examples: {
        'the "Tea" row has the tags "A" and "B"':
          'check that ‹tags› "A" is seen in row "Tea"; check that ‹tags› "B" is seen in row "Tea"',
      },
    },
    {
      says: "<subject> <is> added to (<scope:holder>|<scope:cart>)",
      means: affirmed(check.shown),
      examples: { 'a new row "Ann" is added to the table': 'check that row "Ann" in table is shown' },
    },
    {
      says: "(<namedRow>|<quotedSubject>) <is> (removed|deleted)",
      gives: { opposite: true },
      means: check.shown,
      examples: { 'the row for "Ann" is removed': 'check that row "Ann" is not shown' },
    },
    {
      says: [
        `the order [of the (items|rows|entries)] ${IN_SCOPE} <is> [:] <literals>`,
        `the order of the <record:records> ${IN_SCOPE} <is> [:] <literals>`,
      ],
      means: ofRecords(check.order),
      cost: -0.1,
      examples: { 'the order of the items is "A", "B"': 'check that the order is "A", "B"' },
    },
  ],
};
