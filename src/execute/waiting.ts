import { setTimeout as sleep } from "node:timers/promises";
import type { Check } from "../core/check.ts";
import type { PlannedCase } from "../core/job.ts";
import { isCheck } from "../core/op.ts";
import type { StepResult } from "../core/result.ts";
import type { Finding } from "../core/verdict.ts";
import type { Pause } from "../core/waiting.ts";
import { dueTime } from "../language/times/due-time.ts";
import { explainMissing, fillVariables } from "../project/variables.ts";
import { saveBrowserState } from "../surface/web/browser-state.ts";
import { Pausing } from "./checkpoint.ts";
import { findingOf, type Session, untilAborted } from "./session.ts";
import { variablesOf } from "./variables.ts";

const LONGEST_WAIT_MS = 366 * 86_400_000;

/** Throws `Pausing`. It returns only to say why the page could not be saved. */
export async function pauseCase(why: Omit<Pause, "since">, session: Session): Promise<Finding> {
  const since = new Date().toISOString();
  const save = () => saveBrowserState(session.surface, session.project.settings.stepTimeout * 1000);
  const saved = await untilAborted(session.signal, save).catch(findingOf);
  if ("status" in saved) return saved;
  throw new Pausing({ ...why, since }, saved);
}

/** Sleeps through a short wait, and pauses the case for a long one. */
export async function waitFor(
  wait: { time: string } | { ms: number },
  step: string,
  test: PlannedCase,
  session: Session,
): Promise<Finding> {
  const now = Date.now();
  const { filled, missing } = fillVariables("time" in wait ? wait.time : "", variablesOf(test, session));
  if (missing[0]) return { status: "unverifiable", message: explainMissing(missing[0]) };
  const due = "ms" in wait ? now + wait.ms : dueTime(filled, now);
  if (typeof due === "string") return { status: "unverifiable", message: due };
  if (due - now > LONGEST_WAIT_MS) return { status: "unverifiable", message: "The wait is longer than a year." };
  if (due - now > session.project.settings.pauseAfter * 1000)
    return pauseCase({ step, until: new Date(Math.ceil(due)).toISOString() }, session);
  const { signal } = session;
  return untilAborted(signal, () => sleep(Math.max(0, due - Date.now()), undefined, { signal })).then(
    () => ({ status: "passed" }),
    findingOf,
  );
}

/** A login page that has taken the place of the saved one would pass any "should not see". */
export function doubtIfDisplaced(result: StepResult, session: Session): StepResult {
  if (!session.displacedTo || result.status !== "passed" || result.steps) return result;
  // Once the test acts, or recognises the page, it knows where it is.
  const first = result.clauses?.flatMap(({ ops }) => ops).find(({ op }) => isCheck(op) || op.do !== "wait")?.op;
  if (result.clauses && !first) return result;
  if (!first || !isCheck(first) || !isSatisfiedByAbsence(first)) {
    session.displacedTo = undefined;
    return result;
  }
  const message = `After the pause the app went to ${session.displacedTo}, not back to its page, so an absence proves nothing. Log in or open the page again after the wait.`;
  return { ...result, status: "unverifiable", message };
}

const isSatisfiedByAbsence = (check: Check) => check.not === true || check.check === "count";
