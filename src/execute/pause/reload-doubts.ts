// A pause ends in a reload that the test did not ask for. These keep that reload from deciding a step.

import type { Message } from "../../core/message.ts";
import type { Action } from "../../core/op/action.ts";
import type { Check } from "../../core/op/check.ts";
import { isCheck } from "../../core/op/op.ts";
import { message, sentences } from "../../locales/messages.ts";
import { seenInside, type View } from "../../screen/things.ts";
import { isPassword } from "../../surface/actions/typing.ts";
import { placeOf } from "../../surface/web/browser-state.ts";
import { unverifiable } from "../session/errors.ts";
import { browserOf, type Session } from "../session/session.ts";
import type { StepPart } from "../step-result.ts";
import type { ReloadDoubts } from "./checkpoint.ts";

export const asksForPassword = ({ root }: View): boolean => seenInside(root, isPassword).length > 0;
export const isSatisfiedByAbsence = (check: Check): boolean => check.not === true || check.check === "count";
export const loadsPage = (action: Action): boolean => action.do === "goto" || action.do === "history";
/** It leaves the page as it is. */
export const isPassive = (action: Action): boolean => ["wait", "remember", "scroll", "resize"].includes(action.do);

const doubtOfLoss = ({ lost }: ReloadDoubts) => (lost ? message("pause.lost", lost) : undefined);

function doubtOfAbsence(doubts: ReloadDoubts): Message | undefined {
  const { restarted, displacedTo } = doubts;
  if (restarted) return message("pause.restarted");
  if (displacedTo) return message("pause.displaced", displacedTo);
  return doubtOfLoss(doubts);
}

function doubtOf(check: Check, meaning: string, doubts: ReloadDoubts): Message | undefined {
  if (doubts.restarted && check.check === "state") return message("pause.restarted");
  const undone = doubts.undone.includes(meaning) ? message("pause.undone") : undefined;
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

export async function doubtAfterPause(part: StepPart, session: Session): Promise<StepPart> {
  // A flow's steps have each been through here.
  if (!session.doubts || part.steps) return part;
  const isCustom = !part.clauses && part.status === "passed";
  if (isCustom && !(await isStillDisplaced(session.doubts, session))) session.doubts.displacedTo = undefined;
  if (part.noReceipts && part.status === "passed") session.doubts = undefined;
  const ops = part.clauses?.flatMap((clause) => clause.ops).filter(({ status }) => status === "passed") ?? [];
  for (const { op, meaning } of ops) {
    const doubts: ReloadDoubts | undefined = session.doubts;
    if (!doubts) break;
    if (!isCheck(op)) {
      session.doubts = await afterAction(op, doubts, session);
      continue;
    }
    const doubt = doubtOf(op, meaning, doubts);
    if (doubt && part.status === "passed") return { ...part, ...unverifiable(doubt) };
    if (!doubts.held.includes(meaning)) doubts.displacedTo = undefined;
  }
  const doubt = session.doubts && doubtOfVerdict(part, session.doubts);
  return doubt ? { ...part, ...unverifiable(doubt) } : part;
}

/** There is no telling whether a model's judgement rests on an absence. */
function doubtOfVerdict({ status, judged, why, expected }: StepPart, doubts: ReloadDoubts): Message | undefined {
  // A check that could not tell, on an error page for one, is told how the test came to be there.
  const displaced = status === "unverifiable" && expected !== undefined && doubtOfAbsence(doubts);
  if (displaced) return sentences(why, displaced);
  if (status === "failed") return doubtOfLoss(doubts);
  return status === "passed" && judged ? doubtOfAbsence(doubts) : undefined;
}
