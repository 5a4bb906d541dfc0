// Runs the packed Sayso on Windows's Node under Wine, against a Linux browser. See docs/systems.md.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { chromium } from "playwright-core";
import { requireBrowser } from "../dist/surface/web/browsers.js";

const [nodeExe, port = "4950"] = process.argv.slice(2);
if (!nodeExe) {
  console.error("Usage: npm run check:wine -- PATH/node.exe [PORT]");
  process.exit(2);
}
const [appPort, browserPort] = [Number(port), Number(port) + 1];
const APP = `http://127.0.0.1:${appPort}`;
const COMMAND_MS = 120_000;
const BOOK = "测试 用例/登录.xlsx";

const work = mkdtempSync(join(tmpdir(), "sayso-wine-"));
const cwd = join(work, "wine/drive_c/我的 项目");
const env = { PATH: process.env.PATH, LANG: "C.UTF-8", WINEPREFIX: join(work, "wine"), WINEDEBUG: "-all" };

function install() {
  execFileSync("wine", ["winecfg", "-v", "win10"], { env, stdio: "ignore" });
  mkdirSync(join(cwd, "测试 用例"), { recursive: true });
  writeFileSync(join(cwd, "package.json"), "{}");
  const npm = (folder, ...args) => execFileSync("npm", [...args, "--silent"], { cwd: folder, encoding: "utf8" });
  const root = fileURLToPath(new URL("..", import.meta.url));
  const tarball = npm(root, "pack", "--ignore-scripts", "--pack-destination", work).trim().split("\n").at(-1);
  npm(cwd, "install", "--os=win32", "--cpu=x64", "--no-audit", "--prefer-offline", join(work, tarball));
}

/** Node under Wine cannot write to a Unix pipe, so its output goes to files. */
function start(...args) {
  const paths = ["stdout", "stderr"].map((name) => join(work, name));
  const files = paths.map((path) => openSync(path, "w"));
  const child = spawn("wine", [resolve(nodeExe), "node_modules/sayso/dist/cli/main.js", ...args], {
    cwd,
    env: { ...env, SAYSO_REMOTE_BROWSER: `http://127.0.0.1:${browserPort}` },
    stdio: ["ignore", ...files],
    timeout: COMMAND_MS,
    killSignal: "SIGKILL",
  });
  for (const file of files) closeSync(file);
  const done = once(child, "exit").then(([code]) => {
    const [output, errors] = paths.map((path) => readFileSync(path, "utf8"));
    return { code, output, errors };
  });
  return { child, done };
}

async function sayso(...args) {
  const { code, output, errors } = await start(...args).done;
  assert.equal(code, 0, output + errors);
  return output;
}

const feature = (steps) => `# language: zh-CN\n功能: 问候\n场景: 问候\n${steps}\n那么 页面显示“你好”\n`;

const CHECKS = {
  async init() {
    await sayso("init", "--workbook", "--language", "zh");
    renameSync(join(cwd, "cases.xlsx"), join(cwd, BOOK));
  },
  // With no base URL, as Node's fetch cannot connect under Wine 8.
  doctor: async () => assert.match(await sayso("doctor"), /\(remote\)/),
  plan: async () => assert.match(await sayso("plan", BOOK), /登录\.xlsx/),
  async "a workbook with Chinese in its path"() {
    await sayso("run", BOOK.replace("/", "\\"));
    assert.match(strFromU8(unzipSync(readFileSync(join(cwd, BOOK)))["xl/worksheets/sheet1.xml"]), />通过</);
  },
  async "submit and status"() {
    writeFileSync(join(cwd, "问候.feature"), feature(`假如 打开“${APP}/”`));
    const [runId] = /\d{8}-\d{6}-\w+/.exec(await sayso("submit", "问候.feature"));
    assert.equal(JSON.parse(await sayso("status", runId, "--wait", "--json")).status, "passed");
  },
  async "Ctrl-C"() {
    writeFileSync(join(cwd, "等待.feature"), feature(`假如 打开“${APP}/reached”\n当 等待 50 秒`));
    const { child, done } = start("run", "等待.feature", "--json");
    await Promise.race([once(app, "/reached").then(() => sleep(1000)), done]);
    // Wine turns this into the console's Ctrl-C event.
    child.kill("SIGINT");
    const { code, output, errors } = await done;
    assert.equal(code, 130, output + errors);
    const [runId] = /\d{8}-\d{6}-\w+/.exec(output);
    assert.ok(JSON.parse(readFileSync(join(cwd, "reports", runId, "manifest.json"), "utf8")).stopped);
  },
};

const app = createServer((request, response) => {
  app.emit(request.url);
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end("<title>首页</title><h1>你好</h1>");
}).listen(appPort, "127.0.0.1");
let browser;
try {
  install();
  const executablePath = await requireBrowser({ browserPath: process.env.SAYSO_BROWSER_PATH });
  browser = await chromium.launch({ executablePath, args: [`--remote-debugging-port=${browserPort}`] });
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      await check();
      console.log(`✓ ${name}`);
    } catch (error) {
      console.log(`✗ ${name}: ${error.message}`);
      process.exitCode = 1;
    }
  }
} finally {
  await browser?.close();
  app.close();
  // Only what runs in this check's own prefix.
  spawnSync("wineserver", ["-k"], { env });
  rmSync(work, { recursive: true, force: true, maxRetries: 5 });
}
