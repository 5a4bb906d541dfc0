// Ollama drops the start of a prompt that is too long, and says nothing. An answer to half a page must decide nothing.
import * as z from "zod";
import type { Question } from "./transport.ts";

/** It stands only in the first line of a prompt, so a reply that has it was given from the start. */
export const MARK = "larch";

export const withMark = ({ name, instructions, schema }: Question<unknown>): Question<unknown> => ({
  name,
  instructions: `Begin your JSON reply with "mark": "${MARK}".\n\n${instructions}`,
  schema: schema instanceof z.ZodObject ? z.object({ mark: z.string(), ...schema.shape }) : schema,
});

/** Few tokenisers need less than one token for each of these. */
const PIECES = /[a-z]+|\d{1,3}|\p{Script=Han}{1,2}|[^\s\p{L}\d]+/giu;

/** Whether the server counted far fewer tokens than were sent. One that counts none tells nothing. */
export function isCutShort(texts: string[], counted: number): boolean {
  const sent = texts.join("\n").match(PIECES)?.length ?? 0;
  return counted > 0 && sent > 2000 && counted < sent * 0.6;
}
