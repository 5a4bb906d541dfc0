import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { VERDICT_WORDS } from "../../src/suite/workbook/verdict-words.ts";
import { browsersOf, inStore, serveApp, until } from "../durable/support.ts";
import { project } from "../support/cli.ts";
import { cellsOf, xlsx } from "../workbook/build.ts";

const server = await serveApp();
const [KILLS, CASES] = [50, 150];

/** Some pause, some depend on the one before, and the last asks. There are enough to outlast the kills. */
function rowOf(index) {
  const steps = [`Open /mark?${index}`, index % 7 === 3 && "Wait 1 second"].filter(Boolean);
  const expected = index === CASES - 1 ? '"{{word}}" is displayed' : '"Marked" is displayed';
  return [
    `C${index}`,
    steps.map((step, place) => `${place + 1}. ${step}`).join("\n"),
    expected,
    index % 5 === 4 ? `C${index - 1}` : "",
  ];
}

test.skipIf(process.platform === "win32")(
  `${KILLS} kills of the driver, with two waiters racing to take over, lose and repeat no result`,
  { timeout: 600_000 },
  async ({ annotate }) => {
    const rows = Array.from({ length: CASES }, (_, index) => rowOf(index));
    const app = project({
      "a.xlsx": xlsx([["Case ID", "Steps", "Expected Result", "Depends On"], ...rows]),
      "sayso.config.json": { baseUrl: server.url, pauseAfter: 0.5, maxConcurrency: 2 },
    });
    const { runId } = (await app.sayso(["submit", "a.xlsx", "--json"])).json;
    const read = (ask) => inStore(app, ask);
    const cells = () => cellsOf(readFileSync(join(app.dir, "a.xlsx")));
    const endings = () => read((store) => store.events(runId)).filter(({ event }) => event.type === "job-ended");

    const waiters = new Set();
    const keepTwoWaiting = () => {
      while (waiters.size < 2) {
        const waiter = app.start(["status", runId, "--wait", "--json"]);
        waiters.add(waiter);
        void waiter.done.then(() => waiters.delete(waiter));
      }
    };

    // A moment is so many events after a takeover and so many milliseconds more, which suits a machine of any speed.
    const moments = fc.sample(fc.noBias(fc.tuple(fc.nat(11), fc.nat(60))), { seed: 5, numRuns: KILLS });
    /** For each case, how often it had opened its page when it was first seen to have ended. */
    const visits = new Map();
    let [kills, killedEpoch] = [0, 0];
    while (kills < KILLS) {
      keepTwoWaiting();
      const { is, epoch, holder } = read((store) => store.leases.driver(runId));
      if (is === "gone" || epoch === killedEpoch) {
        expect(endings().length, `Nothing was left to drive after ${kills} kills`).toBeLessThan(CASES - 1);
        await sleep(20);
        continue;
      }
      const [events, ms] = moments[kills];
      const from = read((store) => store.events(runId)).length;
      const isEarly = (store) =>
        store.events(runId, from).length < events &&
        store.leases.driver(runId).is !== "gone" &&
        store.leases.driver(runId).epoch === epoch;
      while (read(isEarly)) await sleep(20);
      await sleep(ms);
      if (read((store) => store.leases.driver(runId)).holder?.pid !== holder.pid) {
        // It had little left to do, so the next is caught sooner.
        moments[kills] = [0, 0];
        continue;
      }
      process.kill(holder.pid, "SIGKILL");
      [kills, killedEpoch] = [kills + 1, epoch];
      for (const { caseId } of endings().flatMap(({ event }) => event.cases))
        if (!visits.has(caseId)) visits.set(caseId, server.count(`/mark?${caseId.slice(1)}`));
      // The workbook is whole at every moment.
      expect(cells().A2).toBe("C0");
    }

    const lost = read((store) => store.events(runId)).filter(({ event }) => event.type === "attempt-lost").length;
    await annotate(`By the last kill, ${visits.size} cases had ended and ${lost} attempts had been lost.`);
    keepTwoWaiting();
    for (const { code } of await Promise.all([...waiters].map(({ done }) => done))) expect([2, null]).toContain(code);
    const { json } = await app.sayso(["resume", runId, "--json", "--var", "word=Marked"]);

    const results = endings().flatMap(({ event }) => event.cases);
    expect(results.map(({ caseId }) => caseId).sort()).toEqual(rows.map(([id]) => id).sort());
    expect(JSON.parse(app.read(`reports/${runId}/manifest.json`))).toEqual(json);
    await until(() => browsersOf(runId).length === 0);
    const written = cells();
    for (const [index, result] of json.cases.entries()) {
      expect(result).toEqual(results.find(({ id }) => id === result.id));
      expect(result.status === "passed" || result.message.includes("for the second time"), result.message).toBe(true);
      expect(result.afterInterruption).toBe(result.attempt === 2 ? true : undefined);
      expect(written[`E${index + 2}`]).toBe(VERDICT_WORDS.en[result.status]);
      expect(written[`G${index + 2}`].split(runId)).toHaveLength(2);
    }
    expect([written.E1, written.F1, written.G1, written.H1]).toEqual([
      "Test Result",
      "Actual Result",
      "Test Record",
      undefined,
    ]);
    for (const [caseId, count] of visits) expect(server.count(`/mark?${caseId.slice(1)}`), caseId).toBe(count);
    expect(json.cases.filter(({ status, afterInterruption }) => status === "passed" && afterInterruption)).not.toEqual(
      [],
    );
  },
);
