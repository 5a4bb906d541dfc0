import fc from "fast-check";
import { expect, test } from "vitest";
import { KINDS } from "../../src/core/op/target.ts";
import { evaluate } from "../../src/screen/checks/evaluate.ts";
import { viewOf } from "../../src/screen/things.ts";

// A few words, so that names often match, nearly match and repeat.
const text = fc.constantFrom(
  "Save",
  "Save as draft",
  "Name:",
  "1",
  "11",
  "-1",
  "Not paid",
  "paid",
  "成功",
  "不成功",
  "",
);
const rarely = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const roles =
  "group button link textbox checkbox combobox option table row cell columnheader list listitem dialog heading alert label";
const box = fc.tuple(fc.nat(300), fc.nat(300), fc.nat(100), fc.nat(40));

const { node } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 4 },
    fc.record({ role: fc.constant("text"), text, box }),
    fc.record({
      role: fc.constantFrom(...roles.split(" ")),
      box,
      breaks: fc.constantFrom("line", "space", undefined),
      name: rarely(text),
      value: rarely(text),
      checked: rarely(fc.boolean()),
      disabled: rarely(fc.boolean()),
      unseen: fc.constantFrom(undefined, undefined, undefined, "hidden"),
      stale: fc.constantFrom(undefined, undefined, undefined, true),
      children: fc.array(tie("node"), { maxLength: 4 }),
    }),
  ),
}));

const words = fc.record({ text, literal: fc.boolean() });
const simpleTarget = { kind: rarely(fc.constantFrom(...KINDS)), name: fc.option(words, { nil: undefined }) };
const target = fc.record({
  ...simpleTarget,
  within: rarely(fc.record(simpleTarget)),
  near: rarely(fc.record(simpleTarget)),
  ordinal: rarely(fc.constantFrom(1, 2, -1)),
});
const named = (check, fields) => fc.record({ check: fc.constant(check), ...fields });
const texts = fc.array(text, { minLength: 1, maxLength: 2 });
const check = fc.oneof(
  named("see", { text: words, within: rarely(target), near: rarely(target), times: rarely(fc.nat(2)) }),
  named("shown", { target }),
  named("reads", { target, compare: fc.constantFrom("is", "contains", "above"), value: words, every: fc.boolean() }),
  named("state", { target, state: fc.constantFrom("checked", "enabled", "empty", "selected") }),
  named("count", { target, compare: fc.constantFrom("is", "atLeast"), count: fc.nat(2) }),
  named("order", { texts: fc.array(words, { minLength: 2, maxLength: 3 }) }),
  named("sorted", { target }),
  named("entries", { target, entries: texts, exactly: fc.boolean() }),
  named("table", { rows: fc.array(texts, { minLength: 1, maxLength: 2 }) }),
);

test("on one Screen a check and its negation never both pass", () => {
  const passes = { asWritten: 0, negated: 0 };
  const messages = fc.array(fc.record({ text, progress: fc.boolean(), alert: fc.boolean() }), { maxLength: 1 });
  const property = fc.property(
    fc.array(node, { maxLength: 5 }),
    messages,
    check,
    fc.boolean(),
    (children, raised, each, earlier) => {
      let count = 0;
      const numbered = (thing) => ({ ...thing, id: `n${count++}`, children: thing.children?.map(numbered) });
      const view = viewOf({
        url: "http://app.test/",
        title: "",
        root: numbered({ role: "page", children }),
        messages: raised,
        downloads: [],
        tabs: 1,
      });
      const context = { view, earlier: () => earlier, acknowledged: [], basePath: "" };
      const [asWritten, negated] = [false, true].map((not) => evaluate(context, { ...each, not }).status === "passed");
      passes.asWritten += asWritten;
      passes.negated += negated;
      expect(asWritten && negated).toBe(false);
    },
  );
  fc.assert(property, { seed: 20261231, numRuns: 4000 });
  expect(Math.min(passes.asWritten, passes.negated)).toBeGreaterThan(50);
});
