import { groupBy } from "../../../util/lists.ts";
import { addressOf, columnOf, type Position } from "./address.ts";
import type { StylePatch } from "./patch-styles.ts";
import type { Sheet } from "./sheet.ts";
import { attributeOf, elementPattern, encodeText, isTrue, prefixOf, splitElement, withAttributes } from "./xml.ts";

/** No spreadsheet program gives a row such a height, so it marks those that Sayso has set. */
const OWN_FRACTION = 0.125;

export const MAX_CELL_LENGTH = 32_767;
const CELL = elementPattern("c", "g");
const VALUE = elementPattern("v");

export interface CellEdit extends Position {
  text: string;
  /** The column whose look the cell takes, if it has none of its own. */
  styleFrom?: number;
  wrap?: boolean;
  /** A colour as RRGGBB, or nothing for the background of the `styleFrom` column. */
  fill?: string | undefined;
}

/** Excel refuses a longer text. */
export function fitCell(text: string, room = MAX_CELL_LENGTH): string {
  if (text.length <= room) return text;
  const half = Math.floor((room - 3) / 2);
  if (half < 1) return "";
  return `${text.slice(0, half).replace(/[\uD800-\uDBFF]$/, "")}\n…\n${text.slice(-half).replace(/^[\uDC00-\uDFFF]/, "")}`;
}

/** An inline string is text whatever it starts with, and leaves the shared strings as they are. */
export function textCell(position: Position, text: string, style: number, x = ""): string {
  const open = `<${x}c r="${addressOf(position)}"${style ? ` s="${style}"` : ""}`;
  if (!text) return `${open}/>`;
  return `${open} t="inlineStr"><${x}is><${x}t xml:space="preserve">${encodeText(fitCell(text))}</${x}t></${x}is></${x}c>`;
}

function patchRow(
  element: string,
  edits: (CellEdit | Position)[],
  height: number,
  x: string,
  styles: StylePatch,
): string {
  const [open, content, close] = splitElement(element);
  const cells: (string | undefined)[] = [];
  let column = 0;
  const rest = content.replace(CELL, (cell) => {
    column = columnOf(attributeOf(cell, "r") ?? "") || column + 1;
    cells[column] = cell;
    return "";
  });
  const styleOf = (at: number | undefined) => Number(attributeOf(cells[at ?? 0] ?? "", "s") ?? 0);
  for (const edit of edits) {
    if (!("text" in edit)) {
      cells[edit.column] = withAttributes(cells[edit.column] ?? "", { t: undefined }).replace(VALUE, "");
      continue;
    }
    const style = styles.firstLegible([styleOf(edit.column), styleOf(edit.styleFrom)]);
    const filled = edit.fill === undefined ? style : styles.fill(style, edit.fill, styleOf(edit.styleFrom));
    cells[edit.column] = textCell(edit, edit.text, edit.wrap ? styles.wrap(filled) : filled, x);
  }
  const before = Number(attributeOf(open, "ht") ?? 0);
  const isSomeones = isTrue(attributeOf(open, "customHeight")) && before % 1 !== OWN_FRACTION;
  // Unless the height is fixed, Excel fits a row to its whole record at the next edit, and LibreOffice prints it over the rows below.
  const fitted = isSomeones || height <= before ? {} : { ht: height + OWN_FRACTION, customHeight: 1 };
  // `spans` is a cache of the old content.
  return withAttributes(open, { spans: undefined, ...fitted }) + cells.join("") + rest + close;
}

interface RowChanges {
  cells: CellEdit[];
  /** Formulas that lose their saved value. */
  stale: Position[];
  /** Rows grow to these, unless someone has set their height. */
  heights: Map<number, number>;
}

/** Rewrites the rows that change, all of which the sheet has. No formula is replaced. */
export function patchCells(
  xml: string,
  sheet: Sheet,
  { cells, stale, heights }: RowChanges,
  styles: StylePatch,
): string {
  const edits = [...cells.filter(({ row, column }) => !sheet.cell(row, column)?.formula), ...stale];
  const byRow = groupBy(edits, ({ row }) => row);
  const x = prefixOf(xml);
  const pieces: string[] = [];
  let copied = 0;
  for (const [number, { start, end }] of sheet.rows) {
    const [edits = [], height = 0] = [byRow.get(number), heights.get(number)];
    if (edits.length === 0 && !height) continue;
    pieces.push(xml.slice(copied, start), patchRow(xml.slice(start, end), edits, height, x, styles));
    copied = end;
  }
  return pieces.join("") + xml.slice(copied);
}
