import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { PASSWORD, serveApp } from "../durable/support.ts";
import { click, done, feature, serveModel } from "../model/scripted-model.ts";
import { caseNamed, ROOT, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cellsOf, xlsx } from "../workbook/build.ts";
import { callers, STEPS, startCloud, until } from "./cloud.ts";
import { serveGateway } from "./gateway.ts";
import { distantBrowser } from "./support/distant-browser.ts";

const [cloud, server] = await Promise.all([startCloud(), serveApp()]);
const gateway = await serveGateway(cloud.temporal.address, cloud.folder);
const pages = await servePages({
  "/upload": `<label>Photo <input type=file onchange="files[0].text().then((text) => o.textContent = files[0].name + ' has ' + text)"></label><p id=o>`,
  "/echo": "<p>The word is learnt-4471-word</p>",
});
afterAll(() => pages.close());

const CONFIG = { "sayso.config.json": { baseUrl: server.url, stepTimeout: 2 } };
const steps = { "steps/worker.mjs": STEPS.replaceAll("APP", server.url) };
const TEAM = ["--worker-variant", "team"];
const release = () => server.held.splice(0).map((response) => response.end());

beforeAll(() =>
  Promise.all([
    cloud.startWorker("a", {
      args: ["--slots=1", "--concurrency-cap=2", ...TEAM],
      files: steps,
      env: gateway.withCertificate,
    }),
    cloud.startWorker("b", { args: ["--slots=1", "--concurrency-cap=2"], env: gateway.withKey }),
  ]),
);

test("two workers give the verdicts that the local backend does", async () => {
  const app = cloud.project({
    ...CONFIG,
    ...steps,
    "flows/enter.feature": feature({ 'I come in as "<name>"': 'When I enter "<name>" in "Name" and click "Enter"' }),
    "features/files/cat.txt": "whiskers",
    "features/a.feature": `Feature: Mixed
  Scenario: Passes
    When I come in as "Ana"
    Then I should see "who=Ana"
    When I open "/"
    And code comes in as Bo
    Then I should see "who=Bo"
  Scenario: Fails
    When I enter "${PASSWORD}" in "Password"
    Then I should see "Nowhere"
  Scenario: Not understood
    Then the moon is in the right phase
  Scenario: Passes when tried again
    Given I open "/settling?{{side}}"
    And I reload the page
    Then I should see "Settled"
  Scenario: Uploads
    Given I open "${pages.url}/upload"
    When I upload "files/cat.txt" to "Photo"
    Then I should see "cat.txt has whiskers"
  Scenario: Uploads what only the worker has
    Given I open "${pages.url}/upload"
    When I upload "steps/gone.txt" to "Photo"
    Then I should see "has"
  @skip
  Scenario: Left alone
    Then I should see "Nowhere"
  @scope:one
  Scenario: 登录
    When 在"Name"输入"小明"
    Then the "Name" field should contain "小明"
  @scope:one
  Scenario: Goes on
    Then the "Name" field should contain "小明"
`,
    "meet.feature": feature({ One: "Then the worker is held at meet", Two: "Then the worker is held at meet" }),
  });
  const args = ["run", "--json", "--retry=1", "--max-concurrency=2"];
  const local = await app.local([...args, "--var", "side=local"]);
  const remote = await app.sayso([...args, "--var", "side=cloud", ...TEAM], gateway.withKey);
  const essence = ({ cases }) =>
    cases.map(({ id, status, message, attempt, steps }) => ({
      ...{ id, status, message, attempt },
      steps: steps.map(({ text, via, definition, status }) => ({ text, via, definition, status })),
    }));
  expect(Object.values(verdicts(remote.json)).join(" ")).toBe(
    "passed failed unverifiable passed passed unverifiable skipped passed passed",
  );
  expect(essence(remote.json)).toEqual(essence(local.json));
  expect([remote.code, remote.json.totals]).toEqual([local.code, local.json.totals]);
  for (const title of ["Passes", "Fails", "Goes on"]) expect(remote.stderr).toContain(`${title} (features/a.feature:`);

  const { runId } = remote.json;
  const { screenshot } = caseNamed(remote.json, "Fails").steps[1];
  expect(JSON.parse(app.read(`reports/${runId}/manifest.json`))).toEqual(remote.json);
  expect(app.files(`reports/${runId}`)).toContain(`reports/${runId}/${screenshot}`);
  expect(remote.stdout + remote.stderr + (await cloud.readable(runId))).not.toContain(PASSWORD);
  expect(await cloud.bucket.keys(`sayso-data/runs/${runId}/working`)).toEqual([]);

  const elsewhere = cloud.project();
  const explained = await elsewhere.sayso(["explain", "latest", "Fails"]);
  expect(explained.stdout).toContain(`reports/${runId}/${screenshot}`);
  expect(
    readFileSync(join(elsewhere.dir, "reports", runId, screenshot))
      .subarray(0, 2)
      .toString("hex"),
  ).toBe("ffd8");
  expect((await elsewhere.sayso(["list-runs", "--json"])).json).toMatchObject([
    { runId, status: "failed", caseCount: 9 },
  ]);

  const meeting = app.start(["run", "meet.feature", "--max-concurrency=5", ...TEAM]);
  await until(() => callers(server, "meet").length === 2);
  release();
  expect(callers(server, "meet").sort()).toEqual(["a", "b"]);
  expect(await meeting.done).toMatchObject({ code: 0, stderr: expect.stringContaining("caps --max-concurrency at 2") });
});

