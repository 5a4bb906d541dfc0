// A case list that a test-management tool has exported. It is read as a workbook of one sheet, and never written.

import { createRequire } from "node:module";
import { basename } from "node:path";
import { inputError } from "../../locales/input-errors.ts";
import { textOfBytes } from "../files.ts";
import { newBook } from "./xlsx/new-book.ts";

const CSV = /\.[ct]sv$/i;
/** Excel reads such a first line as the name of the delimiter. */
const DELIMITER_LINE = /^sep=(.)\r?\n/;

export const isCsv = (path: string): boolean => CSV.test(path);

/** Where a workbook's results go: into itself, or for a CSV file into a workbook beside it. */
export const resultsPathOf = (path: string): string => path.replace(CSV, ".results.xlsx");

export function bookOfCsv(bytes: Buffer, name: string): Buffer {
  const Papa: typeof import("papaparse") = createRequire(import.meta.url)("papaparse");
  const text = textOfBytes(bytes, name);
  const [said = "", delimiter = ""] = DELIMITER_LINE.exec(text) ?? [];
  const { data, errors } = Papa.parse<string[]>(text.slice(said.length).replace(/\r\n?/g, "\n").replace(/\n+$/, ""), {
    delimiter,
    delimitersToGuess: [",", ";", "\t"],
  });
  const fault = errors.find(({ type }) => type === "Quotes");
  if (fault) throw inputError("workbook.csvQuote", name, (fault.row ?? 0) + 1);
  const sheet =
    basename(name)
      .replace(CSV, "")
      .replace(/[[\]:*?/\\']/g, " ")
      .slice(0, 31)
      .trim() || "Cases";
  return Buffer.from(newBook([{ name: sheet, rows: data, widths: (data[0] ?? [""]).map(() => 20) }]));
}
