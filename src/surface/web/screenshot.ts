import type { Box } from "../../core/screen.ts";
import type { AgentLink } from "./agent-link.ts";
import type { BrowserTab } from "./browser-tab.ts";

const SCREENSHOT_MS = 5000;

export interface ScreenshotRequest {
  secrets: string[];
  outline?: Box;
  /** The window may go to an outline that is out of sight, and back. */
  mayScroll?: boolean;
  /** A PNG with no caret and no animation, to compare with another. */
  isExact?: boolean;
}

async function capture(
  { page }: BrowserTab,
  link: AgentLink,
  { secrets, outline: box, mayScroll, isExact }: ScreenshotRequest,
) {
  const main = page.mainFrame();
  const frames = page.frames().filter((frame) => frame.url());
  const [across, down] = (box && mayScroll && (await link.call(main, "reveal", box))) || [0, 0];
  const outline: Box | undefined = box && [box[0] - across, box[1] - down, box[2], box[3]];
  await Promise.all(frames.map((frame) => link.call(frame, "mask", secrets, frame === main ? outline : undefined)));
  try {
    if (isExact) return await page.screenshot({ scale: "css", animations: "disabled", timeout: SCREENSHOT_MS });
    return await page.screenshot({ type: "jpeg", quality: 70, timeout: SCREENSHOT_MS, caret: "initial" });
  } finally {
    await Promise.all(frames.map((frame) => link.call(frame, "mask")));
    if (across || down) await link.call(main, "shiftWindow", -across, -down);
  }
}

/** A JPEG with every secret painted over. Absent when that cannot be had, as under one of the browser's dialogs. */
export async function takeScreenshot(
  tab: BrowserTab,
  link: AgentLink,
  request: ScreenshotRequest,
): Promise<Buffer | undefined> {
  if (tab.dialog || tab.crashed) return undefined;
  const capturing = capture(tab, link, request).catch(() => undefined);
  return tab.unlessBlocked(capturing, SCREENSHOT_MS).catch(() => undefined);
}
