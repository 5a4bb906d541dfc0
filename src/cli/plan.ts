import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type PlanRequest, planForShowing, planTests } from "../backend/plan-tests.ts";
import { inputError } from "../locales/input-errors.ts";
import type { Selection } from "../plan/select.ts";
import type { Settings } from "../project/settings.ts";
import { loadSettings, type Overrides } from "../project/settings.ts";
import { renderJson } from "../report/json.ts";
import { printPlan } from "../report/plan.ts";
import { readSuite } from "../suite/read-suite.ts";
import type { BackendFlags } from "./backends.ts";
import type { Io } from "./io.ts";
import { USUAL_PATHS } from "./options.ts";

export type PlanFlags = Overrides & Selection & BackendFlags & { var?: string[]; lastFailed?: boolean; json?: boolean };

export function parseVariable(assignment: string): [string, string] {
  const [, name = "", value = ""] = /^([^=]*)=(.*)$/s.exec(assignment) ?? [];
  if (name.trim() === "") throw inputError("cli.badVar");
  return [name.trim(), value];
}

export const readSettings = (flags: PlanFlags, { cwd, env }: Io): Promise<Settings> =>
  loadSettings({ ...flags, variables: Object.fromEntries((flags.var ?? []).map(parseVariable)) }, env, cwd);

export async function readRequest(paths: string[], flags: PlanFlags, io: Io): Promise<PlanRequest> {
  const settings = await readSettings(flags, io);
  const { cwd, workbook, flowsDir } = settings;
  const missed = flags.lastFailed
    ? await (await import("./last-failed.ts")).lastMissed(flags, settings, io)
    : undefined;
  const ofMissed = [...new Set(missed?.map(({ source }) => source.file))].filter((file) =>
    existsSync(resolve(cwd, file)),
  );
  const files = paths === USUAL_PATHS && ofMissed.length > 0 ? ofMissed : paths;
  return { settings, suite: await readSuite(files, cwd, { workbook, flowsDir }), selection: { ...flags, missed } };
}

export async function plan(paths: string[], flags: PlanFlags, io: Io): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  // It is over in seconds, so code that is optimised soon is worth more than code that is optimised well.
  setFlagsFromString("--no-turbo-inlining");
  // Nearly all that it keeps is needed to the end, so a full collection frees little.
  setFlagsFromString("--heap-growing-percent=900");
  await showPlan(await readRequest(paths, flags, io), flags, io);
}

export async function showPlan(request: PlanRequest, flags: { json?: boolean }, io: Io): Promise<void> {
  if (flags.json) io.stdout.write(renderJson(await planTests(request)));
  else printPlan(io.stdout, await planForShowing(request));
}
