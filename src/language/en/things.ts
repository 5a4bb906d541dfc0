import { type Meaning, type Rules, words, wordsFor } from "../language.ts";
import { isGeneric } from "../lexicon.ts";
import { quotedPath } from "../meanings/actions.ts";
import { firstRows } from "../meanings/rows.ts";
import { isCollection, recordOf } from "../meanings/scopes.ts";
import * as target from "../meanings/targets.ts";
import { piecesOf } from "../pattern.ts";
import { PLURAL_KINDS } from "./kinds.ts";

/** `signup_page`, as glue code names a page. */
const snakeCasePage: Meaning = ({ value }, context) => {
  const name = /^(\w+)_page$/i.exec(value?.text ?? "")?.[1];
  return name ? target.pageName({ value: { text: name.replaceAll("_", " "), literal: false } }, context) : undefined;
};

/** In `the "close button"` and `the "sidebar"`, the quotation describes a thing, and is no text on the screen. */
const DESCRIBES_A_THING = / (?:button|icon)$|^(?:sidebar|footer|header|page|nav|t[dh])$/;
const quotesItsText = target.only(({ kind, name }) => !!kind || !name?.literal || !DESCRIBES_A_THING.test(name.text));

const KIND_WORDS = new Set(Object.values(PLURAL_KINDS).flatMap(piecesOf));

/** "Employees": the entries of a list. "Buttons" are none, and a word with a capital is a label. */
const pluralRecord: Meaning = (parts, { language }) => {
  const text = recordOf(parts.value)?.text ?? "";
  if (!/^\p{Ll}.*[^su]s$/u.test(text) || KIND_WORDS.has(text.split(" ").at(-1) ?? "")) return undefined;
  return language.signs.describedName.test(text) || isGeneric(text, language) ? undefined : parts;
};

