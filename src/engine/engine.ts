import type { Action } from "../core/op/action.ts";
import type { Op } from "../core/op/op.ts";
import type { Outcome } from "../core/run/outcome.ts";
import type { Usage } from "../core/run/usage.ts";
import type { Datum } from "../core/test/case.ts";
import type { Statement } from "../core/test/statement.ts";
import type { PageState } from "../screen/page-state.ts";
import type { Act } from "../surface/actions/act.ts";

/** An action that the grammar or a lock file gave, and that could not be done as it stood. */
export interface Missed {
  action: Action;
  /**
   * Words that are `unplaced` may take any actions. An `ambiguous` target, one `behindDialog`, and a locked one that has
   * `gone` allow only another target. A quoted one that is `absent` can only be skipped by the rule. One
   * that is `unconfirmed` has been done, and only what its verb promised is in doubt.
   */
  is: "unplaced" | "ambiguous" | "behindDialog" | "gone" | "absent" | "unconfirmed";
  cause?: string | undefined;
  /** The ids of the things that an ambiguous target could mean. */
  rivals?: string[];
}

/** A step, or a part of one, in its case. Secrets are in it only as `{{names}}`, or masked. */
export interface Task {
  statement: Statement;
  title: string;
  /** The case's feature or module. */
  group?: string | undefined;
  isPrecondition?: boolean;
  /** It is assumed if it cannot be established. */
  isAssumed?: boolean;
  /** A workbook's test data. */
  data: Datum[];
  /** No step of the case enters that data, and this is its last. */
  hasUnusedData?: boolean | undefined;
  /** The sentences before this one, and anything of this one that has been done. */
  earlier: string[];
  /** For each of those sentences that a model or a lock file took, what was done, and what showed a precondition. */
  deeds: (string | undefined)[];
  /** What later steps do. Never what they expect. */
  ahead: string[];
  /** The values that the case has given so far: its data, and what earlier steps quoted, entered or pointed at. */
  given: string[];
  rule?: string;
  /** A value is given where it is no secret, and the case speaks of it. */
  variables: { name: string; secret: boolean; value?: string | undefined }[];
  /** Each configured account's username, by the account's name. */
  accounts: Record<string, string>;
  pages: Record<string, string>;
  /** The origins that the test and the config name. */
  origins: string[];
  baseUrl?: string;
  /** The task is only to do this. */
  missed?: Missed;
  /** Why the grammar's check of the statement decided nothing. */
  doubt?: string;
  /** For a judge: what checks that found the stated values have left open. */
  closeCalls?: string[] | undefined;
  /** A model chose the way through the last step that acted, and so the page on which the statement is checked. */
  followsGoal?: boolean;
  /** The statement says "still", so a message that has gone does not count. */
  isStill?: boolean;
  /** The grammar's check has failed on this page. Only another page can change that. */
  hasFailedHere?: boolean;
}

/** What an engine works with. Each method throws if the machinery breaks or the job is stopped. */
export interface Stage {
  look(): Promise<PageState>;
  /** By the same code that performs the grammar's Ops and replays a lock file. */
  perform(op: Op): Promise<Outcome>;
  /** Performs checks until one passes. */
  performEither(checks: [Op, ...Op[]]): Promise<Outcome>;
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
  /** A check of the stated value held, and was refused or left to a judge. So the statement may be true in another sense than the grammar's. */
  isContested?: boolean;
  /** The engine drove the page itself. */
  noReceipts?: boolean;
  /** What a person must answer before the task can be done. */
  question?: string;
}

export interface Engine {
  act(task: Task, stage: Stage): Promise<Ending>;
  /** Never changes the app's data. */
  check(task: Task, stage: Stage): Promise<Ending>;
}
