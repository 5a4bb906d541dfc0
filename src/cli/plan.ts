import { type PlanRequest, planTests } from "../backend/plan-tests.ts";
import type { Selection } from "../plan/select.ts";
import type { Settings } from "../project/settings.ts";
import { loadSettings, type Overrides } from "../project/settings.ts";
import { renderJson } from "../report/json.ts";
import { printPlan } from "../report/plan.ts";
import { readSuite } from "../suite/read-suite.ts";
import { InputError } from "../util/input-error.ts";
import type { Io } from "./io.ts";

export type PlanFlags = Overrides & Selection & { var?: string[]; json?: boolean };

export function parseVariable(assignment: string): [string, string] {
  const [, name = "", value = ""] = /^([^=]*)=(.*)$/s.exec(assignment) ?? [];
  if (name.trim() === "") throw new InputError("--var needs a name and a value, as in --var city=Oslo.");
  return [name.trim(), value];
}

export const readSettings = (flags: PlanFlags, { cwd, env }: Io): Promise<Settings> =>
  loadSettings({ ...flags, variables: Object.fromEntries((flags.var ?? []).map(parseVariable)) }, env, cwd);

export async function readRequest(paths: string[], flags: PlanFlags, io: Io): Promise<PlanRequest> {
  const settings = await readSettings(flags, io);
  const { cwd, workbook, flowsDir } = settings;
  return { settings, suite: await readSuite(paths, cwd, { workbook, flowsDir }), selection: flags };
}

export async function plan(paths: string[], flags: PlanFlags, io: Io): Promise<void> {
  // It is over in seconds, so code that is optimised soon is worth more than code that is optimised well.
  (await import("node:v8")).setFlagsFromString("--no-turbo-inlining");
  await showPlan(await readRequest(paths, flags, io), flags, io);
}

export async function showPlan(request: PlanRequest, flags: { json?: boolean }, io: Io): Promise<void> {
  const planned = await planTests(request);
  if (flags.json) io.stdout.write(renderJson(planned));
  else printPlan(io.stdout, planned);
}
