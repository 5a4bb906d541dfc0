import type { Param } from "../../core/message.ts";
import type { StepResult } from "../../core/run/result.ts";
import type { Pause } from "../../core/run/waiting.ts";
import type { KnownSecret } from "../../core/secrets.ts";
import type { ModuleVariable } from "../../project/module-variables.ts";
import type { BrowserState } from "../../surface/web/browser-state.ts";
import type { Mail } from "../session/case-state.ts";
import type { StepPart } from "../step-result.ts";

/** What a field holds. It may be a password. */
export type FieldValue = [field: string, value: string | boolean];

/** Why what the page shows after a pause may be the doing of its reload. */
export interface ReloadDoubts {
  /** The checks, in words, that a reload alone made true before any time had passed. */
  undone: string[];
  /** Those that held before the pause, and so do not show that the test expects to be somewhere else. */
  held: string[];
  /** Something that a reload alone took off the page, such as a dialog. */
  lost?: Param | undefined;
  /** The page had a timer that would have fired during the pause. */
  timer?: boolean | undefined;
  /** A reload alone changed the page's words. */
  altered?: boolean | undefined;
  /** Where the app showed something else, such as its login or an error, in place of the page that was saved. */
  displacedTo?: string | undefined;
  /** That something asked for a password, which the saved page did not. */
  atLogin?: boolean | undefined;
  /** A desktop or phone app was started afresh. */
  restarted?: boolean;
}

/** A paused case's browser, and what loading its page again will do to it. */
export interface SavedPage {
  /** Absent for a desktop or phone app, which starts afresh. */
  browser?: BrowserState | undefined;
  doubts?: ReloadDoubts;
  /** What the reload takes out of a form that the case has yet to use. */
  entries?: FieldValue[];
  askedForPassword?: boolean;
}

/** How far one step has come. Waits cut it into pieces, each of which is taken once. */
export interface StepProgress {
  /** What each piece so far came to. */
  parts: StepPart[];
  /** The tries at the next piece that ended in a model's question. */
  asking: StepPart[];
  durationMs: number;
}

/** A place in a list of steps. */
export interface ResumePoint {
  results: StepResult[];
  /** The expectations that held after their own step, by index. */
  held: number[];
  step: StepProgress;
}

/** All that a paused attempt needs to go on, in any process. It is plain data, and holds secrets. */
export interface Checkpoint extends SavedPage {
  caseIndex: number;
  /** The place in the case, then in each flow that it is inside. */
  frames: ResumePoint[];
  remembered: [name: string, value: string][];
  /** Dates are left out, as the pause may last into another day. */
  generated?: [name: string, value: string][];
  /** Whose page was saved, and the browsers of the other people. */
  cast?: { front: string; saved: [name: string, state: BrowserState][] } | undefined;
  /** The results of the case's set-up flows. */
  setUp?: StepResult[] | undefined;
  mail?: Mail | undefined;
  /** Those that the attempt has learnt. */
  secrets: KnownSecret[];
  answerCount: number;
  /** The answers that serve one step only. */
  spent: string[];
  memory?: ModuleVariable[];
  /** The case's pauses, this one last. */
  pauses: Pause[];
  /** The time spent on the job and on the case, pauses aside. */
  jobMs: number;
  caseMs: number;
}

/** Thrown by a step that pauses. Each list of steps that it passes through adds its place. */
export class Pausing extends Error {
  readonly pause: Pause;
  readonly page: SavedPage;
  readonly frames: ResumePoint[] = [];

  constructor(pause: Pause, page: SavedPage) {
    super("The case pauses.");
    this.pause = pause;
    this.page = page;
  }
}
