import { errorSaying, inputError, whyOf } from "../locales/input-errors.ts";
import { whyUnwritable } from "../locales/unwritable.ts";
import type { Settings } from "../project/settings.ts";
import { WorkbookWriter } from "../report/workbook.ts";
import type { Workbook } from "../suite/workbook/workbook.ts";
import type { Fence } from "../util/fence.ts";
import { sealFor } from "./sealed-copies.ts";
import { copiesFolder, makePrivateFolder, originalsFolder } from "./state-folder.ts";

export const writerFor = (workbook: Workbook, settings: Settings, shownName: string, fence?: Fence): WorkbookWriter =>
  new WorkbookWriter(workbook, copiesFolder(settings, workbook.path), {
    shownName,
    fence,
    seal: sealFor(workbook, settings),
  });

/** Refuses a workbook that could not be saved, before any time is spent on its cases. */
export async function openWriter(
  workbook: Workbook,
  settings: Settings,
  shownName = workbook.name,
): Promise<WorkbookWriter> {
  const folder = originalsFolder(settings);
  const writer = writerFor(workbook, settings, shownName);
  await writer.file.check().catch((error: unknown) => {
    throw errorSaying(whyOf(error));
  });
  await makePrivateFolder(folder).catch((error: unknown) => {
    const cause = whyUnwritable(folder, error);
    throw inputError("plan.noCopy", workbook.name, cause);
  });
  return writer;
}
