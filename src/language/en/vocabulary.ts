import { type Rules, words, wordsFor } from "../language.ts";
import { loginAs, press } from "../meanings/actions.ts";
import { deadline, loggedOut, onPage, see } from "../meanings/checks.ts";
import { anyKey, sureKey } from "../meanings/keys.ts";
import { ownWords } from "../meanings/targets.ts";

const DATE = { text: "date", literal: false };

/** The small words that phrases share: subjects, auxiliaries, verbs, comparisons and times. */
export const vocabulary: Rules = {
  separator: ["(,|;|.) [and] [then]", "(and|&) [then]", "[,] (then|but|after that|afterwards|and finally)"],
  lead: [
    "[(first|next) ,|(finally|now|please|that|then|and) [,]]",
    {
      says: ["[<doer>] <verify> (that|if|whether)", "[<doer>] (verify|verifies|assert~|ensure~|expect|expects)"],
      gives: { expected: true },
    },
    // Dearer than a name's word, or "Confirm password is empty" would be about the password.
    // With no one who did it, "Verified" is a label.
    {
      says: [
        "<doer> <verify>",
        "(verify|verifies|check|checks|confirm|confirms|validate|validates|make sure|observe|notice)",
      ],
      gives: { expected: true },
      cost: 1.6,
    },
    { says: "(in|inside|within|on|under|from) <scope:area> [,]", cost: 0.2 },
    { says: "for <scope:area> ,", cost: 0.2 },
    {
      says: "<ifSetUp> ((a|an) <name:quoted> [user] (has|is)|the <name:quoted> user [has|is])",
      means: loginAs,
      cost: 3,
    },
    "<whereabouts> [,]",
  ],
  trail: [
    "[on the (page|screen)]",
    { says: "（ <asides:note> ）", cost: 3 },
    "without (entering|typing|filling [in|out]) (anything|any (field|fields|data|values|text))",
    "<whereabouts>",
    { says: "<ifAction> <asides:omission>", cost: 1 },
    {
      says: "<ifSetUp> (as (a|an) (visitor|guest|anonymous (user|visitor))|without (logging|signing) in)",
      means: loggedOut,
      // Dearer than a role, or "I log in as a guest" would use the default account.
      cost: 2,
    },
    { says: "<ifOutcome> [,] with [<the>|a|an] <noticeWord> [saying] [:] <quoted>", means: see, cost: 0.5 },
  ],
  omission: [
    {
      says: "without (entering|typing|filling|choosing|selecting|ticking|checking|changing|giving|agreeing|uploading) <gloss>",
      means: ownWords,
    },
  ],
  whereabouts: [{ says: "(on|in|from|at) <namedPage>", means: onPage }],
  pageItself: [{ says: "(<namedPage>|the <landmark>)", means: onPage }],
  /** What "the order list" holds is in that list, and not just on its page. */
  holdingPage: [{ says: "(<namedPage>|the <wholePage>)", means: onPage }],
  verify: ["(verify~|check~|assert~|ensure~|confirm~|validate~|expect~|(make~|made) sure|observe~|notice~)"],

  actor: [
    "(i|we|he|she|they|you)",
    "[the|a|an] [new|registered|logged in|end] (user|users|tester)",
    "[the|a|an] [new|registered|logged in|end] <actor:visitor>",
    "[the|a|an] <actor:actorRole>",
  ],
  /** One who logs in under this name must not be given the default account, whose rights may be greater. */
  visitor: [{ says: "(visitor|guest)", means: ownWords }],
  actorRole: [
    {
      says: [
        "(admin|administrator|customer|member|editor|manager|shopper|buyer|seller|operator|employee)",
        "(student|teacher|author|client|owner|reader|reviewer|agent|moderator)",
      ],
      means: ownWords,
    },
  ],
  doer: [
    "<actor> [<ifAction> (have|has|had)] [then|also|now|first|just|already] [(try~|attempt~) to]",
    "(try~|attempt~) to",
    {
      says: "<capital> <asides:token> <thirdPerson>",
      // "Bob logs in" names the account.
      means: ({ asides }) => ({ asides, actor: asides?.[0] }),
      cost: 3,
    },
  ],
  screen: ["[the] [current|same|new] (page|screen|web page|webpage|system|application|app|site|website|ui|browser)"],
  onScreen: [
    "(on|in) <screen>",
    "(anywhere|somewhere) [on the page]",
    "(anymore|any more|any longer|again|as well|too)",
    "to <actor>",
    "(by default|initially|now)",
  ],

  adverb: [
    "(now|also|then|again|already|currently)",
    { says: "still", gives: { lasts: "still" } },
    { says: "immediately", gives: { immediately: true } },
    { says: "eventually", gives: { eventually: true } },
  ],
  not: words({ "not|no longer": { not: true } }),
  stays: words({ "remain|remains|stay|stays": { lasts: "stays" } }),
  modal: [{ says: "(should|must|will|shall|would|(is|are) expected to|needs to|has to)", gives: { expected: true } }],
  is: [
    "[<adverb>] <modal> [<adverb>] [<not>] [<adverb>] (be|been|<stays>|become|get|have been)",
    "[<adverb>] (is|are|am|was|were|<stays>|becomes|become|gets) [<adverb>] [<not>] [being]",
    "(has|have) [<not>] been",
    "(<modal> (both|all) be|are (both|all))",
    "[<not>] to be",
  ],
  /** What comes before any other verb. */
  does: ["[<adverb>] [(<modal>|do|does|did|to) [<adverb>]] [<not>] [<adverb>]"],
  sees: [
    "[<actor>] <does> (see|sees|saw|notice|notices|observe|observes)",
    "[<actor>] <modal> [<not>] find",
    { says: "[<actor>] <does> (get|gets|receive|receives)", gives: { received: true } },
    "<actor> (can|could) [<adverb>] [<not>] (see|find|view)",
    "[<actor>] <is> (able to (see|view|find)|shown|presented with|prompted with|greeted with)",
    { says: "[<actor>] <is> (told|informed|notified) [that]", gives: { notice: true } },
    { says: "[<actor>] <is> warned [that]", gives: { tone: "error" } },
    "<actor> <is> asked [to confirm]",
    "(<screen>|it) <does> (show~|display~|present~|give~)",
    "<screen> <does> (contain~|include~|have|has|say|says|report~|state~)",
    "the (file|content|document|result) <is> (rendered|displayed|shown) with",
    "[<modal> [<not>]] (show|display|shows|displays)",
    "<ifNotSetUp> there <is>",
    "there <modal> [<not>] be",
  ],
  shown: [
    "<is> (shown|displayed|visible|present|listed|seen|rendered|presented|showing|there|back|found|[available] on [the|this] (page|screen))",
    "<does> (appear~|exist~|show~ up|pop~ up|display~)",
    {
      says: "<is> (hidden|invisible|gone|absent|missing|dismissed|nowhere [to be (seen|found)])",
      gives: { opposite: true },
    },
    { says: "<does> (disappear~|vanish~|(go|goes) away)", gives: { opposite: true, eventually: true, wasShown: true } },
    { says: "(has|have) (disappeared|gone)", gives: { opposite: true, eventually: true, wasShown: true } },
  ],
  anywhere: [
    "(now|also|then|just|simply|directly|manually|clearly|automatically|already|currently|finally|once more|a second time|briefly)",
    { says: "successfully", gives: { mustSucceed: true } },
  ],
  ending: words({
    "<does> succeed~|<is> (successful|accepted)": {},
    "<does> fail~|<is> (unsuccessful|rejected|refused|denied|blocked)": { opposite: true },
  }),
  no: words({ no: { not: true } }),
  arrives: [
    "[<actor>] <modal> [<not>] (visit|go to|be navigated to)",
    "<ifOutcome> <actor> (got|gets|get) (navigated|redirected) to",
    "[<actor>|<screen>|it] <is> (redirected|taken|directed|navigated|sent|brought|returned|forwarded|landed) [back] (to|on)",
    "[<actor>|<screen>|it] <does> (redirect~|direct~|take~) [<actor>|me] [back] to",
    "<ifOutcome> <actor> (<is> [back] (on|at|in)|(<does>|can) (land~|arrive~|end~ up) (on|at|in))",
    "<ifNotSetUp> [<actor>] land~ (on|at|in)",
    "<ifOutcome> ([the] user|<screen>) <does> navigate~ [back] to",
    "<ifOutcome> [<screen>] (navigates|returns|goes) [back] to",
    "[<actor>] <modal> [<adverb>] [<not>] ((be|<stays>|land) [back] (on|at|in)|navigate to|go to|visit|reach)",
  ],
  pagePart: wordsFor("part", {
    url: "[the] [current|new] [page|browser] (url|address bar)|the (url|address) of the page|the new url",
    path: "[the] (current|url|page) path|the path",
    title: "[the] page ['s] title|the title [of the page]",
    tabTitle: "[the] (browser|window|document|tab|browser tab) title",
  }),
  contains: ["<does> [<only>] (contain~|include~|show~|display~|list~|have|has|mention~|offer~) [<only>]"],
  only: words({ "only|exactly|just": { exactly: true } }),
  compares: [
    {
      says: "<is> [exactly|equal to|(filled [in]|prefilled|pre-filled|populated|pre-populated) with|(set|preset|reset|restored|reverted|recalculated|renamed) [back] to|the same as|changed to|updated to|(shown|displayed|marked|listed) as|marked]",
      gives: { compare: "is" },
    },
    {
      says: "<does> (equal~ [to]|read|reads|match~ exactly|(change~|update~|default~|reset~|revert~|increase~|decrease~|drop~) [back] to)",
      gives: { compare: "is" },
    },
    { says: "<does> (keep~|retain~) [its|the] value", gives: { compare: "is", lasts: "stays" } },
    { says: "<ifOutcome> =", gives: { compare: "is" } },
    { says: "<does> (have|has) [the|a] [exact] (value|text|label) [of]", gives: { compare: "is" } },
    { says: "<does> (show~|display~|contain~|say|says) exactly", gives: { compare: "is" } },
    {
      says: "<does> (contain~|include~|show~|display~|list~|say|says|have|has|mention~|offer~|state~|report~) [the value|a (value|count) of]",
      gives: { compare: "contains" },
    },
    { says: "<does> match~ <patternWord>", gives: { compare: "matches" } },
    { says: "<does> (start~|begin~) with", gives: { compare: "startsWith" } },
    { says: "<does> end~ (with|in)", gives: { compare: "endsWith" } },
    { says: "<does> exceed~", gives: { compare: "above" } },
    "<is> <bound>",
  ],
  bound: wordsFor("compare", {
    above: "(more|greater|higher|larger) than|over",
    below: "(less|fewer|lower|smaller) than",
    atLeast: "at least|no (less|fewer) than|(more|greater) than or equal to",
    atMost: "at most|no more than|up to|less than or equal to",
  }),
  inAll: words({ total: { inAll: true } }),
  onShow: words({ "displayed|listed|shown": { onShow: true } }),
  extent: words({
    "in total|in all|altogether|overall|across all pages": { inAll: true },
    "on (this|the current) page": { onThisPage: true },
  }),
  amount: [
    "[exactly|only|just|a <inAll> of|<bound>] <number>",
    { says: "[exactly|only|just] a single", gives: { count: 1 } },
  ],
  state: [
    ...wordsFor("state", {
      checked: "checked|ticked|on|(switched|turned|toggled) on|in the on (position|state)",
      enabled: "enabled",
      clickable: "clickable",
      editable: "editable",
      focused: "focused|in focus",
      empty: "[left] (empty|blank)|cleared",
      selected: "selected|chosen|preselected|pre-selected|highlighted as (active|selected|current)",
      expanded: "expanded",
      required: "required|mandatory|marked as required",
      invalid: "(marked|flagged|highlighted) [as] invalid",
    }),
    ...words({
      "unchecked|unticked|off|(switched|turned|toggled) off|in the off (position|state)": {
        state: "checked",
        opposite: true,
      },
      "disabled|(greyed|grayed) out": { state: "enabled", opposite: true },
      unclickable: { state: "clickable", opposite: true },
      "read-only|readonly|read only|uneditable": { state: "editable", opposite: true },
      "unselected|deselected": { state: "selected", opposite: true },
      "filled [in]|prefilled|pre-filled|populated|pre-populated": { state: "empty", opposite: true },
      collapsed: { state: "expanded", opposite: true },
      optional: { state: "required", opposite: true },
    }),
  ],
  direction: [
    ...wordsFor("direction", {
      ascending: `[in] (ascending|increasing|alphabetical|asc) [order]|alphabetically|[from] (low|lowest|smallest|a) to
        (high|highest|largest|z)|(lowest|smallest) first|[from] a-z`,
      descending: `[in] (descending|decreasing|reverse (alphabetical|alphabetically)|desc) [order]|[from] (high|highest|largest|z) to
        (low|lowest|smallest|a)|(highest|largest) first|[from] z-a`,
    }),
    ...words({
      "cheapest first": { direction: "ascending", ownName: { text: "price", literal: false } },
      "oldest first|[from] oldest to newest": { direction: "ascending", ownName: DATE },
      "(newest|latest) first|[from] newest to oldest": { direction: "descending", ownName: DATE },
    }),
  ],
  inOrder: words({ "[,] in (this|that|the following|the same|the given) order|[,] in order": { ordered: true } }),
  everyRow: [
    "all [[of] the] [visible|displayed|listed] (rows|records|cards|items|entries|<record:records>)",
    "(every|each) [visible|displayed|listed] (row|card|<record:record>)",
  ],
  following: ["[all [of]] (the following|these|this|the below|below)"],

  unit: words({
    "ms|millisecond|milliseconds": { unit: 1 },
    "s|sec|secs|second|seconds": { unit: 1000 },
    "min|mins|minute|minutes": { unit: 60_000 },
    "h|hour|hours": { unit: 3_600_000 },
    "day|days": { unit: 86_400_000 },
  }),
  duration: ["(<number>|a|an) <unit>", "<shortTime>"],
  deadline: [{ says: "(within|in under|in less than|in at most) <duration>", means: deadline }],
  /** Only of waiting: "is shown for at most 5 seconds" says when it goes. */
  limit: ["<deadline>", { says: "[for] (up to|at most) <duration>", means: deadline }],
  patience: [{ says: "[for] <duration>", means: deadline }],
  repeated: [
    "[exactly] <times:number> (time|times)",
    ...words({ "[exactly|only] once": { times: 1 }, "[exactly] twice": { times: 2 }, thrice: { times: 3 } }),
  ],

  click: [
    "(click~|tap~|press~|hit|hits|push~|left-click~|single-click~) [on]",
    ...wordsFor("how", {
      double: "(double-click~|doubleclick~|double click~|double-tap~) [on]",
      right: "(right-click~|rightclick~|right click~) [on]",
      control:
        "((ctrl-click~|ctrl+click~|control-click~|cmd-click~|ctrl click~)|hold~ [down] [the] (ctrl|control|cmd) [key] [down] (and|while) click~) [on]",
      shift: "((shift-click~|shift+click~|shift click~)|hold~ [down] [the] shift [key] [down] (and|while) click~) [on]",
    }),
  ],
  /** Says what a click or a key is for, and claims nothing. */
  purpose: ["<asides:purposeWords>", { says: "<asides:anyPurpose>", cost: 2 }],
  anyPurpose: [{ says: "[in order] to <noCapital> <gloss>", means: ownWords }],
  purposeWords: [
    {
      means: ownWords,
      says: [
        "to (submit|save|search|confirm|continue|proceed|apply|cancel|close|dismiss|log in|sign in) [it|[the] (form|changes|search|filter|dialog|modal|popup|deletion)]",
        "to (sort|expand|collapse|open|close|show|reveal|view|add|create|send|delete|remove|reset|clear|refresh|finish|place|submit|save|apply) (it|them|[the|my|a] <name:name> [again])",
        "to (sort [by it|[in] (ascending|descending) [order]]|(go|return|move|proceed) [back] to [the] (<name:name>|<position> page))",
      ],
    },
  ],
  /** The same, said before it: "I save the order by clicking…". */
  goal: [
    {
      says: "(confirm~|save~|submit~|continue~|cancel~|download~|export~|apply~|finish~|complete~|filter~|search~|open~|expand~) [it|(the|my) <name>]",
      means: ownWords,
    },
  ],
  enter: [
    "[clear~ and|start~] (enter~|re-enter~|retype~|type~|input~|fill~|write~|wrote|put|puts|key~ in|provide~|insert~|introduce~|paste~|supply~|specify~) [in]",
  ],
  set: ["(set~|change~|update~|edit~|modify~|correct~|switch~|adjust~|increase~|decrease~|raise~|lower~|reduce~)"],
  choose: ["(select~|choose~|chose|chosen|pick~)"],
  go: [
    "((go|goes|went|gone|going|navigate~|browse~|head~|return~|proceed~) [back] to|visit~|open~|load~|launch~|access~)",
  ],
  logIn: [
    "((log|logs|sign|signs) [back] (in|on)|login|logins|log-in|signin|sign-in|authenticate|authenticates) [to <screen>] [again]",
    "(log|logs|sign|signs) into <screen>",
  ],
  logsIn: [
    "<logIn>",
    "<loggedIn>",
    { says: "[has|have] [successfully] (logged|signed) (in|on|into)", gives: { mustSucceed: true } },
  ],
  loginPieces: ["<loginPiece> [<loginPieces>]"],
  loginPiece: [
    { says: "[and] <logsIn>", gives: { logsIn: true } },
    "(as|with|using|for|<usernameWord>) [<usernameWord>] <name:credential>",
    { says: "<name:quoted>", cost: 0.5 },
    "[and] [its|his|her|their] <password>",
    "[<usernameWord>] <name:credential> / <password:credential>",
    { says: "(,|;|:|-|（|）|with|using|as|is|am|are|has|have)", cost: 0.1 },
    { says: ["<loginPlace>", "<asides:gloss>"], cost: 1.5 },
  ],
  loginPlace: [
    "(to|into|on|at|via) <asides:gloss> [<values:url>|（ <values:url> ）]",
    "(to|into|on|at|via) <values:url>",
  ],
  loggedIn: [
    {
      gives: { mustSucceed: true },
      says: "(<ifAction> [am|is|are]|<ifPrecondition> <modal> be) [already|successfully] (logged|signed) (in|on|into <screen>) [successfully] [to <screen>]",
    },
  ],
  stroke: [{ says: "<key>", means: press }],
  size: ["<code>", "<number> (x|by|×) <ordinal:number>"],
  key: [
    { says: "[the] (<label>|<anyToken>)", means: sureKey },
    {
      says: ["[the] (<label>|<anyToken>) key", "[the] (key|keys|shortcut) <label>", "[the] <label> on the keyboard"],
      means: anyKey,
    },
  ],
};
