// A pause ends in a reload that the test did not ask for. These keep that reload from deciding a step.
import type { Action } from "../core/op/action.ts";
import type { Check } from "../core/op/check.ts";
import { isCheck } from "../core/op/op.ts";
import type { StepResult } from "../core/run/result.ts";
import { seenInside, type View } from "../screen/things.ts";
import { isPassword } from "../surface/actions/typing.ts";
import { placeOf } from "../surface/web/browser-state.ts";
import { browserOf, type Session } from "./session.ts";

export interface ReloadDoubts {
  /** The checks, in words, that a reload alone made true before any time had passed. */
  undone: string[];
  /** Those that held before the pause, and so do not show that the test expects to be somewhere else. */
  held: string[];
  /** Something that a reload alone took off the page, such as a dialog. */
  lost?: string | undefined;
  /** Where the app showed something else, such as its login or an error, in place of the page that was saved. */
  displacedTo?: string | undefined;
  /** That something asked for a password, which the saved page did not. */
  atLogin?: boolean | undefined;
  /** A desktop or phone app was started afresh. */
  restarted?: boolean;
}

export const KEEP_OPEN = "To keep the page open, raise --pause-after, or answer questions at a terminal.";
const UNDONE = `After the pause the page was loaded again, and that alone makes this true. ${KEEP_OPEN}`;
const RESTARTED =
  "After the pause the app was started afresh, which alone may make this true. Go back to the screen after the wait, or raise --pause-after.";

export const asksForPassword = ({ root }: View): boolean => seenInside(root, isPassword).length > 0;
export const isSatisfiedByAbsence = (check: Check): boolean => check.not === true || check.check === "count";
export const loadsPage = (action: Action): boolean => action.do === "goto" || action.do === "history";
/** It leaves the page as it is. */
export const isPassive = (action: Action): boolean => ["wait", "remember", "scroll", "resize"].includes(action.do);

const explainLoss = (lost: string) =>
  `After the pause the page was loaded again, which lost ${lost}. Go back to it after the wait. ${KEEP_OPEN}`;

function doubtOfAbsence({ restarted, displacedTo, lost }: ReloadDoubts): string | undefined {
  if (restarted) return RESTARTED;
  if (displacedTo)
    return `After the pause the app did not bring back its page, but showed another at ${displacedTo}, so an absence proves nothing. Log in again after the wait, or check first for something that this page shows.`;
  return lost && explainLoss(lost);
}

function doubtOf(check: Check, meaning: string, doubts: ReloadDoubts): string | undefined {
  if (doubts.restarted && check.check === "state") return RESTARTED;
  const undone = doubts.undone.includes(meaning) ? UNDONE : undefined;
  return (isSatisfiedByAbsence(check) ? doubtOfAbsence(doubts) : undefined) ?? undone;
}

/** A page that the test loads may be refused just as the saved one was, and a custom step may have logged in again. */
async function isStillDisplaced({ displacedTo, atLogin }: ReloadDoubts, session: Session): Promise<boolean> {
  if (displacedTo === undefined) return false;
  if (!atLogin) return placeOf(displacedTo) === placeOf(browserOf(session)?.page.url() ?? "");
  // Whatever is broken will be met, and reported, by the next step.
  return session.driver.look().then(
    ({ view }) => asksForPassword(view),
    () => true,
  );
}

/** Once the test acts, it knows where it is. */
async function afterAction(action: Action, doubts: ReloadDoubts, session: Session): Promise<ReloadDoubts | undefined> {
  if (isPassive(action)) return doubts;
  const { displacedTo, atLogin, held } = doubts;
  const isDisplaced = loadsPage(action) && (await isStillDisplaced(doubts, session));
  return isDisplaced ? { undone: [], held, displacedTo, atLogin } : undefined;
}

export async function doubtAfterPause(result: StepResult, session: Session): Promise<StepResult> {
  // A flow's steps have each been through here.
  if (!session.doubts || result.steps) return result;
  const isCustom = !result.clauses && result.status === "passed";
  if (isCustom && !(await isStillDisplaced(session.doubts, session))) session.doubts.displacedTo = undefined;
  if (result.noReceipts && result.status === "passed") session.doubts = undefined;
  const ops = result.clauses?.flatMap((clause) => clause.ops).filter(({ status }) => status === "passed") ?? [];
  for (const { op, meaning } of ops) {
    const doubts: ReloadDoubts | undefined = session.doubts;
    if (!doubts) break;
    if (!isCheck(op)) {
      session.doubts = await afterAction(op, doubts, session);
      continue;
    }
    const message = doubtOf(op, meaning, doubts);
    if (message && result.status === "passed") return { ...result, status: "unverifiable", message };
    if (!doubts.held.includes(meaning)) doubts.displacedTo = undefined;
  }
  const message = session.doubts && doubtOfVerdict(result, session.doubts);
  return message ? { ...result, status: "unverifiable", message } : result;
}

/** There is no telling whether a model's judgement rests on an absence. */
function doubtOfVerdict({ status, judged }: StepResult, doubts: ReloadDoubts): string | undefined {
  if (status === "failed") return doubts.lost && explainLoss(doubts.lost);
  return status === "passed" && judged ? doubtOfAbsence(doubts) : undefined;
}
