import type { Action, ActionOf } from "../../core/op/action.ts";
import type { Check, CheckOf, Comparison, State } from "../../core/op/check.ts";
import type { Op } from "../../core/op/op.ts";
import type { Condition, Kind, Part, ScreenPlace, Target, Words } from "../../core/op/target.ts";

const KINDS: Partial<Record<Kind, string>> = {
  ...{ button: "按钮", link: "链接", icon: "图标", image: "图片", heading: "标题", text: "文字", field: "输入项" },
  ...{ searchbox: "搜索框", checkbox: "复选框", radio: "单选框", switch: "开关", dropdown: "下拉框", option: "选项" },
  ...{ slider: "滑块", tab: "页签", menu: "菜单", menuitem: "菜单项", row: "行", cell: "单元格", column: "列" },
  ...{ columnheader: "列标题", tableheader: "表头", table: "表格", list: "列表", form: "表单", dialog: "对话框" },
  ...{ popup: "弹窗", region: "区域", navigation: "导航栏", sidebar: "侧边栏", header: "页头", footer: "页脚" },
  ...{ main: "主区域", pagination: "分页栏", calendar: "日历", frame: "框架", tooltip: "悬浮提示" },
  ...{ spinner: "加载图标", message: "提示", error: "错误提示", success: "成功提示" },
};
const PLACES: Record<ScreenPlace, string> = {
  ...{ top: "顶部", bottom: "底部", left: "左侧", right: "右侧" },
  ...{ middle: "中间", "top-left": "左上角", "top-right": "右上角", "bottom-left": "左下角", "bottom-right": "右下角" },
};
const SIDES = { above: "上方", below: "下方", left: "左侧", right: "右侧" };
const PARTS: Record<Part, string> = { header: "头部", title: "标题", body: "正文", footer: "底部" };
const OUTCOMES: Record<NonNullable<ActionOf<"click">["outcome"]>, string> = {
  ...{ sorted: "排序", ascending: "升序排列", descending: "降序排列" },
  ...{ removed: "将其移除", closed: "将其关闭", current: "翻到该页", opened: "将其打开", effect: "使其生效" },
};
const TONES = { error: "错误", success: "成功" };
const COMPARISONS: Record<Comparison, string> = {
  ...{ is: "等于", contains: "包含", startsWith: "起始于", endsWith: "结束于", matches: "匹配正则表达式" },
  ...{ above: "大于", below: "小于", atLeast: "大于等于", atMost: "小于等于" },
};
export const STATES: Record<State, [is: string, isNot: string]> = {
  checked: ["已勾选", "未勾选"],
  enabled: ["可用", "不可用"],
  clickable: ["可点击", "不可点击"],
  editable: ["可编辑", "不可编辑"],
  focused: ["有焦点", "没有焦点"],
  empty: ["为空", "不为空"],
  selected: ["已选中", "未选中"],
  expanded: ["已展开", "未展开"],
  required: ["是必填项", "不是必填项"],
  invalid: ["被标为无效", "未被标为无效"],
};

const phrase = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join("");
const quote = (text: string) => `“${text}”`;
/** The names that the grammar itself gives, whatever the sentence's language. */
const OWN_NAMES = new Map(
  Object.entries({ home: "首页", "select all": "全选", last: "末页", next: "下一页", close: "关闭" }),
);
const say = ({ text, literal }: Words) => quote((!literal && OWN_NAMES.get(text)) || text);
const pageNamed = (page: Words) => (!page.literal && page.text === "home" ? "首页" : `${say(page)}页面`);

const condition = ({ column, value, partial }: Condition) => `${say(column)}${partial ? "包含" : "为"}${say(value)}`;

function thing(target: Target): string {
  const { kind, name, ordinal, ref, partial, css, place, near, side, within, where, record, noun, part } = target;
  return phrase(
    within && `${thing(within)}中的`,
    near && `${thing(near)}${side ? SIDES[side] : "旁"}的`,
    where && `${where.map(condition).join("且")}的`,
    place && `${PLACES[place]}的`,
    css && `匹配 ${css} 的`,
    ref && (ref === "focused" ? "当前聚焦的" : "同一个"),
    ordinal !== undefined &&
      (ordinal === -1 ? "最后一" : `第 ${ordinal} `) + (!noun && (kind === "row" || kind === "column") ? "" : "个"),
    name && (partial ? `包含${say(name)}的` : say(name)),
    record && say(record),
    noun ? say(noun) : kind ? (KINDS[kind] ?? kind) : (!name || partial) && "元素",
    part && `的${PARTS[part]}`,
  );
}

