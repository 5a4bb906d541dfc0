import { expect, test } from "vitest";
import { render } from "../../src/locales/messages.ts";
import { nearMisses } from "../../src/screen/bind/near-misses.ts";
import { evaluate } from "../../src/screen/checks/evaluate.ts";
import { numberIn } from "../../src/screen/text/quantities.ts";
import { viewOf } from "../../src/screen/things.ts";

const quoted = (text) => ({ text, literal: true });

function statusOf(check, { children = [], basePath = "", ...screen }) {
  const root = { id: "page", role: "page", children };
  const view = viewOf({ url: "http://app.test/", title: "", root, messages: [], downloads: [], tabs: 1, ...screen });
  return evaluate({ view, earlier: () => false, acknowledged: [], basePath }, check).status;
}

test("a message that denies the words does not hide a later one that says them", () => {
  const messages = [{ text: "Not deleted yet" }, { text: "Deleted" }];
  const see = { check: "see", text: quoted("deleted") };
  expect(statusOf(see, { messages })).toBe("passed");
  expect(statusOf({ ...see, not: true }, { messages })).toBe("failed");
});

test.each([
  ["This address is valid", "passed", "failed"],
  ["This address is not valid", "unverifiable", "unverifiable"],
])('"valid" by a field whose hint is %j is %s, and its negation %s', (description, asWritten, negated) => {
  const children = [{ id: "email", role: "textbox", name: "Email", value: "", hints: { description } }];
  const see = { check: "see", text: quoted("valid"), near: { name: quoted("Email") } };
  expect([statusOf(see, { children }), statusOf({ ...see, not: true }, { children })]).toEqual([asWritten, negated]);
});

test.each([
  ["/users/1/orders/11", "1", "failed"],
  ["/users/1/orders/11", "11", "passed"],
  ["/users/1/orders/1/", "orders/1", "passed"],
  ["/orders/1", "orders/1/", "passed"],
  ["/edit/credit", "edit", "failed"],
  ["/", "/", "passed"],
])("that the path %s ends with %j is %s", (path, end, status) => {
  const check = { check: "page", part: "path", compare: "endsWith", value: quoted(end) };
  expect(statusOf(check, { url: `http://app.test${path}` })).toBe(status);
});

test.each([
  ["¥1,200.00", 1200],
  ["($5)", -5],
  [".5", 0.5],
  ["$.99", 0.99],
  ["-.25 kg", -0.25],
  ["No.5", 5],
  ["Total...5", 5],
  ["–5", -5],
  ["-US$5", -5],
  ["负5", -5],
  ["(1,200.00)", -1200],
  ["(5)", 5],
  ["Total - 5", undefined],
  ["5.00-", undefined],
  ["1.200 €", undefined],
  ["1.2w", undefined],
  ["3百万", undefined],
  ["1.2M", undefined],
])("the number in %j is %s", (text, number) => {
  expect(numberIn(text)).toBe(number);
});

const bothWays = (check, screen) => [statusOf(check, screen), statusOf({ ...check, not: true }, screen)];
const HOLDS = ["passed", "failed"];
const FALSE = ["failed", "passed"];
const DOUBT = ["unverifiable", "unverifiable"];

test.each([
  ["/orders/12", "startsWith", "/orders/1", FALSE],
  ["/orders/1/edit", "startsWith", "/orders/1", HOLDS],
  ["/orders/12", "startsWith", "/orders/", HOLDS],
  ["/administrator", "startsWith", "/admin", FALSE],
  ["/shop/admin/users", "startsWith", "/admin", HOLDS],
  ["/#/admin/users", "startsWith", "/admin", HOLDS],
  ["/#/admin/users", "contains", "/admin", HOLDS],
  ["/?price=2.5", "contains", "?price=2", FALSE],
  ["/v/2.5", "endsWith", "5", FALSE],
  ["/orders", "contains", "", DOUBT],
])("the path %s, %s %j", (path, compare, text, statuses) => {
  const check = { check: "page", part: "path", compare, value: quoted(text) };
  expect(bothWays(check, { url: `http://app.test${path}`, basePath: "/shop" })).toEqual(statuses);
});

test.each([
  ["ORD123", "startsWith", "ORD", HOLDS],
  ["Alice", "startsWith", "A", HOLDS],
  ["ORD-20240105", "startsWith", "ORD-2024", HOLDS],
  ["4000000000004242", "endsWith", "4242", HOLDS],
  ["report.pdf", "endsWith", ".pdf", HOLDS],
  ["Alice", "startsWith", "B", FALSE],
  ["Order 12", "startsWith", "Order 1", DOUBT],
  ["12.50", "startsWith", "1", DOUBT],
  ["11 items", "endsWith", "1 items", DOUBT],
  ["-5", "endsWith", "5", DOUBT],
  ["Unpaid", "endsWith", "paid", DOUBT],
  ["支付不成功", "endsWith", "成功", DOUBT],
  ["2 GB", "below", "500 MB", DOUBT],
  ["€20", "above", "$10", DOUBT],
  ["2 items", "above", "1 item", HOLDS],
  ["99+", "below", "100", DOUBT],
  ["99+", "above", "50", HOLDS],
  ["<1%", "atLeast", "1", DOUBT],
  ["Jan 5, 2024", "is", "2024-01-05", DOUBT],
  ["Jan 6, 2024", "is", "2024-01-05", FALSE],
])("the value %j, %s %j", (value, compare, text, statuses) => {
  const children = [{ id: "field", role: "textbox", name: "Field", value }];
  const check = { check: "reads", target: { name: quoted("Field") }, compare, value: quoted(text) };
  expect(bothWays(check, { children })).toEqual(statuses);
});

