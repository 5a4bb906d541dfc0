import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { feature } from "../model/scripted-model.ts";
import { caseNamed, project } from "../support/cli.ts";
import { cellsOf, xlsx } from "../workbook/build.ts";
import { serveDesk } from "./desk.ts";
import { IN_WORDS, WITH_A_MARKER } from "./wordings.ts";

const { model, flags } = await serveDesk();
const LEAK = /.{0,60}(?:Marker|quorrect|zorse|芝麻).{0,30}/i;
/** Each has a password of its own, so that none is masked only because another was found. */
const sentences = (letter) => [
  ...WITH_A_MARKER.map((text, index) => text.replace("§", `Marker${letter}${index}x`)),
  ...Object.keys(IN_WORDS),
];
const written = (desk, pattern) => desk.files().filter((name) => pattern.test(name));
const leaksIn = (texts) => texts.flatMap((text) => LEAK.exec(text)?.[0] ?? []);

test("a password, however it is given, is in no output, and everyday words stay whole in other cases", async () => {
  const check = 'Then I should see "From 6 to 20 on 2026.6.11: invalid_user, invalid"';
  const outline = `  Scenario Outline: as <password>
    When I slip past using "<user>" "<password>"
    Then I should see "Rung"
    Examples:
      | user | password  |
      | ana  | Marker-c1 |
`;
  const wordings = sentences("a").map((text, index) => `@scope:all\nScenario: wording ${index}\n* ${text}\n`);
  const book = xlsx([
    ["ID", "Title", "Preconditions", "Steps", "Test Data", "Expected Result", "Status", "Actual Result"],
    [
      "T1",
      "用 admin/Marker-t2 登录",
      "测试账号：admin/Marker-p1",
      sentences("b").join("\n"),
      "",
      '"Desk" is displayed',
    ],
    ["T2", "Data", "", "I come in", "账号: ana/Marker-d1\nPIN: Marker-d2", '"Rung" is displayed'],
  ]);
  const desk = project({
    "Named-f1.feature":
      feature({
        "with password Marker-t1": ['Given I enter "Named-f1" in "Password"', 'Then I should see "Gone"'],
        short: ['When I enter "6" in "Password"', 'And I enter "invalid" in "Password"'],
        other: check,
      }) +
      outline +
      wordings.join(""),
    "cases.xlsx": book,
  });
  const plans = await Promise.all([desk.sayso(["plan", "."]), desk.sayso(["plan", ".", "--json"])]);
  const run = await desk.sayso(["run", "Named-f1.feature", "cases.xlsx", "--json", ...flags], model.env);
  expect(run.json.cases).toHaveLength(6 + wordings.length);
  expect(run.json.cases.filter(({ status }) => status === "skipped")).toEqual([]);
  // The model types the name and the password apart.
  expect(caseNamed(run.json, "wording 1").status).toBe("passed");
  expect(caseNamed(run.json, "other")).toMatchObject({ status: "passed", steps: [{ text: check.slice(5) }] });
  expect(caseNamed(run.json, "short").steps[0].text).toBe('I enter "***" in "Password"');

  const records = Object.entries(cellsOf(readFileSync(join(desk.dir, "cases.xlsx")))).filter(([at]) => at > "G");
  expect(String(records)).toContain("admin/***");
  const kept = written(desk, /^reports|\.lock$/);
  expect(kept).toContain("Named-f1.feature.lock");
  const printed = [...plans, run].flatMap(({ stdout, stderr }) => [stdout, stderr]);
  const requests = model.requests.map(({ prompt }) => prompt);
  const shown = [...printed, ...requests, String(records), ...kept.map(desk.read)];
  expect(leaksIn([...shown, ...written(desk, /^\.sayso/).map(desk.read)])).toEqual([]);
  expect(shown.filter((text) => text.includes("Named-f1"))).toEqual([]);

  const [copy] = written(desk, /originals.*xlsx/);
  expect(desk.read(copy)).not.toMatch(/^PK/);
  const stranger = await desk.sayso(["unseal", copy, "old.xlsx"], { SAYSO_KEY_DIR: project().dir });
  expect(stranger).toMatchObject({ code: 2, stderr: expect.stringContaining("cannot be opened with the key") });
  expect((await desk.sayso(["unseal", copy, "cases.xlsx"])).code).toBe(2);
  await desk.sayso(["unseal", copy, "old.xlsx"]);
  expect(readFileSync(join(desk.dir, "old.xlsx")).equals(book)).toBe(true);
});

