import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { notifyDone } from "../../src/cli/notify.ts";
import { interrupt } from "../../src/util/interrupt.ts";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cellsOf, xlsx } from "./build.ts";

const FORM = `<label>Name <input id=n></label><label>Password <input type=password></label>
<button onclick="o.textContent='Hello, '+n.value">Greet</button><button onclick="o.textContent='Bye'">Leave</button><p id=o>`;
let onGate = () => {};
const server = await servePages({ "/": FORM, "/gate": (_, response) => onGate(response) });
afterAll(() => server.close());

const HEADER = ["Title", "Preconditions", "Steps", "Test Data", "Expected Result", "Status"];
const greet = (title, start = "Open /") => [
  title,
  start,
  "1. Enter Name\n2. Click Greet",
  "Name: Ana",
  '"Hello, Ana" is displayed',
];
const CONFIG = { baseUrl: server.url, stepTimeout: 1 };
const bytesIn = (folder) => readFileSync(join(folder.dir, "a.xlsx"));
const openGate = (response) => response.writeHead(200, { "content-type": "text/html" }).end(FORM);

test("runs a workbook and writes each verdict and record, with no secret", async () => {
  const numbered = [
    "Numbered",
    "Open /",
    "1. Click Greet\n2. Click Leave",
    "",
    '1. "Hello" is displayed\n2. "Bye" is displayed',
  ];
  const rows = [
    HEADER,
    greet("Right"),
    [
      "Wrong",
      "Open /",
      "1. Enter Password\n2. Type s3cret-pw into Name\n3. Click Greet",
      "Password: s3cret-pw",
      '"Goodbye" is displayed',
    ],
    greet("Unmet precondition", "The moon is in the right phase"),
    ["No steps", "Open /", "", "", '"Greet" is displayed'],
    ["Nothing to check", "Open /", "Click Greet"],
    [...greet("Left alone"), "skipped"],
    numbered,
  ];
  const folder = project({ "a.xlsx": xlsx(rows), "sayso.config.json": CONFIG });
  const { code, json, stdout, stderr } = await folder.sayso(["run", "a.xlsx", "--json"]);
  expect(code).toBe(1);
  expect(Object.values(verdicts(json))).toEqual([
    "passed",
    "failed",
    "unverifiable",
    "unverifiable",
    "unverifiable",
    "skipped",
    "unverifiable",
  ]);
  expect(caseNamed(json, "Numbered").message).toContain('"pairExpectations": true');
  expect(json.cases[0]).toMatchObject({ source: { file: "a.xlsx", sheet: "Cases", row: 2 } });

  const cells = cellsOf(bytesIn(folder));
  expect([2, 3, 4, 7].map((row) => cells[`F${row}`])).toEqual(["Pass", "Fail", "Unverifiable", "skipped"]);
  expect(cells.G2).toBe('Shows "Hello, Ana"');
  expect(cells.H2).toBe(
    `Run ${json.runId}\n✓ Precondition: Open /\n✓ Step: Enter Name\n✓ Step: Click Greet\n✓ Expected: "Hello, Ana" is displayed\n    → Shows "Hello, Ana"`,
  );
  expect(cells.H3).toContain('✓ Step: Type *** into Name\n✓ Step: Click Greet\n✗ Expected: "Goodbye" is displayed');
  expect(cells.H3).toMatch(/^Expected that "Goodbye" is seen/);
  expect(cells.H7).toBeUndefined();
  expect(cells.G3 + cells.H3 + stdout + stderr).not.toContain("s3cret-pw");
  expect(folder.files().filter((name) => name.includes(".xlsx"))).toEqual([
    "a.xlsx",
    expect.stringMatching(/^\.sayso.originals.*sealed$/),
  ]);

  writeFileSync(
    join(folder.dir, "sayso.config.json"),
    JSON.stringify({ ...CONFIG, workbook: { pairExpectations: true } }),
  );
  expect((await folder.sayso(["run", "a.xlsx:8"])).code).toBe(0);
  expect(cellsOf(bytesIn(folder))).toMatchObject({ F3: "Fail", F8: "Pass" });
});

