import { pack, RELATIONS, SCHEMAS } from "./archive.ts";
import { textCell } from "./patch-cells.ts";
import { encodeText } from "./xml.ts";

interface NewSheet {
  name: string;
  /** The first is the header. */
  rows: string[][];
  widths: number[];
}

const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;

const [HEADER_STYLE, BODY_STYLE] = [1, 2];

const STYLES = `<styleSheet ${MAIN}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFDDEBF7"/></patternFill></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="3"><xf xfId="0"/><xf xfId="0" fontId="1" fillId="2" applyFont="1" applyFill="1"/>
<xf xfId="0" numFmtId="49" applyNumberFormat="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const each = <Item>(items: Item[], toXml: (item: Item, number: number) => string) =>
  items.map((item, index) => toXml(item, index + 1)).join("");

function sheetXml({ rows, widths }: NewSheet): string {
  const cells = (texts: string[], row: number) =>
    each(texts, (text, column) => textCell({ row, column }, text, row === 1 ? HEADER_STYLE : BODY_STYLE));
  return `<worksheet ${MAIN}>
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${each(widths, (width, column) => `<col min="${column}" max="${column}" width="${width}" customWidth="1"/>`)}</cols>
<sheetData>${each(rows, (texts, row) => `<row r="${row}">${cells(texts, row)}</row>`)}</sheetData>
</worksheet>`;
}

function relationsXml(relations: { type: string; path: string }[]): string {
  const list = each(
    relations,
    ({ type, path }, id) => `<Relationship Id="rId${id}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${list}</Relationships>`;
}

/** The bytes of a plain workbook of text. */
export function newBook(sheets: NewSheet[]): Uint8Array {
  const contents = [
    ...sheets.map((sheet, index) => ({
      type: "worksheet",
      path: `worksheets/sheet${index + 1}.xml`,
      xml: sheetXml(sheet),
    })),
    { type: "styles", path: "styles.xml", xml: STYLES },
  ];
  const overrides = each(
    [{ type: "sheet.main", path: "workbook.xml" }, ...contents],
    ({ type, path }) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const list = each(sheets, ({ name }, id) => `<sheet name="${encodeText(name)}" sheetId="${id}" r:id="rId${id}"/>`);
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>${overrides}</Types>`,
    "_rels/.rels": relationsXml([{ type: "officeDocument", path: "xl/workbook.xml" }]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${list}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationsXml(contents),
    ...Object.fromEntries(contents.map(({ path, xml }) => [`xl/${path}`, xml])),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return pack(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(declaration + xml)])));
}
