import { inputError } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { ELEMENT_HEADER } from "../../locales/workbook-words.ts";
import { normalise, ROLES, type Role, rolesOf } from "./headers.ts";
import { isVerdict, meansPass } from "./verdict-words.ts";
import { columnName, columnOf } from "./xlsx/address.ts";

export type Columns = Partial<Record<Role, number | undefined>>;
/** From the config: a header or a column's letter, or `null` for "there is none". */
export type ColumnOverrides = Partial<Record<Role, string | null | undefined>>;

/** A column of the table, with what is under its header. */
export interface ColumnSample {
  column: number;
  header: string;
  values: string[];
  choices: string[];
  /** Most of its cells are formulas. */
  computed: boolean;
  hidden: boolean;
}

const LONE_VERB = /^(?:[a-z_]+|\p{Script=Han}{1,3})$/iu;

const nameOf = ({ column, header }: ColumnSample) => `${columnName(column)} ("${header}")`;
const mostly = (values: string[], test: (value: string) => boolean) => values.filter(test).length * 2 > values.length;
const isStepNumber = (value: string) => /^(step|步骤)?\s*#?\d+(\.\d+)?[.、)]?$/i.test(value);
const isId = (value: string) => value.length <= 40 && /^[\w\p{Script=Han}#.-]*[\s_-]*\d[\w.-]*$/u.test(value);

function holdsVerdicts({ values, choices }: ColumnSample): boolean {
  return choices.some(meansPass) || mostly(values, isVerdict);
}

const holdsLists = ({ values }: ColumnSample) => values.some((value) => /^1\s*[.、)]|\n/.test(value));

/** The order in which roles choose. A header that could be two things goes to the earlier one that it fits. */
const CHOOSING_ORDER: [Role, ranks: number[]][] = [
  ["stepNumber", [0, 1]],
  ["steps", [0, 1]],
  ["expected", [0, 1, 2]],
  ["id", [0, 1, 2]],
  ["title", [0, 1]],
  ["steps", [2]],
  ["title", [2, 3, 4]],
  ["module", [0, 1, 2]],
  ["result", [0, 1, 2, 3]],
  ["record", [0, 1, 2]],
  ["precondition", [0, 1]],
  ["data", [0]],
  ["dependency", [0]],
  ["priority", [0]],
  ["tags", [0]],
];

function fits(role: Role, rank: number, candidate: ColumnSample): boolean {
  const { values, computed, hidden } = candidate;
  switch (role) {
    case "stepNumber":
      return mostly(values, isStepNumber);
    case "id":
      return rank < 2 || mostly(values, isId) || computed;
    case "expected":
      // "Result" holds expectations where nothing else does. "Success" and 失败 could be either, so they are kept.
      return (
        rank < 2 || (values.length > 0 && !mostly(values, (value) => isVerdict(value) && !/成功|success/i.test(value)))
      );
    case "result":
      return !computed && !hidden && (holdsVerdicts(candidate) || (rank < 3 && values.length === 0));
    case "record":
      return !computed && !hidden && (rank < 2 || !holdsVerdicts(candidate));
    default:
      return true;
  }
}

function choose(role: Role, equals: ColumnSample[], place: string): ColumnSample | undefined {
  // Of one set of result columns for each test cycle, the last is the current one.
  if (role === "result" || role === "record") return equals.at(-1);
  const filled = equals.filter(({ values }) => values.length > 0);
  const [first = equals[0], second] = filled;
  if (first && second && (role === "steps" || role === "expected" || role === "precondition")) {
    throw inputError("sheet.twoColumns", place, nameOf(first), nameOf(second), role, columnName(first.column));
  }
  return first;
}

/** A header wins over a letter, since "ID" is both. */
export function findOverride(wanted: string, headers: { column: number; header: string }[]): number | undefined {
  const named = headers.find(({ header }) => normalise(header) === normalise(wanted))?.column;
  return named ?? (/^[A-Z]{1,2}$/.test(wanted) && wanted !== "ID" ? columnOf(wanted) : undefined);
}

/** Keyword-driven tools put a bare verb under the steps, and what it acts on in another column. */
function refuseKeywordSteps(candidates: ColumnSample[], columns: Columns, place: string): void {
  const steps = candidates.find(({ column }) => column === columns.steps);
  const element = candidates.find(
    ({ column, header, values }) =>
      values.length > 0 && ELEMENT_HEADER.test(normalise(header)) && !Object.values(columns).includes(column),
  );
  if (!steps || !element || !mostly(steps.values, (value) => LONE_VERB.test(value))) return;
  throw inputError("at", place, message("workbook.keywordSteps", nameOf(steps), nameOf(element)));
}

/** Decides which column is for what, by its header and then its content. */
export function assignColumns(candidates: ColumnSample[], overrides: ColumnOverrides, place: string): Columns {
  const columns: Columns = {};
  for (const role of ROLES) {
    const wanted = overrides[role];
    const column = wanted ? findOverride(wanted, candidates) : undefined;
    if (column) columns[role] = column;
  }
  const headed = candidates.map((candidate) => ({ ...candidate, roles: rolesOf(candidate.header) }));
  for (const [role, ranks] of CHOOSING_ORDER) {
    for (const rank of ranks) {
      // Told that there is no such column, Sayso still finds the one that it added under its own name.
      const isOwn = rank === 0 && (role === "result" || role === "record");
      if (columns[role] || (overrides[role] === null && !isOwn)) break;
      const free = headed.filter(({ column }) => !Object.values(columns).includes(column));
      const equals = free.filter((candidate) => candidate.roles.get(role) === rank && fits(role, rank, candidate));
      const isOnlyName =
        !columns.title && !columns.stepNumber && free.filter(({ roles }) => roles.has("title")).length < 2;
      // With no other name for the case, a description is its title, unless it reads as a list of steps.
      // Nor is it where nothing is expected either, as it is then all that the case says.
      const mustBeList = role === "steps" && rank === 2 && isOnlyName && Boolean(columns.expected);
      const chosen = choose(role, mustBeList ? equals.filter(holdsLists) : equals, place);
      if (chosen) columns[role] = chosen.column;
    }
  }
  // Where the chosen column held someone's text, an earlier run has added another.
  const added = headed.findLast(({ roles, computed, hidden }) => roles.get("record") === 0 && !computed && !hidden);
  if (added && !Object.values(columns).includes(added.column)) columns.record = added.column;
  for (const role of ["result", "record"] as const) {
    const other = ROLES.find(
      (candidate) => candidate !== role && columns[role] && columns[candidate] === columns[role],
    );
    if (other) throw inputError("sheet.sharedColumn", place, other, role);
  }
  refuseKeywordSteps(candidates, columns, place);
  return columns;
}
