import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { explainStep } from "../../src/report/wording.ts";
import { caseNamed, project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { PATIENTLY, visit } from "./support.ts";

const server = await servePages({ "/": '<label>Code <input value="hunter-22"></label> <button>Save</button>' });
afterAll(server.close);

const app = project({
  "sayso.config.json": { baseUrl: server.url, stepTimeout: 0.5, variables: { password: "hunter-22" } },
  "flows/a.feature": 'Feature: F\nScenario: I attach it\nWhen I upload "{{password}}.txt"',
  "a.feature": `Feature: F
  Scenario: Bound
    When I click the "Save" button
    Then the "Code" field should be "7"
  Scenario: No file
    When I attach it
`,
});
const { json: run } = await app.sayso(["run", "a.feature", "--json"]);
const page = `reports/${run.runId}/index.html`;

test("a case gives its cause as a code and in English, with no secret in either", () => {
  expect(caseNamed(run, "No file")).toMatchObject({
    why: { code: "run.inFlow", params: [expect.any(String), { code: "run.noUpload", params: ["***.txt"] }] },
    message: expect.stringContaining('There is no file "***.txt" to upload.'),
  });
  expect(JSON.stringify(run) + app.read(page)).not.toContain("hunter-22");
});

test("an action and a check say what they were bound to, in JSON and in explain", async () => {
  const bounds = caseNamed(run, "Bound").steps.map(({ clauses }) => clauses[0].ops[0].bound);
  expect(bounds).toMatchObject([
    { grade: "declared", thing: { code: "thing" }, english: { thing: 'button "Save"' } },
    { grade: "declared", english: { thing: 'textbox "Code"' } },
  ]);
  const { stdout } = await app.sayso(["explain", "latest", "Bound"]);
  for (const { english } of bounds)
    expect(stdout).toContain(`Bound to ${english.thing} (declared), by ${english.sign}`);
});

test("the Chinese page gives bindings and causes in Chinese", async () => {
  const visited = await visit(pathToFileURL(join(app.dir, page)).href, { locale: "zh-CN" });
  const shown = (selector) => expect.poll(() => visited.page.locator(selector).innerText(), PATIENTLY);
  await shown(".why .bound").toMatch(/^页面声明 .*“Code”.* 依据：\p{Script=Han}+$/u);
  await shown(".cases").toContain("找不到要上传的文件“***.txt”");
  expect(visited.errors).toEqual([]);
});

test("a result from before there were codes is shown with its message as it is", () => {
  const step = { ...caseNamed(run, "Bound").steps[1], why: undefined, message: "Expected that x. It is not there." };
  for (const locale of ["en", "zh"]) expect(explainStep(step, locale)).toContain(step.message);
});
