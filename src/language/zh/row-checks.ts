import type { Language } from "../language.ts";
import * as check from "../meanings/checks.ts";
import { affirmed } from "../meanings/combined.ts";
import { everyRowHas, ofRecords } from "../meanings/rows.ts";

const ONLY = "[<scope:holder> [<in>]] <does> (只|仅) (显示|展示|有|包含|剩|剩下|列出|查询出|查出|保留)";
const ROWS = "的 (记录|数据|行|<record:record>|<record:holderWord>)";

export const rowChecks: Language["topics"] = {
  行与单元格: [
    {
      says: `${ONLY} <fieldsWithValues> ${ROWS}`,
      means: everyRowHas,
      cost: -0.5,
      examples: { "列表只显示状态为“启用”的记录": 'check that each column ‹状态› in list is "启用"' },
    },
    {
      says: `${ONLY} <subject> [中] (包含|含有|含) <literal> ${ROWS}`,
      gives: { every: true, compare: "contains" },
      means: affirmed(ofRecords(check.reads)),
      cost: -0.5,
      examples: { "只显示名称包含“茶”的记录": 'check that each column ‹名称› contains "茶"' },
    },
    {
      says: "<scope:holder> [<in>] [的] [内容|记录|数据|每一项|每项] <does> (都|均|全部|全都) [<modal>] (包含|含有|显示|有) <literal>",
      means: check.everyRowHolds,
      cost: -0.2,
      examples: { "搜索结果都包含“茶”": 'check that each row in list ‹搜索结果› contains "茶"' },
    },
    {
      says: "[<scope:holder> [<in>]] <does> (有|存在) 一 (行|条 [记录|数据]) [同时] (包含|显示) <values:literal> <and> <literals>",
      means: check.rowHolding,
      examples: { "有一行包含“张三”和“启用”": 'check that "启用" is seen in row "张三"' },
    },
    {
      says: [
        "<scope:holder> [<in>] <does> ((新增|增加|多出) [了] [一条|一行]|(出现|有) [了] (一条|一行)) <namedRow>",
        "<scope:holder> [<in>] <does> (新增|增加|多出) [了] [一条|一行] <quotedRow>",
        "<scope:holder> [<in>] <does> (有|存在) 一 (行|条 [记录|数据]) (包含|显示) <quotedThing>",
        "<subject> <does> [被] (添加|加入) 到 <scope:holder> [<in>]",
      ],
      means: affirmed(check.shown),
      examples: { "列表新增一条“茶盘”记录": 'check that row "茶盘" in list is shown' },
    },
    {
      says: "<ifOutcome> (<namedRow>|<namedRecord>) <does> [被] (删除|移除) [了]",
      gives: { opposite: true },
      means: check.shown,
      examples: { "“茶盘”这一行被删除": 'check that row "茶盘" is not shown' },
    },
    {
      says: "<literal> <does> (在|位于|显示在|出现在) (<nthEntry>|<nthRow>) [<in>]",
      gives: { compare: "contains" },
      means: check.reads,
      cost: -0.1,
      examples: { "“茶盘”在第一行": 'check that "茶盘" is seen in row #1' },
    },
    {
      says: ["<literal> <does> (是|为|排在) <nthEntry>", "排在 <nthRow> [位] 的是 <literal>"],
      means: check.reads,
      cost: -0.1,
      examples: { "“茶盘”是列表的第一项": 'check that row #1 in list is "茶盘"' },
    },
    {
      says: "[<scope:holder> [<in>] [的]] 顺序 <is> <literals>",
      means: check.order,
      cost: -0.1,
      examples: { "顺序应为“甲”、“乙”": 'check that the order is "甲", "乙"' },
    },
  ],
};
