import type { StepResult } from "../core/run/result.ts";
import type { Finding } from "../core/run/verdict.ts";
import type { Pause } from "../core/run/waiting.ts";
import type { SavedPage } from "./saved-page.ts";

/** How far one step has come. Waits cut it into pieces, each of which is taken once. */
export interface StepProgress {
  /** What each piece so far came to. */
  parts: (Finding & Partial<StepResult>)[];
  /** The tries at the next piece that ended in a model's question. */
  asking: StepResult[];
  durationMs: number;
}

/** A place in a list of steps. */
export interface Frame {
  results: StepResult[];
  /** The expectations that held after their own step, by index. */
  held: number[];
  step: StepProgress;
}

/** All that a paused attempt needs to go on, in any process. It is plain data, and holds secrets. */
export interface Checkpoint extends SavedPage {
  caseIndex: number;
  /** The place in the case, then in each flow that it is inside. */
  frames: Frame[];
  remembered: [name: string, value: string][];
  /** Those that the attempt has learnt. */
  secrets: string[];
  answerCount: number;
  spent: string[];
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
  readonly frames: Frame[] = [];

  constructor(pause: Pause, page: SavedPage) {
    super("The case pauses.");
    this.pause = pause;
    this.page = page;
  }
}
