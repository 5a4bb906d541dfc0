// What a reader of a sheet might take otherwise than Sayso does.

import type { Message } from "../../core/message.ts";
import type { Note } from "../../core/test/job.ts";
import { message } from "../../locales/messages.ts";
import { infoNote, warningNote } from "../../locales/results.ts";
import { flatMap } from "../../util/lists.ts";
import type { SheetCase } from "./cases.ts";
import { cellsReadFor } from "./inputs.ts";
import { addressOf, covers } from "./xlsx/address.ts";

/** Names the struck cases and text that are left out of a sheet's cases, and the hidden or doubtful rows that are taken. */
export function notesOnStruckAndHidden(cases: SheetCase[]): Note[] {
  const [first] = cases;
  if (!first) return [];
  const { sheet, headerRow } = first.table;
  const source = { file: first.test.source.file, sheet: sheet.name, row: headerRow };
  const note = (make: typeof infoNote, places: (string | number)[], say: (list: string) => Message): Note[] =>
    places.length > 0 ? [make(say([...new Set(places)].join(", ")), source)] : [];

  const taken = cases.filter(({ test }) => !test.skip);
  const struckRows = flatMap(cases, ({ isStruck, rows }) => (isStruck ? rows : []));
  const struckCells = flatMap(sheet.hasStruckText ? taken : [], cellsReadFor).filter(
    ({ row, column }) => sheet.unstruck(row, column) !== sheet.own(row, column),
  );
  const hiddenRows = flatMap(taken, ({ rows }) => rows).filter((row) => sheet.rows.get(row)?.hidden);
  // Such a rule marks what is done as often as what is dropped, and only a spreadsheet program works it out.
  const ruledRows = flatMap(sheet.mayBeStruck.length > 0 ? taken : [], cellsReadFor)
    .filter((cell) => sheet.mayBeStruck.some((range) => covers(range, cell)))
    .map(({ row }) => row);
  const ruledSpan = ruledRows.length > 0 ? [[...new Set([ruledRows[0], ruledRows.at(-1)])].join("-")] : [];
  return [
    ...note(warningNote, ruledSpan, (rows) => message("workbook.struckByRule", rows)),
    ...note(warningNote, struckRows, (rows) => message("workbook.struckCases", rows)),
    ...note(infoNote, struckCells.map(addressOf), (cells) => message("workbook.struckText", cells)),
    ...note(infoNote, hiddenRows, (rows) => message("workbook.hiddenRows", rows)),
  ];
}
