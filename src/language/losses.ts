// A reading loses nothing: whatever a phrase captured must bear on what its meaning makes.
import type { Parts } from "./parts.ts";

/** Parts that say how a sentence is put, and not what it asks for. A meaning heeds them only where they matter. */
const MANNER: ReadonlySet<string> = new Set<keyof Parts>([
  // Who acts, and in what mood.
  ...(["actor", "expected", "received", "mustSucceed"] as const),
  // "A", "both", "at once", "still" and "disappears".
  ...(["indefinite", "all", "immediately", "lasts", "wasShown"] as const),
  // These stand in for what is not said otherwise.
  ...(["ownName", "onShow", "notice"] as const),
]);

/** What a kind of check says with no field for it. Only a list has pages, so the count of anything else is both. */
const IMPLIED = new Map<unknown, string[]>([
  ["see", ["partial=true"]],
  ["order", ["ordered=true"]],
  ["count", ["inAll=true", "onThisPage=true"]],
  ["tabs", ["inAll=true"]],
]);

/** These say how words were written, and hold none of their own. */
const NOT_CONTENT = new Set(["literal", "phrase", "wasShown"]);

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Every object and text in a result, and its other values as `key=value`. */
function contentsOf(value: unknown, key = "", contents = new Set<unknown>()): Set<unknown> {
  if (value === undefined || NOT_CONTENT.has(key)) return contents;
  if (typeof value !== "string" && !isObject(value)) return contents.add(`${key}=${value}`);
  contents.add(value);
  if (key === "check") for (const part of IMPLIED.get(value) ?? []) contents.add(part);
  if (isObject(value)) for (const inner in value) contentsOf(value[inner], inner, contents);
  return contents;
}

function altered(value: unknown): unknown {
  if (typeof value === "string") return `${value}\0`;
  return typeof value === "number" ? value + 1 : value ? undefined : true;
}

function alteredAt(whole: unknown, [key, ...path]: string[]): unknown {
  if (key === undefined || !isObject(whole)) return altered(whole);
  return Object.assign(Array.isArray(whole) ? [...whole] : { ...whole }, { [key]: alteredAt(whole[key], path) });
}

/**
 * Whether a meaning threw away any of the parts that were `captured`. A part is kept if it is in the result, or if the
 * result would be another without it. Merely reading it is not enough.
 */
export function losesPart(captured: Parts, result: Parts, interpret: (parts: Parts) => Parts | undefined): boolean {
  const contents = contentsOf(result);
  let written: string | undefined;
  const isLost = (value: unknown, path: string[]): boolean => {
    const key = path.at(-1) ?? "";
    if (value === undefined || NOT_CONTENT.has(key) || MANNER.has(key) || contents.has(value)) return false;
    // A noun phrase may have been taken whole as a name.
    if (isObject(value) && contents.has(value.phrase)) return false;
    if (isObject(value)) return Object.keys(value).some((inner) => isLost(value[inner], [...path, inner]));
    if (contents.has(`${key}=${value}`)) return false;
    written ??= JSON.stringify(result);
    return JSON.stringify(interpret(alteredAt(captured, path) as Parts)) === written;
  };
  return Object.entries(captured).some(([key, value]) => isLost(value, [key]));
}

/** Whether some part is given besides these, which its reader has no use for. */
export const hasOtherParts = (parts: Parts, used: readonly (keyof Parts)[]): boolean =>
  (Object.keys(parts) as (keyof Parts)[]).some(
    (key) => parts[key] !== undefined && !used.includes(key) && !MANNER.has(key),
  );
