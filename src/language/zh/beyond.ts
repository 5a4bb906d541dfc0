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
  theFile: ["(下载|导出) 的文件 [[的|中] 工作表 <sheet:quoted>] [的|中|中的]"],
  quotedList: ["<values:quoted> [[<and>] <quotedList>]"],
  exceptions: ["除 [了] <quotedList> (外|以外|之外) [,]"],
  thereAreNo: ["(没有|无|不应有|不应出现|应没有|应无)"],
  masks: ["<targets:thing> [<and> <masks>]"],
  mailbox: ["[邮箱] (<address:quoted>|<address:code>)"],
  emailPart: ["主题 (包含|含有) <name:quoted>", "(正文|内容) (包含|含有) <body:quoted>"],
  thatEmail: ["(该|这封|收到的) 邮件 [的]"],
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
  下载的表格: [
    {
      says: "<theFile> 单元格 (<name:quoted>|<name:code>|<name:token>) <compares> <literal>",
      means: meaning.fileCell,
      examples: { "下载的文件的单元格 B2 为“茶”": 'check that cell B2 of the downloaded file is "茶"' },
    },
    {
      says: [
        "<theFile> <does> 有一行 (包含|含有) <quotedList>",
        "<theFile> <does> 包含 (以下|如下|下列) 行 [:] <table>",
      ],
      means: meaning.fileRows,
      examples: { "下载的文件中有一行包含“茶”和“4”": 'check that the downloaded file has the row "茶 | 4"' },
    },
    {
      says: "<theFile> <does> (有|共有) <number> 行",
      means: meaning.fileLength,
      examples: { "下载的文件有 3 行": "check that the number of rows in the downloaded file is 3" },
    },
  ],
  "控制台、无障碍和外观": [
    {
      says: "[<exceptions>] ([浏览器] 控制台 [中] <thereAreNo> (错误|报错)|[页面] <thereAreNo> 控制台 (错误|报错))",
      means: meaning.noProblems("console"),
      examples: { 控制台没有报错: "check that there are no console errors" },
    },
    {
      says: "[<exceptions>] [页面] <thereAreNo> 失败的 [网络] 请求",
      means: meaning.noProblems("requests"),
      examples: { "除“/ads”外没有失败的请求": 'check that there are no failed requests except "/ads"' },
    },
    {
      says: "[<exceptions>] [页面] <thereAreNo> (无障碍|可访问性) (问题|违规)",
      means: meaning.accessible,
      examples: { 页面没有无障碍问题: "check that there are no accessibility violations" },
    },
    {
      says: "页面 [外观] [<modal>] (与|和) (快照|基准图) <name:quoted> (一致|相同) [[,] 忽略 <masks>]",
      means: meaning.looks,
      examples: { "页面外观与快照“购物车”一致": 'check that the page looks like "购物车"' },
    },
  ],
  邮件: [
    {
      says: "<mailbox> <does> 收到 [了] [一封] [<emailPart> [[且|、] <emailPart>] 的] [新] 邮件",
      means: meaning.email,
      examples: {
        "“ann@example.test”收到主题包含“欢迎”的邮件":
          'check that an email arrives for "ann@example.test" with "欢迎" in its subject',
      },
    },
    {
      says: "<thatEmail> [正文|内容] <compares> <literal>",
      means: meaning.emailReads("body"),
      examples: { "该邮件包含“你好”": `check that the email's body contains "你好"` },
    },
    { says: "<thatEmail> 主题 <compares> <literal>", means: meaning.emailReads("subject") },
    {
      says: "[<doer>] (打开|点击|访问) <thatEmail> (中|里) 的 (链接 [<name:quoted>]|<name:quoted> 链接)",
      means: meaning.followLink,
      examples: { "打开该邮件中的“确认”链接": 'follow the link "确认" in the email' },
    },
    {
      says: "<keep> <thatEmail> (中|里) [的] (验证码|<textPiece>) [<keptAs>]",
      means: meaning.rememberOfEmail,
      examples: { "记下该邮件中的验证码，记为“otp”": 'remember the code in the email as "otp"' },
    },
  ],
});
