import type { Action } from "../../core/op/action.ts";
import type { Check, State } from "../../core/op/check.ts";
import { isCheck, type Op } from "../../core/op/op.ts";
import type { Kind, Target } from "../../core/op/target.ts";
import { quoteIn } from "../quoting.ts";

const NOUNS: Partial<Record<Kind, string>> = {
  button: "按钮",
  link: "链接",
  icon: "图标",
  image: "图片",
  heading: "标题",
  field: "输入框",
  searchbox: "搜索框",
  checkbox: "复选框",
  radio: "单选按钮",
  switch: "开关",
  dropdown: "下拉框",
  option: "选项",
  slider: "滑块",
  tab: "页签",
  menu: "菜单",
  menuitem: "菜单项",
  row: "行",
  column: "列",
  columnheader: "表头",
  table: "表格",
  list: "列表",
  form: "表单",
  dialog: "对话框",
  region: "区域",
  navigation: "导航栏",
  sidebar: "侧边栏",
  header: "页头",
  footer: "页脚",
  main: "主内容区",
  frame: "框架",
};
const STATES: Partial<Record<State, [is: string, isNot: string]>> = {
  checked: ["应被勾选", "未被勾选"],
  enabled: ["应可用", "应不可用"],
  empty: ["应为空", "应不为空"],
  selected: ["应被选中", "未被选中"],
};
const MOVES = { back: "返回上一页", forward: "浏览器前进", reload: "刷新页面" };
const CLICKS = { double: "双击", right: "右键点击", control: "按住 Ctrl 点击", shift: "按住 Shift 点击" };

const quoted = (text: string) => quoteIn(["“”", "「」", "【】"], text);

function thing({ kind, name, ordinal, within }: Target): string {
  const scope = within ? `${thing(within)}${within.kind === "row" ? "" : "中"}的` : "";
  if (kind === "row" && name) return `${scope}${quoted(name.text)}所在行`;
  const place = ordinal ? `${ordinal < 0 ? "最后一" : `第 ${ordinal} `}${kind === "row" ? "" : "个"}` : "";
  return `${scope}${place}${name ? quoted(name.text) : ""}${(kind && NOUNS[kind]) ?? ""}`;
}

/** With its noun, and without. */
const things = (target: Target) => [thing(target), ...(target.name ? [thing({ ...target, kind: undefined })] : [])];

function ofAction(action: Action): string[] {
  const each = (say: (thing: string) => string) =>
    "target" in action && action.target ? things(action.target).map(say) : [];
  switch (action.do) {
    case "goto":
      return [`打开${quoted(action.url)}`];
    case "open":
      return [`进入${quoted(action.page.text)}页面`];
    case "loginAs":
      return [`以${quoted(action.account ?? "default")}身份登录`];
    case "history":
      return [MOVES[action.move]];
    case "click":
      return each((it) => `${action.how ? CLICKS[action.how] : "点击"}${it}`);
    case "hover":
      return each((it) => `把鼠标移到${it}上`);
    case "fill":
      if (action.value.includes("\n")) return each((it) => `在${it}中输入：`);
      if (action.value === "") return each((it) => `清空${it}`);
      return [
        ...each((it) => `在${it}中输入${quoted(action.value)}`),
        ...each((it) => `把${it}改为${quoted(action.value)}`),
      ];
    case "select":
      return each((it) => `在${it}中选择${quoted(action.option.text)}`);
    case "tick":
      return each((it) => `${action.on ? "勾选" : "取消勾选"}${it}`);
    case "press":
      return [action.key === "Enter" ? "按回车键" : `按 ${action.key} 键`];
    case "upload":
      return each((it) => `把文件${action.files.map(quoted).join("和")}上传到${it}`);
    case "drag":
      return each((it) => `把${it}拖到${thing(action.to)}`);
    case "answer":
      return [action.accept ? "接受对话框" : "取消对话框"];
    case "switchTab":
      return typeof action.to === "number" ? [`切换到第 ${action.to} 个标签页`] : [];
    default:
      return [];
  }
}

function ofCheck(check: Check): string[] {
  const not = check.not ? "不" : "";
  switch (check.check) {
    case "see":
      return [`${check.within ? `${thing(check.within)}中` : "页面"}${not}显示${quoted(check.text.text)}`];
    case "shown":
      return [`页面${not}显示${thing(check.target)}`];
    case "reads":
      return things(check.target).map((it) => `${it}${not}应为${quoted(check.value.text)}`);
    case "state": {
      const state = STATES[check.state]?.[check.not ? 1 : 0];
      return state ? things(check.target).map((it) => `${it}${state}`) : [];
    }
    case "count":
      return check.target.within ? [`${thing(check.target.within)}显示 ${check.count} 行`] : [];
    case "page":
      return [`页面跳转到${quoted(check.value.text)}`];
    default:
      return [];
  }
}

export const wordingsInChinese = (op: Op): string[] => (isCheck(op) ? ofCheck(op) : ofAction(op));