test("status --wait brings back the workbook's results and the lock file, once", async () => {
  const model = await serveModel(({ at }) => done(click(at('button "Send"'))));
  onTestFinished(() => model.close());
  const header = ["Title", "Steps", "Expected Result"];
  const rows = [
    header,
    ["Right", "Open /mark", '"Marked" is displayed'],
    ["Wrong", "Open /mark", '"Other" is displayed'],
  ];
  const app = cloud.project({
    ...CONFIG,
    "a.xlsx": xlsx(rows),
    "a.feature": feature({
      Sends: ['Given I open "/"', "When I get the thing off somehow", 'Then I should see "Sent"'],
    }),
  });
  const submitted = await app.sayso(["submit", "a.xlsx", "a.feature", "--report-dir=out"], {
    ...model.env,
    ...gateway.withCertificate,
  });
  const runId = submitted.stdout.trim();
  await until(async () => (await app.sayso(["status", runId])).code === 1);
  expect(app.files().filter((name) => /^out|lock$/.test(name))).toEqual([]);

  const { code, json } = await app.sayso(["status", runId, "--wait", "--json"]);
  expect([code, verdicts(json), json.usage.modelCalls]).toEqual([
    1,
    { Right: "passed", Wrong: "failed", Sends: "passed" },
    1,
  ]);
  expect(cellsOf(readFileSync(join(app.dir, "a.xlsx")))).toMatchObject({ D2: "Pass", D3: "Fail" });
  expect(app.read("a.feature.lock")).toContain('"Send"');
  expect(existsSync(join(app.dir, "out", runId, "index.html"))).toBe(true);

  writeFileSync(join(app.dir, "a.xlsx"), xlsx(rows));
  await app.sayso(["status", runId, "--wait"]);
  expect(cellsOf(readFileSync(join(app.dir, "a.xlsx"))).D2).toBeUndefined();
  const elsewhere = cloud.project();
  const collect = async (book) => {
    if (book) writeFileSync(join(elsewhere.dir, "a.xlsx"), xlsx(book));
    const { stderr } = await elsewhere.sayso(["status", runId, "--wait"]);
    return book ? cellsOf(readFileSync(join(elsewhere.dir, "a.xlsx"))) : stderr;
  };
  expect(await collect()).toContain("a.xlsx is not here, so its results are not in it.");
  expect((await collect(rows.slice(0, 2))).D2).toBe("Pass");
  const { D2, D3 } = await collect(rows);
  expect([D2, D3]).toEqual([undefined, "Fail"]);
});

