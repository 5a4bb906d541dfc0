import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { InputError } from "../core/input-error.ts";
import { messageOf } from "../core/text.ts";
import type { Settings } from "../project/settings.ts";
import { WorkbookWriter } from "../report/workbook.ts";
import type { Workbook } from "../suite/workbook/workbook.ts";

/** Apart from the reports, which people share: a workbook may hold passwords. */
export const originalsFolder = ({ cwd, stateDir }: Settings): string => resolve(cwd, stateDir, "originals");

/** Refuses a workbook that could not be saved, before any time is spent on its cases. */
export async function openWriter(workbook: Workbook, settings: Settings): Promise<WorkbookWriter> {
  const folder = originalsFolder(settings);
  const writer = new WorkbookWriter(workbook, folder);
  try {
    await writer.file.check();
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(join(folder, ".gitignore"), "*\n", { mode: 0o600 });
  } catch (error) {
    throw new InputError(messageOf(error));
  }
  return writer;
}
