// Runs the suite in everyday/ on Redmine as a team's CI would. Its README says what is done.
import { execFileSync, spawn } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readBook } from "../dist/suite/workbook/xlsx/book.js";
import { installed } from "../test/services/support/programs.mjs";
import { CLI, here, node, outcomeOf, report, scratch, withApp } from "./support.mjs";

const suite = scratch();
cpSync(here("everyday"), suite, { recursive: true });
const config = JSON.parse(readFileSync(join(suite, "sayso.config.json"), "utf8"));
for (const name of ["server", "client"]) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=${name}`;
  execFileSync("openssl", `${request} -out ${name}.crt -keyout ${name}.key`.split(" "), {
    cwd: suite,
    stdio: "ignore",
  });
}

const SMTP_PORT = "4932";
const mailpit = spawn(
  installed("mailpit", "mailpit"),
  ["--disable-version-check", "--listen", new URL(config.mailpitUrl).host, "--smtp", `127.0.0.1:${SMTP_PORT}`],
  { stdio: "ignore" },
);
process.on("exit", () => mailpit.kill());
mailpit.unref();
Object.assign(process.env, { SMTP_PORT, PUBLIC_URL: config.baseUrl, API_KEY: config.variables.admin_token });

let wrong = 0;
function expect(what, holds, otherwise = "") {
  console.log(holds ? `ok     ${what}` : `WRONG  ${what} ${otherwise}`);
  if (!holds) wrong++;
}

const isLabelled = ({ tags }) => tags.some((tag) => tag.startsWith("@expect-"));
const missesOf = ({ cases }) => cases.filter(({ status }) => status !== "passed");
const printed = [];

async function sayso(...args) {
  const { stdout, stderr, code } = await node([CLI, ...args, "--json"], suite);
  printed.push(stdout, stderr);
  return { code, stderr, cases: [], ...(stdout && JSON.parse(stdout)) };
}

await withApp("redmine", async (redmine) => {
  const runIn = (env, ...args) =>
    sayso("run", "--config", "sayso.config.json", "--env", env, "--var", `redmine=${redmine}`, ...args);
  const run = (...args) => runIn("staging", ...args);

  const saved = await run("--tags", "@looks", "--update-snapshots");
  expect("baselines are saved", saved.code === 0, saved.stderr);

  const shards = [];
  for (const shard of ["1/3", "2/3", "3/3"]) shards.push(await run("features", "cases.csv", "--shard", shard));
  const folders = shards.map(({ runId }) => `reports/${runId}`);
  const partial = await sayso("merge-reports", ...folders.slice(1));
  expect("a missing shard is refused", partial.code === 2 && partial.stderr.includes("1/3"), partial.stderr);

  const again = await run("--last-failed", "--repeat-each", "2", "--retry", "1");
  const [missed, repeated] = [missesOf(shards[2]), again.cases.filter(isLabelled)];
  expect(
    `the last shard's ${missed.length} misses are run again, twice each`,
    missed.length > 0 && repeated.length === 2 * missed.length && missesOf(again).length === repeated.length,
    again.stderr,
  );
  expect(
    "a miss has a timeline, and its retry a picture of each step",
    repeated.length > 0 && repeated.every(({ timeline, steps }) => timeline && steps.every((step) => step.screenshot)),
  );

  const merged = await sayso("merge-reports", ...folders);
  const planned = await sayso("plan", "features", "cases.csv", "--env", "staging");
  const cases = merged.cases.filter(isLabelled);
  expect(
    `the merged report has all ${cases.length} cases`,
    cases.length > 0 && cases.length === planned.cases.filter(isLabelled).length,
    merged.stderr,
  );
  for (const test of merged.cases)
    expect(test.title, isLabelled(test) ? outcomeOf(test) === "right" : test.status === "passed", test.message);
  const results = join(suite, "cases.results.xlsx");
  const [sheet] = existsSync(results) ? readBook(readFileSync(results), results).sheets : [];
  const verdicts = [...(sheet?.rows ?? [])].flatMap(([row, { cells }]) =>
    Array.from(cells, (_, column) => sheet.own(row, column)).filter((text) => /^(通过|失败)$/.test(text)),
  );
  expect("the workbook has the shards' verdicts", verdicts.join() === "通过,通过,通过,失败", verdicts.join());

  for (const [what, cause, ...args] of [
    ["--ignore-https-errors", "--ignore-https-errors", "strict"],
    ["the certificate", "Seen: 496", "no-certificate"],
    ["the header", "Seen: 403", "staging", "--var", "gate_key=another-key-1"],
    ["the login", "Seen: 401", "staging", "--var", "gate_password=another-pw-1"],
  ]) {
    const { code, cases: tried, stderr } = await runIn(...args, "--tags", "@gate", "--no-report");
    const isKeptOut = code !== 0 && tried.every(({ status }) => status !== "passed");
    expect(`without ${what}, nothing passes`, isKeptOut && JSON.stringify(tried).includes(cause), stderr);
  }
});

const told = Object.values(config.variables).filter((secret) => printed.some((text) => text.includes(secret)));
expect("no secret is printed", told.length === 0, told.join());
report("Wrong", wrong, 0, "");
