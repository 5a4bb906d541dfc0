import { channel } from "node:diagnostics_channel";
import type { Page } from "playwright-core";
import type { Verdict } from "../core/run/outcome.ts";
import type { Page as SaysoPage } from "../surface/scripting/page.ts";

export interface HookContext {
  /** Playwright's page: the tab that the case is on. */
  page: Page;
  /** The same tab through Sayso's SDK, where each action has a receipt. */
  sayso: SaysoPage;
  baseUrl: string | undefined;
  /** The run's variables and the values remembered so far. */
  variables: Readonly<Record<string, string>>;
  /** Gives later steps a value as `{{name}}`. It is masked if its name says that it is a secret. */
  remember(name: string, value: string): void;
  /** The case that is running. An after hook is also told how its steps went and, if they did not pass, why. */
  test: { title: string; tags: string[]; status?: Verdict | undefined; message?: string | undefined };
  /** Aborts when the job is cancelled or out of time. */
  signal: AbortSignal;
}

export interface StepContext extends HookContext {
  table: string[][] | undefined;
  docString: string | undefined;
}

export interface StepDefinition {
  sayso: "step";
  pattern: string | RegExp;
  run(context: StepContext, ...values: unknown[]): unknown;
}

export interface HookDefinition {
  sayso: "before" | "after";
  /** A tag expression. With none, the hook runs for every case. */
  tags?: string;
  run(context: HookContext): unknown;
}

export type Definition = StepDefinition | HookDefinition;

/** Lets the loader see what a file defines and forgets to export, whichever copy of Sayso the file imported. */
export const definitionsMade = channel("sayso:definition");

function announced<Made extends Definition>(definition: Made): Made {
  definitionsMade.publish(definition);
  return definition;
}

/** Defines a step by a Cucumber expression or a RegExp. Export the result from a file in `steps/`. */
export function step<Values extends unknown[]>(
  pattern: string | RegExp,
  run: (context: StepContext, ...values: Values) => unknown,
): StepDefinition {
  return announced({ sayso: "step", pattern, run });
}

/** Defines what runs before each case. Export the result from a file in `steps/`. */
export function before(run: HookDefinition["run"], options: { tags?: string } = {}): HookDefinition {
  return announced({ sayso: "before", run, ...options });
}

/** Defines what runs after each case, however it ended. Export the result from a file in `steps/`. */
export function after(run: HookDefinition["run"], options: { tags?: string } = {}): HookDefinition {
  return announced({ sayso: "after", run, ...options });
}
