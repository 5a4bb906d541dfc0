import type { Meaning } from "../language.ts";
import { reads, readsPairs } from "./checks.ts";
import { inside } from "./scopes.ts";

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
