// Running cases again: those that missed last time, or all of them several times over.

import { MASK } from "../core/masker.ts";
import { idOfOriginal, idOfRepeat } from "../core/run/repeats.ts";
import type { CaseResult } from "../core/run/result.ts";
import type { Case } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import type { Job, Note } from "../core/test/job.ts";
import { casesOf } from "../core/test/job.ts";
import { inputError } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";
import { warningNote } from "../locales/results.ts";
import { withPrerequisites } from "./jobs.ts";

const MOST_REPEATS = 1000;

const nameOf = (test: Case | CaseResult) => `${test.source.file} ${titleOf({ ...test, repeat: undefined })}`;

/** A case goes by its name, as a mend may have moved it. One whose name has a secret in it can only go by its place. */
export function onlyMissed(all: Job[], missed: CaseResult[]): { jobs: Job[]; notes: Note[] } {
  const keys = new Set(missed.map((result) => (result.title.includes(MASK) ? idOfOriginal(result) : nameOf(result))));
  const hasMissed = (test: Case) => keys.has(nameOf(test)) || keys.has(test.id);
  const left = keys.size - casesOf(all).filter(hasMissed).length;
  const jobs = all.filter(({ cases }) => cases.some(hasMissed));
  if (jobs.length === 0) throw inputError("lastFailed.gone", left);
  return {
    jobs: withPrerequisites(jobs, all),
    notes: left > 0 ? [warningNote(message("lastFailed.left", left))] : [],
  };
}

/** Round after round. A job waits for the prerequisites of its own round. */
export function repeated(jobs: Job[], given = "1"): Job[] {
  const times = /^\d+$/.test(given) ? Number(given) : 0;
  if (times < 1 || times > MOST_REPEATS) throw inputError("repeat.unread", given, MOST_REPEATS);
  const again = (repeat: number) =>
    jobs.map((job) => ({
      ...job,
      id: idOfRepeat(job.id, repeat),
      after: job.after.map((id) => idOfRepeat(id, repeat)),
      cases: job.cases.map((test) => ({ ...test, id: idOfRepeat(test.id, repeat), repeat })),
    }));
  return [jobs, ...Array.from({ length: times - 1 }, (_, round) => again(round + 2))].flat();
}
