// Makes a fresh clone ready: dependencies, the build and a browser. It needs nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // A shell, because npm is a batch file on Windows.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

await import("./build.mjs");

const { ensureBrowser } = await import("../dist/surface/web/install-browser.js");
await ensureBrowser({ browserPath: process.env.SAYSO_BROWSER_PATH || undefined }, console.error).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
