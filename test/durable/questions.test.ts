import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { click, done, fill, serveModel } from "../model/scripted-model.ts";
import { caseNamed, project, ROOT, verdicts } from "../support/cli.ts";
import { filesWith, serveApp } from "./support.ts";

const server = await serveApp();

const FEATURE = `Feature: Questions
  Scenario: Asks twice
    When I enter "{{customer}}" in "Name"
    And I enter the one-time code and click "Send"
    Then I should see "Sent"
  Scenario: Asks the same
    When I enter "{{customer}}" in "Name" and click "Send"
    Then I should see "Sent {{customer}}"
  Scenario: Declined
    Then I should not see "{{nobody}}"
  Scenario: Asks nothing
    Given I open "/mark?plain"
    Then I should see "Marked"
`;

test("with no one to ask, the rest finish and the run is saved, to go on when it is answered", async () => {
  const app = project({ "a.feature": FEATURE, "sayso.config.json": { baseUrl: server.url } });
  const first = await app.sayso(["run", "a.feature", "--json", "--max-concurrency", "2"]);
  const { runId, status, totals, questions } = first.json;
  expect([first.code, status, totals.passed, totals.unverifiable]).toEqual([2, "asking", 1, 0]);
  expect(questions.map(({ variable }) => variable).sort()).toEqual(["customer", "nobody"]);
  expect(first.stderr).toContain(`sayso resume ${runId}`);
  expect(first.stderr).toContain("Declined (a.feature:9) asks: What is the value of {{nobody}}?");
  expect(app.read(`reports/${runId}/junit.xml`)).toContain('<error type="unanswered"');

  const stray = await app.sayso(["resume", runId, "--var", "custmer=Ana"]);
  expect([stray.code, stray.stderr]).toEqual([2, expect.stringContaining('does not ask for "custmer"')]);

  const second = await app.sayso(["resume", runId, "--json", "--var", "customer=Ana", "--var", "nobody="]);
  expect(second.code).toBe(2);
  expect(second.json.questions).toMatchObject([{ variable: "otp", secret: true, case: { title: "Asks twice" } }]);

  const last = await app.sayso(["testcase", "exec", "--resume", runId, "--json"], { SAYSO_VAR_otp: "code-90210" });
  expect(last.code).toBe(1);
  expect(verdicts(last.json)).toEqual({
    "Asks twice": "passed",
    "Asks the same": "passed",
    Declined: "unverifiable",
    "Asks nothing": "passed",
  });
  expect(caseNamed(last.json, "Declined").message).toContain('The variable "nobody" has no value');
  expect(server.count("/mark?plain")).toBe(1);
  expect(server.requests.filter((url) => url.endsWith("code-90210"))).toEqual(["/mark?Anacode-90210"]);
  expect(last.stdout + last.stderr).not.toContain("code-90210");
  expect(filesWith(app, "code-90210")).toEqual([]);
});

test.skipIf(process.platform === "win32")(
  "a shell takes the command that is offered for a secret with a Chinese name",
  async () => {
    const app = project({
      "a.feature":
        'Feature: F\nScenario: S\nWhen I enter "{{密码}}" in "Name" and click "Send"\nThen I should see "Sent"',
      "sayso.config.json": { baseUrl: server.url },
    });
    const [, offered] = /^Or: (.*)/m.exec((await app.sayso(["run", "a.feature"])).stdout);
    const command = offered
      .replace("…", "word-4471")
      .replace("sayso", `"${process.execPath}" "${join(ROOT, "dist/cli/main.js")}"`);
    await promisify(execFile)("sh", ["-c", command], { cwd: app.dir });
    expect(server.count("/mark?word-4471")).toBe(1);
  },
);

test("a model's request is a question, and its cost and what it had done are kept", async () => {
  const model = await serveModel(({ prompt, isFirst, at }) => {
    if (prompt.includes("{{answer}}"))
      return done(fill(at('textbox "One-time code"'), "{{answer}}"), click(at('button "Send"')));
    return isFirst
      ? { actions: [fill(at('textbox "Name"'), "zed")], status: "continue" }
      : { status: "ask", message: "What code came?" };
  });
  onTestFinished(() => model.close());
  const app = project({
    "a.feature": 'Feature: F\nScenario: S\nGiven I open "/"\nWhen I get zed verified somehow\nThen I should see "Sent"',
    "sayso.config.json": { baseUrl: server.url },
  });
  const first = await app.sayso(["run", "a.feature", "--json"], model.env);
  expect(first).toMatchObject({
    code: 2,
    json: { questions: [{ text: "What code came?", secret: true }], usage: { modelCalls: 2 } },
  });

  const { code, json } = await app.sayso(["resume", first.json.runId, "--json", "--var", "answer=code-777"], model.env);
  expect([code, json.usage.modelCalls, model.requests.length]).toEqual([0, 3, 3]);
  expect(model.requests[2].prompt).toMatch(/already done:.*zed/s);
  expect(model.requests[2].raw).not.toContain("code-777");
  expect(server.count("/mark?zedcode-777")).toBe(1);
  expect(app.files().filter((name) => name.includes("lock"))).toEqual([]);
});
