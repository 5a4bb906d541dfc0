// The passwords that the studio was shown. They are in the state folder, which only its owner enters and Git ignores.
import { join, resolve } from "node:path";
import * as z from "zod";
import { parseInput } from "../locales/parse-input.ts";
import { statIfThere } from "../suite/files.ts";
import { readJsonFile } from "./json-file.ts";

export const privateVariablesIn = (stateDir: string): string => join(stateDir, "variables.json");

export async function readPrivateVariables(cwd: string, stateDir: string): Promise<Record<string, string>> {
  const name = privateVariablesIn(stateDir);
  if (!(await statIfThere(resolve(cwd, name)))) return {};
  return parseInput(z.record(z.string(), z.string()), await readJsonFile(resolve(cwd, name), name), name);
}
