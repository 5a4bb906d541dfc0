// When a check is judged: on which Screen, and for how long it keeps trying.
import type { Message } from "../core/message.ts";
import type { Check } from "../core/op/check.ts";
import type { Outcome } from "../core/run/outcome.ts";
import { because, message } from "../locales/messages.ts";
import { type Evaluation, evaluate } from "../screen/checks/evaluate.ts";
import { unknown } from "../screen/checks/finding.ts";
import type { PageState } from "../screen/page-state.ts";
import { containsWords } from "../screen/text/words.ts";
import { seenInside, textOf, type View } from "../screen/things.ts";
import { getPastDialog } from "./actions/dialogs.ts";
import { Coverage } from "./coverage.ts";
import { checkOutcome } from "./explain.ts";
import type { Judgement } from "./judgement.ts";
import { asPainted } from "./painted.ts";
import { nativeDialogIn, type Session } from "./session.ts";

/** How long a page may take over what it does "immediately". */
const MOMENT_MS = 1000;

/** Checks that something is not there. Waiting would only give a message that contradicts them time to fade. */
function assertsAbsence(check: Check): boolean {
  if (check.check === "count")
    return check.count === 0 && !check.not && check.compare !== "above" && check.compare !== "atLeast";
  return check.not === true && check.check !== "state";
}

/** Checks that whatever is still on its way could overturn. */
const isNegative = (check: Check) =>
  assertsAbsence(check) ||
  check.check === "outcome" ||
  (check.check === "state" && check.state === "empty" && !check.not);

/** On a page that is still busy, only something new is proof. What was already there may be about to go. */
function unfinishedWork(session: Session, { view }: PageState, check: Check): Message | undefined {
  if (!view.pending) return undefined;
  // A button is disabled for the very reason that the page is busy.
  const isOfButton = check.check === "state" && (check.state === "enabled" || check.state === "clickable");
  const deniesSomething = (check.not && !isOfButton) || isNegative(check);
  return deniesSomething || check.timing === "stays" || statusBefore(session, view, check) === "passed"
    ? view.pending
    : undefined;
}

/** What the check said just before the last action, if that was on the same page. */
function statusBefore(session: Session, view: View, check: Check): Evaluation["status"] | undefined {
  const before = session.beforeAction;
  return before?.root.id === view.root.id ? evaluate(session.pageOf(before), check).status : undefined;
}

const isLasting = ({ timing }: Check) => timing === "still" || timing === "stays";

function withoutGone(page: PageState): PageState {
  const { view } = page;
  const messages = view.messages.filter(({ text }) => containsWords(textOf(view.root), text));
  return { ...page, view: { ...view, messages } };
}

/** What is "still" there need not be new, and cannot be a message that has gone. */
const asItStands = (page: PageState): PageState => ({ ...withoutGone(page), before: undefined });

/** After a wait, a message that has gone decides nothing: the step may be about then or about now. */
function evaluateAfterWait(page: PageState, check: Check): Evaluation {
  const evaluation = evaluateFairly(page, check);
  if (page.view.messages.every(({ native }) => native)) return evaluation;
  if (evaluateFairly(withoutGone(page), check).status === evaluation.status) return evaluation;
  return { ...unknown(message("doubt.goneInWait"), undefined, evaluation.seen), status: "unverifiable" };
}

/** A message that has gone counts as seen, except to a check that waits for it to go or that may excuse it. */
function evaluateFairly(page: PageState, check: Check): Evaluation {
  if (isLasting(check) && !check.not) return evaluate(asItStands(page), check);
  const evaluation = evaluate(page, check);
  if (!check.not || !(check.eventually || evaluation.fleeting)) return evaluation;
  const now = evaluate({ ...page, view: { ...page.view, messages: [] } }, check);
  return { ...now, fleeting: evaluation.fleeting };
}

/** Takes one look, with that much time for the page to settle, and judges the check on it. */
type Look = (deadline: number) => Promise<Judgement>;

function lookFor(session: Session, check: Check): Look {
  const fairly = (page: PageState) => (session.hasWaited ? evaluateAfterWait : evaluateFairly)(page, check);
  const coverage = new Coverage(session, check, (page) => asPainted(session, check, page, fairly));
  return async function look(deadline, closed = 0): Promise<Judgement> {
    const page = await session.look(deadline, { insist: check.not === true || assertsAbsence(check) });
    const dialog = nativeDialogIn(page.view);
    if (!dialog) return coverage.judge(page);
    const evaluation = fairly(page);
    const asksOfDialog = check.check === "see" && check.within !== undefined && !evaluation.miss;
    if (evaluation.truth === "true" || asksOfDialog) return { page, evaluation };
    await getPastDialog(session, dialog, closed);
    return look(deadline, closed + 1);
  };
}

const holds = ({ evaluation, doubt }: Judgement) => evaluation.status === "passed" && !doubt;

