import type { Language } from "../language.ts";
import * as act from "../meanings/actions.ts";

const FILES = "[文件|附件|图片|档案] [:] (<file>|<values:file> <and> <values:file>) [文件]";

export const choices: Language["topics"] = {
  选择: [
    {
      says: ["(把|将) <thing> (加入 [到]|添加到|加到|放入) 购物车 [中]", "(添加|加入) <thing> (到|至) 购物车 [中]"],
      means: act.clickBeside("加入购物车"),
      examples: { "把“水杯”加入购物车": 'click ‹加入购物车› next to "水杯" with effect' },
    },
    {
      says: [
        "(把|将) <thing> (从 <scope:cart> [<in>] (移除|删除)|移出 <scope:cart>)",
        "从 <scope:cart> [<in>] (移除|删除) <thing>",
      ],
      gives: { outcome: "removed" },
      means: act.clickBeside("删除"),
      examples: { "把“水杯”从购物车中移除": 'click ‹删除› next to "水杯" in list ‹购物车› to remove it' },
    },
    {
      says: "(在|从) [下拉|弹出的] (建议|联想|候选) [列表|项|结果] [<in>] <choose> <option>",
      means: act.select,
      examples: { "从建议列表中选择“杭州”": 'choose "杭州"' },
    },
    {
      says: [
        "(在|从) <thing> [<in>] <choose> <options>",
        "<choose> <thing> (为|:) <options>",
        "(在|从) <thing> [<in>] 选 (<literal>|<token>)",
        "<choose> <literal> 作为 <thing>",
        "<choose> <quoted> <attribute>",
        "<choose> <thing> [<in> 的] <quoted>",
      ],
      means: act.select,
      examples: {
        "在“分类”下拉框中选择“厨具”": 'choose "厨具" from dropdown "分类"',
        "选择状态为“启用”": 'choose "启用" from ‹状态›',
      },
    },
    {
      says: "<ifAction> (全选|(勾选|选中|选择) (全部|所有) [的] (行|记录|数据))",
      means: act.tickAll,
      examples: { 勾选所有记录: "tick checkbox ‹select all›" },
    },
    {
      says: "<ifAction> [(把|将|对) <scope:holder>] (按|按照) <option> [<columnWord>] [进行] (排序|<direction> (排序|排列))",
      means: act.sortBy,
      examples: { 按年龄排序: "click ‹年龄› to sort" },
    },
    {
      says: "<choose> <thing>",
      means: act.selectFromData,
      cost: 0.1,
      examples: { "选择城市\ndata: 城市 = 杭州": 'choose "杭州" from ‹城市›' },
    },
    {
      says: ["<ifAction> <choose> <subjects>", "<ifAction> 选 <marked>"],
      means: act.pick,
      cost: 0.2,
      examples: { "选择“男”单选按钮": 'tick radio button "男"' },
    },
    {
      says: [
        "(勾选|勾上|勾中|打勾) [了] <subjects>",
        "(勾选|勾上) <scope:plainName> <quotedThings>",
        "(打开|开启|启用) <toggle>",
        "(开启|启用) <quotedThing>",
        "在 <scope:plainGroup> [<in>] 勾选 <quotedThings>",
        "(把|将) <toggle> (打开|开启|勾选|勾上)",
      ],
      means: act.tick,
      cost: -0.05,
      examples: { "勾选“记住我”": 'tick "记住我"', 勾选第一行和第三行: "tick row #1; tick row #3" },
    },
    {
      says: [
        "(取消 (勾选|选中|选择)|勾去|去掉勾选|不勾选|反选) <subjects>",
        "(关闭|关掉|停用|禁用) <toggle>",
        "(去掉|取消) <subjects> 的 (勾选|选中|勾)",
        "(把|将) <toggle> (关闭|关掉)",
      ],
      gives: { on: false },
      means: act.tick,
      examples: { "关闭“通知”开关": 'untick switch "通知"' },
    },
    { says: `<click> <thing> [,|并] 选择 <file>`, means: act.upload, cost: -1 },
    {
      says: [
        `[(在|通过|使用) <thing> [<in>]] 上传 ${FILES}`,
        `上传 ${FILES} (到|至|作为) <thing>`,
        "上传 <plainName> [:] <file>",
        `(把|将) ${FILES} 上传 [(到|至) <thing>]`,
        "[在 <thing> [<in>]] 选择 (文件|图片) <file>",
      ],
      means: act.upload,
      examples: { "把文件“a.txt”上传到“说明书”": 'upload "a.txt" to "说明书"' },
    },
  ],
};
