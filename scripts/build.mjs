// Compiles src/ to dist/, and bundles the code that runs inside the page into one script.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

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
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });
chmodSync("dist/cli/main.js", 0o755);
