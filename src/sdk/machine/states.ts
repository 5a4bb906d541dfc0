import * as z from "zod";
import type { ReadinessContract, Signal } from "../../core/op/readiness.ts";
import { readySchema, signalSchema } from "../../surface/scripting/arguments.ts";
import type { Effect } from "../../surface/scripting/effect.ts";
import type { Page } from "../../surface/scripting/page.ts";

/** How a state is told from the others. All of it must hold. */
export interface Signature {
  /** Each matches something that can be seen. */
  requireSelectors?: string[];
  absentSelectors?: string[];
  signals?: Signal[];
}

const PROGRESS = ["dom-changed", "url-changed", "navigated", "request"] as const;
export type Progress = (typeof PROGRESS)[number];

export interface OutcomeContract<Name extends string> {
  /** Where the action may lead. With none, to any state. */
  successStates?: Name[];
  /** What shows that the action had an effect. With none, any of them does. */
  progress?: Progress[];
  /** What to do if the page stays in the state with no progress: stop (the default), or act again. */
  noEffect?: "report" | "retry";
}

export interface State<Name extends string = string> {
  name: Name;
  match: Signature;
  /** Is awaited before the handler, and handed to it to travel with its action. */
  ready?: ReadinessContract;
  /** Performs one action, and returns its effect. */
  handler?(context: { scope: Page; ready: ReadinessContract | undefined }): Promise<Effect>;
  expect?: OutcomeContract<NoInfer<Name>>;
  terminal?: boolean;
}

const texts = z.array(z.string()).optional();
export const stateSchema = z.strictObject({
  name: z.string(),
  match: z.strictObject({ requireSelectors: texts, absentSelectors: texts, signals: z.array(signalSchema).optional() }),
  ready: readySchema.optional(),
  handler: z.function().optional(),
  expect: z
    .strictObject({
      successStates: texts,
      progress: z.array(z.enum(PROGRESS)).optional(),
      noEffect: z.enum(["report", "retry"]).optional(),
    })
    .optional(),
  terminal: z.boolean().optional(),
});

export type StopReason =
  | "unknown-state"
  | "ambiguous-state"
  | "mixed-epochs"
  | "foreign-receipt"
  | "event-gap"
  | "uncertain-dispatch"
  | "timeout"
  | "oscillation"
  | "action-failed"
  | "no-effect"
  | "unexpected-state";

export interface Transition<Name extends string> {
  from: Name;
  /** Absent where the run stopped before the page was classified again. */
  to?: Name;
  effect: Effect;
  progress: Progress[];
}

export type MachineResult<Name extends string = string> = { transitions: Transition<Name>[] } & (
  | { ok: true; state: Name; reason?: undefined; message?: undefined }
  | { ok: false; state?: Name; reason: StopReason; message: string }
);

export class MachineStop extends Error {
  readonly reason: StopReason;

  constructor(reason: StopReason, message: string) {
    super(message);
    this.reason = reason;
  }
}
