import { expect, test } from "vitest";
import { evaluate } from "../../src/screen/evaluate.ts";
import { numberIn } from "../../src/screen/quantities.ts";
import { viewOf } from "../../src/screen/things.ts";

const quoted = (text) => ({ text, literal: true });

function statusOf(check, { children = [], ...screen }) {
  const root = { id: "page", role: "page", children };
  const view = viewOf({ url: "http://app.test/", title: "", root, messages: [], downloads: [], tabs: 1, ...screen });
  return evaluate({ view, earlier: () => false, acknowledged: [], basePath: "" }, check).status;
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
  ["1.2M", undefined],
])("the number in %j is %s", (text, number) => {
  expect(numberIn(text)).toBe(number);
});
