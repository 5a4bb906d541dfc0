import { breakdown } from "../../locales/input-errors.ts";
import type { BrowserTab } from "./browser-tab.ts";

/** The tabs of one browser context. The newest is in front until a step switches. */
export class OpenTabs {
  /** In the order in which they were opened. */
  all: BrowserTab[] = [];
  /** In the order in which they were last in front. */
  recent: BrowserTab[] = [];
  /** How many the page has opened since this was last set to 0. */
  opened = 0;

  add(tab: BrowserTab): void {
    if (this.all.length > 0) this.opened++;
    this.all.push(tab);
    this.recent.push(tab);
    tab.page.on("close", () => {
      this.all = this.all.filter((other) => other !== tab);
      this.recent = this.recent.filter((other) => other !== tab);
    });
  }

  get front(): BrowserTab {
    const tab = this.recent.at(-1);
    if (!tab) throw breakdown("browser.closed");
    if (tab.crashed) throw breakdown("browser.crashed");
    return tab;
  }

  async switchTo(to: number | "previous"): Promise<boolean> {
    const tab = to === "previous" ? this.recent.at(-2) : this.all[to];
    if (!tab) return false;
    this.recent = [...this.recent.filter((other) => other !== tab), tab];
    await tab.unlessBlocked(tab.page.bringToFront());
    return true;
  }
}
