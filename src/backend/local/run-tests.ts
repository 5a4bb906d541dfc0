import { needsBrowser, requireDevices, requireEngines } from "../../execute/session/requirements.ts";
import { message } from "../../locales/messages.ts";
import { warningNote } from "../../locales/results.ts";
import { ReportFolder } from "../../report/report-folder.ts";
import { Browsers, checkBrowserChoice } from "../../surface/web/browsers.ts";
import { type FollowedRun, type FollowOptions, newRun, type RunIdentity, type RunRequest } from "../backend.ts";
import { addFingerprints } from "../fingerprints.ts";
import { canKeepKeys, keysFolder } from "../keys.ts";
import { planRun } from "../plan-tests.ts";
import { snapshotFlows, snapshotSteps } from "../snapshots.ts";
import { driveInBackground } from "./background.ts";
import { follow } from "./follow.ts";
import { browserMark } from "./orphans.ts";
import type { RunStore } from "./store/run-store.ts";
import { openStore, reportFolder, type Submission, storeSubmission } from "./submission.ts";

/** Makes every check that can be made before a run, and stores it only once they and `ready` have passed. */
async function accept(request: RunRequest, identity: RunIdentity, ready: () => Promise<unknown>) {
  const { settings, suite, report = true } = request;
  const plan = await planRun(request);
  const { jobs, notes, secrets, shard } = plan;
  if (secrets.known().length > 0 && !canKeepKeys()) notes.push(warningNote(message("key.noFolder", keysFolder())));
  const writers = await Promise.all(
    (shard ? [] : (suite.workbooks ?? [])).map(async (book) =>
      (await import("../open-writer.ts")).openWriter(book, settings, secrets.redactName(book.name)),
    ),
  );
  const workbooks = writers.map(({ workbook: { path, name, variables }, originalCopy, ownWords }) => ({
    path,
    name,
    variables,
    originalCopy,
    ownWords,
  }));
  addFingerprints(jobs, suite.workbooks);
  const submission: Submission = {
    ...identity,
    shard,
    settings,
    jobs,
    notes,
    stepFiles: await snapshotSteps(settings),
    flowFiles: await snapshotFlows(settings),
    workbooks,
    report,
    secrets: secrets.known(),
  };
  await requireDevices(jobs, settings);
  await requireEngines(jobs, settings, secrets);
  if (needsBrowser(jobs)) await ready();
  const path = reportFolder(submission);
  if (path) await ReportFolder.create(path);
  const store = openStore(settings);
  return { ...plan, submission, store, lease: storeSubmission(store, submission, secrets) };
}

/** Plans a run, stores it and drives it in this process. It throws an InputError if the run cannot start. */
export async function runTests(
  request: RunRequest,
  optionsFor: (store: RunStore, runId: string) => FollowOptions,
): Promise<FollowedRun> {
  const identity = newRun();
  const { runId } = identity;
  const browsers = new Browsers(request.settings, [browserMark(runId, 1)]);
  try {
    let launched: Promise<void> | undefined;
    // Planning keeps this thread busy, so it begins once the browser has a process. A fault in the tests is named first.
    await new Promise<void>((begin) => {
      launched = browsers.prepare(begin);
      launched.then(begin, () => begin());
      if (request.settings.remoteBrowser) begin();
    });
    const { store, lease, submission, project, locks } = await accept(request, identity, async () => launched);
    const fresh = { submission, project, locks, browsers, workbooks: request.suite.workbooks };
    return await follow(store, runId, optionsFor(store, runId), { lease, fresh }).finally(() => store.close());
  } finally {
    await browsers.close(request.settings.grace * 1000);
  }
}

/** Plans a run, stores it and leaves it to a process of its own. */
export async function submitTests(request: RunRequest) {
  const { store, lease, notes, secrets } = await accept(request, newRun(), () => checkBrowserChoice(request.settings));
  driveInBackground(store, lease, request.settings.cwd);
  store.close();
  return { runId: lease.runId, notes: secrets.redactWithPlaces(notes) };
}
