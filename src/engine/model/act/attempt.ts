import type { Action } from "../../../core/op/action.ts";
import type { Outcome } from "../../../core/run/outcome.ts";
import { literalsOf } from "../../../core/test/statement.ts";
import { ARE_YOU_SURE } from "../../../locales/action-words.ts";
import { describeOp } from "../../../locales/en/describe.ts";
import { message } from "../../../locales/messages.ts";
import { unverifiable } from "../../../locales/results.ts";
import type { Use } from "../../../screen/bind/query.ts";
import { describeThing } from "../../../screen/describe.ts";
import { containsWords, excerpt } from "../../../screen/text/words.ts";
import { closest, isField, isPressable, seenInside, type Thing, textOf, type View } from "../../../screen/things.ts";
import type { Ending, Stage, Task } from "../../engine.ts";
import { namesIn, targetOf, useOf } from "../../targets.ts";
import { isNamedOrigin } from "../../task.ts";
import { Refusal, refuse } from "../refusal.ts";
import { exactly, isSameName } from "../words.ts";
import { guardAction } from "./action-guards.ts";
import { type Pointer, type Proposal, toAction } from "./action-reply.ts";
import { Ledger } from "./ledger.ts";
import { findOne, locate, saidIn } from "./locate.ts";

/** Ways to get a form sent, or a page reached, without the control that is meant for it. */
const DETOURS = new Set<Action["do"]>(["press", "goto"]);
const ENTRIES = new Set<Action["do"]>(["fill", "select", "tick"]);

const traceOf = ({ url, root, downloads, tabs }: View) =>
  JSON.stringify([
    url,
    downloads.length,
    tabs,
    seenInside(root, (thing) => !closest(thing, ({ role }) => role === "alert")).map(
      ({ id, text, value, checked, expanded }) => [id, text, value, checked, expanded],
    ),
  ]);

/** A message counts only when it is raised: that an earlier one has gone is not this action's doing. */
const hasChanged = (before: View, after: View) => after.messages.length > 0 || traceOf(after) !== traceOf(before);

/** An action was planned for a screen that earlier ones have replaced. That is no fault of the model's. */
class Overtaken extends Error {}

/** Digits in quotes are words where the page has them, as a pager does. Weak models quote the numbers too. */
function numberOf(pointer: Pointer, isOnPage: () => boolean): number | undefined {
  if (typeof pointer === "number") return pointer;
  const [, bracketed, bare] = /^\[(\d+)\](?: |$)|^(\d+)$/.exec(pointer.trim()) ?? [];
  return bracketed || (bare && !isOnPage()) ? Number(bracketed ?? bare) : undefined;
}

/** One step under way: the model proposes, the guards refuse or the stage performs, and the model is told. */
export class Attempt {
  readonly log: string[] = [];
  readonly ledger: Ledger;
  /** Controls that did not work, and quoted ones that were not there. None of them has worked since. */
  readonly faults = new Map<string, Outcome>();
  setbacks = 0;
  /** A control whose click changed nothing, and which may be broken. */
  #ignored?: Thing;
  /** What the last action landed on, if that can be pressed. */
  #control?: Thing;
  #wasSurprised = false;
  readonly #task: Task;
  readonly #stage: Stage;

  constructor(task: Task, stage: Stage) {
    this.#task = task;
    this.#stage = stage;
    this.ledger = new Ledger(task);
  }

  /** Tells the model of something that was refused or did not work. Gives false, for "not performed". */
  setBack(line: string): false {
    this.log.push(line);
    this.setbacks++;
    return false;
  }

  /** Nothing but another target is wanted, so one action ends the task. */
  get isForOneAction(): boolean {
    return this.#task.missed !== undefined && this.#task.missed.is !== "unplaced";
  }

