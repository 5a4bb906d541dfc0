// With no model, a workbook's case whose test data no step enters.
import { expect, test } from "vitest";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { xlsx } from "../workbook/build.ts";

const app = await servePages({
  "/": `<button onclick="box.showModal()">Edit</button><p id="note"></p>
<dialog id="box"><label>Nickname <input id="nick" value="Ann"></label><label>手机号码 <input></label>
<button onclick="note.textContent = nick.value ? 'Saved' : 'Required'; box.close()">Save</button></dialog>`,
});
const [STEPS, SAVED] = ['1. Click "Edit"\n2. Click "Save"', '"Saved" is shown'];
const tests = project({
  "a.xlsx": xlsx([
    ["Title", "Steps", "Test Data", "Expected Result"],
    ["would pass", STEPS, "New nickname: Al", SAVED],
    ["would fail", STEPS, "Nickname: NULL", '"Required" is shown'],
    ["under a heading", STEPS, "改动：手机号码：5550100", SAVED],
    ["in short", STEPS, "手机号：5550100", SAVED],
    ["no such field", STEPS, "Browser: Chrome", SAVED],
    ["so already", STEPS, "手机号码：空", SAVED],
    ["used to point", STEPS, "Button: Save", SAVED],
    ["entered", '1. Click "Edit"\n2. Enter the nickname\n3. Click "Save"', "Nickname: Al", SAVED],
  ]),
  "sayso.config.json": { baseUrl: app.url, stepTimeout: 1 },
});

test("a form is not sent without the data that names its field, and other left-over data is warned of", async () => {
  const { json, stderr } = await tests.sayso(["run", "a.xlsx", "--json"]);
  expect(verdicts(json)).toEqual({
    "would pass": "unverifiable",
    "would fail": "unverifiable",
    "under a heading": "unverifiable",
    "in short": "unverifiable",
    "no such field": "passed",
    "so already": "passed",
    "used to point": "passed",
    entered: "passed",
  });
  const { steps, message } = caseNamed(json, "would pass");
  expect(steps.map(({ status }) => status)).toEqual(["passed", "unverifiable", "skipped"]);
  expect(message).toContain('gives "Nickname" a value that no step enters');
  expect(stderr.match(/(?<=No step enters this test data: )[^.]+/g)).toEqual([
    "New nickname",
    "改动",
    "手机号",
    "Browser",
  ]);
});
