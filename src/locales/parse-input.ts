import type * as z from "zod";
import type { Param } from "../core/message.ts";
import { errorSaying } from "./input-errors.ts";
import { isCode, message } from "./messages.ts";
import { faultInChinese } from "./zh/schema-faults.ts";

/**
 * Names each fault's place and cause. It never quotes a value, which may be a password.
 * A schema gives a cause of its own as the code of a message, and zod words the rest.
 */
export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown, place: Param): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const inChinese = schema.safeParse(value, { error: faultInChinese }).error?.issues ?? [];
  const faults = parsed.error.issues.map(({ path, message: said }, index) => {
    const english = said.replace("Invalid input: ", "").replace("Unrecognized", "unknown");
    const cause = isCode(said) ? { code: said } : message("translated", english, inChinese[index]?.message ?? english);
    return [place, path.join(".")].filter(Boolean).reduceRight<Param>((rest, at) => message("at", at, rest), cause);
  });
  throw errorSaying(faults.reduce((earlier, fault) => message("lines", earlier, fault)));
}
