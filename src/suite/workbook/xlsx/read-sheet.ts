import { inputError } from "../../../locales/input-errors.ts";
import { columnOf, covers, parseRange, parseRanges, type Range } from "./address.ts";
import type { ShowNumber } from "./number-format.ts";
import { isOn, type Run, RunReader, withoutStruck } from "./rich-text.ts";
import type { Dropdown, Row, Sheet } from "./sheet.ts";
import { type Attributes, decodeText, isTrue, tagStart, walk } from "./xml.ts";

const MAX_ROWS = 50_000;
const UNIX_EPOCH_SERIAL = 25_569;
const DAY_MS = 86_400_000;

/** What cells refer to, elsewhere in the file. */
interface Lookups {
  strings: Run[][];
  struckStyles: Set<number>;
  struckFormats: Set<number>;
  showNumber: ShowNumber;
}

function display(value: string, { t: type = "n", s: style = "0" }: Attributes, lookups: Lookups): string {
  if (value === "") return "";
  if (type === "b") return isTrue(value) ? "TRUE" : "FALSE";
  if (type !== "n" && type !== "d") return decodeText(value);
  const number = type === "d" ? Date.parse(value.replace(/(T[\d:.]+)$/, "$1Z")) / DAY_MS + UNIX_EPOCH_SERIAL : +value;
  return Number.isFinite(number) ? lookups.showNumber(number, Number(style)) : value;
}

/** Fills `sheet` from its XML. */
export function readSheet(sheet: Sheet, xml: string, lookups: Lookups): void {
  let row: Row = { cells: [], start: 0, end: 0 };
  let [rowNumber, column, filledRows] = [0, 0, 0];
  let cell: Attributes = {};
  let [value, element] = ["", ""];
  let rowStyle: string | undefined;
  const inline = new RunReader();
  let formula: { text: string; sharedAs: string | undefined } | undefined;
  const sharedFormulas = new Map<string | undefined, string>();
  /** Only the first cell of an array formula holds it. The others look like plain values. */
  let arrays: Range[] = [];
  let dropdown: Dropdown | undefined;
  let conditional: { ranges: string; strikes?: boolean } | undefined;

  function closeCell(): void {
    const own = inline.take();
    const shared = cell.t === "s" ? (value && lookups.strings[Number(value)]) || [] : undefined;
    const runs = own.length > 0 ? own : (shared ?? [{ text: display(value, cell, lookups) }]);
    const text = runs.reduce((whole, run) => whole + run.text, "");
    const unstruck = withoutStruck(runs, lookups.struckStyles.has(Number(cell.s ?? rowStyle ?? 0)));
    if (unstruck !== undefined) sheet.hasStruckText = true;
    if (text) row.cells[column] = { text, unstruck };
    if (!formula) {
      const position = { row: rowNumber, column };
      if (arrays.some((range) => covers(range, position)))
        row.cells[column] = { text, unstruck, formula: "calculated" };
      return;
    }
    // A formula that gives empty text is saved with the type "str".
    row.cells[column] = { text, unstruck, formula: text || cell.t === "str" ? "calculated" : "uncalculated" };
    if (formula.text) sharedFormulas.set(formula.sharedAs, formula.text);
    sheet.formulas.push({ row: rowNumber, column, text: sharedFormulas.get(formula.sharedAs) ?? "" });
  }

  function closeRow(end: number): void {
    row.end = end;
    arrays = arrays.filter(({ bottom }) => bottom > rowNumber);
    sheet.rows.set(rowNumber, row);
    if (row.cells.length > 0 && ++filledRows > MAX_ROWS) {
      const limit = MAX_ROWS.toLocaleString("en");
      throw inputError("sheet.manyRows", limit, sheet.name);
    }
  }

  walk(xml, {
    open(name, attributes, end) {
      element = name;
      inline.open(name, attributes);
      if (name === "c") {
        [cell, value, formula] = [attributes, "", undefined];
        column = attributes.r ? columnOf(attributes.r) : column + 1;
      } else if (name === "row") {
        [rowNumber, column] = [Number(attributes.r ?? rowNumber + 1), 0];
        const hidden = isTrue(attributes.hidden) || attributes.ht === "0";
        row = { cells: [], start: tagStart(xml, end), end, hidden };
        rowStyle = isTrue(attributes.customFormat) ? attributes.s : undefined;
      } else if (name === "f") {
        formula = { text: "", sharedAs: attributes.si };
        if (attributes.ref && attributes.t !== "shared") arrays.push(parseRange(attributes.ref));
      } else if (name === "mergeCell" && attributes.ref) sheet.addMerge(parseRange(attributes.ref), rowNumber);
      else if (name === "col" && isTrue(attributes.hidden)) {
        sheet.hiddenColumns.push({ top: 1, bottom: 1, left: Number(attributes.min), right: Number(attributes.max) });
      } else if (name === "dataValidation" && attributes.type === "list") {
        dropdown = { ranges: parseRanges(attributes.sqref ?? ""), formula: "" };
        sheet.dropdowns.push(dropdown);
      } else if (name === "conditionalFormatting") conditional = { ranges: attributes.sqref ?? "" };
      // A rule in an extension has its font inside it.
      else if (conditional)
        conditional.strikes ||=
          name === "strike" ? isOn(attributes) : lookups.struckFormats.has(Number(attributes.dxfId));
    },
    text(text) {
      inline.text(text);
      if (element === "v") value += text;
      // Lists that refer to another sheet are kept in an extension, with `f` and `sqref` as elements.
      else if (dropdown && (element === "formula1" || element === "f")) dropdown.formula += text;
      else if (dropdown && element === "sqref") dropdown.ranges.push(...parseRanges(text));
      else if (conditional) conditional.ranges += element === "sqref" ? text : "";
      else if (formula && element === "f") formula.text += text;
    },
    close(name, end) {
      element = "";
      inline.close(name);
      if (name === "c") closeCell();
      else if (name === "row") closeRow(end);
      else if (name === "dataValidation") dropdown = undefined;
      else if (name === "conditionalFormatting") {
        if (conditional?.strikes) sheet.mayBeStruck.push(...parseRanges(conditional.ranges));
        conditional = undefined;
      }
    },
  });
}