test("a secret in a file's name is not shown, and the results still find their rows", async () => {
  const name = `as ${PASSWORD}.xlsx`;
  const steps = `Open /\nType "${PASSWORD}" into Password\nEnter the one-time code\nClick Send`;
  const app = cloud.project({
    ...CONFIG,
    [name]: xlsx([
      ["Title", "Steps", "Expected"],
      ["Send", steps, '"Sent" is displayed'],
    ]),
  });
  const asked = await app.sayso(["run", name, "--json"]);
  const { runId } = asked.json;
  const ended = await app.sayso(["resume", runId, "--json", "--var", `${asked.json.questions[0].variable}=778899`]);
  const later = await Promise.all([app.sayso(["status", runId, "--json"]), app.sayso(["list-runs"])]);
  const printed = [asked, ended, ...later].flatMap(({ stdout, stderr }) => `${stdout}\n${stderr}`.split("\n"));
  expect(printed.filter((line) => line.includes(PASSWORD))).toEqual([]);
  expect(app.files().filter((path) => (path + app.read(path)).includes(PASSWORD))).toEqual([name]);
  expect(cellsOf(readFileSync(join(app.dir, name))).D2).toBe("Pass");
});

test("a question waits for its answer, and no secret or saved page is readable meanwhile", async () => {
  const app = cloud.project({
    ...CONFIG,
    "a.feature": feature({
      Learns: ['When I enter "learnt-4471-word" in "Hidden word"', 'Then I should see "Send"'],
      Asks: [
        `When I enter "${PASSWORD}" in "Password"`,
        'And I enter "cookie-marker" in "Name" and click "Enter"',
        'And I open "/"',
        'And I enter the one-time code and click "Send"',
        `And I open "${pages.url}/echo"`,
        'Then I should see "The word is other"',
      ],
    }),
  });
  const first = await app.sayso(["run", "a.feature", "--json"]);
  const { runId } = first.json;
  expect(first).toMatchObject({ code: 2, json: { status: "asking", questions: [{ variable: "otp" }] } });
  expect(first.stderr).toContain(`sayso resume ${runId} --backend cloud`);
  expect(app.read(`reports/${runId}/junit.xml`)).toContain('<error type="unanswered"');
  expect((await app.sayso(["list-runs", "--json", "--limit=1"])).json).toMatchObject([{ runId, status: "asking" }]);
  expect(await cloud.bucket.keys(`sayso-data/runs/${runId}/working/checkpoints`)).toHaveLength(1);
  const whilePaused = await cloud.readable(runId);
  expect(whilePaused).toContain("binary/encrypted");

  const last = await app.sayso(["resume", runId, "--json"], { SAYSO_VAR_otp: "code-90210" });
  expect(verdicts(last.json)).toEqual({ Learns: "passed", Asks: "failed" });
  expect(server.count("/mark?code-90210")).toBe(1);
  expect(last.stdout).toContain("The word is ***");
  const shown = first.stdout + first.stderr + last.stdout + last.stderr;
  const stored = whilePaused + (await cloud.readable(runId));
  for (const secret of [PASSWORD, "learnt-4471-word", "code-90210"]) expect(shown + stored).not.toContain(secret);
  expect(stored).not.toContain("cookie-marker");
});

test("at a terminal, the page is held while the answer is typed", async () => {
  const asks = [
    'When I enter "held-" in "Name"',
    'And I enter the one-time code and click "Send"',
    'Then I should see "Sent"',
  ];
  const app = cloud.project({ ...CONFIG, "features/a.feature": feature({ Asks: asks }) });
  const command = `"${process.execPath}" "${join(ROOT, "dist/cli/main.js")}" run --backend cloud`;
  const terminal = spawn("script", ["-qec", command, "/dev/null"], {
    cwd: app.dir,
    env: { ...process.env, ...cloud.env },
  });
  onTestFinished(() => void terminal.kill());
  let shown = "";
  terminal.stdout.on("data", (text) => {
    shown += text;
  });
  await until(() => shown.includes("What you type is not shown"));
  terminal.stdin.write("code-31337\r");
  expect(await once(terminal, "exit")).toEqual([0, null]);
  expect(server.count("/mark?held-code-31337")).toBe(1);
  expect(shown).not.toContain("code-31337");
});

