import { describe, expect, test } from "vitest";
import { mayHoldAlready } from "../../src/engine/model/act/act.ts";
import { guardChecks } from "../../src/engine/model/check/check-guards.ts";
import { CHECKS, toCheck } from "../../src/engine/model/check/check-reply.ts";
import { statedValue } from "../../src/engine/model/check/claims.ts";
import { statementOf } from "../../src/resolve/statement.ts";
import { partsOfStep } from "../../src/resolve/step-parts.ts";
import { cell, reads } from "./scripted-model.ts";
import { context } from "./shop-screen.ts";

function guard(sentence, proposals, isPrecondition = false) {
  const [text, table] = [sentence].flat().length > 1 ? [sentence[0], sentence.slice(1)] : [sentence];
  const task = {
    statement: statementOf({ text, table }, { name: "Oolong" }),
    isPrecondition,
    data: [],
    earlier: [],
    given: [],
    variables: [],
  };
  const { checks } = CHECKS.schema.parse({ answer: "checks", checks: proposals });
  guardChecks(
    checks.map((check) => toCheck(check, () => true)),
    task,
    context,
  );
}

const not = (check) => ({ ...check, not: true });
const see = (text, within) => ({ check: "see", text, within });
const shown = (kind, name, within) => ({ check: "shown", target: { kind, name, within } });
const state = (name, state) => ({ check: "state", target: { name }, state });
const rows = (compare, count) => ({ check: "count", target: { kind: "row" }, compare, count });
const price = (row, value, compare = "is") => ({ ...reads(cell("Price", row), value), compare });
const column = (name) => ({ kind: "column", name });
const sorted = (direction) => ({ check: "sorted", target: column("Price"), direction });
const STARRED = { kind: "region", name: "Starred" };

describe("checks that say what the sentence says are accepted", () => {
  test.each([
    ['"Tea" costs 4', price("Tea", "4")],
    ['the product "Tea" is priced at 4 euros', price("Tea", "4")],
    ["{{name}} costs more than 5", price("Oolong", "5", "above")],
    ['the price of "Tea" is no more than 5', price("Tea", "5", "atMost")],
    ['"Tea" does not cost 200', not(price("Tea", "200"))],
    ['"Tea" has price 4 and stock 9', price("Tea", "4"), reads(cell("Stock", "Tea"), "9")],
    ["Oolong has the status Retired", reads(cell("Status", "Oolong"), "Retired")],
    ['"Oolong" is now retired', reads(cell("Status", "Oolong"), "retired")],
    ["the amount due comes to 13", reads({ name: "Total" }, "13")],
    ['the shop proudly announces "Product saved"', see("Product saved")],
    ['I get a confirmation saying "Product saved"', see("Product saved", { kind: "success" })],
    ['"Tea" appears among my favourites', see("Tea", STARRED)],
    ['"Tea" and "Oolong" are among the products', shown("row", "Tea"), shown("row", "Oolong")],
    ['"Coffee" has vanished from the product list', not(shown("row", "Coffee"))],
    ['there is no trace of "Coffee" or "Cocoa"', not(see("Coffee")), not(see("Cocoa"))],
    ["the Pay button is greyed out", not(state("Pay", "enabled"))],
    ["Terms and Conditions is not ticked", not(state("Terms and Conditions", "checked"))],
    ["two products remain", rows("is", 2)],
    ["we have at least 2 results", rows("atLeast", 2)],
    ["no products are listed", rows("is", 0)],
    ["the product list is empty", rows("is", 0)],
    ["the products are sorted by price, cheapest first", sorted("ascending")],
    ['"Tea" comes before "Oolong"', { check: "order", texts: ["Tea", "Oolong"] }],
    ['every product has the status "Active"', { ...reads(column("Status"), "Active"), every: true }],
    ['the first product is "Tea"', reads({ kind: "cell", name: "Name", within: { kind: "row", ordinal: 1 } }, "Tea")],
    ['the newest product is "Tea"', reads({ kind: "cell", name: "Name", within: { kind: "row", ordinal: 1 } }, "Tea")],
    ["列表中共有 2 款商品", rows("is", 2)],
    ["“Tea”的未售数是 9", reads(cell("Stock", "Tea"), "9")],
    ["no error is reported", not(shown("error"))],
    [
      ["the products are these", ["Name", "Price"], ["Tea", "4"]],
      {
        check: "table",
        rows: [
          ["Name", "Price"],
          ["Tea", "4"],
        ],
      },
    ],
    ["客户“Tea”的余额变成了 100", reads(cell("余额", "Tea"), "100")],
    ["“Tea”的余额不低于 50 元", { ...reads(cell("余额", "Tea"), "50"), compare: "atLeast" }],
    ["列表里再也找不到“Coffee”", not(shown("row", "Coffee"))],
    ["系统友好地提示“Product saved”", see("Product saved")],
    ["提示长度不超过30字符", see("30", { kind: "error" })],
    ["a warning moans about 30 letters", see("30", { kind: "message" })],
    ["只剩下两条记录", rows("is", 2)],
    ["the number of products is 2", rows("is", 2)],
    ["the order 1001 has vanished from the list", not(shown("row", "1001"))],
    ['"Coffee" has left the list', not(shown("row", "Coffee"))],
    ['"Required" is by the "Notes" field', { ...see("Required"), near: { name: "Notes" } }],
    ['I am on the "Products" page', shown("heading", "Products")],
    ['the price of "Tea" drops to 4', price("Tea", "4")],
    ['the search results count "Tea" among them', shown("row", "Tea")],
    ["表格的以下数量正确：2 条", rows("is", 2)],
    ["点击“Pay”后提示“Product saved”", see("Product saved")],
    ["“Tea”未被删除", shown("row", "Tea")],
    ["several products are listed", rows("above", 1)],
    [
      "the product whose Stock is 9 costs 4",
      reads({ kind: "cell", name: "Price", within: { kind: "row", where: [{ column: "Stock", value: "9" }] } }, "4"),
    ],
  ])("%s", (sentence, ...proposals) => {
    expect(guard(sentence, proposals)).toBeUndefined();
  });
});

