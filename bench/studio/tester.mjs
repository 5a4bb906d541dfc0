// A tester at the studio's own page, for its benchmarks and its tests. All input goes through that page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { requireBrowser } from "../../dist/surface/web/browsers.js";
import { Eyes } from "./eyes.mjs";
import { followLine } from "./line.mjs";

const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const PATIENCE_MS = 30_000;

/** A thing in the app is its text, or `{ css, text, beside, nth }`. */
const thingOf = (given) => (typeof given === "string" ? { text: given } : given);

export class Tester {
  /** Starts `sayso studio` in a folder, and opens its address. */
  static async start(cwd, args = [], options = {}) {
    const executablePath = await requireBrowser({ headed: false, browserPath: process.env.SAYSO_BROWSER_PATH });
    const eyes = await Eyes.open(executablePath);
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("SAYSO_")));
    const child = spawn(process.execPath, [CLI, "studio", ...args, `--browser-path=${eyes.browserPath}`], { cwd, env });
    const tester = Object.assign(new Tester(), { eyes, child, log: "", errors: [], ended: once(child, "exit") });
    child.stderr.on("data", (text) => {
      tester.log += text;
    });
    const stopped = tester.ended.then(() => Promise.reject(new Error(tester.log)));
    tester.url = String((await Promise.race([once(child.stdout, "data"), stopped]))[0]).trim();
    tester.browser = await chromium.launch({ executablePath, args: ["--disable-gpu-compositing"] });
    tester.page = await tester.browser.newPage({ locale: "en-GB", viewport: { width: 1440, height: 810 }, ...options });
    tester.page.on("pageerror", (error) => tester.errors.push(error.message)).setDefaultTimeout(PATIENCE_MS);
    await tester.page.addInitScript(followLine);
    await tester.page.goto(tester.url);
    await tester.page.locator(".studio").waitFor();
    return tester;
  }

  async stop() {
    await this.browser.close();
    this.child.kill();
    await this.ended;
    this.eyes.close();
  }

  /** Waits until the studio has done all that it was asked, and its page shows that. */
  idle() {
    return this.page.evaluate(() => globalThis.untilIdle());
  }

  /** Waits as a person does, for longer than the studio leaves a page unread. */
  async rest() {
    await sleep(1000);
    await this.idle();
  }

  /** A button of the studio's own, by its name or a part of it. */
  async press(name, within = this.page) {
    await within
      .getByRole("button", { name, exact: typeof name === "string" })
      .first()
      .click();
    await this.idle();
  }

  /** Fills in one of the studio's own boxes, and sends it. */
  async answer(label, text) {
    const box = this.page.getByLabel(label, { exact: true });
    await box.fill(text);
    await box.press("Enter");
    await this.idle();
  }

  /** The same, for the first box in a part of the page, in either language. */
  async submit(css, text) {
    const box = this.page.locator(`${css} input`).first();
    await box.fill(text);
    await box.press("Enter");
    await this.idle();
  }

  /** Begins a recording, from the list of cases. */
  async record(title, account) {
    await this.page.locator(".foot button").click();
    if (account !== undefined) await this.page.locator(".foot select").selectOption(account);
    await this.submit(".foot", title);
  }

  /** Where a thing is in the studio's page, once it stands still. It is scrolled to with the wheel. */
  async placeOf(given) {
    const { mouse } = this.page;
    let last;
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(60)) {
      const found = await this.eyes.find(thingOf(given));
      const isStill = found && found.x === last?.x && found.y === last.y;
      last = found;
      if (!isStill) continue;
      const view = await this.page.locator(".screen img").boundingBox();
      const at = (x, y) => [view.x + (x * view.width) / found.width, view.y + (y * view.width) / found.width];
      if (found.isOnTop && found.y > 0 && found.y < found.height) return at(found.x, found.y);
      if (found.y > 40 && found.y < found.height - 40) continue;
      await mouse.move(...at(Math.min(found.x, found.width - 20), found.height / 2));
      await mouse.wheel(0, found.y - found.height / 2);
      await this.idle();
    }
    throw new Error(`The app does not show ${JSON.stringify(given)}.`);
  }

  async click(thing, options) {
    await this.page.mouse.click(...(await this.placeOf(thing)), options);
    await this.idle();
  }

  async hover(thing) {
    await this.page.mouse.move(...(await this.placeOf(thing)));
    await this.rest();
  }

  async key(key) {
    await this.page.keyboard.press(key);
    await this.idle();
  }

  /** Replaces what a field holds. */
  async type(thing, text) {
    await this.click(thing);
    await this.page.keyboard.press("Control+a");
    await (text ? this.page.keyboard.type(text) : this.page.keyboard.press("Backspace"));
    await this.idle();
  }

  /** In a native dropdown, whose list the studio draws. */
  async choose(thing, option) {
    await this.click(thing);
    await this.press(option, this.page.locator(".options"));
  }

  async upload(thing, file) {
    await this.click(thing);
    await this.page.locator(".veil input").setInputFiles(file);
    await this.page.locator(".veil").waitFor({ state: "detached" });
    await this.idle();
  }

  /** Points at a thing, or with none only begins to point, and gives the checks that are offered. */
  async point(thing) {
    const mode = this.page.locator("fieldset.switch button").last();
    if (await mode.isVisible()) await mode.click();
    await this.idle();
    if (thing) await this.click(thing);
    return this.page.locator(".offers .entry").allInnerTexts();
  }

  /** Takes the first offer, or the first that matches. */
  async check(thing, offer = /./) {
    await this.point(thing);
    await this.press(offer, this.page.locator(".offers"));
  }

  textOf(css) {
    return this.page.locator(css).first().innerText();
  }

  lines() {
    return this.page.locator(".taken .words").allInnerTexts();
  }
}
