// Nothing checks the types in a .js file or in `author exec`. An option that was misspelt and ignored could make an `ok` untrue.
import { z } from "zod";
import { InputError } from "../../core/input-error.ts";
import type { ReadinessContract, Signal } from "../../core/readiness.ts";

export function checked<Schema extends z.ZodType>(what: string, schema: Schema, value: unknown): z.output<Schema> {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const faults = error.issues.map(({ path, message }) => [what, path.join("."), message].filter(Boolean).join(": "));
  throw new InputError(faults.join("\n"));
}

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

export const timeoutSchema = z.strictObject({ timeoutMs: z.number().nonnegative().optional() });
export const actionSchema = timeoutSchema.extend({ ready: readySchema.optional() });
export const clickSchema = actionSchema.extend({ how: z.enum(["double", "right"]).optional() });
export const waitSchema = timeoutSchema.extend({ state: z.enum(["visible", "hidden"]).default("visible") });
export const matchSchema = z.strictObject({ partial: z.boolean().optional() });
export const nameSchema = matchSchema.extend({ name: z.string().optional() });
export const checkedText = (what: string, value: unknown) => checked(what, z.string(), value);