export { thing as describeTargetInChinese };

const inside = (target?: Target) => target && `在${thing(target)}中`;

const ACTIONS: { [Name in Action["do"]]: (action: ActionOf<Name>) => string } = {
  goto: ({ url }) => `打开 ${url}`,
  open: ({ page }) => `打开${pageNamed(page)}`,
  history: ({ move }) => ({ back: "后退", forward: "前进", reload: "刷新页面" })[move],
  click: ({ target, how, outcome, expand }) =>
    phrase(
      expand !== undefined
        ? expand
          ? "展开"
          : "收起"
        : how
          ? { double: "双击", right: "右击", control: "按住 Ctrl 点击", shift: "按住 Shift 点击" }[how]
          : "点击",
      thing(target),
      outcome && `以${OUTCOMES[outcome]}`,
    ),
  hover: ({ target }) => `悬停在${thing(target)}上`,
  focus: ({ target }) => `聚焦${thing(target)}`,
  fill: ({ target, value, append }) =>
    append
      ? `在${thing(target)}末尾输入${quote(value)}`
      : value
        ? `将${thing(target)}设为${quote(value)}`
        : `清空${thing(target)}`,
  select: ({ option, target }) => phrase(inside(target), "选择", say(option)),
  tick: ({ target, on }) => `${on ? "勾选" : "取消勾选"}${thing(target)}`,
  press: ({ key, target }) => phrase(inside(target), `按 ${key} 键`),
  upload: ({ files, target }) => phrase(inside(target), "上传", files.map(quote).join("、")),
  drag: ({ target, to }) => `将${thing(target)}拖到${thing(to)}`,
  scroll: ({ to }) =>
    typeof to === "string"
      ? { top: "滚动到顶部", bottom: "滚动到底部", up: "向上滚动", down: "向下滚动" }[to]
      : `滚动到${thing(to)}`,
  submit: ({ target }) => `提交${thing(target ?? { kind: "form" })}`,
  search: ({ query }) => `搜索${quote(query)}`,
  answer: ({ accept, text }) => phrase(text && `输入${quote(text)}并`, accept ? "确认" : "取消", "对话框"),
  switchTab: ({ to }) =>
    `切换到${typeof to === "object" ? say(to) : to === "new" ? "新的" : to === "previous" ? "先前的" : `第 ${to} 个`}标签页`,
  closeTab: () => "关闭标签页",
  resize: ({ width, height }) => `将窗口调整为 ${width}×${height}`,
  wait: ({ ms, rule }) => (rule ? `按规则“${rule}”跳过` : `等待 ${ms / 1000} 秒`),
  login: ({ username }) => `用账号${quote(username)}和密码登录`,
  loginAs: ({ account }) => `用${account ? quote(account) : "默认"}账号登录`,
  request: ({ method, url, body }) => phrase(`发送 ${method} 请求到 ${url}`, body !== undefined && `，正文为 ${body}`),
  stub: ({ method, url, status, body }) =>
    phrase(
      `让发往 ${url} 的`,
      method && ` ${method} `,
      "请求",
      status === undefined ? "失败" : `返回 ${status}`,
      body !== undefined && `，正文为 ${body}`,
    ),
  followLink: ({ name }) => phrase("打开邮件中的链接", name && quote(name)),
  unstub: () => "取消所有模拟",
  logout: () => "退出登录",
  remember: ({ target, as, after, before, number, pattern, from, field, code }) => {
    const ends = [after && `${quote(after)}之后`, before && `${quote(before)}之前`, pattern && `匹配${quote(pattern)}`]
      .filter(Boolean)
      .join("、");
    const piece = number || ends ? `中${ends}的${number ? "数字" : "文字"}` : "";
    const source = from
      ? phrase({ response: "响应", email: "邮件" }[from], code && "中的验证码", field && `字段${quote(field)}`)
      : "网址";
    return `将${target ? thing(target) : source}${piece}记为${quote(as)}`;
  },
};

function holds(check: CheckOf<"entries" | "table">, not: string, lines: string[]): string {
  const how = phrase(check.ordered && "按顺序", check.exactly && "恰好");
  return `${thing(check.target ?? { kind: "table" })}${not && "并非"}${how}包含${lines.map(quote).join("、")}`;
}

const file = (sheet?: string) => phrase("下载的文件", sheet && `的工作表${quote(sheet)}`);
const besides = (except?: string[]) => except && `除${except.map(quote).join("、")}外`;

