import type { EventOf } from "../../core/run/event.ts";
import type { Evidence } from "../../core/run/evidence.ts";
import type { Secrets } from "../../core/secrets.ts";
import type { Project } from "../../project/project.ts";
import type { Browsers } from "../../surface/web/browsers.ts";
import type { Engines } from "./open-engines.ts";
import type { Upload } from "./uploads.ts";

/** A page that waits for a one-time code may not outlast a reload, so it is held while someone may be typing. */
export const HOLD_MS = 10 * 60_000;

export interface Answerer {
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
  /** Without one, a step that lacks something is `unverifiable`. */
  answerer?: Answerer;
  /** Aborts with a `Cancellation` when the run stops. */
  signal: AbortSignal;
}
