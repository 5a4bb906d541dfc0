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

/** The one command that installs whichever of these optional peers are missing. Absent if none is. */
export function installCommandFor(names: string[]): string | undefined {
  const missing = names.filter(isMissing).map((name) => `"${name}@${manifest.peerDependencies[name]}"`);
  return missing.length > 0 ? `npm install ${missing.join(" ")}` : undefined;
}

/** Call it before importing optional peers. */
export function requirePeers(purpose: string, names: string[]): void {
  const command = installCommandFor(names);
  if (command) throw new InputError(`${purpose} needs more packages. Install them beside Sayso: ${command}`);
}
