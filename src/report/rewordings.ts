import type { Op } from "../core/op.ts";
import type { StepResult } from "../core/result.ts";
import type { Words } from "../core/target.ts";

const MOST = 3;

function soughtBy(op: Op): Words | undefined {
  if ("check" in op && op.check === "see") return op.text;
  return "target" in op && !op.target?.within && !op.target?.near ? op.target?.name : undefined;
}

/** Where unquoted words matched nothing: the sentence with each near miss quoted in their place. */
export function rewordings({ status, text, clauses = [], nearMisses = [] }: StepResult): string[] {
  const miss = clauses.flatMap(({ ops }) => ops).find((op) => op.status === "unverifiable" && op.paraphrase);
  const sought = status === "unverifiable" && miss && soughtBy(miss.op);
  const [before, after, again] = sought && !sought.literal ? text.split(sought.text) : [];
  if (after === undefined || again !== undefined) return [];
  const [open, close] = /\p{Script=Han}/u.test(text) ? "“”" : '""';
  const names = nearMisses.flatMap((near) => /"([^"…]+)"/.exec(near)?.[1] ?? []);
  return [...new Set(names)].slice(0, MOST).map((name) => `${before}${open}${name}${close}${after}`);
}
