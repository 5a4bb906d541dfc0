import type { Target } from "../../core/op/target.ts";
import type { Meaning } from "../language.ts";
import { defined } from "../parts.ts";
import { count, everyRowHolds, listing, reads, readsPairs, see, shown } from "./checks.ts";
import { inside, recordOf } from "./scopes.ts";

/** "The table has a row for "Ann" with Status "Paid"": the `anchor` is the row, and each pair is read in it. */
export const anchoredPairs: Meaning = ({ anchor, scope, ...parts }, context) =>
  anchor && !parts.not ? readsPairs({ ...parts, scope: inside(anchor, scope) }, context) : undefined;

/** "All orders…": the `record` names their list or, where that is given, says what its rows must be. */
export const ofRecords =
  (meaning: Meaning): Meaning =>
  ({ record: noun, ...parts }, context) => {
    const record = recordOf(noun);
    if (!record) return meaning(parts, context);
    if (!parts.scope) return meaning({ ...parts, scope: { kind: "list", name: record } }, context);
    const own = meaning(parts, context);
    const some = { target: { kind: "row", record }, compare: "atLeast", count: 1, onShow: true } as const;
    const ops = count({ ...some, scope: parts.scope, timeoutMs: parts.timeoutMs }, context)?.ops;
    return own?.ops && ops && { ...own, ops: [...own.ops, ...ops] };
  };

/** "Only rows with Status "Paid" are shown": every cell of each column that is named. */
export const everyRowHas = ofRecords(({ pairs = [], ...parts }, context) => {
  const checks = pairs.map((pair) => reads({ ...parts, ...pair, every: true }, context)?.ops);
  return !parts.not && checks.every((ops) => ops !== undefined)
    ? { expected: parts.expected, ops: checks.flat() }
    : undefined;
});

export const everyRecordHolds = ofRecords(everyRowHolds);

/** In "the row for "SO-1" has Contact "Tom"", Contact is a column, and not a record inside the row. */
export const holdsThings: Meaning = (parts, context) =>
  parts.scope?.kind === "row" && [parts.target, ...(parts.targets ?? [])].some((each) => each?.record)
    ? undefined
    : shown(parts, context);

/** "No row has Amount "80"": there is no row where it is so. */
export const noRowHas: Meaning = ({ record, where, value: name, partial, ...parts }, context) => {
  const target = defined<Target>({ kind: "row", record: recordOf(record), where, name, partial });
  return parts.not ? undefined : shown({ ...parts, target, not: true }, context);
};

/** "No employees in the table" counts its rows. The word "employees" is missing from a full one too. */
export const noRecords: Meaning = ({ record, ...parts }, context) =>
  parts.not ? count({ ...parts, not: undefined, target: { kind: "row", record }, count: 0 }, context) : undefined;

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

/** "Two users, "Ann" and "Bo"": there are so many, and those are among them. */
export const countedAndNamed: Meaning = ({ values, exactly, ...parts }, context) => {
  // "There is one row "Ann"" does not say that there are no others.
  const counts = parts.count === 1 && !exactly ? undefined : count(parts, context)?.ops;
  const scope = parts.scope ?? parts.target?.within;
  const [counted] = counts ?? [];
  const rows = counted && "target" in counted && counted.target?.kind === "row" ? counted.target : undefined;
  const sees = rows
    ? values?.map((name) => ({ check: "shown" as const, target: defined({ ...rows, name, record: undefined }) }))
    : see({ values, scope }, context)?.ops;
  return counts && sees && !parts.not ? { expected: parts.expected, ops: [...counts, ...sees] } : undefined;
};
