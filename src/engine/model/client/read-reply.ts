import { jsonrepair } from "jsonrepair";
import * as z from "zod";

/** A reply, or what to tell the model was wrong with it. */
type Read<Reply> = { reply: Reply; fault?: undefined } | { reply?: undefined; fault: string };

/** Models write numbers bare, even where text is asked for. */
export const text = z.preprocess((value) => (typeof value === "number" ? String(value) : value), z.string());

/** The limit is only in the schema that a server is given, where it stops a small model from running on. */
export const remark = z.string().meta({ maxLength: 300 }).optional();

export const yesOrNo = z.preprocess(
  (value) => (typeof value === "string" ? value.trim().toLowerCase() : value),
  z.enum(["yes", "no", "unsure"]),
);

const withoutNulls = (_key: string, value: unknown) => value ?? undefined;

/** Nothing, if the text holds no whole JSON object. */
export function jsonIn(text: string): unknown {
  const answer = text.replace(/^[\s\S]*<\/think(?:ing)?>/, "");
  const fenced = [...answer.matchAll(/^```\w*\s*(\{[\s\S]*?\})\s*^```/gm)].at(-1)?.[1];
  const json = fenced ?? answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1);
  // Repairing a reply that was cut off would silently drop its end.
  const structure = json.replace(/"(?:[^"\\]|\\.)*"/g, "");
  if (structure.split(/[{[]/).length !== structure.split(/[}\]]/).length) return undefined;
  try {
    return JSON.parse(jsonrepair(json), withoutNulls);
  } catch {
    return undefined;
  }
}

/** Forgives how a reply is wrapped and punctuated, and nothing of what it says. */
export function readReply<Reply>(text: string, schema: z.ZodType<Reply>): Read<Reply> {
  const json = jsonIn(text);
  if (json === undefined) return { fault: "The reply was not one complete JSON object." };
  const { data, error } = schema.safeParse(json);
  if (!error) return { reply: data };
  const faults = error.issues
    .slice(0, 3)
    .map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": "));
  return { fault: `The reply did not have the required form (${faults.join("; ")}).` };
}
