// A pause ends in a reload that the test did not ask for. These keep that reload from passing a check.
import type { Check } from "../core/check.ts";
import { describeOp } from "../core/describe.ts";
import { innermostSteps, opsOf, type PlannedCase, type PlannedStep } from "../core/job.ts";
import { isCheck } from "../core/op.ts";
import type { StepResult } from "../core/result.ts";
import { fillVariables } from "../project/variables.ts";
import type { Session } from "./session.ts";
import { variablesOf } from "./variables.ts";

export interface ReloadDoubts {
  /** Where the app went in place of the page that was saved. */
  displacedTo?: string | undefined;
  /** The checks, in words, that a reload alone made true before any time had passed. */
  undone: string[];
  /** A desktop or phone app was started afresh. */
  restarted?: boolean;
}

const isSatisfiedByAbsence = (check: Check) => check.not === true || check.check === "count";

/** The checks that come before the test next acts, and that a fresh page may satisfy: absences, and controls' states. */
function checksAtRisk(ahead: PlannedStep[]): Check[] {
  const ops = ahead.flatMap(innermostSteps).flatMap(opsOf);
  const action = ops.findIndex((op) => !isCheck(op) && op.do !== "wait");
  const checks = ops.slice(0, action < 0 ? undefined : action).filter(isCheck);
  return checks.filter((check) => isSatisfiedByAbsence(check) || check.check === "state");
}

/**
 * A countdown or a banner that never ends would be gone after the pause all the same. So if such a check is still false,
 * this reloads now to see. It gives nothing if it has not reloaded.
 */
export async function probeReload(
  ahead: PlannedStep[],
  test: PlannedCase,
  session: Session,
): Promise<string[] | undefined> {
  const { driver } = session;
  const [awaited, undone]: [Check[], string[]] = [[], []];
  for (const check of fillVariables(checksAtRisk(ahead), variablesOf(test, session)).filled)
    if (!(await driver.holdsNow(check))) awaited.push(check);
  if (awaited.length === 0) return undefined;
  await driver.perform({ do: "history", move: "reload" });
  for (const check of awaited) if (await driver.holdsNow(check)) undone.push(describeOp(check));
  return undone;
}

export function doubtAfterPause(result: StepResult, session: Session): StepResult {
  const { doubts } = session;
  if (!doubts || result.status !== "passed" || result.steps) return result;
  const ops = result.clauses?.flatMap((clause) => clause.ops).filter(({ op }) => isCheck(op) || op.do !== "wait");
  // Once the test acts, it knows where it is.
  if (!ops) doubts.displacedTo = undefined;
  for (const { op, meaning } of ops ?? []) {
    if (!isCheck(op)) {
      session.doubts = undefined;
      break;
    }
    if (doubts.restarted && (isSatisfiedByAbsence(op) || op.check === "state")) {
      const message =
        "After the pause the app was started afresh, which alone may make this true. Go back to the screen after the wait, or raise --pause-after.";
      return { ...result, status: "unverifiable", message };
    }
    if (doubts.displacedTo && isSatisfiedByAbsence(op)) {
      const message = `After the pause the app went to ${doubts.displacedTo}, not back to its page, so an absence proves nothing. Log in or open the page again after the wait.`;
      return { ...result, status: "unverifiable", message };
    }
    if (doubts.undone.includes(meaning)) {
      const message =
        "After the pause the page was loaded again, and that alone makes this true. To keep the page open through the wait, raise --pause-after.";
      return { ...result, status: "unverifiable", message };
    }
    doubts.displacedTo = undefined;
  }
  return result;
}
