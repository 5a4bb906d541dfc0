import type { Message } from "../message.ts";
import type { Box } from "../screen.ts";

export const VERDICTS = ["passed", "failed", "unverifiable", "error", "skipped"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** How the pointer travelled. */
export interface MotionReceipt {
  /** Counts the pointer's movements in this browser, from 1. */
  sequence: number;
  /** The SHA-256 of the path's points. */
  pathDigest: string;
  samples: number;
  durationMs: number;
  /** In pixels. */
  largestStep: number;
  /** The page felt the pointer move, with no jump beyond the planned steps. */
  continuous: boolean;
  /** What scrolled, to bring the target into view or on the way. */
  scrollChain: string[];
}

/** What the app really received from an action. */
export interface Receipt {
  /** An `uncertain` action may or may not have fired, and is never repeated. */
  dispatch: "not-dispatched" | "completed" | "uncertain";
  /** What it landed on: `button "Save"`. */
  target?: string;
  /** The same, to be put into the reader's language. */
  thing?: Message;
  /** The trusted events that the target received. */
  events?: string[];
  /** What was read back: a field's value, or the URL reached. */
  readBack?: string;
  /** The same, where it is a state in Sayso's words and not the page's text. */
  sight?: Message;
  /** The target itself got the event that the action is about: the click, or a key. */
  confirmed?: boolean;
  motion?: MotionReceipt;
}

/** How firmly words are tied to a thing: by markup, by what a person sees, or by a hint such as a class name. */
export const GRADES = ["declared", "shown", "guessed"] as const;
export type Grade = (typeof GRADES)[number];

/** What a Target was taken to mean. */
export interface Bound {
  /** `button "Delete" in row "Ann | Paid"`. */
  thing: Message;
  grade: Grade;
  /** What tied the words to it: its label, its column's header, the heading over it. */
  sign: Message;
  /** Other things that the words could mean, and that gave the same answer. */
  rivals?: Message[];
}

/** How one Op ended. Broken machinery is thrown instead, and becomes the verdict `error`. */
export interface Outcome {
  status: "passed" | "failed" | "unverifiable";
  /** Why it did not pass, and what to do. */
  why?: Message;
  /** The same in English. */
  message?: string;
  bound?: Bound;
  expected?: string;
  seen?: string;
  /** The same, where it is in Sayso's words and not only the page's. */
  sight?: Message;
  /** Things on the screen that resemble the one that was not found. */
  nearby?: Message[];
  /** The same in English. */
  nearMisses?: string[];
  /** Where the target, or else its scope, is in the window. */
  box?: Box;
  receipts?: Receipt[];
  /** Nothing was done, because unquoted words matched nothing. They may be a paraphrase, which a model could place. */
  paraphrase?: boolean;
  /** The value that a `remember` action read. */
  remembered?: string;
}