test.each([
  [undefined, DOUBT],
  ["", HOLDS],
  ["•••", FALSE],
])("whether a password that shows as %j is empty", (value, statuses) => {
  const children = [{ id: "field", role: "textbox", name: "Password", value, hints: { type: "password" } }];
  const target = { name: quoted("Password") };
  expect(bothWays({ check: "state", target, state: "empty" }, { children })).toEqual(statuses);
  expect(bothWays({ check: "reads", target, compare: "is", value: quoted("") }, { children })).toEqual(statuses);
});

test.each([
  [["Apr 1", "Feb 3", "Jan 5"], DOUBT],
  [["01/02/2025 9:00 AM", "12/01/2024 9:00 AM"], DOUBT],
  [["1h 20m", "45m"], DOUBT],
  [["12月1日", "2月3日"], DOUBT],
  [["2 days ago", "an hour ago", "yesterday"], DOUBT],
  [["USD 1,200", "USD 90", "n/a"], DOUBT],
  [["Marketing 2024", "Decoration 2024"], FALSE],
  [["Feb 3, 2024", "Apr 1, 2024"], HOLDS],
  [["v1.10", "v1.9"], FALSE],
  [["Ann", "May", "Sam"], HOLDS],
])("whether %j ascend", (values, statuses) => {
  const items = values.map((text) => ({
    id: text,
    role: "listitem",
    children: [{ id: `${text}.`, role: "text", text }],
  }));
  const children = [{ id: "list", role: "list", children: items }];
  expect(bothWays({ check: "sorted", target: { kind: "list" }, direction: "ascending" }, { children })).toEqual(
    statuses,
  );
});

test("a download that denies the words neither contains nor lacks them", () => {
  const downloads = [{ name: "orders.csv", text: "1001,Not paid", byLastAction: true }];
  expect(bothWays({ check: "download", contains: "paid" }, { downloads })).toEqual(DOUBT);
});

const words = (text) => ({ id: text, role: "text", text });
const block = (role, ...children) => ({ id: `${role} ${children[0]?.id}`, role, breaks: "line", children });
const tableOf = (...rows) =>
  block("table", ...rows.map((row) => block("row", ...row.map((text) => block("cell", words(text))))));

test.each([
  ["9.5", "9.50", "unverifiable"],
  ["Paid", "✓ Paid", "unverifiable"],
  ["Paid", "Unpaid", "passed"],
])("that no row says %j, where one says %j, is %s", (text, shown, status) => {
  const check = { check: "table", rows: [["Ann", text]], not: true };
  expect(statusOf(check, { children: [tableOf(["Ann", shown])] })).toBe(status);
});

test("of two tables in a section, the first does not answer for both", () => {
  const children = [{ ...block("region", tableOf(["Ann", "1"]), tableOf(["Bob", "2"])), name: "People" }];
  const check = { check: "table", target: { kind: "region", name: quoted("People") }, rows: [["Bob", "2"]] };
  expect(bothWays(check, { children })).toEqual(DOUBT);
});

test.each([
  [["Milk", " $2"], "failed"],
  [["Milk chocolate"], "passed"],
])("that a list with the entry %j has no Milk is %s", (pieces, status) => {
  const children = [block("list", block("listitem", ...pieces.map(words)))];
  expect(statusOf({ check: "entries", target: { kind: "list" }, entries: ["Milk"], not: true }, { children })).toBe(
    status,
  );
});

test("no errors are not counted where one has come and gone", () => {
  const check = { check: "count", target: { kind: "error" }, compare: "is", count: 0 };
  expect(statusOf(check, { messages: [{ text: "Refused", tone: "error" }] })).toBe("unverifiable");
  expect(statusOf(check, {})).toBe("passed");
});

test("a row that holds the name in a longer text is not counted as none", () => {
  const check = { check: "count", target: { kind: "row", name: quoted("Ann") }, compare: "is", count: 0 };
  expect(statusOf(check, { children: [tableOf(["Ann Lee", "1"])] })).toBe("unverifiable");
});

test("a near miss is the whole line, where each word has a tag of its own", () => {
  const tagged = (text) => ({ id: text, role: "group", children: [{ id: `${text}.text`, role: "text", text }] });
  const line = { id: "count", role: "group", breaks: "line", children: ["1", " item", " left"].map(tagged) };
  const { root } = viewOf({ messages: [], root: { id: "page", role: "page", children: [line] } });
  expect(render(nearMisses(root, "2 items left"))).toBe('text "1 item left"');
});

test("a dropdown's items are its options", () => {
  const option = { id: "oslo", role: "option", name: "Oslo", native: true, unseen: "hidden" };
  const children = [{ id: "city", role: "combobox", name: "City", native: true, value: "Oslo", children: [option] }];
  const target = { kind: "row", within: { kind: "dropdown", name: quoted("City") } };
  const has = (count) => statusOf({ check: "count", target, compare: "is", count }, { children });
  expect([has(0), has(1)]).toEqual(["failed", "passed"]);
});
