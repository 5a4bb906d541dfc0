import { afterAll, expect, test } from "vitest";
import { MESSAGES as EN } from "../../src/locales/en/messages/index.ts";
import { whyOf } from "../../src/locales/input-errors.ts";
import { render } from "../../src/locales/messages.ts";
import { parseInput } from "../../src/locales/parse-input.ts";
import { configSchema } from "../../src/project/config.ts";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { englishIn } from "../support/wording.ts";
import { xlsx } from "../workbook/build.ts";

const server = await servePages({
  "/": "<meta charset=utf-8><button>保存</button><p>欢迎</p><label><input type=checkbox checked>记住我</label>",
});
afterAll(() => server.close());

// Wording a code with made-up parameters is not raising it.
globalThis.saysoOnMessage = undefined;

const ZH = { SAYSO_LANGUAGE: "zh" };

/** These take one of a few keys, and have words for each. */
const KEYS = {
  "obstacle.noHistory": ["back"],
  "miss.unseen": [7001, "hidden"],
  "device.lacks": ["tabs", 7002],
  system: ["7001", "ENOENT", "7003"],
  "help.device": ["7001", 7002],
  "page.notLoaded": ["7001"],
  "page.untrusted": ["7001"],
  "fit.ofClause": ["7001", 7002],
  "help.default": ["7001"],
  "fit.otherDirection": ["ascending"],
  state: ["enabled"],
  notState: ["enabled"],
};

/** These are given a library's English, which the Chinese leaves out. */
const WITH_ENGLISH = [
  "translated",
  "system",
  "cli.damagedManifest",
  "cli.storeDamaged",
  "plan.badTags",
  "config.badJson",
  "model.malformed",
  "sheet.malformed",
  "http.badJson",
  "http.untrusted",
];

