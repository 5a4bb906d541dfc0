// When one Op's last Screen may be the next one's first. To look again would only be to have looked a moment later.
import { isCheck, type Op } from "../core/op.ts";
import type { Thing, View } from "../screen/things.ts";

/** About the time that one step takes to hand over to the next. */
const FRESH_MS = 50;
const BEGIN_BY_LOOKING = ["click", "fill", "press", "select", "tick"];

const endsByLooking = (op: Op, subject?: Thing) =>
  isCheck(op) || op.do === "tick" || (op.do === "fill" && subject?.role === "textbox");

export class KeptScreen {
  /** Off where anything but the Driver may change the app. */
  isOn = false;
  #view?: View;
  #endedAt = Number.NEGATIVE_INFINITY;
  #isOffered = false;

  /** With nothing, it notes that input is about to be sent. */
  note(view?: View): void {
    [this.#view, this.#endedAt, this.#isOffered] = [view, Number.NEGATIVE_INFINITY, false];
  }

  afterPassing(op: Op, subject?: Thing): void {
    if (endsByLooking(op, subject) && this.#view?.pending === undefined) this.#endedAt = performance.now();
  }

  before(op: Op, selectors: string[]): void {
    const isFresh = this.isOn && performance.now() - this.#endedAt < FRESH_MS;
    if (isFresh && selectors.length === 0 && (isCheck(op) || BEGIN_BY_LOOKING.includes(op.do))) this.#isOffered = true;
    else this.note();
  }

  /** It serves once, so that a run of checks does not rest on one old Screen. */
  take(): View | undefined {
    const view = this.#isOffered ? this.#view : undefined;
    this.note();
    return view;
  }
}
