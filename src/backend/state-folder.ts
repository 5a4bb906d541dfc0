import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Settings } from "../project/settings.ts";

export const stateFolder = ({ cwd, stateDir }: Settings, ...within: string[]): string =>
  resolve(cwd, stateDir, ...within);

/** Apart from the reports, which people share: a workbook may hold passwords. */
export const originalsFolder = (settings: Settings): string => stateFolder(settings, "originals");

/** Makes a folder that only its owner can enter, and that Git ignores. */
export async function makePrivateFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(join(folder, ".gitignore"), "*\n", { mode: 0o600 });
}
