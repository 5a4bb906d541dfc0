import { chromium } from "playwright-core";
import { afterAll } from "vitest";
import { render } from "../../src/locales/messages.ts";
import { requireBrowser } from "../../src/surface/web/browsers.ts";

let launched: ReturnType<typeof chromium.launch> | undefined;
afterAll(async () => (await launched)?.close());

/** A page in a real browser, with its errors and every URL that it asks for. */
export async function visit(url, options = {}) {
  launched ??= requireBrowser({ headed: false, browserPath: process.env.SAYSO_BROWSER_PATH }).then((executablePath) =>
    chromium.launch({ executablePath }),
  );
  const page = await (await launched).newPage({ locale: "en-GB", ...options });
  const [errors, requests] = [[], []];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  return { page, errors, requests };
}

/** Loads a page again until it has this part, and gives the messages that it has put into words, which are so noted too. */
export async function wordedOn(page, css) {
  await page.addInitScript("saysoOnMessage = (said) => (window.worded ??= []).push(said)");
  await page.reload();
  await page.locator(css).first().waitFor({ state: "attached" });
  return (await page.evaluate("worded")).map((said) => render(said));
}

export const PATIENTLY = { timeout: 30_000 };
