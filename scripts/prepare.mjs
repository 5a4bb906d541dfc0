// Builds for `npm pack` and for an install by path or git URL. The first two may come to a clone with nothing installed.
import { existsSync } from "node:fs";
import { installDependencies } from "./install.mjs";

if (!existsSync(new URL("../node_modules/esbuild", import.meta.url))) installDependencies();
await import("./build.mjs");
