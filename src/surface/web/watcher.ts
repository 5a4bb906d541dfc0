import { setTimeout as sleep } from "node:timers/promises";
import type { Frame, Page } from "playwright-core";
import type { Message } from "../../core/message.ts";
import type { Notice, Screen, ScreenNode } from "../../core/screen.ts";
import { errorSaying } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { type Beginning, BeyondSurface, type Looking, Unresponsive } from "../surface.ts";
import { work } from "../work.ts";
import type { AgentLink } from "./agent-link.ts";
import { BrowserTab } from "./browser-tab.ts";
import { Downloads } from "./downloads.ts";
import type { Frames } from "./frames.ts";
import type { OpenTabs } from "./open-tabs.ts";
import { MAX_NODES, type Observation, type RaisedMessage } from "./page/protocol.ts";
import { PageRequests } from "./page-requests.ts";
import { ReturnedErrors } from "./returned-errors.ts";
import { Traffic } from "./traffic.ts";

/** How long a window or a download that the page asked for may take to appear. */
const OPENING_MS = 3000;

/** Follows what each action brings about in a browser context, and makes Screens of it. */
export class Watcher {
  readonly #link: AgentLink;
  readonly #frames: Frames;
  readonly #tabs: OpenTabs;
  readonly #limitMs: number;
  readonly requests = new PageRequests();
  readonly traffic = new Traffic();
  readonly downloads = new Downloads();
  readonly #returnedErrors = new ReturnedErrors();
  readonly #messages = new Map<string, Notice>();
  /** The number of the last action that each frame was told of. */
  readonly #actionIn = new WeakMap<Frame, number>();
  #actions = 0;
  #hasLookedSinceAction = true;
  #awaitsOpeningUntil = 0;

  constructor(link: AgentLink, frames: Frames, tabs: OpenTabs, limitMs: number) {
    this.#limitMs = limitMs;
    this.#link = link;
    this.#frames = frames;
    this.#tabs = tabs;
  }

