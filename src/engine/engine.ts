// The seam between the executor and whatever takes the steps that the grammar cannot.
import type { Action } from "../core/op/action.ts";
import type { Op } from "../core/op/op.ts";
import type { Outcome } from "../core/run/outcome.ts";
import type { Usage } from "../core/run/usage.ts";
import type { Datum } from "../core/test/case.ts";
import type { Statement } from "../core/test/statement.ts";
import type { PageState } from "../screen/page-state.ts";
import type { Act } from "../surface/actions/reach.ts";

/** A step, or a part of one. Secrets are in it only as `{{names}}`. */
export interface Task {
  statement: Statement;
  /** A workbook's test data. */
  data: Datum[];
  /** The sentences before this one, and anything of this one that has been done. */
  earlier: string[];
  rule?: string;
  variables: { name: string; secret: boolean }[];
  accounts: string[];
  pages: Record<string, string>;
  /** The origins that the test and the config name. */
  origins: string[];
  baseUrl?: string;
  /** The task is only to do this action, whose target was not found. `healing` allows nothing but another target. */
  missed?: { action: Action; healing: boolean };
}

/** What an engine works with. Each method throws if the machinery breaks or the job is stopped. */
export interface Stage {
  look(): Promise<PageState>;
  /** By the same code that performs the grammar's Ops and replays a lock file. */
  perform(op: Op): Promise<Outcome>;
  /** Does an action that no Target can express, under the same rules. `action` is what the report says of it. */
  performAs(action: Action, work: (act: Act) => Promise<unknown>): Promise<Outcome>;
  /** With secrets painted over. */
  screenshot(): Promise<Buffer | undefined>;
  /** Masks secrets. All that leaves the machine goes through it. */
  redact(text: string): string;
  spend(usage: Usage): void;
  /** The job's time does not run meanwhile. */
  offClock<Value>(waiting: () => Promise<Value>): Promise<Value>;
  /** Masked, and different for each case. */
  caseName: string;
  signal: AbortSignal;
}

export interface Ending
  extends Pick<Outcome, "status" | "why" | "message" | "expected" | "seen" | "nearby" | "nearMisses"> {
  /** What would do the task again without the engine. */
  ops?: Op[];
  /** The verdict is the engine's opinion. */
  judged?: boolean;
  /** The engine drove the page itself. */
  noReceipts?: boolean;
  /** What a person must answer before the task can be done. */
  question?: string;
}

export const undecided = (message: string) => ({ status: "unverifiable" as const, message });

export interface Engine {
  act(task: Task, stage: Stage): Promise<Ending>;
  /** Never changes the app. */
  check(task: Task, stage: Stage): Promise<Ending>;
}
