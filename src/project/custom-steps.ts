import type { ExpressionFactory } from "@cucumber/cucumber-expressions";
import { parse as parseTags } from "@cucumber/tag-expressions";
import { inputError, whyOf } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";
import { nameOfPath } from "../suite/files.ts";
import { type Definition, definitionsMade, type HookDefinition, type StepDefinition } from "./definitions.ts";
import { type ModuleVariable, readModuleVariables } from "./module-variables.ts";
import { loadSdk } from "./sdk-loader.ts";

export interface CustomStep extends StepDefinition {
  /** Its file and export: `steps/cart.ts#addItem`. */
  place: string;
  moduleVariables?: ModuleVariable[];
  /** The values that a sentence gives it, if it is this step. */
  match(text: string): unknown[] | undefined;
}

export interface Hook extends HookDefinition {
  place: string;
  moduleVariables?: ModuleVariable[];
  appliesTo(tags: string[]): boolean;
}

const RUNNABLE = /(?<!\.d)\.(ts|mts|js|mjs)$/i;
const OTHER_CODE = /\.(py|rb|java|kt|cs|go|php|rs|groovy|scala|swift|cjs|cts|jsx|tsx)$/i;
const EXPORT_IT = message("config.exportIt");

const isDefinition = (value: unknown): value is Definition =>
  typeof value === "object" && value !== null && "sayso" in value;

/** Each definition that the files export, with its place. */
async function importDefinitions(paths: string[], cwd: string): Promise<Map<Definition, string>> {
  const made = new Map<Definition, string>();
  let file = "";
  const note = (definition: unknown) => void made.set(definition as Definition, file);
  const { createJiti } = await import("jiti");
  // Supplying "sayso" lets a project use a copy that is installed elsewhere.
  const virtualModules = { sayso: await loadSdk() };
  const jiti = createJiti(import.meta.url, { virtualModules, interopDefault: false, fsCache: false });

  const exported = new Map<Definition, string>();
  for (const path of paths) {
    file = nameOfPath(path, cwd);
    definitionsMade.subscribe(note);
    const module = await jiti
      .import<object>(path)
      .catch((error: unknown) => {
        throw inputError("config.notLoaded", file, whyOf(error));
      })
      .finally(() => definitionsMade.unsubscribe(note));
    for (const [name, value] of Object.entries(module)) {
      for (const [index, part] of [value].flat().entries()) {
        if (isDefinition(part)) exported.set(part, `${file}#${name}${Array.isArray(value) ? `[${index}]` : ""}`);
      }
    }
  }
  for (const [definition, where] of made) {
    if (exported.has(definition)) continue;
    const what =
      definition.sayso === "step"
        ? message("config.theStep", String(definition.pattern))
        : message("config.aHook", definition.sayso);
    throw inputError("config.notExported", where, what, EXPORT_IT);
  }
  return exported;
}

function compile(definition: Definition, place: string, expressions: ExpressionFactory): CustomStep | Hook {
  if (typeof definition.run !== "function") throw inputError("config.noFunction", EXPORT_IT);
  if (definition.sayso !== "step") {
    const expression = parseTags(definition.tags ?? "");
    return { ...definition, place, appliesTo: (tags) => expression.evaluate(tags) };
  }
  const expression = expressions.createExpression(definition.pattern);
  return { ...definition, place, match: (text) => expression.match(text)?.map((value) => value.getValue(null)) };
}

export async function loadCustomSteps(paths: string[], cwd: string): Promise<{ steps: CustomStep[]; hooks: Hook[] }> {
  const foreign = paths.find((path) => OTHER_CODE.test(path));
  if (foreign) {
    throw inputError("config.foreignSteps", nameOfPath(foreign, cwd));
  }
  const runnable = paths.filter((path) => RUNNABLE.test(path));
  if (runnable.length === 0) return { steps: [], hooks: [] };

  const cucumber = await import("@cucumber/cucumber-expressions");
  const expressions = new cucumber.ExpressionFactory(new cucumber.ParameterTypeRegistry());
  const moduleVariablesOf = await readModuleVariables(runnable);
  const compiled = [...(await importDefinitions(runnable, cwd))].map(([definition, place]) => {
    try {
      return { ...compile(definition, place, expressions), moduleVariables: moduleVariablesOf(definition.run) };
    } catch (error) {
      throw inputError("at", place, whyOf(error));
    }
  });
  return {
    steps: compiled.filter((definition) => definition.sayso === "step"),
    hooks: compiled.filter((definition) => definition.sayso !== "step"),
  };
}
