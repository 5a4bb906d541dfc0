import type { Action } from "../../../core/op/action.ts";
import type { Outcome } from "../../../core/run/outcome.ts";
import { literalsOf } from "../../../core/test/statement.ts";
import { describeOp } from "../../../locales/en/describe.ts";
import type { Use } from "../../../screen/bind/query.ts";
import { describeThing } from "../../../screen/describe.ts";
import { excerpt } from "../../../screen/text/words.ts";
import { closest, isPressable, seenInside, type Thing, type View } from "../../../screen/things.ts";
import { type Ending, type Stage, type Task, undecided } from "../../engine.ts";
import { namesIn, targetOf, useOf } from "../../targets.ts";
import { isNamedOrigin } from "../../task.ts";
import { Refusal, refuse } from "../refusal.ts";
import { isSameName } from "../words.ts";
import { guardAction } from "./action-guards.ts";
import { type Proposal, toAction } from "./action-reply.ts";
import { Ledger } from "./ledger.ts";
import { exactly, findOne, locate } from "./locate.ts";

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
  readonly #task: Task;
  readonly #stage: Stage;

  constructor(task: Task, stage: Stage) {
    this.#task = task;
    this.#stage = stage;
    this.ledger = new Ledger(task.statement);
  }

  /** Tells the model of something that was refused or did not work. Gives false, for "not performed". */
  setBack(line: string): false {
    this.log.push(line);
    this.setbacks++;
    return false;
  }

  /** A number means a thing on the screen that was `shown`. Words are looked for on the screen as it is `now`. */
  #aim(pointer: string, use: Use, shown: View, now: View, things: Thing[]) {
    const { statement, earlier } = this.#task;
    const number = /^\[?(\d+)\]?$|^\[(\d+)\] /.exec(pointer.trim());
    const view = number ? shown : now;
    const worded = { name: exactly(pointer) };
    const thing = number ? things[Number(number[1] ?? number[2]) - 1] : findOne(view, worded, use);
    if (!thing && !number && literalsOf(statement).some(({ text }) => isSameName(text, pointer))) return worded;
    if (!thing) refuse(`${number ? pointer : `"${pointer}"`} is not one thing on the screen. Give a number from it.`);
    // The Driver would try, and the app would be blamed for the model's mistake.
    if (use === "fill" && isPressable(thing)) refuse(`The ${describeThing(thing)} is not a field.`);
    const said = [`${statement.text}\n${statement.table?.flat().join("\n") ?? ""}`, ...earlier.toReversed()];
    return (
      locate(view, thing, use, said) ??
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
    if (outcome.status === "failed" && (thing || isQuoted)) this.faults.set(control, outcome);
    return this.setBack(`${describeOp(action)}: NOT done. ${outcome.message}`);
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
      if (view.root.id !== shown.root.id && proposal.target) {
        this.log.push("The page changed, so your remaining actions were dropped.");
        return false;
      }
      try {
        const action = toAction(proposal, (pointer, use) => this.#aim(pointer, use, shown, view, things));
        const result = await this.#perform(action, view);
        if (result !== true || this.#task.missed?.healing) return result;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return this.setBack(`${JSON.stringify(proposal)}: refused. ${error.message}`);
      }
      const before = view;
      ({ view } = await this.#stage.look());
      this.#noteEffect(proposal, before, view);
      if (/^https?:/.test(view.url) && !isNamedOrigin(view.url, this.#task.origins))
        return undecided(
          `The model's action led to ${new URL(view.url).origin}, which neither the test nor its config names. If that is meant, add it under "pages".`,
        );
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
      (missed.do === "click" && ENTRIES.has(action.do));
    return (
      this.ledger.shortfall() ??
      (this.ledger.actions.some(isAlike) ? undefined : `The step asks for a "${missed?.do}".`)
    );
  }
}
