import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { loadCustomSteps } from "../../project/custom-steps.ts";
import type { Project } from "../../project/project.ts";
import type { Settings } from "../../project/settings.ts";
import { listFiles, nameOfPath, statIfThere } from "../../suite/files.ts";
import type { Submission } from "./submission.ts";

/** The files in the folder of custom steps, in order: each one's path within it, and its bytes in base 64. */
export type StepFiles = [name: string, bytes: string][];

const LARGEST_FILE = 5 * 2 ** 20;

const stepsFolder = ({ cwd, stepsDir = "steps" }: Settings) => resolve(cwd, stepsDir);

/** Beside the real folder, so that imports of `../lib` and of packages find what they did. */
function copyFolder({ settings, runId }: Submission): string {
  const folder = stepsFolder(settings);
  return join(dirname(folder), `.${basename(folder)}-${runId}`);
}

export async function snapshotSteps(settings: Settings): Promise<StepFiles> {
  const folder = stepsFolder(settings);
  const files: StepFiles = [];
  for (const path of (await statIfThere(folder))?.isDirectory() ? await listFiles(folder) : []) {
    const found = await statIfThere(path);
    if (found?.isFile() && found.size <= LARGEST_FILE)
      files.push([nameOfPath(path, folder), await readFile(path, "base64")]);
  }
  return files;
}

/** Loads the custom steps as they were submitted: from their folder while it is unchanged, and else from a copy. */
export async function restoreProject(submission: Submission): Promise<Project> {
  const { settings, stepFiles } = submission;
  const [folder, copy] = [stepsFolder(settings), copyFolder(submission)];
  const load = (from: string) =>
    loadCustomSteps(
      stepFiles.map(([name]) => join(from, name)),
      settings.cwd,
    );
  const isUnchanged = async () => isDeepStrictEqual(await snapshotSteps(settings).catch(() => []), stepFiles);
  const rest = { settings, flows: [], notes: [] };
  if (stepFiles.length === 0) return { ...rest, steps: [], hooks: [] };
  if (await isUnchanged()) {
    const loading = load(folder);
    await loading.catch(() => {});
    if (await isUnchanged()) return { ...rest, ...(await loading) };
  }

  for (const [name, bytes] of stepFiles) {
    await mkdir(dirname(join(copy, name)), { recursive: true, mode: 0o700 });
    await writeFile(join(copy, name), bytes, { encoding: "base64", mode: 0o600 });
  }
  const { steps, hooks } = await load(copy);
  const moved = <Definition extends { place: string }>(definition: Definition) => {
    const file = definition.place.slice(nameOfPath(copy, settings.cwd).length);
    return { ...definition, place: nameOfPath(folder, settings.cwd) + file };
  };
  return { ...rest, steps: steps.map(moved), hooks: hooks.map(moved) };
}

export const removeStepCopy = (submission: Submission): Promise<void> =>
  rm(copyFolder(submission), { recursive: true, force: true });
