// The user's custom steps and flows as plain data, for a process that runs later or elsewhere.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { type Flow, flowsOf } from "../project/flows.ts";
import type { Settings } from "../project/settings.ts";
import { flowsFolder, stepsFolder } from "../project/settings.ts";
import { isFolder, listFeatureFiles, listFiles, nameOfPath, statIfThere } from "../suite/files.ts";

/** Files in order: each one's relative path, and its bytes in base 64. */
export type Snapshot = [name: string, bytes: string][];

const LARGEST_FILE = 5 * 2 ** 20;

async function snapshot(paths: string[], root: string): Promise<Snapshot> {
  const files: Snapshot = [];
  for (const path of paths) {
    const found = await statIfThere(path);
    if (found?.isFile() && found.size <= LARGEST_FILE)
      files.push([nameOfPath(path, root), await readFile(path, "base64")]);
  }
  return files;
}

export async function writeSnapshot(files: Snapshot, folder: string): Promise<void> {
  for (const [name, bytes] of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true, mode: 0o700 });
    await writeFile(join(folder, name), bytes, { encoding: "base64", mode: 0o600 });
  }
}

export async function snapshotSteps(settings: Settings): Promise<Snapshot> {
  const folder = stepsFolder(settings);
  return (await isFolder(folder)) ? snapshot(await listFiles(folder), folder) : [];
}

/** The tests have their flows expanded, but a custom step may call one as it runs. */
export async function snapshotFlows(settings: Settings): Promise<Snapshot> {
  const { cwd } = settings;
  const folder = flowsFolder(settings);
  // The names are those that results give, unless they would lead out of the project: an older worker writes them to disk.
  const root = folder.startsWith(resolve(cwd) + sep) ? cwd : dirname(folder);
  return (await isFolder(folder)) ? snapshot(await listFeatureFiles(folder), root) : [];
}

export async function restoreFlows(files: Snapshot = []): Promise<Flow[]> {
  if (files.length === 0) return [];
  const { parseFeature } = await import("../suite/gherkin/read-feature.ts");
  const decoder = new TextDecoder();
  return flowsOf(files.map(([name, bytes]) => parseFeature(decoder.decode(Buffer.from(bytes, "base64")), name)));
}
