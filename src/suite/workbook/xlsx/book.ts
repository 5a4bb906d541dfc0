import { inputError, knownCause, whyOf } from "../../../locales/input-errors.ts";
import { message } from "../../../locales/messages.ts";
import { InputError } from "../../../util/input-error.ts";
import { messageOf } from "../../../util/text.ts";
import { covers, type Position, parseRange } from "./address.ts";
import { mainPart, type Parts, partText, relationsOf, unpack } from "./archive.ts";
import { numberDisplay } from "./number-format.ts";
import { readSheet } from "./read-sheet.ts";
import { readSharedStrings, readStruckStyles } from "./rich-text.ts";
import { Sheet } from "./sheet.ts";
import { attributeOf, decodeText, elementPattern, isTrue, walk } from "./xml.ts";

/** An .xlsx file, read. It knows nothing of tests. */
export interface Book {
  parts: Parts;
  workbookPart: string;
  stylesPart: string | undefined;
  struckStyles: Set<number>;
  sheets: Sheet[];
  definedNames: Map<string, string>;
}

export const tablePartsOf = (parts: Parts, sheet: Sheet): string[] =>
  relationsOf(parts, sheet.part).flatMap(({ type, part }) => (type === "table" && parts[part] ? [part] : []));

function readParts(parts: Parts): Book {
  const workbookPart = mainPart(parts);
  const relations = relationsOf(parts, workbookPart);
  const partOfType = (wanted: string) => relations.find(({ type, part }) => type === wanted && parts[part])?.part;
  const sheets: Sheet[] = [];
  const definedNames = new Map<string, string>();
  let tabs = 0;
  let from1904 = false;
  let defining: string | undefined;
  walk(partText(parts, workbookPart), {
    open(name, attributes) {
      defining = name === "definedName" ? attributes.name : undefined;
      if (name === "workbookPr") from1904 ||= isTrue(attributes.date1904);
      if (name !== "sheet") return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      const relation = relations.find((candidate) => candidate.id === id);
      const hidden = (attributes.state ?? "visible") !== "visible";
      if (relation?.type === "worksheet")
        sheets.push(new Sheet(decodeText(attributes.name ?? ""), relation.part, hidden, tabs));
      tabs++;
    },
    text(text) {
      if (defining && text.trim()) definedNames.set(defining, text);
    },
  });

  const [stringsPart, stylesPart] = [partOfType("sharedStrings"), partOfType("styles")];
  const styles = stylesPart && partText(parts, stylesPart);
  const { struckStyles, struckFormats } = readStruckStyles(styles ?? "<styleSheet/>");
  const lookups = {
    struckStyles,
    struckFormats,
    strings: stringsPart ? readSharedStrings(partText(parts, stringsPart)) : [],
    showNumber: numberDisplay(styles, from1904),
  };
  for (const sheet of sheets) {
    readSheet(sheet, partText(parts, sheet.part), lookups);
    for (const part of tablePartsOf(parts, sheet)) {
      const reference = attributeOf(elementPattern("table").exec(partText(parts, part))?.[0] ?? "", "ref");
      if (reference) sheet.tables.push(parseRange(reference));
    }
  }
  return { parts, workbookPart, stylesPart, struckStyles, sheets, definedNames };
}

export function readBook(bytes: Buffer, file: string): Book {
  try {
    return readParts(unpack(bytes));
  } catch (cause) {
    if (cause instanceof InputError) throw inputError("sheet.fault", file, whyOf(cause));
    throw inputError("sheet.damaged", file, knownCause(cause) ?? message("sheet.malformed", messageOf(cause)));
  }
}

/** The choices of the dropdown on a cell; none if it has no dropdown. */
export function choicesAt(book: Book, sheet: Sheet, position: Position): string[] {
  const written = sheet.dropdowns.find(({ ranges }) => ranges.some((range) => covers(range, position)))?.formula.trim();
  if (!written) return [];
  const formula = book.definedNames.get(written) ?? written;
  if (formula.startsWith('"')) return formula.slice(1, -1).split(/\s*[,，]\s*/);

  const [, sheetName, reference = ""] = /^=?(?:'?(.+?)'?!)?([$A-Z\d:]+)$/.exec(formula) ?? [];
  const source = sheetName ? book.sheets.find(({ name }) => name === sheetName.replaceAll("''", "'")) : sheet;
  if (!source || !reference) return [];
  const range = parseRange(reference);
  return [...source.rows.keys()]
    .filter((row) => row >= range.top && row <= range.bottom)
    .flatMap((row) =>
      source
        .filledColumns(row)
        .filter((column) => covers(range, { row, column }))
        .map((column) => source.own(row, column)),
    );
}
