import type { Op } from "../../../core/op/op.ts";
import type { Statement } from "../../../core/test/statement.ts";
import { because, causeOf, message } from "../../../locales/messages.ts";
import { ASIDES, CONDITIONAL, NEEDS_NO_ACTION, PLACE_CLAUSE } from "../../../locales/model-words.ts";
import { unverifiable } from "../../../locales/results.ts";
import { fold } from "../../../screen/text/words.ts";
import type { Ending, Stage, Task } from "../../engine.ts";
import { translate } from "../check/translate.ts";
import { declined, type Model } from "../consult.ts";
import { briefing } from "../prompt/briefing.ts";
import { showScreen } from "../prompt/show-screen.ts";
import { ACTIONS } from "./action-reply.ts";
import { Attempt } from "./attempt.ts";
import { requestFor } from "./request.ts";

const MOST_TURNS = 15;
const TURNS_PER_TABLE_ROW = 3;
const MOST_SETBACKS = 4;
const SHORTEST_RULE = 4;

/** Only a step that describes, looks, or says where to be can be settled without an action. */
export function mayHoldAlready({ claims }: Statement): boolean {
  const clauses = claims.map(({ outline }) => fold(outline).replace(/^that /, ""));
  const main = clauses.find((clause) => !PLACE_CLAUSE.test(clause)) ?? clauses[0] ?? "";
  return NEEDS_NO_ACTION.test(main.replace(ASIDES, ""));
}

interface Holding {
  done: Op[];
  /** Words on the screen that are said to show it. */
  sign?: string | undefined;
  /** An address to return to. */
  back?: string | undefined;
}

/** A model's word that a step holds is put to the test, as an expectation is. */
async function showToHold(model: Model, task: Task, stage: Stage, { done, sign, back }: Holding): Promise<Ending> {
  const ending = await translate(model, task, stage, sign);
  if (ending.status === "failed" && task.isPrecondition)
    return { ...ending, status: "unverifiable", ...because(message("model.preconditionFalse", causeOf(ending))) };
  if (ending.status !== "passed") return ending;
  const returning: Op[] = back ? [{ do: "goto", url: back }] : [];
  for (const op of returning) {
    const outcome = await stage.perform(op);
    if (outcome.status !== "passed") return outcome;
  }
  return { ...ending, ops: ending.ops && [...done, ...ending.ops, ...returning] };
}

export async function act(model: Model, task: Task, stage: Stage): Promise<Ending> {
  const { client, settings } = model;
  const { statement, missed, rule = "" } = task;
  const attempt = new Attempt(task, stage);
  const { log, ledger, faults } = attempt;
  const turns = MOST_TURNS + TURNS_PER_TABLE_ROW * (statement.table?.length ?? 0);
  let start: string | undefined;
  for (let turn = 0; turn < turns && attempt.setbacks < MOST_SETBACKS; turn++) {
    const { view } = await stage.look();
    start ??= view.url;
    const screen = showScreen(view, statement, settings.modelScreenTokens, stage.redact);
    const prompt = briefing(task, screen, stage, ...requestFor(task, log, screen, stage));
    const reply = await client.ask(ACTIONS, prompt, stage, await client.picture(stage));
    const { status, actions, message: said = reply.thought } = reply;
    if (status === "cannot") return [...faults.values()][0] ?? declined(status, said);
    if (status === "ask") return declined(status, said);
    if (missed?.is === "unconfirmed")
      return status === "done" && actions.length === 0 ? { status: "passed" } : declined("cannot", said);
    if (missed?.is === "absent" && status !== "skip") return declined("cannot", said);

    const performed = await attempt.performAll(missed?.is === "absent" ? [] : actions, view, screen.things);
    if (typeof performed === "object") return performed;
    if (!performed) continue;
    if (status === "continue" && actions.length > 0 && !attempt.isForOneAction) continue;

    let shortfall = status === "continue" && actions.length === 0 ? 'Give actions, or another "status".' : undefined;
    if (status === "skip" && faults.size === 0) {
      const skip: Op = { do: "wait", ms: 0, rule: said?.trim() ?? "" };
      if (said && said.trim().length >= SHORTEST_RULE && rule.includes(said.trim()))
        return { ...(await stage.perform(skip)), ops: [...ledger.actions, skip] };
      shortfall = 'Only the tester\'s rule can skip a step. Copy the words of it that say so into "message".';
    } else if (status === "holds" && faults.size === 0 && !missed && !ledger.hasEnteredAll) {
      const back = reply.back && ledger.actions[0] ? start : undefined;
      if (task.isPrecondition || mayHoldAlready(statement))
        return showToHold(model, task, stage, { done: ledger.actions, sign: reply.sign, back });
      // "Close the banner, if there is one" asks for nothing where there is none. The next run may have one.
      if (CONDITIONAL.test(statement.text) && ledger.actions.length === 0)
        return { status: "passed", judged: true, ...because(message("model.notCalledFor", said ?? "")) };
      if (ledger.actions.length === 0)
        shortfall = "The step asks for an action, even if the screen is already as it says.";
    }
    shortfall ??= attempt.shortfall();
    // Actions that were sent with "done" may have met something that the model did not foresee.
    if (!shortfall && actions.length > 0 && (await attempt.hasSurprise(view))) continue;
    if (!shortfall) return { status: "passed", ops: ledger.actions };
    // The model has been told of the fault, and has found no fair way to clear it.
    if (faults.size > 0 && actions.length === 0) break;
    attempt.setBack(`Your reply "${status}": refused. ${shortfall}`);
  }
  return [...faults.values()][0] ?? unverifiable(message("model.notCompleted", log.at(-1) ?? ""));
}
