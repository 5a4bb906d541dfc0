import type { Browser } from "playwright-core";
import { inputError } from "../../../locales/input-errors.ts";
import { messageOf } from "../../../util/text.ts";
import { playwright } from "../playwright.ts";

/** An endpoint's path and query often hold a key, so a failure names its host alone. */
export async function connect(endpoint: string, headers?: Record<string, string>): Promise<Browser> {
  try {
    return await playwright().chromium.connectOverCDP(endpoint, { headers });
  } catch (error) {
    const [firstLine = ""] = messageOf(error).split("\n");
    const cause = firstLine.replace(/^browserType\.\w+: /, "").replace(/\b(?:wss?|https?):\/\/\S+/g, "it");
    throw inputError("browser.unreachable", new URL(endpoint).host, cause);
  }
}
