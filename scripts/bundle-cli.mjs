// Replaces dist/cli/main.js with a bundle, as Node takes far longer to load hundreds of small modules than a few large ones.
import { copyFileSync, readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { build } from "esbuild";

/** Packages stay outside the bundle, but for zod: every command needs it, and it is some eighty modules. */
const packages = {
  name: "packages",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^[@\w]/ }, ({ path }) => (/^zod($|\/)/.test(path) ? undefined : { external: true })),
};

/** A module that looks for a file beside itself goes on looking where tsc put it. */
const ownAddress = {
  name: "own address",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.js$/ }, ({ path }) => {
      const address = `new URL("${relative("dist/cli", path).replaceAll(sep, "/")}", import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", address) };
    }),
};

export async function bundleCli() {
  await build({
    entryPoints: ["dist/cli/main.js"],
    outdir: "dist/cli",
    allowOverwrite: true,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    plugins: [packages, ownAddress],
  });
  copyFileSync("node_modules/zod/LICENSE", "dist/cli/zod.LICENSE");
}