  /** A number means a thing on the screen that was `shown`. Words are looked for on the screen as it is `now`. */
  #aim(pointer: Pointer, use: Use, shown: View, now: View, things: Thing[]) {
    const { statement } = this.#task;
    const words = String(pointer);
    const worded = { name: exactly(words) };
    const number = numberOf(pointer, () => findOne(now, worded, use) !== undefined);
    if (number !== undefined && now.root.id !== shown.root.id) throw new Overtaken();
    const numbered = number === undefined ? undefined : things[number - 1];
    // Its Target must fit the page on which it is used, where earlier actions may have put an error beside it.
    const current = numbered && now.byId.get(numbered.id);
    const view = number === undefined || (current && !current.unseen) ? now : shown;
    const thing = number === undefined ? findOne(view, worded, use) : view === now ? current : numbered;
    if (!thing && number === undefined && now !== shown) throw new Overtaken();
    if (!thing && number === undefined && literalsOf(statement).some(({ text }) => isSameName(text, words)))
      return worded;
    if (!thing) refuse(`${JSON.stringify(pointer)} is not one thing on the screen. Give a number from it.`);
    // The Driver would try, and the app would be blamed for the model's mistake.
    if (use === "fill" && isPressable(thing)) refuse(`The ${describeThing(thing)} is not a field.`);
    return (
      locate(view, thing, use, saidIn(this.#task)) ??
      refuse(`The ${describeThing(thing)} does not take this action, or cannot be told from others like it.`)
    );
  }

  async #perform(action: Action, view: View): Promise<boolean | Ending> {
    const target = targetOf(action);
    const focused = () => seenInside(view.root, (each) => each.focused === true).at(-1);
    const thing = target ? findOne(view, target, useOf(action)) : action.do === "press" ? focused() : undefined;
    guardAction(action, thing, this.#task);
    if (
      (this.faults.size > 0 || this.#ignored) &&
      DETOURS.has(action.do) &&
      !(action.do === "press" && action.key === "Escape")
    )
      refuse("A control did not work, and the step must not be done another way.");

    const outcome = await this.#stage.perform(action);
    const name = target?.name?.text ?? JSON.stringify(target ?? action.do);
    // One row's "Remove" does not make up for another's.
    const control = [name, ...namesIn(target?.within)].join(" in ");
    if (outcome.status === "passed") {
      const readBack = outcome.receipts?.at(-1)?.readBack;
      this.log.push(
        `${describeOp(action)}: done${readBack ? ` (now "${excerpt(this.#stage.redact(readBack))}")` : ""}`,
      );
      this.ledger.record(action, thing, view);
      this.#control = thing && isPressable(thing) ? thing : undefined;
      for (const key of [control, name]) this.faults.delete(key);
      return true;
    }
    // A login that is tried again and again may lock the account.
    if (action.do === "loginAs" || outcome.receipts?.some(({ dispatch }) => dispatch === "uncertain")) return outcome;
    const isQuoted = literalsOf(this.#task.statement).some(({ text }) => isSameName(text, name));
    // An option that the model only guessed at is no fault of the app's.
    const isGuess = action.do === "select" && outcome.why?.code !== "act.blocked" && !this.#isGiven(action.option.text);
    if (outcome.status === "failed" && (thing || isQuoted) && !isGuess) this.faults.set(control, outcome);
    return this.setBack(`${describeOp(action)}: NOT done. ${outcome.message}`);
  }

  /** Where only the target may change, the action keeps its value and all that its verb promised. */
  #asMissed(action: Action): Action {
    const [missed, target] = [this.#task.missed?.action, targetOf(action)];
    return this.isForOneAction && missed?.do === action.do && target ? ({ ...missed, target } as Action) : action;
  }

  /** The case has said it, so it is not the model's own. */
  #isGiven(value: string): boolean {
    const { statement, given } = this.#task;
    return [statement.text, ...(statement.table?.flat() ?? []), ...given].some((said) => containsWords(said, value));
  }

  /** Whether the app has answered with a refusal or a question. The model is shown that once. */
  async hasSurprise(before: View): Promise<boolean> {
    // An objection to the test's own values is for its later steps to judge.
    const isAsTold = (action: Action) => action.do === "fill" && (action.value === "" || this.#isGiven(action.value));
    if (this.#wasSurprised || this.#task.missed || this.ledger.actions.every(isAsTold)) return false;
    const { view } = await this.#stage.look();
    const invalid = ({ root }: View) => seenInside(root, (each) => each.invalid === true && isField(each)).length;
    this.#wasSurprised =
      view.messages.some(({ tone }) => tone === "error") ||
      invalid(view) > invalid(before) ||
      (view.modal !== undefined && view.modal.id !== before.modal?.id && ARE_YOU_SURE.test(textOf(view.modal)));
    if (this.#wasSurprised)
      this.log.push('The app has answered as the screen shows. If that is the end of this step, reply "done".');
    return this.#wasSurprised;
  }

  #noteEffect(proposal: Proposal, before: View, after: View): void {
    const clicked = proposal.do === "click" ? this.#control : undefined;
    if (clicked && !hasChanged(before, after)) {
      this.#ignored = clicked;
      this.log.push("That click changed nothing on the screen.");
    }
    // Typing again does not clear a dead button. A tab or a link may only have been the current one.
    else if (clicked || this.#ignored?.role !== "button") this.#ignored = undefined;
  }

  /** Says whether all were performed, unless one ends the step. */
  async performAll(proposals: Proposal[], shown: View, things: Thing[]): Promise<boolean | Ending> {
    let view = shown;
    for (const proposal of proposals) {
      try {
        const action = toAction(proposal, (pointer, use) => this.#aim(pointer, use, shown, view, things));
        const result = await this.#perform(this.#asMissed(action), view);
        if (result !== true || this.isForOneAction) return result;
      } catch (error) {
        if (error instanceof Overtaken) {
          this.log.push(`${JSON.stringify(proposal)} and those after it: dropped, as the screen has changed.`);
          return false;
        }
        if (!(error instanceof Refusal)) throw error;
        return this.setBack(`${JSON.stringify(proposal)}: refused. ${error.message}`);
      }
      const before = view;
      ({ view } = await this.#stage.look());
      this.#noteEffect(proposal, before, view);
      this.ledger.noteArrival(view);
      if (/^https?:/.test(view.url) && !isNamedOrigin(view.url, this.#task.origins))
        return unverifiable(message("model.ledAway", new URL(view.url).origin));
    }
    return true;
  }

  /** Why the model's "done" is not accepted. */
  shortfall(): string | undefined {
    const [fault] = this.faults.values();
    if (fault) return `This is still not done: ${fault.message}`;
    const missed = this.#task.missed?.action;
    const isAlike = (action: Action) =>
      !missed ||
      !targetOf(missed) ||
      action.do === missed.do ||
      (ENTRIES.has(missed.do) && (ENTRIES.has(action.do) || action.do === "click")) ||
      (missed.do === "click" && ENTRIES.has(action.do)) ||
      (missed.do === "submit" && action.do === "click");
    return (
      this.ledger.shortfall() ??
      (this.ledger.actions.some(isAlike) ? undefined : `The step asks for a "${missed?.do}".`)
    );
  }
}
