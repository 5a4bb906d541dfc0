import type { Shard } from "../core/run/result.ts";
import { Secrets } from "../core/secrets.ts";
import type { Case } from "../core/test/case.ts";
import type { Job, Note, PlannedCase } from "../core/test/job.ts";
import { casesOf } from "../core/test/job.ts";
import { render } from "../locales/messages.ts";
import { checkAccess } from "../project/access.ts";
import type { Project } from "../project/project.ts";
import { configuredSecrets, secretsOfCase } from "../resolve/known-secrets.ts";
import { applyLock } from "../resolve/lock/locked-steps.ts";
import { checkFlows } from "../resolve/resolve-step.ts";
import { withLeftOverData } from "../resolve/unused-data.ts";
import type { Suite } from "../suite/suite.ts";
import { distinctData, flatMap } from "../util/lists.ts";
import { DEFAULT_ENGINE } from "./engines.ts";
import { casesAround, withFixtures } from "./fixtures.ts";
import { enginesOf, groupIntoJobs } from "./jobs.ts";
import { type Locked, notesOnUnfit } from "./locks.ts";
import { explainLostStep, refuseLostStepsOfFlows } from "./lost-steps.ts";
import { type PasswordFields, valuesForFields } from "./password-fields.ts";
import { onlyMissed, repeated } from "./reruns.ts";
import { resolveCase } from "./resolve-case.ts";
import { type Selection, selectCases } from "./select.ts";
import { takeShard } from "./shards.ts";
import { withStartPage } from "./start-page.ts";
import { warningsOf, whyItCannotPass } from "./warnings.ts";

/** Not yet redacted: nothing here is shown but through `secrets.redact`. */
export interface Plan {
  jobs: Job[];
  notes: Note[];
  secrets: Secrets;
  shard?: Shard | undefined;
}

/** What earlier runs have left for planning. */
interface Remembered {
  locks: Map<string, Locked>;
  passwordFields: PasswordFields;
}

/** With no `lock`, no step can be recorded. */
function planCase(test: Case, project: Project, lock: Locked | undefined, engine: string): PlannedCase {
  const isForOutsideAgent = engine !== DEFAULT_ENGINE;
  const resolved = resolveCase(test, project, isForOutsideAgent);
  const steps =
    lock && !isForOutsideAgent ? applyLock(resolved, lock.matches.get(test.id), lock.lessons) : resolved.steps;
  const why = explainLostStep(test.description, project, resolved.variables) ?? whyItCannotPass(test, steps);
  return {
    ...resolved,
    steps: withStartPage(test, withLeftOverData(steps), resolved.steps),
    cannotPass: why && render(why),
    whyCannotPass: why,
  };
}

/** Selects, resolves and validates, with no browser. Throws an InputError for anything that must stop the run. */
export function planSuite(
  suite: Suite,
  selection: Selection,
  project: Project,
  { locks, passwordFields }: Remembered,
): Plan {
  checkFlows(project);
  refuseLostStepsOfFlows(project);
  const selected = selectCases(suite.cases, selection);
  const engineOf = enginesOf(selected, project.settings);
  const cases = selected.map((test) =>
    withFixtures(planCase(test, project, locks.get(test.source.file), engineOf(test)), project),
  );
  const all = groupIntoJobs(cases, project.settings);
  for (const job of all) checkAccess(project.settings, job);
  const chosen = selection.missed ? onlyMissed(all, selection.missed) : { jobs: all, notes: [] };
  const part = selection.shard === undefined ? undefined : takeShard(chosen.jobs, selection.shard, suite.workbooks);
  const once = part?.jobs ?? chosen.jobs;

  const around = (when: "@before-all" | "@after-all", role: Job["role"]) =>
    casesAround(when, project.flows.length > 0 ? casesOf(once) : [], project, selection.shard)
      .flatMap((test) => groupIntoJobs([resolveCase(test, project)], project.settings))
      .map((job) => ({ ...job, role }));
  const jobs = [
    ...around("@before-all", "setUp"),
    ...repeated(once, selection.repeatEach),
    ...around("@after-all", "cleanUp"),
  ];

  // A workbook's cases share their variables.
  const unlike = cases.filter(
    (_, index) => index === 0 || selected[index]?.variables !== selected[index - 1]?.variables,
  );
  const secrets = new Secrets(flatMap(unlike, (test) => configuredSecrets(test.variables, project.settings)));
  // A case that is left to another shard may still have its password shown by the app.
  for (const test of new Set([...cases, ...casesOf(jobs)]))
    for (const value of [...secretsOfCase(test), ...valuesForFields(test, passwordFields)])
      secrets.addAll([[value, test.id]]);
  const unfit = [...locks].flatMap(([file, locked]) => notesOnUnfit(file, locked));
  const notes = [
    ...suite.notes,
    ...project.notes,
    ...unfit,
    ...chosen.notes,
    ...warningsOf(once === all ? cases : casesOf(once), once, project),
  ];
  // An outline's rows, and the users of a background or a flow, share their warnings.
  return {
    jobs,
    secrets,
    shard: part?.shard,
    notes: distinctData(notes),
  };
}
