// Command lines that follow a real run, given in Chinese.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { message, render } from "../../src/locales/messages.ts";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { englishIn } from "../support/wording.ts";
import { xlsx } from "../workbook/build.ts";

const server = await servePages({
  "/": "<meta charset=utf-8><label>工号 <input></label><p>欢迎",
  "/list": `<meta charset=utf-8><label>城市 <select></select></label><label>产品 <select><option>红茶叶<option>绿茶叶</select></label>
<nav class=pagination aria-label=分页><a href=#1 aria-current=page>1</a> <a href=#2>2</a> <a href=#3>3</a></nav>`,
  "/orders": "<meta charset=utf-8><title>订单</title><h1>订单</h1>",
});
afterAll(() => server.close());

// Wording what is expected is not raising it.
globalThis.saysoOnMessage = undefined;

const feature = (scenarios) =>
  `功能: 甲\n${Object.entries(scenarios)
    .map(([title, steps]) => `场景: ${title}\n当 打开 /\n${steps}\n`)
    .join("")}`;
const [HOLDS, VAGUE] = ["那么 显示“欢迎”", "那么 页面正常"];

function inFolder(files) {
  const folder = project({ "sayso.config.json": { baseUrl: server.url }, ...files });
  const sayso = (line) => folder.sayso(line.split(" "), { SAYSO_LANGUAGE: "zh" });
  return {
    dir: folder.dir,
    run: async (line) => (await sayso(`${line} --json`)).json,
    async says(line, ...wanted) {
      const { stdout, stderr } = await sayso(line);
      for (const said of wanted)
        expect(stdout + stderr).toContain(typeof said === "string" ? said : render(said, "zh"));
      expect(englishIn(stdout + stderr)).toEqual([]);
    },
  };
}

test("a run that passed", async () => {
  const { run, says } = inFolder(
    Object.fromEntries(["a", "b", "c"].map((name) => [`${name}.feature`, feature({ [name]: HOLDS })])),
  );
  const { runId } = await run("run .");
  await says("explain", message("cli.noMiss"));
  await says("explain --all --step 1", message("cli.stepOfOne", 3));
  await says("list-runs", message("terminal.moreFiles", 1));
  await says(`resume ${runId} --var 甲=1`, message("cli.notAsked", "甲", message("cli.nothing")));
  await says(`write-results ${runId}`, message("plan.noWorkbookResults", runId));
});

test("misses that have since been renamed", async () => {
  const { dir, run, says } = inFolder({ "a.feature": feature({ 乙: VAGUE, 丙: VAGUE }) });
  await run("run a.feature");
  writeFileSync(join(dir, "a.feature"), feature({ 丁: VAGUE }));
  await says("run a.feature --last-failed", message("lastFailed.gone", 2));
  writeFileSync(join(dir, "a.feature"), feature({ 乙: HOLDS }));
  await says("run a.feature --last-failed", message("lastFailed.left", 1));
});

test("a run that asks, and goes on with the answer", async () => {
  const { run, says } = inFolder({ "a.feature": feature({ 乙: `当 在“工号”中输入“{{工号}}”\n${HOLDS}` }) });
  const { runId } = await run("run a.feature --no-report");
  await says(`write-results ${runId}`, message("cli.notEnded", runId));
  await run(`resume ${runId} --var 工号=7`);
  await says("explain --all", "暂停于“在“工号”中输入“{{工号}}””：自 ", "询问：{{工号}} 的值是什么？", "继续");
});

test("shards that do not fit, or have lost a file", async () => {
  const row = (title, expected) => [title, "打开 /", expected];
  const { dir, run, says } = inFolder({
    "a.xlsx": xlsx([["用例标题", "测试步骤", "预期结果"], row("甲", "页面正常"), row("乙", "页面正常")]),
    "a.feature": feature({ 丙: HOLDS, 丁: HOLDS }),
  });
  const shard = async (file, part) => `reports/${(await run(`run ${file} --shard ${part}`)).runId}`;
  const [first, second] = [await shard("a.xlsx", "1/2"), await shard("a.xlsx", "2/2")];
  const other = await shard("a.feature", "2/2");
  await says(`merge-reports ${first} ${other}`, message("merge.unlike", first, other));
  rmSync(join(dir, "a.xlsx"));
  await says(`merge-reports ${first} ${second}`, message("merge.noWorkbook", "a.xlsx"));
  rmSync(join(dir, first, "screenshots"), { recursive: true });
  await says(`merge-reports ${first} ${second}`, message("merge.noFile", join(first, "screenshots", "1.jpg")));
});

test.each([
  ["{", message("browser.profileDamaged")],
  [{ formatVersion: 9 }, message("browser.profileFormat", 9, 1)],
])("the browser profile %j", async (content, cause) => {
  const { says } = inFolder({
    "sayso.config.json": { baseUrl: server.url, browser: { profile: "a" } },
    ".sayso/profiles/a.json": content,
    "a.feature": feature({ 乙: HOLDS }),
  });
  await says("run a.feature", cause);
});

test("a program that is no browser is quoted once, and plainly", async () => {
  const { stderr, stdout } = await project().sayso(["doctor", "--browser-path", process.execPath], {
    SAYSO_LANGUAGE: "zh",
  });
  expect(stdout + stderr).toContain(`浏览器 ${process.execPath} 没能启动`);
  expect(stdout + stderr).not.toMatch(/Call log|\[2m/);
});

test("custom steps are listed under a heading of their own", async () => {
  const folder = project({ "steps/a.mjs": 'import { step } from "sayso";\nexport const a = step("出门", () => {});' });
  const { stdout } = await folder.sayso(["list-deterministic"], { SAYSO_LANGUAGE: "zh" });
  expect(stdout).toMatch(new RegExp(`${render(message("cli.customSteps"), "zh")}.*\\n.*出门`));
});

test("what was so already, and what a dropdown offers", async () => {
  const { run, says } = inFolder({
    "a.feature": feature({
      甲: "当 打开 /list\n当 翻到第 1 页\n当 在“城市”下拉框中选择杭州",
      丁: "当 打开 /list\n当 在“城市”下拉框中选择“杭州”",
      乙: "当 打开 /orders\n当 进入订单页面\n那么 显示“订单”",
      丙: "当 打开 /list\n当 在“产品”下拉框中选择茶叶",
    }),
  });
  await run("run a.feature --step-timeout 2");
  await says(
    "explain --all",
    "原本如此：位于第 1 页",
    "实际：没有任何选项",
    "没有选项“杭州”，也没有别的选项。",
    `原本如此：位于 ${server.url}/orders`,
    "相近的内容：选项“红茶叶”；选项“绿茶叶”",
  );
});
