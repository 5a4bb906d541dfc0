import type { Language } from "../language.ts";
import * as act from "../meanings/actions.ts";
import { changeFrom } from "../meanings/combined.ts";

const EMPTY = "(留空|不填|不填写|不输入|置空|保持为空)";

export const inputs: Language["topics"] = {
  输入: [
    {
      says: [
        "(在|向|往|于) <thing> [<in>] <enter> <value>",
        "[在] <several> [<in>] (都|均) <enter> <value>",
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
      says: "(把|将) <thing> (由|从) <name:value> <become> <value>",
      means: changeFrom,
      examples: { "把角色从“访客”改为“编辑”": 'check that ‹角色› is "访客"; set ‹角色› to "编辑"' },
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
      says: "在 <thing> [<in>] <enter> [<quality>] <asides:name> [:] <literal>",
      means: act.fillOne,
      cost: 0.5,
      examples: { "在密码输入框中输入错误的密码“abc”": 'set field ‹密码› to "abc" (密码)' },
    },
    {
      says: "<enter> <quoted>",
      means: act.typeAsInData,
      cost: 0.4,
      examples: { "输入“杭州”\ndata: 城市 = 杭州": 'set ‹城市› to "杭州"' },
    },
    {
      says: "<enter> (<quoted>|<token>)",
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
        "(把|将) <subjects> [[<in>] 的 (内容|值|文字)] (清空|留空|置空)",
        "(不填|不填写|不输入) <subjects>",
        "<ifAction> 保持 <subjects> 为空",
        "删除 <subject> [<in>] 的 (内容|文字)",
      ],
      means: act.clear,
      examples: { 清空备注: "clear ‹备注›" },
    },
    {
      says: ["<enter> <things>", "在 <thing> [<in>] <enter> [<asides:name>]"],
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
        "[在 <scope:thing> [<in>]] [(按|按照|根据) (下表|<following> (内容|表格|信息|数据))] <enter> [<following>] [表单] [内容|信息|字段|数据] [如下] <table>",
        "<enter> <scope:holder> [如下] <table>",
        "<enter> <asides:name> (信息|资料) [如下] <table>",
      ],
      means: act.fillForm,
      examples: { "我填写以下内容：\n| 字段 | 值 |\n| 名称 | 茶盘 |": 'set "名称" to "茶盘"' },
    },
    {
      says: "(搜索|搜寻|查找) [关键字|关键词|<asides:record>] [:] (<literal>|<token>)",
      means: act.search,
      examples: { "搜索“水杯”": 'search for "水杯"' },
    },
    { says: "在 <thing> [<in>] (搜索|搜|查找|查询) (<literal>|<token>)", means: act.fillAndEnter },
    { says: "((按|按照|根据) 测试数据 <enter> [表单]|<enter> 测试数据)", means: act.fillAllData },
    { says: "提交 [该] 表单", means: act.submit, examples: { 提交表单: "submit form" } },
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
      says: ["<ifAction> <thing> [<in>] <choose> <options>", "<ifAction> <thing> 选 (<literal>|<token>)"],
      means: act.select,
      cost: 0.1,
      examples: { 类型选择公告: "choose ‹公告› from ‹类型›" },
    },
    { says: `<subjects> ${EMPTY}`, means: act.clear, examples: { 手机号不填: "clear ‹手机号›" } },
  ],
};