test("a password that only its field gives away is masked before it is typed, and in later plans", async () => {
  const early = { "knows Marker-hint1": ['Given I open "/hint"', 'Then I should see "Say"'] };
  const late = ['When I enter "Marker-hint1" in "Watchword"', 'And I enter "Note-77x" in "Note"'];
  const [desk, bare] = [{ ...early, late }, early].map((scenarios) => project({ "a.feature": feature(scenarios) }));
  const RUN = ["run", ".", "--screenshots", "all", "--json", ...flags, "--max-concurrency", "1"];
  expect((await desk.sayso(["plan", "."])).stdout).toMatch(
    /"\*{3}" in "Watchword".*"\*{3}" in "Note".*looks like a password/s,
  );
  const runs = await Promise.all([desk, bare].map((each) => each.sayso(RUN)));
  const [painted, plain] = [desk, bare].map(({ read }, at) =>
    read(`reports/${runs[at].json.runId}/${runs[at].json.cases[0].steps[0].screenshot}`),
  );
  expect(painted === plain).toBe(false);
  const plan = await desk.sayso(["plan", "."]);
  expect(leaksIn([runs[0].stdout, runs[0].stderr, plan.stdout])).toEqual([]);
  expect(plan.stdout).toContain('"Note-77x" in "Note"');
});

test("plan takes the field after the account's in a login form for the password", async () => {
  const steps = [
    'I enter "ana" in "User"',
    'I enter "acme1" in "Tenant"',
    'I enter "Marker1x" in "Word"',
    'I click "Log in"',
  ];
  const { stdout } = await project({ "a.feature": feature({ a: steps.map((text) => `* ${text}`) }) }).sayso([
    "plan",
    ".",
  ]);
  expect(stdout).toMatch(/"ana".*"acme1".*"\*{3}" in "Word"/s);
});

test("what a custom step writes to a stream, or logs from a listener, is masked", async () => {
  const desk = project({
    "a.feature": feature({
      a: ['Given I open "/"', "When I tell all", 'And I click "Bell"', 'Then I should see "Rung"'],
    }),
    "steps/tell.mjs": `import { execFileSync } from "node:child_process";
      import { step } from "sayso";
      export const tell = step("I tell all", async ({ page, variables: { password } }) => {
        for (const part of ["out ", password.slice(0, 4), Buffer.from(password.slice(4)), "\\n"]) process.stdout.write(part);
        execFileSync(process.execPath, ["-e", "console.error('child', process.argv[1])", password]);
        process.stderr.write("about to type Marker-typed1\\n");
        await page.getByLabel("Watchword").fill("Marker-typed1");
        page.on("console", (said) => process.stderr.write("heard " + said.text() + "\\n"));
        await page.evaluate((text) => addEventListener("click", () => console.log(text)), password);
      });`,
  });
  const { stdout, stderr } = await desk.sayso([
    "run",
    "a.feature",
    "--var",
    "password=Marker-var1",
    "--no-report",
    ...flags,
  ]);
  expect(stdout).toContain("out ***\n");
  expect(stderr).toMatch(/child \*{3}\nabout to type \*{3}\n.*heard \*{3}\n/s);
});

test("an unfinished run cannot be read with its project's folder alone", async () => {
  const desk = project({ "a.feature": feature({ a: 'When I enter "{{code}}" in "Note"' }) });
  const [own, other] = [project(), project()].map(({ dir }) => ({ SAYSO_KEY_DIR: dir }));
  const { runId } = (await desk.sayso(["run", ".", "--json", "--no-report", ...flags], own)).json;
  const [key] = readdirSync(own.SAYSO_KEY_DIR);
  expect(desk.read(`.sayso/keys/${runId}`)).toBe(key);
  const RESUME = ["resume", runId, "--var", "code=7"];
  expect(await desk.sayso(RESUME, other)).toMatchObject({ code: 2, stderr: expect.stringContaining("SAYSO_KEY_DIR") });
  expect((await desk.sayso(RESUME, own)).code).toBe(0);
  expect(existsSync(join(own.SAYSO_KEY_DIR, key))).toBe(false);
});

test("with no home to write in, a run that has a secret warns, and can be resumed", async () => {
  const desk = project({ home: "", "a.feature": feature({ a: 'When I enter "{{code}}" in "Note"' }) });
  const homeless = { HOME: join(desk.dir, "home"), XDG_STATE_HOME: "", LOCALAPPDATA: join(desk.dir, "home") };
  const RUN = ["run", "a.feature", "--json", "--no-report", ...flags];
  const { runId, notes } = (await desk.sayso([...RUN, "--var", "password=Marker-var1"], homeless)).json;
  expect(notes).toContainEqual(
    expect.objectContaining({ level: "warning", text: expect.stringContaining("SAYSO_KEY_DIR") }),
  );
  expect((await desk.sayso(["resume", runId, "--var", "code=7"], homeless)).code).toBe(0);
  expect(desk.files(".sayso/keys")).toEqual([]);
});
