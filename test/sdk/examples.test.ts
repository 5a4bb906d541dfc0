import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { project, ROOT } from "../support/cli.ts";

const FOLDER = join(ROOT, "examples/sdk");
const run = promisify(execFile);
const examples = readdirSync(FOLDER).filter((name) => name.endsWith(".ts") && name !== "site.ts");

test.concurrent.each(examples)("%s runs to its end", async (name) => {
  const { dir } = project();
  mkdirSync(join(dir, "node_modules"));
  symlinkSync(ROOT, join(dir, "node_modules/sayso"), "junction");
  const outfile = join(dir, "example.mjs");
  await build({
    entryPoints: [join(FOLDER, name)],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    external: ["sayso"],
  });
  expect((await run(process.execPath, [outfile], { cwd: dir })).stderr).toBe("");
});

test("the examples type-check against the package's declarations", async () => {
  const { stdout } = await run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), "-p", FOLDER]).catch(
    (error) => error,
  );
  expect(stdout).toBe("");
});
