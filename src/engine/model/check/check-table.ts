import type { Check } from "../../../core/op/check.ts";
import { message } from "../../../locales/messages.ts";
import { isSameText } from "../../../screen/text/words.ts";
import { refuse } from "../refusal.ts";
import { isSameName } from "../words.ts";
import { placeNamesOf, valuesOf } from "./check-parts.ts";

/** A step's table is checked whole, or row by row as names and values. */
export function requireTable(table: string[][], checks: Check[]): void {
  const same = (texts: string[], cells: string[]) =>
    texts.length === cells.length && texts.every((text, index) => isSameText(text, cells[index] ?? ""));
  const isHeader = (check: Check) =>
    table[0]?.length === 1 && placeNamesOf(check).some((name) => isSameName(name, table[0]?.[0] ?? ""));
  const whole = checks.some(
    (check) =>
      (check.check !== "table" || check.rows.length === table.length) &&
      same(valuesOf(check), table.slice(isHeader(check) && valuesOf(check).length < table.length ? 1 : 0).flat()),
  );
  const byRow = table.every(
    ([first = "", ...rest], index) =>
      (index === 0 && /^(?:value|值)$/i.test(rest[0] ?? "")) ||
      checks.some((check) =>
        rest.length === 0
          ? same(valuesOf(check), [first])
          : check.check === "reads" &&
            check.compare === "is" &&
            same(valuesOf(check), rest) &&
            placeNamesOf(check).some((name) => isSameName(name, first)),
      ),
  );
  if (!whole && !byRow) refuse(message("fit.lacksCells"), 'Give it, unchanged, to one "table" or "entries" check.');
}
