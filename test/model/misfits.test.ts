// What a tester is told when a taught check does not fit its sentence.
import { describe, expect, test } from "vitest";
import { guardChecks } from "../../src/engine/model/check/check-guards.ts";
import { refusalOf } from "../../src/engine/model/refusal.ts";
import { faultOfChecks } from "../../src/execute/assist/lesson-rules.ts";
import { FITTING } from "../../src/locales/en/messages/fitting.ts";
import { render } from "../../src/locales/messages.ts";
import { statementOf } from "../../src/resolve/statement.ts";
import { node, pageOf, table } from "./shop-screen.ts";

const list = (name, ...rows) => node("region", [node("heading", name, { level: 2 }), table(...rows)], { name });
const page = pageOf(
  node("heading", "茶铺", { level: 1 }),
  list(
    "商品",
    ["名称", "价格", "库存", "状态", "日期"],
    ["红茶", "4", "9", "在售", "2026-01-01"],
    ["乌龙茶 礼盒", "9", "3", "在售", "2026-02-01"],
  ),
  list("订单", ["名称", "价格"], ["红茶", "4"], ["绿茶", "5"], ["白茶", "6"]),
  node("paragraph", "还剩 1 篇未读"),
  node("paragraph", "3 not started"),
);

const said = (text) => ({ text, literal: true });
const thing = (kind, name, more) => ({ kind, name: name && said(name), ...more });
const GOODS = thing("region", "商品");
const row = (name, more) => thing("row", name, more);
const cell = (column, within) => thing("cell", column, { within });
const see = (text, more) => ({ check: "see", text: said(text), ...more });
const shown = (target, more) => ({ check: "shown", target, ...more });
const reads = (target, value, more) => ({ check: "reads", target, compare: "is", value: said(value), ...more });
const count = (number, more) => ({ check: "count", target: row(), compare: "is", count: number, ...more });
const sorted = (direction) => ({ check: "sorted", target: thing("column", "价格", { within: GOODS }), direction });
const order = (...texts) => ({ check: "order", texts: texts.map(said) });
const address = (value) => ({ check: "page", part: "url", compare: "contains", value: said(value) });
const green = (value, more) => reads(cell("价格", row("绿茶")), value, more);
const first = (within) => row(undefined, { ordinal: 1, within });
const [NOT, OR] = [{ not: true }, { or: true }];

