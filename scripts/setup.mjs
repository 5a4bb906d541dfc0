// Makes a fresh clone ready: dependencies, the build and a browser. It needs nothing but Node and npm.
import { statSync } from "node:fs";
import { installDependencies } from "./install.mjs";

const changedAt = (path) => statSync(new URL(path, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("../node_modules/.package-lock.json") < changedAt("../package-lock.json")) installDependencies();
await import("./build.mjs");

const { ensureBrowser } = await import("../dist/surface/web/install-browser.js");
await ensureBrowser({ browserPath: process.env.SAYSO_BROWSER_PATH || undefined }, console.error).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
