import { formatRange, parseRange } from "./address.ts";
import { pack, partText } from "./archive.ts";
import { type Book, tablePartsOf } from "./book.ts";
import type { Sheet } from "./sheet.ts";
import { attributeOf, elementPattern, prefixOf, withAttributes } from "./xml.ts";

/** A filter or a table that ends just above the row takes it in. */
const takingIn = (xml: string, row: number) =>
  xml.replace(/<(?:[\w.-]+:)?(?:dimension|autoFilter|table)\s[^>]*>/g, (tag) => {
    const range = parseRange(attributeOf(tag, "ref") ?? "");
    return range.bottom === row - 1 ? withAttributes(tag, { ref: formatRange({ ...range, bottom: row }) }) : tag;
  });

/** The bytes of the workbook with an empty row of this number, unless it has one. A new one has the looks of row `like`. */
export function withRow(book: Book, sheet: Sheet, row: number, like: number): Uint8Array {
  const xml = partText(book.parts, sheet.part);
  const x = prefixOf(xml);
  const { start = 0, end = 0 } = sheet.rows.get(like) ?? {};
  const cells = (xml.slice(start, end).match(elementPattern("c", "g")) ?? []).flatMap((cell) => {
    const [column, style] = [attributeOf(cell, "r")?.replace(/\d+/, ""), attributeOf(cell, "s")];
    return column && style ? `<${x}c r="${column}${row}" s="${style}"/>` : [];
  });
  const at = [...sheet.rows].findLast(([number]) => number < row)?.[1].end ?? end;
  const added = sheet.rows.has(row) ? "" : `<${x}row r="${row}">${cells.join("")}</${x}row>`;
  const parts = { ...book.parts, [sheet.part]: Buffer.from(takingIn(xml.slice(0, at) + added + xml.slice(at), row)) };
  for (const part of tablePartsOf(parts, sheet)) parts[part] = Buffer.from(takingIn(partText(parts, part), row));
  return pack(parts);
}
