// Kills a run's process at seeded moments, again and again, and checks that nothing is lost or doubled.
// node bench/kills.mjs [--kills 1000] [--seed NAME]
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { RunStore } from "../dist/backend/local/store/run-store.js";
import { VERDICT_WORDS } from "../dist/suite/workbook/verdict-words.js";
import { readBook } from "../dist/suite/workbook/xlsx/book.js";
import { newBook } from "../dist/suite/workbook/xlsx/new-book.js";
import { randomOf } from "./oracle/random.mjs";
import { CLI, ENV, MACHINE, report, scratch } from "./support.mjs";

const { values } = parseArgs({
  options: { kills: { type: "string", default: "1000" }, seed: { type: "string", default: "1" } },
});
const [CASES, BROWSER_EVERY, MOST_EVENTS, MOST_MS, STARTING_MS, STUCK_MS] = [30, 5, 16, 20, 600, 60_000];
const HEADER = ["Case ID", "Steps", "Expected Result", "Depends On"];
const STEPS = `import assert from "node:assert";
  import { step } from "sayso";
  export const visit = step("the app hears {word}", ({ baseUrl }, what) => fetch(baseUrl + "/heard/" + what).then((reply) => reply.text()));
  export const outcome = step("the outcome is {word}", (_, outcome) => assert.equal(outcome, "good"));`;

/** What the app has heard in the run at hand. */
let heard = [];
// It also stands in for Appium. A job that runs in a phone app needs no browser, which is most of a start's cost.
const server = createServer(({ url, method }, response) => {
  if (url.startsWith("/heard/")) {
    heard.push(url.slice("/heard/".length));
    // A pause loads its page again, which is no second visit.
    return response.writeHead(303, { location: "/" }).end();
  }
  if (!url.startsWith("/session")) return response.setHeader("content-type", "text/html").end("<p>good</p>");
  response.writeHead(method === "GET" ? 404 : 200).end(JSON.stringify({ value: { sessionId: "1" } }));
}).listen(0, "127.0.0.1");
await once(server, "listening");
const baseUrl = `http://127.0.0.1:${server.address().port}`;

const [pauses, asks, fails] = [(index) => index % 7 === 3, (index) => index % 6 === 2, (index) => index % 4 === 1];

function rowOf(index, inBrowser) {
  const tell = (what) => (inBrowser ? `Open /heard/${what}` : `the app hears ${what}`);
  const steps = [
    tell(`C${index}`),
    pauses(index) && "Wait 0.3 seconds",
    asks(index) && tell(`answer${index}={{word${index}}}`),
  ];
  const outcome = fails(index) ? "bad" : "good";
  return [
    `C${index}`,
    steps
      .filter(Boolean)
      .map((step, place) => `${place + 1}. ${step}`)
      .join("\n"),
    inBrowser ? `"${outcome}" is displayed` : `the outcome is ${outcome}`,
    index % 5 === 4 ? `C${index - 1}` : "",
  ];
}

/** One run of a workbook, from its first process to its end. */
class Trial {
  events = [];
  kills = 0;
  #starts = 0;
  /** The variables that the run asks for. */
  #open = [];
  /** For each case, how often the app had heard of it when it was first seen to have ended. */
  #visits = new Map();

  constructor(inBrowser) {
    heard = [];
    this.rows = Array.from({ length: CASES }, (_, index) => rowOf(index, inBrowser));
    const phone = { app: "phone", apps: { phone: { android: { server: baseUrl, capabilities: { udid: baseUrl } } } } };
    this.folder = scratch({
      "a.xlsx": newBook([{ name: "Cases", rows: [HEADER, ...this.rows], widths: [20] }]),
      "steps/steps.mjs": STEPS,
      "sayso.config.json": JSON.stringify({ baseUrl, pauseAfter: 0.1, maxConcurrency: 2, ...(!inBrowser && phone) }),
    });
  }

  get hasEnded() {
    return this.events.at(-1)?.event.type === "run-ended";
  }

