import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContext, BrowserContextOptions, Frame, Page } from "playwright-core";
import type { Message } from "../../core/message.ts";
import type { Notice, Screen, ScreenNode } from "../../core/screen.ts";
import { swapOrigin, type Tunnel } from "../../core/tunnel.ts";
import { mapStrings } from "../../util/text.ts";
import { obstacle } from "../obstacle.ts";
import {
  type Attempt,
  type Beginning,
  BeyondSurface,
  blocked,
  blockedBy,
  LOAD_MS,
  type Looking,
  type Painting,
  type Pointing,
  type Scroll,
  type Sought,
  type Stop,
  type Surface,
  type Tab,
} from "../surface.ts";
import { work } from "../work.ts";
import { AgentLink } from "./agent-link.ts";
import { BrowserTab } from "./browser-tab.ts";
import { Downloads } from "./downloads.ts";
import { Frames } from "./frames.ts";
import { Input } from "./input.ts";
import { motion } from "./motion.ts";
import { BEHIND_DIALOG, NativeDialog } from "./native-dialog.ts";
import type { AgentMethods } from "./page/agent.ts";
import { MAX_NODES, type Observation, type Report } from "./page/protocol.ts";
import { examine } from "./pixels.ts";
import { placeInFrame, type Stroke } from "./pointer.ts";
import { admitToTunnel } from "./remote/through-tunnel.ts";
import { ReturnedErrors } from "./returned-errors.ts";
import { type ScreenshotRequest, takeScreenshot } from "./screenshot.ts";

/** How long a window or a download that the page asked for may take to appear. */
const OPENING_MS = 3000;
/** How long a page may stay silent, beyond the time that it was given to settle. */
const SILENCE_MS = 20_000;
const DONE: Attempt = { dispatch: "completed" };

/** One browser context, seen as a person sees it: the newest tab is in front until they switch. */
export class WebSurface implements Surface {
  readonly context: BrowserContext;
  readonly #link = new AgentLink();
  readonly #frames = new Frames(this.#link);
  readonly input = new Input(this.#link, this.#frames);
  readonly #downloads = new Downloads();
  readonly #returnedErrors = new ReturnedErrors();
  readonly #messages = new Map<string, Notice>();
  /** In the order in which they were opened. */
  #tabs: BrowserTab[] = [];
  /** In the order in which they were last in front. */
  #recentTabs: BrowserTab[] = [];
  /** The number of the last action that each frame was told of. */
  readonly #actionIn = new WeakMap<Frame, number>();
  #actions = 0;
  #openedTabs = 0;
  #hasLookedSinceAction = true;
  #awaitsOpeningUntil = 0;
  #tunnel?: Tunnel;
  #tunnelFault?: string;
  beforeClosing?: () => Promise<void>;

  private constructor(context: BrowserContext) {
    this.context = context;
  }

  static async open(browser: Browser, options: BrowserContextOptions = {}): Promise<WebSurface> {
    const surface = new WebSurface(await browser.newContext(options));
    await surface.#link.install(surface.context, (report, frame) => surface.#hear(report, frame));
    surface.context.on("page", (page) => surface.#adopt(page));
    await surface.context.newPage();
    return surface;
  }

  /** From now on the browser is at the tunnel's origin, and all that is given out says the local one. */
  async useTunnel(tunnel: Tunnel): Promise<void> {
    this.#tunnel = tunnel;
    await admitToTunnel(this.context, tunnel, (fault) => {
      this.#tunnelFault ??= fault;
    });
  }

  #asWritten<Data>(data: Data): Data {
    const tunnel = this.#tunnel;
    return tunnel ? mapStrings(data, (text) => swapOrigin(text, tunnel.public, tunnel.local)) : data;
  }

  /** Where the browser finds an address that a test gives. */
  reachable(url: string): string {
    return this.#tunnel ? swapOrigin(url, this.#tunnel.local, this.#tunnel.public) : url;
  }

  #hear(report: Report, frame: Frame): void {
    if ("testimony" in report) this.input.hear(report.testimony);
    // A page that has yet to hear of the new action still reports the messages of the last.
    else if (report.action === undefined || report.action === this.#actionIn.get(frame))
      this.#messages.set(report.message.id, report.message);
  }

  #adopt(page: Page): void {
    const tab = new BrowserTab(page, ({ text }) =>
      this.#messages.set(`native.${this.#messages.size}`, { text, alert: true, native: true }),
    );
    // The first tab, and one that stands in for the last to close, are Sayso's own.
    if (this.#tabs.length > 0) this.#openedTabs++;
    this.#tabs.push(tab);
    this.#recentTabs.push(tab);
    this.#awaitsOpeningUntil = 0;
    page.on("download", (download) => {
      this.#awaitsOpeningUntil = 0;
      void this.#downloads.receive(download);
    });
    page.on("close", () => {
      this.#tabs = this.#tabs.filter((other) => other !== tab);
      this.#recentTabs = this.#recentTabs.filter((other) => other !== tab);
    });
  }

  get #tab(): BrowserTab {
    const tab = this.#recentTabs.at(-1);
    if (!tab) throw new Error("The browser has closed, or its last tab has.");
    if (tab.crashed) throw new Error("The browser's tab crashed.");
    return tab;
  }

