import type { Action, ActionOf } from "./action.ts";
import type { Check } from "./check.ts";
import type { Words } from "./target.ts";

/** The one vocabulary that the language, the model, the lock file, the SDK and the reports share. */
export type Op = Action | Check;

export const isCheck = (op: Op): op is Check => "check" in op;

export const isAction = <Name extends Action["do"]>(op: Op | undefined, ...names: Name[]): op is ActionOf<Name> =>
  op !== undefined && "do" in op && (names as string[]).includes(op.do);

/** All the words from a sentence that an Op, or a part of one, has. */
export function wordsIn(part: unknown): Words[] {
  if (typeof part !== "object" || part === null) return [];
  return "literal" in part ? [part as Words] : Object.values(part).flatMap(wordsIn);
}
