import { flatMap } from "../../util/lists.ts";
import type { Message } from "../message.ts";
import type { Op } from "../op/op.ts";
import type { Wait } from "../run/waiting.ts";
import type { AppOnDevice } from "./app.ts";
import type { Case, Source, Step } from "./case.ts";

export interface Clause {
  text: string;
  ops: Op[];
}

/**
 * Which way a step goes. `definition` says where the user defined it. A step that `isUnread` has no reading without its
 * page, and `ifLabelled` is the likeliest one that the page's labels could give it.
 */
export type Resolution =
  | { via: "custom"; definition: string }
  | { via: "flow"; definition: string; steps: PlannedStep[] }
  | { via: "lock"; clauses: Clause[]; taught?: boolean | undefined }
  | { via: "language"; clauses: Clause[] }
  | { via: "model" }
  | { via: "none"; why?: Message; message: string; isUnread?: boolean; ifLabelled?: Clause[] };

/** What a lock file holds for one step. Variables and secrets are in it by name. */
export interface LockEntry {
  id: string;
  /** Its sentence, for the reader. */
  step: string;
  /** The other texts on the way to it that first give a secret, by their place. */
  secrets?: Record<string, string> | undefined;
  /** A person showed it, and no model. */
  taught?: true | undefined;
  ops: Op[];
}

/** `lockId` tells a step from the others of its case, wherever a model or a lock file may take it. */
export type PlannedStep = Step &
  Resolution & { lockId?: string } & {
    wait?: Wait;
    /** Whose browser it and the steps after it are in. `sentence` is the step as written, with that name in it. */
    person?: { name: string; sentence: string };
    /** The page of its case's module, which it starts on unless it has what it needs already. */
    startsAt?: string;
    /** What a model had done of it when it stopped to ask. */
    done?: string[];
    /** It ends a case in which no step enters the test data. */
    hasUnusedData?: boolean;
    /** The names of its test data that nothing in the case uses, where no model is there to enter it. */
    leftOver?: string[];
  };

export interface PlannedCase extends Case {
  steps: PlannedStep[];
  /** The flows that are run before its steps, and those that are run after them however they went. */
  setUp?: PlannedStep[] | undefined;
  cleanUp?: PlannedStep[] | undefined;
  /** The final ones: the file's own, overridden by the settings. */
  variables: Record<string, string>;
  /** Why it cannot pass, however its steps go. */
  cannotPass?: string;
  whyCannotPass?: Message;
  /** For a workbook's case: a keyed digest of its text and data, by which its row is known again. */
  fingerprint?: string;
}

/** Cases that run in order in one browser context. Plain data, so that it can be stored or sent. */
export interface Job {
  id: string;
  /** The name in its `@scope:` tag. */
  scope?: string;
  /** It runs alone, before all others or after them. */
  role?: "setUp" | "cleanUp";
  engine: string;
  /** The desktop or phone app that it runs in. Absent for a browser. Manifests have it under this name. */
  venue?: AppOnDevice;
  baseUrl?: string;
  /** Absent where there is no limit. */
  timeoutMs?: number;
  /** The `id` of each job that must have its final result first. */
  after: string[];
  cases: PlannedCase[];
}

export const casesOf = (jobs: Job[]): PlannedCase[] => flatMap(jobs, ({ cases }) => cases);

/** Something worth knowing before a run. `plan` shows all of them, and `run` the warnings. */
export interface Note {
  level: "info" | "warning";
  text: string;
  why?: Message;
  source?: Source;
}

/** The steps in order, with each flow's steps in its place. */
export const expandFlows = (steps: PlannedStep[]): PlannedStep[] =>
  steps.some(({ via }) => via === "flow")
    ? steps.flatMap((step) => (step.via === "flow" ? expandFlows(step.steps) : step))
    : steps;

/** A case's steps with the flows that are run before and after them. */
export const withSetUpAndCleanUp = ({ setUp, steps, cleanUp }: PlannedCase): PlannedStep[] =>
  setUp || cleanUp ? [...(setUp ?? []), ...steps, ...(cleanUp ?? [])] : steps;

export function opsOf(step: PlannedStep): Op[] {
  if (!("clauses" in step)) return [];
  const { clauses } = step;
  // Nearly every step has one clause, and planning asks this of each step many times.
  return clauses[0] && !clauses[1] ? clauses[0].ops : clauses.flatMap(({ ops }) => ops);
}

/** The Ops of some steps, and of the flows among them. */
export const opsOfSteps = (steps: PlannedStep[]): Op[] => flatMap(expandFlows(steps), opsOf);

/** A step's sentence with the words that were taken out of it. */
export const asWritten = ({ text, wait, person }: Pick<PlannedStep, "text" | "wait" | "person">): string =>
  person?.sentence ?? wait?.sentence ?? text;
