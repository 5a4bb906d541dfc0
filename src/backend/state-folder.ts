import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Settings } from "../project/settings.ts";
import { sha256 } from "../util/digest.ts";

export const stateFolder = ({ cwd, stateDir }: Settings, ...within: string[]): string =>
  resolve(cwd, stateDir, ...within);

/** Apart from the reports, which people share: a workbook may hold passwords. */
export const originalsFolder = (settings: Settings): string => stateFolder(settings, "originals");

export const variantsFolder = (settings: Settings): string => stateFolder(settings, "variants");

export const WORKBOOK_FOLDER = /^of-[\da-f]{8}$/;

/** Each workbook's copies are kept apart, as two workbooks may have one name. */
export const copiesFolder = (settings: Settings, workbookPath: string): string =>
  join(originalsFolder(settings), `of-${sha256(workbookPath).slice(0, 8)}`);

/** Makes a folder that only its owner can enter, and that Git ignores. */
export async function makePrivateFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(join(folder, ".gitignore"), "*\n", { mode: 0o600 });
}
