import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serveApp, until } from "../durable/support.ts";
import { project } from "../support/cli.ts";
import { cellsOf, xlsx } from "../workbook/build.ts";

const server = await serveApp();

const HEADER = ["用例编号", "测试步骤", "预期结果", "用例依赖"];
const ROWS = [
  ["A", "1.打开 /mark?a\n2.T+1 后刷新页面", "显示“Nothing”"],
  ["B", "1.打开 /mark?b\n2.等待 {{时长}}", "显示“Marked”"],
  ["C", "打开 /mark?c", "显示“Marked”", "B"],
  ["D", "1.打开 /mark?d\n2.等待 {{时长}}", "显示“Marked”"],
  ["E", "1.打开 /mark?e\n2.次日北京时间 09:00 后验证报表", "显示“Marked”"],
];

test("a paused row says so until its result replaces it, wherever the row has moved to", async () => {
  const app = project({
    "a.xlsx": xlsx([HEADER, ...ROWS]),
    "sayso.config.json": { baseUrl: server.url, stepTimeout: 0.2 },
  });
  const path = join(app.dir, "a.xlsx");
  const scope = { type: "cases", ranges: [{ caseIds: ["A", "B", "C", "D"] }] };
  writeFileSync(join(app.dir, "c.json"), JSON.stringify({ xlsx: path, scope, retry: 1, rule: "T+1 指 1 秒" }));
  const first = await app.sayso(["testcase", "exec", "-p", "--config", "c.json", "--pause-after", "0.5", "--json"]);
  const cells = cellsOf(readFileSync(path));
  expect(first.code).toBe(2);
  expect([cells.E2, cells.E3, cells.E4]).toEqual(["失败", "无法验证", undefined]);
  expect(cells.G2).toMatch(
    /需等待 1 秒，计划恢复时间.*恢复执行\n第 1 次执行：失败.*需等待 1 秒.*恢复执行\n第 2 次执行：失败/s,
  );
  expect(cells.G3).toMatch(/^\d.*暂停于“等待 {{时长}}”。暂停原因：等待回答.*✓ 步骤：打开 \/mark\?b$/s);

  // A row is added above, and another is reworded.
  const [a, b, c, d] = ROWS;
  writeFileSync(path, xlsx([HEADER, ["New", "打开 /", "显示“Name”"], a, b, c, [d[0], "打开 /other", d[2]]]));
  const last = await app.sayso(["testcase", "exec", "--resume", first.json.runId, "--json"], {
    SAYSO_VAR_时长: "1 秒",
  });
  const after = cellsOf(readFileSync(path));
  expect(last.json.totals).toMatchObject({ passed: 3, failed: 1 });
  expect([2, 3, 4, 5, 6].map((row) => after[`E${row}`])).toEqual([undefined, "失败", "通过", "通过", undefined]);
  expect(last.stderr).toMatch(/warning a.xlsx Cases!A5: This case has been changed/);
  expect(server.count("/mark?c")).toBe(1);
});

test("a row that waits for tomorrow gives the planned time, and says if it is cancelled", async () => {
  const app = project({ "a.xlsx": xlsx([HEADER, ROWS[4]]), "sayso.config.json": { baseUrl: server.url } });
  const cells = () => cellsOf(readFileSync(join(app.dir, "a.xlsx")));
  const { runId } = (await app.sayso(["submit", "a.xlsx", "--json"], { TZ: "Asia/Shanghai" })).json;
  try {
    await until(() => cells().E2);
    expect(cells()).toMatchObject({
      E2: "无法验证",
      G2: expect.stringMatching(/计划恢复时间 \S+ 09:00:00 GMT\+8\n.*✓ 步骤：打开/s),
    });
  } finally {
    await app.sayso(["cancel", runId]);
  }
  expect(cells()).toMatchObject({ E2: "无法验证", G2: expect.stringMatching(/^– 运行已取消/) });
});

test("a workbook that is open when a paused case wakes costs that case nothing", async () => {
  const rows = [HEADER, ["A", "1.等待 1 秒\n2.打开 /held\n3.打开 /mark", "显示“Marked”"]];
  const app = project({ "a.xlsx": xlsx(rows), "sayso.config.json": { baseUrl: server.url, pauseAfter: 0.5 } });
  const lock = join(app.dir, "~$a.xlsx");
  const { child, done } = app.start(["run", "a.xlsx", "--json"]);
  child.stderr.on("data", (text) => text.includes("is paused") && writeFileSync(lock, ""));
  await until(() => server.held[0] && existsSync(lock));
  rmSync(lock);
  server.held[0].end("Let go");
  expect((await done).code).toBe(0);
  expect(cellsOf(readFileSync(join(app.dir, "a.xlsx"))).E2).toBe("通过");
});
