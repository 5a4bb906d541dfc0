// The cells of a downloaded XLSX or CSV file.

import { readFile } from "node:fs/promises";
import type { CheckOf } from "../../core/op/check.ts";
import { whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { compareNumbers } from "../../screen/checks/compare.ts";
import { decided, type Finding, unknown } from "../../screen/checks/finding.ts";
import { excerpt } from "../../screen/text/words.ts";
import { bookOfCsv, isCsv } from "../../suite/workbook/csv.ts";
import { parseRange } from "../../suite/workbook/xlsx/address.ts";
import { readBook } from "../../suite/workbook/xlsx/book.ts";
import { compareText, type OpContext } from "./op-context.ts";

/** What an app sends under the file's name when the session has ended or the export has failed. */
const WEB_PAGE = /^\s*<(?:!doctype html|html|head|body)[\s>]/i;

/** The rows that hold anything, by their numbers. `null` is a formula whose value the file does not have. */
type Grid = Map<number, (string | null)[]>;

function readSheet(bytes: Buffer, file: string, wanted?: string): Grid | Finding {
  const sheets = readBook(bytes, file).sheets.filter(({ hidden }) => !hidden);
  const names = sheets.map(({ name }) => name).join(", ");
  const [sheet, other] = sheets.filter(({ name }) => wanted === undefined || name === wanted);
  if (other) return unknown(message("file.whichSheet", names));
  if (!sheet) return { truth: "missing", seen: message("file.sheets", names) };
  const rows = [...sheet.rows].map(([row, { cells }]) => {
    const texts = Array.from(cells, (cell, column) =>
      cell?.formula === "uncalculated" ? null : sheet.own(row, column),
    );
    return [row, texts.slice(1)] as const;
  });
  return new Map(rows.filter(([, cells]) => cells.some((cell) => cell !== "")));
}

async function gridOf(sheet: string | undefined, { web, session }: OpContext): Promise<Grid | Finding> {
  await session.driver.perform({ check: "download" });
  const { finished, paths, pending } = web.downloads;
  if (pending) return unknown(message("wait.unsettled", pending));
  const [files, latest] = [finished.filter(({ byLastAction }) => byLastAction), finished.at(-1)];
  const [file, other] = files;
  if (!latest && session.caseState.hasPaused) return unknown(message("file.beforePause"));
  if (!file)
    return latest
      ? unknown(message("file.stale", latest.name))
      : { truth: "missing", seen: message("seen.noDownload") };
  if (other) return unknown(message("file.several", files.map(({ name }) => name).join(", ")));
  const path = paths.get(file);
  if (!path) return unknown(message("file.unread", file.name));
  if (!isCsv(file.name) && !/\.xls[xm]$/i.test(file.name)) return unknown(message("file.otherKind", file.name));
  const bytes = await readFile(path);
  if (WEB_PAGE.test(file.text ?? "")) return unknown(message("file.webPage", file.name));
  try {
    return readSheet(isCsv(file.name) ? bookOfCsv(bytes, file.name) : bytes, file.name, sheet);
  } catch (error) {
    return unknown(message("file.unreadable", file.name, whyOf(error)));
  }
}

function cellIn(grid: Grid, { cell, compare, value, not }: CheckOf<"fileCell">): Finding {
  if (!/^[A-Z]{1,3}[1-9]\d*$/i.test(cell)) return unknown(message("file.badCell", cell));
  const { top, left } = parseRange(cell.toUpperCase());
  const text = grid.get(top)?.[left - 1];
  return text === null ? unknown(message("file.uncalculated")) : compareText(text ?? "", compare, value, not);
}

/** One cell may stand for only one of the values. */
function holdsAll(cells: (string | null)[], values: string[], isSame: Sameness): boolean {
  const left = [...cells];
  return values.every((value) => {
    const at = left.findIndex((cell) => isSame(cell, value));
    return at >= 0 && left.splice(at, 1).length > 0;
  });
}

type Sameness = (cell: string | null | undefined, value: string) => boolean;
const surely: Sameness = (cell = "", value) => cell !== null && compareText(cell, "is", value).truth === "true";
const perhaps: Sameness = (cell = "", value) => cell === null || compareText(cell, "is", value).truth !== "false";

/** What stands in the way of "no such row". Values with no column may be meant as words in a cell. */
const mentions =
  (headed = false): Sameness =>
  (cell = "", value) =>
    cell === null || compareText(cell, headed ? "is" : "contains", value, true).truth !== "false";

function rowsIn(grid: Grid, { rows, headed, not }: CheckOf<"fileRows">): Finding {
  const all = [...grid.values()];
  const start = excerpt(
    all
      .slice(0, 10)
      .map((cells) => cells.join(" | "))
      .join(" / "),
    300,
  );
  const [names = [], ...wanted] = headed ? rows : [[], ...rows];
  const at = headed ? all.findIndex((cells) => holdsAll(cells, names, surely)) : -1;
  if (headed && at < 0) return { truth: "missing", seen: message("file.noColumns", names.join(", "), start) };
  const header = all[at] ?? [];
  const twin = names.find((name) => header.filter((cell) => surely(cell, name)).length > 1);
  if (twin !== undefined) return unknown(message("file.twoColumns", twin));
  const columns = names.map((name) => header.findIndex((cell) => surely(cell, name)));
  const left = all.slice(at + 1);
  for (const values of wanted) {
    const fits = (isSame: Sameness) => (cells: (string | null)[]) =>
      headed
        ? columns.every((column, index) => isSame(cells[column], values[index] ?? ""))
        : holdsAll(cells, values, isSame);
    const found = left.findIndex(fits(surely));
    const near = found < 0 && left.find(fits(perhaps));
    if (near)
      return unknown(
        message(near.includes(null) ? "file.uncalculated" : "doubt.otherWriting"),
        undefined,
        near.join(" | "),
      );
    const like = found < 0 && not && left.find(fits(mentions(headed)));
    if (like) return unknown(message("file.likeRow"), undefined, like.join(" | "));
    if (found < 0) return decided(false, message("file.noRow", values.join(" | "), start));
    left.splice(found, 1);
  }
  return decided(true, start);
}

export async function examineFile(
  check: CheckOf<"fileCell" | "fileRows" | "fileLength">,
  context: OpContext,
): Promise<Finding> {
  const grid = await gridOf(check.sheet, context);
  if (!(grid instanceof Map)) return grid;
  if (check.check === "fileLength") return decided(compareNumbers(grid.size, check.compare, check.count), grid.size);
  if (grid.size === 0 && check.not) return unknown(message("file.empty"));
  return check.check === "fileCell" ? cellIn(grid, check) : rowsIn(grid, check);
}
