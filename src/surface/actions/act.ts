// Finds a target and acts on it, trying until the step's time is up, but never again once input may have been sent.

import type { Message, Param } from "../../core/message.ts";
import type { Check } from "../../core/op/check.ts";
import type { Target } from "../../core/op/target.ts";
import type { Bound, Outcome, Receipt } from "../../core/run/outcome.ts";
import { because, message, render } from "../../locales/messages.ts";
import { bind, boundOf, type Miss } from "../../screen/bind/bind.ts";
import type { Use } from "../../screen/bind/query.ts";
import { describeThing, nameThing } from "../../screen/describe.ts";
import { rowAround } from "../../screen/model/collections.ts";
import type { PageState } from "../../screen/page-state.ts";
import { closest, isField, isPressable, type Thing } from "../../screen/things.ts";
import { ambiguousTarget, missedTarget } from "../explain.ts";
import { isCover, type Obstacle } from "../obstacle.ts";
import type { ScrolledThrough } from "../scroll-through.ts";
import { Halt, nativeDialogIn, type Session } from "../session.ts";
import type { Attempt, Beginning, Pointing } from "../surface.ts";
import { getPastDialog } from "./dialogs.ts";

export function stoppedBy(thing: Thing | undefined, obstacle?: Obstacle): Outcome {
  const why = message("act.blocked", thing ? nameThing(thing) : message("act.browser"), obstacle ?? "");
  return { status: "failed", ...because(why), ...(thing && { box: thing.box }) };
}

const landingOn = (thing: Thing | undefined) => thing && { target: describeThing(thing), thing: nameThing(thing) };

/** One action under way, which may take several inputs, each with its receipt. */
export class Act {
  readonly session: Session;
  readonly receipts: Receipt[] = [];
  subject?: Thing;
  /** When its last input was sent. */
  sentAt?: number;
  /** What its last Target was taken to mean. */
  bound?: Bound;
  /** The checks that follow it, which may be for a refusal. */
  expected: Check[] = [];
  /** No later step would notice if it did nothing. */
  isUntested = false;
  /** No later step is about time, so it may wait for the slow work that it has started. */
  isUnhurried = false;
  /** Its Op's verb, and what the step says that it is for. */
  purpose = "";
  /** The names and values that its Op gives. */
  words: string[] = [];

  constructor(session: Session) {
    this.session = session;
  }

  get surface() {
    return this.session.surface;
  }

  halt(status: "failed" | "unverifiable", why: Message, more: Partial<Outcome> = {}): never {
    return this.haltWith({ status, ...because(why), ...more });
  }

  haltWith(outcome: Outcome): never {
    throw new Halt({ box: this.subject?.box, bound: this.bound, ...outcome });
  }

  look(): Promise<PageState> {
    return this.session.look(this.session.deadline());
  }

  /** Sends one input. The messages of an action's earlier inputs stay, so only the first begins a new action. */
  async send(thing: Thing | undefined, input: () => Promise<Attempt>, beginning: Beginning = {}): Promise<Attempt> {
    await this.session.begin({ ...beginning, glance: beginning.glance || this.receipts.length > 0 });
    const start = Date.now();
    const attempt = await input();
    // The time that keys take is Sayso's own.
    this.sentAt = attempt.isPartial === undefined ? start : Date.now();
    if (attempt.dispatch === "not-dispatched") return attempt;
    const { obstacle, isPartial: _isPartial, ...receipt } = attempt;
    this.receipts.push({ ...receipt, ...landingOn(thing) });
    if (attempt.dispatch === "completed") return attempt;
    return this.halt(
      "unverifiable",
      obstacle
        ? message("act.blocked", thing ? nameThing(thing) : message("act.page"), obstacle)
        : message("act.unconfirmed", thing ? nameThing(thing) : message("act.page")),
    );
  }

  /** As `send`, where there is no point in trying again. */
  async sendOnce(thing: Thing | undefined, input: () => Promise<Attempt>, options?: Beginning): Promise<void> {
    const { dispatch, obstacle } = await this.send(thing, input, options);
    if (dispatch === "not-dispatched") this.haltWith(stoppedBy(thing, obstacle));
  }

