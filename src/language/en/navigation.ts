import type { Language } from "../language.ts";
import * as act from "../meanings/actions.ts";
import { awaited, loaded, loggedOut, shown, state } from "../meanings/checks.ts";
import { HOME } from "../meanings/targets.ts";

const AM_ON = "<ifAction> [am|is|are] [already] (on|at|in|viewing)";
const IN_BROWSER = "[in [the|a|any] [supported|new|fresh] [web] browser [window|tab|session]]";
const SITE = "[the] ([web] (application|app|site)|[<asides:name>] website|base)";
const TAB = "[browser] (tab|window)";

export const navigation: Language["topics"] = {
  Navigation: [
    {
      says: [
        `[(<go>|${AM_ON}|<enter>|access~ to) [the|this] [following] [url|page|site|website|address|path|link] [:]] <url> [page|webpage|website|site|url] ${IN_BROWSER}`,
        `<go> ${SITE} [url] ([:|at] <url>|（ <url> ）) ${IN_BROWSER}`,
        `(<go>|${AM_ON}) [the] <asides:label> page at <url>`,
      ],
      means: act.goto,
      cost: -0.1,
      examples: {
        'I go to "/pricing"': "go to /pricing",
        "https://example.com/a?b=1": "go to https://example.com/a?b=1",
      },
    },
    {
      says: [
        `(<go>|${AM_ON}) <asides:gloss> ([:|,|-] <url>|（ <url> ）) ${IN_BROWSER}`,
        `<ifSetUp> <asides:gloss> (<url>|（ <url> ）) <is> (open|opened|loaded|displayed) ${IN_BROWSER}`,
        "<ifSetUp> ([the] browser|<asides:gloss>) <is> (open|opened|running|available) (at|on) [<asides:gloss>] (<url>|（ <url> ）)",
      ],
      means: act.goto,
      cost: 1,
      examples: { "I open the staff entrance (/login.php)": "go to /login.php (the staff entrance)" },
    },
    {
      says: `<ifSetUp> (<namedPage>|<destination>) [<is>] (open|opened|displayed|shown|showing|loaded) ${IN_BROWSER}`,
      means: act.open,
      cost: -0.3,
    },
    {
      says: "<ifSetUp> [the] (browser|app|application|site) [<is>] (open|opened) (at|on) [its] <namedPage>",
      means: act.open,
      cost: -0.5,
    },
    {
      says: `(<go>|${AM_ON}) [the] (url|address|path) <literal>`,
      means: act.goto,
      examples: { 'I go to the URL "{{start}}"': "go to {{start}}" },
    },
    {
      says: [
        `(<go>|${AM_ON}) <namedPage>`,
        `(<go>|${AM_ON}) <destination>`,
        "<ifAction> (land~ on|start~ (on|at|from)) <namedPage>",
        "<ifAction> ([a|the] [web] browser is (at|on)|got navigated to|navigate~ directly to) <namedPage>",
        "<go> <values:quoted> (and then|, then|then) [to] <values:quoted>",
      ],
      means: act.open,
      examples: {
        "Navigate to the billing page": "open the page ‹billing›",
        "the user opens the home page": "open the page ‹home›",
      },
    },
    {
      says: "<ifAction> (navigate~ to|am on my|go to my|goes to (his|her|their)) <plainPage>",
      means: act.open,
      cost: 1,
      examples: { "I navigate to payments": "open the page ‹payments›" },
    },
    {
      says: "<ifSetUp> <capital> <asides:name> <is> (running|up [and running]|installed|deployed|reachable)",
      gives: { count: 0 },
      means: act.wait,
    },
    { says: "<ifSetUp> (have|has) <namedPage> open", means: act.open },
    { says: `(<go>|${AM_ON}) the page <capital> <plainPage>`, means: act.open },
    { says: "<ifPrecondition> <modal> be (on|at|in) <namedPage>", means: act.open, cost: -0.2 },
    {
      says: "(go|goes|navigate~) [back] to <path>",
      means: act.clickPath,
      examples: { "I go to Settings > Users": "click ‹Settings›; click ‹Users›" },
    },
    {
      says: [
        `(<go>|${AM_ON}) ${SITE} [url] ${IN_BROWSER}`,
        `(<go>|${AM_ON}) [the] <asides:name> (app|application|site|instance|server|portal|web (app|interface|ui|gui))`,
      ],
      gives: { value: HOME },
      means: act.open,
      cost: -0.1,
      examples: { "I open the application": "open the page ‹home›" },
    },
    {
      says: [
        "(go|goes|went|navigate~|move~) (back|backward) [one page|a page|to the previous page] [in the browser]",
        "<go> the previous page",
        "<click> the browser ['s] back button",
      ],
      means: act.does({ do: "history", move: "back" }),
      examples: { "I go back": "go back" },
    },
    {
      says: "(go|goes|went|navigate~|move~) forward [one page|a page]",
      means: act.does({ do: "history", move: "forward" }),
      examples: { "I go forward": "go forward" },
    },
    {
      says: "(reload~|refresh~) [<screen>]",
      means: act.does({ do: "history", move: "reload" }),
      examples: { "she reloads the page": "reload the page" },
    },
    {
      says: [
        `(switch~|go|goes|move~|change~) [back] to [the] [newly opened|new|next|other|last opened] ${TAB}`,
        "(switch~|focus~) [to|on] the (popup [window]|last opened tab)",
        `switch~ [back] to [the] (<position> ${TAB}|${TAB} <ordinal:number>|(browser tab|window) [<called>] <quoted>|<quoted> (browser tab|window))`,
      ],
      means: act.switchTab,
      cost: -0.1,
      examples: {
        "I switch to the new tab": "switch to browser tab: new",
        "I switch to the first tab": "switch to browser tab: 1",
      },
    },
    {
      says: `(switch~|go|goes|return~) [back] to the (previous|original|main) ${TAB}`,
      means: act.does({ do: "switchTab", to: "previous" }),
      examples: { "I switch back to the previous tab": "switch to browser tab: previous" },
    },
    {
      says: `close~ the new ${TAB}`,
      means: act.closeNewTab,
      examples: { "I close the new tab": "switch to browser tab: new; close the browser tab" },
    },
    {
      says: [`close~ (the|this) [current] ${TAB}`, "(close~|quit~) [the] browser"],
      means: act.does({ do: "closeTab" }),
      examples: { "I close the current tab": "close the browser tab" },
    },
    {
      says: "(resize~|set~) [the] (browser [window]|window|viewport|screen) [size] to <size> [pixels|px]",
      means: act.resize,
      examples: { "I resize the window to 375x667": "resize the window to 375×667" },
    },
    {
      says: "have a screen that is <size> pixels",
      means: act.resize,
      examples: { "I have a screen that is 800 by 600 pixels": "resize the window to 800×600" },
    },
  ],
  "Logging in": [
    {
      says: [
        "<ifAction> [<asides:gloss>] <logsIn> [<loginPlace>] [with|as|using|:|,|-] [<asides:gloss>] [:|,] (<account>|（ <account> ）) [<loginPlace>]",
        "<ifAction> [<asides:gloss>] <name:credential> [（ <password> ）] <logsIn> [<loginPlace>] [[,|with|using] <password>|（ <password> ）]",
      ],
      means: act.loginAt,
      cost: 2,
      examples: {
        "I am signed in to the back office as the owner (ana / pw1)":
          'log in as "ana" with a password (the back office, the owner)',
      },
    },
    { says: "<ifCommand> <loginPieces>", means: act.loginInPieces, cost: 4 },
    {
      says: "<ifSetUp> [am|is|are] [a|an] (anonymous [user|visitor]|guest [user]|[signed-out|logged-out] visitor)",
      means: loggedOut,
      cost: 0.5,
    },
    {
      says: "<ifSetUp> ((no (user|one)|nobody) is (logged|signed) in|[<actor> (is|am|are)] (not (logged|signed) in|(logged|signed) out))",
      means: loggedOut,
      cost: 0.5,
    },
    {
      says: "(<logIn>|<loggedIn>) (with|as|using) <credentials>",
      cost: -0.1,
      means: act.login,
      examples: { 'I log in with username "ana" and password "pw1"': 'log in as "ana" with a password' },
    },

    {
      says: [
        "(<logIn>|<loggedIn>) [as <role>]",
        "(<logIn>|<loggedIn>) (with|using) ([my] [valid|correct] (credentials|username and password)|[the] <name:label> (account|credentials))",
        "(<logIn>|<loggedIn>) (with|using) [<following> [credentials|details]] <table>",
      ],
      means: act.loginAs,
      examples: {
        "I am logged in as an editor": 'log in with the "editor" account',
        "I log in": "log in with the default account",
      },
    },
    {
      says: "<ifAction> ((log|logs|sign|signs) (out|off)|logout|logouts|signout) [(of|from) <screen>]",
      means: act.does({ do: "logout" }),
      examples: { "I sign out": "log out" },
    },
  ],
  Waiting: [
    {
      says: "(wait~|pause~|sleep~) [for] <duration>",
      means: act.wait,
      examples: { "I wait 3 seconds": "wait 3 s", "Wait for 2 hours": "wait 7200 s" },
    },
    {
      says: "wait~ [<limit>|<patience>] (until|till|for) <clause> [<limit>]",
      means: awaited,
      examples: { 'I wait until "Saving" disappears': 'wait until "Saving" is not seen' },
    },
    {
      says: "wait~ on <subject> [<patience>] [<shown>]",
      gives: { eventually: true },
      means: shown,
      examples: { 'I wait on element "#late" for 5000ms': "wait until element matching #late is shown within 5 s" },
    },
    {
      says: "wait~ on <subject> [<patience>] <is> <state>",
      gives: { eventually: true },
      means: state,
      examples: { 'I wait on element "#save" to be enabled': "wait until element matching #save is enabled" },
    },
    {
      says: [
        "wait~ [<limit>] (for|to see) <subject> [<limit>]",
        "wait~ [<limit>] for <subject> to (load|finish loading|be loaded)",
      ],
      gives: { eventually: true },
      means: shown,
      cost: 0.5,
      examples: { 'I wait for the "Saved" message': 'wait until "Saved" is seen as a message' },
    },
    {
      says: [
        "wait~ (for|until) <screen> (to (load|finish loading|be loaded)|loads|(is|has) [fully] loaded|load)",
        "wait~ for ajax to finish",
        "the page (has|is) [fully] loaded",
      ],
      means: loaded,
      cost: -0.1,
      examples: { "I wait for the page to load": "wait until the page has loaded" },
    },
    {
      // Every step already waits for the page to settle, so these have nothing left to do.
      says: [
        "(look~ at|view~|observe~) <screen>",
        "(leave~|keep~) (everything else|the (rest|defaults|(other|remaining) (fields|settings|options))) [as (is|it is|they are)|unchanged|at (default|their defaults)]",
        "(open~|launch~|start~) [the|a] [new|fresh] [web|chrome] browser [window|session]",
        "<ifSetUp> ([a] (fresh|new|clean) browser [window|session]|[the] browser [is] open)",
      ],
      gives: { count: 0 },
      means: act.wait,
      cost: -0.1,
      examples: { "I look at the page": "wait 0 s" },
    },
  ],
};
