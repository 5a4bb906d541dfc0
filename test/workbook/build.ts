import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { openWorkbook } from "../../src/suite/workbook/workbook.ts";
import { addressOf } from "../../src/suite/workbook/xlsx/address.ts";
import { readBook } from "../../src/suite/workbook/xlsx/book.ts";
import { newBook } from "../../src/suite/workbook/xlsx/new-book.ts";
import { project } from "../support/cli.ts";

export const SHEET = "xl/worksheets/sheet1.xml";

/** A workbook from rows of text, or from an object of such sheets. */
export function xlsx(content) {
  const sheets = Object.entries(Array.isArray(content) ? { Cases: content } : content);
  return newBook(sheets.map(([name, rows]) => ({ name, rows, widths: [20] })));
}

export const partOf = (bytes, name) => strFromU8(unzipSync(bytes)[name]);

/** Changes or adds parts: each is new text, or a function of the old. */
export function edited(bytes, changes) {
  const parts = unzipSync(bytes);
  for (const [name, change] of Object.entries(changes)) {
    parts[name] = strToU8(typeof change === "string" ? change : change(strFromU8(parts[name])));
  }
  return zipSync(parts);
}

export const afterData = (bytes, xml) =>
  edited(bytes, { [SHEET]: (old) => old.replace("</sheetData>", (end) => end + xml) });

export const merged = (bytes, ...ranges) =>
  afterData(bytes, `<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells>`);

/** Puts raw XML in place of cells, by address. */
export function withCells(bytes, cells, part = SHEET) {
  const swap = (xml) =>
    xml.replace(/<c r="(\w+)"[^>]*?(?:\/>|>.*?<\/c>)/gs, (old, at) =>
      cells[at] ? `<c r="${at}" ${cells[at]}</c>` : old,
    );
  return edited(bytes, { [part]: swap });
}

export const open = (bytes, settings) =>
  openWorkbook(join(project({ "a.xlsx": bytes }).dir, "a.xlsx"), "a.xlsx", settings);

/** Each filled cell's text, by address. */
export function cellsOf(bytes, index = 0) {
  const sheet = readBook(Buffer.from(bytes), "a.xlsx").sheets[index];
  const entries = sheet
    .filledRows()
    .flatMap((row) => sheet.filledColumns(row).map((column) => [addressOf({ row, column }), sheet.own(row, column)]));
  return Object.fromEntries(entries);
}

/** Each case on a line: its row, id and title, then its steps, with preconditions in (brackets) and expectations after →. */
export async function outline(bytes, settings) {
  const say = ({ kind, text }) => ({ precondition: `(${text})`, step: text, expected: `→${text}` })[kind];
  const { cases } = await open(bytes, settings);
  return cases.map(
    ({ test }) =>
      `${[test.source.row, test.caseId, test.title].filter(Boolean).join(" ")}: ${test.steps.map(say).join(" | ")}`,
  );
}

/** The XML of a cell's format. */
export function styleOf(bytes, address) {
  const [, index = 0] = new RegExp(`<c r="${address}"(?: s="(\\d+)")?`).exec(partOf(bytes, SHEET));
  return /<cellXfs.*<\/cellXfs>/s.exec(partOf(bytes, "xl/styles.xml"))[0].match(/<xf [^>]*>/g)[index];
}
