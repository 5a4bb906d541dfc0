import type { Rules } from "../language.ts";
import { words } from "../language.ts";
import { between, matching } from "../meanings/remembering.ts";
import { ownLiteral, ownWords } from "../meanings/targets.ts";
import { pair, recalled } from "../meanings/values.ts";

/** Values, and fields paired with them. */
export const values: Rules = {
  literal: ["<quoted>", "<code>", "<recalled>"],
  literals: ["<values:literal> [<and> <literals>]", "<quotations>"],
  // Two side by side may be a label and its value, or have lost the word that joined them.
  quotations: ["<values:quoted> (<values:quoted> <values:quoted>|<quotations>)"],
  entryNames: ["(<values:literal>|<values:token>) [<and> <entryNames>]"],
  recalled: [
    {
      says: "([刚才|之前|先前|刚刚] [所] (记住|记下)|(刚才|之前|先前|刚刚|所) 记录) 的 (值|内容|<label>)",
      means: recalled,
    },
  ],
  /** A part of a text. */
  textPiece: [
    { says: "[<quoted> (后面|之后|后) 的] (数字|编号)", gives: { piece: { number: true } }, means: between },
    {
      says: "(<quoted> (后面|之后|后)|<name:quoted> (前面|之前|前)|<quoted> (和|与) <name:quoted> 之间) 的 (文字|文本|内容|部分)",
      means: between,
    },
    { says: "匹配 [<patternWord>] <quoted> 的 (文字|文本|内容|部分)", means: matching },
  ],
  patternWord: ["(正则表达式|正则)"],
  day: [{ says: "((今天|明天|后天|昨天|前天|当天) [[的] 日期]|今日|当前日期)", means: ownWords }],
  call: [{ says: "<values:token> （ <values:code> ）", means: ownLiteral }],
  value: ["[文本|文字|内容|值] <literal>", "<token>", "<call>", "<day>", { says: "<bare>", cost: 0.1 }],
  expectations: ["<value>", "<values:literal> <and> <literals>", "<quotations>"],
  option: ["[选项] <value> [选项]", { says: "<name>", cost: 0.2 }],
  options: ["<option>", "<values:literal> <and> <literals>"],
  messageText: ["[:|,] <quoted>", "[:] <message>"],

  deed: ["(添加|新增|保存|修改|删除|提交|编辑|创建|新建|注册|上传|导入|导出|发布|更新|操作|发送|查询|搜索|设置)"],
  ending: words({ 成功: {}, 失败: { opposite: true } }),
  fieldWithValue: [
    { says: "<thing> ((为|是) [:]|:|=|<become>) <value>", means: pair },
    { says: ["<thing> (<literal>|<token>)", "<quality> <thing> [:] <literal>"], means: pair, cost: -0.05 },
    { says: "<thing> （ <value> ）", means: pair },
  ],
  fieldsWithValues: ["<fieldWithValue> [<and> <noVerb> <fieldsWithValues>]"],

  quality: ["(正确|错误|有效|无效|合法|不存在|已存在) [的]"],
  usernameWord: ["[<quality>] (用户名|账号|帐号|账户|帐户|用户|邮箱|手机号) [为|是|:]"],
  passwordWord: ["[<quality>] (密码|口令) [为|是|:]"],
  credential: ["<quoted>", "<code>", "<token>"],
  password: ["<passwordWord> (<password:quoted>|<password:anyToken>)"],
  credentials: [
    "<credential>",
    "[<usernameWord>] <name:credential> ([<and>] <password>|(<and>|/) <password:credential>)",
  ],
  with: ["(用|以|使用|通过)"],
};
