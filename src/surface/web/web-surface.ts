import type { BrowserContext, Page } from "playwright-core";
import type { Message } from "../../core/message.ts";
import type { Screen, ScreenNode } from "../../core/screen.ts";
import type { Tunnel } from "../../core/tunnel.ts";
import { breakdown, errorSaying } from "../../locales/input-errors.ts";
import { swapOrigin } from "../../util/swap-origin.ts";
import { mapStrings } from "../../util/text.ts";
import { obstacle } from "../obstacle.ts";
import {
  type Attempt,
  type Beginning,
  blocked,
  blockedBy,
  type Looking,
  type Painting,
  type Pointing,
  type Scroll,
  type Sought,
  type Stop,
  type Surface,
  type Tab,
} from "../surface.ts";
import { AgentLink } from "./agent-link.ts";
import type { BrowserTab } from "./browser-tab.ts";
import type { Downloads } from "./downloads.ts";
import { Frames } from "./frames.ts";
import { Input } from "./input.ts";
import { motion } from "./motion.ts";
import { BEHIND_DIALOG, NativeDialog } from "./native-dialog.ts";
import { OpenTabs } from "./open-tabs.ts";
import type { AgentMethods } from "./page/agent.ts";
import { examine } from "./pixels.ts";
import { placeInFrame, type Stroke } from "./pointer.ts";
import { admitToTunnel } from "./remote/through-tunnel.ts";
import { type ScreenshotRequest, takeScreenshot } from "./screenshot.ts";
import type { Traffic } from "./traffic.ts";
import { Watcher } from "./watcher.ts";

const DONE: Attempt = { dispatch: "completed" };
const USUAL_LIMIT_MS = 25_000;
const MOST_PROBLEMS = 50;