  ofType(type) {
    return this.events.map(({ event }) => event).filter((event) => event.type === type);
  }

  /** Each process would give other answers, so one that was lost or taken twice shows. */
  #start() {
    const value = `from${++this.#starts}`;
    const answers = this.#open.map((variable) => `--var=${variable}=${value}`);
    const args = this.runId ? ["resume", this.runId, ...answers] : ["run", "a.xlsx"];
    // The phone's lock is kept there, and would take ten seconds to go stale.
    const env = { ...ENV, TMPDIR: scratch() };
    const child = spawn(process.execPath, [CLI, ...args, "--json"], {
      cwd: this.folder,
      env,
      stdio: ["ignore", "ignore", "pipe"],
    });
    return { child, ended: Promise.all([text(child.stderr), once(child, "exit")]) };
  }

  #store() {
    const state = join(this.folder, ".sayso");
    return RunStore.existsIn(state) ? new RunStore(state) : undefined;
  }

  /** Lets a process go on for so many events and milliseconds, and kills it. With no moment, it is left to end. */
  async advance(moment) {
    const { child, ended } = this.#start();
    const isAlive = () => child.exitCode === null;
    const [wanted, deadline] = [moment?.events ?? Number.POSITIVE_INFINITY, Date.now() + STUCK_MS];
    const known = this.events.length;
    let store;
    for (let count = 0; isAlive() && (!this.runId || count < wanted); await sleep(4)) {
      if (Date.now() > deadline) child.kill("SIGKILL") && assert.fail("The run made no end.");
      store ??= this.#store();
      this.runId ??= store?.list(1)[0]?.runId;
      if (this.runId) count += store.events(this.runId, this.events.length + count).length;
    }
    store?.close();
    if (moment) await sleep(moment.ms).then(() => child.kill("SIGKILL"));
    const [stderr, [code, signal]] = await ended;
    if (signal) this.kills++;
    this.#inspect();
    if (!signal)
      assert(
        this.hasEnded || (code === 2 && this.#open.length > 0 && this.events.length > known),
        `It gave up:\n${stderr}`,
      );
  }

  #rowsWritten() {
    const [sheet] = readBook(readFileSync(join(this.folder, "a.xlsx")), "a.xlsx").sheets;
    const [first] = sheet.filledColumns(sheet.filledRows()[0]);
    return sheet
      .filledRows()
      .map((row) => Array.from({ length: 8 }, (_, offset) => sheet.own(row, first + offset) ?? ""));
  }

  /** What must hold at any moment. */
  #inspect() {
    const store = this.#store();
    const events = store.events(this.runId);
    this.#open = store.status(this.runId).questions?.map(({ variable }) => variable) ?? [];
    store.close();
    assert.deepEqual(events.slice(0, this.events.length), this.events, "An event was lost or changed.");
    assert(
      events.every(({ seq }, index) => seq === index + 1),
      "The events have a gap.",
    );
    this.events = events;
    for (const { caseId } of this.ofType("job-ended").flatMap(({ cases }) => cases))
      if (!this.#visits.has(caseId)) this.#visits.set(caseId, heard.filter((what) => what === caseId).length);
    const written = this.#rowsWritten().map((cells) => cells.slice(0, HEADER.length));
    assert.deepEqual(written, [HEADER, ...this.rows], "The workbook's own cells have changed.");
  }

  /** What must hold at the end. */
  verify() {
    const onlyOnce = (type, keyOf) => {
      const keys = this.ofType(type).map(keyOf);
      assert.equal(new Set(keys).size, keys.length, `A ${type} is doubled.`);
    };
    for (const type of ["run-started", "run-ended", "job-ended"]) onlyOnce(type, ({ jobId }) => jobId);
    for (const type of ["attempt-started", "attempt-ended", "attempt-lost", "case-ended"])
      onlyOnce(type, ({ jobId, attempt }) => `${jobId} ${attempt}`);
    onlyOnce("step-ended", ({ jobId, attempt, step }) => `${jobId} ${attempt} ${step.text}`);
    onlyOnce("question-answered", ({ id }) => id);

    const { cases } = JSON.parse(readFileSync(join(this.folder, "reports", this.runId, "manifest.json"), "utf8"));
    const stored = this.ofType("job-ended").flatMap((event) => event.cases);
    const [header, ...written] = this.#rowsWritten();
    assert.deepEqual(header.slice(HEADER.length), ["Test Result", "Actual Result", "Test Record", ""]);
    assert.deepEqual(
      cases.map(({ caseId }) => caseId),
      this.rows.map(([id]) => id),
    );
    for (const [index, result] of cases.entries()) {
      const { caseId, status, attempt, why } = result;
      assert.deepEqual(
        result,
        stored.find((each) => each.caseId === caseId),
        `${caseId} is not reported as it was stored.`,
      );
      const wasLostTwice = why?.code === "lost.again";
      assert.equal(status, wasLostTwice ? "error" : fails(index) ? "failed" : "passed", `${caseId}: ${result.message}`);
      assert.equal(result.afterInterruption, attempt > 1 || undefined, `${caseId} does not say that it started again.`);
      const visits = heard.filter((what) => what === caseId).length;
      assert(
        visits <= attempt && (visits > 0 || wasLostTwice),
        `${caseId} was done ${visits} times in ${attempt} attempts.`,
      );
      assert.equal(visits, this.#visits.get(caseId), `${caseId} ran again once it had ended.`);
      const answers = new Set(heard.filter((what) => what.startsWith(`answer${index}=`)));
      if (asks(index))
        assert(
          answers.size === 1 || (answers.size === 0 && wasLostTwice),
          `${caseId} had the answers ${[...answers]}.`,
        );
      const [verdict, , record] = written[index].slice(HEADER.length);
      assert.equal(verdict, VERDICT_WORDS.en[status], `${caseId} has another verdict in the workbook.`);
      assert.equal(record.split(this.runId).length, 2, `${caseId} has not one record in the workbook.`);
    }
    return cases;
  }
}

