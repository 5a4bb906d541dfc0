import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { Settings } from "../project/settings.ts";
import { listFiles, nameOfPath, statIfThere } from "../suite/files.ts";

/** The files in the folder of custom steps, in order: each one's path within it, and its bytes in base 64. */
export type StepFiles = [name: string, bytes: string][];

type Place = Pick<Settings, "cwd" | "stepsDir">;

const LARGEST_FILE = 5 * 2 ** 20;

export const stepsFolder = ({ cwd, stepsDir = "steps" }: Place): string => resolve(cwd, stepsDir);

export async function snapshotSteps(place: Place): Promise<StepFiles> {
  const folder = stepsFolder(place);
  const files: StepFiles = [];
  for (const path of (await statIfThere(folder))?.isDirectory() ? await listFiles(folder) : []) {
    const found = await statIfThere(path);
    if (found?.isFile() && found.size <= LARGEST_FILE)
      files.push([nameOfPath(path, folder), await readFile(path, "base64")]);
  }
  return files;
}

export async function writeSteps(files: StepFiles, folder: string): Promise<void> {
  for (const [name, bytes] of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true, mode: 0o700 });
    await writeFile(join(folder, name), bytes, { encoding: "base64", mode: 0o600 });
  }
}
