import { rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { loadCustomSteps } from "../../project/custom-steps.ts";
import type { Project } from "../../project/project.ts";
import { stepsFolder } from "../../project/settings.ts";
import { nameOfPath } from "../../suite/files.ts";
import { restoreFlows, snapshotSteps, writeSnapshot } from "../snapshots.ts";
import type { Submission } from "./submission.ts";

/** Beside the real folder, so that imports of `../lib` and of packages find what they did. */
function copyFolder({ settings, runId }: Submission): string {
  const folder = stepsFolder(settings);
  return join(dirname(folder), `.${basename(folder)}-${runId}`);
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
  if (stepFiles.length === 0) return { settings, steps: [], hooks: [], flows: [], notes: [] };
  const rest = { settings, flows: await restoreFlows(submission.flowFiles), notes: [] };
  if (await isUnchanged()) {
    // The folder may change while it loads, and then neither its steps nor its faults are this run's.
    const loading = load(folder);
    await loading.catch(() => {});
    if (await isUnchanged()) return { ...rest, ...(await loading) };
  }

  await writeSnapshot(stepFiles, copy);
  const { steps, hooks } = await load(copy);
  const moved = <Definition extends { place: string }>(definition: Definition) => {
    const file = definition.place.slice(nameOfPath(copy, settings.cwd).length);
    return { ...definition, place: nameOfPath(folder, settings.cwd) + file };
  };
  return { ...rest, steps: steps.map(moved), hooks: hooks.map(moved) };
}

export const removeStepCopy = (submission: Submission): Promise<void> =>
  rm(copyFolder(submission), { recursive: true, force: true });
