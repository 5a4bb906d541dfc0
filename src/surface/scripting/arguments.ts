// Nothing checks the types in a .js file or in `author exec`. An option that was misspelt and ignored could make an `ok` untrue.
import * as z from "zod";
import type { ReadinessContract, Signal } from "../../core/op/readiness.ts";

const words = z.string().min(1);

export const signalSchema: z.ZodType<Signal> = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("attribute"), selector: words, name: words, equals: z.string().optional() }),
  z.strictObject({
    kind: z.literal("selector"),
    selector: words,
    state: z.enum(["visible", "hidden", "attached", "detached"]),
  }),
  z.strictObject({ kind: z.literal("text"), selector: words, contains: words }),
  z.strictObject({ kind: z.literal("url"), contains: words }),
]);

export const readySchema: z.ZodType<ReadinessContract> = z.strictObject({
  allOf: z.array(signalSchema).optional(),
  anyOf: z.array(signalSchema).optional(),
  stableFrames: z.int().nonnegative().optional(),
  quietMs: z.number().nonnegative().optional(),
});

const timeoutSchema = z.strictObject({ timeoutMs: z.number().nonnegative().optional() });
export const actionOptionsSchema = timeoutSchema.extend({ ready: readySchema.optional() });
export const clickSchema = actionOptionsSchema.extend({ how: z.enum(["double", "right"]).optional() });
export const waitSchema = timeoutSchema.extend({ state: z.enum(["visible", "hidden"]).default("visible") });
export const matchSchema = z.strictObject({ partial: z.boolean().optional() });
export const nameSchema = matchSchema.extend({ name: z.string().optional() });
