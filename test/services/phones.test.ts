import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import jpeg from "jpeg-js";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Driver } from "../../src/surface/driver.ts";
import { startIos } from "../../src/surface/mobile/ios.ts";
import { NativeSurface } from "../../src/surface/native/native-surface.ts";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { startAppium } from "./support/appium.ts";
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
    When I hover over "Sign in"
  Scenario: prompt
    When I tap "Scan"
    And I tap "Allow"
    And I press Enter
    And I tap "Scan"
    Then I should not see "Error"
  Scenario: keyboard
    When I tap the "Username" field
    Then I should not see "Error"`;
const VERDICTS = {
  true: "passed",
  toast: "failed",
  hint: "failed",
  crash: "unverifiable",
  lacking: "unverifiable",
  prompt: "unverifiable",
  keyboard: "unverifiable",
};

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
  expect(caseNamed(run.json, "prompt").steps.at(-1).message).toContain("the system's prompt");
  expect(caseNamed(run.json, "keyboard").steps.at(-1).message).toContain("the keyboard");
  expect(run.stdout + run.stderr).not.toContain("-Pa55");
  return { phone, place, ...run };
}

describe("Android", () => {
  const appium = {};
  beforeAll(async () => {
    Object.assign(appium, await startAppium());
    return appium.close;
  }, 600_000);
  const projectOn = (android) =>
    project({
      "a.feature": '@app:shop\nFeature: a\nScenario: b\nThen I see "c"',
      "sayso.config.json": { apps: { shop: { android } } },
    });

  test("is driven through a real Appium server, whose device is a stand-in", async () => {
    const appOf = ({ url }) => ({
      server: appium.url,
      capabilities: { appPackage: "com.shop", automationName: "Relay", standIn: url },
    });
    const { phone, place, json } = await runOn("android", appOf);
    expect(phone).toMatchObject({ open: 0, mostOpen: 1, keys: [66] });
    expect(phone.sessions[0]).toMatchObject({ platformName: "Android", appPackage: "com.shop", noReset: true });
    expect(caseNamed(json, "crash").message).toContain("com.miui.home");

    expect(appium.log.join("")).toContain("/value");
    // The app itself shows the wrong one.
    expect(appium.log.join("")).not.toContain("marker-Pa55");

    // The toast shows the password, at a place that Android does not tell.
    expect(caseNamed(json, "toast").steps.at(-1).screenshot).toBeUndefined();
    const { screenshot } = caseNamed(json, "hint").steps[0];
    const { data, width } = jpeg.decode(readFileSync(join(place.dir, "reports", json.runId, screenshot)));
    const isDarkAt = (y) => data[(y * 2 * width + width / 2) * 4] < 50;
    expect({ password: isDarkAt(120), button: isDarkAt(280) }).toEqual({ password: true, button: false });
  });

  test("has its popups read, and no one else's windows, and Xiaomi's prompt answered", async () => {
    const phone = Object.assign(await startPhone(), { prompter: "com.lbe.security.miui" });
    onTestFinished(phone.close);
    const capabilities = { automationName: "Relay", standIn: phone.url };
    const place = project({
      "a.feature": `@app:shop\nFeature: a
        Scenario: popup
          When I tap "Help"
          And I enter "Ann" in "Username"
          Then I should not see "Battery"
          And I should not see "Ask a colleague"
        Scenario: prompt
          When I tap "Scan"
          And I tap "Allow"
          Then I should see "Sign in"`,
      "sayso.config.json": { apps: { shop: { android: { server: appium.url, capabilities } } }, stepTimeout: 2 },
    });
    const { json } = await place.sayso(["run", ".", "--json"]);
    expect(caseNamed(json, "popup").steps.map(({ status }) => status)).toEqual([
      "passed",
      "passed",
      "passed",
      "failed",
    ]);
    expect(caseNamed(json, "prompt").status).toBe("passed");
    expect(phone.settings).toEqual({ enableMultiWindows: true, waitForIdleTimeout: 500 });
  });

  test("has its session taken by the real driver as far as looking for Android's tools", async () => {
    const place = projectOn({ server: appium.url, capabilities: { appPackage: "com.shop" } });
    const { json } = await place.sayso(["run", ".", "--json"]);
    expect(json.cases).toMatchObject([{ status: "error", message: expect.stringMatching(/^Appium: .*adb/) }]);
  });

  test("has its session ended if Ctrl-C comes while that starts", async () => {
    const phone = await startPhone(() => child.kill("SIGINT") && sleep(1000));
    onTestFinished(phone.close);
    const { child, done } = projectOn({ server: phone.url, capabilities: {} }).start(["run", ".", "--grace", "60"]);
    expect((await done).code).toBe(130);
    expect(phone).toMatchObject({ mostOpen: 1, open: 0 });
  });

  test("is not started with a variable that has no value", async () => {
    const place = projectOn({ server: appium.url, capabilities: { udid: "{{serial}}" } });
    const { code, stderr } = await place.sayso(["run", "."]);
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining('apps.shop.android: The variable "serial" has no value'),
    ]);
  });
});

test("HarmonyOS, against a stand-in for hdc", async () => {
  const { place } = await runOn("harmony", () => ({ bundle: "com.shop" }), hdcFor);
  expect(place.files().filter((name) => /hacked|device\/sayso/.test(name))).toEqual([]);
}, 180_000);

test("HarmonyOS types with a uitest from before 5.1.1.1", async () => {
  const phone = Object.assign(await startPhone(), { uitest: "5.0.1.2" });
  onTestFinished(phone.close);
  const files = hdcFor(phone);
  const place = project({
    ...files,
    "a.feature": '@app:shop\nFeature: a\nScenario: b\nWhen I enter "Ann Lee" in "Username"',
    "sayso.config.json": { apps: { shop: { harmony: { bundle: "com.shop" } } } },
  });
  for (const name of Object.keys(files)) chmodSync(join(place.dir, name), 0o755);
  const { code } = await place.sayso(["run", "."], { PATH: join(place.dir, "bin") + delimiter + process.env.PATH });
  expect([code, phone.app.values.user]).toEqual([0, "Ann Lee"]);
});

describe("iOS", () => {
  test("is driven, against a stand-in for Appium", async () => {
    const phone = await startPhone();
    onTestFinished(phone.close);
    const surface = new NativeSurface(await startIos({ server: phone.url, capabilities: {} }), { code: "device.ios" });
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
