import type { Language } from "../language.ts";
import * as act from "../meanings/actions.ts";
import { clickInNth } from "../meanings/combined.ts";

const IN_SCOPE = "[(in|within|inside|on) <scope:area>]";
const FILES = "[the|a] [file|files|image|document] (<file>|<values:file> (,|and) <values:file>)";

export const choices: Language["topics"] = {
  Choosing: [
    {
      says: "add~ [the] <position> (product|item) to [the|my] [shopping] (cart|basket|bag)",
      means: clickInNth("Add to cart", "products for sale"),
      cost: -0.1,
      examples: {
        "I add the first product to the cart": "click ‹Add to cart› in row #1 in list ‹products for sale› with effect",
      },
    },
    {
      says: "<choose> [the] option <quoted> with <quotedThing>",
      means: act.select,
      examples: { 'I select option "Editor" with "role"': 'choose "Editor" from "role"' },
    },
    {
      says: "add~ (<subject>|(a|an) <unquotedName>) to [the|my|his|her|their] [shopping] (cart|basket|bag)",
      means: act.clickBeside("Add to cart"),
      examples: { 'I add "Blue mug" to the cart': 'click ‹Add to cart› next to "Blue mug" with effect' },
    },
    {
      says: ["(remove~|delete~) <thing> from <scope:cart>", "remove~ [the] <quotedThing> (tag|chip)"],
      gives: { outcome: "removed" },
      means: act.clickBeside("Remove"),
      examples: {
        'I remove "Blue mug" from the cart': 'click ‹Remove› next to "Blue mug" in list ‹cart› to remove it',
      },
    },
    {
      says: [
        "<choose> <option> (from|in) the ([list of] [autocomplete] suggestions|(suggestion|suggestions|autocomplete) list)",
        "<choose> [the] (suggestion <quoted>|<quoted> (suggestion|action))",
      ],
      means: act.select,
      cost: -0.5,
      examples: { 'I pick "Oslo" from the suggestions': 'choose "Oslo"' },
    },
    {
      says: "<choose> [a|the|my] password <literal>",
      gives: { target: { name: { text: "password", literal: false } } },
      means: act.fillOne,
      cost: -0.1,
      examples: { 'I choose the password "pw1"': 'set ‹password› to "pw1"' },
    },
    {
      says: `<choose> <options> (from|in|on|as <the>|for|under) <thing> ${IN_SCOPE}`,
      means: act.select,
      examples: { 'I select "Blue" from "Colour"': 'choose "Blue" from "Colour"' },
    },
    {
      says: [
        "<choose> <thing> (as|:|=) <option>",
        `<choose> <thing> <quoted> ${IN_SCOPE}`,
        "<choose> <quoted> as <capitalThing>",
        "<choose> (a|an) <unquotedName> of <literal>",
      ],
      means: act.select,
      cost: 0.1,
      examples: { "I select Country as Norway": "choose ‹Norway› from ‹Country›" },
    },
    {
      says: "(sort~ [<sortedRows>]|<choose> [the|to] (sort|sorting) [option|order]) [<direction>] by [the] <option> [<columnWord>] [[,] <direction>]",
      means: act.sortBy,
      examples: { "I sort the table by Age": "click column header ‹Age› in table to sort" },
    },
    {
      says: "(<choose>|tick~|check~) [the] <recordRow>",
      means: act.tick,
      cost: -0.1,
      examples: { 'I select the record "SO-1"': 'tick row "SO-1"' },
    },
    {
      says: "(<choose>|tick~|check~) all [the] (rows|records)",
      means: act.tickAll,
      examples: { "I select all rows": "tick checkbox ‹select all›" },
    },
    {
      says: "<choose> <valueInField> (,|[,] and) <valuesInFields>",
      means: act.selectPairs,
      examples: {
        'I select "M" as the size and "Red" as the shade': 'choose "M" from ‹size›; choose "Red" from ‹shade›',
      },
    },
    {
      says: "<choose> [a|an] <thing>",
      means: act.selectFromData,
      cost: 0.1,
      examples: { "Select the country\ndata: Country = Norway": 'choose "Norway" from ‹country›' },
    },
    {
      says: "<choose> <subjects>",
      means: act.pick,
      cost: 0.2,
      examples: { "Choose express delivery": "choose ‹express delivery›" },
    },
    {
      says: [
        "check~ <tickable>",
        "(enable~|activate~) (<toggle>|<quotedThings>|<capitalThing>)",
        "(turn~|switch~|toggle~|flip~) (on <things>|<things> [to] on|<things> to yes)",
        "tick~ <things>",
        "(accept~|agree~ to) the terms [and conditions] by (check~|tick~) <thing>",
        "mark~ (<toggle>|<quotedThings>)",
      ],
      means: act.tick,
      examples: {
        'I check "Remember me"': 'tick "Remember me"',
        'I tick the checkboxes in the rows for "A" and "B"': 'tick checkbox in row "A"; tick checkbox in row "B"',
      },
    },
    {
      says: [
        "(untick~|uncheck~|deselect~|unselect~) <things>",
        "(turn~|switch~|toggle~|flip~) (off <things>|<things> [to] off|<things> to no)",
        "(disable~|deactivate~|clear~) <toggle>",
        "disable~ (<quotedThings>|<capitalThing>)",
      ],
      gives: { on: false },
      means: act.tick,
      cost: -0.05,
      examples: { "she unticks Available": "untick ‹Available›" },
    },
    {
      says: [
        `(upload~|attach~) ${FILES} [(to|in|into|as|using|via|with|through|for) <thing>]`,
        "<choose> [the|a] file <file> [(in|for|under|as|with|using|via) <thing>]",
        "<click> <thing> [,] and (<choose>|upload~) [the|a] (file|image|picture) <file>",
      ],
      cost: -0.1,
      means: act.upload,
      examples: { 'I attach "files/cv.pdf" to Resume': 'upload "files/cv.pdf" to ‹Resume›' },
    },
  ],
};
