// Answers that hold of another record, list or page than the sentence is about, each beside the right answer.
import { expect, test } from "vitest";
import { guardAction } from "../../src/engine/model/act/action-guards.ts";
import { Ledger } from "../../src/engine/model/act/ledger.ts";
import { findOne } from "../../src/engine/model/act/locate.ts";
import { translate } from "../../src/engine/model/check/translate.ts";
import { exactly } from "../../src/engine/model/words.ts";
import { statementOf } from "../../src/resolve/statement.ts";
import { evaluate } from "../../src/screen/checks/evaluate.ts";
import { cell, checks, reads } from "./scripted-model.ts";
import { node, pageOf, table } from "./shop-screen.ts";

const taskOf = (text, more = {}) => ({
  statement: statementOf({ text }, {}),
  title: "A case",
  ...Object.fromEntries(["data", "earlier", "deeds", "ahead", "given", "variables"].map((key) => [key, []])),
  accounts: {},
  pages: {},
  origins: ["http://shop.test"],
  ...more,
});

/** The reader agrees with anything. The model follows `links`, each to the page of that name, and then gives its checks. */
async function verdictOf(text, start, proposals, { links = [], pages = {}, ...more } = {}) {
  let page = start;
  const left = [...links];
  const ask = async ({ name, schema }, prompt) => {
    if (name === "reading") return { answer: "same" };
    const link = left.shift();
    const to = link && Number(new RegExp(`\\[(\\d+)\\] \\w+ "${link}"`).exec(prompt)[1]);
    return schema.parse(link ? { answer: "look", to } : checks(...[proposals].flat()));
  };
  const stage = {
    redact: String,
    look: async () => page,
    performEither: async ([check]) => evaluate(page, check),
    async perform({ target }) {
      page = pages[target.name.text];
      return { status: "passed" };
    },
  };
  const model = { settings: { modelScreenTokens: 4000 }, client: { ask, picture: async () => undefined } };
  return (await translate(model, taskOf(text, more), stage)).status;
}

const heading = (text, level = 1) => node("heading", text, { level });
const link = (text) => node("link", text, { hints: { href: "/there" } });
const section = (name, ...children) => node("region", [heading(name, 2), ...children], { name });
const pair = (label, value) => node("group", `${label}: ${value}`);
const see = (text, within) => ({ check: "see", text, within });
const inRow = (name, row) => ({ kind: "cell", name, within: { kind: "row", ...row } });
const nameAt = (ordinal, value) => reads(inRow("Name", { ordinal }), value);

const SHOP = pageOf(
  heading("4 offers"),
  table(
    ["Name", "Price", "Goes with", "Added"],
    ["Tea set", "4", "Jam", "2024-03-01"],
    ["[New] Scone", "9", "Cream", "2024-05-01"],
    ["Mug", "7", "Milk", "2024-06-01"],
  ),
  pair("Last change", "removed"),
  pair("Tag", "urgent"),
);
const TICKET = pageOf(heading("#18 Leak"), pair("State", "closed"), pair("Resolution", "fixed"));
const TWINS = pageOf(
  section("Staff", table(["Name", "Note"], ["Ann", "Away"], ["Bob", "In"])),
  section("Guests", table(["Name", "Note", "Room"], ["Ann", "Paid", "Blue"], ["Cy", "Due", "Red"])),
);
const ofGuest = (column) => inRow(column, { name: "Ann", within: { kind: "region", name: "Guests" } });
const withJam = inRow("Price", { where: [{ column: "Goes with", value: "Jam" }] });
const removed = reads({ name: "Last change" }, "removed");
const headed = (value) => ({ ...reads({ kind: "heading" }, value), compare: "contains" });

test.each([
  ['the "Jam" row has the price 4', "passed", SHOP, reads(withJam, "4")],
  ['the price of "Jam" is 4', "unverifiable", SHOP, reads(withJam, "4")],
  ['"Scone" costs 9', "passed", SHOP, reads(inRow("Price", { name: "Scone", partial: true }), "9")],
  ['"Tea" costs 4', "unverifiable", SHOP, reads(inRow("Price", { name: "Tea", partial: true }), "4")],
  ['the row containing "Tea" costs 4', "passed", SHOP, reads(inRow("Price", { name: "Tea", partial: true }), "4")],
  ['"Mug" costs 4', "unverifiable", SHOP, [headed("4"), see("Mug")]],
  ['ticket 18 ended up "fixed"', "passed", TICKET, [headed("18"), reads({ name: "Resolution" }, "fixed")]],
  ['"Mug" is removed', "unverifiable", SHOP, [see("Mug"), removed]],
  ['the tag "urgent" got removed', "unverifiable", SHOP, [reads({ name: "Tag" }, "urgent"), removed]],
  [
    'it got closed with the resolution "fixed"',
    "passed",
    TICKET,
    [reads({ name: "State" }, "closed"), reads({ name: "Resolution" }, "fixed")],
  ],
  ['the bottom product is "Mug"', "passed", SHOP, nameAt(-1, "Mug")],
  ['the top product is "Mug"', "unverifiable", SHOP, nameAt(-1, "Mug")],
  ["最下面的商品是“Tea set”", "unverifiable", SHOP, nameAt(1, "Tea set")],
  ['the newest product is "Mug"', "passed", SHOP, nameAt(-1, "Mug")],
  ['the oldest product is "Tea set"', "passed", SHOP, nameAt(1, "Tea set")],
  ['the newest product is "Tea set"', "unverifiable", SHOP, nameAt(1, "Tea set")],
  ['the oldest product is "Mug"', "unverifiable", SHOP, nameAt(-1, "Mug")],
  ['"Ann" sports "Blue"', "passed", TWINS, reads(ofGuest("Room"), "Blue")],
  ['"Ann" sports "Paid"', "unverifiable", TWINS, reads(ofGuest("Note"), "Paid")],
])("%s: %s", async (text, verdict, page, proposals) => {
  expect(await verdictOf(text, page, proposals)).toBe(verdict);
});