/** One browser context, seen as a person sees it: the newest tab is in front until they switch. */
export class WebSurface implements Surface {
  readonly context: BrowserContext;
  readonly #link = new AgentLink();
  readonly #frames = new Frames(this.#link);
  readonly input = new Input(this.#link, this.#frames);
  readonly #tabs = new OpenTabs();
  readonly #watcher: Watcher;
  readonly #limitMs: number;
  #tunnel?: Tunnel;
  #tunnelFault?: Message;
  beforeClosing?: () => Promise<void>;

  private constructor(context: BrowserContext, limitMs: number) {
    this.context = context;
    this.#limitMs = limitMs;
    this.#watcher = new Watcher(this.#link, this.#frames, this.#tabs, limitMs);
    this.#watcher.requests.watch(context);
    this.traffic.watch(context, (text) => this.#asWritten(text));
  }

  /** `limitMs` is how long a page may take to arrive, or may stay frozen. */
  static async open(context: BrowserContext, limitMs = USUAL_LIMIT_MS): Promise<WebSurface> {
    const surface = new WebSurface(context, limitMs);
    await surface.#link.install(surface.context, (report, frame) =>
      "testimony" in report ? surface.input.hear(report.testimony) : surface.#watcher.hear(report, frame),
    );
    surface.context.on("page", (page) => surface.#watcher.adopt(page));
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

  get #tab(): BrowserTab {
    return this.#tabs.front;
  }

  get traffic(): Traffic {
    return this.#watcher.traffic;
  }

  get downloads(): Downloads {
    return this.#watcher.downloads;
  }

  get hasCrashed(): boolean {
    return this.#tabs.all.some(({ crashed }) => crashed);
  }

  get page(): Page {
    return this.#tab.page;
  }

  /** For work on the whole context, which waits for every tab. It gives nothing if a dialog holds one. */
  unlessBlocked<Result>(work: Promise<Result>): Promise<Result | undefined> {
    return Promise.race([work, ...this.#tabs.all.map((tab) => tab.unlessBlocked(work))]);
  }

  /** As that, for work that must be done. */
  async whenFree<Result>(work: Promise<Result>): Promise<Result> {
    const done = await this.unlessBlocked(work.then((result) => ({ result })));
    if (!done) throw (this.#tabs.all.find(({ dialog }) => dialog) ?? this.#tab).causeOfSilence();
    return done.result;
  }

  /** For the user's own code. It throws if the front tab stays frozen meanwhile. */
  unlessFrozen<Result>(work: Promise<Result>): Promise<Result> {
    return this.#tabs.recent.at(-1)?.unlessFrozen(work) ?? work;
  }

  async observe(looking: Looking): Promise<Screen> {
    const screen = await this.#watcher.observe(looking);
    if (this.#tunnelFault) throw errorSaying(this.#tunnelFault, Error);
    return this.#asWritten(screen);
  }

  beginAction(beginning?: Beginning): Promise<void> {
    return this.#watcher.beginAction(beginning);
  }

  async examine(texts: Sought[]): Promise<Painting[]> {
    return (
      (await this.#tab.unlessBlocked(examine(this.page, this.#link, this.#frames, texts), 2 * this.#limitMs)) ?? []
    );
  }

  async dismissDialogs(): Promise<void> {
    for (const tab of this.#tabs.all) await this.#answerDialog(false, tab);
  }

  async #answerDialog(accept: boolean, tab = this.#tab): Promise<Attempt> {
    const { dialog } = tab;
    for (const each of this.#tabs.all) if (each.dialog === dialog) each.dialog = undefined;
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
    const placed = frame ? await this.#tab.unlessBlocked(placeInFrame(this.#frames, frame.id, strokes)) : strokes;
    if (!placed) return blocked(BEHIND_DIALOG);
    if ("obstacle" in placed) return { dispatch: "not-dispatched", ...placed };
    return this.input.pointer.play(this.#tab, placed, this.input.motion ?? motion.direct(), timeoutMs);
  }

  /** Asks the agent in the front tab's own document. There is no answer while that changes, or a dialog stops it. */
  ask<Name extends keyof AgentMethods>(name: Name, ...args: Parameters<AgentMethods[Name]>) {
    return this.#tab.unlessBlocked(this.#link.call(this.page.mainFrame(), name, ...args), 2 * this.#limitMs);
  }

  /** The ids of what is at a point of the window, from the inside out. Not all of them are on a Screen. */
  async elementsAt(x: number, y: number): Promise<string[]> {
    return (await this.#tab.unlessBlocked(this.#frames.elementsAt(this.page.mainFrame(), { x, y }))) ?? [];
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
    const blank = beside && (await this.#tab.unlessBlocked(this.#frames.blankBeside(beside.id)));
    if (blank && "point" in blank) await this.#tab.unlessBlocked(this.page.mouse.click(blank.point.x, blank.point.y));
    const away = [this.page.mouse.move(0, 0), ...this.#frames.all.map((frame) => this.#link.call(frame, "blur"))];
    await this.#tab.unlessBlocked(Promise.all(away));
  }

  goto(url: string): Promise<Attempt> {
    return this.#navigate(this.page.goto(this.reachable(url), { timeout: this.#limitMs, waitUntil: "commit" }));
  }

  async history(move: "back" | "forward" | "reload"): Promise<Attempt> {
    const { page } = this;
    const from = page.url();
    const response = page[({ back: "goBack", forward: "goForward", reload: "reload" } as const)[move]]({
      timeout: this.#limitMs,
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
      if (error instanceof Error && error.name === "TimeoutError") throw tab.causeOfSilence();
      const reason = /net::\w+ at \S+/.exec(String(error))?.[0];
      throw reason ? breakdown(reason.includes("ERR_CERT_") ? "page.untrusted" : "page.notLoaded", reason) : error;
    } finally {
      tab.isLeaving = false;
    }
  }

  tabs(): Promise<Tab[]> {
    return Promise.all(
      this.#tabs.all.map(async (tab) => ({
        url: this.#asWritten(tab.page.url()),
        title: (await tab.unlessBlocked(tab.page.title().catch(() => ""))) ?? "",
        current: tab === this.#tab,
      })),
    );
  }

  switchTab(to: number | "previous"): Promise<boolean> {
    return this.#tabs.switchTo(to);
  }

  async closeTab(): Promise<void> {
    const { page } = this;
    if (this.#tabs.all.length === 1) await this.context.newPage();
    await page.close();
    this.#tabs.opened = 0;
  }

  async resize(width: number, height: number): Promise<void> {
    await this.#tab.unlessBlocked(this.page.setViewportSize({ width, height }));
    await this.ask("drawn");
  }

  async screenshot(request: ScreenshotRequest): Promise<Buffer | undefined> {
    const tab = this.#tabs.recent.at(-1);
    return tab && takeScreenshot(tab, this.#link, request);
  }

  /** Console errors and failed requests. */
  problems(): string[] {
    const problems = this.traffic.happenings.filter(({ isProblem }) => isProblem);
    return [...new Set(problems.map(({ text }) => text))].slice(-MOST_PROBLEMS);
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