function taskOf(sentence) {
  const [text, ...rows] = [sentence].flat();
  const statement = statementOf({ text, table: rows.length > 0 ? rows : undefined }, {});
  return { statement, title: "", data: [], earlier: [], given: [], variables: [] };
}
const faultOf = (sentence, ...checks) => faultOfChecks(checks, taskOf(sentence), page);
const codesIn = (why) => JSON.stringify(why ?? "").match(/(?<="code":"fit\.)\w+/g) ?? [];

const MISFITS = [
  ["noChecks", "绿茶很好"],
  ["notInTest", "“绿茶”卖“6”", green("5")],
  ["ownNumber", "剩下三条", count(2)],
  ["ownTime", "看得到“绿茶”", see("绿茶", { timeoutMs: 9000 })],
  ["ownWait", "看得到“绿茶”", see("绿茶", { eventually: true })],
  ["cannotFail", "有一些记录", count(0, { compare: "atLeast" })],
  [
    "whereNoRow",
    "“绿茶”卖“5”",
    shown(thing("button", "绿茶", { where: [{ column: said("价格"), value: said("5") }] })),
  ],
  ["partOfName", "看得到“绿”", shown(thing("button", "绿", { partial: true }))],
  ["noTable", "看得到“绿茶”", { check: "table", rows: [["绿茶"]] }],
  ["listDiffers", "没有“绿茶”", { check: "entries", target: thing("list"), entries: ["绿茶"], not: true }],
  ["nearNoField", "“绿茶”卖“5”", see("5", { near: row("绿茶") })],
  ["ownPlace", "“白茶”卖“5”", green("5")],
  ["noPlace", "没有“黑茶”", see("黑茶", { not: true, within: thing("region", "收藏") })],
  ["nearName", "“乌龙茶”卖“9”", reads(cell("价格", row("乌龙茶", { partial: true })), "9")],
  ["whichList", "“红茶”卖“4”", reads(cell("价格", row("红茶", { within: GOODS })), "4")],
  ["lacksCells", ["有这些", ["绿茶"], ["白茶"]], see("绿茶")],
  ["lacksValues", "“绿茶”卖“5”", see("5")],
  ["ownNegation", "“绿茶”卖“6”", green("6", NOT)],
  ["lacksNegation", "“绿茶”不卖“5”", green("5")],
  ["lacksOr", "看得到“绿茶”或“白茶”", see("绿茶"), see("白茶")],
  ["moreAlternatives", "看得到“绿茶”或“白茶”", see("绿茶", OR), see("白茶", OR), shown(thing("table"))],
  ["ownOr", "看得到表格", shown(thing("table"), OR), shown(thing("dialog"))],
  ["alwaysHolds", "“绿茶”被划掉了", reads(cell("名称", row("绿茶")), "绿茶")],
  ["otherLabel", "“乌龙茶 礼盒”的库存大于 5", reads(cell("价格", row("乌龙茶 礼盒")), "5", { compare: "above" })],
  ["otherPlace", "“乌龙茶 礼盒”的库存是 9", reads(cell("价格", row("乌龙茶 礼盒")), "9")],
  ["notWhole", "“乌龙茶 礼盒”的状态是“在售”", see("在售", { within: row("乌龙茶 礼盒") })],
  ["otherList", "商品列表有 3 条记录", count(3, { target: row(undefined, { within: thing("region", "订单") }) })],
  ["isThere", "找不到“绿茶”", see("绿茶", { not: true, within: GOODS })],
  ["aboutList", "商品列表页里有“shop”", address("shop")],
  ["otherEnd", "最新的商品是“红茶”", reads(cell("名称", first(GOODS)), "红茶")],
  ["lacksComparison", "“绿茶”至少卖“5”", green("5")],
  ["ownComparison", "“绿茶”卖“4”", green("4", { compare: "above" })],
  ["isState", "“付款”置灰", shown(thing("button", "付款"), NOT)],
  [
    "hardlyFails",
    ["没有“绿茶”", ["绿茶"]],
    { check: "entries", target: thing("list"), entries: ["绿茶"], exactly: true, not: true },
  ],
  ["countOfGone", "删除了 2 条记录", count(2, NOT)],
  ["lacksPosition", "第一个是“绿茶”", see("绿茶")],
  ["ownPosition", "看得到“红茶”", see("红茶", { within: first(GOODS) })],
  ["otherPosition", "第一个是“绿茶”", shown(row("绿茶", { ordinal: 1 }))],
  ["lacksOrder", "“绿茶”在“白茶”前面", see("白茶", { within: row("绿茶") })],
  ["ownOrder", "商品很整齐", sorted("ascending")],
  ["otherOrder", "“白茶”在“绿茶”前面", order("绿茶", "白茶")],
  ["otherDirection", "商品按价格降序", sorted("ascending")],
  ["difference", "“绿茶”涨了 5", green("5")],
  ["lacksNumber", "有两条“绿茶”", see("绿茶")],
  ["noCount", "价格是 3", count(3)],
  ["anyFigure", "价格是 5", see("5")],
  ["isCount", "显示 5 条", see("5")],
  ["ownState", "“绿茶”很好", { check: "state", target: row("绿茶"), state: "checked" }],
  ["ownSubject", "看得到“shop”", address("shop")],
  ["otherThings", "有 2 条记录", count(2, { target: thing("button") })],
  ["lacksEvery", "所有商品都“在售”", see("在售")],
  ["onlyOwnPlace", "所有商品都“在售”", reads(thing("column", "在售"), "在售", { every: true })],
];

describe("a check that does not fit", () => {
  test.each(MISFITS)("%s: %s", (code, sentence, ...checks) => {
    const why = faultOf(sentence, ...checks);
    expect(codesIn(why)).toContain(code);
    expect(render(why, "zh").replaceAll("shop", "")).not.toMatch(/[a-z]/i);
  });

  test("has a case above for each reason", () => {
    const given = new Set(MISFITS.flatMap(([, sentence, ...checks]) => codesIn(faultOf(sentence, ...checks))));
    expect(Object.keys(FITTING).filter((code) => !given.has(code.replace("fit.", "")))).toEqual([]);
  });

  test("is told to a tester in their words, and to a model in English with what to answer", () => {
    const [sentence, check] = ["“绿茶”卖“4”", green("4", { compare: "above" })];
    expect(render(faultOf(sentence, check), "zh")).toBe(
      "这些检查与句子的意思不一致。句子是：“绿茶”卖“4”。检查的是：“绿茶”行中的“价格”单元格大于“4”。检查用了句子里没有的比较方式。",
    );
    expect(render(faultOf(sentence, check))).toMatch(/It has a comparison that the expectation does not\.$/);
    expect(refusalOf(() => guardChecks([check], taskOf(sentence), page)).message).toBe(
      'For «"绿茶"卖"4"»: check that cell "价格" in row "绿茶" is above "4": It has a comparison that the expectation does not. Use "is".',
    );
  });
});

describe("the name of what is counted denies nothing", () => {
  const unread = thing("field", "未读");
  test.each([
    ["还剩 1 篇未读", see("还剩 1 篇未读")],
    ["页面上写着 1 篇未读", see("1 篇未读")],
    ["还剩 1 篇未读", count(1)],
    ["还剩 1 篇未读", reads(unread, "1")],
    ["还有 1 封邮件未读", count(1)],
    ["还有 1 条未删除", count(1)],
    ["未读数是 1", reads(unread, "1")],
    ["the board has 3 not started", see("3 not started")],
  ])("%s", (sentence, check) => {
    expect(codesIn(faultOf(sentence, check)).filter((code) => code.endsWith("Negation"))).toEqual([]);
    expect(codesIn(faultOf(sentence, { ...check, not: true })).join()).toMatch(/ownNegation|isCount/);
  });

  test.each([
    ["第一篇未读", shown(first(GOODS))],
    ["“绿茶”行未选中", { check: "state", target: row("绿茶"), state: "checked" }],
    ["有 2 条未显示", count(2)],
    ["没有 1 篇未读", count(1)],
    ["未显示 1 篇未读", see("1 篇未读")],
  ])("but %s is a denial", (sentence, check) => {
    expect(codesIn(faultOf(sentence, check))).toContain("lacksNegation");
  });
});
