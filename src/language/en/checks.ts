import type { Language } from "../language.ts";
import * as check from "../meanings/checks.ts";
import { affirmed, afterPieces, shownBeside } from "../meanings/combined.ts";
import { holdsThings } from "../meanings/rows.ts";

const IN_SCOPE = "[(in|on|inside|within|under) <scope:area>]";
const BY_FIELD = "(<below>|<side>|next to|beside|near|for|on) (<anchor:inputField>|<anchor:previous>)";
const SAYING = "(saying|that says|with [the] (text|message) [:]|with|containing|asking|reading|stating)";

export const checks: Language["topics"] = {
  Pages: [
    {
      says: "<sees> <literal> in <pagePart>",
      gives: { compare: "contains" },
      means: check.page,
      cost: -0.1,
      examples: { 'I should see "orders" in the URL': 'check that the URL contains "orders"' },
    },
    {
      says: "the url of <pageItself> <compares> (<expectation>|<url>)",
      means: afterPieces(check.page),
      cost: -0.1,
      examples: { 'the URL of the help page is "/faq"': 'check that the page is ‹help›; check that the URL is "/faq"' },
    },
    {
      says: "(<pagePart>|<subject>) <does> match~ <quoted>",
      means: check.matchesIfPattern,
      examples: { 'the URL matches "/orders/\\d+"': 'check that the URL matches the pattern "/orders/\\d+"' },
    },
    {
      says: "<pagePart> <compares> (<expectation>|<url>)",
      means: check.page,
      cost: -0.1,
      examples: {
        'the page title contains "Orders"': 'check that the title contains "Orders"',
        'the URL should end with "/done"': 'check that the URL ends with "/done"',
      },
    },
    {
      says: [
        "<screen> <does> (have|has) [the|a] title [of] <literal>",
        "<screen> <is> titled <literal>",
        "<sees> [the|a] page title [as] <literal>",
      ],
      gives: { part: "title" },
      means: check.page,
      examples: { 'the page should have the title "Orders"': 'check that the title is "Orders"' },
    },
    {
      says: "<arrives> [the] [url|page|path] <url> [page]",
      means: check.page,
      cost: -0.2,
      examples: { 'I should be on "/cart"': 'check that the URL is "/cart"' },
    },
    {
      says: [
        "<arrives> (<namedPage>|<destination>) [successfully]",
        "<sees> <namedPage>",
        "<namedPage> (<shown>|<is> (open|opened|loaded)|<does> (open~|load~|show~))",
      ],
      means: check.onPage,
      cost: -0.15,
      examples: {
        "the user is taken to the dashboard": "check that the page is ‹dashboard›",
        "the login page is displayed": "check that the page is ‹login›",
      },
    },
    {
      says: [
        "there <is> <amount> (browser tabs|open tabs|tabs open|windows)",
        "<amount> [browser] (tab|tabs|windows) <is> open",
      ],
      means: check.tabs,
      examples: { "2 browser tabs should be open": "check that the number of browser tabs is 2" },
    },
    {
      says: "(a|<no>) new [browser] (tab|window) (<is> (open|opened)|<does> open~)",
      gives: { compare: "atLeast", count: 1 },
      means: check.newTabs,
      examples: { "a new tab opens": "check that the number of newly opened browser tabs is at least 1" },
    },
    {
      says: [
        "([a|the] file [named|called] <name:literal>|<name:file>|[a|the] <name:literal> file|a file) <is> downloaded",
        "<sees> a download (named|called|with the (name|filename|file name)) <name:literal>",
      ],
      means: check.download,
      examples: { 'a file named "a.csv" should be downloaded': 'check that a file "a.csv" is downloaded' },
    },
    {
      says: "<no> file <is> downloaded",
      means: check.download,
      examples: { "no file should be downloaded": "check that a file is not downloaded" },
    },
    {
      says: "the (downloaded file|download) <does> (contain~|include~) <expectation>",
      means: check.download,
      examples: { 'the downloaded file should contain "Tea"': 'check that a file containing "Tea" is downloaded' },
    },
  ],
  Outcomes: [
    {
      says: [
        "<ifNotSetUp> [the] (login|log in|log-in|sign in|sign-in|logging in|signing in) [attempt] <ending>",
        "<ifOutcome> [<actor>] <is> (logged|signed) in [successfully]",
      ],
      means: check.outcome("login"),
      cost: -0.1,
      examples: {
        'login fails and "Wrong password" is shown':
          'check that ‹login fails›: the last action failed; check that "Wrong password" is seen',
      },
    },
    {
      says: "<ifOutcome> [<actor>] <is> [successfully] (logged|signed) (out|off)",
      means: check.loggedOut,
      examples: { "I should be logged out": "check that no one is logged in" },
    },
    {
      says: "<ifOutcome> [the] ((save|saving|update|submission|registration|upload|import|deletion|creation|form|change) <ending>|(form|changes|settings|<name>) <is> (saved|submitted|created|updated|sent|added|changed|accepted|uploaded) [successfully])",
      means: check.outcome(),
      cost: 1,
      examples: {
        'the form is not submitted and "Required" is shown':
          'check that ‹the form is not submitted›: the last action failed; check that "Required" is seen',
      },
    },
    {
      says: "<ifSetUp> [the] [web] (app|application|site|website|system|server) <is> (open|opened|loaded|running|up [and running]|available|accessible|reachable|launched|started) [in [a|the] browser]",
      means: check.loaded,
      cost: -0.2,
    },
  ],

  Seeing: [
    {
      says: "(<holdingPage> <is> (shown|displayed|opened)|<arrives> <pageItself>) (with|showing) <quotedSubject>",
      means: affirmed(afterPieces(check.shown)),
      examples: {
        'I am taken to the login page with the message "Bye"':
          'check that the page is ‹login›; check that "Bye" is seen as a message',
      },
    },
    {
      says: "<scope:holder> <does> (show~|display~|contain~) <quotedSubject> <repeated>",
      means: check.shown,
      examples: { 'the form shows "Required" twice': 'check that "Required" is seen 2 times in form' },
    },
    {
      says: "<holdingPage> <does> (show~|display~|contain~|list~|have|has) <subjects>",
      means: afterPieces(check.shown),
      examples: { 'the cart page shows "Mug"': 'check that the page is ‹cart›; check that "Mug" is seen' },
    },
    {
      says: ["<ifOutcome> (<noticeWord>|<noun:toastWord>|alert [message]|notification) : <quoted>"],
      gives: { notice: true },
      means: check.see,
      examples: { 'Error: "Name is required"': 'check that "Name is required" is seen as an error message' },
    },
    {
      says: "<sees> <it> (in|on|within) <scope:area>",
      means: check.see,
      cost: -0.1,
      examples: { "I should see it in the table": 'check that "{{it}}" is seen in table' },
    },
    {
      says: [
        `<sees> <alternatives> ${IN_SCOPE}`,
        "<scope:holder> <contains> <alternatives>",
        `<neither> <shown> ${IN_SCOPE}`,
      ],
      means: check.noneShown,
      examples: { 'I should not see "A" or "B"': 'check that "A" is not seen; check that "B" is not seen' },
    },
    {
      says: ["[<doer>] (verify~|assert~|expect~|validate~) <quotedSubject>", "[<doer>] <verify> [for] <quotedText>"],
      gives: { expected: true },
      means: check.shown,
      examples: { 'Verify the success message "Saved"': 'check that "Saved" is seen as a success message' },
    },
    {
      says: [
        `<sees> [:] <subjects> [displayed|listed|shown] [<repeated>] ${IN_SCOPE}`,
        `<subjects> <shown> [<repeated>] ${IN_SCOPE}`,
      ],
      means: check.shown,
      examples: {
        'I should see "Welcome back"': 'check that "Welcome back" is seen',
        'I should not see "Paid" in the summary': 'check that "Paid" is not seen in ‹summary›',
        'the error "Name is required" is shown': 'check that "Name is required" is seen as an error message',
        '"Required" appears twice': 'check that "Required" is seen 2 times',
        "I should see the order summary": "check that ‹order summary› is shown",
        "an error message should appear": "check that error message is shown",
        'the "Saved" message disappears within 10 seconds': 'wait until "Saved" is not seen as a message within 10 s',
      },
    },
    {
      says: [`<sees> <no> <subject> [displayed|shown] ${IN_SCOPE}`, `<no> <subject> <shown> ${IN_SCOPE}`],
      means: check.shown,
      examples: { "there is no Save button": "check that button ‹Save› is not shown" },
    },
    {
      says: [`<sees> (<no>|any) [the] <bareKinds> ${IN_SCOPE}`, "<no> <bareKinds> <shown>"],
      means: check.shown,
      cost: -0.1,
      examples: { "there are no validation errors": "check that error message is not shown" },
    },
    {
      says: ["<subject> <shown> (in|at|on) the <place> [corner|side] [of <screen>]"],
      means: check.shownAt,
      examples: { '"Saved" appears at the top of the page': 'check that "Saved" at the top is shown' },
    },
    {
      says: ["<quotedSubject> <shown> <side> <anchor:holder>", "<sees> <quotedSubject> <side> <anchor:holder>"],
      means: shownBeside,
      cost: -0.1,
      examples: { '"8 of 8" is shown below the table': 'check that "8 of 8" is seen below table' },
    },
    {
      says: "<subject> <is> (removed|deleted) from <scope:area>",
      gives: { opposite: true },
      means: check.shown,
      examples: { '"Ann" should be removed from the list': 'check that "Ann" is not seen in list' },
    },
    {
      says: "<subjects> (<does> (disappear~|vanish~)|(has|have) disappeared|<is> gone) from <scope:area>",
      gives: { opposite: true, eventually: true, wasShown: true },
      means: check.shown,
      examples: { '"Ann" disappears from the table': 'wait until "Ann" is not seen in table' },
    },
    {
      says: "<subjects> <is> [listed|included|found] (in|inside|among) <scope:area>",
      means: check.shown,
      cost: 0.1,
      examples: { '"Ann" should not be in the table': 'check that "Ann" is not seen in table' },
    },
    {
      says: "(<scope:holder>|[the] <scope:namedColumn>) <contains> ([any] <kindThings>|<no> <subject>)",
      means: holdsThings,
      cost: 0.05,
      examples: { 'the table should not have a row for "Mug"': 'check that row "Mug" in table is not shown' },
    },
    {
      says: "<subjects> <shown> [,] (but|and|while) <anchor:subject> (is|are) not",
      means: check.shownButNot,
      examples: { '"Tea" is listed and "Milk" is not': 'check that "Tea" is seen; check that "Milk" is not seen' },
    },
    {
      says: "<scope:holder> (<shown>|<does> open~) (with|showing) <kindThings>",
      means: affirmed(holdsThings),
      cost: 0.1,
      examples: {
        "the Share dialog opens with a Copy button": "check that button ‹Copy› in dialog ‹Share› is shown",
      },
    },
    {
      says: "<sees> <subjects> [,] (but|and) not <anchor:subject>",
      means: check.shownButNot,
      examples: {
        'I should see "Cups" but not "Napkins"': 'check that "Cups" is seen; check that "Napkins" is not seen',
      },
    },
    {
      says: [
        `<sees> [<the>|a|an] [following] <noticeWord> [saying] <messageText> [${BY_FIELD}]`,
        `[<the>|a|an] <noticeWord> <messageText> <shown> [${BY_FIELD}]`,
        `[<the>|a|an] <noticeWord> <shown> (${SAYING}|as|:) <messageText>`,
        "[the] <anchor:ownField> <errorWord> <shown> (:|,|saying) <quoted>",
        "[<the>|a|an] <noticeWord> <does> (say|says|read|reads|contain~|show~|display~|state~) <messageText>",
        `<sees> <literal> ${BY_FIELD}`,
        `<literal> <shown> [in <colour>] ${BY_FIELD}`,
        "<literal> <shown> in <colour>",
        "(<sees> <literal>|<literal> <shown>) <below> <anchor:capitalThing>",
        "[<the>|a|an] <noticeWord> <messageText> <shown> (for|next to|<below>|<side>) (<anchor:capitalThing>|<anchor:quotedThing>)",
        "<anchor:subject> <does> (show~|display~|have|has) [<the>|a|an] (<noticeWord>|hint) [saying] <messageText>",
      ],
      means: check.seeNear,
      cost: -0.15,
      examples: {
        'the Price field shows the error "Too low"':
          'check that "Too low" is seen as an error message by field ‹Price›',
      },
    },
    { says: "[<the>|a|an] <noticeWord> <does> (say|says|state~) [that] <message>", means: check.see, cost: 2 },
    {
      says: [
        `<sees> <scope:holder> ${SAYING} <messageText>`,
        `<scope:holder> (<shown>|<does> open~) ${SAYING} <messageText>`,
        `<scope:holder> ${SAYING} <messageText> <shown>`,
        "(<scope:dialog>|<scope:browser>|<scope:confirmation>) <does> ask~ [me|the user] [to confirm|for confirmation] [:] <quoted>",
      ],
      means: check.see,
      cost: -0.2,
      examples: { 'I should see a dialog saying "Remove all?"': 'check that "Remove all?" is seen in dialog' },
    },
    {
      says: [`<subject> (<is> (open|opened)|<does> [slide~] open~)`, "<no> <subject> <is> open"],
      means: check.opened,
      examples: { "the Edit dialog is open": "check that dialog ‹Edit› is shown" },
    },
    {
      says: "<subject> <is> closed",
      gives: { opposite: true },
      means: check.opened,
      examples: { "the dialog is closed": "check that dialog is not shown" },
    },
    {
      says: "<subject> <does> close~",
      gives: { opposite: true },
      means: check.opened,
      examples: { "the popup closes": "check that popup is not shown" },
    },
  ],
};
