// When one Op's last Screen may be the first of the next few. To look again would only be to have looked a moment later.
import { isCheck, type Op } from "../core/op/op.ts";
import type { Thing, View } from "../screen/things.ts";

/** About the time that one step takes to hand over to the next. */
const FRESH_MS = 50;
const BEGIN_BY_LOOKING = ["goto", "click", "fill", "press", "select", "tick"];

const endsByLooking = (op: Op, subject?: Thing) =>
  isCheck(op) || op.do === "tick" || (op.do === "fill" && subject?.role === "textbox");

export class KeptScreen {
  /** Off where anything but the Driver may change the app. */
  isOn = false;
  #view?: View;
  #endedAt?: number;
  #isOffered = false;

  /** With nothing, it notes that input is about to be sent. */
  note(view?: View): void {
    [this.#view, this.#endedAt, this.#isOffered] = [view, undefined, false];
  }

  afterPassing(op: Op, subject?: Thing): void {
    // Its age counts from the first Op that it served, so that a long run of checks does not rest on one old Screen.
    if (!endsByLooking(op, subject) || this.#view?.pending !== undefined) this.note();
    else this.#endedAt ??= performance.now();
  }

  before(op: Op, selectors: string[]): void {
    const isFresh = this.isOn && this.#endedAt !== undefined && performance.now() - this.#endedAt < FRESH_MS;
    if (isFresh && selectors.length === 0 && (isCheck(op) || BEGIN_BY_LOOKING.includes(op.do))) this.#isOffered = true;
    else this.note();
  }

  /** It serves only an Op's first look. */
  take(): View | undefined {
    if (!this.#isOffered) this.note();
    this.#isOffered = false;
    return this.#view;
  }
}
