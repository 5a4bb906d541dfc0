import type { Language } from "../language.ts";
import * as act from "../meanings/actions.ts";
import { remember, rememberLastSegment } from "../meanings/remembering.ts";

const DIALOG =
  "[the] [browser] (dialog|alert|alertbox|(confirmation|confirm) [dialog|popup|pop-up|modal|prompt|alert]|confirmbox|prompt|popup|pop-up|modal|drawer|panel) [box]";

const KEEP = "(remember~|note~ [down]|store~|save~|capture~)";
const BY_CLICKING = "(by <click> <thing>|(using|with|via) <button>)";

export const gestures: Language["topics"] = {
  Keys: [
    {
      says: "(press~|hit|hits|type~|push~) <key> [(in|on) <thing>] [<repeated>] [<purpose>]",
      means: act.press,
      cost: -1.6,
      examples: {
        "I press Enter": "press the key Enter",
        "I press Ctrl+A in the Notes field": "press the key Control+a in field ‹Notes›",
        "I press the Delete key": "press the key Delete",
        "I press Enter to search": "press the key Enter (to search)",
      },
    },
    {
      says: "(press~|hit|hits) <stroke> (and then|, then|then|followed by) <stroke>",
      cost: -3.2,
      examples: { "I press Tab and then Enter": "press the key Tab; press the key Enter" },
    },
    {
      says: [
        "tab~ (out of|away from) <thing>",
        "move~ to the next field",
        "(leave~|exit~) the field",
        "(move~ [the] (focus|cursor) (away from|out of)|blur~) <thing>",
      ],
      gives: { keys: ["Tab"] },
      means: act.press,
      cost: -0.1,
      examples: { "I tab out of the Email field": "press the key Tab in field ‹Email›" },
    },
  ],
  Clicking: [
    // A "header" that is clicked is as likely a column's as a section's.
    {
      says: "<click> [the] <plainName> (header [(in|of) <scope:area>]|heading (in|of) the table) [<repeated>]",
      means: act.click,
      cost: -0.1,
      examples: { 'I click the "Name" header in the table': 'click "Name" in table' },
    },
    {
      says: "(go|goes|navigate~|move~) to <pageLink> [of [the] (results|table|list)]",
      means: act.turnTo,
      cost: -0.1,
      examples: { "I go to page 2": 'click "2" in pagination to go to that page' },
    },
    {
      says: ["<click> <clicked> [<repeated>]", "follow~ <thing>"],
      means: act.click,
      examples: {
        "Click Save": "click ‹Save›",
        'I click the "Save" button twice': 'click button "Save"; click button "Save"',
        'I click "Edit" in the row for SO-1004': 'click "Edit" in row "SO-1004"',
        'I click the trash icon next to "Milk"': 'click icon ‹trash› next to "Milk"',
        "the user double-clicks the second todo": "double-click row #2 in list ‹todo›",
        "Open the menu and click Settings": "click menu to open it; click ‹Settings›",
      },
    },
    {
      says: [
        "<click> (<quotedThing>|<thingOfKind>|[the] <capitalThing>) <purpose>",
        "(answer~|reply~|respond~) [with] (<quotedThing>|<yesOrNo>) [(in|to|on) <scope:dialog>]",
        `<asides:goal> ${BY_CLICKING}`,
        "confirm~ with <quotedThing>",
        `<asides:goal> <scope:dialog> ${BY_CLICKING}`,
      ],
      means: act.click,
      cost: 0.5,
      examples: { 'I click "Save" to submit the form': 'click "Save" (to submit the form)' },
    },
    {
      says: [
        "(go|goes|move~|proceed~) [on] to the <quotedThing> step",
        "(open~|(go|goes|navigate~) to) [the] <plainName> page (from|via|using|through) <scope:holder>",
        "(go|goes|navigate~) to [the] <plainName> (from|via|using|in|through) <scope:holder>",
      ],
      gives: { outcome: "opened" },
      means: act.click,
      cost: 0.5,
      examples: {
        "I go to Products from the sidebar": "click ‹Products› in sidebar to open it",
      },
    },
    {
      says: `sort~ [it|<sortedRows>|the <asides:name>] (${BY_CLICKING}|by <click> [the] <plainName> header)`,
      gives: { outcome: "sorted" },
      means: act.click,
      cost: 0.4,
      examples: { 'I sort by clicking the "Name" header': 'click "Name" to sort' },
    },
    {
      says: `(close~|dismiss~) [it|<scope:holder>|the <asides:name>] ${BY_CLICKING}`,
      gives: { outcome: "closed" },
      means: act.click,
      cost: 0.4,
      examples: { 'I close the dialog by clicking "Cancel"': 'click "Cancel" in dialog to close it' },
    },
    {
      says: `(delete~|remove~) [it|<scope:namedEntry>|the <asides:name>] ${BY_CLICKING}`,
      gives: { outcome: "removed" },
      means: act.click,
      cost: 0.4,
      examples: { 'I delete the row for "Ann" by clicking "Delete"': 'click "Delete" in row "Ann" to remove it' },
    },
    {
      says: `<ifCommand> <asides:gloss> ${BY_CLICKING}`,
      gives: { outcome: "effect" },
      means: act.click,
      cost: 2,
    },
    { says: "<click> <thing> <purpose>", means: act.click, cost: 3 },
    { says: "<ifCommand> [<click>|<choose>|open~|<go>] <thingPath>", means: act.click, cost: 1 },
    { says: "(<click>|<choose>) <path> (from|in) <scope:area>", means: act.clickPath },
    { says: "(answer~|reply~|respond~) [with] <yesOrNo> [(in|to|on) <scope:area>]", means: act.click },
    {
      says: "(<click>|<choose>) [the|day] (<nth>|<number>) (in|from|on) [the] (calendar|date picker|datepicker)",
      means: act.clickDay,
      cost: -0.1,
      examples: { "I pick the 15th in the date picker": 'click "15" in calendar' },
    },
    {
      says: "save~ [the (form|changes|dialog)|my changes|changes]",
      gives: { target: { name: { text: "save", literal: false } } },
      means: act.click,
      examples: { "I save the form": "click ‹save›" },
    },
    {
      says: "(close~|dismiss~) the (notification|toast|message|banner|snackbar)",
      gives: { target: { name: { text: "close", literal: false }, within: { kind: "message" } }, outcome: "closed" },
      means: act.click,
      examples: { "I close the notification": "click ‹close› in message to close it" },
    },
    {
      says: "<thing> (is|was) (clicked|pressed|tapped) [on]",
      means: act.click,
      examples: { "the Pay button is clicked": "click button ‹Pay›" },
    },
    { says: "open~ [the menu] <path>", gives: { outcome: "opened" }, means: act.clickPath },
    {
      says: "(<click>|<choose>) [the menu] <path>",
      means: act.clickPath,
      examples: { "I click Settings > Users": "click ‹Settings›; click ‹Users›" },
    },
    {
      says: "(expand~|unfold~) <thing>",
      gives: { on: true },
      means: act.expand,
      examples: { 'I expand "Shipping"': 'expand "Shipping"' },
    },
    {
      says: "collapse~ <thing>",
      gives: { on: false },
      means: act.expand,
      examples: { 'I collapse "Shipping"': 'collapse "Shipping"' },
    },
    { says: "<ifAction> <name:offered> [<scope:namedEntry>]", means: act.clickOffered, cost: 1 },
    { says: "<ifAction> <name:offered> (the|my|to [the]) <asides:name>", means: act.clickForGoal, cost: 2 },
    { says: "(toggle~|flip~) <thing>", gives: { outcome: "effect" }, means: act.click },
    {
      says: [
        "(open~|view~|(switch~|go|goes|navigate~) to) <openable>",
        "(open~|view~) [the details (of|for)] <namedRecord>",
      ],
      gives: { outcome: "opened" },
      means: act.click,
      examples: { "I open the Country dropdown": "click dropdown ‹Country› to open it" },
    },
    {
      says: [
        "(hover~|mouse~) [the (mouse|cursor)] [over|on] <thing>",
        "move~ [(the|my) (mouse|cursor|pointer)] (to|over|onto) <thing>",
      ],
      means: act.hover,
      cost: 0.6,
      examples: { 'I hover over "Account"': 'hover "Account"' },
    },
    { says: "focus~ [on] <thing>", means: act.focus, examples: { "I focus the Email field": "focus field ‹Email›" } },
    {
      says: "drag~ [and drop~] <thing> (to|onto|into|over|and drop~ it (on|onto|in|into)) <anchor:thing>",
      means: act.drag,
      examples: { 'I drag "Write tests" to the Done column': 'drag "Write tests" to column ‹Done›' },
    },
    {
      says: [
        "scroll~ [down|up] to <thing>",
        "scroll~ <thing> into view",
        "<ifAction> (look~ at|view~|observe~|locate~|find~) (<thingOfKind>|<capitalThing>|<quotedThing> in <scope:area>)",
      ],
      means: act.scrollTo,
      examples: { "I scroll to the footer": "scroll to footer" },
    },
    ...(["top", "bottom"] as const).map((to) => ({
      says: `scroll~ [back] [up|down] [<screen>] to [the] [page] ${to} [of <screen>]`,
      means: act.does({ do: "scroll", to }),
    })),
    ...(["up", "down"] as const).map((to) => ({
      says: `scroll~ [<screen>] ${to} [<screen>]`,
      means: act.does({ do: "scroll", to }),
    })),
  ],
  Dialogs: [
    {
      says: "(close~|dismiss~) <dialog>",
      means: act.closeDialog,
      examples: { 'I close the "Edit user" dialog': 'check that dialog "Edit user" is shown; dismiss the dialog' },
    },
    {
      says: [
        `(accept~|confirm~|ok) ${DIALOG}`,
        `((answer~|accept~|confirm~) ${DIALOG} with <value>|<enter> <value> <into> the prompt)`,
      ],
      means: act.answer,
      cost: -0.1,
      examples: {
        "I accept the dialog": "accept the dialog",
        'I answer the prompt with "Ana"': 'accept the dialog with "Ana"',
      },
    },
    { says: `(answer~|accept~|confirm~) ${DIALOG} with (ok|yes)`, means: act.answer, cost: -0.2 },
    {
      says: `(dismiss~|cancel~|close~|reject~|decline~) ${DIALOG}`,
      gives: { on: false },
      means: act.answer,
      examples: { "I dismiss the alert": "dismiss the dialog" },
    },
    {
      says: [
        "<ifAction> confirm~ [it|the (deletion|delete|removal|action|change)] [in <dialogWord>]",
        "<ifAction> accept~ it",
      ],
      means: act.reply,
      examples: { 'I click "Delete" and confirm': 'click "Delete"; accept the dialog' },
    },
    {
      says: "<ifAction> (cancel~ [it|the (deletion|delete|removal|action)] [in <dialogWord>]|dismiss~ it)",
      gives: { on: false },
      means: act.reply,
      examples: { "I cancel the deletion": "dismiss the dialog" },
    },
  ],
  Remembering: [
    {
      says: "(remember~|note~ [down]|memorize~|memorise~) [the (value|text) (of|in)] <subject> [as <name:label>]",
      means: remember,
      examples: {
        'I remember the Customer in the third row as "buyer"': 'remember ‹Customer› in row #3 as "buyer"',
        'I enter the remembered "buyer" in Search': 'set ‹Search› to "{{buyer}}"',
      },
    },
    {
      says: [
        `${KEEP} <textPiece> (in|of|from) (<subject>|<pagePart>) [as <name:label>]`,
        `${KEEP} <pagePart> [as <name:label>]`,
      ],
      means: remember,
      cost: -0.5,
      examples: {
        'I remember the number in the heading as "id"': 'remember the number in heading as "id"',
        'I remember the text after "/orders/" in the URL as "id"':
          'remember the text after "/orders/" in the address as "id"',
        'I remember the match of "#(\\d+)" in the heading as "id"':
          'remember the match of "#(\\d+)" in heading as "id"',
      },
    },
    {
      says: `${KEEP} the <asides:token> (number|id) (in|from) <pagePart> [as <name:label>]`,
      gives: { piece: { number: true } },
      means: remember,
      cost: -0.5,
    },
    {
      says: `${KEEP} the last (part|segment) of <pagePart> [as <name:label>]`,
      means: rememberLastSegment,
      cost: -0.5,
    },
    {
      says: [
        "(store~|save~|record~|capture~) the (value|text) (of|in) <subject> (as|in) <name:label>",
        "(store~|capture~) <subject> as <name:quoted>",
      ],
      means: remember,
      examples: { 'I store the text of the heading as "title"': 'remember heading as "title"' },
    },
  ],
};