  get page(): Page {
    return this.#tab.page;
  }

  async observe({ settleMs, stepMs = settleMs, skims, selectors = [] }: Looking): Promise<Screen> {
    let deadline = Date.now() + settleMs;
    const loadedBy = settleMs > 0 ? Date.now() + LOAD_MS : 0;
    // The time that a new page takes to arrive is not taken from the time that it has to settle.
    const allowForLoading = () => {
      deadline = Math.max(deadline, Math.min(loadedBy, Date.now() + settleMs));
    };
    for (;;) {
      const tab = this.#tab;
      if (tab.awaitsDocument) allowForLoading();
      if (tab.dialog)
        return this.#screen(
          { id: "native.page", role: "page", children: [tab.dialog.node] },
          { url: tab.page.url(), title: "" },
        );
      const left = deadline - Date.now();
      if (left < -SILENCE_MS) throw new Error(`The page at ${tab.page.url()} has stopped responding.`);
      const request = { settleMs: Math.max(0, left), stepMs, skims, selectors, origin: { x: 0, y: 0 } };
      const observation =
        left > 0 && tab.loading
          ? undefined
          : await tab.unlessBlocked(this.#frames.observe(tab.page.mainFrame(), request), left + SILENCE_MS);
      if (observation && tab === this.#tab) {
        const pending = observation.pending ?? this.#pendingOutside(observation);
        if (pending?.code === work("load").code) allowForLoading();
        if ((!pending && !observation.waited) || Date.now() >= deadline) return this.#read(observation, pending);
      }
      await sleep(5);
    }
  }

