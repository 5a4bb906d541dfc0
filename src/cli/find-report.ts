import { dirname, join, resolve } from "node:path";
import { FORMAT_VERSION, type RunResult } from "../core/run/result.ts";
import { inputError } from "../locales/input-errors.ts";
import { readJsonFile } from "../project/json-file.ts";
import { manifestSchema } from "../report/manifest-schema.ts";
import { readText, statIfThere } from "../suite/files.ts";

/** A manifest may have a hundred megabytes. The reader of people's files is ten times slower, but says where a fault is. */
async function readJson(path: string, name: string): Promise<unknown> {
  const text = await readText(path, name);
  try {
    return JSON.parse(text);
  } catch {
    return readJsonFile(path, name);
  }
}

async function readManifest(path: string, name: string): Promise<RunResult> {
  const run = (await readJson(path, name)) as Partial<RunResult> | undefined;
  if (!run?.runId || !Array.isArray(run.cases)) throw inputError("cli.notManifest", name);
  if (run.formatVersion !== FORMAT_VERSION) throw inputError("file.newer", name);
  const [fault] = manifestSchema.safeParse(run).error?.issues ?? [];
  if (fault) throw inputError("cli.damagedManifest", name, fault.path.join("."), fault.message);
  return run as RunResult;
}

/** The report that a path names: its folder, its page or its manifest. Nothing, if there is no such path. */
export async function findReport(name: string, cwd: string): Promise<{ run: RunResult; folder: string } | undefined> {
  const found = await statIfThere(resolve(cwd, name));
  if (!found) return undefined;
  const manifest = found.isFile() ? name.replace(/index\.html$/, "manifest.json") : join(name, "manifest.json");
  const path = resolve(cwd, manifest);
  return { run: await readManifest(path, manifest), folder: dirname(path) };
}