const start = performance.now();
const totals = {
  kills: 0,
  "of them with a browser": 0,
  runs: 0,
  events: 0,
  results: 0,
  answers: 0,
  "attempts lost": 0,
  "cases lost twice": 0,
};
let faults = 0;
for (let number = 0; totals.kills < Number(values.kills); number++) {
  const [random, inBrowser] = [randomOf(`${values.seed}/${number}`), number % BROWSER_EVERY === 1];
  const trial = new Trial(inBrowser);
  try {
    while (!trial.hasEnded) {
      // One moment in ten falls while the process starts, or takes the run over.
      const moment = random.chance(0.1)
        ? { events: 0, ms: random.between(0, STARTING_MS) }
        : { events: random.between(1, MOST_EVENTS), ms: random.between(0, MOST_MS) };
      await trial.advance(totals.kills + trial.kills < Number(values.kills) ? moment : undefined);
    }
    const cases = trial.verify();
    totals.results += cases.length;
    totals["cases lost twice"] += cases.filter(({ why }) => why?.code === "lost.again").length;
  } catch (error) {
    console.log(`Run ${number} of seed ${values.seed}, after ${trial.kills} kills: ${error.message}`);
    if (++faults === 10) break;
  }
  totals.kills += trial.kills;
  totals["of them with a browser"] += inBrowser ? trial.kills : 0;
  totals.runs++;
  totals.events += trial.events.length;
  totals.answers += trial.ofType("question-answered").length;
  totals["attempts lost"] += trial.ofType("attempt-lost").length;
}
server.closeAllConnections();
server.close();
console.log(`${MACHINE}; ${Math.round((performance.now() - start) / 1000)} s`);
console.log(
  Object.entries(totals)
    .map(([what, count]) => `${count} ${what}`)
    .join(", "),
);
report("Runs in which anything was lost or doubled", faults, 0, "");
