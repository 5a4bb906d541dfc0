import type { Message } from "../message.ts";

/** A time that a step is not to be taken before. */
export interface Wait {
  /** In the test's own words, which may hold `{{variables}}`: "tomorrow at 9:00 Beijing time". */
  time: string;
  /** The step as written, where its `text` is only what is left without the wait. */
  sentence?: string;
  /** How many of the step's clauses come before the wait. */
  afterClauses?: number;
}

/** Something that only a person can supply. */
export interface Question {
  /** Cases that lack the same variable ask with the same id, and one answer serves them all. */
  id: string;
  text: string;
  /** `text` as a code, where the question is Sayso's own. */
  prompt?: Message;
  /** The variable that the answer becomes. */
  variable: string;
  /** The answer is not shown as it is typed, and is masked afterwards. */
  secret: boolean;
}

/** A stretch in which a case had no browser. It ends at `until`, or once its question is answered. Times are ISO 8601. */
export interface Pause {
  /** The sentence that it paused at. */
  step: string;
  since: string;
  until?: string;
  question?: Question;
  resumedAt?: string;
}
