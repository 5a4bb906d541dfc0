// Compiles src/ to dist/, and bundles what runs in a browser: the code inside a tested page, the report and the console.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundleCli } from "./bundle-cli.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });

await build({
  entryPoints: ["src/surface/web/page/agent.ts"],
  outfile: "dist/page-agent.js",
  bundle: true,
  minify: true,
  format: "iife",
  globalName: "saysoPage",
  target: "es2022",
});
await build({
  entryPoints: ["report", "console"].flatMap((app) => [`src/${app}/ui/${app}.tsx`, `src/${app}/ui/${app}.css`]),
  outdir: "dist/pages",
  entryNames: "[name]",
  charset: "utf8",
  bundle: true,
  minify: true,
  target: "es2022",
  banner: { js: "/*! Includes Preact, copyright Jason Miller, under the MIT licence. */" },
});
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck", "-p", "tsconfig.build.json"], {
  stdio: "inherit",
});
await bundleCli();
chmodSync("dist/cli/main.js", 0o755);
