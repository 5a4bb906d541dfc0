import { createRequire } from "node:module";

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
