import { resolve } from "node:path";
import type { Note } from "../core/test/job.ts";
import { inputError } from "../locales/input-errors.ts";
import { isFolder, listFeatureFiles, listFiles } from "../suite/files.ts";
import { type CustomStep, type Hook, loadCustomSteps } from "./custom-steps.ts";
import { type Flow, loadFlows } from "./flows.ts";
import type { Settings } from "./settings.ts";

/** All that the user supplies beside the tests. */
export interface Project {
  settings: Settings;
  steps: CustomStep[];
  hooks: Hook[];
  flows: Flow[];
  notes: Note[];
}

async function filesOf(kind: "steps" | "flows", named: string | undefined, cwd: string): Promise<string[]> {
  const folder = resolve(cwd, named ?? kind);
  if (await isFolder(folder)) return kind === "flows" ? listFeatureFiles(folder) : listFiles(folder);
  if (named === undefined) return [];
  throw inputError("config.noFolder", kind, named);
}

function refuseDuplicates(definitions: (CustomStep | Flow)[]): void {
  const places = new Map<string, string>();
  for (const { pattern, place } of definitions) {
    const twin = places.get(String(pattern));
    if (twin) throw inputError("config.definedTwice", String(pattern), twin, place);
    places.set(String(pattern), place);
  }
}

export type CustomCode = Pick<Project, "steps" | "hooks">;

/** `custom` stands in for the folder of steps. */
export async function loadProject(settings: Settings, custom?: CustomCode): Promise<Project> {
  const { cwd, stepsDir, flowsDir } = settings;
  const { steps, hooks } = custom ?? (await loadCustomSteps(await filesOf("steps", stepsDir, cwd), cwd));
  const { flows, notes } = await loadFlows(await filesOf("flows", flowsDir, cwd), cwd);
  refuseDuplicates([...steps, ...flows]);
  return { settings, steps, hooks, flows, notes };
}
