import type { Rules } from "../language.ts";
import * as meaning from "../meanings/beyond.ts";
import { ownLiteral } from "../meanings/targets.ts";

export const beyondRules: Rules = {
  method: meaning.METHODS,
  endpoint: ["<address:quoted>", "<address:url>"],
  requestPart: [
    "[the] header <values:quoted> (set to|as|:|=) <values:quoted>",
    "[the] [json] [body] [:] <body:quoted>",
    "[the] (form|form fields|fields) [:] <table>",
  ],
  requestParts: ["<requestPart> [[,] [and] <requestParts>]"],
  requests: ["[the|a|any|all|every] [<method>] (request|requests) (to|for) <endpoint>"],
  holdsText: [{ says: "<does> (contain~|include~|mention~|say~)", gives: { compare: "contains" } }],
  jsonValue: ["<literal>", { says: "(true|false|null)", means: ownLiteral }],
  theResponse: ["[the] [http|api|json] response ['s]"],
  theFile: ["[[the] sheet <sheet:quoted> (of|in)] the downloaded (file|spreadsheet|workbook|csv [file]|xlsx [file])"],
  hasRows: ["<does> (has|have|contain~|include~)"],
  thereAreNo: ["[there (is|are|should be|must be)] no", "the page (has|should have|must have) no"],
  exceptions: ["[,] (except [for]|other than|apart from|ignoring) <quotations>"],
  masks: ["<targets:thing> [(,|[,] and) <masks>]"],
  mailbox: ["<address:quoted>", "<address:code>"],
  anEmail: ["(a|an) [new] (email|e-mail)", "<no> [new] (email|e-mail)"],
  emailPart: ["with [the] subject <name:quoted>", "(saying|containing|that says) <body:quoted>"],
  emailParts: ["<emailPart> [[and] <emailPart>]"],
  /** "The email" alone is more likely a field. */
  thatEmail: ["(that|the received) (email|e-mail)"],
  keep: ["[<doer>] (remember~|note~ [down]|store~|save~|capture~)"],
};