test("a time that names no zone is the submitter's, and a paused run can be cancelled", async () => {
  const waits = ["When I wait until tomorrow at 23:00", 'Then I should see "Send"'];
  const app = cloud.project({ ...CONFIG, "features/a.feature": feature({ Waits: waits }) });
  const runId = (await app.sayso(["submit"], { TZ: "Asia/Kathmandu" })).stdout.trim();
  const nextDue = await until(async () => (await app.sayso(["status", runId, "--json"])).json.nextDue);
  expect(nextDue).toContain("T17:15:00");
  expect(await app.sayso(["cancel", runId, "--json"])).toMatchObject({ code: 0, json: { totals: { skipped: 1 } } });
});

test("a run keeps the variant that it was submitted with", async () => {
  const version = (word) => ({
    "steps/a.ts": `import { step } from "sayso";\nimport { word } from "./word.ts";
export const it = step("it says its word", () => fetch("${server.url}/mark?pinned=" + word));`,
    "steps/word.ts": `export const word: string = "${word}";`,
  });
  const push = (word) => cloud.project(version(word)).bare(["deploy", "push-worker", "--worker-variant=moving"]).done;
  const app = cloud.project({
    ...CONFIG,
    ...version("local"),
    "a.feature": feature({ Says: ['When I enter "{{name}}" in "Name"', "Then it says its word"] }),
  });
  await push("old");
  const first = await app.sayso(["run", "a.feature", "--json", "--worker-variant=moving", "--steps-dir=steps"]);
  expect(first.stderr).toContain("The steps in steps are not used");
  await push("new");
  expect((await app.sayso(["resume", first.json.runId, "--var", "name=x"])).code).toBe(0);
  expect((await app.sayso(["run", "a.feature", "--worker-variant=moving", "--var", "name=x"])).code).toBe(0);
  expect(callers(server, "pinned")).toEqual(["old", "new"]);
  const listed = await app.bare(["deploy", "list-workers", "--json"]).done;
  expect(listed.json.map(({ name }) => name)).toEqual(["base", "moving", "team"]);

  const base = await app.sayso(["run", "a.feature", "--json", "--var", "name=x"]);
  expect([base.json.status, base.stderr]).toEqual(["unverifiable", expect.stringContaining('which is "base"')]);
});

const HELD = `Feature: Held
  Scenario: Done
    Then I should see "Send"
  @tidy
  Scenario: Held
    Then the worker is held at {{word}}
  Scenario: Never
    Then I should see "Send"
`;

test.each([
  ["cancel", "cancelled", 1, ({ app, runId }) => app.sayso(["cancel", runId])],
  ["Ctrl-C", "interrupted", 130, ({ child }) => child.kill("SIGINT")],
  ["a cancel in Temporal", "cancelled", 1, ({ withHandle }) => withHandle((handle) => handle.cancel())],
  ["a termination in Temporal", "broken", 1, ({ withHandle }) => withHandle((handle) => handle.terminate())],
])("%s ends a run, and keeps the results that it has", async (_name, reason, code, stop) => {
  onTestFinished(release);
  const [word, tidied] = [`stop${server.requests.length}`, callers(server, "tidied").length];
  const app = cloud.project({ ...CONFIG, "a.feature": HELD.replace("{{word}}", word) });
  const running = app.start(["run", "a.feature", "--json", ...TEAM]);
  await until(() => callers(server, word).length > 0 && running.stderr.includes("Done (a.feature"));
  const [{ runId }] = (await app.sayso(["list-runs", "--json", "--limit=1"])).json;
  const withHandle = (work) => cloud.temporal.use((client) => work(client.workflow.getHandle(`sayso-run-${runId}`)));
  await stop({ app, runId, child: running.child, withHandle });
  const ended = await running.done;
  expect([ended.code, ended.json.stopped.reason]).toEqual([code, reason]);
  expect(verdicts(ended.json)).toEqual({ Done: "passed", Held: "skipped", Never: "skipped" });
  if (reason !== "broken") expect(callers(server, "tidied")).toHaveLength(tidied + 1);
});