/** Tries until the check holds, or nothing could still make it. */
async function keepTrying(
  session: Session,
  check: Check,
  look: Look,
  deadline: number,
  first: Judgement,
): Promise<Judgement> {
  const isPatient = check.eventually === true || check.timeoutMs !== undefined;
  let judgement = first;
  const isFinal = ({ page, evaluation }: Judgement) =>
    evaluation.status === "passed" ||
    nativeDialogIn(page.view) !== undefined ||
    (assertsAbsence(check) && !isPatient && !evaluation.fleeting && !evaluation.miss);
  if (isFinal(judgement) || Date.now() >= deadline) return judgement;
  for await (const _ of session.tries(deadline, isPatient)) {
    judgement = await look(deadline);
    if (isFinal(judgement)) break;
  }
  return judgement;
}

function hasNewText(view: View, earlier: View): boolean {
  const texts = ({ root }: View) => seenInside(root, ({ text }) => text !== undefined).map(({ text }) => text);
  const known = new Set(texts(earlier));
  return texts(view).some((text) => !known.has(text));
}

/** Waits out the slow work that could overturn a negative. A chain of such work gets twice the step's time. */
async function outwait(session: Session, check: Check, look: Look, first: Judgement): Promise<Judgement> {
  const isOpen = ({ page: { view } }: Judgement) => view.awaited !== undefined && !view.pending;
  if (!isOpen(first)) return first;
  const wasBefore = statusBefore(session, first.page.view, check);
  // What the action has brought up is not undone by its going again.
  if (!holds(first) && wasBefore === "passed") return first;
  let judgement = first;
  for await (const _ of session.tries(session.deadline(2 * session.stepMs))) {
    const held = holds(judgement);
    judgement = await look(session.deadline());
    if (!isOpen(judgement) || (held && !holds(judgement))) break;
  }
  // What came with a new page, and went with nothing in its place, was a passing message and no placeholder.
  const onlyWent = !holds(first) && !wasBefore && !hasNewText(judgement.page.view, first.page.view);
  return onlyWent ? first : judgement;
}

/** Whether a check that came to hold should have held from the first look. A new page may take its time to fill. */
function cameLate(session: Session, check: Check, first: Judgement): boolean {
  if (holds(first)) return false;
  if (check.timing === "immediately") return true;
  return isLasting(check) && session.beforeAction?.root.id === first.page.view.root.id;
}

/** The action alone, as on a page that froze, took clearly longer than the check allows. */
function ranOutInAction(session: Session, check: Check, view: View, actionMs: number): boolean {
  const limit = check.timing === "immediately" ? MOMENT_MS : check.timeoutMs;
  return limit !== undefined && actionMs > limit + MOMENT_MS && statusBefore(session, view, check) !== "passed";
}

/** Whether what has "disappeared" was ever there. A spinner may come and go between two looks. */
function wasEverShown(session: Session, check: Check, first: Judgement): boolean {
  if (!holds(first) || (check.check === "shown" && check.target.kind === "spinner")) return true;
  const mayShowIt = (view?: View) => {
    const truth = view && evaluate({ ...session.pageOf(view), before: undefined }, check).truth;
    return truth === "true" || truth === "unknown";
  };
  const { page } = first;
  return mayShowIt(page.view) || mayShowIt(session.lastChecked) || page.earlier(({ view }) => mayShowIt(view));
}

/** Whether slow work could overturn the check. "Disappears" asks only for the moment at which it has gone. */
function mustLast(session: Session, check: Check, judgement: Judgement): boolean {
  if (check.eventually) return false;
  if (isNegative(check)) return true;
  if (!isLasting(check) || !holds(judgement)) return false;
  // Of what was so before the action, "still" says that the action does not change it.
  return check.timing === "stays" || statusBefore(session, judgement.page.view, check) === "passed";
}

export async function judge(session: Session, check: Check): Promise<Outcome> {
  session.surface.vet?.(check);
  const { actionMs } = session;
  session.actionMs = 0;
  const look = lookFor(session, check);
  const deadline = session.deadline(check.timeoutMs);
  const first = await look(check.timing === "immediately" ? session.deadline(MOMENT_MS) : deadline);
  let judgement = await keepTrying(session, check, look, deadline, first);
  const outwaits = mustLast(session, check, judgement);
  if (outwaits) judgement = await outwait(session, check, look, judgement);
  const { page, evaluation } = judgement;
  const outcome = checkOutcome(check, evaluation, page.view);
  const doubted = (why: Message): Outcome => ({ ...outcome, status: "unverifiable", ...because(why) });
  if (judgement.doubt) return doubted(judgement.doubt);
  if (!holds(judgement)) return outcome;
  const unfinished = unfinishedWork(session, page, check) ?? (outwaits ? page.view.awaited : undefined);
  if (unfinished) return doubted(message("wait.unsettled", unfinished));
  if (cameLate(session, check, first)) return doubted(message("wait.late"));
  if (ranOutInAction(session, check, page.view, actionMs))
    return doubted(message("wait.slowAction", Math.round(actionMs / 1000)));
  if (check.wasShown && !wasEverShown(session, check, first)) return doubted(message("wait.neverShown"));
  if (!check.not) {
    session.lastChecked = page.view;
    session.setSubject(evaluation.subject);
    if (check.check === "see") session.acknowledged.push(check.text.text);
  }
  return outcome;
}
