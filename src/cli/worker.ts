import { existsSync } from "node:fs";
import { CLOUD_PEERS, openCloud } from "../backend/cloud/cloud.ts";
import { writeDeployment } from "../backend/cloud/deployment.ts";
import { pruneBucket } from "../backend/cloud/old-runs.ts";
import { type CloudFlags, readCloudSettings } from "../backend/cloud/settings.ts";
import { joinStore, type Store } from "../backend/cloud/store.ts";
import { BASE, findVariant, pushVariant } from "../backend/cloud/variants.ts";
import { whyOf } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";
import { requirePeers } from "../locales/missing-peers.ts";
import { loadSettings, type Overrides, type Settings, stepsFolder } from "../project/settings.ts";
import { say } from "../report/say.ts";
import { printer } from "../report/terminal.ts";
import { checkBrowserChoice } from "../surface/web/browsers.ts";
import { VERSION } from "../util/peers.ts";
import { warningPrinter } from "./backends.ts";
import type { Io } from "./io.ts";
import { watchSignals } from "./watch-process.ts";

const WORKER_PEERS = [...CLOUD_PEERS, "@temporalio/worker", "@temporalio/workflow", "@temporalio/activity"];
const PRUNE_EVERY_MS = 3_600_000;

/** A worker that has steps of its own pushes them. One that has none needs someone else to have. */
function provideVariant(store: Store, name: string, own: Settings, flags: Overrides) {
  const hasFolder = own.stepsDir !== undefined || existsSync(stepsFolder(own));
  const hasSteps = name === BASE.name ? flags.stepsDir !== undefined : hasFolder;
  return hasSteps ? pushVariant(store, name, own) : findVariant(store, name);
}

export async function worker(flags: CloudFlags & Overrides, io: Io): Promise<void> {
  const [print, signal] = [printer(io.stderr), watchSignals()];
  requirePeers(message("cloud.worker"), WORKER_PEERS);
  const own = await loadSettings(flags, io.env, io.cwd);
  const settings = readCloudSettings(flags, own, io.env);
  await checkBrowserChoice(own);
  const cloud = await openCloud(settings, warningPrinter(io), joinStore);
  const { store, temporal } = cloud;
  // It fails sooner, and says more, than a worker's own connection.
  await temporal.hasWorkers();
  const variant = await provideVariant(store, settings.workerVariant, own, flags);
  if (variant !== BASE) print(say("cli.variantIs", variant.name, variant.digest.slice(0, 12)));

  const { JobRunner } = await import("../backend/cloud/worker/activities.ts");
  const { serve } = await import("../backend/cloud/worker/serve.ts");
  signal.addEventListener("abort", () => print(say("cli.draining", settings.drainTimeout)));
  const onReady = async () => {
    await writeDeployment(store.bucket, store.deployment);
    print(say("cli.takingJobs", VERSION, store.bucket.url, settings.slots));
    const prune = () =>
      pruneBucket(store, own.keepRuns).catch((error) => cloud.warn(say("cli.cannotPrune", whyOf(error))));
    setInterval(prune, PRUNE_EVERY_MS).unref();
    void prune();
  };
  await serve(cloud, new JobRunner(cloud, own), { signal, onReady });
}
