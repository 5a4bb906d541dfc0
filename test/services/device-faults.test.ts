// What goes wrong with an app or its device. The accessibility bus, hdc and Appium are stand-ins; the processes are real.
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { openApp } from "../../src/execute/session/open-app.ts";
import { render } from "../../src/locales/messages.ts";
import { Desktop } from "../../src/surface/desktop/desktop.ts";
import { Driver } from "../../src/surface/driver.ts";
import { Harmony } from "../../src/surface/mobile/harmony.ts";
import { startIos } from "../../src/surface/mobile/ios.ts";
import { NativeSurface } from "../../src/surface/native/native-surface.ts";
import { everyNode } from "../../src/surface/native/nodes.ts";
import { PLATFORMS } from "../../src/surface/native/platforms.ts";
import { caseNamed, project } from "../support/cli.ts";
import { serve } from "../support/server.ts";
import { startPhone } from "./support/phone.ts";

const bus = vi.hoisted(() => ({ find: undefined }));
vi.mock("@crowecawcaw/xa11y", () => ({
  default: {
    App: { byName: () => bus.find(), byPid: (pid) => bus.find(pid) },
    inputSim: () => ({ async scroll() {} }),
    XA11yError: class extends Error {},
  },
}));

const { signal } = new AbortController();
const IDLE = [process.execPath, "-e", "process.on('SIGUSR2', () => process.exit(3)); setInterval(() => {}, 1000)"];
const stopClock = () => vi.useFakeTimers({ toFake: ["Date"] });
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe("a desktop app", () => {
  const widget = (role, name, more = {}, inside = []) => ({
    ...{ role, name, raw: {}, visible: true, enabled: true, stableId: name },
    bounds: { x: 0, y: 0, width: 200, height: 100 },
    children: async () => inside,
    async activate() {},
    async scrollIntoView() {},
    ...more,
  });
  const SAVE = widget("button", "Save");
  const start = (command, name) => Desktop.start({ command, name }, ".", signal);

  async function showing(inside, window = { active: true }, command = IDLE) {
    const app = { shown: [widget("window", "Till", window, inside)] };
    const windows = async () => app.shown;
    bus.find = async (pid) => Object.assign(app, { pid, windows, children: windows });
    const desktop = await start(command);
    onTestFinished(() => desktop.close());
    const find = async (name) => everyNode(await desktop.read()).find((node) => node.id === name);
    return { app, desktop, find, surface: new NativeSurface(desktop, PLATFORMS.desktop.noun) };
  }
  const obstacleOf = async (attempt) => render((await attempt).obstacle);

  test("that does not start says why", async () => {
    bus.find = () => Promise.reject(new Error("Not on the bus."));
    await expect(start(["no-such-till"])).rejects.toThrow("no-such-till cannot be started (ENOENT)");
    await expect(start(["sh", "-c", "exit 3"])).rejects.toThrow("sh exited with code 3.");
    stopClock();
    bus.find = () => vi.setSystemTime(Date.now() + 60_000) && Promise.reject(new Error("Not on the bus."));
    await expect(start(IDLE)).rejects.toThrow("showed no window within 30 s. Not on the bus.");
    bus.find = async () => ({});
    await expect(start(IDLE, "Till")).rejects.toThrow("Till is already running");
  });

  test.each([
    ["SIGKILL", "The app was ended by SIGKILL."],
    ["SIGUSR2", "The app exited with code 3. It may have crashed"],
  ])("that ends by %s is not read as an empty screen", async (name, words) => {
    const { app, desktop } = await showing([SAVE], {}, [
      "sh",
      "-c",
      "trap 'exit 3' USR2; touch $0; while :; do sleep 0.1; done",
      join(ready.dir, name),
    ]);
    await vi.waitUntil(() => ready.files().includes(name), 30_000);
    process.kill(app.pid, name);
    await vi.waitFor(() => expect(desktop.read()).rejects.toThrow(words), 30_000);
  });
  const ready = project();

  test("is not at rest while it changes, spins or has no window", async () => {
    stopClock();
    const { app, surface } = await showing([SAVE]);
    const pending = async () => render((await surface.observe({ settleMs: 0 })).pending);
    expect(await pending()).toBe("a change on the screen");
    app.shown = [widget("window", "Till", {}, [widget("progress_bar", "Wait")])];
    expect(await pending()).toContain("its spinner");
    app.shown = [];
    expect(await pending()).toContain("the wait for the app's window");
  });

  test("gets no input that could land elsewhere", async () => {
    const behind = await showing([SAVE], { active: false });
    const save = await behind.find("Save");
    expect(await obstacleOf(behind.desktop.point(save, "click"))).toBe("is in a window that is not in front");
    expect(await obstacleOf(behind.desktop.press("Enter"))).toBe("has no window in front");

    const menu = await showing([SAVE, widget("menu", "File", {}, [widget("menu_item", "Quit")])]);
    expect(await obstacleOf(menu.desktop.point(await menu.find("Save"), "click"))).toBe("is covered by an open menu");

    const far = await showing([{ ...SAVE, bounds: { x: 0, y: 900, width: 50, height: 20 } }]);
    await expect(far.desktop.point(await far.find("Save"), "click")).rejects.toThrow("Scroll to it first");
  });

  test("says when a widget refuses or has gone", async () => {
    const { app, desktop, find } = await showing([{ ...SAVE, focus: () => Promise.reject(new Error("no focus")) }]);
    const save = await find("Save");
    expect(await obstacleOf(desktop.focus(save))).toBe("did not take it (no focus)");
    app.shown = [];
    await desktop.read();
    expect(await obstacleOf(desktop.focus(save))).toBe("has gone");
  });

  test("does not press a box whose state it is not told", async () => {
    const { surface } = await showing([widget("check_box", "News", { checked: null })]);
    const driver = new Driver(surface, { stepTimeoutMs: 2000, signal, onSecret() {} });
    const { message } = await driver.perform({
      do: "tick",
      target: { name: { text: "News", literal: true } },
      on: true,
    });
    expect(message).toContain('does not say whether the checkbox "News" is on');
  });

  test("says what only a browser can do, and what is too much to read", async () => {
    const { surface, find } = await showing([SAVE]);
    expect(() => surface.vet({ check: "tabs" })).toThrow("which Sayso does not have in a desktop app");
    const save = await find("Save");
    expect(() => surface.point(save, "shift")).toThrow("holds a key down only in a browser");
    const huge = await showing(Array.from({ length: 20_001 }, (_, index) => widget("button", `B${index}`)));
    await expect(huge.desktop.read()).rejects.toThrow("over 20000 widgets");
  });
});

