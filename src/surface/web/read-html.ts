import type { BrowserContext } from "playwright-core";
import { breakdown } from "../../locales/input-errors.ts";

/** What a person would read in some HTML. It is drawn apart from the app, runs no script and loads nothing. */
export async function readHtml(html: string, beside: BrowserContext) {
  const browser = beside.browser();
  if (!browser) throw breakdown("browser.closed");
  const context = await browser.newContext({ javaScriptEnabled: false, offline: true });
  try {
    await context.route("**", (route) => route.abort());
    const page = await context.newPage();
    await page.setContent(html, { waitUntil: "domcontentloaded" });
    return await page.evaluate(() => ({
      text: document.body.innerText,
      links: [...document.querySelectorAll("a")]
        .filter((link) => link.checkVisibility())
        .map((link) => ({ text: link.innerText.trim(), url: link.href })),
    }));
  } finally {
    await context.close();
  }
}
