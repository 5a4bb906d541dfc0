// Makes a fresh clone ready: dependencies, the build and a browser. It needs nothing but Node and npm.
import { installDependencies, isOutOfDate } from "./install.mjs";

if (isOutOfDate()) installDependencies();
await import("./build.mjs");

const { ensureBrowser } = await import("../dist/surface/web/install-browser.js");
const { messagePrinter } = await import("../dist/report/say.js");
const choice = { browserPath: process.env.SAYSO_BROWSER_PATH || undefined };
await ensureBrowser(choice, messagePrinter(process.stderr)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
