// A machine that lacks a package or a browser is told what to install.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { importing, project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { englishIn } from "../support/wording.ts";

const server = await servePages({ "/": "<h1>Shop</h1>" });
afterAll(server.close);

const app = project({
  "a.feature": 'Feature: a\nScenario: b\n* I open "/"\n* there are no accessibility violations',
  "nova.feature": '@engine:novaact\nFeature: a\nScenario: b\n* I open "/"\n* I ponder the square',
  "sayso.config.json": { baseUrl: server.url },
  "bin/apt-get": "#!/bin/sh\nexit 1",
});
const without = (HIDDEN_PACKAGES) => ({
  ...importing(new URL("../support/hide-packages.mjs", import.meta.url)),
  HIDDEN_PACKAGES,
});
const AWS = {
  AWS_REGION: "us-east-1",
  AWS_ACCESS_KEY_ID: "dummy",
  AWS_SECRET_ACCESS_KEY: "dummy",
  AWS_ENDPOINT_URL: server.url,
  AWS_S3_BUCKET: "runs",
  SAYSO_TEMPORAL_ADDRESS: "127.0.0.1:1",
};

test.each([
  [
    "@temporalio",
    "list-runs --backend cloud",
    /The cloud backend needs more packages.*npm install "@temporalio\/client@/,
  ],
  ["@temporalio", "worker", /A worker needs more packages.*"@temporalio\/worker@/],
  ["aws-cdk", "destroy --yes", /Deploying needs more packages.*"aws-cdk-lib@/],
  ["@aws-sdk/client-nova-act", "run nova.feature", /needs .*more package.*"@aws-sdk\/client-nova-act@/],
  ["@midscene", "list-engines", /It needs one more package: npm install "@midscene/],
  ["axe-core", "run a.feature", /This check needs axe-core.*npm install "axe-core@/],
  [
    "libsql node:sqlite",
    "run a.feature",
    /SQLite, in which runs are stored, cannot be loaded \(Cannot find module 'libsql'\)/,
  ],
])("without %s, `%s` says so", async (packages, command, words) => {
  const { stdout, stderr } = await app.sayso(command.split(" "), { ...AWS, ...without(packages) });
  expect(stdout + stderr).toMatch(words);
});

/** Elsewhere a browser is also looked for in fixed folders. */
const onLinux = test.runIf(process.platform === "linux");
const BARE = {
  PATH: join(app.dir, "bin"),
  SAYSO_BROWSER_PATH: undefined,
  PLAYWRIGHT_BROWSERS_PATH: join(app.dir, "browsers"),
  PLAYWRIGHT_CHROMIUM_DOWNLOAD_HOST: server.url,
  PLAYWRIGHT_DOWNLOAD_HOST: server.url,
  no_proxy: "*",
};

onLinux("without a browser, a run says how to get one, and an install that fails says what to do", async () => {
  chmodSync(join(app.dir, "bin/apt-get"), 0o755);
  const refusalOf = async (command) => {
    const { code, stderr } = await app.sayso(command.split(" "), BARE);
    expect(code).toBe(2);
    return stderr;
  };
  expect(await refusalOf("run a.feature")).toContain("Run `sayso doctor --install`");
  expect(await refusalOf("doctor --install --browser firefox")).toContain("No Firefox was found");
  expect(await refusalOf("doctor --install")).toMatch(
    /Chromium is being installed.*Install Chrome, Edge or Chromium yourself/s,
  );
});

onLinux("doctor in Chinese has no English sentence, whatever is lacking", async () => {
  const lacking = { ...BARE, ...without("@midscene @aws-sdk @crowecawcaw"), DISPLAY: "" };
  for (const env of [{}, lacking]) {
    const { stdout, stderr } = await app.sayso(["doctor"], { ...env, SAYSO_LANGUAGE: "zh" });
    expect(stdout).toContain("@engine:midscene");
    expect(englishIn(stdout + stderr), stdout).toEqual([]);
  }
});
