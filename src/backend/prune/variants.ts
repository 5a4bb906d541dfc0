import type { Settings } from "../../project/settings.ts";
import { statIfThere } from "../../suite/files.ts";
import { variantsFolder } from "../state-folder.ts";
import { foldersIn } from "./folders.ts";

/** With the drafts that a kill has left. */
const VARIANT = /^[\da-f]{64}(?:-\w{6})?$/;
const KEPT_MS = 30 * 86_400_000;

/** The unpacked variants that nothing has loaded for a long time. The bucket has them, should they be needed again. */
export async function unusedVariants(settings: Settings): Promise<string[]> {
  const unused: string[] = [];
  for (const folder of await foldersIn(variantsFolder(settings), VARIANT)) {
    const found = await statIfThere(folder);
    if (found && Date.now() - found.mtimeMs > KEPT_MS) unused.push(folder);
  }
  return unused;
}