test("--fail-fast stops a run, and an error outside any step keeps one from passing", async () => {
  const app = cloud.project({
    ...CONFIG,
    "fast.feature": feature({ First: "Then the moon is full", Second: 'Then I should see "Send"' }),
    "stray.feature": feature({ Stray: "Then an assertion is not awaited" }),
  });
  const fast = await app.sayso(["run", "fast.feature", "--json", "--fail-fast", "--no-report"]);
  expect([fast.json.stopped.reason, verdicts(fast.json).Second]).toEqual(["fail-fast", "skipped"]);
  expect(existsSync(join(app.dir, "reports"))).toBe(false);
  const stray = await app.sayso(["run", "stray.feature", "--json", ...TEAM]);
  expect(stray).toMatchObject({
    code: 1,
    json: { status: "error", stopped: { message: expect.stringContaining("it was wrong") } },
  });
});

test("an error on a connection that an earlier run opened is charged to the run at hand", async () => {
  const app = cloud.project({ ...CONFIG, "a.feature": feature({ Sends: "Then a kept connection gets {{word}}" }) });
  const run = async (word) => (await app.sayso(["run", "a.feature", "--json", "--var", `word=${word}`, ...TEAM])).json;
  // Each worker opens its own, so it takes a third run to be sure of meeting one that is open.
  const statuses = [await run("wrong"), await run("wrong"), await run("wrong")].map(({ status }) => status);
  expect(statuses).toEqual(["error", "error", "error"]);
});

test("a run that Temporal has lost shows its results, and cancel ends it", async () => {
  onTestFinished(release);
  const app = cloud.project({ ...CONFIG, "a.feature": HELD.replace("{{word}}", "lost") });
  const running = app.start(["run", "a.feature", ...TEAM]);
  await until(() => callers(server, "lost").length > 0 && running.stderr.includes("Done (a.feature"));
  const [{ runId }] = (await app.sayso(["list-runs", "--json", "--limit=1"])).json;
  running.child.kill("SIGKILL");
  await cloud.temporal.use(({ workflowService }) =>
    workflowService.registerNamespace({ namespace: "empty", workflowExecutionRetentionPeriod: { seconds: 86_400 } }),
  );
  const there = (...args) => app.sayso([...args, runId, "--json", "--temporal-namespace=empty"]);
  await until(async () => (await there("status")).stderr.includes("does not know the run"));
  expect(await there("status")).toMatchObject({ code: 0, json: { status: "stalled" } });
  expect((await there("resume")).code).toBe(1);
  expect(verdicts((await there("cancel")).json)).toMatchObject({ Done: "passed", Never: "skipped" });
  expect(await cloud.bucket.keys(`sayso-data/runs/${runId}/working`)).toEqual([]);
  await cloud.temporal.use((client) => client.workflow.getHandle(`sayso-run-${runId}`).terminate());
});

test("workers use a remote browser, which reaches this machine's app through a tunnel", async () => {
  const browser = await distantBrowser();
  onTestFinished(browser.close);
  const local = pages.url.replace("127.0.0.1", "localhost");
  const app = cloud.project({
    "a.feature": feature({
      Far: ['Given I open "/echo"', 'Then I should see "The word"', `And the URL should be "${local}/echo"`],
    }),
  });
  const { json, stderr } = await app.sayso(
    ["run", "a.feature", "--json", "--base-url", local, "--expose-local", local, "--remote-browser", browser.endpoint],
    {
      NODE_OPTIONS: `--import=${new URL("support/ngrok.mjs", import.meta.url)}`,
      NGROK_AUTHTOKEN: "good-token",
      NGROK_STAND_IN_LOG: join(app.dir, "tunnel.log"),
    },
  );
  expect(json?.status, stderr).toBe("passed");
});

