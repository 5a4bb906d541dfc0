import type { RunStatus } from "../core/run/status.ts";
import type { RunView } from "./views.ts";

type Awaitable<Value> = Value | Promise<Value>;

/** Where the console's runs are. Each method throws an InputError for a run that is not there. */
export interface RunSource {
  /** Newest first. */
  runIds(limit: number): Awaitable<string[]>;
  status(runId: string): Awaitable<RunStatus>;
  view(runId: string): Awaitable<Pick<RunView, "run" | "hasReport">>;
  /** The variables that the run began with, and that a driver started from here would lack or see otherwise. */
  unlikeVariables(runId: string): string[];
  /** A file of its report. */
  file(runId: string, path: string): Promise<Uint8Array | undefined>;
  /** These give false if there was nothing to do. */
  cancel(runId: string): Awaitable<boolean>;
  answer(runId: string, questionId: string, text: string): Awaitable<boolean>;
  resume(runId: string): boolean;
}
