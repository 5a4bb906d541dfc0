import { type Rules, words, wordsFor } from "../language.ts";
import { entryHolding } from "../meanings/rows.ts";
import * as target from "../meanings/targets.ts";

/** A thing's name, kind and position, before any scope is added. */
export const nouns: Rules = {
  /** The "My" of "My Account" is a part of the name. */
  the: ["the", "<noCapital> (my|your|his|her|their)"],
  label: ["<quoted>", "<name>"],
  labels: ["<values:label> [(,|[,] and) [the] <labels>]"],
  called: [
    "(named|called|labeled|labelled|titled|entitled|saying|that says|with [the] (text|label|name|title|caption|placeholder)|:)",
  ],
  containing: words({ "containing|(that|which) contains|including": { partial: true } }),

  condition: [
    {
      says: [
        "[the|its] <name:label> [column] (is|=|equals|reads|<holding>) (<literal>|<capital> <bare>)",
        "[the|a|an] <name:label> [of] <literal>",
        "(the|a|an) <noCapital> <name:name> <innerCapital> <bare>",
      ],
      means: target.condition,
    },
  ],
  keyed: [{ says: "[the] (<name:label> <identifier>|<name:numberName> <literal>)", means: target.condition }],
  numberName: [{ says: "[<name>] (number|id)", means: target.ownWords }],
  identifier: ["<quoted>", "<recalled>", { says: "<code>", means: target.notANumber }],
  /** "Order 12" may be the row's own words, as "order 12" is not. */
  recordNamed: ["<record:record> <identifier>", "<noCapital> <record:record> <code>"],
  holding: words({ "contain|contains|include|includes|containing": { partial: true } }),
  conditions: ["<condition> [and [whose|where] <conditions>]"],
  whole: [{ says: ["[<position>|<label>] (<dialogKind>|<card>)", "(<position>|<label>) <panel>"], means: target.noun }],
  wholes: [{ says: "[<position>|<label>] <owning>", means: target.noun }],
  card: words({ card: { kind: "row" }, popup: { kind: "popup" } }),
  panel: words({ panel: { kind: "region" } }),
  owning: wordsFor("kind", {
    dialog: "(dialog|modal|drawer) 's",
    popup: "popup 's",
    row: "card 's",
    region: "(panel|section) 's",
  }),
  suggestions: ["(suggestions|suggestion list|list of suggestions|autocomplete list)"],
  /** Words that only say in what form a name stands on the page. */
  descriptor: [{ says: "(label|text|value|badge|tag|pill|chip|tile|line|indicator)", means: target.ownWords }],
  noticeSort: [
    "[error|success|warning|confirmation] (message|notice|banner|box|bar|alert|notification|toast|error|warning)",
  ],
  moment: [{ says: "<values:code> <values:code>", means: target.ownLiteral }],
  /** After "named", words are the very name. */
  spelt: [{ says: "<name>", means: target.ownLiteral }],
  contextMenu: [{ says: "context menu", means: target.ownWords }],
  /** With its capital, the "First" of "the First field" is a label. */
  positionAsName: [{ says: "(first|second|third|last)", means: target.ownWords }],
  pressed: wordsFor("kind", { button: "button", link: "link", icon: "icon" }),
  plainButton: words({ button: { kind: "button" } }),

  noun: [
    { says: "(row|line) [number] <number>", gives: { kind: "row" }, means: target.numbered, cost: -0.1 },
    { says: "page [number] <number>", means: target.pageNumber },
    {
      // A row "with Contact "Tom"" is not Tom's own.
      says: [
        "<rowWord> (for|of|<containing>) [the] (<label>|<recordNamed>)",
        "<rowWord> (with|(that|which) has) [the] <label>",
      ],
      means: target.noun,
    },
    {
      says: [
        "[<position>] (<rowWord>|<record:record>) (where|whose|with|(that|which) has|in which) <conditions>",
        "<rowWord> for <keyed>",
      ],
      means: target.noun,
      cost: 0.05,
    },
    {
      says: [
        "(<rowWord>|<noun:sort>) ((that|which) (says|reads|shows|mentions)|saying|showing|mentioning|starting with) <quoted>",
      ],
      gives: { partial: true },
      means: target.record,
      cost: 0.3,
    },
    {
      says: "[<position>] <noun:sort> (where|whose|with|(that|which) has) <conditions>",
      means: target.record,
      cost: 1.5,
    },
    { says: "<noun:sort> <quoted>", means: target.described, cost: 2.5 },
    {
      says: [
        "<capital> <name> <noCapital> <noun:sort>",
        "<noCapital> <noun:sort> ([dated] (<code>|<moment>)|<innerCapital> <name>|(named|called) <spelt>)",
      ],
      means: target.described,
      cost: 2.5,
    },
    { says: "<label> <noun:descriptor>", means: target.noun, cost: 1.2 },
    {
      says: "<colour> (<noticeSort>|[error|success|warning] text) [[<called>|<containing>|with|reading] <quoted>]",
      means: target.coloured,
      cost: -0.2,
    },
    { says: "<colour> <quoted> <noticeSort>", means: target.coloured, cost: -0.2 },
    { says: "<position> one", gives: { kind: "row" }, means: target.noun },
    { says: "top (one|entry|item|result)", gives: { kind: "row", ordinal: 1 }, means: target.noun },
    {
      says: "<kind> [,] (that|which) (reads|says|shows|is (labelled|labeled)) <quoted>",
      means: target.noun,
      cost: 0.2,
    },
    { says: "<suggestions>", gives: { kind: "dropdown" }, means: target.noun, cost: -0.1 },
    {
      says: "<suggestions> (under|below) the [search] (box|field)",
      gives: { kind: "dropdown" },
      means: target.noun,
      cost: -0.5,
    },
    { says: "<rowWord> with [the] text <quoted>", gives: { partial: true }, means: target.noun },
    { says: "new <rowWord> [for|with|containing] <quoted>", means: target.noun },
    { says: "<name:name> (card|entry|item) containing <quoted>", means: entryHolding, cost: -0.4 },
    { says: "(that|this|same) <noun:sort>", gives: { ref: "previous" }, means: target.record, cost: 0.5 },
    { says: "that message", gives: { target: { kind: "row", ref: "previous" } }, cost: -0.1 },
    { says: "[<position>] <kind>", means: target.noun },
    { says: "<innerCapital> <positionAsName> <noCapital> <control>", means: target.noun, cost: -2 },
    { says: "<fault> <notice>", means: target.noun },
    { says: ["<position> <rowWord>", "<edgeRow>"], means: target.noun },
    { says: "[page|navigation] header", gives: { kind: "header" }, means: target.noun },
    { says: "(filter|filters) [sidebar|panel|section|bar]", means: target.selfNamed("region", "filter"), cost: -0.1 },
    { says: "[search] results [list]", means: target.selfNamed("list", "results") },
    { says: "(focused|active|current) (field|input|element|box)", gives: { ref: "focused" }, means: target.noun },
    { says: "(that|this|same) (<kind>|<rowWord>)", gives: { ref: "previous" }, means: target.noun },
    { says: "[<position>] (<quoted>|<caption>) <control>", means: target.noun },
    { says: "[<position>] <label> (<container>|<notice>)", means: target.noun },
    {
      says: ["<label> (header|title text)", "(header|subtitle) <quoted>"],
      gives: { kind: "heading" },
      means: target.noun,
    },
    { says: "<quoted> title", gives: { kind: "heading" }, means: target.noun },
    {
      says: "[<position>] <kind> ([<called>] <quoted>|<called> <name>|<containing> [the text] <label>)",
      means: target.noun,
    },
    { says: ["<control> <capital> <name>", "<plainButton> <name>"], means: target.noun, cost: 0.7 },
    {
      says: "sort (icon|button|arrow) (on|in|of|for) [the] <label> column [header]",
      gives: { kind: "columnheader" },
      means: target.noun,
      cost: -0.1,
    },
    { says: "link to <quoted>", gives: { kind: "link" }, means: target.noun },
    { says: "<anchor:quotedThing> <capital> <caption> <control>", means: target.nounBeside, cost: 0.3 },
    { says: "<anchor:quotedThing> <caption> <pressed>", means: target.nounBeside, cost: 1.5 },
    { says: "<quoted> <noun:sort> <control>", means: target.noun, cost: 2 },
    { says: "<noCapital> <noun:sort> title", gives: { kind: "heading" }, means: target.noun, cost: 3 },
    { says: "<quoted> <name:name> (item|entry)", means: entryHolding, cost: 0.5 },
    { says: "list of <name>", gives: { kind: "list" }, means: target.noun },
    {
      says: [
        "[helper|help] (text|label|word|words|phrase|string) [<called>] <quoted>",
        "<quoted> (text|label)",
        "empty state [message|text] [<called>] <quoted>",
        "<notice> (<called>|<containing>|with|of|as|stating|reading) <quoted>",
      ],
      means: target.wording,
      cost: -0.1,
    },
    { says: "confirmation [<called>] <quoted>", gives: { tone: "success" }, means: target.wording, cost: -0.1 },
    {
      says: ["<anchor:ownField> <notice> <quoted>", "this <anchor:ownField> <notice> <quoted> [message]"],
      means: target.wording,
      cost: 0.5,
    },
    // Where no field has that name, the words only say what the message is about.
    { says: "<noCapital> <noun:name> <notice> <quoted>", means: target.wording, cost: 1.5 },
    { says: ["<quoted> <noun:piece>", "<noun:piece> <quoted>"], means: target.noun },
    { says: "[<label>] <noun:contextMenu>", gives: { kind: "menu" }, means: target.noun },
    { says: "date picker", means: target.selfNamed("field", "date"), cost: -0.1 },
    { says: "<quoted> date", gives: { kind: "field" }, means: target.noun },
    { says: "<quoted> (delivery|shipping|payment) (option|method)", gives: { kind: "option" }, means: target.noun },
    { says: ["(<whole>|<wholes>) <portion>", "<portion> of the <whole>"], means: target.partOf, cost: -0.1 },
    {
      says: "x",
      gives: { target: { kind: "icon", name: { text: "close", literal: false } } },
      cost: 0.5,
    },
    { says: "<capital> <label> line", means: target.noun, cost: -0.1 },
    { says: "table footer", gives: { target: { kind: "table", part: "footer" } } },
    { says: "header checkbox", gives: { target: { kind: "checkbox", within: { kind: "tableheader" } } } },
    { says: "name <quoted>", means: target.noun, cost: 1.5 },
    { says: "<record:name> (named|called|titled) <quoted>", means: target.noun, cost: 0.1 },
    { says: ["[<position>] element <quoted>", "[<position>] <quoted> element"], means: target.selector },
    { says: ["<name> element", "element (<called>|<containing>) <quoted>"], means: target.noun },
    { says: "[element (with|matching) [the]] (css [selector]|selector) <quoted>", means: target.css },
    {
      says: ["<recordNamed>", "<record:record> (named|called|titled) <literal>", "<quoted> <record:record>"],
      means: target.noun,
    },
    { says: "[<position>] <quoted> [item|entry]", means: target.noun },
    { says: ["<name>", "<recalled>"], means: target.noun },
    { says: "<file>", means: target.noun, cost: 0.5 },
    { says: "<position> <name>", means: target.entry },
  ],
};
