import type { Message } from "../core/message.ts";
import type { Evaluation } from "../screen/checks/evaluate.ts";
import type { PageState } from "../screen/page-state.ts";

/** What one look says of a check. */
export interface Judgement {
  page: PageState;
  evaluation: Evaluation;
  /** Why the look itself cannot be relied on, whatever it says. */
  doubt?: Message;
}
