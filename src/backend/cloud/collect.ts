import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { idOfOriginal } from "../../core/run/repeats.ts";
import type { CaseResult, RunResult } from "../../core/run/result.ts";
import { Secrets } from "../../core/secrets.ts";
import { whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { warningNote } from "../../locales/results.ts";
import type { Settings } from "../../project/settings.ts";
import { ReportFolder } from "../../report/report-folder.ts";
import { attemptsOf } from "../../report/result-parts.ts";
import type { FollowedRun } from "../backend.ts";
import { lockReporter } from "../lock-writer.ts";
import { noteOfUnconfirmed, noteOfUnplaced } from "../moved-cases.ts";
import { pruneAfterRun } from "../prune/prune.ts";
import { makePrivateFolder, stateFolder } from "../state-folder.ts";
import { isForWorkbook, writeResults } from "../write-results.ts";
import { inBatches } from "./in-batches.ts";
import { referenceOf } from "./journal.ts";
import { layoutOfRun } from "./names.ts";
import type { Delivery, Ending } from "./records.ts";
import type { Store } from "./store.ts";

/** The folder that a command is given in. `reportDir` is there only if the command names one. */
export type Destination = { settings: Settings; reportDir?: string | undefined };

export function reportPathOf(runId: string, delivery: Delivery, { settings, reportDir }: Destination) {
  return delivery.report ? resolve(settings.cwd, reportDir ?? delivery.reportDir, runId) : undefined;
}

export async function fetchScreenshots(store: Store, runId: string, folder: string): Promise<void> {
  const { artifact } = layoutOfRun(runId);
  const missing = (await store.bucket.list(artifact())).filter((path) => !existsSync(join(folder, path)));
  await inBatches(missing, async (path) => {
    const bytes = await store.getBytes(artifact(path));
    if (!bytes) return;
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  });
}

async function updateLocks(cases: CaseResult[], settings: Settings): Promise<void> {
  const report = lockReporter(settings);
  for (const result of cases.flatMap(attemptsOf))
    await report({ type: "case-ended", jobId: result.jobId, attempt: result.attempt, result });
}

/** Writes into the tests that are in this folder. It gives the results that have no place there, and warnings of them. */
async function writeBack(
  result: RunResult,
  settings: Settings,
  secrets: Secrets,
  key: string | undefined,
  reportPath: string | undefined,
) {
  const files = [...new Set(result.cases.map(({ source }) => source.file))];
  const absent = new Set(files.filter((file) => !existsSync(resolve(settings.cwd, file))));
  const cases = result.cases.filter(({ source }) => !absent.has(source.file));
  await updateLocks(cases, settings);
  const here = { ...result, cases };
  const {
    writers = [],
    unplaced = [],
    unconfirmed = [],
  } = cases.some(isForWorkbook) && !result.shard
    ? await writeResults(here, settings, secrets.redactPlaces(here), { key, reportPath })
    : {};
  const unwritten = new Set(result.cases.filter(isForWorkbook).map(({ source }) => source.file));
  const notes = [
    ...unplaced.map(noteOfUnplaced),
    ...unconfirmed.map(noteOfUnconfirmed),
    ...[...absent]
      .filter((file) => unwritten.has(file))
      .map((file) => warningNote(message("cloud.fileAbsent", secrets.redactName(file)))),
  ];
  return { writers, notes, left: [...unplaced, ...result.cases.filter(({ source }) => absent.has(source.file))] };
}

/**
 * Brings a run's results home: into lock files, workbooks and a report. Those of a run that has ended go into the
 * tests only once, so that looking at an old run does not overwrite a newer one's.
 */
export async function collect(
  store: Store,
  { result, inNames, delivery }: Ending,
  to: Destination,
): Promise<FollowedRun> {
  const { runId } = result;
  const secrets = new Secrets(inNames);
  const settings = { ...to.settings, workbook: delivery.workbook, lock: delivery.lock };
  const receipt = stateFolder(settings, "collected", runId);
  const followed: FollowedRun & { run: RunResult } = {
    run: secrets.redactPlaces(result),
    reportPath: undefined,
    workbooks: [],
  };
  const noteUnsaved = (error: unknown) => {
    const remedy = message("cloud.writeAgain", referenceOf(runId));
    followed.unsaved = [...(followed.unsaved ?? []), message("lines", whyOf(error), remedy)];
  };

  const intoTests = async () => {
    // A receipt lists the cases that are still to be written.
    const owed = existsSync(receipt) ? new Set<string>(JSON.parse(await readFile(receipt, "utf8"))) : undefined;
    if (owed?.size === 0) return;
    const cases = result.cases.filter((test) => !owed || owed.has(test.id) || owed.has(idOfOriginal(test)));
    const { writers, notes, left } = await writeBack(
      { ...result, cases },
      settings,
      secrets,
      delivery.fingerprintKey,
      reportPathOf(runId, delivery, to),
    );
    Object.assign(followed, {
      workbooks: writers,
      run: secrets.redactPlaces({ ...result, notes: [...result.notes, ...notes] }),
    });
    if (result.stopped?.reason === "unanswered") return;
    await makePrivateFolder(dirname(receipt));
    await writeFileAtomic(receipt, JSON.stringify(left.map(({ id }) => id)));
  };
  const intoReport = async (path: string) => {
    const folder = await ReportFolder.create(path);
    await fetchScreenshots(store, runId, path);
    Object.assign(followed, { run: await folder.write(followed.run), reportPath: path });
  };
  await intoTests().catch(noteUnsaved);
  const path = reportPathOf(runId, delivery, to);
  if (path) await intoReport(path).catch(noteUnsaved);
  const spare = [path ?? "", ...followed.workbooks.map(({ originalCopy }) => originalCopy)];
  await pruneAfterRun({ ...settings, reportDir: path ? dirname(path) : settings.reportDir }, { spare });
  return followed;
}
