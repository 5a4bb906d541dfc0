import { INFORMATION } from "../../locales/workbook-words.ts";
import { splitItems } from "./split-steps.ts";
import type { Table } from "./table.ts";

/** The rows that make one case. */
interface CaseRows {
  rows: [number, ...number[]];
  /** Its module, or else the banner above it. */
  group: string;
}

/** A row with text in none of these, such as a note beside the table, is no part of a case. */
const CASE_ROLES = ["id", "title", "precondition", "steps", "data", "expected"] as const;

/** What a row says of itself, leaving out what is merged down into it. */
interface Line {
  row: number;
  id: string;
  title: string;
  /** How many steps its cell holds. */
  steps: number;
  /** The numbers of its first and last step, where they have any. */
  first: number | undefined;
  last: number | undefined;
  hasContent: boolean;
}

function readLine({ sheet, columns, itemsAt }: Table, row: number): Line {
  // Struck steps count here, or the rows after them could be taken for another case's.
  const written = sheet.own(row, columns.steps);
  const items = written === sheet.unstruck(row, columns.steps) ? itemsAt(row, columns.steps) : splitItems(written);
  const isTotal = sheet.cell(row, columns.steps ?? 0)?.formula && !/\p{L}/u.test(written) && written !== "";
  const number = Number(/\d+(?=\D*$)/.exec(sheet.own(row, columns.stepNumber))?.[0]);
  return {
    row,
    id: sheet.own(row, columns.id),
    title: sheet.own(row, columns.title),
    steps: items.length,
    first: number || items[0]?.number,
    last: number || items.at(-1)?.number,
    hasContent: (items.length > 0 && !isTotal) || sheet.own(row, columns.expected) !== "",
  };
}

/** The text of a row that only heads a section. */
function bannerText({ sheet, columns }: Table, line: Line): string | undefined {
  if (INFORMATION.test(sheet.own(line.row, columns.result))) return line.title || sheet.own(line.row, columns.steps);
  // A heading stands alone in its row.
  if (line.title && line.steps > 0 && columns.title !== columns.steps) return undefined;
  const used = Object.values(columns).filter((column) => column !== undefined);
  const [left, right] = [Math.min(...used), Math.max(...used)];
  const [only, other] = sheet.filledColumns(line.row).filter((column) => column >= left && column <= right);
  if (!only || other) return undefined;
  const merge = sheet.mergeAt(line.row, only);
  const isWide = merge && used.filter((column) => column >= merge.left && column <= merge.right).length > 1;
  const isWordsForId = only === columns.id && /\s|^\D+$/.test(line.id) && !/^\S+ \d+$/.test(line.id);
  return isWide || isWordsForId ? sheet.own(line.row, only) : undefined;
}

interface RowStyle {
  /** Rows often go on with the case above, having no id or title of their own. */
  omitsKeys: boolean;
  /** Each row of a case repeats its id and title. */
  repeatsKeys: boolean;
}

function rowStyleOf(lines: Line[], { columns }: Table): RowStyle {
  const withSteps = lines.filter(({ steps }) => steps > 0);
  const keyless = withSteps.filter(({ id, title }) => !id && !title);
  const repeats = withSteps.filter(({ id, title }, index) => {
    const above = withSteps[index - 1];
    return (id || title) && above?.id === id && above.title === title;
  });
  return {
    omitsKeys: Boolean(columns.title) || (Boolean(columns.id) && keyless.length * 3 >= withSteps.length),
    repeatsKeys: repeats.length * 3 >= withSteps.length,
  };
}

function continues(line: Line, open: Line[], { columns, sheet }: Table, style: RowStyle): boolean {
  const [head] = open;
  if (!head) return false;
  if (line.title && line.title !== head.title) return false;
  const hasNewId = line.id !== "" && line.id !== head.id;
  const lastNumber = open.findLast(({ last }) => last !== undefined)?.last;
  if (line.first !== undefined && lastNumber !== undefined) {
    return line.first > lastNumber && (!hasNewId || (Boolean(columns.title) && !line.title));
  }
  if (hasNewId) return false;
  if (!open.some(({ row }) => sheet.shown(row, columns.steps))) return !line.id && !line.title && line.hasContent;
  // Steps that are merged down, with new data on each row, are one case for each row.
  if (line.steps === 0) return !(sheet.own(line.row, columns.data) && sheet.shown(line.row, columns.steps));
  if (line.steps > 1 || line.first === 1) return false;
  if (line.id && !line.title && head.title) return true;
  return line.id || line.title ? style.repeatsKeys : style.omitsKeys;
}

/** Rows with no steps and no expectations are a case only if they are named like the others. */
function isCase(lines: Line[], { columns }: Table): boolean {
  return lines.some(
    ({ hasContent, id, title }) => hasContent || (/\p{L}/u.test(title) && (!columns.id || /\d/.test(id))),
  );
}

/** Gathers a table's rows into cases, whether each has one row or one for each step. */
export function groupRows(table: Table): CaseRows[] {
  const { sheet, columns } = table;
  const lines = table.body.map((row) => readLine(table, row));
  const style = rowStyleOf(lines, table);
  const groups: { lines: [Line, ...Line[]]; group: string }[] = [];
  let open: Line[] = [];
  let group = "";
  for (const line of lines) {
    const banner = bannerText(table, line);
    group = sheet.shown(line.row, columns.module) || (!columns.module && banner) || group;
    if (banner !== undefined) open = [];
    else if (!CASE_ROLES.some((role) => sheet.own(line.row, columns[role]))) continue;
    else if (continues(line, open, table, style)) open.push(line);
    else {
      const started: [Line] = [line];
      groups.push({ lines: started, group });
      open = started;
    }
  }
  return groups
    .filter((found) => isCase(found.lines, table) || /\p{L}/u.test(sheet.shown(found.lines[0].row, columns.steps)))
    .map(({ lines: [head, ...rest], group }) => ({ rows: [head.row, ...rest.map(({ row }) => row)], group }));
}
