// Command lines that need no browser, given in Chinese. Each row names the codes that its output must hold.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { zipSync } from "fflate";
import { afterAll, expect, test, vi } from "vitest";
import { runCli } from "../../src/cli/program.ts";
import { render } from "../../src/locales/messages.ts";
import { supplySdk } from "../../src/project/sdk-loader.ts";
import { project } from "../support/cli.ts";
import { serve } from "../support/server.ts";
import { englishIn, raisedBy } from "../support/wording.ts";
import { edited, withCells, xlsx } from "../workbook/build.ts";

vi.hoisted(() => {
  process.env.SAYSO_LANGUAGE = "zh";
  process.env.AWS_EC2_METADATA_DISABLED = "true";
});
supplySdk(() => import("../../src/sdk/api.ts"));

const closed = await serve(() => {});
closed.close();
const open = await serve((_request, response) => response.end());
afterAll(() => open.close());

/** What each bucket of the stand-in for S3 holds as its deployment. */
const DEPLOYMENTS = {
  damaged: {},
  older: { version: "0.0.1", keyId: "a" },
  newer: { version: "999.0.0", keyId: "a" },
};
const aws = await serve(({ url, method }, response) => {
  if (method === "POST") return response.end(JSON.stringify({ SecretString: "短" }));
  const bucket = url.split("/")[1];
  if (bucket in DEPLOYMENTS) return response.end(JSON.stringify(DEPLOYMENTS[bucket]));
  const [status, code] = bucket === "locked" ? [403, "AccessDenied"] : [404, "NoSuchKey"];
  response.writeHead(status).end(`<Error><Code>${code}</Code><Message>${code}</Message></Error>`);
});
afterAll(() => aws.close());
for (const name of Object.keys(process.env))
  if (name.startsWith("AWS_") && !name.includes("METADATA")) delete process.env[name];
Object.assign(process.env, { AWS_ENDPOINT_URL: aws.url, AWS_ACCESS_KEY_ID: "test", AWS_SECRET_ACCESS_KEY: "test" });
const inBucket = (name, env) => ({ AWS_S3_BUCKET: name, AWS_ENDPOINT_URL: aws.url, AWS_REGION: "us-east-1", ...env });

const feature = (steps = "当 打开 /\n那么 显示“甲”", tags = "") =>
  `# language: zh-CN\n功能: 甲\n${tags}\n场景: 乙\n${steps}\n`;
const tests = (steps, tags) => ({ "a.feature": feature(steps, tags) });
const config = (settings, tags) => ({ "sayso.config.json": settings, ...tests(undefined, tags) });
const flow = (text, steps) => ({ "flows/a.feature": `# language: zh-CN\n功能: 流程\n${text}`, ...tests(steps) });
const code = (text) => ({ "steps/a.mjs": `import { before, step } from "sayso";\n${text}`, ...tests() });
const lock = (content) => ({ ...tests(), "a.feature.lock": content });
const ENTRY = { id: "1", step: "甲", ops: [{ do: "closeTab" }] };

const HEADER = ["用例编号", "模块", "用例标题", "测试步骤", "预期结果", "用例依赖"];
const row = (id, after = "") => [id, "订单", `用例${id}`, "打开 /", "显示“甲”", after];
const book = (...rows) => ({ "a.xlsx": xlsx([HEADER, ...rows]) });
const changed = (parts) => edited(xlsx([HEADER, row("1")]), parts);
const sheets = (content, settings = {}) => ({ "a.xlsx": xlsx(content), "sayso.config.json": { workbook: settings } });
const scoped = (settings, files = book(row("1"), row("2", "1"))) => ({
  ...files,
  "t.json": (dir) => ({ xlsx: join(dir, "a.xlsx"), ...settings }),
});
const ids = (...caseIds) => ({ type: "cases", ranges: [{ caseIds }] });
const ACCOUNTS = { 管理员: { username: "甲", password: "pw-12345" }, 编辑: { username: "乙", password: "pw-67890" } };
const APPS = { apps: { 甲: { android: { capabilities: {} } }, 乙: { android: { capabilities: {} } } } };

