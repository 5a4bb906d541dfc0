import type { OpResult, StepResult } from "../core/run/result.ts";

const MOST = 3;
const HAN = /\p{Script=Han}/u;

/** The sentence on either side of words that it has once. */
function around(text: string, words: string): [before: string, after: string] | undefined {
  const [before = "", after, again] = text.split(words);
  return after === undefined || again !== undefined ? undefined : [before, after];
}

/** Unquoted words matched nothing, so each near miss is quoted in their place. */
function quoting(text: string, { op, nearMisses = [] }: OpResult): string[] {
  const target = "target" in op && !op.target?.within && !op.target?.near ? op.target : undefined;
  const sought = "check" in op && op.check === "see" ? op.text : target?.name;
  const sides = sought && !sought.literal && around(text, sought.text);
  if (!sides) return [];
  const names = nearMisses.flatMap((near) => /"([^"…]+)"/.exec(near)?.[1] ?? []);
  return names.map((name) => sides.join(HAN.test(text) ? `“${name}”` : `"${name}"`));
}

/** A click fitted several rows equally, so each row is named by a cell that the others lack. */
function placing(text: string, { op, nearMisses = [] }: OpResult): string[] {
  const name = "do" in op && op.do === "click" && !op.target.within ? op.target.name?.text : undefined;
  const sides = name && around(text, `“${name}”`);
  if (!name || (HAN.test(text) && !sides)) return [];
  const rows = nearMisses.map((near) => / in row "(.* \| .*)"$/.exec(near)?.[1]?.split(" | ") ?? []);
  const tellsApart = (cell: string) => !/["…]/.test(cell) && rows.filter((row) => row.includes(cell)).length === 1;
  return rows
    .flatMap((cells) => cells.find(tellsApart) ?? [])
    .map((cell) => (sides ? sides.join(`“${cell}”所在行的“${name}”`) : `${text} in the "${cell}" row`));
}

/** For an `unverifiable` step, its sentence as it could be written to name something that was on the screen. */
export function rewordings({ status, text, clauses = [] }: StepResult): string[] {
  const ops = clauses.flatMap((clause) => clause.ops);
  const miss = status === "unverifiable" && ops.find((op) => op.status === "unverifiable");
  if (!miss) return [];
  const wordings = miss.paraphrase ? quoting(text, miss) : ops.length === 1 ? placing(text, miss) : [];
  return [...new Set(wordings)].slice(0, MOST);
}
