import { covers, type Position, type Range } from "./address.ts";

interface Cell {
  /** As Excel displays it. */
  text: string;
  /** The text without the words that are struck through. Absent where none are. */
  unstruck?: string | undefined;
  /** `uncalculated` when the file does not hold the formula's value. */
  formula?: "calculated" | "uncalculated";
}

export interface Row {
  /** By column; cells that hold nothing are holes. */
  cells: (Cell | undefined)[];
  /** Where the `<row>` element is in the sheet's XML. */
  start: number;
  end: number;
  hidden?: boolean;
}

export interface Dropdown {
  ranges: Range[];
  /** A quoted list, a reference to cells, or a defined name. */
  formula: string;
}

/** One worksheet, as a person sees it. */
export class Sheet {
  readonly rows = new Map<number, Row>();
  /** A formula that was filled down has the text of its first cell. */
  readonly formulas: (Position & { text: string })[] = [];
  readonly dropdowns: Dropdown[] = [];
  readonly hiddenColumns: Range[] = [];
  /** Where a conditional format strikes the text through, if its formula holds. */
  readonly mayBeStruck: Range[] = [];
  readonly merges: Range[] = [];
  /** The ranges that are formatted as Excel tables. */
  readonly tables: Range[] = [];
  readonly name: string;
  readonly part: string;
  readonly hidden: boolean;
  /** Its place among the tabs, from 0. */
  readonly tab: number;
  /** Few sheets have any struck text, and the others are spared the search for it. */
  hasStruckText = false;
  readonly #mergesByRow = new Map<number, Range[]>();

  constructor(name: string, part: string, hidden: boolean, tab: number) {
    this.name = name;
    this.part = part;
    this.hidden = hidden;
    this.tab = tab;
  }

  /** Call once the rows are read: a merge may reach far below them. */
  addMerge(range: Range, lastRow: number): void {
    this.merges.push(range);
    for (let row = range.top; row <= Math.min(range.bottom, lastRow); row++) {
      const merges = this.#mergesByRow.get(row);
      if (merges) merges.push(range);
      else this.#mergesByRow.set(row, [range]);
    }
  }

  mergeAt(row: number, column: number): Range | undefined {
    if (this.#mergesByRow.size === 0) return undefined;
    return this.#mergesByRow.get(row)?.find((range) => covers(range, { row, column }));
  }

  /** The cell that holds what is shown here: the first one of a merge. */
  anchor(row: number, column: number): Position {
    const merge = this.mergeAt(row, column);
    return merge ? { row: merge.top, column: merge.left } : { row, column };
  }

  cell(row: number, column: number): Cell | undefined {
    return this.rows.get(row)?.cells[column];
  }

  /** The cell's own text, trimmed. What a merge hides counts as nothing. */
  own(row: number, column: number | undefined): string {
    if (column === undefined) return "";
    const merge = this.mergeAt(row, column);
    if (merge && (merge.top !== row || merge.left !== column)) return "";
    return this.cell(row, column)?.text.trim() ?? "";
  }

  /** The cell's own text, without what is struck through. */
  unstruck(row: number, column: number | undefined): string {
    const text = this.own(row, column);
    if (!this.hasStruckText) return text;
    return text && (this.cell(row, column ?? 0)?.unstruck?.trim() ?? text);
  }

  /** The cell's own text, or that of a cell above which is merged down over it. */
  shown(row: number, column: number | undefined): string {
    return column === undefined ? "" : this.own(this.mergeAt(row, column)?.top ?? row, column);
  }

  /** The columns in which a row has text of its own. */
  filledColumns(row: number): number[] {
    const columns: number[] = [];
    this.rows.get(row)?.cells.forEach((_, column) => {
      if (this.own(row, column)) columns.push(column);
    });
    return columns;
  }

  filledRows(): number[] {
    return [...this.rows.keys()].filter((row) => this.rows.get(row)?.cells.some((_, column) => this.own(row, column)));
  }

  isHidden(column: number): boolean {
    return this.hiddenColumns.some((range) => covers(range, { row: 1, column }));
  }
}
