import { NOT_GIVEN } from "../../locales/en/secrets.ts";
import type { Rules } from "../language.ts";
import { between, matching } from "../meanings/remembering.ts";
import { only, ownWords } from "../meanings/targets.ts";
import { pair, recalled } from "../meanings/values.ts";

/** Values, and fields paired with them. */
export const values: Rules = {
  literal: ["<quoted>", "<code>", "<recalled>"],
  literals: ["<values:literal> [(,|[,] and) <literals>]"],
  quotations: ["<values:quoted> [[,] [and] <quotations>]"],
  recalled: [
    {
      says: "the (remembered|saved|stored|noted|recorded) (value|text|number|<label>|value <quoted>)",
      means: recalled,
    },
    { says: "(what|the (value|text) [that]) <actor> (remembered|noted)", means: recalled },
  ],
  /** A part of a text. */
  textPiece: [
    {
      says: "the (number|id|digits) [after <quoted>] [[and] before <name:quoted>]",
      gives: { piece: { number: true } },
      means: between,
    },
    {
      says: "the (text|part|word|value) (after <quoted> [and before <name:quoted>]|before <name:quoted>|between <quoted> and <name:quoted>)",
      means: between,
    },
    { says: "the (match (of|for)|(text|part) (matching|that matches)) [<patternWord>] <quoted>", means: matching },
  ],
  patternWord: ["[the|a] (pattern|regex|regexp|regular expression)"],
  day: [{ says: "((today|tomorrow|yesterday) ['s date]|the current date)", means: ownWords }],
  /** What is typed or chosen. */
  value: [
    // With a capital, "Number" and "Date" are labels.
    "[the] [<noCapital> (text|value|word|number|string|date|following [text])] [:] <literal>",
    "the <quoted> (text|value)",
    { says: "<bare>", cost: 0.1 },
    "<day>",
    "<it>",
  ],
  it: [{ says: "it", means: recalled }],
  /** What a check compares with. A plain lower-case word ("is ready") is a state of affairs, not a text. */
  expectation: [
    "[the] [text|value|word|words|number|string|message|following [text]] [:] <literal>",
    "<it>",
    "<day>",
    { says: ["<capital> <bare>", "<sum>"], cost: 0.1 },
  ],
  sum: [{ says: "<number> <capital> <token>", means: ownWords }],
  expectations: ["<expectation>", "[both] <values:expectation> (,|[,] and) <literals>"],
  option: [
    "[the] [option [with the (text|label)]|value|item|suggestion|action] <value> [option|suggestion|action]",
    { says: "[the] <name> [option]", cost: 0.2 },
  ],
  options: ["<option>", "[both] [the] [options] <values:literal> (,|[,] and) <literals>"],
  messageText: ["[:|,] <quoted>", "(:|<capital>) <message>"],

  quality: ["(valid|invalid|correct|incorrect|wrong|registered|unregistered|existing)"],
  /** In "fill the details with password "x"", the words before the value are no label. */
  labelled: [
    { says: "<thing>", means: only(({ name }) => !name || name.literal || !/ (?:with|into)\b/.test(name.text)) },
  ],
  into: ["(in|into|in to|on|to|for|as|inside|at)"],
  valueInField: [{ says: "<value> <into> (<thing>|<filter>)", means: pair }],
  valuesInFields: ["<valueInField> [(,|[,] and) <valuesInFields>]"],
  fieldWithValue: [
    { says: "(<thing>|<filter>) (with|as|to [be|read|say]|:|=) [:] <value>", means: pair },
    {
      says: [
        "<labelled> [of|-|with value] <literal>",
        "[a|an|the] <quality> <thing> [as] <literal>",
        "(a|an) <thing> [of|as] <literal>",
      ],
      means: pair,
      cost: 0.2,
    },
    { says: "<thing> （ <value> ）", means: pair },
  ],
  typedPair: [{ says: "<plainName> (:|=) <value>", means: pair }],
  typedPairs: ["<typedPair> [(,|;) <typedPairs>]"],
  fieldsWithValues: ["<fieldWithValue> [(,|[,] and) <fieldsWithValues>]"],

  usernameWord: [
    "[the|my|a|an] [<quality>] (username|user name|user|email [address]|e-mail [address]|login [name|email]|account [name]|user id|name) [as|:|=]",
  ],
  passwordWord: ["[the|my|a|an] [<quality>] (password|pass|pwd|pw) [as|:|=|of]"],
  /** "With password blank" gives none. */
  givenWord: [{ says: "<anyToken>", means: (parts) => (NOT_GIVEN.has(parts.value?.text ?? "") ? undefined : parts) }],
  credential: ["<quoted>", "<code>", "<token>"],
  password: ["<passwordWord> [is] (<password:quoted>|<password:givenWord>)"],
  /** With other words about, only a slash, quotes or the word itself tell which is the password. */
  account: [
    "[<usernameWord>] <name:credential> [user|account] ([（|,|, with|/|;|-|and|with] <password> [）]|/ <password:credential>)",
    "<name:quoted> (and|,) <password:quoted>",
    "<credential>",
  ],
  credentials: [
    "<credential>",
    "[<usernameWord>] <name:credential> [,] (and|with|using|,|) <passwordWord> (<password:quoted>|<password:givenWord>)",
    "[[the] credentials] <name:credential> (and|/|,|with) <password:credential>",
    "<name:credential> as [the] (username|email) and <password:credential> as [the] password",
    "[the] (username|email) and password <name:quoted> [and|,] <password:quoted>",
  ],
  role: ["[a|an|the] [user] <name:label> [user|account|role]"],
};
