import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import type { RunResult } from "../../core/run/result.ts";
import { RUN_ID } from "../backend.ts";
import { foldersIn, removeIfEmpty } from "./folders.ts";

const MANIFEST = "manifest.json";
/** The page goes first, as a folder that has it is taken to be complete, and last the file that says whose it is. */
const WRITTEN = ["index.html", "junit.xml", "messages.ndjson", "screenshots", "engines", MANIFEST];

const startOf = (runId: string) =>
  Date.parse(runId.replace(/^(....)(..)(..)-(..)(..)(..).*/, "$1-$2-$3T$4:$5:$6Z")) || 0;

/** A run that waits for an answer has a report too, and may be in the cloud or in another store. */
async function mayGo(folder: string, onDemand: boolean): Promise<boolean> {
  try {
    const { runId, stopped, prunable = false }: RunResult = JSON.parse(await readFile(join(folder, MANIFEST), "utf8"));
    return runId === basename(folder) && stopped?.reason !== "unanswered" && (prunable || onDemand);
  } catch {
    return false;
  }
}

/** The reports beyond the `keep` that ended last. `endedAt` has the times of the runs that the store knows. */
export async function oldReports(
  root: string,
  keep: number,
  endedAt: Map<string, number>,
  needed: Set<string>,
  onDemand = false,
) {
  if (keep === 0) return [];
  const timeOf = (folder: string) => endedAt.get(basename(folder)) ?? startOf(basename(folder));
  const reports = (await foldersIn(root, RUN_ID)).filter((folder) => existsSync(join(folder, MANIFEST)));
  const old: string[] = [];
  for (const folder of reports.sort((one, other) => timeOf(other) - timeOf(one)).slice(keep))
    if (!needed.has(folder) && (await mayGo(folder, onDemand))) old.push(folder);
  return old;
}

/** Whatever else someone has put in the folder stays. */
export async function removeReport(folder: string): Promise<void> {
  for (const name of WRITTEN) await rm(join(folder, name), { recursive: true, force: true });
  await removeIfEmpty(folder);
}