test("every code is worded in both languages, with all that it is given", () => {
  const faults = Object.entries(EN).flatMap(([code, text]) => {
    const params =
      KEYS[code] ?? Array.from({ length: typeof text === "string" ? 0 : text.length }, (_, index) => 7001 + index);
    const [english, chinese] = ["en", "zh"].map((locale) => render({ code, params }, locale));
    const lost = params.filter((param) => param > 0 && english.includes(param) && !chinese.includes(param));
    return (lost.length > 0 && !WITH_ENGLISH.includes(code)) ||
      englishIn(chinese).length > 0 ||
      /undefined|\[object/.test(english + chinese)
      ? `${code}: ${chinese}`
      : [];
  });
  expect(faults).toEqual([]);
});

test("the flag comes before the variable, and that before the system's locale", async () => {
  const folder = project();
  const usage = async (flags, env) => (await folder.sayso(["run", ...flags, "--help"], env)).stdout.slice(0, 2);
  const system = { SAYSO_LANGUAGE: "", LC_ALL: "zh_CN.UTF-8" };
  expect(await usage([], { ...system, SAYSO_LANGUAGE: "en" })).toBe("Us");
  expect(await usage(["--language", "en"], ZH)).toBe("Us");
  expect(await usage(["--language=zh"])).toBe("用法");
  if (process.platform !== "win32") expect(await usage([], system)).toBe("用法");
});

test("Chinese help has Chinese for commander's own words in a usage line", async () => {
  const { stdout } = await project().sayso(["--help"], ZH);
  expect(stdout).toContain("sayso [选项] [命令]");
  expect(stdout).not.toMatch(/\[(options|command)\]/);
});

test.each(["list-engines", "list-deterministic"])("%s gives the same JSON in either language", async (command) => {
  const folder = project({ "flows/a.feature": "Feature: Flows\nScenario: I leave\nWhen I click Leave" });
  const [english, chinese] = await Promise.all([{}, ZH].map((env) => folder.sayso([command, "--json"], env)));
  expect(english.json.length).toBeGreaterThan(0);
  expect(chinese.json).toEqual(english.json);
});

test.each([
  [{ retry: "两次" }, "retry：应为数字，不加引号"],
  [{ retry: 1.5 }, "retry：应为整数"],
  [{ headed: "是" }, "headed：应为 true 或 false，不加引号"],
  [{ stepTimeout: -1 }, "stepTimeout：应大于 0"],
  [{ pages: ["首页"] }, 'pages：应为用花括号括起来的 { "名称": 值 }'],
  [{ screenshots: "全部" }, 'screenshots：应为 "misses" 或 "all"'],
  [{ baseURL: "" }, "没有“baseURL”这一项。是不是想写 baseUrl？"],
  [{ accounts: { 甲: { 用户名: "甲" } } }, "accounts.甲.username：缺少这一项"],
  [{ accounts: { 甲: { 用户名: "甲" } } }, "没有“用户名”这一项。可以写：username、password"],
])("the config %j is refused in a tester's Chinese", (config, words) => {
  const refusal = () => {
    try {
      return parseInput(configSchema, config, "配置");
    } catch (error) {
      return render(whyOf(error), "zh");
    }
  };
  expect(refusal()).toContain(words);
});

test("a browser's network fault is put into Chinese, beside its code", () => {
  expect(
    render({ code: "page.notLoaded", params: ["net::ERR_CONNECTION_REFUSED at http://localhost:1/"] }, "zh"),
  ).toContain("（http://localhost:1/ 拒绝连接，ERR_CONNECTION_REFUSED）");
});

test("a day in Chinese meets no English sentence, and JSON keeps its English beside the code", async () => {
  const rows = [
    ["用例标题", "前置条件", "测试步骤", "预期结果"],
    ["通过", "", "打开 /\n勾选“记住我”\n取消勾选“记住我”", "显示“欢迎”\n“记住我”未勾选"],
    ["没有按钮", "打开 /", "点击“立即结算”按钮", "显示“欢迎”"],
    ["没有账号", "以管理员身份登录", "打开 /", "显示“欢迎”"],
    ["没有预期", "", "打开 /"],
  ];
  const folder = project({
    "用例.xlsx": xlsx({ 用例: rows, 说明: [] }),
    "坏.feature": "# language: zh-CN\n功能: 甲\n场景: 乙\n假如 打开 /\n乱写的一行\n",
    "坏.json": { stepTimeout: "快", baseUrl: "本机", 多余: 1 },
    "sayso.config.json": { baseUrl: server.url, stepTimeout: 1 },
  });
  const said = async (line) => {
    const { stdout, stderr } = await folder.sayso(line.split(" "), ZH);
    return stdout + stderr;
  };
  const run = await said("run 用例.xlsx");
  const lines = [
    "--help",
    "run --help",
    "plan 用例.xlsx",
    "explain --all",
    "run 坏.feature",
    "plan --config 坏.json",
    "run --hedded",
    "testcase --help",
    "run --language fr",
  ];
  const rest = await Promise.all(lines.map(said));
  expect(englishIn([run, ...rest].join("\n"))).toEqual([]);
  expect(run).toContain("没有找到“立即结算”按钮");
  expect(run).toContain("通过 1 条，失败 1 条，无法验证 2 条");
  expect(rest[3]).toContain('回执：未发出, 复选框“记住我”, 读回 "原本如此：已勾选"');
  expect(rest[3]).toMatch(/回执：已完成, 复选框“记住我”, 收到事件 按下 松开 单击.*读回 "未勾选"/);
  expect(rest[3]).toContain("检查：“记住我”未勾选");
  expect(run).toMatch(/用时 [\d.]+ 秒/);
  expect(rest[4]).toContain("错误：坏.feature:5：这一行没有以关键字开头");
  expect(rest[5]).toContain("坏.json：baseUrl：应为以 http://");
  expect(rest[7]).not.toContain("display help");
  expect(rest[8]).toMatch(/^错误：--language/);
  expect(rest[6]).toContain("是不是想输入 --headed？");

  const { json } = await folder.sayso(["explain", "--json"], ZH);
  expect(json.cases.at(-1)).toMatchObject({
    message: "It has nothing to check. Write an expected result.",
    why: { code: "plan.noExpectation" },
  });
});
