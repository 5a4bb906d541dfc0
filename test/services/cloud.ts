import { gunzipSync } from "node:zlib";
import { GetObjectCommand, ListObjectsV2Command, PutObjectCommand } from "@aws-sdk/client-s3";
import { afterAll, expect, vi } from "vitest";
import { project } from "../support/cli.ts";
import { startServers } from "./servers.mjs";

export const until = (condition) => vi.waitUntil(condition, { timeout: 90_000, interval: 100 });

/** A backend for one file of tests. Its Temporal asks for a fresh history every few jobs, so that all runs go through that. */
export async function startCloud() {
  const servers = await startServers({ "limit.historyCount.suggestContinueAsNew": 30 });
  const { temporal, s3, env } = servers;
  const Bucket = env.AWS_S3_BUCKET;
  const processes = [];
  afterAll(async () => {
    for (const { child } of processes) child.kill("SIGKILL");
    await Promise.all(processes.map(({ done }) => done));
    await servers.stop();
  });

  /** A project whose commands use the backend. `local` runs one without it. */
  function cloudProject(files, ownEnv = {}) {
    const app = project(files);
    const start = (args, more) => {
      const started = app.start(args, { ...env, ...ownEnv, ...more });
      processes.push(started);
      started.stderr = "";
      started.child.stderr.on("data", (text) => {
        started.stderr += text;
      });
      return started;
    };
    const startInCloud = (args, more) => start([...args, "--backend", "cloud"], more);
    return { ...app, local: app.sayso, bare: start, start: startInCloud, sayso: (...all) => startInCloud(...all).done };
  }

  /** Its folder has none of any run's files. */
  async function startWorker(name, { args = [], files = {}, env: more = {} } = {}) {
    const worker = cloudProject(files).bare(["worker", ...args], { WORKER_NAME: name, ...more });
    await until(() => worker.stderr.includes("is taking jobs") || worker.child.exitCode !== null);
    expect(worker.stderr).toContain("is taking jobs");
    return worker;
  }

  const read = async (Key) =>
    Buffer.from(await (await s3.client.send(new GetObjectCommand({ Bucket, Key }))).Body.transformToByteArray());
  const keys = async (Prefix = "") =>
    ((await s3.client.send(new ListObjectsV2Command({ Bucket, Prefix }))).Contents ?? []).map(({ Key }) => Key);

  /** Every history that a run has had, oldest first. */
  const histories = (runId) =>
    temporal.use(async (client) => {
      const found = [];
      let id = "";
      do {
        found.unshift(await client.workflow.getHandle(`sayso-run-${runId}`, id).fetchHistory());
        id = found[0].events[0].workflowExecutionStartedEventAttributes.continuedExecutionRunId;
      } while (id);
      return found;
    });

  /** All that someone with access to the bucket and to Temporal, but not to the key, can read. */
  async function readable(runId) {
    const bytesIn = (value) =>
      value instanceof Uint8Array
        ? [value]
        : Object.values(typeof value === "object" ? (value ?? {}) : {}).flatMap(bytesIn);
    const [names, past] = [await keys(), await histories(runId)];
    const blobs = [...(await Promise.all(names.map(read))), ...bytesIn(past)];
    const unzipped = blobs.map((blob) =>
      blob[0] === 0x1f && blob[1] === 0x8b && blob[2] === 8 ? gunzipSync(blob) : blob,
    );
    return [...names, JSON.stringify(past), ...unzipped.map((blob) => Buffer.from(blob).toString())].join("\n");
  }

  const write = (Key, Body) => s3.client.send(new PutObjectCommand({ Bucket, Key, Body }));
  return { ...servers, project: cloudProject, startWorker, bucket: { read, write, keys }, histories, readable };
}

/** Custom steps that tell the app which worker runs them. `held` returns when the app answers. */
export const STEPS = `import { after, step } from "sayso";
const call = (base, path, word) => fetch(base + path + "?" + word + "=" + process.env.WORKER_NAME).then((reply) => reply.text());
export const tell = step("the worker says {word}", (_, word) => call("APP", "/mark", word));
export const wait = step("the worker is held at {word}", (_, word) => call("APP", "/held", word));
export const enter = step("code comes in as {word}", ({ sayso }, name) => sayso.step("I come in as " + name));
export const stray = step("an assertion is not awaited", async () => {
  Promise.reject(new Error("it was wrong"));
  await new Promise((resolve) => setImmediate(resolve));
});
let kept;
export const connect = step("a kept connection gets {word}", async (_, word) => {
  if (!kept) {
    kept = new MessageChannel();
    kept.port2.on("message", (text) => Promise.reject(new Error("it got " + text))).unref();
  }
  kept.port1.postMessage(word);
  await new Promise((resolve) => setTimeout(resolve, 200));
});
export const tidy = after(() => call("APP", "/mark", "tidied"), { tags: "@tidy" });
`;

/** The names of the workers that have called the app with a word, in order. */
export const callers = ({ requests }, word) =>
  requests.flatMap((url) => new URL(url, "http://app").searchParams.get(word) ?? []);