test("only a precondition's number may be taken as the least", () => {
  expect(guard("there are 2 products", [rows("atLeast", 2)], true)).toBeUndefined();
  expect(() => guard("there are 2 products", [rows("atLeast", 2)])).toThrow("comparison");
  expect(() => guard("there are at most 2 products", [rows("atLeast", 2)], true)).toThrow("comparison");
});

describe("checks that say less, or something else, are refused", () => {
  test.each([
    ['"Tea" costs 9', "No one check uses", see("Tea"), see("9")],
    ['"Tea" costs 9', "any figure", see("9", { kind: "row", name: "Tea" })],
    ['"Tea" costs 9', "does not speak of", price("Oolong", "9")],
    ['"Tea" costs 9', "never come from the page", price("Tea", "4")],
    ['"Tea" costs 9', "comparison", price("Tea", "9", "atMost")],
    ["there are 3 errors", "counts something", see("3", { kind: "error" })],
    ["the number of errors is 3", "counts something", see("3", { kind: "error" })],
    ["the total is more than 13", "any figure", see("13", { kind: "message" })],
    ['"Tea" costs 9', "negated", not(price("Tea", "9"))],
    ['"Tea" does not cost 4', "negation", price("Tea", "4")],
    ['the price of "Tea" is 9', "another place", reads(cell("Stock", "Tea"), "9")],
    [
      '"Tea" has price 4 and stock 0',
      "does not speak of|does not account",
      price("Tea", "4"),
      reads(cell("Stock", "Oolong"), "0"),
    ],
    ['"Tea" has price 4 and stock 0', "No one check uses", price("Tea", "4")],
    ["the total is 9", "any figure", see("9")],
    ["the amount due is 9", "any figure", see("9")],
    ['"Tea" is crossed out', "could not fail", reads(cell("Name", "Tea"), "Tea")],
    ['"Tea" is crossed out', "that state", state("Tea", "enabled")],
    ['"Green Tea" is on the page', "No one check uses", see("Tea")],
    ['"Oolong" is nowhere to be found', "does not look where", not(see("Oolong", STARRED))],
    ['"Oolong" is nowhere to be found', "does not look where", not(shown("button", "Oolong"))],
    ['"Coffee" is not in my favourites', "The screen has no", not(see("Coffee", { kind: "region", name: "Nowhere" }))],
    ['there is no trace of "Coffee" or "Tea"', "No one check uses", not(see("Coffee"))],
    ["the product was shipped", "never come from the page", see("Product saved")],
    ["some products are listed", "could not fail", rows("atLeast", 0)],
    ["three products remain", "does not give the number", rows("is", 2)],
    ["the products are sorted by price, highest first", "direction", sorted("ascending")],
    ['"Oolong" comes before "Tea"', "Its order", { check: "order", texts: ["Tea", "Oolong"] }],
    ['every product has the status "Active"', "every", reads(column("Status"), "Active")],
    ['the last product is "Tea"', "last", shown("row", "Tea")],
    [
      ["the products are these", ["Tea"], ["Coffee"]],
      "every cell",
      { check: "entries", target: column("Name"), entries: ["Tea"] },
    ],
    ['"Tea" is not listed', "does not look where", not(reads({ name: "Total" }, "Tea"))],
    ['"Tea" is not listed', "does not look where", not({ ...reads({ name: "Total" }, "Tea"), compare: "contains" })],
    [
      '"Tea" is not listed',
      "does not count",
      { check: "count", target: { kind: "button", name: "Tea" }, compare: "is", count: 0 },
    ],
    [
      '"Tea" is not listed',
      "For an absence",
      not({ check: "entries", target: column("Name"), entries: ["Tea"], exactly: true }),
    ],
    [
      '"Tea" is not listed',
      "not about a title",
      not({ check: "page", part: "title", compare: "contains", value: "Tea" }),
    ],
    ['the toast mentions "Tea"', "another place", see("Tea")],
    ["“Tea”的余额不是 100", "negation", reads(cell("余额", "Tea"), "100")],
    ['"Tea" shows as "Retired"', "by a named field", { ...see("Retired"), near: { kind: "row", name: "Tea" } }],
    ['"Oolong" is in the cart', "speak of an order", { check: "order", texts: ["Cart", "Oolong"] }],
    ["the products are not sorted by price", "direction", not(sorted("descending"))],
    ["no product is retired", "has no table", not({ check: "table", rows: [["product", "retired"]] })],
    [
      '"Tea" is cheaper than 3',
      "not a number of things",
      { ...rows("below", 3), target: { kind: "row", name: "Tea" } },
    ],
    ["4 items are shown", "counts something", see("4")],
    ["删除了 2 条记录", "counts something", not(see("2"))],
    ['"Tea" costs 1 more than before', "more than", price("Tea", "1", "above")],
    ['"Product saved" disappears', "does not look where", not(shown("row", "Product saved"))],
    ["2 rows were removed", "have gone", not(rows("is", 2))],
    ['"Tea" is not Active', "negat|is on the screen|has no", not(reads(cell("Stock", "Tea"), "Active"))],
    ["“Tea”的状态是 Retired", '"Retired"|"Tea"', { ...reads(STARRED, "Tea"), compare: "contains" }],
    ['just "Tea" is listed', '"just"', see("Tea")],
    ['"Tea" has left the list', "negation", see("Tea")],
  ])("%s: %s", (sentence, refusal, ...proposals) => {
    expect(() => guard(sentence, proposals)).toThrow(new RegExp(refusal));
  });
});

