import type { Message, Param } from "../core/message.ts";
import { isAction } from "../core/op/op.ts";
import type { OpResult, StepResult } from "../core/run/result.ts";

const MOST = 3;
const HAN = /\p{Script=Han}/u;

/** The parameters of a message with this code. */
const paramsOf = (param: Param | undefined, code: string): Param[] =>
  typeof param === "object" && "code" in param && param.code === code ? (param.params ?? []) : [];

/** The page's words for a thing, whether or not its place is given. */
function labelOf(named: Param | undefined): string | undefined {
  const [thing = named] = paramsOf(named, "thingIn");
  const [, label] = paramsOf(thing, "thing");
  return typeof label === "string" ? label : undefined;
}

function cellsAround(near: Message): string[] {
  const [, place] = paramsOf(near, "thingIn");
  const [role] = paramsOf(place, "thing");
  const cells = paramsOf(role, "role")[0] === "row" ? (labelOf(place)?.split(" | ") ?? []) : [];
  return cells.length > 1 ? cells : [];
}

const canBeQuoted = (words: string) => !/["…]/.test(words);

/** The sentence on either side of words that it has once. */
function around(text: string, words: string): [before: string, after: string] | undefined {
  const [before = "", after, again] = text.split(words);
  return after === undefined || again !== undefined ? undefined : [before, after];
}

/** Unquoted words matched nothing, so each near miss is quoted in their place. */
function quoting(text: string, { op, nearby = [] }: OpResult): string[] {
  const target = "target" in op && !op.target?.within && !op.target?.near ? op.target : undefined;
  const sought = "check" in op && op.check === "see" ? op.text : target?.name;
  const sides = sought && !sought.literal && around(text, sought.text);
  if (!sides) return [];
  const names = nearby.flatMap((near) => labelOf(near) ?? []).filter(canBeQuoted);
  return names.map((name) => sides.join(HAN.test(text) ? `“${name}”` : `"${name}"`));
}

/** A click fitted several rows equally, so each row is named by a cell that the others lack. */
function placing(text: string, { op, nearby = [] }: OpResult): string[] {
  const name = isAction(op, "click") && !op.target.within ? op.target.name?.text : undefined;
  const sides = name && around(text, `“${name}”`);
  if (!name || (HAN.test(text) && !sides)) return [];
  const rows = nearby.map(cellsAround);
  const tellsApart = (cell: string) => canBeQuoted(cell) && rows.filter((row) => row.includes(cell)).length === 1;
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