const PLAN = "plan a.feature";
const RUN = `run a.feature --base-url ${closed.url}`;
const SHEET = "plan a.xlsx";
const DOCTOR = "doctor --browser-path 无";
const CASES = "testcase plan --config t.json";
const CLOUD = `list-runs --backend cloud --temporal-address ${new URL(closed.url).host}`;
const DEPLOY = "deploy --temporal-address temporal.test:7233 --vpc";

const ROWS = [
  ["cli.unknownCommand", "跑"],
  ["cli.missingArgument", "status"],
  ["cli.tooManyArguments", "status 甲 乙"],
  ["cli.conflict", "run --watch --last-failed"],
  ["cli.missingValue", "run --base-url"],
  ["cli.badLanguage", "run --language fr"],
  ["cli.badWait", "requests 甲 --wait 快"],
  ["cli.badTimeout", "author exec --run-dir d --code 1 --timeout 快"],
  ["cli.nothingToExec", "author exec --run-dir d"],
  ["author.notRunning", "author stop --run-dir d"],
  ["author.earlierWork", `author start --run-dir d --url ${closed.url}`, { "d/trace.ndjson": "" }],
  ["cli.badBackend", "list-runs --backend 云"],
  ["cli.badPort", "console --port 八十"],
  ["cli.badLimit", "list-runs --limit 0"],
  ["cli.nothingRun cli.inFolder", "list-runs"],
  ["cli.nameReport", "explain"],
  ["cli.notManifest", "explain m.json", { "m.json": {} }],
  ["cli.damagedManifest", "explain m.json", { "m.json": { formatVersion: 1, runId: "1", cases: [] } }],
  ["cli.unknownRun", "status 20260101-120000-ab12"],
  ["cli.needsConfig", "testcase exec"],
  ["cli.badVar", `${PLAN} --var =1`, tests()],
  ["cli.strayTunnelTtl", `${RUN} --tunnel-ttl 5`, tests()],
  ["tunnel.origin", `${RUN} --expose-local 本机`, tests()],
  ["tunnel.seconds", `${RUN} --expose-local ${closed.url} --tunnel-ttl 久`, tests()],
  ["cli.unwritable system", "init", { features: "" }],
  ["cli.wouldDelete", "prune --dry-run"],
  ["cli.available cli.unavailable cli.needsApp engine.aboutBuiltin device.aboutIos", "list-engines"],
  ["cli.storeUnusable cli.storeDamaged cli.checkDisk", "list-runs", { ".sayso/runs.db": "不是数据库".repeat(200) }],
  ["cli.noAnswer agent.noCall", DOCTOR, config({ baseUrl: closed.url, model: "agent" })],
  ["cli.appAnswers", DOCTOR, config({ baseUrl: open.url })],
  ["model.noKey", DOCTOR, config({ model: "anthropic/a", modelBaseUrl: closed.url })],
  ["model.noRegion", DOCTOR, config({ model: "bedrock/a", modelBaseUrl: closed.url })],
  ["agent.notJson", "answer 甲 好的"],
  ["cli.noNgrokToken", `${RUN} --expose-local ${closed.url} --remote-browser ${closed.url}`, tests()],

  ["config.noFile", `${PLAN} --config 无.json`, tests()],
  ["config.noEnvironment", `${PLAN} --env 无`, config({ environments: { 有: {} } })],
  ["config.unreadable", PLAN, config({ baseUrl: closed.url, clientCertificate: { pfxPath: "无.pfx" } })],
  ["config.certificate", PLAN, config({ clientCertificate: { certPath: "a" } })],
  ["config.oneLine", PLAN, config({ httpHeaders: { a: "甲\n乙" } })],
  ["config.place config.profileName", PLAN, config({ browser: { region: 1, profile: "甲/乙" } })],
  ["config.proxyUrl", PLAN, config({ browser: { proxy: { server: "代理" } } })],
  ["config.appId", PLAN, config({ apps: { 甲: { harmony: { bundle: "甲 乙" } } } })],
  ["config.browser config.remoteBrowser", PLAN, config({ browserName: "ie", remoteBrowser: "远处" })],
  ["config.value config.model", PLAN, config({ variables: { 甲: [] }, model: "最好的" })],
  ["config.boolean", PLAN, tests(), { SAYSO_HEADED: "也许" }],
  ["config.notNumber", `${PLAN} --retry 多`, tests()],
  ["config.badJson config.backslashes", PLAN, config('{ "stateDir": "C:\\d" }')],
  ["config.badJson config.punctuation", PLAN, config('{ "retry" 1 }')],
  ["config.keyTwice", PLAN, config('{ "retry": 1, "retry": 2 }')],
  ["config.longNumber", PLAN, config('{ "variables": { "甲": 123456789012345678901 } }')],
  ["config.noFolder", `${PLAN} --steps-dir 无`, tests()],
  ["config.noVariable", RUN, config({ webServer: { command: "甲", env: { A: "{{无}}" } } })],
  ["config.needsBaseUrl", "run a.feature", config({ webServer: { command: "甲" } })],
  ["config.noBrowserAt", `${RUN} --browser-path 无`, tests()],
  ["config.emptyFlow", PLAN, flow("场景: 登录\n")],
  ["config.untitledFlow", PLAN, flow("场景:\n当 打开 /\n")],
  ["config.definedTwice", PLAN, flow("场景: 甲\n当 打开 /\n场景: 甲\n当 打开 /\n")],
  ["config.foreignSteps", PLAN, { ...tests(), "steps/a.py": "" }],
  ["config.notLoaded", PLAN, code('throw new Error("坏了");')],
  ["config.notExported config.theStep config.exportIt", PLAN, code('step("甲", () => {});')],
  ["config.aHook", PLAN, code("before(() => {});")],
  ["config.noFunction", PLAN, code('export const a = step("甲");')],
  ["browser.noRegion", RUN, config({ browser: { region: "火星" } })],
  [
    "browser.badRegion",
    RUN,
    config({ browser: { region: { locale: "zh", timeZone: "火星", latitude: 0, longitude: 0 } } }),
  ],
  ["browser.noDevice", RUN, config({ browser: { device: "大哥大" } })],
  ["browser.sharedProfile", RUN, config({ browser: { profile: "甲" }, maxConcurrency: 2 })],

  ["cloud.address", "list-runs --backend cloud --temporal-address 某处/某处"],
  ["cloud.prefix", "list-runs --backend cloud --prefix 甲"],
  ["cloud.key", "list-runs --backend cloud", {}, { SAYSO_ENCRYPTION_KEY: "短" }],
  ["cloud.variantName", "list-runs --backend cloud", {}, { SAYSO_WORKER_VARIANT: "." }],
  ["cloud.noBackend", CLOUD, {}, inBucket("empty")],
  ["cloud.bucketUnusable", CLOUD, {}, inBucket("locked")],
  ["cloud.badDeployment", CLOUD, {}, inBucket("damaged")],
  ["cloud.olderBackend", CLOUD, {}, inBucket("older")],
  ["cloud.newerBackend cloud.noKey", CLOUD, {}, inBucket("newer")],
  ["cloud.otherKey", CLOUD, {}, inBucket("newer", { SAYSO_ENCRYPTION_KEY: "k".repeat(40) })],
  ["cloud.keyUnread cloud.shortKey", CLOUD, {}, inBucket("newer", { SAYSO_ENCRYPTION_KEY_SECRET: "a" })],
  ["deploy.ownBucket", "deploy --s3-bucket a"],
  ["deploy.noVpc", "deploy"],
  ["deploy.cannotAsk", "destroy"],
  ["deploy.vpc", `${DEPLOY} 甲`],
  ["deploy.subnet", `${DEPLOY} new --subnet 甲`],
  ["deploy.securityGroup", `${DEPLOY} new --security-group 甲`],
  ["deploy.cluster", `${DEPLOY} new --cluster 甲`],
  ["deploy.stopTimeout", `${DEPLOY} new --stop-timeout 1`],
  ["deploy.secret", `${DEPLOY} new --worker-secret 甲`],
  ["deploy.package", `${DEPLOY} new --worker-package 甲`],
  ["deploy.needsVpcId", `${DEPLOY} new --subnet subnet-0a`],
  ["deploy.needsApiKey", `${DEPLOY} new`, {}, { SAYSO_TEMPORAL_API_KEY: "key" }],
  ["deploy.noCertificates", `${DEPLOY} new`, {}, { SAYSO_TEMPORAL_TLS_CA: "ca.pem" }],
  ["deploy.localTemporal", "deploy --vpc new --temporal-address localhost:7233"],
  ["cloud.needs", "deploy --vpc new"],

  ["file.missing", "plan 无.feature"],
  ["file.notTests", "plan a.txt", { "a.txt": "" }],
  ["file.noFeatures", "plan 空", { "空/a.txt": "" }],
  ["file.lineOfFolder", "plan 空:3", { "空/a.feature": feature() }],
  ["file.noScenarioAt", "plan a.feature:1", tests()],
  ["file.notUtf8", PLAN, { "a.feature": Buffer.from("b2bdd6e8", "hex") }],
  ["file.tooLarge", PLAN, { "a.feature": Buffer.alloc(40 * 2 ** 20, "#") }],
  ["file.manySteps", PLAN, tests("当 打开 /\n".repeat(10_001))],
  ["file.manyCells", PLAN, tests(`当 打开 /\n${"|甲".repeat(200)}|\n`.replace(/\|.*\n/, (line) => line.repeat(600)))],
  ["file.noScenario", `${PLAN} b.feature`, { ...tests(), "b.feature": "Feature: 甲" }],
  ["plan.noCases", PLAN, { "a.feature": "# language: zh-CN\n功能: 甲\n" }],
  ["file.noExamples", PLAN, { "a.feature": "# language: zh-CN\n功能: 甲\n场景大纲: 乙\n当 打开 <甲>\n" }],
  [
    "file.emptyExamples",
    PLAN,
    { "a.feature": "# language: zh-CN\n功能: 甲\n场景大纲: 乙\n当 打开 <甲>\n例子:\n|甲|\n" },
  ],
  ["file.endsEarly", PLAN, tests('当 打开 /\n"""\n甲')],
  ["file.unknownLanguage", PLAN, { "a.feature": feature().replace("zh-CN", "zh") }],
  ["file.unevenRow", PLAN, tests("当 打开 /\n|甲|乙|\n|丙|")],
  ["file.spaceInTag", PLAN, tests(undefined, "@冒烟 测试")],
  ["file.noFeatureLine", PLAN, { "a.feature": "# language: zh-CN\n场景: 乙\n当 打开 /\n" }],
  ["file.misplacedTitle", PLAN, tests("当 打开 /\n背景:\n当 打开 /")],
  ["file.strayStep", PLAN, tests("当 打开 <甲>\n例子:\n|甲|\n|/|\n当 打开 /")],
  ["file.otherLanguage", PLAN, tests("When 打开 /")],

  ["terminal.markedSkipped", `${PLAN} b.feature`, { ...tests(), "b.feature": feature(undefined, "@skip") }],
  ["terminal.scope terminal.noTimeout", `${PLAN} --default-job-timeout 0`, tests(undefined, "@scope:甲")],
  ["terminal.wait", PLAN, tests("当 打开 /\n当 明天上午9点刷新页面\n那么 显示“甲”")],
  [
    "terminal.inBrowserOf",
    PLAN,
    { ...config({ accounts: ACCOUNTS }), ...tests("当 管理员登录\n当 编辑登录\n那么 显示“甲”") },
  ],
  ["via.custom", PLAN, { ...code('export const a = step("出门", () => {});'), ...tests("当 出门") }],
  ["via.model", `${PLAN} --model agent`, tests("当 随便逛逛")],
  ["agent.notInCloud", `${RUN} --model agent --backend cloud`, tests()],
  ["cli.badValue", "deploy --require-approval 也许"],
  ["fixture.hasParameter", PLAN, flow("@before\n场景: 去<甲>\n当 打开 /\n")],
  ["browser.onlyChromium", `${RUN} --browser firefox --remote-browser agentcore`, tests()],
  ["sheet.notFile", CASES, scoped({}, { "a.xlsx/a.txt": "" })],
  ["plan.noEngine", PLAN, tests(undefined, "@engine:无")],
  ["plan.emptyTag", PLAN, tests(undefined, "@engine:")],
  ["plan.rivalTags", PLAN, tests(undefined, "@timeout:1 @timeout:2")],
  ["plan.badTimeout", PLAN, tests(undefined, "@timeout:久")],
  ["plan.noDevice", PLAN, tests(undefined, "@device:冰箱")],
  ["plan.noApp plan.app", PLAN, tests(undefined, "@app:无")],
  ["plan.severalApps", PLAN, config(APPS, "@device:android")],
  ["plan.appOnWeb", PLAN, config(APPS, "@app:甲 @device:web")],
  ["plan.browserOnly", PLAN, config(APPS, "@app:甲 @engine:midscene")],
  ["plan.badTags", `${PLAN} --tags (`, tests()],
  ["plan.noneSelected", `${PLAN} --tags @无`, tests()],
  ["plan.allSkipped", PLAN, tests(undefined, "@skip")],
  ["plan.noSteps", PLAN, tests("")],
  ["plan.checksNothing", PLAN, tests("当 打开 /")],
  ["plan.unusedRule", PLAN, config({ rule: "小心" })],
  [
    "plan.noAccount plan.accountsAre",
    PLAN,
    { ...config({ accounts: { 甲: { username: "甲", password: "pw-12345" } } }), ...tests("假如 以“乙”身份登录") },
  ],
  ["plan.flowCycle", PLAN, flow("场景: 绕圈\n当 绕圈\n", "当 绕圈")],
  ["plan.flowArgument", PLAN, flow("场景: 出门\n当 打开 /\n", "当 出门\n|甲|")],
  ["plan.severalDefinitions", PLAN, flow("场景: 去<甲>\n当 打开 /\n场景: <乙>“家”\n当 打开 /\n", "当 去“家”")],
  ["plan.damagedLock plan.restoreLock", PLAN, lock("{")],
  ["cli.twinEntries", PLAN, lock({ formatVersion: 1, steps: [ENTRY, ENTRY] })],
  ["file.newer", "explain m.json", { "m.json": { formatVersion: 99, runId: "1", cases: [] } }],

  ["sheet.empty", SHEET, { "a.xlsx": "" }],
  ["sheet.text", SHEET, { "a.xlsx": "甲,乙" }],
  ["sheet.html", SHEET, { "a.xlsx": "<html>" }],
  ["sheet.really sheet.archive", SHEET, { "a.xlsx": zipSync({ a: new Uint8Array(1) }) }],
  ["sheet.xlsb", SHEET, { "a.xlsx": changed({ "_rels/.rels": (xml) => xml.replace("workbook.xml", "workbook.bin") }) }],
  ["sheet.malformed", SHEET, { "a.xlsx": xlsx([HEADER, row("1")]).slice(0, 900) }],
  [
    "sheet.damaged cli.partMissing",
    SHEET,
    {
      "a.xlsx": changed({
        "xl/_rels/workbook.xml.rels": (xml) => xml.replace("sheet1.xml", "sheet9.xml"),
      }),
    },
  ],
  ["workbook.otherFormat workbook.saveAs", "plan a.et", { "a.et": "" }],
  ["sheet.noCases sheet.noHeader", SHEET, sheets([["甲"], ["乙"]])],
  ["sheet.turnedOff", SHEET, sheets({ 甲: [HEADER, row("1")] }, { sheets: { 甲: false } })],
  ["sheet.nothingUnder", SHEET, book()],
  ["sheet.noSuchColumn", SHEET, sheets([HEADER, row("1")], { columns: { priority: "没有这一列" } })],
  ["sheet.sharedColumn", SHEET, sheets([HEADER, row("1")], { columns: { steps: "D", result: "D" } })],
  ["sheet.noSuchId sheet.notIds", SHEET, book(row("1"), row("2", "9"))],
  ["sheet.twinIds", SHEET, book(row("1"), row("2", "1"), row("1").with(2, "另一条"))],
  ["sheet.cycle", SHEET, book(row("1", "2"), row("2", "1"))],
  ["plan.unselected", `${SHEET} --scenario 用例2`, book(row("1"), row("2", "1"))],
  ["sheet.noCaseOnRow", "plan a.xlsx:9", book(row("1"))],
  ["sheet.manySteps", SHEET, book(row("1"), ...Array(10_001).fill(["", "", "", "刷新"]))],
  ["sheet.openDocument", SHEET, { "a.xlsx": zipSync({ mimetype: new Uint8Array(1) }) }],
  [
    "sheet.hidden",
    SHEET,
    { "a.xlsx": changed({ "xl/workbook.xml": (xml) => xml.replace("<sheet ", '<sheet state="hidden" ') }) },
  ],
  [
    "workbook.keywordSteps",
    SHEET,
    sheets([
      ["用例标题", "操作步骤", "元素", "预期结果"],
      ["甲", "点击", "保存", "显示“甲”"],
    ]),
  ],
  ["sheet.uncalculatedIds", SHEET, { "a.xlsx": withCells(xlsx([HEADER, row("1")]), { A2: "><f>ROW()-1</f>" }) }],
  [
    "workbook.allStruck",
    SHEET,
    {
      "a.xlsx": withCells(xlsx([HEADER, row("1")]), {
        C2: 't="inlineStr"><is><r><rPr><strike/></rPr><t>甲</t></r></is>',
      }),
    },
  ],
  [
    "plan.deadlock",
    SHEET,
    sheets([[...HEADER, "标签"], [...row("1"), "@scope:甲"], row("2", "1"), [...row("3", "2"), "@scope:甲"]]),
  ],
  ["plan.noCopy", `run a.xlsx --base-url ${closed.url}`, { ...book(row("1")), ".sayso/originals": "" }],
  ["workbook.csvQuote", "plan a.csv", { "a.csv": '标题,步骤,预期\n甲,"打开 /,乙\n' }],
  ["shard.unread", `${RUN} --shard 3/2`, tests()],
  ["repeat.unread", `${RUN} --repeat-each 0`, tests()],
  ["merge.noShard", "merge-reports 空", { "空/a.txt": "" }],
  ["key.notOfCopy", "unseal a.bin b.xlsx", { "a.bin": "甲" }],
  ["server.notInCloud", "submit a.feature --backend cloud", config({ webServer: { command: "甲" } })],
  ["server.ended", RUN, config({ webServer: { command: "exit 1" } })],
  ["server.inUse", `run a.feature --base-url ${open.url}`, config({ webServer: { command: "exit 1" } })],
  ["console.portTaken system", `console --port ${new URL(open.url).port}`],
  [
    "role.tags",
    SHEET,
    sheets([
      [...HEADER, "标签"],
      [...row("1"), "冒烟"],
    ]),
  ],

  ["config.workbookPath config.object", CASES, { "t.json": { variables: 1 } }],
  ["config.absolute config.notXlsx config.controlCharacter", CASES, { "t.json": { xlsx: "a\tb.txt" } }],
  ["config.blank config.noRange", CASES, scoped({ name: " ", scope: { type: "cases", ranges: [] } })],
  ["config.noName", CASES, scoped({ scope: ids() })],
  ["config.nameTwice", CASES, scoped({ variables: { 甲: 1, " 甲": 2 } })],
  ["sheet.badVariable", CASES, scoped({ variables: { "甲=": 1 } })],
  ["cli.variables", CASES, scoped({ name: "冒烟", variables: { 甲: 1 } })],
  ["sheet.noSuchSheet", CASES, scoped({ scope: { type: "sheets", sheetNames: ["无"] } })],
  ["sheet.noSuchModule", CASES, scoped({ scope: { type: "modules", ranges: [{ modules: ["无"] }] } })],
  ["sheet.noSuchCase", CASES, scoped({ scope: ids("9") })],
  ["sheet.unselected", CASES, scoped({ scope: ids("2"), order: "dependency" })],
  ["sheet.whichSheet", CASES, scoped({ scope: ids("1") }, sheets({ 甲: [HEADER, row("1")], 乙: [HEADER, row("2")] }))],
];

test.each(ROWS)("%s", async (codes, line, files = {}, env = {}) => {
  const { dir } = project(Object.fromEntries(Object.entries(files).filter(([, each]) => typeof each !== "function")));
  if (typeof files["t.json"] === "function") writeFileSync(join(dir, "t.json"), JSON.stringify(files["t.json"](dir)));
  let output = "";
  const stream = new Writable({
    write(text, _encoding, done) {
      output += text;
      done();
    },
  });
  const io = {
    cwd: dir,
    env: { SAYSO_BROWSER_PATH: process.env.SAYSO_BROWSER_PATH, ...env },
    stdout: stream,
    stderr: stream,
  };
  const raised = await raisedBy(() => runCli(line.split(" "), io));
  const isShown = (wanted) => raised.some((said) => said.code === wanted && output.includes(render(said, "zh")));
  expect(
    codes.split(" ").filter((wanted) => !isShown(wanted)),
    output,
  ).toEqual([]);
  expect(englishIn(output), output).toEqual([]);
});
