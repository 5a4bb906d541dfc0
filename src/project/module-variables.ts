// What custom steps keep in their files' own variables, which a run that goes on in another process has lost.
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";

export interface ModuleVariable {
  name: string;
  /** Tells one loading of the files from another. */
  load: string;
}

/** A `let` or `var` at the top of a file, or a constant that starts as an empty container. */
const DECLARATION =
  /^(?:export )?(?:(?:let|var) (\w+)|const (\w+)[^=\n]*= *(?:\[\]|\{\}|new (?:Weak)?(?:Map|Set)\b[^(\n]*\(\)))/gm;

/** Gives the function that says which of the files' variables some code names. */
export async function readModuleVariables(paths: string[]): Promise<(code: unknown) => ModuleVariable[]> {
  const sources = await Promise.all(paths.map((path) => readFile(path, "utf8")));
  const names = new Set(
    sources.flatMap((source) => [...source.matchAll(DECLARATION)].map(([, one, other]) => one ?? other)),
  );
  const load = randomUUID();
  return (code) =>
    [...new Set(String(code).match(/\w+/g))].filter((name) => names.has(name)).map((name) => ({ name, load }));
}
