// The files that a plan is made of, for the commands that follow them as they are saved.

import { resolve } from "node:path";
import { CONFIG_FILE } from "../project/config.ts";
import { privateVariablesIn } from "../project/private-variables.ts";
import type { Settings } from "../project/settings.ts";
import { flowsFolder, stepsFolder } from "../project/settings.ts";
import { lockNameOf } from "../resolve/lock/lock-file.ts";
import { isFolder, listFeatureFiles, listFiles, statIfThere } from "../suite/files.ts";

/** Files are polled, since watching misses changes on some kinds of disk, and after an editor has renamed a file. */
export const POLL_MS = 400;

async function stampOf(files: string[]): Promise<string> {
  const found = await Promise.all(files.map(statIfThere));
  return files.map((file, at) => `${file} ${found[at]?.mtimeMs} ${found[at]?.size}`).join("\n");
}

/** A folder may be missing, or go while it is read. */
const orNone = (files: Promise<string[]>) => files.catch((): string[] => []);

/** A text that changes whenever a custom step or a hook does. */
export const stampOfCode = async (settings: Settings): Promise<string> =>
  stampOf(await orNone(listFiles(stepsFolder(settings))));

/** The same for the tests at these paths, their lock files, the flows and the config. */
export async function stampOfInputs(paths: string[], settings: Settings): Promise<string> {
  const { cwd, stateDir, configFile = CONFIG_FILE } = settings;
  const testsAt = async (path: string) => ((await isFolder(path)) ? orNone(listFeatureFiles(path)) : [path]);
  const named = [...paths, flowsFolder(settings)].map((path) => resolve(cwd, path.replace(/(?::\d+)+$/, "")));
  const tests = (await Promise.all(named.map(testsAt))).flat();
  const configs = [configFile, privateVariablesIn(stateDir)].map((name) => resolve(cwd, name));
  return stampOf([...configs, ...tests, ...tests.map(lockNameOf)]);
}
