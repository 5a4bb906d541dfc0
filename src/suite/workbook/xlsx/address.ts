/** Rows and columns count from 1, as Excel shows them. */
export interface Position {
  row: number;
  column: number;
}

export interface Range {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

const LAST_ROW = 1_048_576;
const LAST_COLUMN = 16_384;

export function columnName(column: number): string {
  const before = Math.floor((column - 1) / 26);
  return (before ? columnName(before) : "") + String.fromCharCode(65 + ((column - 1) % 26));
}

/** The column of "C" or "C7"; 0 where there are no letters. */
export function columnOf(address: string): number {
  let column = 0;
  for (let index = 0; address.charCodeAt(index) >= 65; index++) {
    column = column * 26 + (address.charCodeAt(index) & 31);
  }
  return column;
}

export const addressOf = ({ row, column }: Position) => `${columnName(column)}${row}`;

/** Reads "B2:D5", "$B$2" and whole columns or rows ("B:B"). */
export function parseRange(reference: string): Range {
  const [from = "", to = from] = reference.replaceAll("$", "").split(":");
  const rowOf = (address: string) => Number(address.replace(/^\D+/, ""));
  return {
    top: rowOf(from) || 1,
    left: columnOf(from) || 1,
    bottom: rowOf(to) || LAST_ROW,
    right: columnOf(to) || LAST_COLUMN,
  };
}

/** Reads ranges that spaces separate. */
export const parseRanges = (references = ""): Range[] => references.split(/\s+/).filter(Boolean).map(parseRange);

export const formatRange = ({ top, left, bottom, right }: Range) =>
  `${columnName(left)}${top}:${columnName(right)}${bottom}`;

export const covers = (range: Range, { row, column }: Position) =>
  row >= range.top && row <= range.bottom && column >= range.left && column <= range.right;
