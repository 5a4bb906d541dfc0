import { build } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "../support/cli.ts";

// Every worker bundles the workflow as it starts, with all that it imports.
test("the workflow imports no package but Temporal's, however indirectly", async () => {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["src/backend/cloud/workflow/run.ts"],
    external: ["@temporalio/workflow"],
    bundle: true,
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => !path.startsWith("src/"))).toEqual([]);
});
