import { expect, test } from "vitest";
import { chooseApp } from "../../src/plan/choose-app.ts";
import { platformFor } from "../../src/surface/native/platforms.ts";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

const phone = { capabilities: {} };
const apps = { shop: { android: phone, ios: phone }, till: { desktop: { command: ["till"] } } };

test.each([
  [{}, {}, undefined],
  [{ app: "till" }, {}, { app: "till", device: "desktop" }],
  [{ device: "ios" }, {}, { app: "shop", device: "ios" }],
  [{ app: "shop" }, { device: "android" }, { app: "shop", device: "android" }],
  [{}, { app: "till" }, { app: "till", device: "desktop" }],
  [{ device: "web" }, { app: "till" }, undefined],
  [{ app: "till" }, { device: "web" }, { app: "till", device: "desktop" }],
])("the tags %j with the settings %j run on %j", (tags, settings, venue) => {
  expect(chooseApp(tags, { apps, ...settings }, "a.feature:3")).toEqual(venue);
});

test.each([
  [{ app: "shop" }, 'more than one app "shop". Say which: @app:shop @device:android'],
  [{ app: "shop", device: "desktop" }, 'no app "shop" for desktop'],
  [{ device: "fridge" }, 'no device "fridge"'],
  [{ app: "till", device: "web" }, "conflicts with @device:web"],
])("the tags %j are refused", (tags, message) => {
  expect(() => chooseApp(tags, { apps }, "a.feature:3")).toThrow(message);
});

test.skipIf(process.platform === "darwin")("iOS is run off macOS only through a server elsewhere", async () => {
  const mac = await servePages({});
  const ios = { ...phone, server: mac.url };
  expect(await platformFor("ios", { ios }, []).lack()).toBeUndefined();
  mac.close();
  const place = project({
    "a.feature": '@device:ios\nFeature: a\nScenario: b\nThen I see "c"',
    "sayso.config.json": { apps: { shop: { ios } } },
  });
  expect((await place.sayso(["plan", "."])).stdout).toContain("shop on ios");
  const { code, stderr } = await place.sayso(["run", "."]);
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: expect.stringMatching("a.feature:3: this machine cannot run @device:ios. .* It must run on a Mac"),
  });
});

test("Android is refused before a run while Appium does not answer, and is listed with the remedy", async () => {
  const gone = await servePages({});
  gone.close();
  const place = project({
    "a.feature": '@app:shop\nFeature: a\nScenario: b\nThen I see "c"',
    "sayso.config.json": { apps: { shop: { android: { ...phone, server: gone.url } } } },
  });
  const remedy = expect.stringContaining("appium driver install uiautomator2");
  expect(await place.sayso(["run", "."])).toMatchObject({ code: 2, stderr: remedy });
  const { json } = await place.sayso(["list-engines", "--json"]);
  expect(json).toContainEqual(expect.objectContaining({ name: "android", available: false, remedy }));
  expect(json).toContainEqual(expect.objectContaining({ name: "midscene", available: false }));
});

test("apps take turns unless each names a phone of its own", () => {
  const on = (udid) => ({ android: { capabilities: { udid } } });
  const devicesOf = (...all) => new Set(all.map((app) => platformFor("android", app, all).device)).size;
  expect([devicesOf(on("a"), on("b")), devicesOf(on("a"), on("a")), devicesOf(on("a"), on())]).toEqual([2, 1, 1]);
});

test("another maker's engine is not asked about what no picture shows", async () => {
  const steps = ['the URL should not contain "/login"', 'the file "a.csv" should be downloaded', 'I should see "A"'];
  const place = project({ "a.feature": `@engine:novaact\nFeature: a\nScenario: b\nThen ${steps.join("\nAnd ")}` });
  const { json } = await place.sayso(["plan", ".", "--json"]);
  expect(json.cases[0].steps.map(({ via }) => via)).toEqual(["language", "language", "model"]);
});
