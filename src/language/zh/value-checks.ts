import type { Language } from "../language.ts";
import * as check from "../meanings/checks.ts";
import { holdsButNot, selectedTab, shownInState } from "../meanings/combined.ts";
import { ofRecords } from "../meanings/rows.ts";

const VALUE_OF = "[[<in>] 的 [当前] (值|数字|内容|文本|文字|选中值|选中项|选项|默认值)|当前值|默认值]";

export const valueChecks: Language["topics"] = {
  值与状态: [
    {
      says: "<subjects> [<modal>] 无法点击",
      gives: { state: "clickable", not: true },
      means: check.state,
      examples: { "“保存”按钮无法点击": 'check that button "保存" is not clickable' },
    },
    {
      says: "<literal> <does> 排在 <nthRow> [位]",
      means: check.reads,
      examples: { "“张三”排在第一行": 'check that row #1 is "张三"' },
    },
    {
      says: "<ifOutcome> [<modal>] (已|已经) 勾选 <subjects>",
      gives: { state: "checked" },
      means: check.state,
      examples: { "已勾选“记住我”": 'check that "记住我" is checked' },
    },
    {
      says: "<subjects> [的 (值|内容)] <being> <state> [状态] [的|了]",
      means: check.state,
      examples: {
        "“上一页”按钮应不可用": 'check that button "上一页" is not enabled',
        "“邮件通知”未被勾选": 'check that "邮件通知" is not checked',
      },
    },
    {
      says: "<subjects> <does> (可见|显示) (且|并且|但) <state>",
      means: shownInState,
      examples: { "“保存”按钮可见且可用": 'check that button "保存" is shown; check that button "保存" is enabled' },
    },
    {
      says: ["<controls> <being> <controlState> [状态] [的|了]", "<subjects> <does> (被|处于) <controlState> [状态]"],
      means: check.state,
      examples: { "“删除”按钮是禁用的": 'check that button "删除" is not enabled' },
    },
    {
      says: [
        `<subject> ${VALUE_OF} [<in>] <compares> <expectations>`,
        `<subject> ${VALUE_OF} <does> 以 <value> <edge>`,
        "在 <subject> <in> <compares> <expectations>",
      ],
      means: check.reads,
      cost: 0.03,
      examples: {
        "“蓝海”的余额应为“1,200.00”": 'check that ‹余额› in "蓝海" is "1,200.00"',
        "第一行包含“北辰”和“厦门”": 'check that "北辰" is seen in row #1; check that "厦门" is seen in row #1',
        "弹窗标题为“编辑用户”": 'check that title of dialog is "编辑用户"',
        "该行的编号为 K15，城市为“广州”":
          'check that ‹编号› in the same row is "K15"; check that ‹城市› in the same row is "广州"',
      },
    },
    {
      says: "<subject> [<in>] <does> (包含|显示|有) <literal> [,] [但|但是|而|且] (不 [<modal>] (包含|显示)|没有) <name:literal>",
      means: holdsButNot,
      cost: -0.2,
      examples: {
        "列表包含“甲”，但不包含“乙”": 'check that "甲" is seen in list; check that "乙" is not seen in list',
      },
    },
    {
      says: "(当前 [(选中|激活) 的]|(选中|激活) 的) (标签页|页签|选项卡) <is> <value>",
      means: selectedTab,
      cost: -0.2,
      examples: { "当前选项卡是“账单”": 'check that tab "账单" is selected' },
    },
    {
      says: "(焦点|光标) <does> (在|位于|落在|移到|停留在) <subject> [<in>]",
      gives: { state: "focused" },
      means: check.state,
      examples: { 焦点应在密码输入框: "check that field ‹密码› is focused" },
    },
    {
      says: "<badge> <compares> <literal>",
      means: check.reads,
      cost: -0.1,
      examples: { "状态标签显示“停用”": 'check that ‹状态› contains "停用"' },
    },
    {
      says: "<inputField> (内容|值) <compares> <expectations>",
      means: check.reads,
      cost: -0.1,
      examples: { "备注输入框内容仍为“加急”": 'check that field ‹备注› is "加急" (still)' },
    },
    {
      says: "<subject> [<in>] <does> [当前] 选中 [了|的是] <value>",
      means: check.reads,
      examples: { "“分类”下拉框应选中“园艺”": 'check that dropdown "分类" is "园艺"' },
    },
    {
      says: [
        "[<scope:holder> [<in>] [的]] <everyRow> [的] <subject> <compares> <value>",
        "<subject> [<in>] [的] (所有|每个|每一个) (值|单元格) <compares> <value>",
        "<subject> [的值] (都|均|全部|全都) <compares> <value>",
      ],
      gives: { every: true },
      means: ofRecords(check.reads),
      cost: -0.1,
      examples: { "每一行的客户都应等于“张伟”": 'check that each column ‹客户› is "张伟"' },
    },
    {
      says: "表单 [的] [内容] (<is>|<holds>) [如下] <table>",
      gives: { scope: { kind: "form" } },
      means: check.readsPairs,
      cost: -0.1,
      examples: {
        "表单内容应为：\n| 姓名 | 李雷 |\n| 城市 | 杭州 |":
          'check that "姓名" in form is "李雷"; check that "城市" in form is "杭州"',
      },
    },
  ],
};
