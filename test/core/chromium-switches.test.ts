import { chromium } from "playwright-core";
import { expect, test } from "vitest";
import { switchesFor } from "../../src/surface/web/chromium-switches.ts";

const featuresOff = (commandLine: string) => /--disable-features=(\S+)/.exec(commandLine)?.[1]?.split(",") ?? [];

test("every feature that Playwright turns off stays off", async () => {
  // Node refuses Chromium's switches, and the error has the command line.
  const theirs = featuresOff(await chromium.launch({ executablePath: process.execPath }).then(String, String));
  expect(theirs).toContain("PaintHolding");
  expect(featuresOff(switchesFor({}).join(" "))).toEqual(expect.arrayContaining(theirs));
});