  /** Gives `attempt` what `choose` finds, until input has been sent or none is needed. */
  async persist(
    choose: (page: PageState) => Thing | Outcome | Promise<Thing | Outcome | undefined>,
    attempt?: (thing: Thing, page: PageState) => Promise<Attempt | undefined>,
  ): Promise<Thing> {
    const { session } = this;
    // Settling has its own time, so that a slow page leaves some for the action.
    let page: PageState | undefined = await this.look();
    const deadline = session.deadline();
    let problem: Outcome = { status: "unverifiable" };
    let steppedBack = false;
    for await (const _ of session.tries(deadline)) {
      page ??= await session.look(deadline);
      const chosen = await choose(page);
      // The page has been changed to bring the thing out, which may have used the time up.
      if (!chosen) return this.persist(choose, attempt);
      const dialog = nativeDialogIn(page.view);
      if ("status" in chosen) {
        problem = chosen;
        if (dialog) await getPastDialog(session, dialog);
      } else {
        this.subject = chosen;
        const sent = await attempt?.(chosen, page);
        if (sent?.dispatch !== "not-dispatched") return chosen;
        problem = stoppedBy(chosen, sent.obstacle);
        // The cover may be a list or a tooltip that the last step left open.
        if (!steppedBack && sent.obstacle && isCover(sent.obstacle)) {
          steppedBack = true;
          // A calendar may ignore the loss of focus, and close only on a click outside it.
          const { previous } = page;
          await this.surface.stepBack(previous?.focused && isField(previous) ? previous : undefined);
        }
      }
      page = undefined;
    }
    throw new Halt(problem);
  }

  /** Finds the one thing that a Target means, and acts on it. `uncover` is tried once, if that is not there. */
  async on(
    target: Target,
    use: Use,
    attempt?: (thing: Thing, page: PageState) => Promise<Attempt | undefined>,
    uncover?: (page: PageState) => Promise<boolean>,
  ): Promise<Thing> {
    let hovered = false;
    let hasUncovered = false;
    let scrolled: ScrolledThrough | undefined;
    const choose = async (page: PageState): Promise<Thing | Outcome | undefined> => {
      const { things, candidates, miss } = bind(page, target, use);
      this.bound = things.length === 1 ? boundOf(candidates) : undefined;
      if (!miss) return things.length === 1 ? things[0] : ambiguousTarget(target, things);
      if (uncover && !hasUncovered) {
        hasUncovered = true;
        if (await uncover(page)) return undefined;
      }
      if (!hovered && use !== "read") hovered = await this.#hoverToReveal(miss);
      if (!hovered) scrolled ??= await this.session.scrollUntil(page, (each) => !bind(each, target, use).miss);
      return scrolled?.unfinished.length ? this.halt("unverifiable", message("wait.unscrolled")) : missedTarget(miss);
    };
    const thing = await this.persist(choose, attempt);
    this.session.setSubject(thing);
    return thing;
  }

  /** A row's buttons often show only under the pointer, which a person would move there without thinking. */
  async #hoverToReveal({ unseen, part }: Miss): Promise<boolean> {
    const row =
      unseen && (part.within || part.near) && isPressable(unseen)
        ? closest(rowAround(unseen), (each) => !each.unseen)
        : undefined;
    if (row) await this.surface.point(row, "hover");
    return row !== undefined;
  }

  /** `spot` is the part of the thing that is pressed. */
  click(thing: Thing, spot = thing, how: Pointing = "click"): Promise<Attempt> {
    return this.send(thing, () => this.surface.point(spot, how), { input: "witnessed" });
  }

  /** As `click`, where there is no point in trying again. */
  clickOnce(thing: Thing): Promise<void> {
    return this.sendOnce(thing, () => this.surface.point(thing, "click"));
  }

  /** Opens a menu or a branch on the way to the step's own target. It leaves no receipt. */
  async unfold(opener: Thing, how: Pointing = "click"): Promise<void> {
    await this.session.begin({ glance: true });
    await this.surface.point(opener, how);
  }

  /** Waits for the page to show that the action took. Returns the last Screen if it never does. */
  async confirm(took: (page: PageState) => boolean | Promise<boolean>): Promise<PageState | undefined> {
    const deadline = this.session.deadline();
    let page: PageState | undefined;
    for await (const _ of this.session.tries(deadline)) {
      page = await this.session.look(deadline);
      if (nativeDialogIn(page.view) || (await took(page))) return undefined;
    }
    return page;
  }

  /** Gives the receipt of an action that needs no input, since the thing is in that state already. */
  leaveAlone(thing: Thing | undefined, found: Param): undefined {
    const sight = message("receipt.already", found);
    this.receipts.push({ dispatch: "not-dispatched", ...landingOn(thing), readBack: render(sight), sight });
  }

  readBack(value: string | undefined): void {
    const receipt = this.receipts.at(-1);
    if (receipt) receipt.readBack = value;
  }

  readBackState(sight: Message): void {
    Object.assign(this.receipts.at(-1) ?? {}, { readBack: render(sight), sight });
  }
}
