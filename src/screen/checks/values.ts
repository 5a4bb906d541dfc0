import type { CheckOf } from "../../core/op/check.ts";
import type { Words } from "../../core/op/target.ts";
import { bindAll } from "../bind/bind.ts";
import { itemsOf } from "../model/collections.ts";
import { cellsOf } from "../model/tables.ts";
import { read } from "../model/values.ts";
import type { PageState } from "../page-state.ts";
import { excerpt } from "../text/words.ts";
import { closest, isRow, type Thing, textOf } from "../things.ts";
import { containedBeyondValue } from "./beyond-value.ts";
import { compare, isNearly } from "./compare.ts";
import { about, decided, type Finding, unknown } from "./finding.ts";

/** One finding for a column: true if some cell holds or, with `every`, if all do. */
function overCells(cells: Thing[], every: boolean, negated: boolean, judge: (cell: Thing) => Finding): Finding {
  if (cells.length === 0)
    return every ? unknown("There are no rows, so there is nothing to check.") : decided(false, "no rows");
  const findings = cells.map(judge);
  // "Each is not X" is the negation of "some is X".
  const decisive = every && !negated ? "false" : "true";
  const doubtful = findings.find(({ truth }) => truth !== "true" && truth !== "false");
  const seen = excerpt(
    cells
      .slice(0, 20)
      .map((cell) => read(cell).text)
      .join(", "),
  );
  return findings.find(({ truth }) => truth === decisive) ?? doubtful ?? decided(decisive === "false", seen, cells[0]);
}

/** Which of a row's cells says these words, or 0 if an item's first line does. */
function placeIn(row: Thing, words: Words): number {
  const lines = row.role === "row" ? cellsOf(row).map((cell) => read(cell).text) : textOf(row).split("\n").slice(0, 1);
  return lines.findIndex((text) => compare({ text, typed: false }, "is", words).truth === "true");
}

export function reads(context: PageState, check: CheckOf<"reads">): Finding {
  const { target, value, every = false, not = false } = check;
  const judge = (thing: Thing) => {
    const reading = read(thing);
    const whole = compare(reading, check.compare, value, thing);
    if (
      not &&
      check.compare === "is" &&
      whole.truth === "false" &&
      !reading.typed &&
      isNearly(reading.text, value.text)
    )
      return unknown(
        "It differs only by a unit, a symbol or a second price. Write it as the page does.",
        thing,
        whole.seen,
      );
    if (check.compare === "contains" && (whole.truth === "false" || whole.truth === "unmatched"))
      return containedBeyondValue(thing, check) ?? whole;
    // A row "is" what one of its cells says, where it has no text of its own.
    if (whole.truth === "true" || check.compare !== "is" || !(isRow(thing) || thing.repeats)) return whole;
    const place = placeIn(thing, value);
    if (place < 0) return whole;
    // Ann's row is not "Bob" for having Bob as its owner, when another row has him as its name.
    const table = thing.role === "row" ? closest(thing, ({ role }) => role === "table") : undefined;
    const rival = table && itemsOf(table).find((row) => placeIn(row, value) >= 0 && placeIn(row, value) < place);
    return rival
      ? unknown("Another row says it in an earlier column. Say which column.", thing, excerpt(textOf(thing)))
      : decided(true, excerpt(textOf(thing)), thing);
  };
  if (every && target.kind !== "column") {
    const { things, miss } = bindAll(context, target, "read");
    if (!miss) return overCells(things, true, not, judge);
  }
  return about(context, target, "read", (thing) =>
    thing.column ? overCells(thing.children, every || check.compare !== "contains", not, judge) : judge(thing),
  );
}