/** `not` is 不 where the check is negated. */
const CHECKS: { [Name in Check["check"]]: (check: CheckOf<Name>, not: string) => string } = {
  see: ({ text, noun, times, near, side, whole, notice, tone, within }, not) =>
    phrase(
      inside(within),
      near && `在${thing(near)}${side ? SIDES[side] : "旁"}`,
      !whole && `${not}显示`,
      tone && TONES[tone],
      (whole || tone || notice) && "提示",
      whole && `${not}为`,
      say(text),
      noun && say(noun),
      times !== undefined && ` ${times} 次`,
    ),
  shown: ({ target }, not) => `${thing(target)}${not}可见`,
  reads: ({ every, target, compare, value, was }, not) =>
    phrase(thing(target), every && "的每一项都", not, COMPARISONS[compare], say(value), was && `（原为${say(was)}）`),
  state: ({ target, state }, not) => `${thing(target)}${STATES[state][not ? 1 : 0]}`,
  count: ({ target, compare, count, extent }, not) =>
    `${thing(target)}的${extent ? { all: "总数", shown: "显示数量" }[extent] : "数量"}${not}${COMPARISONS[compare]} ${count}`,
  order: ({ texts, within }, not) => phrase(inside(within), `顺序${not}是`, texts.map(say).join("、")),
  sorted: ({ target, direction }, not) =>
    `${thing(target)}${not}是${direction ? { ascending: "升序", descending: "降序" }[direction] : "有序"}的`,
  entries: (check, not) => holds(check, not, check.entries),
  table: (check, not) =>
    holds(
      check,
      not,
      check.rows.map((row) => row.join(" | ")),
    ),
  page: ({ part, compare, value }, not) =>
    `${{ url: "网址", path: "路径", title: "标题", tabTitle: "标签页标题" }[part]}${not}${COMPARISONS[compare]}${say(value)}`,
  onPage: ({ page, record }, not) => `当前${not}是${record ? say(record) : ""}${pageNamed(page)}`,
  download: ({ name, contains }, not) =>
    phrase(
      not ? "未下载" : "已下载",
      contains !== undefined && `包含${quote(contains)}的`,
      "文件",
      name && quote(name),
    ),
  outcome: ({ text, succeeded }) => `${say(text)}：上一个操作${succeeded ? "成功" : "失败"}`,
  response: ({ part, name, compare, value }, not) =>
    phrase(
      "响应",
      { status: "状态码", body: "正文", field: "字段", header: "头" }[part],
      name && quote(name),
      not,
      COMPARISONS[compare],
      quote(value),
    ),
  fileCell: ({ cell, sheet, compare, value }, not) =>
    `${file(sheet)}的单元格 ${cell} ${not}${COMPARISONS[compare]}${quote(value)}`,
  fileRows: ({ rows, sheet }, not) =>
    `${file(sheet)}${not}包含行${rows.map((row) => quote(row.join(" | "))).join("、")}`,
  fileLength: ({ sheet, compare, count }, not) => `${file(sheet)}的行数${not}${COMPARISONS[compare]} ${count}`,
  noProblems: ({ of, except }) => phrase(besides(except), of === "console" ? "没有控制台错误" : "没有失败的请求"),
  accessible: ({ except }) => phrase(besides(except), "没有无障碍问题"),
  looks: ({ name, masks }) => phrase(`页面外观与${quote(name)}一致`, masks && `，忽略${masks.map(thing).join("、")}`),
  email: ({ to, subject, says }, not) =>
    phrase(
      quote(to),
      not && "没有",
      "收到邮件",
      subject && `，主题包含${quote(subject)}`,
      says && `，正文包含${quote(says)}`,
    ),
  emailReads: ({ part, compare, value }, not) =>
    `邮件${part === "body" ? "正文" : "主题"}${not}${COMPARISONS[compare]}${quote(value)}`,
  loggedOut: () => "没有用户登录",
  loaded: () => "页面加载完成",
  tabs: ({ compare, count, opened }, not) =>
    `${opened ? "新打开的" : ""}标签页的数量${not}${COMPARISONS[compare]} ${count}`,
};

/** What a check expects, in Chinese. */
export const expectationInChinese = (check: Check): string =>
  CHECKS[check.check](check as never, check.not ? "不" : "");

export function meaningInChinese(op: Op): string {
  if (!("check" in op)) return phrase(ACTIONS[op.do](op as never), op.aside && `（${op.aside}）`);
  return phrase(
    op.eventually ? "等到" : "检查",
    op.timing && { still: "（仍然）", stays: "（并保持）", immediately: "（立即）" }[op.timing],
    op.timeoutMs !== undefined && `（${op.timeoutMs / 1000} 秒内）`,
    "：",
    expectationInChinese(op),
  );
}
