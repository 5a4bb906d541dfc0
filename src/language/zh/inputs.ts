import type { Language } from "../language.ts";
import * as act from "../meanings/actions.ts";

const FILES = "[文件|附件|图片|档案] [:] (<file>|<values:file> <and> <values:file>) [文件]";
const EMPTY = "(留空|不填|不填写|不输入|置空|保持为空)";

export const inputs: Language["topics"] = {
  输入: [
    {
      says: [
        "(在|向|往|于) <thing> [<in>] <enter> <value>",
        "(把|将) <value> (输入|填入|填写|填) [到|至|进] <thing> [<in>]",
        "<enter> <literal> (到|至|作为|于) <thing> [<in>]",
      ],
      means: act.fillOne,
      examples: { "在城市输入框中输入“杭州”": 'set field ‹城市› to "杭州"' },
    },
    {
      says: ["(把|将) <thing> [的 (值|内容)] <become> <value>", "<ifAction> (修改|设置|更改|编辑) <fieldsWithValues>"],
      means: act.change,
      examples: { "把库存改为 31": 'set ‹库存› to "31"', 修改昵称为小林: 'set ‹昵称› to "小林"' },
    },
    {
      says: "((把|将) <slider> (拖动|拖|滑动|移动)|(拖动|滑动) <slider>) (到|至) <literal>",
      means: act.fillOne,
      cost: -0.1,
      examples: { "把音量滑块拖到 55": 'set slider ‹音量› to "55"' },
    },
    {
      says: "清空 <thing> (后|并|再|然后) [重新] <enter> <value>",
      means: act.fillOne,
      cost: -0.1,
      examples: { "清空昵称后输入“小林”": 'set ‹昵称› to "小林"' },
    },
    {
      says: "<enter> <fieldsWithValues>",
      means: act.fill,
      examples: {
        "输入城市：杭州": 'set ‹城市› to "杭州"',
        "输入用户名“lin”和密码“pw1”": 'set ‹用户名› to "lin"; set ‹密码› to "pw1"',
      },
    },
    {
      says: "在 <thing> [<in>] <enter> [<quality>] <name:name> [:] <literal>",
      means: act.fillOne,
      cost: 0.5,
      examples: { "在密码输入框中输入错误的密码“abc”": 'set field ‹密码› to "abc"' },
    },
    {
      says: "<enter> <quoted>",
      means: act.typeHere,
      cost: 0.5,
      examples: { "输入“买菜”": 'set the focused element to "买菜"' },
    },
    {
      says: "在 <thing> [<in>|末尾] 追加 [输入] <value>",
      gives: { append: true },
      means: act.fillOne,
      examples: { "在“备注”中追加“加急”": 'type "加急" at the end of "备注"' },
    },
    {
      says: [
        "<ifAction> (清空|清除) <subjects> [[<in>] 的 (内容|值|文字)]",
        "(把|将) <subjects> (清空|留空|置空)",
        "(不填|不填写|不输入) <subjects>",
        "<ifAction> 保持 <subjects> 为空",
        "删除 <subject> [<in>] 的 (内容|文字)",
      ],
      means: act.clear,
      examples: { 清空备注: "clear ‹备注›" },
    },
    {
      says: ["<enter> <things>", "在 <thing> [<in>] <enter> [<name:name>]"],
      means: act.fillFromData,
      cost: 0.3,
      examples: { "输入用户名\ndata: 用户名 = lin": 'set ‹用户名› to "lin"' },
    },
    {
      says: "<enter> <quality> <things>",
      gives: { exactly: true },
      means: act.fillFromData,
      examples: { "输入正确的密码\ndata: 密码 = pw1": 'set ‹密码› to "pw1"' },
    },
    {
      says: [
        "[在 <scope:thing> [<in>]] <enter> [<following>] [表单] [内容|信息|字段|数据] [如下] <table>",
        "<enter> <scope:holder> [如下] <table>",
        "<enter> <name> (信息|资料) [如下] <table>",
      ],
      means: act.fillForm,
      examples: { "我填写以下内容：\n| 字段 | 值 |\n| 名称 | 茶盘 |": 'set "名称" to "茶盘"' },
    },
    {
      says: "(搜索|搜寻|查找) [关键字|关键词] [:] (<literal>|<token>)",
      means: act.search,
      examples: { "搜索“水杯”": 'search for "水杯"' },
    },
    { says: "提交 [该] 表单", means: act.submit, examples: { 提交表单: "submit form" } },
  ],
  选择: [
    {
      says: ["(把|将) <thing> (加入 [到]|添加到|加到|放入) 购物车 [中]", "(添加|加入) <thing> (到|至) 购物车 [中]"],
      means: act.clickBeside("加入购物车"),
      examples: { "把“水杯”加入购物车": 'click ‹加入购物车› next to "水杯"' },
    },
    {
      says: ["(把|将) <thing> (从购物车 [<in>] (移除|删除)|移出购物车)", "从购物车 [<in>] (移除|删除) <thing>"],
      means: act.clickBeside("删除"),
      examples: { "把“水杯”从购物车中移除": 'click ‹删除› next to "水杯"' },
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
        "<choose> <literal> 作为 <thing>",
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
      says: "<ifAction> (按|按照) <option> [列] [进行] 排序",
      means: act.sortBy,
      examples: { 按年龄排序: "choose ‹年龄›" },
    },
    {
      says: "<choose> <thing>",
      means: act.selectFromData,
      cost: 0.1,
      examples: { "选择城市\ndata: 城市 = 杭州": 'choose "杭州" from ‹城市›' },
    },
    {
      says: "<ifAction> <choose> <subjects>",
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
        "(把|将) <toggle> (关闭|关掉)",
      ],
      gives: { on: false },
      means: act.tick,
      examples: { "关闭“通知”开关": 'untick switch "通知"' },
    },
    {
      says: [
        `[(在|通过|使用) <thing> [<in>]] 上传 ${FILES}`,
        `上传 ${FILES} (到|至) <thing>`,
        "上传 <plainName> [:] <file>",
        `(把|将) ${FILES} 上传 [(到|至) <thing>]`,
        "选择 (文件|图片) <file>",
      ],
      means: act.upload,
      examples: { "把文件“a.txt”上传到“说明书”": 'upload "a.txt" to "说明书"' },
    },
  ],
};

export const fieldFirstInputs: Language["topics"] = {
  字段在前: [
    {
      says: "<thing> [<in>] (<enter>|<ifAction> <become>) <value>",
      means: act.fillOne,
      cost: 0.1,
      examples: { "用户名输入“lin”，密码输入 pw1": 'set ‹用户名› to "lin"; set ‹密码› to "pw1"' },
    },
    {
      says: ["<ifAction> <thing> [<in>] <choose> <options>", "<ifAction> <thing> 选 <quoted>"],
      means: act.select,
      cost: 0.1,
      examples: { 类型选择公告: "choose ‹公告› from ‹类型›" },
    },
    { says: `<subjects> ${EMPTY}`, means: act.clear, examples: { 手机号不填: "clear ‹手机号›" } },
  ],
};
