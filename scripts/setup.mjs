// Makes a fresh clone ready: dependencies, the build and a browser. It needs nothing but Node and npm.
import { installDependencies, isOutOfDate } from "./install.mjs";

if (isOutOfDate()) installDependencies();
await import("./build.mjs");

const { ensureBrowser } = await import("../dist/surface/web/install-browser.js");
const { teller } = await import("../dist/report/say.js");
await ensureBrowser({ browserPath: process.env.SAYSO_BROWSER_PATH || undefined }, teller(process.stderr)).catch(
  (error) => {
    console.error(error.message);
    process.exit(1);
  },
);
