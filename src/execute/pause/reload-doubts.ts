// A pause ends in a reload that the test did not ask for. These keep that reload from deciding a step.

import type { Message } from "../../core/message.ts";
import type { Action } from "../../core/op/action.ts";
import type { Check } from "../../core/op/check.ts";
import { isCheck } from "../../core/op/op.ts";
import type { Conclusion } from "../../core/run/verdict.ts";
import { message, sentences } from "../../locales/messages.ts";
import { unverifiable } from "../../locales/results.ts";
import type { HookContext } from "../../project/definitions.ts";
import { restsOnAbsence } from "../../screen/checks/evaluate.ts";
import { seenInside, textOf, type View } from "../../screen/things.ts";
import { isPassword } from "../../surface/actions/typing.ts";
import { placeOf } from "../../surface/web/browser-state.ts";
import { untilAborted } from "../../util/until-aborted.ts";
import { browserOf, type Session } from "../session/session.ts";
import type { StepPart } from "../step-result.ts";
import type { ReloadDoubts } from "./checkpoint.ts";

export const asksForPassword = ({ root }: View): boolean => seenInside(root, isPassword).length > 0;
/** Whether it could pass only because the reload took something away. An outcome and "loaded" are about no one thing. */
export const isSatisfiedByAbsence = (check: Check): boolean =>
  check.not === true ||
  check.check === "count" ||
  (check.check !== "outcome" && check.check !== "loaded" && restsOnAbsence(check));
export const loadsPage = (action: Action): boolean => action.do === "goto" || action.do === "history";
/** It leaves the page as it is. */
export const isPassive = (action: Action): boolean =>
  ["wait", "remember", "scroll", "resize", "request", "stub", "unstub"].includes(action.do);

/** Figures are left out, as a clock has them. */
export const wordsOf = ({ root }: View): string => textOf(root).replace(/\d+/g, "");

const doubtOfTimer = ({ timer }: ReloadDoubts) => (timer ? message("pause.timer") : undefined);
const doubtOfLoss = (doubts: ReloadDoubts) => (doubts.lost ? message("pause.lost", doubts.lost) : doubtOfTimer(doubts));
/** Of a check that could not be tried before the pause. */
const doubtOfUntried = ({ altered }: ReloadDoubts) => (altered ? message("pause.altered") : undefined);

function doubtOfAbsence(doubts: ReloadDoubts): Message | undefined {
  const { restarted, displacedTo } = doubts;
  if (restarted) return message("pause.restarted");
  if (displacedTo) return message("pause.displaced", displacedTo);
  return doubtOfLoss(doubts);
}

function doubtOf(check: Check, meaning: string, doubts: ReloadDoubts): Message | undefined {
  if (doubts.restarted && check.check === "state") return message("pause.restarted");
  const undone = doubts.undone.includes(meaning) ? message("pause.undone") : undefined;
  // The timer may have been about to take it away.
  const stayed = doubts.held.includes(meaning) ? doubtOfTimer(doubts) : undefined;
  return (isSatisfiedByAbsence(check) ? doubtOfAbsence(doubts) : undefined) ?? undone ?? stayed;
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
  return loadsPage(action) ? afterLoading(doubts, session) : undefined;
}

async function afterLoading(doubts: ReloadDoubts, session: Session): Promise<ReloadDoubts | undefined> {
  const { displacedTo, atLogin, held } = doubts;
  return (await isStillDisplaced(doubts, session)) ? { undone: [], held, displacedTo, atLogin } : undefined;
}

/** Tells of each use of a page, but for that of its client for an API. */
const withUseListener = <Page extends object>(page: Page, onUse: () => void): Page =>
  new Proxy(page, {
    get(_, name) {
      if (name !== "request") onUse();
      const value: unknown = Reflect.get(page, name);
      return typeof value === "function" && name !== "constructor" ? value.bind(page) : value;
    },
  });

/**
 * There is no telling what a custom step checks. One that uses the page, and leaves it as it was, has at most read it,
 * and is doubted as any check might be. `watched` gives the step the context through which that is learnt.
 */
export async function doubtCodeAfterPause(
  session: Session,
  run: (watched: (context: HookContext) => HookContext) => Promise<Conclusion>,
): Promise<Conclusion> {
  if (!session.doubts) return run((context) => context);
  const look = () =>
    untilAborted(session.signal, () => session.driver.look()).then(
      ({ view }) => `${view.root.id} ${wordsOf(view)}`,
      () => undefined,
    );
  // The code may change the page behind the Driver's back, so no Screen may be kept.
  session.driver.isAlone = false;
  const before = await look();
  let usesPage = false;
  const onUse = () => {
    usesPage = true;
  };
  const conclusion = await run(({ page, sayso, ...rest }) => ({
    ...rest,
    page: withUseListener(page, onUse),
    sayso: withUseListener(sayso, onUse),
  }));
  if (!usesPage || (conclusion.status !== "passed" && conclusion.status !== "failed")) return conclusion;
  if (before !== (await look())) session.doubts = await afterLoading(session.doubts, session);
  const doubt = session.doubts && (doubtOfAbsence(session.doubts) ?? doubtOfUntried(session.doubts));
  return doubt ? unverifiable(sentences(conclusion.why, doubt)) : conclusion;
}

export async function doubtAfterPause(part: StepPart, session: Session): Promise<StepPart> {
  // A flow's steps have each been through here, and a custom step has its own rule.
  if (!session.doubts || part.steps || part.via === "custom") return part;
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
function doubtOfVerdict({ status, via, judged, why, expected }: StepPart, doubts: ReloadDoubts): Message | undefined {
  // A check that could not tell, on an error page for one, is told how the test came to be there.
  const displaced = status === "unverifiable" && expected !== undefined && doubtOfAbsence(doubts);
  if (displaced) return sentences(why, displaced);
  if (status === "failed") return doubtOfLoss(doubts);
  if (status !== "passed") return undefined;
  return (judged ? doubtOfAbsence(doubts) : undefined) ?? (via === "model" ? doubtOfUntried(doubts) : undefined);
}