  hear({ message, action }: { message: RaisedMessage; action?: number }, frame: Frame): void {
    if (message.withdrawn) this.#messages.delete(message.id);
    // A page that has yet to hear of the new action still reports the messages of the last.
    else if (action === undefined || action === this.#actionIn.get(frame)) this.#raise(message.id, message);
  }

  #raise(id: string, notice: Notice): void {
    if (this.#messages.get(id)?.text !== notice.text) this.traffic.note("message", notice.text);
    this.#messages.set(id, notice);
  }

  adopt(page: Page): void {
    const tab = new BrowserTab(page, {
      limitMs: this.#limitMs,
      requests: this.requests,
      onDialog: (dialog) => {
        this.#raise(`native.${this.#messages.size}`, { text: dialog.text, alert: true, native: true });
        for (const other of this.#tabs.all) if (!other.dialog) void other.shareIfHeld(dialog);
      },
    });
    this.#tabs.add(tab);
    this.#awaitsOpeningUntil = 0;
    page.on("download", (download) => {
      this.#awaitsOpeningUntil = 0;
      void this.downloads.receive(download);
    });
  }

  async observe({ settleMs, stepMs = settleMs, skims, selectors = [] }: Looking): Promise<Screen> {
    let deadline = Date.now() + settleMs;
    const loadedBy = settleMs > 0 ? Date.now() + this.#limitMs : 0;
    // The time that a new page takes to arrive is not taken from the time that it has to settle.
    const allowForLoading = () => {
      deadline = Math.max(deadline, Math.min(loadedBy, Date.now() + settleMs));
    };
    for (;;) {
      const tab = this.#tabs.front;
      const request = this.requests.of(tab.page.mainFrame()) ?? this.requests.of();
      if (tab.awaitsDocument) allowForLoading();
      if (request && settleMs > 0) deadline = Math.max(deadline, Date.now() + settleMs);
      if (tab.dialog)
        return this.#screen(
          { id: "native.page", role: "page", children: [tab.dialog.node] },
          { url: tab.page.url(), title: "" },
        );
      const left = deadline - Date.now();
      if (request && Date.now() - request.since >= this.#limitMs)
        throw new Unresponsive(message("hang.server", request.address, this.#limitMs / 1000));
      if (left < -this.#limitMs) throw tab.causeOfSilence();
      const asked = { settleMs: Math.max(0, left), stepMs, skims, selectors, origin: { x: 0, y: 0 } };
      const observation =
        left > 0 && (tab.loading || request)
          ? undefined
          : await tab.unlessBlocked(this.#frames.observe(tab.page.mainFrame(), asked), left + 2 * this.#limitMs);
      if (observation && this.#onlyFetchedFile(tab, observation)) {
        this.#tabs.opened--;
        await tab.page.close();
      } else if (observation && tab === this.#tabs.front) {
        const pending = observation.pending ?? this.#pendingOutside(observation);
        if (pending?.code === work("load").code) {
          // What is missing from half a page proves nothing.
          if (settleMs > 0 && Date.now() >= loadedBy && tab.loading)
            throw new Unresponsive(message("hang.halfLoaded", tab.loading, this.#limitMs / 1000));
          allowForLoading();
        }
        if ((!pending && !observation.waited) || Date.now() >= deadline) return this.#read(observation, pending);
      }
      await sleep(5);
    }
  }

  /** A browser with a window closes such a tab by itself. */
  #onlyFetchedFile(tab: BrowserTab, { url, root }: Observation): boolean {
    const isBlank = url === "about:blank" && !root.children?.[0]?.children;
    const hasFile = !this.downloads.pending && this.downloads.finished.some(({ byLastAction }) => byLastAction);
    return isBlank && hasFile && this.#tabs.opened > 0 && this.#tabs.all.indexOf(tab) > 0;
  }

  #pendingOutside({ opensWindow }: Observation): Message | undefined {
    const opening = this.requests.of();
    if (opening) return work("loadOf", opening.address);
    if (opensWindow && Date.now() < this.#awaitsOpeningUntil) return work("window");
    return this.#tabs.front.loading ?? this.downloads.pending;
  }

  #read(observation: Observation, pending?: Message): Screen {
    const { root, url, title, messages, tooLarge, badSelector, awaited, areas, failure } = observation;
    if (tooLarge) throw errorSaying(message("browser.hugePage", MAX_NODES), BeyondSurface);
    if (badSelector) throw errorSaying(message("browser.badSelector", badSelector), BeyondSurface);
    this.#hasLookedSinceAction = true;
    for (const each of messages) this.#raise(each.id, each);
    for (const [id, error] of this.#returnedErrors.mark(observation, this.#tabs.front.cameByPost))
      if (![...this.#messages.values()].some(({ text }) => text.includes(error.text))) this.#raise(id, error);
    // Another tab, or a frame that was not read, may send this page a message.
    const isAlone = this.#tabs.all.length === 1 && this.#tabs.front.page.frames().length === this.#frames.all.length;
    const atRest = observation.atRest && !pending && isAlone && this.#tabs.front.isIdle;
    return this.#screen(
      { ...root, popup: this.#tabs.front !== this.#tabs.all[0] },
      { url, title, pending, awaited, atRest, areas, failure },
    );
  }

  #screen(root: ScreenNode, page: Omit<Screen, "root" | "messages" | "downloads" | "tabs">): Screen {
    const downloads = this.downloads.finished.map((download) => ({ ...download }));
    return {
      ...page,
      root,
      messages: [...this.#messages.values()],
      downloads,
      tabs: this.#tabs.all.length,
      openedTabs: this.#tabs.opened,
    };
  }

  async beginAction({ glance, input }: Beginning = {}): Promise<void> {
    const tab = this.#tabs.front;
    // Answering a dialog only lets the action that opened it go on.
    if (!tab.dialog && !(input === "navigation" && tab.page.url() === "about:blank")) {
      const frames = new Set([tab.page.mainFrame(), ...this.#frames.all.filter((frame) => frame.page() === tab.page)]);
      const request = { action: glance ? undefined : ++this.#actions, forgetsWork: this.#hasLookedSinceAction };
      if (!glance) for (const frame of frames) this.#actionIn.set(frame, this.#actions);
      const tell = (frame: Frame) => this.#link.call(frame, "begin", request);
      // A witness is set before such input is sent, and that call can carry this one.
      if (input === "witnessed" && frames.size === 1) this.#link.queue(tab.page.mainFrame(), "begin", request);
      else await tab.unlessBlocked(Promise.all([...frames].map(tell)));
      if (request.forgetsWork) {
        tab.forgetLoading();
        this.requests.forgetWindow();
      }
    }
    this.#hasLookedSinceAction = false;
    this.#awaitsOpeningUntil = Date.now() + OPENING_MS;
    if (glance) return;
    this.#messages.clear();
    this.#returnedErrors.beginAction(input === "navigation");
    this.#tabs.opened = 0;
    this.downloads.beginAction();
  }
}