test("testcase exec overrides variables, orders by dependency and retries", async () => {
  const cases = [
    ["用例编号", "测试步骤", "预期结果", "用例依赖"],
    ["A", "1.打开 /\n2.在“Name”中输入{{客户}}\n3.点击“Greet”", "显示“Hello, 30”", "B"],
    ["B", "打开 /", "显示“不存在的文字”"],
  ];
  const variables = [
    ["变量名", "默认值"],
    ["BASE_URL", server.url],
    ["客户", "默认"],
    ["备注", "默认"],
    ["密码", "s3cret-pw"],
  ];
  const folder = project({ "a.xlsx": xlsx({ 用例: cases, 变量: variables }), "sayso.config.json": { stepTimeout: 1 } });
  const config = {
    xlsx: join(folder.dir, "a.xlsx"),
    variables: { 客户: 30, 备注: null, 账户: { password: "nested-pw" } },
    workers: 2,
    retry: 1,
    verbose: true,
    rule: "使用测试账号",
  };
  writeFileSync(join(folder.dir, "c.json"), JSON.stringify(config));
  const { code, stderr } = await folder.sayso(["testcase", "exec", "-p", "--config", "c.json"]);
  expect(code).toBe(1);
  expect(stderr).toContain('  客户 = "30"\n  备注 = ""\n  密码 = ***\n  账户 = ***\n');
  expect(stderr).toContain('"rule" guides a model');
  expect(stderr.match(/(?<=✓ 打开 \/ \(a.xlsx:用例!)\d/g)).toEqual(["3", "3", "2"]);
  expect(cellsOf(bytesIn(folder))).toMatchObject({
    E1: "测试结果",
    E2: "通过",
    E3: "失败",
    F3: "页面上没有这些文字。预期：显示“不存在的文字”",
    G3: expect.stringContaining("第 1 次执行：失败"),
  });
});

test("a Chinese sheet is told in Chinese what did not hold, or could not be done", async () => {
  const rows = [
    ["测试步骤", "预期结果"],
    ["打开 /", "显示“再见”"],
    ["1.打开 /\n2.在“Name”中输入“甲”", "“Name”输入框的值为“乙”"],
    ["1.打开 /\n2.点击“Greet all”按钮", "显示“Hello”"],
    ["1.打开 /\n2.在“Password”中输入“s3cret-pw”\n3.在“Name”中输入“甲”", "“Name”输入框的值为“s3cret-pw”"],
    ["打开 /", "提示再见"],
    ["1.打开 /\n2.道别", "显示“Bye”"],
    ["1.打开 /\n2.点击“Greet all”按钮\n3.点击“Greet”按钮", "显示“Hello”"],
  ];
  const flow = "Feature: 流程\nScenario: 道别\nWhen 点击“Leave”\nThen 显示“再见”";
  const folder = project({ "a.xlsx": xlsx(rows), "flows/a.feature": flow, "sayso.config.json": CONFIG });
  await folder.sayso(["run", "a.xlsx"]);
  const cells = cellsOf(bytesIn(folder));
  expect([2, 3, 4, 5, 6, 7].map((row) => cells[`E${row}`].split("\n")[0])).toEqual([
    "应为：显示“再见”。页面上没有这些文字。",
    "应为：“Name”输入项等于“乙”。实际：甲。",
    "没有找到“Greet all”按钮。",
    "应为：“Name”输入项等于“***”。实际：甲。",
    expect.stringMatching(/^应为：显示提示“再见”。页面上没有这些文字。没加引号的词/),
    "流程停在“显示“再见””：应为：显示“再见”。页面上没有这些文字。",
  ]);
  expect(cells.E4).toContain("没有找到“Greet all”按钮。\n    相近的内容：按钮“Greet”");
  expect(cells.E8).toContain("– 步骤：点击“Greet”按钮（未执行）\n– 预期：");
});

test("after Ctrl-C, finished cases are written and a cancelled one loses its old pass", async () => {
  const folder = project({
    "a.xlsx": xlsx([
      HEADER,
      greet("First"),
      [...greet("Second", "Open /gate"), "Pass"],
      [...greet("Third"), "Pass"],
      greet("Never run"),
    ]),
    "sayso.config.json": { ...CONFIG, stepTimeout: 50 },
  });
  const { child, done } = folder.start(["run", "a.xlsx"]);
  await new Promise((reached) => {
    onGate = reached;
  });
  await vi.waitFor(() => expect(cellsOf(bytesIn(folder)).F2).toBe("Pass"), 20_000);
  interrupt(child);
  expect((await done).code).toBe(130);
  const { F2, F3, F4, F5, G5 } = cellsOf(bytesIn(folder));
  expect([F2, F3, F4, F5, G5]).toEqual(["Pass", "Not run", "Not run", undefined, undefined]);
});

test.each([[[]], [["--no-report"]]])("opening it during the run loses nothing, with flags %j", async (flags) => {
  const folder = project({ "a.xlsx": xlsx([HEADER, greet("First", "Open /gate")]), "sayso.config.json": CONFIG });
  const theirs = xlsx([HEADER, greet("Inserted"), greet("First", "Open /gate")]);
  onGate = (response) => {
    writeFileSync(join(folder.dir, "a.xlsx"), theirs);
    writeFileSync(join(folder.dir, "~$a.xlsx"), "");
    openGate(response);
  };
  const { code, stdout } = await folder.sayso(["run", "a.xlsx", ...flags]);
  expect(code).toBe(1);
  expect(bytesIn(folder).equals(theirs)).toBe(true);
  const later = ["write-results", /sayso write-results "(.+)"/.exec(stdout)[1]];

  expect(await folder.sayso(later)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is open in another program"),
  });
  rmSync(join(folder.dir, "~$a.xlsx"));
  expect((await folder.sayso(later)).code).toBe(0);
  const { A2, F2, F3 } = cellsOf(bytesIn(folder));
  expect([A2, F2, F3]).toEqual(["Inserted", undefined, "Pass"]);

  writeFileSync(join(folder.dir, "a.xlsx"), xlsx([HEADER, greet("First")]));
  expect(await folder.sayso(later)).toMatchObject({ code: 1, stderr: expect.stringContaining("Not written: First") });
});

