// Tables that no markup declares: a line of headers, and lines whose pieces stand under them.

import { byIdentity } from "../../util/by-identity.ts";
import { gapBetween, gather } from "../geometry.ts";
import { readsAsWaiting } from "../text/progress.ts";
import type { Thing } from "../things.ts";
import { hasText, holds, isPressable, isSeen, isShort, textOf, textWithout } from "../things.ts";
import { readsAsNote } from "./asides.ts";
import { cellsOf, cellUnder, readsAsHeader, takesRoom } from "./tables.ts";

interface DrawnTable {
  header: Thing;
  rows: Thing[];
}

/** A container's children by the lines that they fall in. In a flat grid, each line is several of them. */
const linesIn = byIdentity((container: Thing): Thing[] => {
  const lines: [Thing, ...Thing[]][] = [];
  for (const child of container.children.filter(takesRoom)) {
    const line = lines.at(-1);
    const last = line?.at(-1);
    const follows =
      last?.box && child.box && child.box[0] >= last.box[0] + last.box[2] - 2 && gapBetween(last, child)[1] === 0;
    if (line && follows && child.breaks) line.push(child);
    else lines.push([child]);
  }
  return lines.map(([first, ...rest]) => {
    // A wrapper that makes no box of its own leaves its children in the grid.
    const pieces = rest.length > 0 ? [first, ...rest] : first.box?.[2] === 0 ? first.children.filter(takesRoom) : [];
    return pieces.length > 1 ? gather(first, pieces, { role: "row", breaks: "line" }) : first;
  });
});

function isLaidInColumns(line: Thing): boolean {
  const cells = cellsOf(line).filter(isSeen);
  return (
    cells.length > 1 &&
    cells
      .slice(1)
      .every(
        (cell, index) =>
          cell.breaks && gapBetween(cells[index] ?? cell, cell)[1] === 0 && !reachesPast(cells[index] ?? cell, cell),
      )
  );
}

const reachesPast = ({ box: one }: Thing, { box: other }: Thing) => !one || !other || one[0] + one[2] > other[0] + 2;

function isAligned(header: Thing, line: Thing): boolean {
  if (!isLaidInColumns(line)) return false;
  const headers = cellsOf(header).filter(hasText);
  const cells = new Set(headers.flatMap((each) => cellUnder(each, line) ?? []));
  return cells.size >= Math.max(2, headers.length - 1) && (cells.size === headers.length || headers.length > 3);
}

function unwrapped(thing: Thing): Thing {
  const [only, other] = thing.children.filter(takesRoom);
  return only?.children.length && !other && !isLaidInColumns(thing) ? unwrapped(only) : thing;
}

/** The lines that follow a header. They may be in a wrapper of their own, or beside the header's wrapper. */
function linesAfter(header: Thing, lines: Thing[]): Thing[] {
  const own = lines.slice(lines.indexOf(header) + 1).filter(isSeen);
  const [next] = own;
  if (!next || isAligned(header, next)) return own;
  const body = unwrapped(next);
  return isAligned(header, body) ? [body] : linesIn(body).filter(isSeen);
}

export function drawnTableIn(container: Thing): DrawnTable | undefined {
  if (container.children.length < 2 || !container.breaks) return undefined;
  const lines = linesIn(container);
  for (const header of lines.slice(0, 6)) {
    if (
      !isSeen(header) ||
      !isShort(header, 60) ||
      holds(header, ({ role }) => role === "row" && !header.gathered) ||
      !isLaidInColumns(header)
    )
      continue;
    const after = linesAfter(header, lines);
    const [first] = after;
    const hasRows = first !== undefined && isAligned(header, first);
    if (!readsAsHeader(header, hasRows || (first && readsAsNote(textOf(first))) ? first : undefined)) {
      // The first line of the grid is a record, so none after it is the header.
      if (hasRows) return undefined;
      continue;
    }
    const last = after.findLastIndex((line) => isAligned(header, line));
    // A breadcrumb over a bar of tabs lines up by chance.
    const isBars = [header, ...after.slice(0, last + 1)].every((line) => textWithout(line, isPressable) === "");
    if (hasRows) return isBars ? undefined : { header, rows: after.slice(0, last + 1) };
    // With nothing under it but a note, it is an empty table. Over anything else it may be a menu.
    const isNote = (line: Thing) => !hasText(line) || readsAsNote(textOf(line)) || readsAsWaiting(textOf(line));
    if (after.every(isNote) && !holds(header, isPressable)) return { header, rows: after.filter(hasText) };
  }
  return undefined;
}
