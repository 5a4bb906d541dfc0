// What checks find and cannot settle goes to a judge, and what they do not find never does.
import { afterAll, expect, test } from "vitest";
import { caseNamed, project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cell, checks, feature, reads, serveModel } from "./scripted-model.ts";

const card = (name) => `<li><a href="#"><h3>${name}</h3><p>3 checks</p></a>`;
const table = (title, head, ...rows) =>
  `<h2>${title}</h2><table><tr><th>${head.join("<th>")}${rows.map((row) => `<tr><td>${row.join("<td>")}`).join("")}</table>`;
const app = await servePages({
  "/": `<h1>Desk</h1><section><h2>Projects</h2><ul>${card("Staging")}${card("Live")}<li><a href="#">New project…</a></ul></section>
    <table><tr><th>Period<td>1 day<div>Between two pings</div><tr><th>Grace<td>2 hours<div>Before an alert</div></table>`,
  "/feeds": table("Feedings", ["Time", "Kind", "Child"], ["09:00", "Formula", "Ann"], ["10:00", "Solid", "Bob"]),
  "/ticket": `<h2>13 assigned</h2><dl><dt>State<dd>closed<dt>Resolution<dd>fixed</dl><p>Stage: new</p><ul><li>Tea<li>Jam</ul>`,
  "/twins": `${table("Staff", ["Name", "Note"], ["Ann", "Away"], ["Bob", "In"])}${table("Guests", ["Name", "Note"], ["Ann", "Paid"], ["Cy", "Due"])}`,
});

const projects = (...entries) => ({
  check: "entries",
  target: { kind: "list", name: "Projects" },
  entries,
  exactly: true,
});
const childIs = (value) => ({ kind: "row", where: [{ column: "Child", value }] });
const paid = {
  check: "see",
  text: "Paid",
  within: { kind: "row", name: "Ann", within: { kind: "table", name: "Guests" } },
};
/** The page, the model's check, the judge's opinion, and the verdict. */
const CASES = {
  'my Grace amounts to "2 hours"': ["/", reads({ name: "Grace" }, "2 hours"), true, "passed"],
  'my Grace amounts to "Before an alert"': ["/", reads({ name: "Grace" }, "Before an alert"), false, "failed"],
  'my Grace amounts to "1 day"': ["/", reads({ name: "Grace" }, "1 day"), true, "failed"],
  'Grace is "1 day", by and large': ["/", reads({ name: "Period" }, "1 day"), true, "unverifiable"],
  'I run just "Staging", "Live"': ["/", projects("Staging", "Live"), true, "passed"],
  'I run just "Staging", "Test"': ["/", projects("Staging", "Test"), true, "failed"],
  'I run just "Staging"': ["/", projects("Staging"), true, "failed"],
  'the "Ann" row sports the "Kind" "Formula"': [
    "/feeds",
    reads({ ...cell("Kind"), within: childIs("Ann") }, "Formula"),
    true,
    "passed",
  ],
  'it got closed with the resolution "fixed"': [
    "/ticket",
    [reads({ name: "State" }, "closed"), reads({ name: "Resolution" }, "fixed")],
    true,
    "passed",
  ],
  'it still includes "Jam"': ["/ticket", { check: "see", text: "Jam", within: { kind: "list" } }, true, "passed"],
  'the stage is "assigned"': [
    "/ticket",
    { check: "see", text: "assigned", within: { kind: "heading" } },
    true,
    "unverifiable",
  ],
  'the "Ann" row sports "Paid"': ["/twins", paid, true, "unverifiable"],
  'among the guests the "Ann" row sports "Paid"': ["/twins", paid, true, "passed"],
};
const model = await serveModel(({ kind, step, asksIfTrue }) => {
  const [, check, holds] = CASES[step];
  return kind === "judge"
    ? { citations: ["Desk"], answer: holds === asksIfTrue ? "yes" : "no" }
    : checks(...[check].flat());
});
afterAll(() => [app, model].map((each) => each.close()));

const steps = Object.entries(CASES).map(([step, [path]], at) => [
  `case ${at}`,
  [`Given I open "${path}"`, `Then ${step}`],
]);
const { json } = await project({
  "a.feature": feature(Object.fromEntries(steps)),
  "sayso.config.json": { baseUrl: app.url, stepTimeout: 0.5 },
}).sayso(["run", "a.feature", "--json"], model.env);

test.for(Object.entries(CASES).map(([step, [, , , verdict]], at) => [step, verdict, at]))(
  "%s: %s",
  ([, verdict, at]) => {
    const { status, message } = caseNamed(json, `case ${at}`);
    expect(status, message).toBe(verdict);
  },
);

test("the judge is told what is left open, and its verdict is labelled", () => {
  const asked = model.requests.filter(({ kind }) => kind === "judge");
  expect(new Set(asked.map(({ step }) => step)).size).toBe(3);
  expect(asked.map(({ prompt }) => prompt).join()).toContain("may or may not be one of them");
  expect(caseNamed(json, "case 0").steps.at(-1).judged).toBe(true);
});
