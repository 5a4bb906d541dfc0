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
});
