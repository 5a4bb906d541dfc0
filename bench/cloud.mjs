// Runs many jobs through real Temporal and SeaweedFS with two workers, and sets what it used against Temporal's limits.
// A stand-in passes each job at once, so the figures are the backend's own. With --browser the jobs really run.
// Usage: npm run build && node bench/cloud.mjs [--jobs 10000] [--browser]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const options = {
  jobs: { type: "string", default: "10000" },
  browser: { type: "boolean" },
  worker: { type: "boolean" },
};
const { values } = parseArgs({ options });
const SLOTS = values.browser ? 2 : 25;

async function standInWorker() {
  const from = (path) => import(`../dist/${path}.js`);
  const [{ caseNotRun }, { openCloud }, { readCloudSettings }, { joinStore }, { loadSettings }] = await Promise.all(
    ["schedule/plans", "backend/cloud/cloud", "backend/cloud/settings", "backend/cloud/store", "project/settings"].map(
      from,
    ),
  );
  const [{ writeDeployment }, { JobRunner }, { serve }] = await Promise.all(
    ["deployment", "worker/activities", "worker/serve"].map((path) => from(`backend/cloud/${path}`)),
  );
  const pass = async ({ job, attempt, emit }) => {
    const result = caseNotRun(job.cases[0], job, attempt, { status: "passed" });
    await emit({ type: "case-ended", jobId: job.id, attempt, result });
  };
  const cloud = await openCloud(readCloudSettings({}, {}, process.env), console.error, joinStore);
  const runner = new JobRunner(cloud, await loadSettings({}, process.env, process.cwd()), pass);
  const onReady = () =>
    writeDeployment(cloud.store.bucket, cloud.store.deployment).then(() => console.error("is taking jobs"));
  await serve(cloud, runner, { signal: new AbortController().signal, onReady });
}

function payloadSizes(value) {
  if (value instanceof Uint8Array) return [value.length];
  return typeof value === "object" && value ? Object.values(value).flatMap(payloadSizes) : [];
}

/** The length, size, largest payload and most pending activities of each history that the run has had. */
async function measure(client, runId) {
  const histories = [];
  let id = "";
  do {
    const handle = client.workflow.getHandle(`sayso-run-${runId}`, id);
    const [{ events }, { historySize }] = await Promise.all([handle.fetchHistory(), handle.describe()]);
    let [pending, mostPending] = [0, 0];
    for (const event of events) {
      if (event.activityTaskScheduledEventAttributes) mostPending = Math.max(mostPending, ++pending);
      if (/^activityTask(Completed|Failed|TimedOut|Canceled)/.test(event.attributes)) pending -= 1;
    }
    const payload = events.reduce((most, event) => Math.max(most, ...payloadSizes(event)), 0);
    histories.push({ events: events.length, bytes: historySize, payload, pending: mostPending });
    id = events[0].workflowExecutionStartedEventAttributes.continuedExecutionRunId;
  } while (id);
  return histories;
}

async function benchmark() {
  const servers = await (await import("../test/services/servers.mjs")).startServers();
  const app = createServer((_, response) => response.setHeader("content-type", "text/html").end("<p>Hello</p>"));
  await once(app.listen(0, "127.0.0.1").unref(), "listening");
  const children = [];
  const node = (args, stdio) => {
    const env = {
      ...process.env,
      ...servers.env,
      SAYSO_SLOTS: String(SLOTS),
      SAYSO_BASE_URL: `http://127.0.0.1:${app.address().port}`,
    };
    children.push(spawn(process.execPath, args, { cwd: servers.folder, env, stdio }));
    return children.at(-1);
  };
  async function startWorker() {
    const args = values.browser ? [CLI, "worker"] : [fileURLToPath(import.meta.url), "--worker"];
    const { stderr } = node(args, ["ignore", "ignore", "pipe"]);
    stderr.pipe(process.stderr);
    while (!String(await once(stderr, "data")).includes("is taking jobs"));
  }
  try {
    const scenarios = Array.from(
      { length: Number(values.jobs) },
      (_, index) => `Scenario: ${index}\nThen I should see "Hello"\n`,
    );
    writeFileSync(join(servers.folder, "many.feature"), `Feature: Many\n${scenarios.join("")}`);
    await Promise.all([startWorker(), startWorker()]);
    const start = performance.now();
    const args = ["run", "many.feature", "--backend=cloud", `--max-concurrency=${2 * SLOTS}`, "--json", "--quiet"];
    const { runId, totals, cases } = JSON.parse(await text(node([CLI, ...args], ["ignore", "pipe", "inherit"]).stdout));
    const seconds = (performance.now() - start) / 1000;
    const histories = await servers.temporal.use((client) => measure(client, runId));
    const most = (name) => Math.max(...histories.map((history) => history[name]));
    const repeated = cases.filter(({ attempt }) => attempt > 1).length;
    console.log(
      `${totals.passed} of ${values.jobs} passed in ${seconds.toFixed(0)} s, ${repeated} on a second attempt`,
    );
    console.log(
      `${histories.length} histories, with ${histories.reduce((sum, { events }) => sum + events, 0)} events in all`,
    );
    console.table({
      "Events in a history": { most: most("events"), limit: 51_200 },
      "Bytes in a history": { most: most("bytes"), limit: 50 * 2 ** 20 },
      "Bytes in a payload": { most: most("payload"), limit: 2 * 2 ** 20 },
      "Pending activities": { most: most("pending"), limit: 2000 },
    });
    if (totals.passed !== Number(values.jobs)) process.exitCode = 1;
  } finally {
    for (const child of children) child.kill("SIGKILL");
    await servers.stop();
  }
}

await (values.worker ? standInWorker() : benchmark());
