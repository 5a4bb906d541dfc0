import { setTimeout as sleep } from "node:timers/promises";
import { Context } from "@temporalio/activity";
import type { executeJob } from "../../../execute/job.ts";
import type { Checkpoint } from "../../../execute/pause/checkpoint.ts";
import { Cancellation, cancellationOf } from "../../../execute/session/errors.ts";
import { openEngines } from "../../../execute/session/open-engines.ts";
import { type Answerer, HOLD_MS, type Services } from "../../../execute/session/services.ts";
import { breakdown, knownCause } from "../../../locales/input-errors.ts";
import { message } from "../../../locales/messages.ts";
import { CANCELLED } from "../../../schedule/stops.ts";
import { messageOf } from "../../../util/text.ts";
import type { Cloud } from "../cloud.ts";
import { CloudError } from "../cloud-error.ts";
import { layoutOfRun } from "../names.ts";
import type { Turn, TurnReport } from "../workflow/protocol.ts";
import type { RunHost } from "./run-host.ts";
import { TurnLog } from "./turn-log.ts";

const ASK_AGAIN_MS = 1000;

/** Answers are with the workflow. If it cannot be asked, the case pauses, and goes on when it can. */
function answererOf({ temporal }: Cloud, { runId, number }: Turn, log: TurnLog): Answerer {
  return {
    async ask(event, signal) {
      const look = () => temporal.outlook(runId, event.question.id).catch(() => undefined);
      let outlook = await look();
      if (outlook?.answer !== undefined) return outlook.answer;
      await log.record(event);
      if (outlook?.isAttended) await temporal.signal(runId, "asking", number, log.report.chunks).catch(() => {});
      const deadline = Date.now() + HOLD_MS;
      while (outlook?.isAttended && outlook.answer === undefined && Date.now() < deadline) {
        await sleep(ASK_AGAIN_MS, undefined, { signal });
        outlook = await look();
      }
      return outlook?.answer;
    },
  };
}

/** Temporal cancels an activity when its run stops, when its worker must go, and when it has given the attempt up. */
async function onCancelled({ temporal }: Cloud, { runId }: Turn, log: TurnLog, context: Context): Promise<void> {
  const { cancelRequested, workerShutdown } = context.cancellationDetails ?? {};
  const { reason } = context.cancellationSignal;
  if (cancelRequested)
    log.stop(cancellationOf((await temporal.outlook(runId).catch(() => undefined))?.stop ?? CANCELLED));
  // No one else has the job yet, so its after hooks may run.
  else if (workerShutdown) log.lose(reason, new Cancellation(message("stop.worker")));
  else log.lose(reason);
}

async function servicesOf(cloud: Cloud, host: RunHost, turn: Turn, log: TurnLog): Promise<Services> {
  const { project, browsers, secrets, submission } = host;
  await host.learnt.read();
  return {
    project,
    browsers,
    secrets,
    timeZone: submission.timeZone,
    signal: log.signal,
    engines: await openEngines(project.settings, secrets, turn.modelCalls),
    answerer: answererOf(cloud, turn, log),
    findUpload: (upload) => host.findUpload(upload),
    saveEvidence: submission.delivery.report ? log.saveEvidence.bind(log) : undefined,
  };
}

/** The body of a job's activity. It throws if the attempt is lost. */
export async function takeTurn(
  cloud: Cloud,
  host: RunHost,
  turn: Turn,
  execute: typeof executeJob,
): Promise<TurnReport> {
  const [{ store }, { runId, number, jobId, attempt, resumes }] = [cloud, turn];
  const [log, layout, context] = [new TurnLog(store, host, turn), layoutOfRun(runId), Context.current()];
  context.cancelled.catch(() => onCancelled(cloud, turn, log, context));
  try {
    const job = host.jobs.get(jobId);
    const checkpoint = resumes ? await store.get<Checkpoint>(layout.checkpoint(resumes)) : undefined;
    if (!job || (resumes && !checkpoint)) throw breakdown("cloud.notInBucket", jobId);
    const assignment = { job, attempt, checkpoint, lostIn: turn.lostIn, emit: log.record.bind(log) };
    const paused = await execute(assignment, await servicesOf(cloud, host, turn, log));
    if (paused && !log.lost) {
      await store.put(layout.checkpoint(number), paused.checkpoint);
      await log.record(paused.event);
    }
  } catch (error) {
    if (error instanceof CloudError) log.lose(error);
    else Object.assign(log.report, host.secrets.redact({ fault: messageOf(error), why: knownCause(error) }));
  }
  if (log.lost) throw log.lost.reason;
  return log.report;
}
