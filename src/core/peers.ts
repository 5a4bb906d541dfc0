import { createRequire } from "node:module";
import { InputError } from "./input-error.ts";

const require = createRequire(import.meta.url);
const manifest: { version: string; peerDependencies: Record<string, string> } = require("../../package.json");

export const VERSION = manifest.version;

function isMissing(name: string): boolean {
  try {
    return !require.resolve(name);
  } catch (error) {
    // A package that can only be imported is there, and fails in another way.
    return (error as NodeJS.ErrnoException).code === "MODULE_NOT_FOUND";
  }
}

/** Call it before importing optional peers. It throws an InputError with one command that installs all that lack. */
export function requirePeers(purpose: string, names: string[]): void {
  const missing = names.filter(isMissing).map((name) => `"${name}@${manifest.peerDependencies[name]}"`);
  if (missing.length > 0)
    throw new InputError(`${purpose} needs more packages. Install them beside Sayso: npm install ${missing.join(" ")}`);
}
