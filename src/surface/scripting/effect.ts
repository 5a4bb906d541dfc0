import type { MotionReceipt, Outcome, Receipt } from "../../core/run/outcome.ts";

/** What came of an action. It is returned, not thrown, so that a program can tell the three phases apart. */
export interface Effect {
  /** The page got the action, and kept any value. */
  readonly ok: boolean;
  /** Only `not-dispatched` is safe to try again. An `uncertain` action may or may not have fired. */
  readonly dispatchPhase: Receipt["dispatch"];
  /** The target itself got the trusted click or key. */
  readonly receiptConfirmed: boolean;
  /** Why it is not ok. */
  readonly message?: string;
  /** What it landed on: `button "Save"`. */
  readonly target?: string;
  readonly events: readonly string[];
  /** A field's value afterwards, or the URL reached. */
  readonly readBack?: string;
  /** Names the document that the tab held. A navigation starts a new one. */
  readonly epoch?: string;
  readonly motion?: MotionReceipt;
}

export function effectOf({ status, message, receipts = [] }: Outcome, epoch?: string): Effect {
  const sent = receipts.filter(({ dispatch }) => dispatch !== "not-dispatched");
  const { target, readBack } = receipts.at(-1) ?? {};
  return {
    ok: status === "passed",
    dispatchPhase: sent.some(({ dispatch }) => dispatch === "uncertain")
      ? "uncertain"
      : sent.length > 0
        ? "completed"
        : "not-dispatched",
    receiptConfirmed: sent.at(-1)?.confirmed === true,
    message,
    target,
    events: sent.flatMap(({ events = [] }) => events),
    readBack,
    epoch,
    motion: sent.findLast(({ motion }) => motion)?.motion,
  };
}
