import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Installs this clone's dependencies, whatever flags were given to the npm command that led here. */
export function installDependencies() {
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false";
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  // A shell, because npm is a batch file on Windows.
  const { status } = spawnSync(command, { cwd, shell: true, stdio: ["ignore", process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}
