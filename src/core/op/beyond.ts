// The Ops that no Screen decides.

import type { ActionOf } from "./action.ts";
import type { Check, CheckOf } from "./check.ts";
import { isAction, isCheck, type Op } from "./op.ts";

const ACTIONS = ["request", "stub", "unstub", "followLink"] as const;
const CHECKS = [
  "response",
  "fileCell",
  "fileRows",
  "fileLength",
  "noProblems",
  "accessible",
  "looks",
  "email",
  "emailReads",
] as const;

export type BeyondAction = ActionOf<(typeof ACTIONS)[number]>;
export type BeyondCheck = CheckOf<(typeof CHECKS)[number]>;

export const isBeyondCheck = (check: Check): check is BeyondCheck => CHECKS.some((name) => name === check.check);
export const isBeyondAction = (op: Op): op is BeyondAction => isAction(op, ...ACTIONS);

export const isBeyond = (op: Op): boolean =>
  isCheck(op) ? isBeyondCheck(op) : isBeyondAction(op) || (op.do === "remember" && op.from !== undefined);