/** Noun phrases: how a sentence points at something on the screen. */
export const things: Rules = {
  where: [
    "under <scope:titled>",
    { says: "(next to|beside) it", gives: { anchor: target.PREVIOUS }, cost: -0.1 },
    { says: "(below|under|beneath) it", gives: { anchor: target.PREVIOUS, side: "below" }, cost: -0.1 },
    {
      says: ["<side> [the] (<anchor:quotedThing>|<anchor:capitalThing>)", "<side> the <anchor:unquotedName>"],
      cost: 0.1,
    },
    { says: "after [the] <anchor:quotedThing>", gives: { side: "right" } },
    { says: "(before|in front of) [the] <anchor:quotedThing>", gives: { side: "left" }, cost: 0.5 },
    "at the (start|beginning|end) of <scope:area>",
    {
      says: "when (asked|prompted|the browser asks) [to confirm|for confirmation]",
      gives: { scope: { kind: "dialog" } },
    },
    "<appearing>",
    { says: "under <anchor:block>", gives: { side: "below" }, cost: -0.05 },
    "(in|inside [of]|within|on|under|from|of) <scope:area>",
    "(next to|beside|near|by|for|alongside|corresponding to) <anchor:area>",
    { says: "(next to|beside|for|of) <anchor:unquotedName>", cost: 3 },
    "<side> <anchor:thingOfKind>",
    { says: "(shown|displayed)", cost: 1.5 },
    "(shown|displayed|listed) (for <anchor:area>|in <scope:area>)",
    "(in|at|on|near|towards) [the] <place> [corner|[hand] side] [of <screen>]",
    { says: ["[,] <corner> [corner]", "(in|at|on) the <place> [corner|side] of <scope:area>"], cost: 0.2 },
    { says: ["<side> <anchor:area>"], cost: 0.5 },
    { says: "in its <place> corner", gives: { scope: target.PREVIOUS } },
    { says: "(in|inside|on) it", gives: { scope: target.PREVIOUS }, cost: 0.2 },
  ],
  appearing: ["(that|which) (appears|opens|appeared|opened|pops up|is shown|is displayed)"],
  /** The places that can be all that is said of a thing: "Ann is in the table". */
  spatial: [
    "(in|inside|within|under|among|on) <scope:area>",
    "(next to|beside) <anchor:area>",
    { says: "<side> <anchor:area>", cost: 0.5 },
    "(in|at|on) the <place> [corner|side] [of <screen>]",
  ],
  /** What is "under" a heading or a tab is in its section, but what is under these is outside them. */
  block: [
    { says: "<thing>", means: target.only((it) => it.kind === "table" || it.kind === "form" || target.isField(it)) },
  ],
  sorted: [{ says: "<quoted> <noun:sort>", means: target.described, cost: 2.5 }],
  fault: [{ says: "(invalid|incorrect|wrong) <name>", means: target.ownWords }],
  ownField: [{ says: "<name>", gives: { kind: "field" }, means: target.noun }],
  unquotedName: [{ says: "<name>", means: target.noun }],
  plainName: [{ says: "<label>", means: target.noun }],
  pageLink: [
    { says: ["page [number] <number>", "the <position> page"], means: target.pageNumber },
    {
      says: "the next page",
      gives: { target: { name: { text: "next", literal: false }, within: { kind: "pagination" } } },
    },
  ],
  its: words({ its: { target: target.PREVIOUS } }),
  yesOrNo: [{ says: "<name:answerWord>", means: target.noun }],
  answerWord: [{ says: "(yes|no)", means: target.ownWords }],
  previous: words({ it: { target: target.PREVIOUS } }),
  browser: words({ "the browser": { target: { kind: "dialog" } } }),
  confirmation: words({ "(a|the) confirmation": { target: { kind: "dialog" } } }),
  dialogWord: ["the [confirmation|confirm] (dialog|modal|popup|prompt)"],
  dialogKind: words({ "dialog|modal|drawer": { kind: "dialog" } }),
  tabLike: [
    { says: "<thing>", means: target.only((it) => it.kind === "tab" || it.kind === "menuitem" || it.kind === "link") },
  ],
  namedColumn: [{ says: "<label> column", gives: { kind: "column" }, means: target.noun }],
  alternatives: ["<quotedThings> [,] (or|nor) <targets:quotedThing>", "<neither>"],
  neither: [{ says: "neither <quotedThings> [,] nor <targets:quotedThing>", gives: { not: true } }],
  nthEntry: [{ says: "<located>", means: target.only((it) => it.kind === "row" && !!it.ordinal) }],
  titled: [{ says: "[the] <quoted> [heading|label]", means: target.under, cost: -0.05 }],
  look: [
    {
      says: "(red|green|blue|yellow|orange|grey|gray|black|white|purple|big|large|small|little|round|bold|underlined|highlighted)",
      means: target.ownWords,
    },
  ],
  spot: [
    {
      says: [
        "[links|bar|menu|area|corner|strip|toolbar|panel|pane] (at|in|on|along) the <place> [corner|side] [of <screen>]",
        "<place> [hand] (panel|pane|half) [of <screen>]",
      ],
      means: target.noun,
      cost: -0.2,
    },
  ],
  bareNotice: [{ says: "<notice>", means: target.noun }],
  ownRow: [{ says: "<position> (row|item) 's", gives: { kind: "row" }, means: target.noun }],
  located: [
    "<noun>",
    { says: "<look:look> <located>", means: target.withLook, cost: 0.5 },
    { says: "<scope:ownRow> <noun>", means: target.located },
    { says: "<bareNotice> (<below>|<side>) [the] <anchor:plainName>", means: target.located, cost: -0.1 },
    { says: "<noun> <appearing>", means: target.droppedDown },
    { says: "<noun> <where> [<where>]", means: target.located, cost: 0.01 },
    { says: "<scope:possessor> 's <located>", means: target.located, cost: 0.3 },
  ],
  possessor: ["<noun>"],
  quotedLandmark: [
    {
      says: "<quoted>",
      means: target.landmarkNamed({ header: "header", footer: "footer", nav: "navigation", sidebar: "sidebar" }),
    },
  ],
  /** A scope must show that it is one, or "Sign in with email" would be "Sign" in something. */
  area: [
    "<the> <quotedLandmark>",
    "the <spot>",
    "<the> <sorted>",
    { says: "<the> <located>", means: quotesItsText },
    { says: "(a|an) <located>", means: target.only((it) => !!it.kind) },
    {
      says: "<located>",
      means: target.only(
        (it) =>
          !!(it.name?.literal || it.css || it.ordinal || it.ref) || target.isContainer(it) || it.kind === "column",
      ),
    },
    { says: "<capital> <located>", means: target.only((it) => !it.kind) },
  ],
  thing: [
    "<located>",
    { says: "<the> <located>", means: quotesItsText },
    { says: "(a|an) <located>", means: target.indefinite },
    "(<the>|a|an) <sorted>",
    { says: "<anchor:its> <noun>", means: target.located },
    { says: "(<the>|a|an) <sorted> <where>", means: target.located, cost: 0.01 },
    ...words({ it: { target: { ref: "previous" } } }),
  ],
  quotedThings: ["[the] <targets:quotedThing> [(,|[,] and [then]|[,] then) <quotedThings>]"],
  quotedThing: [{ says: "<quoted> [<kind>]", means: target.noun }],
  rows: [
    {
      says: ["[the] rows (for|of|with|containing) <labels>", "[the] <labels> rows"],
      gives: { kind: "row" },
      means: target.eachNamed,
    },
    { says: "[the] <positions> (rows|items)", cost: -1 },
    { says: "the first <number> (rows|items|records)", means: firstRows, cost: -1 },
  ],
  positions: ["<targets:nthRow> [(,|[,] and) [the] <positions>]"],
  nthRow: [{ says: "<position>", gives: { kind: "row" }, means: target.noun }],
  several: [
    "<targets:thing> (,|[,] and|as well as) <noVerb> (<targets:thing>|<several>)",
    "<rows>",
    { says: "[the] (<labels> <kinds>|<kinds> (<literals>|<capital> <labels>))", means: target.eachNamed },
    {
      says: [
        "[the] <noun:records> [for|:] <values:literal> (,|[,] and) <literals>",
        "[the] <values:quoted> (,|[,] and) <literals> <noun:records>",
      ],
      means: target.eachNamed,
      cost: 1,
    },
    {
      says: "[the] <kinds> (for|:|named|called|labelled|labeled) <values:label> (,|[,] and) <labels>",
      means: target.eachNamed,
      cost: 0.3,
    },
    { says: "[the] <plural> (in|of|for|on) <rows>", means: target.inEach },
    { says: "[the] <plural> (for|next to|beside) <quotedThings>", means: target.byEach },
  ],
  plural: [{ says: "[<label>] <kinds>", means: target.noun }],
  things: ["<thing>", { says: "[both] <several>", means: target.sharingScope }],
  subject: [
    { says: "[<the>] [shopping] (cart|basket)", means: target.selfNamed("list", "cart") },
    { says: "<thing>", means: target.particular },
    "the <spot>",
  ],
  /** "The selected country" is that field's value, but "the selected row" is one row among others. */
  choice: [{ says: "<subject>", means: target.only((it) => target.isField(it) || !it.kind) }],
  quotedSubject: [
    {
      says: "<thing>",
      means: target.only(
        (it) =>
          !!it.name?.literal &&
          (!it.kind || !!it.record || it.kind === "text" || it.kind === "heading" || target.isNotice(it)),
      ),
    },
  ],
  quotedText: [
    { says: "<thing>", means: target.only((it) => !!it.name?.literal && (it.kind === "text" || target.isNotice(it))) },
  ],
  subjects: ["<subject>", { says: "<things>", means: target.particular, cost: 0.001 }],
  records: [{ says: "<name>", means: pluralRecord }],
  collection: [{ says: "<thing>", means: target.only(isCollection) }],
  wholeColumn: [{ says: "<thing>", means: target.only((it) => it.kind === "column") }],
  /** A filter that is given a value is one control, and not a panel of them. */
  filter: [{ says: "[<the>] <label> <noun:filterWord>", gives: { kind: "field" }, means: target.noun }],
  filterWord: [{ says: "filter", means: target.ownWords }],
  sortedRows: ["<scope:holder>", "the (rows|items)", "[the] <asides:records>"],
  cart: [{ says: "[the|my] [shopping] (cart|basket|bag)", means: target.selfNamed("list", "cart") }],
  kindsListed: wordsFor("kind", {
    link: "links",
    tab: "tabs",
    button: "buttons",
    columnheader: "columns|headers",
    message: "messages",
  }),
  columnWord: words({ column: { kind: "columnheader" } }),
  listed: words({ listed: { target: { kind: "list" } } }),
  rowCount: words({ "row|record": { target: { kind: "row" } } }),
  rowsWord: ["<rowWord>", ...wordsFor("kind", { row: PLURAL_KINDS.row })],
  /** A plain "message" may be a mailbox's, and so an entry of a list. */
  outcomeNotice: [{ says: "<bareNotice>", means: target.only((it) => it.kind !== "message") }],
  /** What is counted. */
  counted: [
    { says: ["[<label>] (<kinds>|<control>)", "<rowWord>"], means: target.noun },
    { says: "<rowsWord> (where|whose|with|(that|which) (has|have)|in which) <conditions>", means: target.noun },
    { says: "<outcomeNotice>", cost: -0.1 },
    { says: "<quoted> (element|elements)", means: target.selector },
    { says: "[search] (result|results)", gives: { value: { text: "results", literal: false } }, means: target.entry },
    { says: "<name>", means: target.entry },
    { says: "<name> (cards|tiles|rows|items)", means: target.entry, cost: -0.1 },
  ],

  clicked: [
    "<thing>",
    // Elsewhere the bare word is a part of the page, but what is clicked is a control of that name.
    {
      says: "filter|filters",
      means: (_, { unquoted }) => ({ target: { name: { text: unquoted() ?? "", literal: false } } }),
      cost: -0.2,
    },
    { says: "<targets:thing> (and then|, then|then) (on <targets:thing>|[the] <targets:quotedThing>)", cost: -0.2 },
    { says: "<quotedThings>", cost: 0.1 },
  ],
  button: [
    { says: "<thing>", means: target.only((it) => it.kind === "button" || it.kind === "icon" || it.kind === "link") },
  ],
  openable: [
    {
      says: "<thing>",
      means: target.only(
        (it) =>
          target.isOpenable(it) ||
          (!!it.name?.literal && (!!it.noun || it.kind === "message" || it.kind === "row")) ||
          !!it.where,
      ),
    },
  ],
  thingOfKind: [{ says: "<thing>", means: target.only((it) => !!it.kind) }],
  inputField: [{ says: "<thing>", means: target.only((it) => target.isField(it) || !!it.css) }],
  toggle: [{ says: "<things>", means: target.only(target.isToggle) }],
  dialog: [{ says: "<thing>", means: target.only(target.isDialog) }],
  slider: [{ says: "<thing>", means: target.only((it) => it.kind === "slider") }],
  dropdown: [{ says: "<thing>", means: target.only((it) => it.kind === "dropdown") }],
  form: [{ says: "<thing>", means: target.only((it) => it.kind === "form") }],
  /** "Check the total" and "clear the cart" are not about controls. */
  tickable: [
    "<toggle>",
    {
      says: "<ifAction> <things>",
      means: target.only((it) => (!it.kind ? !!it.name?.literal : it.kind === "option" || it.kind === "field")),
    },
    "<ifAction> <capitalThing>",
  ],
  clearable: [
    { says: "<things>", means: target.only((it) => target.isField(it) || !!(it.name?.literal || it.ref || it.css)) },
    "<capitalThing>",
  ],
  capitalThing: [{ says: "<capital> <located>", means: target.only((it) => !it.kind) }],
  holder: [{ says: "<thing>", means: target.only(target.isContainer) }],
  namedRow: [{ says: "<thing>", means: target.only(target.isNamedRow) }],
  namedRecord: [
    { says: "[the] (<record:record> [named|called] <literal>|<quoted> <record:record>)", means: target.noun },
  ],
  recordRow: [{ says: "record <literal>", gives: { kind: "row" }, means: target.noun }],
  namedOrNthRow: ["<namedRow>", "the <nthEntry>"],
  namedEntry: ["<namedRow>", "<namedRecord>", { says: "<quoted>", means: target.noun }],
  /** What has fields or cells of its own. */
  owner: ["<holder>", "<quotedThing>", "<namedRecord>", { says: "<subject>", cost: 0.5 }],
  counter: [{ says: "<thing>", means: target.only((it) => /\b(?:badge|counter|count)$/i.test(it.name?.text ?? "")) }],
  column: [{ says: "<subject>", means: target.only((it) => !it.kind || it.kind === "column") }],
  kindThings: [{ says: "<things>", means: target.only((it) => !!(it.kind ?? it.noun ?? it.record)) }],
  bareKinds: [{ says: "(<kinds>|<kind>)", means: target.noun }],
  colour: words({ red: { tone: "error", styled: true }, green: { tone: "success", styled: true } }),
  errorWord: words({ "[validation] error [message]": { tone: "error" } }),
  noticeWord: [
    { says: "[info] message", gives: { notice: true } },
    { says: "(warning [message]|validation message)", gives: { tone: "error" } },
    "<errorWord>",
    "<colour> [error|success|warning] (message|text|notice|banner|box|error|warning)",
    { says: "(success|confirmation) message", gives: { tone: "success" } },
    "hint [text]",
    "<noun:bannerWord>",
  ],
  thingPath: ["<targets:thing> » (<thingPath>|<targets:thing>)"],
  path: ["[the] <values:label> » (<path>|<values:label> [menu])", { says: "<quoted>", means: quotedPath, cost: -0.5 }],
  plainPage: [{ says: "<name>", means: target.pageName }],
  /** A page whose name shows that it is one without the word "page". */
  destination: [
    {
      says: [
        "[the] (<quoted>|<capital> <name>)",
        "[the] <landmark>",
        "[the] (<quoted> (list|section|area)|<name> (section|area))",
      ],
      means: target.pageName,
      cost: 0.3,
    },
  ],
  landmark: ["<wholePage>", { says: "<name> list", means: target.ownWords }],
  wholePage: [{ says: "(dashboard|checkout|[shopping] cart|basket|settings|inbox|profile)", means: target.ownWords }],
  editWord: [{ says: "edit", means: target.ownWords }],
  /** "The admin homepage" need not be the one at the base URL. */
  homeOf: [{ says: "<name> homepage", means: target.ownWords }],
  namedPage: [
    {
      says: [
        "[<the>|a] (<quoted>|<name>) (page|screen|webpage|module|<noCapital> (view|path))",
        "[the] page [<called>] <quoted>",
        "the <record:sort> page [<called>] <quoted>",
        "the page <capital> <name>",
        "[the] <quoted> (<record:record> [detail|details]|list|detail|details) page",
      ],
      means: target.pageName,
    },
    { says: "[the] <quoted> <name:editWord> page", means: target.subpageName },
    { says: "[the] <homeOf>", means: target.pageName, cost: 0.1 },
    { says: "[the] <token> [page]", means: snakeCasePage, cost: -0.1 },
    { says: "[<the>] (homepage|home)", gives: { value: target.HOME } },
  ],
};
