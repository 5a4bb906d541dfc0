// Times planning and saving a 5,000-case workbook against SheetJS reading it.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CLI, MACHINE, median, report, yardstick } from "./support.mjs";

const [CASES, ROUNDS, SHEETJS] = [5000, 7, "xlsx@0.18.5"];
const LIMITS = { plan: 3, save: 2, megabytes: 300 };
const dist = (path) => new URL(`../dist/${path}`, import.meta.url).href;
const folder = yardstick(SHEETJS);

/** No two cases share a value, so nothing is gained by remembering whole cells. */
function row(number) {
  const [id, name, phone] = [`TC-${number}`, `Customer ${number}`, 13_900_000_000 + number];
  const english = [
    `Add ${name}`,
    "1. Open /customers\n2. Log in with username admin and password {{password}}",
    `1. Click "New customer"\n2. Type "${name}" into "Name"\n3. Enter Phone\n4. Click the Save button`,
    `Phone: ${phone}`,
    `"Saved" is displayed\nThe first row contains "${name}"`,
  ];
  const chinese = [
    `新增客户 ${number}`,
    "1、打开 /customers；2、用户名输入admin；3、密码输入{{password}}；4、点击【登录】",
    `1.点击【新增客户】\n2.客户名称输入“客户${number}”\n3.输入手机号\n4.点击确定`,
    `手机号：${phone}`,
    `1.提示“新增成功”\n2.表格中有“客户${number}”`,
  ];
  return [id, `Module ${number % 40}`, ...(number % 2 ? english : chinese), number % 10 ? "" : `TC-${number - 1}`];
}

function writeWorkbook(XLSX) {
  const header = ["ID", "Module", "Title", "Preconditions", "Steps", "Test Data", "Expected Result", "Depends On"];
  const rows = Array.from({ length: CASES }, (_, index) => row(index + 1));
  const book = XLSX.utils.book_new();
  XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet([header, ...rows]), "Cases");
  XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet([["password", "bench-secret"]]), "Variables");
  XLSX.writeFile(book, join(folder, "original.xlsx"), { bookSST: true, compression: true });
}

// Each is a process of its own. `start` is 0, the start of the process, unless the script moves it.
const SCRIPTS = {
  read: `const { default: XLSX } = await import("xlsx"); XLSX.readFile("cases.xlsx");`,
  plan: `process.argv = [process.execPath, ${JSON.stringify(CLI)}, "plan", "cases.xlsx"];
    await import("${dist("cli/main.js")}");`,
  save: `const { openWorkbook } = await import("${dist("suite/workbook/workbook.js")}");
    const { WorkbookWriter } = await import("${dist("report/workbook.js")}");
    const workbook = await openWorkbook("cases.xlsx", "cases.xlsx");
    start = performance.now();
    const writer = new WorkbookWriter(workbook, "originals");
    for (const { test } of workbook.cases) {
      writer.add({ ...test, status: "passed", steps: test.steps.map((step) => ({ ...step, status: "passed" })) }, "bench");
    }
    await writer.finish();
    if (!writer.finished) throw writer.failure;`,
};

function measure(name) {
  copyFileSync(join(folder, "original.xlsx"), join(folder, "cases.xlsx"));
  const script = join(folder, `${name}.mjs`);
  const figures = "{ ms: performance.now() - start, megabytes: process.resourceUsage().maxRSS / 1000 }";
  writeFileSync(
    script,
    `import { writeFileSync } from "node:fs";
    let start = 0;
    process.on("exit", () => writeFileSync("figures.json", JSON.stringify(${figures})));
    ${SCRIPTS[name]}`,
  );
  execFileSync(process.execPath, [script], { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  return JSON.parse(readFileSync(join(folder, "figures.json"), "utf8"));
}

writeWorkbook(createRequire(pathToFileURL(join(folder, "package.json")))("xlsx"));
const kilobytes = Math.round(statSync(join(folder, "original.xlsx")).size / 1000);
console.log(`${MACHINE}; ${CASES} cases, ${kilobytes} kB; medians of ${ROUNDS} interleaved rounds`);

const rounds = Array.from({ length: ROUNDS }, () => Object.keys(SCRIPTS).map(measure));
const msOf = (index) => median(rounds.map((round) => round[index].ms));
for (const [index, name] of Object.keys(SCRIPTS).entries()) {
  if (!(name in LIMITS)) continue;
  report(`${name} (${Math.round(msOf(index))} ms) against ${SHEETJS}'s read`, msOf(index) / msOf(0), LIMITS[name]);
  report("  its memory", Math.max(...rounds.map((round) => round[index].megabytes)), LIMITS.megabytes, " MB");
}
