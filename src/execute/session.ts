import { stripVTControlCharacters } from "node:util";
import type { EventOf, RunEvent } from "../core/run/event.ts";
import type { Evidence } from "../core/run/evidence.ts";
import type { Stop } from "../core/run/result.ts";
import type { Finding } from "../core/run/verdict.ts";
import type { Secrets } from "../core/secrets.ts";
import type { Job, PlannedStep } from "../core/test/job.ts";
import type { Engine } from "../engine/engine.ts";
import type { Project } from "../project/project.ts";
import type { Driver } from "../surface/driver.ts";
import type { NativeSurface } from "../surface/native/native-surface.ts";
import type { Browsers } from "../surface/web/browsers.ts";
import { WebSurface } from "../surface/web/web-surface.ts";
import { messageOf } from "../util/text.ts";
import type { Frame } from "./checkpoint.ts";
import type { JobClock } from "./job-clock.ts";
import type { AgentMaker, Engines } from "./open-engines.ts";
import type { ReloadDoubts } from "./reload-doubts.ts";
import type { Upload } from "./uploads.ts";

/** A page that waits for a one-time code may not outlast a reload, so it is held while someone may be typing. */
export const HOLD_MS = 10 * 60_000;

export interface People {
  /** Gives the answer, if it is known or comes while the page is worth holding. Otherwise the case is to pause. */
  ask(event: EventOf<"question-asked">, signal: AbortSignal): Promise<string | undefined>;
}

/** What a backend lends to the jobs that it runs. */
export interface Services {
  project: Project;
  browsers: Browsers;
  secrets: Secrets;
  /** Absent for a run that has stopped. */
  engines?: Engines | undefined;
  /** Keeps a file, and gives its path within the report. Absent where there is no report. */
  saveEvidence?(kind: Evidence, content: Buffer): Promise<string>;
  /** Gives the path on this machine of a file to upload. Absent where the project's folder is on this machine. */
  findUpload?(upload: Upload): Promise<string | undefined>;
  /** The zone of a time that names none, if not this machine's. */
  timeZone?: string;
  /** Without them, a step that lacks something is `unverifiable`. */
  people?: People;
  /** Aborts with a `Cancellation` when the run stops. */
  signal: AbortSignal;
}

/** One attempt at a job, with its browser context open. Its signal also aborts when the job's time is up. */
export interface Session extends Services {
  job: Job;
  attempt: number;
  emit(event: RunEvent): Promise<void>;
  clock: JobClock;
  surface: WebSurface | NativeSurface;
  driver: Driver;
  /** For the steps that the grammar does not take. Absent where there is neither a model nor an agent. */
  engine?: Engine | undefined;
  /** Set where the job names another maker's engine. */
  makeAgent?: AgentMaker | undefined;
  /** Shared by the cases of a scope. */
  remembered: Map<string, string>;
  /** How many answers have been given to this attempt alone. */
  answerCount: number;
  /** The remembered answers that serve one step only. */
  spent: string[];
  /** After a pause, the places that are still to be gone back to, outermost first. */
  resuming: Frame[];
  /** What follows the step, or the wait, that is under way. */
  ahead: PlannedStep[];
  /** From a pause until the test next acts. */
  doubts?: ReloadDoubts | undefined;
  /** Set once the user's own code has run. */
  takeTypedPasswords?: () => string[];
}

/** Absent where the job runs in a desktop or phone app. */
export const browserOf = ({ surface }: Session): WebSurface | undefined =>
  surface instanceof WebSurface ? surface : undefined;

export class Cancellation extends Error {
  override readonly name = "Cancellation";
}

export const cancellationOf = ({ reason, message }: Stop): Cancellation =>
  new Cancellation(reason === "broken" ? "Cancelled, as the run was stopped." : message);

/** Another process has the run now, and may be at the same case, so not even the after hooks run. */
export class Abandonment extends Cancellation {}

export function findingOf(error: unknown): Finding {
  return {
    status: error instanceof Cancellation ? "skipped" : "error",
    message: stripVTControlCharacters(messageOf(error)),
  };
}

export function learnTypedPasswords({ takeTypedPasswords, secrets }: Session): void {
  for (const password of takeTypedPasswords?.() ?? []) secrets.add(password);
}

export const millisecondsSince = (start: number): number => Math.round(performance.now() - start);