test.each([
  [{ text: 'I delete "should stay"', intent: "action" }, { action: 'I delete "should stay"' }],
  [{ text: "the product is deleted", intent: "outcome" }, { expectation: "the product is deleted" }],
  [{ text: "I delete the product", intent: "outcome" }, { action: "I delete the product" }],
  [{ text: "I delete the product", kind: "expected" }, { expectation: "I delete the product" }],
  [{ text: "Verify that the order is gone", kind: "step" }, { expectation: "Verify that the order is gone" }],
  [
    { text: "Pay, and verify that it went through", kind: "step" },
    { action: "Pay", expectation: "verify that it went through" },
  ],
  [
    { text: "删除该订单，验证列表为空", kind: "step" },
    { action: "删除该订单", expectation: "验证列表为空" },
  ],
  [{ text: "输入验证码并打开对应的应用", kind: "step" }, { action: "输入验证码并打开对应的应用" }],
])("an expectation is never performed: %j", (step, parts) => {
  expect(partsOfStep(step)).toEqual(parts);
});

test.each([
  ['"Tea" is Retired', "Retired"],
  ["“Tea”的状态是 Retired", "Retired"],
  ['"Tea" is filtered out', "Tea"],
  ['"Tea" looks sold out', undefined],
  ["“Tea”应为黄金会员", undefined],
])("what is never left to judgement in %s: %s", (text, value) => {
  expect(statedValue(statementOf({ text }, {}).claims[0])).toBe(value);
});

test.each([
  ["the cart is empty", true],
  ["In the list, there is a product", true],
  ["已存在名为“Tea”的商品", true],
  ["I archive the products that are sold out", false],
  ['I archive "what is left"', false],
  ["删除所有已完成的任务", false],
])("whether %s may be settled without an action: %s", (text, may) => {
  expect(mayHoldAlready(statementOf({ text }, {}))).toBe(may);
});
