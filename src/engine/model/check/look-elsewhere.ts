// A goal leaves the app on whichever page the model ended on. The expectation after it may name another, and the model
// may then go there, by steps that change nothing.

import type { Action } from "../../../core/op/action.ts";
import type { Check } from "../../../core/op/check.ts";
import type { Statement } from "../../../core/test/statement.ts";
import { message } from "../../../locales/messages.ts";
import { ARRIVAL, DESTROYS, MESSAGE, PAGE_AFTER } from "../../../locales/model-words.ts";
import { unverifiable } from "../../../locales/results.ts";
import { evaluate } from "../../../screen/checks/evaluate.ts";
import { describeThing } from "../../../screen/describe.ts";
import { mainHeadings } from "../../../screen/model/identity.ts";
import type { PageState } from "../../../screen/page-state.ts";
import { mentions } from "../../../screen/text/nouns.ts";
import { fold } from "../../../screen/text/words.ts";
import { closest, isControl, type Thing, textOf, type View } from "../../../screen/things.ts";
import type { Ending, Stage, Task } from "../../engine.ts";
import { targetOf } from "../../targets.ts";
import { guardAction } from "../act/action-guards.ts";
import { aimAt } from "../act/locate.ts";
import { namesOf } from "../prompt/controls.ts";
import { refuse } from "../refusal.ts";
import { isSameName } from "../words.ts";
import { isNegative, targetsOf, valuesOf } from "./check-parts.ts";
import { withoutLiteral } from "./claims.ts";
import { homesOf } from "./homes.ts";

/** What is said of a message, or of where the app has led, would be lost or brought about by going anywhere. */
export const mayLookElsewhere = ({ followsGoal, statement }: Task): boolean =>
  followsGoal === true &&
  !statement.claims.some(({ outline }) => [MESSAGE, ARRIVAL].some((words) => words.test(fold(outline))));

/** A button in a folded row does not unfold it, and an icon has the purpose of the link that it is in. */
function isWayToPage(thing: Thing): boolean {
  const leads = ({ role, hints, expanded }: Thing) =>
    (role === "link" && hints?.href !== undefined) || role === "tab" || role === "menuitem" || expanded === false;
  const control = closest(thing, (each) => leads(each) || isControl(each));
  if (!control || !leads(control)) return false;
  return ![thing, control].flatMap(namesOf).some((name) => DESTROYS.test(name));
}

function stepTo(to: number | string, screen: { things: Thing[]; view: View }, task: Task): [Action, Thing?] {
  if (typeof to === "string") return [{ do: "goto", url: to, onlyLooks: true }];
  const { thing, target } = aimAt(to, "click", screen, task);
  if (!isWayToPage(thing)) refuse(`The ${describeThing(thing)} is no way to another page.`);
  return [{ do: "click", target, onlyLooks: true }, thing];
}

/** Takes one step. Throws a Refusal, and gives an Ending if the step turns out to have done something. */
export async function lookElsewhere(
  to: number | string,
  screen: { things: Thing[]; view: View },
  task: Task,
  stage: Stage,
): Promise<Action | Ending> {
  const [action, thing] = stepTo(to, screen, task);
  guardAction(action, thing, task);
  const outcome = await stage.perform(action);
  if (outcome.status !== "passed") refuse(`That did not work. ${outcome.message}`);
  const [report] = (await stage.look()).view.messages.filter(({ tone, native }) => tone === "success" || native);
  return report ? unverifiable(message("model.lookActed", report.text)) : action;
}

/** The model chose the page `to`, and there is always one that lacks a thing or has it. Throws a Refusal. */
export function guardDestination(checks: Check[], last: Action, from: PageState, to: PageState, task: Task): void {
  const way = last.do === "goto" ? last.url : (targetOf(last)?.name?.text ?? "");
  const isOfPage = (value: string) =>
    isSameName(value, way) || PAGE_AFTER.test(fold(task.statement.text).split(fold(value))[1] ?? "");
  const isOfChoice = (check: Check) =>
    check.check === "page" ||
    (targetsOf(check).every(({ kind }) => kind !== "row" && kind !== "cell") && valuesOf(check).some(isOfPage));
  if (checks.every(isOfChoice)) refuse("You chose this page, so its address and title show nothing.");

  const headingsOf = ({ view }: PageState) => mainHeadings(view.root).map(textOf);
  const names = [way, ...headingsOf(to).filter((name) => !headingsOf(from).includes(name))];
  const namesPage = (said: string) => names.some((name) => mentions(said, name));
  if (namesPage(task.statement.text)) return;
  const unquoted = task.statement.claims.map((claim) => withoutLiteral(claim, () => true));
  if (unquoted.some((claim) => homesOf(claim, from.view).areas.length > 0))
    refuse("The expectation speaks of the page that you left, and not of this one.");
  const isBelied = (check: Check) => task.hasFailedHere || evaluate(from, check).status === "failed";
  const isOfCase = [task.title, ...task.earlier].some(namesPage);
  if (checks.some((check) => isNegative(check) && (!isOfCase || isBelied(check))))
    refuse("An absence shows nothing on a page that the expectation does not name.");
}

/** An address that the sentence gives is used by going there. */
export const withoutAddress = (statement: Statement, url: string): Statement => ({
  ...statement,
  claims: statement.claims.map((claim) => withoutLiteral(claim, ({ text }) => text === url)),
});
