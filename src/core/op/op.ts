import type { Action } from "./action.ts";
import type { Check } from "./check.ts";

/** The one vocabulary that the language, the model, the lock file, the SDK and the reports share. */
export type Op = Action | Check;

export const isCheck = (op: Op): op is Check => "check" in op;