const SHOP = { bundle: "com.shop", ability: "Main" };
const windowOf = (bundleName, bounds, ...inside) => ({
  attributes: { bundleName, bounds },
  children: inside.map((attributes) => ({ attributes })),
});
const FIELD = { type: "TextInput", hint: "Name", bounds: "[0,500][300,540]" };
const FORM = windowOf("com.shop", "[0,0][300,600]", FIELD);

/** A project with an hdc whose phone shows `windows`, and `later` once it is tapped. */
function withHdc({ windows = [FORM], later = windows, start = "echo successfully" }, files = {}) {
  const place = project({
    ...files,
    "layout.json": { children: windows },
    "later.json": { children: later },
    hdc: `#!/bin/sh
      cd "$(dirname "$0")"
      case "$2" in
        "aa start"*) ${start};;
        *dumpLayout*) echo saved to;;
        cat*) cat layout.json;;
        *--version) echo 5.0.1.2;;
        *click*) cp later.json layout.json;;
      esac`,
  });
  chmodSync(join(place.dir, "hdc"), 0o755);
  vi.stubEnv("PATH", place.dir + delimiter + process.env.PATH);
  return place;
}

describe("a HarmonyOS app", () => {
  test("that does not start says why", async () => {
    withHdc({ start: "echo No device >&2; exit 4" });
    await expect(Harmony.start(SHOP, signal)).rejects.toThrow("hdc failed (4). No device");
    withHdc({ start: "echo error: no such ability" });
    await expect(Harmony.start(SHOP, signal)).rejects.toThrow("The device answered: error: no such ability");
    withHdc({ windows: [] });
    const [now, minutes] = [Date.now(), [0, 0]];
    vi.spyOn(Date, "now").mockImplementation(() => now + (minutes.shift() ?? ++minutes.length) * 60_000);
    await expect(Harmony.start(SHOP, signal)).rejects.toThrow("Is the device unlocked?");
  });

  test("gets no input that could land elsewhere", async () => {
    const fieldOf = async (phone) => everyNode(await phone.read()).find(({ role }) => role === "textbox");
    withHdc({ windows: [FORM, windowOf("inputmethod", "[0,400][300,600]")] });
    const typing = await Harmony.start(SHOP, signal);
    expect(render((await typing.point(await fieldOf(typing), "click")).obstacle)).toBe("is covered by the keyboard");
    await expect(typing.press("F5")).rejects.toThrow("cannot press F5 on this phone");
    withHdc({ later: [windowOf("com.shop", "[0,0][300,600]")] });
    const old = await Harmony.start(SHOP, signal);
    await expect(old.setText(await fieldOf(old), "Ann")).rejects.toThrow("not found again once it had been tapped");
  });
});

