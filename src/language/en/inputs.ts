import type { Language } from "../language.ts";
import * as act from "../meanings/actions.ts";

const IN_SCOPE = "[(in|within|inside|on) <scope:area>]";
const DETAILS = "[<following>|the] [form] [fields|values|details|data|information]";
const FILES = "[the|a] [file|files|image|document] (<file>|<values:file> (,|and) <values:file>)";

export const inputs: Language["topics"] = {
  Typing: [
    {
      says: ["<enter> <valuesInFields>"],
      means: act.fill,
      examples: {
        'I type "Oslo" into the city field': 'set field ‹city› to "Oslo"',
        'I enter "ana" in Username and "pw1" in Password': 'set ‹Username› to "ana"; set ‹Password› to "pw1"',
      },
    },
    {
      says: [`(<enter>|fill~ out|populate~) [the value of] <fieldsWithValues> ${IN_SCOPE}`],
      means: act.fill,
      examples: {
        'I fill in "City" with "Oslo"': 'set "City" to "Oslo"',
        "Enter city (Oslo)": 'set ‹city› to "Oslo"',
        'I enter username "ana" and password "pw1"': 'set ‹username› to "ana"; set ‹password› to "pw1"',
      },
    },
    {
      says: `<set> [the value of] <fieldsWithValues> ${IN_SCOPE}`,
      means: act.change,
      examples: { "I set Stock to 17 in the row for Kettle": 'set ‹Stock› in row ‹Kettle› to "17"' },
    },
    {
      says: [
        "(replace~|overwrite~) [the (text|value|contents) (in|of)] <thing> with <value>",
        "<enter> (into|on) <thing> [the text|the value] <literal>",
        "<ifAction> <literal> is (entered|typed) <into> <thing>",
        "<enter> <value> <into> (both <several>|<kindThings>)",
        "<enter> [the|a|an] [<quality>] <name:name> <literal> (in|into) <thing>",
      ],
      means: act.fillOne,
      examples: { 'I replace the text in the focused field with "Tea"': 'set the focused element to "Tea"' },
    },
    {
      says: "confirm~ [the|my] password [with|as] <literal>",
      gives: { target: { name: { text: "confirm password", literal: false } } },
      means: act.fillOne,
      examples: { 'I confirm the password "pw1"': 'set ‹confirm password› to "pw1"' },
    },
    {
      says: "(move~|drag~|slide~) <slider> to <literal>",
      means: act.fillOne,
      cost: -0.1,
      examples: { "I move the Volume slider to 55": 'set slider ‹Volume› to "55"' },
    },
    {
      says: "(type~|enter~) <quoted>",
      means: act.typeHere,
      cost: 0.5,
      examples: { 'I type "abc"': 'set the focused element to "abc"' },
    },
    {
      says: ["append~ <value> to <thing>", "add~ <literal> to <inputField>"],
      gives: { append: true },
      means: act.fillOne,
      examples: { 'I append "!" to the Title field': 'type "!" at the end of field ‹Title›' },
    },
    {
      says: [
        "(clear~|empty~|erase~) [out] [the (text|value|contents) (in|of|from)] <clearable>",
        "(remove~|delete~) the (text|value|contents) (in|of|from) <clearable>",
        "(leave~|left|keep~) <things> (empty|blank)",
      ],
      means: act.clear,
      examples: { "Leave the phone field empty": "clear field ‹phone›" },
    },
    {
      says: ["<enter> [into] <things>", "<enter> [the|a|an] <name:caption> <into> <thing>"],
      means: act.fillFromData,
      cost: 0.3,
      examples: { "Enter the postcode\ndata: Postcode = 0150": 'set ‹postcode› to "0150"' },
    },
    {
      says: "<enter> [a|an|the] <quality> <things>",
      gives: { exactly: true },
      means: act.fillFromData,
      examples: { "Enter a valid email\ndata: Email = ana@example.com": 'set ‹email› to "ana@example.com"' },
    },
    {
      says: [
        `(<enter>|fill~ out|complete~|set~) ${DETAILS} [with ${DETAILS}|as follows] ${IN_SCOPE} [:] <table>`,
        `(<enter>|fill~ out|complete~) <scope:thingOfKind> [with ${DETAILS}|as follows] <table>`,
      ],
      means: act.fillForm,
      examples: {
        "I fill in the form:\n| Name | Mat |\n| Price | 6.75 |\n| Stock | 12 |":
          'set "Name" to "Mat"; set "Price" to "6.75"; set "Stock" to "12"',
      },
    },
    {
      says: "search~ (for [the] <value>|[for] [the|a|an] [keyword|term|text|<record>] <literal>|[the|my] <name:name> for <literal>|the (table|list) for <value>)",
      means: act.search,
      examples: { 'I search for "mug"': 'search for "mug"' },
    },
    {
      says: "search~ [for] [[the] <record>] <literal> (in|using|with) <inputField>",
      means: act.fillAndEnter,
      examples: { 'I search for "tea" in the search box': 'set search box to "tea"; press the key Enter' },
    },
    { says: "submit~ [it|<form>]", means: act.submit, examples: { "I submit the form": "submit form" } },
  ],
  Choosing: [
    {
      says: "add~ <thing> to [the|my] [shopping] (cart|basket|bag)",
      means: act.clickBeside("Add to cart"),
      examples: { 'I add "Blue mug" to the cart': 'click ‹Add to cart› next to "Blue mug"' },
    },
    {
      says: [
        "(remove~|delete~) <thing> from [the|my] [shopping] (cart|basket|bag)",
        "remove~ [the] <quotedThing> (tag|chip)",
      ],
      means: act.clickBeside("Remove"),
      examples: { 'I remove "Blue mug" from the cart': 'click ‹Remove› next to "Blue mug"' },
    },
    {
      says: [
        "<choose> <option> (from|in) the ([list of] [autocomplete] suggestions|(suggestion|suggestions|autocomplete) list)",
        "<choose> [the] (suggestion <quoted>|<quoted> (suggestion|action))",
      ],
      means: act.select,
      examples: { 'I pick "Oslo" from the suggestions': 'choose "Oslo"' },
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
      ],
      means: act.select,
      cost: 0.1,
      examples: { "I select Country as Norway": "choose ‹Norway› from ‹Country›" },
    },
    {
      says: "sort~ [<holder>|the (rows|results|products|items)] by [the] <option> [column]",
      means: act.sortBy,
      examples: { "I sort the table by Age": "choose ‹Age›" },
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
        "(turn~|switch~|toggle~) (on <things>|<things> on)",
        "tick~ <things>",
        "mark~ <toggle>",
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
        "(turn~|switch~|toggle~) (off <things>|<things> off)",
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
        "<choose> [the|a] file <file> [(in|for) <thing>]",
      ],
      cost: -0.1,
      means: act.upload,
      examples: { 'I attach "files/cv.pdf" to Resume': 'upload "files/cv.pdf" to ‹Resume›' },
    },
  ],
};
