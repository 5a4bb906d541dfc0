// When a check is judged: on which Screen, and for how long it keeps trying.
import type { Check } from "../core/op/check.ts";
import type { Outcome } from "../core/run/outcome.ts";
import { type Evaluation, evaluate } from "../screen/checks/evaluate.ts";
import type { PageState } from "../screen/page-state.ts";
import { getPastDialog } from "./actions/dialogs.ts";
import { checkOutcome } from "./explain.ts";
import { nativeDialogIn, type Session } from "./session.ts";

/** Checks that something is not there. Waiting would only give a message that contradicts them time to fade. */
function assertsAbsence(check: Check): boolean {
  if (check.check === "count")
    return check.count === 0 && !check.not && check.compare !== "above" && check.compare !== "atLeast";
  return check.not === true && check.check !== "state";
}

/** On a page that is still busy, only something new is proof. What was already there may be about to go. */
function doubtOnBusyPage(session: Session, { view }: PageState, check: Check): string | undefined {
  if (!view.pending) return undefined;
  const before = session.beforeAction;
  const wasAlreadySo =
    before?.root.id === view.root.id && evaluate(session.contextOf(before), check).status === "passed";
  if (!check.not && !assertsAbsence(check) && !wasAlreadySo) return undefined;
  return `The page has not settled (${view.pending} has not ended), so what it shows now proves nothing. If it is only slow, raise --step-timeout.`;
}

/** A message that has gone counts as seen, except to a check that waits for it to go or that may excuse it. */
function evaluateFairly(context: PageState, check: Check): Evaluation {
  const evaluation = evaluate(context, check);
  if (!check.not || !(check.eventually || evaluation.fleeting)) return evaluation;
  const now = evaluate({ ...context, view: { ...context.view, messages: [] } }, check);
  return { ...now, fleeting: evaluation.fleeting };
}

async function evaluateOnPage(session: Session, check: Check, deadline: number): Promise<[PageState, Evaluation]> {
  const context = await session.look(deadline, { insist: check.not === true || assertsAbsence(check) });
  const evaluation = evaluateFairly(context, check);
  const dialog = nativeDialogIn(context.view);
  if (!dialog || evaluation.truth === "true") return [context, evaluation];
  const asksOfDialog = check.check === "see" && check.within !== undefined && !evaluation.miss;
  if (asksOfDialog) return [context, evaluation];
  await getPastDialog(session, dialog);
  return evaluateOnPage(session, check, deadline);
}

export async function judge(session: Session, check: Check): Promise<Outcome> {
  session.surface.vet?.(check);
  const deadline = session.deadline(check.timeoutMs);
  const waits = !assertsAbsence(check) || check.eventually === true || check.timeoutMs !== undefined;
  let outcome: Outcome = { status: "unverifiable" };
  for await (const _ of session.tries(deadline)) {
    const [context, evaluation] = await evaluateOnPage(session, check, deadline);
    const doubt = evaluation.status === "passed" ? doubtOnBusyPage(session, context, check) : undefined;
    const final =
      doubt !== undefined ||
      evaluation.status === "passed" ||
      nativeDialogIn(context.view) !== undefined ||
      (!waits && !evaluation.fleeting && !evaluation.miss);
    if (!final && Date.now() < deadline) continue;
    outcome = checkOutcome(
      check,
      doubt ? { ...evaluation, status: "unverifiable", truth: "unknown", doubt } : evaluation,
    );
    if (outcome.status === "passed" && !check.not) {
      session.attend(evaluation.subject);
      if (check.check === "see") session.acknowledged.push(check.text.text);
    }
    break;
  }
  return outcome;
}
