import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { generalise } from "../../src/resolve/lock/generalise.ts";
import { readLockFile, updateLock } from "../../src/resolve/lock/lock-file.ts";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cell, checks, click, done, feature, fill, reads, serveModel } from "./scripted-model.ts";
import { shop } from "./shop.ts";

const FEATURE = `${feature({
  add: ['When I put a product "{{product}}" on sale for 5', 'Then "{{product}}" costs 5 apiece'],
  paraphrase: ["When I click the create button", 'Then the "Title" field is shown'],
  secret: ['When I unlock the till, my PIN being "zq-marker-4417"', 'Then I should see "Unlocked"'],
  unconfirmed: ['When I get rid of "Oolong" for good', 'Then I should see "Tea"', 'And I should see "Gone"'],
})}
  Scenario Outline: outline
    Then I should see "<name>"
    When I get rid of that one
    Then the table should not have a row for "<name>"
    Examples:
      | name    |
      | Oolong  |
      | Tea set |
`;
const TILL = `<label>PIN <input type="password" oninput="note.textContent = this.value.length === 14 ? 'Unlocked' : ''"></label>`;

let options = {};
const app = await servePages({
  "/": (_request, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(shop({ extra: TILL, ...options })),
});
const model = await serveModel(({ step, kind, isFirst, at, prompt }) => {
  const [, name] = /"(.+?)"/.exec(step) ?? /should see "(.+?)"/.exec(prompt) ?? [];
  if (kind === "translate") return checks(reads(cell("Price", name), "5"));
  if (prompt.includes("its target has gone")) return done(click(at('button "Store"')));
  if (step.includes("create")) return done(click(at('button "New product"')));
  if (step.includes("till")) return done(fill(at("password"), name));
  if (step.includes("rid")) return done(click(at('button "Remove"', `${name} |`)));
  if (isFirst) return { actions: [click(at('button "New product"'))], status: "continue" };
  if (prompt.includes("Product saved")) return done();
  return {
    actions: [fill(at('textbox "Title"'), name), fill(at('textbox "Price"'), 5), click(at('button "Save"'))],
    status: "continue",
  };
});
afterAll(() => [app, model].map((server) => server.close()));

const RUN = [
  "run",
  "shop.feature",
  "--json",
  "--base-url",
  app.url,
  "--step-timeout",
  "0.5",
  "--max-concurrency",
  "2",
  "--no-report",
];
const SAMPLE = readFileSync(new URL("fixtures/shop.feature.lock", import.meta.url), "utf8");
const recorded = () => project({ "shop.feature": FEATURE, "shop.feature.lock": SAMPLE });
const stepsOf = (run, title) => caseNamed(run.json, title).steps.map(({ via, status }) => `${via} ${status}`);

test("locks what later checks bear out, with variables and secrets by name", async () => {
  options = {};
  const prices = { "openai-compatible/scripted": { input: 2, output: 10 } };
  const shop = project({ "shop.feature": FEATURE, "sayso.config.json": { prices } });
  const run = await shop.sayso([...RUN, "--var", "product=Honey"], model.env);
  expect(run.json.cases.map(({ status, message }) => (status === "unverifiable" ? message : status))).toEqual([
    "passed",
    "passed",
    "passed",
    "failed",
    "passed",
    "passed",
  ]);
  expect(stepsOf(run, "paraphrase")).toEqual(["model passed", "language passed"]);
  expect(caseNamed(run.json, "add").steps[0].usage).toEqual({
    modelCalls: 3,
    inputTokens: 3000,
    outputTokens: 150,
    cost: 0.0075,
  });
  expect(run.json.usage).toEqual({ modelCalls: 10, inputTokens: 10000, outputTokens: 500, cost: 0.025 });
  expect(run.stderr).toContain("10 model calls, 10000 tokens in and 500 out, cost 0.025");
  expect(shop.read("shop.feature.lock")).toBe(SAMPLE);
  expect(model.requests.map(({ raw }) => raw).join() + run.stdout + SAMPLE).not.toContain("zq-marker");
});

test("replays with no model, for other values and on a redesigned page, and leaves the file alone", async () => {
  options = { redesigned: true };
  const shop = recorded();
  const modified = () => statSync(join(shop.dir, "shop.feature.lock")).mtimeMs;
  const before = modified();
  const run = await shop.sayso([...RUN, "--var", "product=Jam"], { CI: "" });
  expect(run.json.cases.map(({ status }) => status)).toEqual([
    "passed",
    "passed",
    "passed",
    "unverifiable",
    "passed",
    "passed",
  ]);
  expect(stepsOf(run, "add")).toEqual(["lock passed", "lock passed"]);
  expect(run.json.usage.modelCalls).toBe(0);
  expect(modified()).toBe(before);
});

describe("when the app has changed", () => {
  const ADD = [...RUN, "--var", "product=Jam", "--scenario", "add"];

  test.each([
    ["a value that does not name it", { kind: "button", name: "Remove" }, "Fujian"],
    ["a line of a form", { kind: "field", name: "Note" }, "Note"],
  ])("an entry finds its row by %s", async (_how, { kind, name }, row) => {
    const products = [
      ["Tea", "4", "Assam"],
      ["Oolong", "9", "Fujian"],
    ];
    options = { products, extra: "<p><label>Note <input></label><p><label>Title <input></label>" };
    const quoted = (text) => ({ text, literal: true });
    const target = { kind, name: quoted(name), within: { kind: "row", name: quoted(row) } };
    const entry = JSON.parse(SAMPLE).steps.find(({ step }) => step === "I click the create button");
    const lock = JSON.stringify({ formatVersion: 1, steps: [{ ...entry, ops: [{ do: "click", target }] }] });
    const run = await project({ "shop.feature": FEATURE, "shop.feature.lock": lock }).sayso([
      ...RUN,
      "--scenario",
      "paraphrase",
    ]);
    expect(stepsOf(run, "paraphrase")).toEqual(["lock passed", "language passed"]);
    expect(JSON.stringify(caseNamed(run.json, "paraphrase").steps[0].clauses)).toContain(row);
  });

  test("a locked check fails, and is never healed", async () => {
    options = { price: "price.value * 10" };
    const run = await recorded().sayso(ADD, model.env);
    expect(stepsOf(run, "add")).toEqual(["lock passed", "lock failed"]);
    expect(run.json.usage.modelCalls).toBe(0);
  });

  test("a target that the step does not quote is healed, and one that it quotes is not", async () => {
    options = {
      extra: "<p>Oolong</p>",
      save: "Store",
      products: [
        ["Green", "9", "no"],
        ["Tea set", "1", "no"],
      ],
    };
    const shop = recorded();
    const run = await shop.sayso([...ADD, "--scenario", "outline"], model.env);
    expect(caseNamed(run.json, "add")).toMatchObject({
      status: "passed",
      steps: [{ via: "lock", healed: true }, { via: "lock" }],
    });
    expect(stepsOf(run, "outline")).toEqual(["language passed", "lock failed", "language skipped"]);
    expect(run.json.usage.modelCalls).toBe(1);
    expect(run.stderr).toContain("on sale for 5 [healed]");
    expect(shop.read("shop.feature.lock")).toBe(SAMPLE.replace('"Save"', '"Store"'));
  });

  test("in CI the file is frozen: no model acts, and nothing is written", async () => {
    options = { save: "Store" };
    const shop = recorded();
    const run = await shop.sayso([...ADD, "--scenario", "unconfirmed"], { ...model.env, CI: "true" });
    expect(verdicts(run.json)).toEqual({ add: "unverifiable", unconfirmed: "unverifiable" });
    expect(caseNamed(run.json, "unconfirmed").message).toContain("--lock update");
    expect(run.json.usage.modelCalls).toBe(0);
    expect(shop.read("shop.feature.lock")).toBe(SAMPLE);
  });
});

test("flows, paraphrased checks and steps that both act and expect are locked too", async () => {
  options = { extra: "<p>Items: 3</p>" };
  const helper = await serveModel(({ step, kind, at }) => {
    if (kind === "act") return done(click(at('button "Remove"', "Oolong |")));
    return checks(step.includes("tally") ? reads({ name: "Items" }, "3") : { check: "see", text: "Oolong", not: true });
  });
  const shop = project({
    "shop.feature": feature({ flow: ["When I tidy up", 'Then the tally is "3"'] }),
    "flows/tidy.feature": feature({
      "I tidy up": 'When I get rid of "Oolong" and verify that no trace of "Oolong" is left',
    }),
  });
  const first = await shop.sayso(RUN, helper.env).finally(helper.close);
  expect(first.json.cases[0].steps).toMatchObject([
    { via: "flow", status: "passed", usage: { modelCalls: 3 } },
    { via: "model", status: "passed", usage: { modelCalls: 2 } },
  ]);
  const again = await shop.sayso(RUN, { CI: "" });
  expect(again.json.cases[0]).toMatchObject({
    status: "passed",
    steps: [{ steps: [{ via: "lock" }] }, { via: "lock" }],
  });
});

test("plan shows what is locked, unless --lock is off", async () => {
  const vias = async (...flags) =>
    (await recorded().sayso(["plan", "shop.feature", "--json", ...flags])).json.cases[0].steps[0].via;
  expect(await Promise.all([vias(), vias("--lock", "off"), vias("--lock", "off", "--model", "anthropic/any")])).toEqual(
    ["lock", "none", "model"],
  );
});

test.each([
  [
    "a merge conflict",
    SAMPLE.replace("    {\n", "<<<<<<< HEAD\n    {\n"),
    /shop.feature.lock:4: this is not valid JSON.*\n.*damaged/,
  ],
  ["an unknown Op", SAMPLE.replace('"click"', '"poke"'), /shop.feature.lock: steps.0.ops.0.*\n.*damaged/],
  ["nothing", "", /shop.feature.lock.*\n.*damaged/],
  ["a newer format", '{ "formatVersion": 4 }', /from a newer Sayso/],
])("a lock file with %s is a clear error", async (_name, text, message) => {
  await expect(readLockFile("shop.feature", project({ "shop.feature.lock": text }).dir)).rejects.toThrow(message);
});

test.each([
  ['does not check "5"', SAMPLE.replace('"text": "5"', '"text": "50"')],
  ["has no check", SAMPLE.replace(/\{ "check".*/, '{ "do": "closeTab" }')],
  ["acts, and the step only expects", SAMPLE.replace('{ "check"', '{ "do": "closeTab" }, { "check"')],
])("an edited entry that %s is not replayed", async (fault, text) => {
  const edited = project({ "shop.feature": FEATURE, "shop.feature.lock": text });
  expect((await edited.sayso(["plan", "shop.feature", "--json"])).json.cases[0].steps).toMatchObject([
    { via: "lock" },
    { via: "none", message: expect.stringContaining(`4be29b6b5ef0 in shop.feature.lock ${fault}`) },
  ]);
});

test.each([
  ["I book a room for tomorrow", "2027-03-02", false],
  ["预约下周一的会议室", "2027-03-08", false],
  ["I book a room for tomorrow", "Tomorrow", true],
  ["I book a room for 2 March", "2027-03-02", true],
])("whether %s, done with %s, holds on another day: %s", (text, value, holds) => {
  const ops = [{ do: "fill", target: { kind: "field" }, value }];
  expect(generalise(ops, { text }, [], {})).toEqual(holds ? ops : undefined);
});

test("a record that goes by a remembered number is locked by the variable", () => {
  const open = (text) => [{ do: "click", target: { kind: "row", name: { text, literal: true } } }];
  const earlier = ['I remember the order number as "order"'];
  expect(generalise(open("SO-1042"), { text: "I open that one" }, earlier, { order: "SO-1042" })).toEqual(
    open("{{order}}"),
  );
});

test("writers at once keep each other's entries, and those of steps that have gone are dropped", async () => {
  const { dir } = project();
  const ids = [..."abcdef"];
  const entry = (id) => ({ id, step: id, ops: [{ do: "closeTab" }] });
  const only = (kept) => (lock) => kept.flatMap((id) => lock.get(id) ?? []);
  await Promise.all(ids.map((id) => updateLock("a.feature", dir, [entry(id)], only(ids))));
  expect([...(await readLockFile("a.feature", dir)).lock.keys()]).toEqual(ids);
  await updateLock("a.feature", dir, [entry("g")], only(["g", "b"]));
  expect([...(await readLockFile("a.feature", dir)).lock.keys()]).toEqual(["g", "b"]);
});

test("a driver that has been replaced writes no lock file", async () => {
  const { dir, files } = project();
  const replaced = () => {
    throw new Error("taken over");
  };
  const entries = [{ id: "a", step: "a", ops: [{ do: "closeTab" }] }];
  await expect(updateLock("a.feature", dir, entries, undefined, replaced)).rejects.toThrow("taken over");
  expect(files()).toEqual([]);
});
