import * as z from "zod";
import { InputError } from "./input-error.ts";

export const httpUrlSchema = z.url({
  protocol: /^https?$/,
  error: "expected a URL that begins with http:// or https://",
});

/** Names each fault's place and cause. It never quotes a value, which may be a password. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown, place: string): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => {
    const cause = issue.message.replace("Invalid input: ", "").replace("Unrecognized", "unknown");
    return [place, issue.path.join("."), cause].filter(Boolean).join(": ");
  });
  throw new InputError(faults.join("\n"));
}