const site = (title, ...names) =>
  pageOf(
    node("navigation", ["Stores", "Suppliers", "Bin"].map(link)),
    node("group", node("button", "Approve"), { expanded: false }),
    heading(title),
    table(["Name", "City"], ["Lakeside", "Bergen"], ...names.map((name) => [name, "Oslo"])),
  );
const pages = {
  Desk: site("Desk", "Pier"),
  Stores: site("Stores", "Harbour"),
  Suppliers: site("Who supplies us", "Acme"),
  Bin: site("Bin", "Quay"),
  Approve: site("Desk", "Quay"),
};
const listed = (name, not) => ({ check: "shown", target: { kind: "row", name }, not });

test.each([
  ['the store list has "Harbour"', "Desk", "Stores", "passed", listed("Harbour")],
  ['"Harbour" trades in "Oslo"', "Desk", "Stores", "passed", reads(cell("City", "Harbour"), "Oslo")],
  ['the store list has "Quay"', "Stores", "Bin", "unverifiable", listed("Quay")],
  ['"Pier" is gone from the store list', "Desk", "Stores", "passed", listed("Pier", true)],
  ['"Quay" is no longer listed', "Desk", "Stores", "passed", listed("Quay", true)],
  ['"Harbour" is no longer listed', "Desk", "Suppliers", "unverifiable", listed("Harbour", true)],
  ['"Pier" is no longer listed', "Desk", "Stores", "unverifiable", listed("Pier", true)],
  [
    'the "Stores" page comes up',
    "Desk",
    "Stores",
    "unverifiable",
    { check: "shown", target: { name: "Stores", kind: "heading" } },
  ],
  ['I get the "Who supplies us" page', "Desk", "Suppliers", "unverifiable", see("Who supplies us")],
  ['"Quay" is listed', "Desk", "Approve", "failed", listed("Quay")],
])("after a goal, %s, going from %s by %s: %s", async (text, from, by, verdict, check) => {
  const more = { links: [by], pages, followsGoal: true, earlier: ["I tidy up my stores"] };
  expect(await verdictOf(text, pages[from], check, more)).toBe(verdict);
});

const click = (name, ordinal) => ({ do: "click", target: { kind: "button", name: exactly(name), ordinal } });

test.each([
  [1, false],
  [3, true],
])('a heading "Tea" of level %i: "Open Tea set" is refused: %s', (level, isRefused) => {
  const { view } = pageOf(heading("Shop"), heading("Tea", level), node("button", "Open Tea set"));
  const action = click("Open Tea set");
  const guard = expect(() => guardAction(action, findOne(view, action.target, "click"), taskOf('I look into "Tea"')));
  (isRefused ? guard : guard.not).toThrow("something else");
});

test.each([
  ["a record of its own", node("group", [node("group", "Tea"), node("button", "Export")]), undefined],
  [
    "a whole list",
    node("group", [node("button", "Export"), table(["Name", "Price"], ["Tea", "4"], ["Jam", "9"])]),
    expect.stringContaining("No action has used"),
  ],
  [
    "the whole content",
    node("main", [node("button", "Export"), node("group", "Tea")]),
    expect.stringContaining("No action has used"),
  ],
])("a repeated control beside %s", (_, area, shortfall) => {
  const { view } = pageOf(node("footer", node("button", "Export")), area);
  const ledger = new Ledger(taskOf('I take "Tea" away'));
  const action = click("Export", 2);
  ledger.record(action, findOne(view, action.target, "click"), view);
  expect(ledger.shortfall()).toEqual(shortfall);
});

test.each(["{{password}}", `\${password}`, "x-{{password}}"])(
  "a step that has entered its secret %s has entered all",
  (value) => {
    const ledger = new Ledger(taskOf(`I unlock it with "${value}"`));
    expect(ledger.hasEnteredAll).toBe(false);
    ledger.record({ do: "fill", target: {}, value }, undefined, pageOf().view);
    expect(ledger.hasEnteredAll).toBe(true);
  },
);