describe("Appium", () => {
  const startAt = ({ url }) => startIos({ server: url, capabilities: {} });

  test("that is away, silent or something else is named", async () => {
    const [other, silent] = [await serve((_, response) => response.end("Hello")), await serve(() => {})];
    onTestFinished(silent.close);
    await expect(startAt(other)).rejects.toThrow("answers with status 200, and not as Appium does");
    other.close();
    await expect(startAt(other)).rejects.toThrow(/does not answer .* Start it with: appium/);
    const settings = { apps: { shop: { android: { server: other.url, capabilities: {} } } }, variables: {} };
    await expect(openApp({ app: "shop", device: "android" }, settings)).rejects.toThrow("cannot run @device:android");
    const soon = AbortSignal.timeout(1);
    vi.spyOn(AbortSignal, "timeout").mockReturnValue(soon);
    await expect(startAt(silent)).rejects.toThrow("gave no answer within 300 s");
  });

  test("types nothing where another widget has taken the field's place", async () => {
    const phone = await startPhone();
    onTestFinished(phone.close);
    const device = await startAt(phone);
    const field = everyNode(await device.read()).find(({ role }) => role === "textbox");
    const { obstacle } = await device.setText({ ...field, box: [0, 5000, 10, 10] }, "Ann");
    expect([render(obstacle), phone.app.values.user]).toEqual(["has moved", ""]);
  });
});

test("a step that needs a browser, or an app that was not restarted, says so", async () => {
  const phone = await startPhone();
  onTestFinished(phone.close);
  const appium = { server: phone.url, capabilities: {} };
  const URL_CHECK = 'the URL should contain "a"';
  const ROWS = [
    ["harmony", "does not have in a HarmonyOS app", URL_CHECK],
    ["android", "does not have in an Android app", URL_CHECK],
    ["ios", "does not have in an iOS app", URL_CHECK],
    ["harmony", "This step needs a browser", "there are no console errors"],
    ["harmony", "which has no page", "code reads the page"],
    ["harmony", "the app was started afresh", 'I wait 1 second\n* I should not see "Ann"'],
  ];
  const scenarios = ROWS.map(([device, words, steps]) => `@device:${device}\nScenario: ${words}\n* ${steps}`);
  const place = withHdc(
    {},
    {
      "a.feature": `Feature: a\n${scenarios.join("\n")}`,
      "steps/a.mjs":
        'import { step } from "sayso";\nexport const a = step("code reads the page", ({ page }) => page.title());',
      "sayso.config.json": { apps: { shop: { harmony: SHOP, android: appium, ios: appium } }, pauseAfter: 0.5 },
    },
  );
  const { json, stderr } = await place.sayso(["run", "a.feature", "--json", "--no-report"]);
  expect(json, stderr).toBeDefined();
  for (const [, words] of ROWS) expect.soft(caseNamed(json, words).message).toContain(words);
});