  async examine(texts: Sought[]): Promise<Painting[]> {
    return (await this.#tab.unlessBlocked(examine(this.page, this.#link, this.#frames, texts), SILENCE_MS)) ?? [];
  }

  #pendingOutside({ opensWindow }: Observation): Message | undefined {
    if (opensWindow && Date.now() < this.#awaitsOpeningUntil) return work("window");
    return this.#tab.loading ?? this.#downloads.pending;
  }

  #read(observation: Observation, pending?: Message): Screen {
    const { root, url, title, messages, tooLarge, badSelector, awaited, areas, failure } = observation;
    if (tooLarge) throw new BeyondSurface(`The page has over ${MAX_NODES} elements, which is more than Sayso reads.`);
    if (badSelector) throw new BeyondSurface(`${badSelector} is not a valid CSS selector.`);
    this.#hasLookedSinceAction = true;
    for (const message of messages) this.#messages.set(message.id, message);
    for (const [id, error] of this.#returnedErrors.mark(observation, this.#tab.cameByPost))
      if (![...this.#messages.values()].some(({ text }) => text.includes(error.text))) this.#messages.set(id, error);
    // Another tab, or a frame that was not read, may send this page a message.
    const isAlone = this.#tabs.length === 1 && this.page.frames().length === this.#frames.all.length;
    const atRest = observation.atRest && !pending && isAlone;
    return this.#screen(
      { ...root, popup: this.#tab !== this.#tabs[0] },
      { url, title, pending, awaited, atRest, areas, failure },
    );
  }

  #screen(root: ScreenNode, page: Omit<Screen, "root" | "messages" | "downloads" | "tabs">): Screen {
    if (this.#tunnelFault) throw new Error(this.#tunnelFault);
    const downloads = this.#downloads.finished.map((download) => ({ ...download }));
    return this.#asWritten({
      ...page,
      root,
      messages: [...this.#messages.values()],
      downloads,
      tabs: this.#tabs.length,
      openedTabs: this.#openedTabs,
    });
  }

  async beginAction({ glance, input }: Beginning = {}): Promise<void> {
    const tab = this.#tab;
    // Answering a dialog only lets the action that opened it go on.
    if (!tab.dialog && !(input === "navigation" && tab.page.url() === "about:blank")) {
      const frames = new Set([tab.page.mainFrame(), ...this.#frames.all.filter((frame) => frame.page() === tab.page)]);
      const request = { action: glance ? undefined : ++this.#actions, forgetsWork: this.#hasLookedSinceAction };
      if (!glance) for (const frame of frames) this.#actionIn.set(frame, this.#actions);
      const tell = (frame: Frame) => this.#link.call(frame, "begin", request);
      // A witness is set before such input is sent, and that call can carry this one.
      if (input === "witnessed" && frames.size === 1) this.#link.queue(tab.page.mainFrame(), "begin", request);
      else await tab.unlessBlocked(Promise.all([...frames].map(tell)), SILENCE_MS);
      if (request.forgetsWork) tab.forgetLoading();
    }
    this.#hasLookedSinceAction = false;
    this.#awaitsOpeningUntil = Date.now() + OPENING_MS;
    if (glance) return;
    this.#messages.clear();
    this.#returnedErrors.beginAction(input === "navigation");
    this.#openedTabs = 0;
    this.#downloads.beginAction();
  }

  async #answerDialog(accept: boolean): Promise<Attempt> {
    const tab = this.#tab;
    const { dialog } = tab;
    tab.dialog = undefined;
    await dialog?.answer(accept);
    return DONE;
  }

  point(node: ScreenNode, how: Pointing): Promise<Attempt> {
    if (!NativeDialog.owns(node)) return this.input.point(this.#tab, node, how);
    return node.role === "button" ? this.#answerDialog(node.id === "native.accept") : Promise.resolve(DONE);
  }

  async type(node: ScreenNode, text: string, append: boolean): Promise<Attempt> {
    const { dialog } = this.#tab;
    if (!dialog) return this.input.type(this.#tab, node, text, append);
    dialog.reply = append ? dialog.reply + text : text;
    return DONE;
  }

  async typedValue(node: ScreenNode): Promise<string | undefined> {
    if (NativeDialog.owns(node)) return this.#tab.dialog?.reply;
    const frame = this.#frames.of(node.id);
    return frame && this.#tab.unlessBlocked(this.#link.call(frame, "typedValue", node.id));
  }

  choose(dropdown: ScreenNode, option: ScreenNode): Promise<Attempt> {
    return this.input.choose(this.#tab, dropdown, option);
  }

  async focus(node: ScreenNode): Promise<Attempt> {
    if (NativeDialog.owns(node)) return DONE;
    const frame = this.#frames.of(node.id);
    const focused = frame && (await this.#tab.unlessBlocked(this.#link.call(frame, "focus", node.id)));
    if (this.#tab.dialog) return { dispatch: "uncertain", obstacle: obstacle("focusOpenedDialog") };
    return focused ? DONE : blockedBy("noFocus");
  }

  press(key: string): Promise<Attempt> {
    if (!this.#tab.dialog) return this.input.press(this.#tab, key);
    return key === "Enter" || key === "Escape"
      ? this.#answerDialog(key === "Enter")
      : Promise.resolve(blocked(BEHIND_DIALOG));
  }

  upload(node: ScreenNode, files: string[]): Promise<Attempt> {
    return this.input.upload(this.#tab, node, files);
  }

  async gesture(strokes: Stroke[], timeoutMs: number, frame?: ScreenNode): Promise<Attempt> {
    const placed = frame ? await placeInFrame(this.#frames, frame.id, strokes) : strokes;
    if ("obstacle" in placed) return { dispatch: "not-dispatched", ...placed };
    return this.input.pointer.play(this.#tab, placed, this.input.motion ?? motion.direct(), timeoutMs);
  }

  /** Asks the agent in the front tab's own document. There is no answer while that changes, or a dialog stops it. */
  ask<Name extends keyof AgentMethods>(name: Name, ...args: Parameters<AgentMethods[Name]>) {
    return this.#tab.unlessBlocked(this.#link.call(this.page.mainFrame(), name, ...args), SILENCE_MS);
  }

  drag(from: ScreenNode, to: ScreenNode | number): Promise<Attempt> {
    return this.input.drag(this.#tab, from, to);
  }

  async scroll(to: Scroll, inside?: ScreenNode): Promise<boolean> {
    const frame = (inside && this.#frames.of(inside.id)) ?? this.page.mainFrame();
    return (await this.#tab.unlessBlocked(this.#link.call(frame, "scroll", to, inside?.id))) ?? false;
  }

  async scrollOn(area: string): Promise<Stop | undefined> {
    const frame = this.#frames.of(area);
    return frame && this.#tab.unlessBlocked(this.#link.call(frame, "scrollOn", area));
  }

  async endScrolling(area: string, how: { goesBack: boolean; isWhole: boolean }): Promise<void> {
    const frame = this.#frames.of(area);
    if (frame) await this.#tab.unlessBlocked(this.#link.call(frame, "endScrolling", area, how));
  }

  async reveal(node: ScreenNode): Promise<void> {
    await this.#tab.unlessBlocked(this.#frames.aim(node.id));
  }

  async stepBack(beside?: ScreenNode): Promise<void> {
    const blank = beside && (await this.#frames.blankBeside(beside.id));
    if (blank && "point" in blank) await this.#tab.unlessBlocked(this.page.mouse.click(blank.point.x, blank.point.y));
    const away = [this.page.mouse.move(0, 0), ...this.#frames.all.map((frame) => this.#link.call(frame, "blur"))];
    await this.#tab.unlessBlocked(Promise.all(away));
  }

  goto(url: string, timeout: number): Promise<Attempt> {
    return this.#navigate(this.page.goto(this.reachable(url), { timeout, waitUntil: "commit" }));
  }

  async history(move: "back" | "forward" | "reload", timeout: number): Promise<Attempt> {
    const { page } = this;
    const from = page.url();
    const response = page[({ back: "goBack", forward: "goForward", reload: "reload" } as const)[move]]({
      timeout,
      waitUntil: "commit",
    });
    const attempt = await this.#navigate(response);
    const stayed =
      !this.#tab.dialog && move !== "reload" && page.url() === from && !(await response.catch(() => undefined));
    return stayed ? blockedBy("noHistory", move) : attempt;
  }

  async #navigate(navigation: Promise<{ status(): number } | null>): Promise<Attempt> {
    const tab = this.#tab;
    tab.isLeaving = true;
    try {
      const status = (await this.#tab.unlessBlocked(navigation))?.status() ?? 200;
      const url = this.#asWritten(this.page.url());
      return { dispatch: "completed", readBack: status >= 400 ? `${url} (HTTP ${status})` : url };
    } catch (error) {
      // The address of a file gives a download, and a page may send the browser on by itself.
      if (/Download is starting|interrupted by another navigation|ERR_ABORTED/.test(String(error))) return DONE;
      const reason = /net::\w+ at \S+|Timeout \d+ms/.exec(String(error))?.[0];
      throw reason
        ? new Error(`The page did not load (${reason}). Check that the app is running at that address.`)
        : error;
    } finally {
      tab.isLeaving = false;
    }
  }

  tabs(): Promise<Tab[]> {
    return Promise.all(
      this.#tabs.map(async (tab) => ({
        url: this.#asWritten(tab.page.url()),
        title: (await tab.unlessBlocked(tab.page.title().catch(() => ""))) ?? "",
        current: tab === this.#tab,
      })),
    );
  }

  async switchTab(to: number | "previous"): Promise<boolean> {
    const tab = to === "previous" ? this.#recentTabs.at(-2) : this.#tabs[to];
    if (!tab) return false;
    this.#recentTabs = [...this.#recentTabs.filter((other) => other !== tab), tab];
    await tab.page.bringToFront();
    return true;
  }

  async closeTab(): Promise<void> {
    const { page } = this;
    if (this.#tabs.length === 1) await this.context.newPage();
    await page.close();
    this.#openedTabs = 0;
  }

  async resize(width: number, height: number): Promise<void> {
    await this.page.setViewportSize({ width, height });
    await this.ask("drawn");
  }

  async screenshot(request: ScreenshotRequest): Promise<Buffer | undefined> {
    const tab = this.#recentTabs.at(-1);
    return tab && takeScreenshot(tab, this.#link, request);
  }

  /** Console errors and failed requests. */
  problems(): string[] {
    return this.#asWritten([...new Set(this.#tabs.flatMap((tab) => tab.problems))]);
  }

  async close(): Promise<void> {
    const { beforeClosing } = this;
    this.beforeClosing = undefined;
    try {
      await beforeClosing?.();
    } finally {
      await this.context.close();
    }
  }
}
