import type { Language } from "../language.ts";
import * as check from "../meanings/checks.ts";
import { shownSomewhere } from "../meanings/combined.ts";
import { countedAndNamed, everyRecordHolds, noRecords } from "../meanings/rows.ts";

const HAS =
  "<does> [只|仅|<inAll>|恰好|正好] (有|<showing>|包含|剩|剩下|剩余|存在|查询到|查到|查询出|搜索到|搜到|搜出|查出|找到|列出|返回|过滤出|筛选出|筛出)";
const ONLY_HAS = "<does> <only> (有|剩|剩下|显示|搜到|查到)";
const AMOUNT = `(${HAS} [<bound>]|<does> <bound> [<modal>] [<showing>|包含|有]) <number> <counted>`;
const IN_SCOPE = "[<scope:holder> [<in>] [的]]";
const ENTRIES = "[<following>] [内容|数据|记录|行|项|选项|信息|文字]";

export const listChecks: Language["topics"] = {
  列表与表格: [
    {
      says: "<dropdown> [<in>] <does> (包含|包括|有|含有|出现) <literals> [[两个] 选项]",
      cost: -0.1,
      means: check.listing,
      examples: { "“省份”下拉框包含“浙江省”": 'check that dropdown "省份" has "浙江省"' },
    },
    {
      says: [`[<thisPage>] ${AMOUNT}`, "[<thisPage>] <does> <inAll> <number> <counted>"],
      means: check.count,
      cost: -0.21,
      examples: { "共有 25 条记录": "check that the number of row in all is 25" },
    },
    {
      says: [
        `([<thisPage> [的]] <scope:subject> [<in>]|<screen>) ${AMOUNT}`,
        "<sees> [<bound>] <number> <counted>",
        "(<scope:holder> [<in>]|<scope:subject> <in>) (<is>|<inAll>) <number> <counted>",
      ],
      gives: { onShow: true },
      means: check.count,
      cost: -0.2,
      examples: {
        订单列表只有一行: "check that the number of row in list ‹订单› as shown is 1",
        "表格至少有 3 条数据": "check that the number of row in table as shown is at least 3",
      },
    },
    {
      says: [
        `[<scope:subject> [<in>]] (${AMOUNT}|${ONLY_HAS} <number> <counted>) [,|:] [是|为|即|分别是|分别为] [:] <literals>`,
        `[<scope:subject> [<in>]] (${ONLY_HAS}|${HAS}) <entryNames> [这] <number> <counted>`,
      ],
      gives: { onShow: true },
      means: countedAndNamed,
      cost: 0.2,
      examples: {
        "列表中只有一篇文章“白茶”":
          'check that the number of row in list ‹文章› as shown is 1; check that row "白茶" in list ‹文章› is shown',
      },
    },
    {
      says: "<ifOutcome> 分别 (是|为|提示|显示) [:] <literals>",
      means: check.see,
      examples: { "分别提示“甲”、“乙”": 'check that "甲" is seen; check that "乙" is seen' },
    },
    {
      says: "当前 [页码|页] (<is>|<does> 在) (<number>|第 <number> 页)",
      means: check.currentPage,
      cost: -0.2,
      examples: { "当前在第 2 页": 'check that "2" in pagination is selected' },
    },
    {
      says: "[<scope:holder> [<in>] [的]] <everyRow> <does> (包含|含有) <literal>",
      means: everyRecordHolds,
      examples: { "每一行都包含“研发”": 'check that each row contains "研发"' },
    },
    {
      says: "<scope:holder> [<in>] (<holds>|<does> 新增 [了]) [一条|一行] <namedRow>",
      means: shownSomewhere,
      cost: -0.3,
      examples: { "列表中有一条名称为“张三”的记录": 'check that row where ‹名称› is "张三" in list is shown' },
    },
    {
      says: "<scope:holder> [的] 行数 (<is>|<does> <bound>) <number>",
      gives: { target: { kind: "row" }, onShow: true },
      means: check.count,
      cost: -0.2,
      examples: { "表格的行数为 10": "check that the number of row in table as shown is 10" },
    },
    {
      says: "<scope:holder> [的] (条数|记录数) (<is>|<does> <bound>) <number>",
      gives: { target: { kind: "row" } },
      means: check.count,
      cost: -0.2,
      examples: { "表格的记录数为 10": "check that the number of row in table is 10" },
    },
    {
      says: [
        "<scope:holder> [<in>] ([<adverb>] [<modal>] (没有|无)|不 <modal> 有) [任何] (数据|记录|行|结果)",
        "<scope:holder> [<in>] [<modal>] [显示] 暂无 (数据|记录|结果)",
      ],
      gives: { count: 0, target: { kind: "row" } },
      means: check.count,
      examples: { 表格中没有数据: "check that the number of row in table is 0" },
    },
    {
      says: "<scope:collection> [<in>] <holds> [任何] <record:record>",
      means: noRecords,
      examples: { 表格中没有员工: "check that the number of ‹员工› row in table is 0" },
    },
    {
      says: [
        `${IN_SCOPE} <values:label> <does> [排|显示|出现] (在|位于) <values:label> [的] (前面|之前|前)`,
        `${IN_SCOPE} <values:quoted> <does> [排|显示|出现] (在|位于) <values:quoted> [的] (上方|上面)`,
      ],
      means: check.order,
      examples: { "“青禾”排在“星河”前面": 'check that the order is "青禾", "星河"' },
    },
    {
      says: `${IN_SCOPE} <values:label> <does> [排|显示|出现] (在|位于) <values:label> [的] (后面|之后|后)`,
      gives: { direction: "descending" },
      means: check.order,
      examples: { "“星河”排在“青禾”后面": 'check that the order is "青禾", "星河"' },
    },
    {
      says: [
        "<subject> <does> [按|按照|为|是|呈] <direction> [的顺序] [排列|排序|显示]",
        "<ifOutcome> [<thing>] <does> (按|按照) <name:label> [列] ([<direction>] (排列|排序)|<direction> 显示)",
      ],
      means: check.sorted,
      examples: {
        价格列应按从高到低排列: "check that column ‹价格› is sorted descending",
        列表应按价格升序排列: "check that column ‹价格› is sorted ascending",
      },
    },
    {
      says: [
        `(<subject> [<in>] <holds>|<sees>) ${ENTRIES} <table>`,
        "<subject> [<in>] <does> (包含|有) 选项 <literals>",
        "<subject> 的选项 <does> (包含|有|包括) <literals>",
      ],
      means: check.listing,
      examples: { "表格中应包含：\n| 名称 | 价格 |\n| 茶盘 | 88 |": 'check that table has "名称 | 价格", "茶盘 | 88"' },
    },
    {
      says: `[<subject> [<in>]] <does> (依次|按顺序|按以下顺序) (显示|为|是|包含|排列) ${ENTRIES} [:] (<table>|<literals>)`,
      gives: { ordered: true },
      means: check.listing,
      examples: { "列表依次显示“甲”、“乙”": 'check that list has in order "甲", "乙"' },
    },
    {
      says: [
        "<subject> [[的] (内容|数据)] (<is> [如下]|<does> 如下) <table>",
        `<subject> [<in>] <does> (只|仅) (有|包含|显示|剩|剩下) ${ENTRIES} (<table>|<literals> [[这] (一|两) (条|行|项) [记录|数据]])`,
        "<subject> 的选项 <is> <literals>",
      ],
      gives: { exactly: true },
      means: check.listing,
      examples: {
        "表格内容应为：\n| 编号 | 城市 |\n| K15 | 广州 |": 'check that table has exactly "编号 | 城市", "K15 | 广州"',
      },
    },
  ],
};
