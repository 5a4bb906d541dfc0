// Real Temporal and SeaweedFS on loopback, for the tests and the benchmark.
import { spawn } from "node:child_process";
import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CreateBucketCommand, PutObjectCommand, S3Client } from "@aws-sdk/client-s3";
import { Client, Connection } from "@temporalio/client";
import { installed } from "./support/programs.mjs";

const PACKAGES = { temporal: "temporalio-cli=1.7", weed: "seaweedfs=4.18" };
const BUCKET = "runs";
const START_MS = 90_000;

const taken = new Set();

/** Below the range that the system hands out, so that no connection takes it before its server does, or between two. */
export async function freePort() {
  const [port, server] = [randomInt(20_000, 32_000), createServer()];
  const isFree = await once(server.listen(port, "127.0.0.1"), "listening").catch(() => false);
  if (isFree) await once(server.close(), "close");
  return isFree && !taken.has(port) ? taken.add(port) && port : freePort();
}

/** A server that can be killed and started again on the same ports and files. */
function serverOf(name, args, folder, probe) {
  const [program, log] = [installed(name, PACKAGES[name]), join(folder, `${name}.log`)];
  let child;
  const isAlive = () => child?.exitCode === null && child.signalCode === null;
  process.on("exit", () => child?.kill("SIGKILL"));
  return {
    async start() {
      const env = { ...process.env, TEMPORAL_VERSION_CHECK_DISABLED: "1" };
      const output = openSync(log, "a");
      child = spawn(program, args, { cwd: folder, env, stdio: ["ignore", output, output] });
      for (const deadline = Date.now() + START_MS; ; await sleep(200)) {
        try {
          return await probe();
        } catch (cause) {
          if (isAlive() && Date.now() < deadline) continue;
          throw new Error(`${name} did not start:\n${readFileSync(log, "utf8").slice(-3000)}`, { cause });
        }
      }
    },
    async kill() {
      if (isAlive() && child.kill("SIGKILL")) await once(child, "exit");
    },
  };
}

async function temporalIn(folder, config) {
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const settings = Object.entries({ "frontend.enableServerVersionCheck": false, ...config });
  const args = [
    ...["server", "start-dev", "--headless", "--ip=127.0.0.1", `--port=${port}`, "--db-filename=temporal.db"],
    ...settings.map(([name, value]) => `--dynamic-config-value=${name}=${value}`),
  ];
  const use = async (work) => {
    const connection = await Connection.connect({ address, connectTimeout: 1000 });
    return work(new Client({ connection })).finally(() => connection.close());
  };
  const probe = () => use(({ workflowService }) => workflowService.describeNamespace({ namespace: "default" }));
  return { ...serverOf("temporal", args, folder, probe), address, use };
}

const PARTS = ["master", "volume", "filer", "s3"];

/** A fresh one waits 15 s for more volume servers, and holds writes meanwhile, so the first worker is slow to start. */
async function seaweedIn(folder, credentials) {
  const ports = {};
  for (const part of PARTS) for (const name of [`${part}.port`, `${part}.port.grpc`]) ports[name] = await freePort();
  const keys = { accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey };
  const identities = [{ name: "test", credentials: [keys], actions: ["Admin", "Read", "Write", "List"] }];
  writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities }));
  mkdirSync(join(folder, "data"));
  const args = [
    ...["server", "-dir=data", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false", "-master.peers=none"],
    ...["-master.volumeSizeLimitMB=64", "-volume.max=32", "-volume.minFreeSpace=100MiB"],
    ...["-s3", "-s3.port.iceberg=0", "-s3.config=s3.json", "-s3.localSocket=s3.sock", "-filer.localSocket=filer.sock"],
    ...Object.entries(ports).map(([name, port]) => `-${name}=${port}`),
  ];
  const endpoint = `http://127.0.0.1:${ports["s3.port"]}`;
  const client = new S3Client({ endpoint, credentials, region: "us-east-1", forcePathStyle: true, maxAttempts: 1 });
  const probe = async () => {
    await client.send(new CreateBucketCommand({ Bucket: BUCKET })).catch(() => {});
    await client.send(new PutObjectCommand({ Bucket: BUCKET, Key: "ready", Body: "x".repeat(4096) }));
  };
  // It has no option to put these elsewhere.
  const sockets = PARTS.map((part) => `/tmp/seaweedfs-${part}-grpc-${ports[`${part}.port.grpc`]}.sock`);
  return { ...serverOf("weed", args, folder, probe), endpoint, client, sockets };
}

/** `config` is Temporal's dynamic configuration. `env` points Sayso and the AWS SDK at the two, and at nothing else. */
export async function startServers(config = {}) {
  process.env.AWS_EC2_METADATA_DISABLED = "true";
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const folder = mkdtempSync(join(tmpdir(), "sayso-services-"));
  const credentials = { accessKeyId: "dummy", secretAccessKey: "dummy" };
  const [temporal, s3] = [await temporalIn(folder, config), await seaweedIn(folder, credentials)];
  const stop = async () => {
    s3.client.destroy();
    await Promise.all([temporal.kill(), s3.kill()]);
    for (const path of [folder, ...s3.sockets]) rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  };
  await Promise.all([temporal.start(), s3.start()]).catch(async (error) => {
    await stop();
    throw error;
  });
  const env = {
    ...Object.fromEntries(Object.keys(process.env).flatMap((name) => (/^AWS_/.test(name) ? [[name, undefined]] : []))),
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    AWS_ENDPOINT_URL: s3.endpoint,
    AWS_REGION: "us-east-1",
    AWS_S3_BUCKET: BUCKET,
    SAYSO_TEMPORAL_ADDRESS: temporal.address,
    SAYSO_ENCRYPTION_KEY: randomBytes(32).toString("hex"),
    // A worker that is killed leaves its browser's profile behind.
    TMPDIR: folder,
  };
  return { temporal, s3, env, folder, stop };
}
