import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Settings } from "../project/settings.ts";
import { WorkbookWriter } from "../report/workbook.ts";
import { statIfThere } from "../suite/files.ts";
import type { Workbook } from "../suite/workbook/workbook.ts";
import { InputError } from "../util/input-error.ts";
import { messageOf } from "../util/text.ts";
import { makePrivateFolder, originalsFolder } from "./state-folder.ts";

const ORIGINALS_KEPT_MS = 30 * 86_400_000;

async function dropOldOriginals(folder: string): Promise<void> {
  for (const digest of (await readdir(folder)).filter((name) => /^[\da-f]{12}$/.test(name))) {
    const copy = await statIfThere(join(folder, digest));
    if (copy && Date.now() - copy.mtimeMs > ORIGINALS_KEPT_MS)
      await rm(join(folder, digest), { recursive: true, force: true });
  }
}

/** Refuses a workbook that could not be saved, before any time is spent on its cases. */
export async function openWriter(workbook: Workbook, settings: Settings): Promise<WorkbookWriter> {
  const folder = originalsFolder(settings);
  const writer = new WorkbookWriter(workbook, folder);
  try {
    await writer.file.check();
    await makePrivateFolder(folder);
    await dropOldOriginals(folder);
  } catch (error) {
    throw new InputError(messageOf(error));
  }
  return writer;
}
