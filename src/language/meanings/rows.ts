import type { Meaning } from "../language.ts";
import { listing, reads, readsPairs } from "./checks.ts";
import { inside, recordOf } from "./scopes.ts";

/** "The table has a row for "Ann" with Status "Paid"": the `anchor` is the row, and each pair is read in it. */
export const anchoredPairs: Meaning = ({ anchor, scope, ...parts }, context) =>
  anchor && !parts.not ? readsPairs({ ...parts, scope: inside(anchor, scope) }, context) : undefined;

/** "Only rows with Status "Paid" are shown": every cell of each column that is named. */
export const everyRowHas: Meaning = ({ pairs = [], ...parts }, context) => {
  const checks = pairs.map((pair) => reads({ ...parts, ...pair, every: true }, context)?.ops);
  return !parts.not && checks.every((ops) => ops !== undefined)
    ? { expected: parts.expected, ops: checks.flat() }
    : undefined;
};

/** "A history card containing "Tea"": that entry of the list that goes by the `name`. */
export const entryHolding: Meaning = ({ name, value }) => ({
  target: { kind: "row", name: value, within: { kind: "list", name } },
});

/** "The table contains only the row for "Ann"". */
export const onlyRow: Meaning = ({ anchor, record: noun, ...parts }, context) => {
  if (!anchor?.name?.literal || (anchor.kind ?? "row") !== "row") return undefined;
  const only = listing({ ...parts, value: anchor.name, exactly: true }, context);
  const record = anchor.record ?? recordOf(noun);
  if (!only?.ops || !record) return only;
  const target = inside({ kind: "row", name: anchor.name, record }, parts.target);
  return { ...only, ops: [...only.ops, { check: "shown", target }] };
};

const MOST_FIRST_ROWS = 20;

/** "The first three rows". */
export const firstRows: Meaning = ({ count = 0 }) =>
  Number.isInteger(count) && count > 0 && count <= MOST_FIRST_ROWS
    ? { targets: Array.from({ length: count }, (_, index) => ({ kind: "row", ordinal: index + 1 })) }
    : undefined;