const PLAIN = { ...CONFIG, "features/a.feature": feature({ Plain: 'Then I should see "Send"' }) };

test.each([
  [["--worker-variant=nope"], {}, "sayso deploy push-worker --worker-variant nope"],
  [["--worker-variant=.bad"], {}, "--worker-variant: expected up to 128 letters"],
  [["--prefix=other-"], {}, "There is no backend at s3://runs/other-data/"],
  [["--s3-bucket=absent"], {}, "s3://absent/sayso-data/"],
  [["--temporal-namespace=absent"], {}, 'namespace "absent", cannot be used'],
  [[], { SAYSO_TEMPORAL_ADDRESS: "" }, "needs --temporal-address"],
  [[], { ...gateway.trusting, SAYSO_TEMPORAL_API_KEY: "wrong" }, "cannot be used (who)"],
  [[], { SAYSO_ENCRYPTION_KEY: "" }, "Set SAYSO_ENCRYPTION_KEY"],
  [[], { SAYSO_ENCRYPTION_KEY: "x".repeat(40) }, "The encryption key is not the one"],
  [[], { AWS_SECRET_ACCESS_KEY: "wrong" }, "Check --s3-bucket, --region and the AWS credentials"],
])("a run cannot start, for fault %#", async (args, env, message) => {
  const before = await cloud.bucket.keys("sayso-data/runs/");
  expect(await cloud.project(PLAIN).sayso(["submit", ...args], env)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(await cloud.bucket.keys("sayso-data/runs/")).toEqual(before);
});

test("an unknown run, a worker with another key and a variant that reaches outside itself exit with 2", async () => {
  const app = cloud.project({ "steps/a.mjs": 'export * from "../lib.mjs";', "lib.mjs": "" });
  const refusal = (text) => ({ code: 2, stderr: expect.stringContaining(text) });
  expect(await app.sayso(["status", "20260101-000000-0000"])).toMatchObject(refusal("There is no run"));
  expect(await app.bare(["worker"], { SAYSO_ENCRYPTION_KEY: "y".repeat(40) }).done).toMatchObject(
    refusal("key is not"),
  );
  expect(await app.bare(["worker", "--worker-variant=leaky"]).done).toMatchObject(refusal("none from outside it"));
});

test("a newer CLI is refused, an older one is warned, and the key may come from Secrets Manager", async () => {
  const record = JSON.parse(await cloud.bucket.read("sayso-data/deployment.json"));
  const listWith = async (changes, env) => {
    await cloud.bucket.write("sayso-data/deployment.json", JSON.stringify({ ...record, ...changes }));
    return cloud.project().sayso(["list-runs"], env);
  };
  onTestFinished(() => cloud.bucket.write("sayso-data/deployment.json", JSON.stringify(record)));
  expect(await listWith({ version: "0.0.9" })).toMatchObject({ code: 2, stderr: expect.stringContaining("has 0.0.9") });
  expect(await listWith({ version: "99.0.0" })).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^warning.*99/),
  });

  const manager = await servePages({
    "/": async (request, response) => {
      const { SecretId } = await json(request);
      const isIt = request.headers["x-amz-target"] === "secretsmanager.GetSecretValue" && SecretId === "the-key";
      response.writeHead(isIt ? 200 : 400, { "content-type": "application/x-amz-json-1.1" });
      response.end(
        JSON.stringify(
          isIt ? { SecretString: cloud.env.SAYSO_ENCRYPTION_KEY } : { __type: "ResourceNotFoundException" },
        ),
      );
    },
  });
  onTestFinished(() => manager.close());
  const env = { SAYSO_ENCRYPTION_KEY: "", AWS_ENDPOINT_URL_SECRETS_MANAGER: manager.url };
  expect(await listWith({ keySecret: "the-key" }, env)).toMatchObject({ code: 0, stderr: "" });
  expect(await listWith({ keySecret: "gone" }, env)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("secret gone"),
  });
});
