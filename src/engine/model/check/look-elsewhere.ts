// A goal leaves the app on whichever page the model ended on. The expectation after it may name another, and the model
// may then go there, by steps that change nothing.
import type { Action } from "../../../core/op/action.ts";
import type { Statement } from "../../../core/test/statement.ts";
import { message } from "../../../locales/messages.ts";
import { ARRIVAL, DESTROYS, MESSAGE } from "../../../locales/model-words.ts";
import { describeThing } from "../../../screen/describe.ts";
import { fold } from "../../../screen/text/words.ts";
import { closest, type Thing, type View } from "../../../screen/things.ts";
import { doubted, type Ending, type Stage, type Task } from "../../engine.ts";
import { guardAction } from "../act/action-guards.ts";
import { locate, saidIn } from "../act/locate.ts";
import { namesOf } from "../prompt/controls.ts";
import { refuse } from "../refusal.ts";
import { withoutLiteral } from "./claims.ts";

/** What is said of a message, or of where the app has led, would be lost or brought about by going anywhere. */
export const mayLookElsewhere = ({ followsGoal, statement }: Task): boolean =>
  followsGoal === true &&
  !statement.claims.some(({ outline }) => [MESSAGE, ARRIVAL].some((words) => words.test(fold(outline))));

function isWayToPage(thing: Thing): boolean {
  const leads = ({ role, hints, expanded }: Thing) =>
    (role === "link" && hints?.href !== undefined) || role === "tab" || role === "menuitem" || expanded === false;
  return closest(thing, leads) !== undefined && !namesOf(thing).some((name) => DESTROYS.test(name));
}

function stepTo(to: number | string, things: Thing[], view: View, task: Task): Action {
  if (typeof to === "string") {
    const action: Action = { do: "goto", url: to, onlyLooks: true };
    guardAction(action, undefined, task);
    return action;
  }
  const thing = things[to - 1] ?? refuse(`The screen has no [${to}].`);
  if (!isWayToPage(thing)) refuse(`The ${describeThing(thing)} is no way to another page.`);
  const target =
    locate(view, thing, "click", saidIn(task)) ??
    refuse(`The ${describeThing(thing)} cannot be told from others like it.`);
  const action: Action = { do: "click", target, onlyLooks: true };
  guardAction(action, thing, task);
  return action;
}

/** Takes one step. Throws a Refusal, and gives an Ending if the step turns out to have done something. */
export async function lookElsewhere(
  to: number | string,
  { things, view }: { things: Thing[]; view: View },
  task: Task,
  stage: Stage,
): Promise<Action | Ending> {
  const action = stepTo(to, things, view, task);
  const outcome = await stage.perform(action);
  if (outcome.status !== "passed") refuse(`That did not work. ${outcome.message}`);
  const [report] = (await stage.look()).view.messages.filter(({ tone, native }) => tone === "success" || native);
  return report ? doubted(message("model.lookActed", report.text)) : action;
}

/** An address that the sentence gives is used by going there. */
export const withoutAddress = (statement: Statement, url: string): Statement => ({
  ...statement,
  claims: statement.claims.map((claim) => withoutLiteral(claim, ({ text }) => text === url)),
});
