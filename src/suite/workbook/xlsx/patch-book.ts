import { pack, partText } from "./archive.ts";
import { type Book, tablePartsOf } from "./book.ts";
import { type CellEdit, patchCells } from "./patch-cells.ts";
import { extendPrintArea, extendRanges, extendTable, type NewColumn, patchWidths } from "./patch-columns.ts";
import type { LinkEdits } from "./patch-links.ts";
import { patchLinks } from "./patch-links.ts";
import type { NewChoice } from "./patch-rules.ts";
import { colouredIn, withChoices } from "./patch-rules.ts";
import { StylePatch } from "./patch-styles.ts";
import type { Sheet } from "./sheet.ts";
import { type IsInput, staleFormulas } from "./stale-formulas.ts";
import { elementPattern, prefixOf, withAttributes } from "./xml.ts";

export interface SheetPatch {
  sheet: Sheet;
  cells: CellEdit[];
  heights: Map<number, number>;
  newColumns: NewColumn[];
  widths: Map<number, number>;
  links?: LinkEdits;
  choices?: NewChoice[];
}

/** Excel heeds this. LibreOffice does not, and works out only the formulas that have no saved value. */
function recalculateOnOpening(xml: string): string {
  const settings = elementPattern("calcPr");
  if (settings.test(xml)) return xml.replace(settings, (element) => withAttributes(element, { fullCalcOnLoad: 1 }));
  const x = prefixOf(xml);
  // The schema fixes the order of elements, and Excel refuses a file that breaks it.
  const earlier = `${x}(?:sheets|functionGroups|externalReferences|definedNames)`;
  const upToSettings = new RegExp(`^[^]*(?:</${earlier}\\s*>|<${earlier}(?:\\s[^>]*)?/>)`);
  return xml.replace(upToSettings, (before) => `${before}<${x}calcPr fullCalcOnLoad="1"/>`);
}

/** The bytes of the workbook with these changes. Every other part is copied as it is. */
export function patchBook(book: Book, patches: SheetPatch[], isInput: IsInput): Uint8Array {
  const parts = { ...book.parts };
  const change = (part: string, patch: (xml: string) => string) => {
    parts[part] = Buffer.from(patch(partText(parts, part)));
  };
  const styles = new StylePatch(book.stylesPart ? partText(parts, book.stylesPart) : "", book.struckStyles);
  const changed = new Map(patches.map(({ sheet, cells }) => [sheet, new Set(cells.map(({ column }) => column))]));
  for (const [sheet, stale] of staleFormulas(book, changed, isInput)) {
    const patch = patches.find((candidate) => candidate.sheet === sheet);
    const { cells = [], newColumns = [], widths = new Map(), heights = new Map(), links, choices = [] } = patch ?? {};
    if (cells.length === 0 && stale.length === 0) continue;
    change(sheet.part, (xml) => {
      const isColoured = colouredIn(xml);
      const edits = cells.map((cell) =>
        cell.fill !== undefined && isColoured(cell) ? { ...cell, fill: undefined } : cell,
      );
      const written = patchCells(xml, sheet, { cells: edits, stale, heights }, styles);
      return withChoices(patchWidths(newColumns.reduce(extendRanges, written), widths), choices);
    });
    if (links) patchLinks(parts, sheet.part, links);
    for (const added of newColumns) {
      for (const part of tablePartsOf(parts, sheet)) change(part, (xml) => extendTable(xml, added));
      change(book.workbookPart, (xml) => extendPrintArea(xml, sheet.tab, added));
    }
  }
  if (book.stylesPart) change(book.stylesPart, () => styles.toXml());
  change(book.workbookPart, recalculateOnOpening);
  return pack(parts);
}
