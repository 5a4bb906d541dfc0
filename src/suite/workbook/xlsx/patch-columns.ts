import { columnName, covers, formatRange, parseRange } from "./address.ts";
import { attributeOf, elementPattern, encodeText, prefixOf, splitElement, withAttributes } from "./xml.ts";

/** A column that was added to the right of a table. */
export interface NewColumn {
  headerRow: number;
  column: number;
  header: string;
  /** A column of the table that it is added to. */
  beside: number;
}

/** Sets widths, and keeps all else that is said of those columns. One `<col>` may cover many, so it is cut up. */
export function patchWidths(xml: string, widths: Map<number, number>): string {
  if (widths.size === 0) return xml;
  const x = prefixOf(xml);
  const dataAt = xml.indexOf(`<${x}sheetData`);
  const head = xml.slice(0, dataAt);
  const old = (head.match(elementPattern("col", "g")) ?? []).map((element) => ({
    element,
    min: Number(attributeOf(element, "min")),
    max: Number(attributeOf(element, "max")),
  }));
  const cuts = [...old.flatMap(({ min, max }) => [min, max + 1]), ...[...widths.keys()].flatMap((at) => [at, at + 1])];
  const starts = [...new Set(cuts)].sort((a, b) => a - b);
  const columns = starts.map((min, index) => {
    const max = (starts[index + 1] ?? min) - 1;
    const element = old.find((span) => span.min <= min && min <= span.max)?.element;
    const width = widths.get(min);
    if (width) return withAttributes(element ?? `<${x}col/>`, { min, max, width, customWidth: 1 });
    return element ? withAttributes(element, { min, max }) : "";
  });
  return `${head.replace(elementPattern("cols", "g"), "")}<${x}cols>${columns.join("")}</${x}cols>${xml.slice(dataAt)}`;
}

function adjoins(element: string, { headerRow, column, beside }: NewColumn): boolean {
  const range = parseRange(attributeOf(element, "ref") ?? "");
  return range.top === headerRow && range.left <= beside && range.right === column - 1;
}

function widen(element: string, { column }: NewColumn): string {
  const range = parseRange(attributeOf(element, "ref") ?? "A1");
  return withAttributes(element, { ref: formatRange({ ...range, right: Math.max(range.right, column) }) });
}

/** A filter must take in the new column, or sorting would part the results from their cases. */
export function extendRanges(xml: string, added: NewColumn): string {
  return xml
    .replace(elementPattern("dimension"), (element) => widen(element, added))
    .replace(elementPattern("autoFilter"), (element) => (adjoins(element, added) ? widen(element, added) : element));
}

/** The same for the XML of an Excel table. */
export function extendTable(xml: string, added: NewColumn): string {
  return xml.replace(elementPattern("table"), (table) => {
    // The columns of a table that a query or an XML map fills are also listed in other parts.
    if (!adjoins(table, added) || (attributeOf(table, "tableType") ?? "worksheet") !== "worksheet") return table;
    return extendRanges(widen(table, added), added).replace(elementPattern("tableColumns"), (list) => {
      const [open, content, close] = splitElement(list);
      const ids = (content.match(elementPattern("tableColumn", "g")) ?? []).map((old) =>
        Number(attributeOf(old, "id")),
      );
      const column = `<${prefixOf(xml)}tableColumn id="${Math.max(...ids) + 1}" name="${encodeText(added.header)}"/>`;
      return withAttributes(open, { count: ids.length + 1 }) + content + column + close;
    });
  });
}

/** A print area that ends just short of the new column takes it in, so that a printout has the results. */
export function extendPrintArea(workbookXml: string, tab: number, { headerRow, column, beside }: NewColumn): string {
  return workbookXml.replace(elementPattern("definedName", "g"), (element) => {
    const isArea = attributeOf(element, "name") === "_xlnm.Print_Area";
    if (!isArea || attributeOf(element, "localSheetId") !== String(tab)) return element;
    return element.replace(/(?<=!)[$A-Z\d]+:[$A-Z\d]+/g, (area) => {
      const range = parseRange(area);
      const hasCases = covers(range, { row: Math.max(range.top, headerRow), column: beside });
      return hasCases && range.right === column - 1 ? area.replace(/(?<=:\$?)[A-Z]+/, columnName(column)) : area;
    });
  });
}