export const beyond = meaning.preferred({
  "Requests and stubs": [
    {
      says: "[<doer>] (send~|sent|make~) [a|an] <method> [request] to <endpoint> [with <requestParts>]",
      means: meaning.request,
      examples: {
        'I send a GET request to "/api/orders"': "send GET /api/orders",
        'I send a POST request to "/api/orders" with the header "X-Key" set to "{{key}}" and the body \'{"item": "Tea"}\'':
          'send POST /api/orders with the header "X-Key" with the body {"item": "Tea"}',
      },
    },
    {
      says: "<theResponse> (status [code]|code) <compares> <number>",
      means: meaning.response("status"),
      examples: { "the response status should be 201": `check that the response's status is "201"` },
    },
    {
      says: "<theResponse> [json] field <path:quoted> (<compares>|<holdsText>) <jsonValue>",
      means: meaning.response("field"),
      examples: {
        'the response field "items[0].name" is "Tea"': `check that the response's field "items[0].name" is "Tea"`,
      },
    },
    {
      says: "<theResponse> header <path:quoted> (<compares>|<holdsText>) <literal>",
      means: meaning.response("header"),
    },
    {
      says: "<theResponse> body (<compares>|<holdsText>) <literal>",
      means: meaning.response("body"),
      examples: { 'the response body contains "Tea"': `check that the response's body contains "Tea"` },
    },
    {
      says: [
        "<keep> <theResponse> [json] field <path:quoted> [as <name:label>]",
        "<keep> <textPiece> (in|of|from) <theResponse> body [as <name:label>]",
      ],
      means: meaning.rememberOfResponse,
      examples: { 'I remember the response field "id" as "order"': `remember the response's field "id" as "order"` },
    },
    {
      says: [
        "<ifAction> <requests> (return|returns) [[the] status] <number> [with [the] [json] [body] [:] <body:quoted>]",
        "<ifAction> <requests> (return|returns) [the] [json] [body] [:] <body:quoted>",
      ],
      means: meaning.stub,
      examples: { 'requests to "/api/orders" return status 500': "make requests to /api/orders return 500" },
    },
    {
      says: "<ifAction> <requests> (fail|fails)",
      means: meaning.failRequests,
      examples: { 'POST requests to "/api/*" fail': "make POST requests to /api/* fail" },
    },
    {
      says: "[<doer>] (remove~|clear~) (the|all) stubs",
      means: meaning.unstub,
      examples: { "I remove the stubs": "remove the stubs" },
    },
  ],
  "Downloaded cells": [
    {
      says: "[the] cell (<name:quoted>|<name:code>|<name:token>) (of|in) <theFile> (<compares>|<holdsText>) <literal>",
      means: meaning.fileCell,
      examples: { 'cell B2 of the downloaded file is "Tea"': 'check that cell B2 of the downloaded file is "Tea"' },
    },
    {
      says: [
        "<theFile> <hasRows> a row with <literals>",
        "<theFile> <hasRows> [the|these] [following] (row|rows) [:] <table>",
      ],
      means: meaning.fileRows,
      examples: {
        'sheet "May" of the downloaded file has a row with "Tea" and "4"':
          'check that sheet "May" of the downloaded file has the row "Tea | 4"',
      },
    },
    {
      says: "<theFile> <hasRows> <number> (row|rows)",
      means: meaning.fileLength,
      examples: { "the downloaded file has 3 rows": "check that the number of rows in the downloaded file is 3" },
    },
  ],
  "The console, accessibility and looks": [
    {
      says: "<thereAreNo> ((console|javascript) (error|errors)|errors in the [browser] console) [<exceptions>]",
      means: meaning.noProblems("console"),
      examples: { "there should be no console errors": "check that there are no console errors" },
    },
    {
      says: "<thereAreNo> failed [network|http] requests [<exceptions>]",
      means: meaning.noProblems("requests"),
      examples: {
        'there are no failed requests except "/ads"': 'check that there are no failed requests except "/ads"',
      },
    },
    {
      says: "<thereAreNo> (accessibility|a11y) violations [<exceptions>]",
      means: meaning.accessible,
      examples: { "the page has no accessibility violations": "check that there are no accessibility violations" },
    },
    {
      says: "the page [<modal>] (look~ (like|the same as)|match~) the (snapshot|baseline) <name:quoted> [[,] ignoring <masks>]",
      means: meaning.looks,
      examples: {
        'the page looks like the snapshot "cart", ignoring the heading':
          'check that the page looks like "cart" ignoring heading',
      },
    },
  ],
  Email: [
    {
      says: [
        "<anEmail> [<emailParts>] ([<modal>] arrive~ for|(is|was|<modal> be) sent to) <mailbox> [<emailParts>] [<deadline>]",
        "<mailbox> [<modal>] (receive~|get~) <anEmail> [<emailParts>] [<deadline>]",
      ],
      means: meaning.email,
      examples: {
        'an email arrives for "ann@example.test" with the subject "Welcome"':
          'check that an email arrives for "ann@example.test" with "Welcome" in its subject',
        'no email is sent to "bob@example.test"': 'check that no email arrives for "bob@example.test"',
      },
    },
    {
      says: "<thatEmail> <holdsText> <literal>",
      means: meaning.emailReads("body"),
      examples: { 'that email says "Hello"': `check that the email's body contains "Hello"` },
    },
    {
      says: "(the subject of <thatEmail>|<thatEmail> 's subject) (<compares>|<holdsText>) <literal>",
      means: meaning.emailReads("subject"),
    },
    {
      says: "[<doer>] (follow~|open~|click~) the (link [<name:quoted>]|<name:quoted> link) in <thatEmail>",
      means: meaning.followLink,
      examples: { 'I follow the "Confirm" link in that email': 'follow the link "Confirm" in the email' },
    },
    {
      says: "<keep> (the [verification|one-time] code|<textPiece>) (in|from) <thatEmail> [as <name:label>]",
      means: meaning.rememberOfEmail,
      examples: { 'I remember the code in that email as "otp"': 'remember the code in the email as "otp"' },
    },
  ],
});
