import type { Language, Rules } from "../language.ts";
import * as check from "../meanings/checks.ts";
import { affirmed } from "../meanings/combined.ts";
import {
  absent,
  evident,
  mentioned,
  onPageItself,
  predicate,
  statement,
  unlessContinuing,
  verbless,
  withAdjunct,
} from "../meanings/statements.ts";
import { pair } from "../meanings/values.ts";

const PLACED = "[<where>] [<where>]";

/** The pieces of which a check is put together where no phrase has it whole. */
export const statementRules: Rules = {
  /** Terse writers leave the verb out: "Sidebar hidden". */
  be: ["<is>", { says: "<ifOutcome> [<adverb>] [<not>]", cost: 1.2 }],
  predicate: [
    predicate("shown", [
      `<shown> [<repeated>] ${PLACED}`,
      `<be> (shown|displayed|visible|listed|present|available|offered|suggested|added|included|returned|left) ${PLACED}`,
      `<does> (show~|load~|(come~|came) (up|back)|reappear~|slide~ (in|out)) [briefly] ${PLACED}`,
      "<be> <spatial> [<where>]",
      `<does> <stays> ${PLACED}`,
    ]),
    predicate("shown", `<be> (hidden|gone|missing|absent) ${PLACED}`, { gives: { opposite: true } }),
    predicate("opened", `(<be> (open|opened)|<does> open~ [up]) ${PLACED}`),
    predicate("opened", "(<be> closed|<does> close~)", { gives: { opposite: true } }),
    predicate("state", "<be> <state>"),
    predicate("reads", "<compares> [:] <expectations>"),

    predicate(
      "reads",
      "<does> (change~|go|goes|went|switch~|move~|drop~|increase~|decrease~) from <was:expectation> to <expectation>",
    ),
    predicate("called", "<is> (called|named|titled|headed|labelled|labeled) <expectation>"),
    predicate("sorted", "<is> (sorted|ordered) [<direction>] [by [the] <name:label>] [[,] <direction>]"),
    predicate("holds", "<does> <holdVerb> [:] <contents>"),
  ],
  holdVerb: [
    "(show~|display~|contain~|include~|list~|have|has|offer~|carry~|hold~|mention~|say|says|read|reads|ask~|state~|report~|log~|warn~|confirm~|tell~ <actor>|tell~ me)",
  ],
  /** Said of a thing without a verb of its own. */
  adjunct: [
    predicate(
      "holds",
      "[,] (with|showing|containing|listing|including|offering|saying|reading|asking|stating|(that|which) <holdVerb>) [:] <contents>",
    ),
    predicate("reads", "(beginning|starting) [with] <expectation>", { gives: { compare: "startsWith" } }),
    predicate("reads", "[,] (with|showing) (the|a) [default] value [of] <expectation>", { cost: -0.5 }),
    { says: "on <openTab>", means: ({ ops }) => ({ predicates: [{ as: "holds", ops }] }) },
    predicate("called", "[,] (titled|headed|with the (title|heading)) <expectation>", { cost: -0.5 }),
    predicate("holds", ", <labelledValues>", { cost: 0.5 }),
  ],
  said: ["<predicate>", { says: "<predicate> <adjunct>", means: withAdjunct }],
  predicates: ["<said>", { says: "<said> [,] (and|but) <predicates>", cost: 0.3 }],
  openTab: [{ says: "<tabLike>", gives: { state: "selected" }, means: check.state }],
  labelledValue: [
    {
      says: [
        "[the|a|an|its] (<plainName>|<namedColumn>) [of|:|=|set to|as|at] <expectation>",
        "<expectation> ((under|as) [the|its] (<plainName>|<namedColumn>)|in (the|its) <namedColumn>)",
      ],
      means: pair,
    },
  ],
  labelledValues: [{ says: "<valueList>", means: check.readsPairs }],
  valueList: ["<labelledValue> [(,|[,] and) <valueList>]"],
  /** Its words show that it is a thing on the screen. */
  evident: [{ says: "<subjects>", means: evident }],
  /** One of the things that a page, or a part of it, is said to hold. */
  content: [
    { says: "<evident> [<repeated>]", means: check.shown },
    { says: "<evident> <adjunct>", means: mentioned, cost: 0.2 },
    { says: "<labelledValue>", means: check.readsPairs, cost: 0.1 },
    { says: "<evident> [as] <state>", means: check.state },
    { says: "<tabLike> (active|open)", gives: { state: "selected" }, means: check.state, cost: -0.1 },
    { says: "<amount> <counted>", gives: { onShow: true }, means: check.count, cost: -0.2 },
    { says: "<noCapital> no (<subjects>|<bareKinds>)", means: absent },
  ],
  lacking: [{ says: "<evident>", means: absent }],
  contents: [
    "<content>",
    {
      says: "<content> (,|[,] and|[,] (along|together) with|[,] as well as|[,] plus|, but) <contents>",
      means: unlessContinuing,
    },
    "<content> [,] (instead of|rather than|(but|and) not|, not) <lacking>",
  ],
};

export const statements: Language["topics"] = {
  Statements: [
    {
      says: [
        "<ifStatement> (<subjects>|<confirmation>) [<adjunct>] <predicates>",
        "<ifStatement> <no> (<subject>|<bareKinds>) <predicate>",
      ],
      means: statement,
      cost: 1,
      examples: {
        'the "Share" dialog opens with a "Link" field and "Only me" selected':
          'check that dialog "Share" is shown; check that field "Link" in dialog "Share" is shown; check that "Only me" in dialog "Share" is selected',
      },
    },
    { says: "<ifStatement> <sees> [:] <contents>", means: onPageItself, cost: 1 },
    {
      says: [
        "<ifStatement> (<holdingPage> (<be> (shown|displayed|open|opened)|<does> (open~|load~|appear~))|<arrives> <pageItself>) [,] (with|showing|and <holdVerb>) <contents>",
        "<ifStatement> <holdingPage> <does> <holdVerb> <contents>",
      ],
      means: affirmed(check.asserted),
      cost: 0.4,
    },
    {
      says: "<ifStatement> <expectation> <is> (shown|displayed|listed|given) as [the|its] <plainName>",
      means: affirmed(check.reads),
      cost: 1,
    },
    { says: "<ifStatement> <afterStop> <contents>", means: verbless, cost: 3 },
  ],
};
