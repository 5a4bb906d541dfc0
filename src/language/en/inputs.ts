import type { Words } from "../../core/op/target.ts";
import type { Language, Meaning } from "../language.ts";
import * as act from "../meanings/actions.ts";
import { changeFrom } from "../meanings/combined.ts";

const IN_SCOPE = "[(in|within|inside|on) <scope:area>]";
const DETAILS = "[<following>|the] [form] [fields|values|details|data|information]";

/** "I enter my email to continue" says what for, and "continue" is not what to type. */
const fillUnlessPurpose: Meaning = (parts, context) => {
  const isPurpose = ({ text, literal }: Words) =>
    !literal && /^\p{Ll}/u.test(text) && context.step.text.includes(` to ${text}`);
  return parts.pairs?.some(({ value }) => isPurpose(value)) ? undefined : act.fill(parts, context);
};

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
      means: fillUnlessPurpose,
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
        "(give~|gave|use~) <literal> (as|for) <thing>",
        "<ifAction> <literal> is (entered|typed) <into> <thing>",
        "<enter> (the same|a different|[a|an] <quality> [value]) <quoted> <into> <thing>",
        "<enter> <value> <into> (both <several>|<kindThings>|<quotedThings>)",
        "<enter> [the|a|an] [<quality>] <asides:name> <literal> (in|into) <thing>",
      ],
      means: act.fillOne,
      examples: { 'I replace the text in the focused field with "Tea"': 'set the focused element to "Tea"' },
    },
    { says: `(replace~|overwrite~) <quotedThing> with <quoted> (in|inside) <scope:area>`, means: act.fillOne },
    {
      says: "<set> (<thing>|<filter>) from <name:value> to <value>",
      means: changeFrom,
      cost: -0.2,
      examples: { 'I change Role from "Viewer" to "Editor"': 'check that ‹Role› is "Viewer"; set ‹Role› to "Editor"' },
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
      says: ["<ifCommand> <ifNotSetUp> <typedPairs>", "give~ it <fieldsWithValues>"],
      means: act.fill,
      cost: 2,
    },
    {
      says: "(<enter>|fill~ out|complete~) ([the] (form|fields) (with|using|from|as per|according to) the test data|the test data)",
      means: act.fillAllData,
      examples: { "Fill in the form with the test data\ndata: City = Oslo": 'set ‹City› to "Oslo"' },
    },
    {
      says: "name~ (it|the <asides:name>) <value>",
      gives: { target: { name: { text: "name", literal: false } } },
      means: act.fillOne,
    },
    { says: "clear~ the search", gives: { target: { kind: "searchbox" } }, means: act.clear },
    {
      says: "(type~|enter~|write~) <quoted>",
      means: act.typeAsInData,
      cost: 0.4,
      examples: { 'Enter "Oslo"\ndata: City = Oslo': 'set ‹City› to "Oslo"' },
    },
    {
      says: "(type~|enter~|write~) <quoted>",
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
        "(remove~|delete~) (the|all [the]) (text|value|contents) (in|of|from) <clearable>",
        "<enter> (an empty (value|string)|nothing) <into> <things>",
        "(do|does|did) not <enter> anything <into> <things>",
        "(leave~|left|keep~) <things> (empty|blank)",
      ],
      means: act.clear,
      examples: { "Leave the phone field empty": "clear field ‹phone›" },
    },
    {
      says: ["<enter> [into] <things>", "<enter> [the|a|an] <asides:caption> <into> <thing>"],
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
        "(<enter>|fill~ out|complete~) [the|my] <asides:name> (information|details|data) [:] <table>",
        `(<enter>|fill~ out|complete~) <scope:thingOfKind> [with ${DETAILS}|as follows] <table>`,
      ],
      means: act.fillForm,
      examples: {
        "I fill in the form:\n| Name | Mat |\n| Price | 6.75 |\n| Stock | 12 |":
          'set "Name" to "Mat"; set "Price" to "6.75"; set "Stock" to "12"',
      },
    },
    {
      says: "(<enter>|fill~ out|complete~) [the|my] [<asides:name>] (form|information|details) [with|:] <values:quoted> [,|and] <quotations>",
      means: act.fillInTurn,
      cost: 1,
      examples: {
        'I fill in the form with "Ann", "Oslo"':
          'check that the number of field in form is 2; set field #1 in form to "Ann"; set field #2 in form to "Oslo"',
      },
    },
    {
      says: "search~ (for [the] <value>|[for] [the|a|an] [keyword|term|text|<asides:record>] <literal>|[the|my] <asides:name> for <literal>|the (table|list) for <value>)",
      means: act.search,
      examples: { 'I search for "mug"': 'search for "mug"' },
    },
    {
      says: "search~ [for] [[the] <asides:record>] <literal> (in|using|with) <inputField>",
      means: act.fillAndEnter,
      examples: { 'I search for "tea" in the search box': 'set search box to "tea"; press the key Enter' },
    },
    {
      says: "submit~ <fieldsWithValues>",
      means: act.fillAndSubmit,
      cost: 1,
      examples: { 'I submit the code "A7"': 'set ‹code› to "A7"; submit form' },
    },
    {
      says: "submit~ [it|<form>|<dialog>|the search]",
      means: act.submit,
      examples: { "I submit the form": "submit form" },
    },
  ],
};