test.each([
  ["moved", greet("First", "Open /gate"), 0, "Pass"],
  ["changed", greet("Another", "Open /gate"), 1, undefined],
])("a workbook that is rewritten during the run is read again: a %s case", async (_, row, code, verdict) => {
  const rows = [HEADER, greet("First", "Open /gate"), greet("Second")];
  const folder = project({ "a.xlsx": xlsx(rows), "sayso.config.json": CONFIG });
  onGate = (response) => {
    writeFileSync(join(folder.dir, "a.xlsx"), xlsx([HEADER, greet("Inserted"), row, greet("Second")]));
    openGate(response);
  };
  const run = await folder.sayso(["run", "a.xlsx"]);
  expect([run.code, run.stdout.includes("sayso write-results")]).toEqual([code, code === 1]);
  const { A2, F2, F3, F4 } = cellsOf(bytesIn(folder));
  expect([A2, F2, F3, F4]).toEqual(["Inserted", undefined, verdict, "Pass"]);
});

test.each([
  ["en", "Pass"],
  ["zh", "通过"],
])("the starter workbook in %s passes", async (language, word) => {
  const folder = project();
  await folder.sayso(["init", "--workbook", "--language", language]);
  expect((await folder.sayso(["run", "cases.xlsx"])).code).toBe(0);
  expect(cellsOf(readFileSync(join(folder.dir, "cases.xlsx"))).H2).toBe(word);
});

test.runIf(process.platform === "linux")("the notification is silent, and a click opens the workbook", async () => {
  const name = "a $(touch b) '.xlsx";
  const folder = project({
    [name]: "x",
    "notify-send": '#!/bin/sh\necho "$@" > "$0.log"; echo open',
    "xdg-open": '#!/bin/sh\nprintf %s "$1" > "$0.log"',
  });
  for (const program of ["notify-send", "xdg-open"]) chmodSync(join(folder.dir, program), 0o755);
  await notifyDone(join(folder.dir, name), { PATH: folder.dir + delimiter + process.env.PATH });
  await vi.waitFor(() => expect(folder.read("xdg-open.log")).toBe(join(folder.dir, name)), 20_000);
  expect(folder.read("notify-send.log")).toContain("suppress-sound:true");
  expect(existsSync("b")).toBe(false);
});
