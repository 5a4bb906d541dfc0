import type { Rules } from "../language.ts";
import * as meaning from "../meanings/beyond.ts";

export const beyondRules: Rules = {
  method: meaning.METHODS,
  endpoint: ["<address:quoted>", "<address:url>"],
  requestPart: [
    "请求头 <values:quoted> (为|是|:) <values:quoted>",
    "(正文|请求体|内容) [为|是] [:] <body:quoted>",
    "表单 [为|是|如下] [:] <table>",
  ],
  requestParts: ["[,] <requestPart> [<requestParts>]"],
  requests: [
    "(模拟|让|使) [发往|对] <endpoint> [的] [<method>] (请求|接口)",
    "(模拟|让|使) [<method>] (请求|接口) <endpoint>",
  ],
  theResponse: ["[接口|http] 响应 [的|中的]"],
  keep: ["[<doer>] (记住|记下|记录下)"],
  keptAs: ["[,] (记为|记作|存为|保存为|作为|为) <name:label>"],
};

export const beyond = meaning.preferred({
  请求和模拟: [
    {
      says: [
        "[<doer>] 向 <endpoint> (发送|发起) [一个] <method> 请求 [<requestParts>]",
        "[<doer>] (发送|发起) [一个] <method> 请求 (到|至) <endpoint> [<requestParts>]",
      ],
      means: meaning.request,
      examples: {
        "向“/api/orders”发送 GET 请求": "send GET /api/orders",
        '向“/api/orders”发送 POST 请求，正文为`{"item": "茶"}`': 'send POST /api/orders with the body {"item": "茶"}',
      },
    },
    {
      says: "<theResponse> 状态码 <compares> <number>",
      means: meaning.response("status"),
      examples: { "响应状态码应为 201": `check that the response's status is "201"` },
    },
    {
      says: "<theResponse> 字段 <path:quoted> <compares> (<literal>|<token>)",
      means: meaning.response("field"),
      examples: { "响应字段“item”为“茶”": `check that the response's field "item" is "茶"` },
    },
    { says: "响应头 <path:quoted> <compares> <literal>", means: meaning.response("header") },
    {
      says: "(<theResponse> 正文|响应体) <compares> <literal>",
      means: meaning.response("body"),
      examples: { "响应正文包含“茶”": `check that the response's body contains "茶"` },
    },
    {
      says: [
        "<keep> <theResponse> 字段 <path:quoted> [<keptAs>]",
        "<keep> <theResponse> 正文 (中|里) [的] <textPiece> [<keptAs>]",
      ],
      means: meaning.rememberOfResponse,
      examples: { "记下响应字段“id”，记为“订单”": `remember the response's field "id" as "订单"` },
    },
    {
      says: [
        "<ifAction> <requests> 返回 [状态码] <number> [[,] (正文|内容) [为|是] [:] <body:quoted>]",
        "<ifAction> <requests> 返回 [正文|内容] [:] <body:quoted>",
      ],
      means: meaning.stub,
      examples: { "模拟“/api/orders”的请求返回 500": "make requests to /api/orders return 500" },
    },
    {
      says: "<ifAction> <requests> 失败",
      means: meaning.failRequests,
      examples: { "模拟“/api/*”的请求失败": "make requests to /api/* fail" },
    },
    {
      says: "[<doer>] (取消|清除) (所有|全部) 模拟",
      means: meaning.unstub,
      examples: { 取消所有模拟: "remove the stubs" },
    },
  ],
});
