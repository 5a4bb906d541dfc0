// What setup.mjs, peers.mjs and prepare.mjs share. It runs before anything is installed, so it imports no package.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const changedAt = (path) => statSync(inRoot(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export const hasPeers = () => existsSync(inRoot("node_modules/sayso-peers"));
export const isOutOfDate = () => changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json");

/** Installs this clone's dependencies, whatever flags were given to the npm command that led here. */
export function installDependencies({ peers = hasPeers() } = {}) {
  const scope = peers ? "--workspaces --include-workspace-root" : "--workspaces=false";
  const command = `npm ci ${scope} --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false`;
  // A shell, because npm is a batch file on Windows.
  const { status } = spawnSync(command, {
    cwd: inRoot(""),
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}
