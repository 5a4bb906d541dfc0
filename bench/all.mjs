// Runs the benchmarks that are named, or all that need no model. It exits with 1 if any is over its limit.
import { spawnSync } from "node:child_process";
import { here } from "./support.mjs";

const named = process.argv.slice(2);
for (const name of named.length > 0
  ? named
  : [
      "speed",
      "scale",
      "interfaces",
      "workbook",
      "report",
      "accuracy",
      "new-apps",
      "everyday",
      "oracle",
      "mutations",
      "liar",
      "journeys",
      "studio",
      "kills",
      "cloud",
    ]) {
  console.log(`\n# ${name}`);
  if (name === "cloud") await import("../scripts/peers.mjs");
  if (spawnSync(process.execPath, [here(`${name}.mjs`)], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
