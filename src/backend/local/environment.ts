// A run goes on in the environment of whichever process drives it. The one that it began in is not kept, as it holds
// all of a user's keys, but enough is kept to tell that the two differ.

import type { Job } from "../../core/test/job.ts";
import { DEFAULT_ENGINE } from "../../plan/engines.ts";
import type { Env, Settings } from "../../project/settings.ts";
import { sha256 } from "../../util/digest.ts";
import type { Snapshot } from "../snapshots.ts";
import type { RunStore } from "./store/run-store.ts";

export const ENVIRONMENT = "environment";

/** A variable that the custom steps name comes with its value's digest. Others differ from one terminal to the next. */
type Trace = [name: string, digest?: string][];

type Needs = { stepFiles: Snapshot; settings: Settings; jobs: Job[] };

/** The run keeps the settings and variables that these gave it. */
const READ_AT_START = /^SAYSO_(VAR_|(?!.*_KEY$))/;

export function traceOfEnvironment({ stepFiles, settings, jobs }: Needs, env: Env): Trace {
  const usesOthers = jobs.some(({ engine, venue }) => engine !== DEFAULT_ENGINE || venue);
  if (stepFiles.length === 0 && !settings.model && !settings.remoteBrowser && !usesOthers) return [];
  const words = new Set(stepFiles.flatMap(([, bytes]) => Buffer.from(bytes, "base64").toString().match(/\w+/g) ?? []));
  const names = Object.keys(env).sort();
  return [
    ...names.filter((name) => words.has(name) && name !== "_").map((name): Trace[0] => [name, sha256(env[name] ?? "")]),
    ...names.filter((name) => !words.has(name) && !READ_AT_START.test(name)).map((name): Trace[0] => [name]),
  ];
}

/** The variables that an unfinished run may need, and that `env` lacks or gives another value. */
export const unlikeVariables = (store: RunStore, runId: string, env: Env): string[] =>
  (store.sealed<Trace>(runId, ENVIRONMENT) ?? [])
    .filter(([name, digest]) => env[name] === undefined || (digest && digest !== sha256(env[name] ?? "")))
    .map(([name]) => name);
