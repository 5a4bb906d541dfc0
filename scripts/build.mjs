// Compiles src/ to dist/, and bundles what runs in a browser: the code inside a tested page, the report and the console.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundleCli } from "./bundle-cli.mjs";

const tsc = (flags) =>
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags.split(" ")], {
    encoding: "utf8",
    stdio: ["ignore", flags.includes("--listFilesOnly") ? "pipe" : "inherit", "inherit"],
  });

/** Only the SDK can be imported, so a declaration that its types do not lead to is dead weight in the package. */
function dropPrivateTypes() {
  const listed = tsc("--ignoreConfig --listFilesOnly --module nodenext dist/sdk/index.d.ts");
  const needed = new Set(listed.split(/\r?\n/).map((path) => resolve(path)));
  for (const name of readdirSync("dist", { recursive: true }))
    if (name.endsWith(".d.ts") && !needed.has(resolve("dist", name))) rmSync(resolve("dist", name));
}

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
tsc("--noCheck -p tsconfig.build.json");
dropPrivateTypes();
await bundleCli();
chmodSync("dist/cli/main.js", 0o755);
