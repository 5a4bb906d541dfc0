import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a program from conda-forge, which is installed on first use. */
export function installed(program, ...packages) {
  const prefix = fileURLToPath(new URL(`../../../.services/${program}`, import.meta.url));
  const path = `${prefix}/bin/${program}`;
  if (existsSync(path)) return path;
  try {
    execFileSync("micromamba", [
      "create",
      "-qy",
      "-p",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      ...packages,
    ]);
    return path;
  } catch (error) {
    throw error.code === "ENOENT" ? new Error(`Install micromamba, or put ${program} at ${path}.`) : error;
  }
}
