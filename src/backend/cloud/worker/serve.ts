import { fileURLToPath } from "node:url";
import { DefaultLogger, makeTelemetryFilterString, NativeConnection, Runtime, Worker } from "@temporalio/worker";
import { messageOf } from "../../../util/text.ts";
import type { Cloud } from "../cloud.ts";
import { connectionOptions, encryptingConverter } from "../temporal.ts";
import { type JobRunner, recordActivities } from "./activities.ts";

export interface Service {
  /** Aborting it drains the worker. */
  signal: AbortSignal;
  onReady(): Promise<void> | void;
}

function installRuntime(warn: Cloud["warn"]): void {
  Runtime.install({
    logger: new DefaultLogger("WARN", ({ message, meta }) => {
      // The queue of jobs is meant to have none.
      if (!message.startsWith("No workflows registered"))
        warn(`Temporal: ${message}${meta?.error ? ` (${messageOf(meta.error)})` : ""}`);
    }),
    telemetryOptions: { logging: { filter: makeTelemetryFilterString({ core: "WARN" }), forward: {} } },
    shutdownSignals: [],
  });
}

/** Takes workflows and jobs from Temporal until the signal aborts, and returns once its jobs have ended or been given up. */
export async function serve(cloud: Cloud, runner: JobRunner, { signal, onReady }: Service): Promise<void> {
  const { settings, store, temporal, warn } = cloud;
  installRuntime(warn);
  const shared = {
    connection: await NativeConnection.connect(await connectionOptions(settings)),
    namespace: settings.temporalNamespace,
    dataConverter: encryptingConverter(store.key),
    maxHeartbeatThrottleInterval: "2s",
  } as const;
  const runs = await Worker.create({
    ...shared,
    taskQueue: temporal.names.runQueue,
    workflowsPath: fileURLToPath(new URL("../workflow/run.js", import.meta.url)),
    activities: recordActivities(cloud),
    // This is how long a run waits for a worker that has died, before another replays it.
    stickyQueueScheduleToStartTimeout: "3s",
  });
  const jobs = await Worker.create({
    ...shared,
    taskQueue: temporal.names.jobQueue,
    activities: runner.activities,
    maxConcurrentActivityTaskExecutions: settings.slots,
    maxConcurrentActivityTaskPolls: Math.min(settings.slots, 4),
    shutdownGraceTime: settings.drainTimeout * 1000,
  });

  process.on("uncaughtException", runner.onStrayError);
  const untilStopped = async () => {
    await onReady();
    if (!signal.aborted) await new Promise((stopped) => signal.addEventListener("abort", stopped));
  };
  // Workflows are served to the last, as the jobs that drain still have their results to give.
  await runs.runUntil(() => jobs.runUntil(untilStopped).finally(() => runner.close()));
  await shared.connection.close();
}
