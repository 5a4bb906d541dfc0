import type { Language } from "../language.ts";
import * as act from "../meanings/actions.ts";
import { remember } from "../meanings/remembering.ts";

const AT = "[在 <scope:thing> [<in>]]";
const DIALOG = "[该|浏览器] (对话框|弹窗|弹框|确认框|提示框|警告框|抽屉|弹层)";

export const gestures: Language["topics"] = {
  按键: [
    {
      says: ["[在 <thing> [<in>]] (按|按下|敲|敲击|按一下) <key> [<repeated>] [<purpose>]"],
      means: act.press,
      cost: -0.1,
      examples: { 按回车键: "press the key Enter", "按下 Ctrl+S": "press the key Control+s" },
    },
    {
      says: "[点击] 回车 [键] [<purpose>]",
      gives: { keys: ["Enter"] },
      means: act.press,
      examples: { 回车: "press the key Enter" },
    },
    {
      says: [
        "[将|把] (光标|焦点) (移出|离开|移开) [<thing>]",
        "移开 (光标|焦点)",
        "<ifAction> [使|让] [<thing>] (失去焦点|失焦)",
        "[将|把] (光标|焦点) 从 <thing> [<in>] (移出|移开)",
      ],
      gives: { keys: ["Tab"] },
      means: act.press,
      cost: -0.1,
      examples: { "光标移出“邮箱”输入框": 'press the key Tab in field "邮箱"' },
    },
  ],
  点击: [
    {
      says: [
        `${AT} [连续] <click> [:] <clicked> [<repeated>]`,
        "[连续] <click> <repeated> <clicked>",
        `${AT} <click> <marked> (<purpose>|, <sorting>)`,
        "按 (<thingOfKind>|<quotedThing>) [<repeated>]",
      ],
      means: act.click,
      examples: {
        点击保存按钮: "click button ‹保存›",
        "点击“小林”所在行的【删除】": 'click "删除" in row "小林"',
        "在确认框中点击“确定”": 'click "确定" in dialog',
        "点击第 3 页": 'click "3" in pagination',
        点击右上角的注销: "click ‹注销› at the top-right",
        "點擊「儲存」按鈕": 'click button "儲存"',
      },
    },
    {
      says: [
        `${AT} (<click>|<choose>) [菜单|<scope:outer> [<in>] [的]] [:] <path>`,
        "<click> (菜单|<scope:outer>) [中] [的] <values:quoted> 下的 <values:quoted>",
      ],
      means: act.clickPath,
    },
    {
      says: `${AT} <go> [菜单|<scope:outer> [<in>] [的]] [:] <path>`,
      gives: { outcome: "opened" },
      means: act.clickPath,
      examples: { "进入系统管理 > 用户管理": "click ‹系统管理›; click ‹用户管理› to open it" },
    },
    { says: "<ifAction> <arrowPath>", means: act.clickPath, cost: 1 },
    { says: "在 <thing> [<in>] (点|点击|单击) [鼠标] 右键", gives: { how: "right" }, means: act.click },
    {
      says: `${AT} <ifAction> 展开 <thing>`,
      gives: { on: true },
      means: act.expand,
      cost: -0.05,
      examples: { "展开“高级设置”": 'expand "高级设置"' },
    },
    {
      says: `${AT} <ifAction> (收起|折叠) <thing>`,
      gives: { on: false },
      means: act.expand,
      cost: -0.05,
      examples: { "收起“高级设置”": 'collapse "高级设置"' },
    },
    {
      says: [
        `${AT} 点开 <thing>`,
        "(<ifAction> (打开|进入)|切换到|切换至|切到) <openable>",
        "<ifAction> (查看|打开|进入) <namedRecord> 的详情",
      ],
      gives: { outcome: "opened" },
      means: act.click,
      cost: -0.05,
      examples: { "切换到“基本信息”页签": 'click tab "基本信息" to open it' },
    },
    { says: "<ifAction> <name:offered> [<scope:namedRecord>|<scope:namedRow>]", means: act.clickOffered, cost: 1 },
    { says: "切换 <toggle>", gives: { outcome: "effect" }, means: act.click, cost: -0.05 },
    {
      says: "<ifAction> 保存 (表单|修改|更改|设置)",
      gives: { target: { name: { text: "保存", literal: false } } },
      means: act.click,
      examples: { 保存修改: "click ‹保存›" },
    },
    {
      says: "(通过|从) <scope:holder> [<in>] (进入|打开|前往) <anyName> [页面]",
      gives: { outcome: "opened" },
      means: act.click,
      examples: { 从侧边栏进入报表: "click ‹报表› in sidebar to open it" },
    },
    {
      says: "[在|从] (日历|日期选择器|日期面板) [<in>] (<click>|<choose>) <number> (号|日)",
      means: act.clickDay,
      cost: -0.5,
      examples: { "在日历中选择 15 号": 'click "15" in calendar' },
    },
    {
      says: "<ifAction> (翻到|跳到|跳转到|转到|切换到) <pageNumber>",
      means: act.turnTo,
      examples: { "翻到第 2 页": 'click "2" in pagination to go to that page' },
    },
    {
      says: [
        "([(把|将) (鼠标|光标)] (悬停|悬浮|移动|移|放)|[把|将] (鼠标|光标) (停留|停)) (在|到|至|于) <thing> [上|上方|上面]",
        "(悬停|移入) <thing>",
      ],
      means: act.hover,
      examples: { "把鼠标移到“账户”上": 'hover "账户"' },
    },
    { says: "聚焦 [到] <thing>", means: act.focus, examples: { 聚焦到邮箱输入框: "focus field ‹邮箱›" } },
    {
      says: [
        "(把|将) <thing> (拖|拖动|拖拽|拖放|拖曳) (到|至|入|进) <anchor:thing> [<in>]",
        "(拖动|拖拽|拖曳) <thing> (到|至) <anchor:thing> [<in>]",
      ],
      means: act.drag,
      examples: { "把“写测试”拖到“已完成”": 'drag "写测试" to "已完成"' },
    },
    {
      says: ["[页面] [向下|向上] (滚动|滑动) [页面] (到|至) <thing>", "<ifAction> (查看|观察|找到) <thingOfKind>"],
      means: act.scrollTo,
      examples: { 滚动到页脚: "scroll to footer" },
    },
    ...Object.entries({ top: "[最] 顶部|顶端|最上方", bottom: "[最] 底部|底端|最下方" }).map(([to, says]) => ({
      says: `[页面] (滚动|滑动|卷动|拉) [页面] (到|至) [页面] (${says})`,
      means: act.does({ do: "scroll", to: to === "top" ? "top" : "bottom" }),
      cost: -0.1,
    })),
    {
      says: "(向|往) 上 (滚动|滑动) [页面]",
      means: act.does({ do: "scroll", to: "up" }),
      examples: { 向上滚动: "scroll: up" },
    },
    {
      says: "(向|往) 下 (滚动|滑动) [页面]",
      means: act.does({ do: "scroll", to: "down" }),
      examples: { 向下滚动页面: "scroll: down" },
    },
  ],
  对话框: [
    {
      says: "<ifAction> (关闭|关掉) <dialog>",
      means: act.closeDialog,
      examples: { "关闭“编辑用户”对话框": 'check that dialog "编辑用户" is shown; dismiss the dialog' },
    },
    { says: `(接受|确认|同意) ${DIALOG}`, means: act.answer, examples: { 接受对话框: "accept the dialog" } },
    {
      says: `<ifAction> (取消|关闭|拒绝|关掉) ${DIALOG}`,
      gives: { on: false },
      means: act.answer,
      examples: { 关闭弹窗: "dismiss the dialog" },
    },
    {
      says: "<ifAction> (确认|确定) [删除|操作|提交]",
      means: act.reply,
      examples: { "点击“删除”并确认": 'click "删除"; accept the dialog' },
    },
    { says: "<click> (确认|确定)", means: act.reply, cost: 4 },
    {
      says: "<ifAction> 取消 (删除|操作)",
      gives: { on: false },
      means: act.reply,
      examples: { 取消删除: "dismiss the dialog" },
    },
  ],
  记住: [
    {
      says: [
        "(记住|记下|记录下) ((<subject>|<pagePart>) (中|里) [的] <textPiece>|<pagePart>) [([,] (记为|记作|存为|保存为|命名为|作为)|为) <name:label>]",
        "(把|将) ((<subject>|<pagePart>) (中|里) [的] <textPiece>|<pagePart>) (记为|记作|记录为) <name:label>",
      ],
      means: remember,
      cost: -0.5,
      examples: {
        "记下网址中“/orders/”后面的数字，记为“id”": 'remember the number after "/orders/" in the address as "id"',
      },
    },
    {
      says: [
        "(记住|记下|记录下) <subject> [的 (值|内容|文本)] [[,] (记为|记作|存为|保存为|命名为|作为|为) <name:label>]",
        "(把|将) <subject> [的 (值|内容|文本)] (记为|记作|记录为) <name:label>",
      ],
      means: remember,
      examples: {
        "记下“明德”这一行的编号": 'remember ‹编号› in row "明德" as "编号"',
        页面显示刚才记下的编号: 'check that "{{编号}}" is seen',
      },
    },
  ],
};
