// What the studio tells its page.
import type { Message, Param } from "../core/message.ts";
import type { Op } from "../core/op/op.ts";
import type { Bound, Verdict } from "../core/run/outcome.ts";
import type { StepPlan, StepResult } from "../core/run/result.ts";
import type { Conclusion } from "../core/run/verdict.ts";
import type { Box } from "../core/screen.ts";
import type { Tab } from "../surface/surface.ts";

export interface CaseRow {
  /** Its file and its name, which stay the same when it moves in the file. */
  key: string;
  title: string;
  group: string;
  isBlocked: boolean;
  /** It has edits that have not been saved. */
  isEdited: boolean;
  /** How it last ended, in a run from its start with no help. */
  status?: Verdict | undefined;
}

/** A sentence that keeps cases from a verdict. */
export interface Blocker {
  sentence: string;
  /** The cases that nothing else is known to block. */
  frees: number;
  cases: number;
  first: { key: string; index: number };
}

export interface SuiteView {
  cases: CaseRow[];
  worklist: Blocker[];
  files: string[];
  accounts: string[];
  /** Edits to cases that have since been renamed or removed in their files. */
  clashes: string[];
  /** Why the files cannot be read as they are now. What was read before is still shown. */
  fault?: Param | undefined;
  baseUrl?: string | undefined;
}

export interface StepView {
  plan: StepPlan;
  result?: StepResult | undefined;
  /** It was done by hand, as its lesson was given. */
  isShown?: boolean | undefined;
  isBlocker: boolean;
  mayCorrect: boolean;
  /** What the file says, where the step has been edited and not saved. */
  saved?: string | undefined;
  /** The number of the picture that was taken as it ran, and what to outline there. */
  picture?: { id: number; box?: Box | undefined } | undefined;
}

export interface CaseView {
  key: string;
  title: string;
  place: string;
  steps: StepView[];
  next: number;
  verdict?: Conclusion | undefined;
  /** A hand has helped, or a step was taken twice, so this is not how a run would go. */
  isHelped: boolean;
  /** Edits whose steps have since been changed in the file. */
  clashes: string[];
  /** What may be done about the step that has just missed. */
  remedies: ("teach" | "assume" | "leaveOut")[];
  /** The accounts that the cases of its module could start logged in as, where it has missed at a login form. */
  logins: string[];
  group?: string | undefined;
}

export interface LineView {
  text?: string | undefined;
  docString?: string | undefined;
  ops: Op[];
  /** What was used, where no sentence could be found for it. */
  thing?: Message | undefined;
}

export const SCOPES = ["everywhere", "group", "here"] as const;
export type Scope = (typeof SCOPES)[number];

/** What the tester is showing: a new test, or the meaning of a step. */
export type TakeView = { lines: LineView[]; fault?: Message | undefined } & (
  | { is: "recording"; title: string; file: string }
  | {
      is: "lesson";
      onlyExpects: boolean;
      mayCheck: boolean;
      data: string[];
      group?: string | undefined;
      /** In how many cases the lesson would serve, for each scope that it may have. */
      reach: Partial<Record<Scope, number>>;
    }
);

/** What the browser would draw outside the page, and so is in no picture. */
export type Prompt =
  | { is: "dialog"; text: string; type: string; reply?: string | undefined }
  | { is: "options"; box: Box; options: { id: string; name: string; isChosen: boolean }[] }
  | { is: "files"; isMultiple: boolean };

export interface StudioView {
  test?: CaseView | undefined;
  take?: TakeView | undefined;
  isRunning: boolean;
  url: string;
  tabs: Tab[];
  prompt?: Prompt | undefined;
  /** The user name of a login that has just been seen to work, and that the config lacks. */
  login?: string | undefined;
}

export interface Frame {
  /** A JPEG in base 64. */
  image: string;
  width: number;
  height: number;
}

export interface Events {
  suite: SuiteView;
  studio: StudioView;
  frame: Frame;
  /** Counts the looks at the page, after each of which an outline may have to move. */
  look: number;
}

/** What a sentence would do on the page as it is. */
export interface Preview {
  via: StepPlan["via"];
  message?: string | undefined;
  ops: { op: Op; bound?: Bound | undefined; found: { thing: Message; box?: Box | undefined }[]; isMissing: boolean }[];
}

export interface Completion {
  /** The whole sentence, once this is taken. */
  text: string;
  label: string;
  sort: "page" | "variable" | "flow" | "suite" | "phrase";
}

export interface Offer extends LineView {
  holds: boolean;
}

export interface Pointed {
  thing?: Message | undefined;
  box?: Box | undefined;
  offers: Offer[];
}
