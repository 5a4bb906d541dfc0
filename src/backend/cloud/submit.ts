import type { Message } from "../../core/message.ts";
import type { Note } from "../../core/test/job.ts";
import { casesOf } from "../../core/test/job.ts";
import { inputError } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { infoNote, warningNote } from "../../locales/results.ts";
import type { Settings } from "../../project/settings.ts";
import { stepsFolder } from "../../project/settings.ts";
import { listFiles, nameOfPath } from "../../suite/files.ts";
import { requireGrace } from "../../surface/web/browsers.ts";
import { requireFitForFirefox } from "../../surface/web/firefox.ts";
import { VERSION } from "../../util/peers.ts";
import { newRun, type RunRequest } from "../backend.ts";
import { addFingerprints } from "../fingerprints.ts";
import { openWriter } from "../open-writer.ts";
import { planRun } from "../plan-tests.ts";
import { snapshotFlows } from "../snapshots.ts";
import type { Cloud } from "./cloud.ts";
import { layoutOfRun } from "./names.ts";
import type { Submission } from "./records.ts";
import { MOST_CONCURRENCY } from "./settings.ts";
import { sendUploads } from "./uploads.ts";
import { BASE, findVariant, loadVariant, type Variant } from "./variants.ts";
import type { RunState } from "./workflow/protocol.ts";
import { skeletonOfJob } from "./workflow/skeleton.ts";

/** The skeletons of so many, even if all are paused, stay well within the 2 MB that Temporal allows a workflow's input. */
const MOST_CASES = 20_000;

async function warnOfLocalSteps(settings: Settings, { name }: Variant): Promise<Message | undefined> {
  const folder = stepsFolder(settings);
  const isOverlooked = name === BASE.name && (await listFiles(folder).catch(() => [])).length > 0;
  if (settings.stepsDir === undefined && !isOverlooked) return undefined;
  return message("cloud.localSteps", nameOfPath(folder, settings.cwd), name);
}

function firstState({ runId, settings, jobs }: Submission, jobQueue: string, isAttended: boolean): RunState {
  const { maxConcurrency, retry, retryUnverifiable, failFast, hungAfter } = settings;
  return {
    runId,
    jobQueue,
    isAttended,
    limits: { maxConcurrency, retry, retryUnverifiable, failFast },
    hungAfterMs: hungAfter * 1000,
    jobs: jobs.map(skeletonOfJob),
    events: [],
    unwritten: [],
    pages: 0,
    turns: 0,
    pausedIn: [],
    answers: [],
    modelCalls: 0,
  };
}

/** Makes every check that can be made before a run, and only then stores it and starts its workflow. */
export async function submit(cloud: Cloud, request: RunRequest, isAttended: boolean): Promise<Submission> {
  const { store, temporal } = cloud;
  const { suite, settings, report = true } = request;
  if (settings.browser.profile) throw inputError("cloud.noProfiles");
  const variant = await findVariant(store, cloud.settings.workerVariant);
  const { jobs, notes, secrets, shard } = await planRun(request, await loadVariant(store, variant, settings));
  requireGrace(settings);
  requireFitForFirefox(settings);
  if (casesOf(jobs).length > MOST_CASES) throw inputError("cloud.tooManyCases", MOST_CASES);
  for (const workbook of suite.workbooks ?? []) await openWriter(workbook, settings);
  const fingerprintKey = addFingerprints(jobs, suite.workbooks);

  const { concurrencyCap: cap = MOST_CONCURRENCY } = store.deployment;
  const warnings = [
    await warnOfLocalSteps(settings, variant),
    settings.maxConcurrency > cap && message("cloud.capped", cap, settings.maxConcurrency),
  ].flatMap((why): Note[] => (why ? [warningNote(why)] : []));
  const pinned: Note = infoNote(message("cloud.variant", variant.name, variant.digest.slice(0, 12)));
  if (!(await temporal.hasWorkers())) cloud.warn(message("cloud.noWorker"));

  const identity = newRun();
  const layout = layoutOfRun(identity.runId);
  const { reportDir, workbook, lock } = settings;
  try {
    const submission: Submission = {
      ...identity,
      shard,
      version: VERSION,
      settings: { ...settings, maxConcurrency: Math.min(settings.maxConcurrency, cap) },
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      jobs,
      notes: [...notes, ...warnings, pinned],
      secrets: secrets.known(),
      variant,
      flowFiles: await snapshotFlows(settings),
      uploads: await sendUploads(jobs, settings.cwd, (digest, bytes) => store.putBytes(layout.upload(digest), bytes)),
      delivery: { report, reportDir, workbook, lock, fingerprintKey },
    };
    await store.put(layout.submission, submission);
    await temporal.start(firstState(submission, temporal.names.jobQueue, isAttended));
    return submission;
  } catch (error) {
    await store.bucket.deleteFolder(layout.working).catch(() => {});
    throw error;
  }
}
