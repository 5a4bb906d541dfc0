import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { xlsx } from "../workbook/build.ts";
import { cell, checks, click, done, fill, reads, serveModel } from "./scripted-model.ts";
import { shop } from "./shop.ts";

const LOGIN = `<form onsubmit="if (word.value.length === 14) location = '/'; return false"><label>Username <input></label>
<label>Password <input id="word" type="password"></label><button>Log in</button></form>`;
const EXTRA = `<style>#note:empty ~ label { display: none }</style>
<label>PIN <input type="password" value="zq-marker-kept"></label> <label>Notes <input></label>`;
const PRODUCTS = [
  ["Tea", "4", "yes"],
  ["远航", "9", "黄金"],
];

let options = {};
const app = await servePages({
  "/login": LOGIN,
  "/": (_request, response) =>
    response
      .writeHead(200, { "content-type": "text/html; charset=utf-8" })
      .end(shop({ extra: EXTRA, products: PRODUCTS, ...options })),
});

const model = await serveModel(({ step, kind, isFirst, asksIfTrue, at, prompt }) => {
  if (kind === "judge") return { answer: asksIfTrue ? "yes" : "no", citations: ["远航 | 9 | 黄金"] };
  if (step.includes("会员")) return { answer: "judge" };
  if (kind === "translate")
    return { ...checks(reads(cell("Price", "Jam"), "5")), ...(step.includes("成功") && { answer: "judge" }) };
  if (step.includes("shift")) return done({ do: "loginAs", value: "clerk" });
  if (step.includes("till")) return done(fill(at('password "PIN"'), /PIN: "(.*)"/.exec(prompt)[1]));
  if (isFirst) return { actions: [click(at('button "New product"'))], status: "continue" };
  return done(fill(at('textbox "Title"'), "Jam"), fill(at('textbox "Price"'), 5), click(at('button "Save"')));
});
afterAll(() => [app, model].map((server) => server.close()));

const ROWS = [
  ["Title", "Preconditions", "Steps", "Test Data", "Expected Result"],
  [
    "goal",
    "The clerk has started a shift",
    "1. Put a new product on sale\n2. Unlock the till",
    "Title: Jam\nPrice: 5\nPIN: zq-marker-4417",
    'The price of "Jam" turns to 5 euros',
  ],
  ["mixed", "打开 /", "上架一款“Jam”，卖 5 元", "", "上架成功，“Jam”卖 5 元"],
  ["unquoted", "打开 /", "刷新页面", "", "“远航”应为黄金会员"],
];
const book = project({
  "cases.xlsx": xlsx(ROWS),
  "sayso.config.json": {
    baseUrl: app.url,
    stepTimeout: 0.5,
    loginPage: "/login",
    accounts: { clerk: { username: "ana", password: "zq-marker-9921" } },
  },
});
const RUN = ["run", "cases.xlsx", "--json", "--max-concurrency", "2"];
const lastStep = (run, title) => caseNamed(run.json, title).steps.at(-1);

test("a workbook's goals and loose expectations pass, with its secrets in no request or file", async () => {
  const run = await book.sayso(RUN, model.env);
  expect(run.json.cases.map(({ status, message }) => message ?? status)).toEqual(["passed", "passed", "passed"]);
  expect(lastStep(run, "mixed")).toMatchObject({ judged: true, clauses: [{ ops: [{ op: { check: "reads" } }] }] });
  expect(lastStep(run, "unquoted")).toMatchObject({ via: "model", judged: true });
  expect(book.read("cases.xlsx.lock")).toContain('{ "do": "loginAs", "account": "clerk" }');
  expect(book.read("cases.xlsx.lock")).not.toContain("上架成功");
  const written = book.files().filter((name) => !/^(cases\.xlsx|sayso\.config\.json)$|^\.sayso/.test(name));
  const files = written.map((name) => readFileSync(join(book.dir, name), "latin1"));
  expect([...model.requests.map(({ raw }) => raw), run.stdout, run.stderr, ...files].join()).not.toContain("zq-marker");
});

test("its lock file replays with no model, and fails once the app is broken", async () => {
  const replayed = await book.sayso(RUN, { CI: "" });
  expect(verdicts(replayed.json)).toEqual({ goal: "passed", mixed: "unverifiable", unquoted: "unverifiable" });
  options = { price: "price.value * 10" };
  const broken = await book.sayso(RUN, model.env);
  expect(lastStep(broken, "goal")).toMatchObject({ via: "lock", status: "failed" });
  // A stated value is checked, however kindly the rest would be judged.
  expect(lastStep(broken, "mixed")).toMatchObject({ via: "model", status: "failed" });
});
