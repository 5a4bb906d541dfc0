import { join } from "node:path";
import type { CaseResult, StepResult } from "../core/run/result.ts";
import { type RunStatus, stateOf } from "../core/run/status.ts";
import { isMiss } from "../core/run/verdict.ts";
import { describeSource } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import { inputError } from "../locales/input-errors.ts";
import { causeOf } from "../locales/messages.ts";
import { printEvidence } from "../report/explain.ts";
import { renderJson } from "../report/json.ts";
import { isFlaky } from "../report/marks.ts";
import { hasResult } from "../report/result-parts.ts";
import { LOCALE, say, worded } from "../report/say.ts";
import { printer } from "../report/terminal.ts";
import { describeTotals } from "../report/wording.ts";
import { nameOfPath } from "../suite/files.ts";
import { type BackendFlags, openBackend } from "./backends.ts";
import { findReport } from "./find-report.ts";
import type { Io } from "./io.ts";
import { nothingRun, storeSettings } from "./stored-runs.ts";

interface Flags extends BackendFlags {
  stateDir?: string;
  all?: boolean;
  step?: string;
  json?: boolean;
}

/** A report that was downloaded from CI is in no backend. */
async function findRun(name: string, flags: Flags, io: Io): Promise<{ run: RunStatus; folder?: string | undefined }> {
  const named = await findReport(name, io.cwd);
  if (named) return named;
  const settings = await storeSettings(flags, io);
  const backend = await openBackend(flags, settings, io);
  const runId = name === "latest" ? (await backend.list(1))[0]?.runId : name;
  if (!runId) throw inputError("cli.nameReport", nothingRun(flags, io));
  try {
    return await (await backend.find(runId)).evidence();
  } catch (error) {
    const kept = await findReport(join(settings.reportDir, runId, "manifest.json"), io.cwd);
    if (!kept) throw error;
    return kept;
  }
}

/** Those that it names exactly, or else those whose title holds it. A step's line names its case too. */
function casesNamed(name: string, cases: CaseResult[]): CaseResult[] {
  const namesOf = (test: CaseResult) => [
    ...[test.id, test.caseId, test.title, titleOf(test)],
    ...[test, ...test.steps].map(({ source }) => describeSource(source)),
  ];
  const exact = cases.filter((test) => namesOf(test).includes(name));
  const found =
    exact.length > 0 ? exact : cases.filter((test) => titleOf(test).toLowerCase().includes(name.toLowerCase()));
  if (found.length > 0) return found;
  const some = cases.slice(0, 10).map((test) => `\n  ${titleOf(test)} (${describeSource(test.source)})`);
  throw inputError("cli.noSuchCase", name, cases.length, some.join(""));
}

/** With screenshots as paths that open from here. */
function located(test: CaseResult, pathOf: (screenshot: string) => string): CaseResult {
  const locate = (step: StepResult): StepResult => ({
    ...step,
    screenshot: step.screenshot && pathOf(step.screenshot),
    steps: step.steps?.map(locate),
  });
  const earlierAttempts = test.earlierAttempts?.map((attempt) => located(attempt, pathOf));
  return {
    ...test,
    steps: test.steps.map(locate),
    setUp: test.setUp?.map(locate),
    cleanUp: test.cleanUp?.map(locate),
    earlierAttempts,
  };
}

function stepNumber(given: string, cases: CaseResult[]): number {
  const [test, ...others] = cases;
  if (!test || others.length > 0) throw inputError("cli.stepOfOne", cases.length);
  if (/^[1-9]\d*$/.test(given) && Number(given) <= test.steps.length) return Number(given);
  throw inputError("cli.noSuchStep", given, test.steps.length);
}

export async function explain(name: string, caseName: string | undefined, flags: Flags, io: Io): Promise<void> {
  const { run, folder = "" } = await findRun(name, flags, io);
  const ended = [...run.cases].filter(hasResult);
  const chosen = caseName
    ? casesNamed(caseName, ended)
    : ended.filter((test) => flags.all || isMiss(test) || isFlaky(test));
  const cases = chosen.map((test) => located(test, (path) => nameOfPath(join(folder, path), io.cwd)));
  const only = flags.step === undefined ? undefined : stepNumber(flags.step, cases);
  const { formatVersion, runId, status, stopped, totals, usage } = run;
  if (flags.json) {
    const narrow = (test: CaseResult): CaseResult => ({
      ...test,
      steps: only ? test.steps.slice(only - 1, only) : test.steps,
      earlierAttempts: test.earlierAttempts?.map(narrow),
    });
    io.stdout.write(renderJson({ formatVersion, runId, status, stopped, totals, usage, cases: cases.map(narrow) }));
    return;
  }
  const print = printer(io.stdout);
  for (const test of cases) printEvidence(io.stdout, test, only);
  if (stopped) print(worded(causeOf(stopped)));
  print(say("cli.runState", runId, say(`state.${stateOf(run)}`), describeTotals(totals, LOCALE)));
  if (cases.length === 0) print(say("cli.noMiss"));
}
