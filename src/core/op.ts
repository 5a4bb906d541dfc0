import * as z from "zod";
import { type Action, actionSchema } from "./action.ts";
import { type Check, checkSchema } from "./check.ts";

/** The one vocabulary that the language, the model, the lock file, the SDK and the reports share. */
export type Op = Action | Check;
export const opSchema = z.union([actionSchema, checkSchema]);

export const isCheck = (op: Op): op is Check => "check" in op;
