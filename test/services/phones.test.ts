import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import jpeg from "jpeg-js";
import { describe, expect, onTestFinished, test } from "vitest";
import { Driver } from "../../src/surface/driver.ts";
import { startIos } from "../../src/surface/mobile/ios.ts";
import { NativeSurface } from "../../src/surface/native/native-surface.ts";
import { caseNamed, project, ROOT, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { hdcFor, startPhone } from "./support/phone.ts";

const FEATURE = `Feature: Signing in
  Scenario: true
    When I enter "O'Neil; touch hacked $HOME" in "Username"
    And I enter "marker-Pa55" in "Password"
    And I turn on "Remember me"
    And I tap "Sign in"
    Then I should see "Welcome, O'Neil; touch hacked $HOME"
    When I go back
    Then "Remember me" should be checked
  Scenario: toast
    When I enter "wrong-Pa55" in "Password"
    And I tap "Sign in"
    Then I should not see "Wrong password"
  Scenario: hint
    Then the "Username" field should be "Username"
  Scenario: crash
    When I tap "Crash"
    Then I should not see "Error"
  Scenario: lacking
    When I hover over "Sign in"`;
const VERDICTS = { true: "passed", toast: "failed", hint: "failed", crash: "unverifiable", lacking: "unverifiable" };

async function runOn(device, appOf, filesOf = () => ({})) {
  const phone = await startPhone();
  onTestFinished(phone.close);
  const files = filesOf(phone);
  const place = project({
    ...files,
    "a.feature": FEATURE,
    "sayso.config.json": { apps: { shop: { [device]: appOf(phone) } } },
  });
  for (const name of Object.keys(files)) chmodSync(join(place.dir, name), 0o755);
  const args = ["run", ".", "--json", "--device", device, "--max-concurrency", "3", "--step-timeout", "2"];
  const run = await place.sayso(args, { PATH: join(place.dir, "bin") + delimiter + process.env.PATH });
  expect(run.json && verdicts(run.json), run.stderr).toEqual(VERDICTS);
  expect(run.stdout + run.stderr).not.toContain("-Pa55");
  return { phone, place, ...run };
}

test("Android, against a stand-in for Appium", async () => {
  const { phone, place, json } = await runOn("android", ({ url }) => ({
    server: url,
    capabilities: { appPackage: "com.shop" },
  }));
  expect(phone).toMatchObject({ open: 0, mostOpen: 1 });
  expect(phone.sessions[0]).toMatchObject({
    platformName: "Android",
    "appium:appPackage": "com.shop",
    "appium:noReset": true,
  });

  const { screenshot } = caseNamed(json, "hint").steps[0];
  const { data, width } = jpeg.decode(readFileSync(join(place.dir, "reports", json.runId, screenshot)));
  const isDarkAt = (y) => data[(y * 2 * width + width / 2) * 4] < 50;
  expect({ password: isDarkAt(120), button: isDarkAt(280) }).toEqual({ password: true, button: false });
}, 120_000);

test("HarmonyOS, against a stand-in for hdc", async () => {
  const { place } = await runOn("harmony", () => ({ bundle: "com.shop" }), hdcFor);
  expect(place.files().filter((name) => /hacked|device\/sayso/.test(name))).toEqual([]);
}, 180_000);

describe("iOS", () => {
  test("is driven, against a stand-in for Appium", async () => {
    const phone = await startPhone();
    onTestFinished(phone.close);
    const surface = new NativeSurface(await startIos({ server: phone.url, capabilities: {} }), "an iOS app");
    const driver = new Driver(surface, { stepTimeoutMs: 2000, signal: new AbortController().signal, onSecret() {} });
    const quoted = (text) => ({ text, literal: true });
    const statuses = [];
    for (const op of [
      { do: "fill", target: { name: quoted("Username") }, value: "Ann" },
      { do: "fill", target: { name: quoted("Password") }, value: "marker-Pa55" },
      { do: "tick", target: { name: quoted("Remember me") }, on: true },
      { do: "click", target: { name: quoted("Sign in") } },
      { check: "see", text: quoted("Welcome, Ann") },
      { check: "see", text: quoted("Welcome, Bo") },
    ])
      statuses.push((await driver.perform(op)).status);
    expect(statuses).toEqual([...Array(5).fill("passed"), "failed"]);
    expect(phone.app.remember).toBe(true);
  });
});

test("a real Appium server takes the session's request as far as looking for Android's tools", async () => {
  const home = join(ROOT, "node_modules/.cache/appium");
  const program = join(home, "node_modules/appium/index.js");
  if (!existsSync(program)) {
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, "package.json"), "{}");
    const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--workspaces=false"];
    execFileSync("npm", ["install", ...flags, "appium@3.9", "appium-uiautomator2-driver@8.7"], { cwd: home });
  }
  const spare = await servePages({});
  spare.close();
  // With an empty SDK it can reach no device, even on a machine that has one.
  const env = { ...process.env, APPIUM_HOME: home, ANDROID_HOME: project().dir, ANDROID_SDK_ROOT: "", PATH: "" };
  const args = [program, "--address", "127.0.0.1", "--port", new URL(spare.url).port];
  const server = spawn(process.execPath, args, { cwd: home, env, stdio: "ignore" });
  onTestFinished(() => server.kill("SIGKILL") && once(server, "exit"));
  await expect
    .poll(() => fetch(`${spare.url}/status`).then(({ ok }) => ok), { timeout: 120_000, interval: 500 })
    .toBe(true);

  const android = { server: spare.url, capabilities: { appPackage: "com.shop" } };
  const place = project({
    "a.feature": '@app:shop\nFeature: a\nScenario: b\nThen I see "c"',
    "sayso.config.json": { apps: { shop: { android } } },
  });
  const { json } = await place.sayso(["run", ".", "--json"]);
  expect(json.cases).toMatchObject([{ status: "error", message: expect.stringMatching(/^Appium: .*adb/) }]);
}, 600_000);
