import { expect, test } from "vitest";
import { venueOf } from "../../src/plan/venues.ts";
import { project } from "../support/cli.ts";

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
  expect(venueOf(tags, { apps, ...settings }, "a.feature:3")).toEqual(venue);
});

test.each([
  [{ app: "shop" }, 'more than one app "shop". Say which: @app:shop @device:android'],
  [{ app: "shop", device: "desktop" }, 'no app "shop" for desktop'],
  [{ device: "fridge" }, 'no device "fridge"'],
  [{ app: "till", device: "web" }, "conflicts with @device:web"],
])("the tags %j are refused", (tags, message) => {
  expect(() => venueOf(tags, { apps }, "a.feature:3")).toThrow(message);
});

test.skipIf(process.platform === "darwin")("iOS is planned anywhere, and refused before a run off macOS", async () => {
  const place = project({
    "a.feature": '@device:ios\nFeature: a\nScenario: b\nThen I see "c"',
    "sayso.config.json": { apps },
  });
  expect((await place.sayso(["plan", "."])).stdout).toContain("shop on ios");
  const { code, stderr } = await place.sayso(["run", "."]);
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: expect.stringContaining("a.feature:3: this machine cannot run @device:ios. It needs macOS"),
  });
});
