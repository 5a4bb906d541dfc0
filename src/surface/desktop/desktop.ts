import { setTimeout as sleep } from "node:timers/promises";
import xa11y, { type App, type Element, type InputSim } from "@crowecawcaw/xa11y";
import type { Message } from "../../core/message.ts";
import type { ScreenNode } from "../../core/screen.ts";
import type { AppOn } from "../../core/test/app.ts";
import { breakdown, errorSaying } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { boxAround } from "../../screen/geometry.ts";
import { messageOf } from "../../util/text.ts";
import { type Device, type Picture, SENT } from "../native/device.ts";
import { centreOf, everyNode, isOver, type Spot } from "../native/nodes.ts";
import { obstacle } from "../obstacle.ts";
import { type Attempt, BeyondSurface, blockedBy, type Pointing } from "../surface.ts";
import { AppProcess } from "./app-process.ts";
import { WidgetReader } from "./read-widgets.ts";

const STARTING_MS = 30_000;
const ACTIVATING_MS = 1000;
const SCROLLING_MS = 250;
const TRIES_AT_READING = 5;
const MOST_TURNS = 100;
const GONE = blockedBy("gone");
const BEHIND = blockedBy("behindWindow");
const KEYS: Record<string, string> = {
  Control: "Ctrl",
  ControlOrMeta: process.platform === "darwin" ? "Meta" : "Ctrl",
};

const holds = (node: ScreenNode, id: string) => everyNode(node).some((each) => each.id === id);

/** A desktop app, through the system's accessibility API. */
export class Desktop implements Device {
  readonly #process: AppProcess;
  readonly #app: App;
  readonly #input: InputSim;
  #elements = new Map<string, Element>();
  #root: ScreenNode = { id: "app", role: "page" };
  hiddenBy: Message | undefined;

  private constructor(started: AppProcess, app: App, input: InputSim) {
    this.#process = started;
    this.#app = app;
    this.#input = input;
  }

  static async start({ command, name }: AppOn<"desktop">, cwd: string, signal: AbortSignal): Promise<Desktop> {
    if (name && (await xa11y.App.byName(name, { timeout: 0 }).catch(() => undefined)))
      throw breakdown("device.alreadyRunning", name);
    const input = xa11y.inputSim();
    const started = await AppProcess.start(command, cwd, { isLauncher: name !== undefined });
    let cause = "";
    const deadline = Date.now() + STARTING_MS;
    for (; Date.now() < deadline && !started.ending && !signal.aborted; await sleep(100)) {
      try {
        const app = await (name
          ? xa11y.App.byName(name, { timeout: 0 })
          : xa11y.App.byPid(started.pid, { timeout: 0 }));
        if (name) started.launched = app.pid;
        if ((await app.windows()).some(({ visible }) => visible)) return new Desktop(started, app, input);
      } catch (error) {
        cause = messageOf(error);
      }
    }
    const how = started.ending ? started.ending.words : message("device.noWindow", STARTING_MS / 1000, cause);
    await started.stop();
    throw breakdown("device.program", command[0], how);
  }

  async read(): Promise<ScreenNode> {
    for (let tries = 1; ; tries++) {
      try {
        const hasQuit = this.#process.hasQuit();
        this.#root = hasQuit ? { id: "app", role: "page" } : await this.#readWindows();
        // One that hangs, or that has crashed behind its launcher, reads as having no windows.
        this.hiddenBy = hasQuit || this.#root.children?.length ? undefined : message("device.windowless");
        return this.#root;
      } catch (error) {
        // A widget, or the app, may go while it is being read.
        if (tries === TRIES_AT_READING || !(error instanceof xa11y.XA11yError)) throw error;
        await sleep(100);
      }
    }
  }

  async #readWindows(): Promise<ScreenNode> {
    const reader = new WidgetReader();
    const windows = (await this.#app.children()).filter(({ visible }) => visible);
    const children = await Promise.all(
      windows.map(async (window, index) => {
        const node = await reader.read(window, String(index));
        return window.modal ? { ...node, role: "dialog" as const, modal: index + 1 } : node;
      }),
    );
    this.#elements = reader.elements;
    const name = children.findLast((window) => window.name)?.name;
    return { id: "app", role: "page", name, box: boxAround(children), children };
  }

  /** Real input goes to whatever is in front, which must never be another program. */
  async #bringForward(window: ScreenNode | undefined): Promise<boolean> {
    const isActive = async () =>
      (await this.#app.windows()).some(({ active, name }) => active && (name || undefined) === window?.name);
    if (await isActive()) return true;
    await this.#elements
      .get(window?.id ?? "")
      ?.activate()
      .catch(() => {});
    for (const deadline = Date.now() + ACTIVATING_MS; Date.now() < deadline; await sleep(50))
      if (await isActive()) return true;
    return false;
  }

  #windowOf({ id }: ScreenNode): ScreenNode | undefined {
    return this.#root.children?.find((window) => holds(window, id));
  }

  #openMenus(): ScreenNode[] {
    const isOpen = ({ role, children = [] }: ScreenNode) =>
      role === "menuitem" && children.some((item) => item.role !== "text" && !item.unseen);
    return everyNode(this.#root).filter(isOpen);
  }

  /** The middle of a widget, once it is in view and in front. */
  async #aim(node: ScreenNode): Promise<Spot | Attempt> {
    const menus = this.#openMenus();
    if (menus.length > 0 && node.role !== "menuitem" && !menus.some((menu) => holds(menu, node.id)))
      return blockedBy("underMenu");
    // A menu hangs outside its window.
    if (menus.length > 0) return centreOf(node);
    if (!(await this.#bringForward(this.#windowOf(node)))) return BEHIND;
    await this.reveal(node);
    const { centre } = this.#placeOf(node);
    if (!centre) throw errorSaying(message("device.outOfView"), BeyondSurface);
    return centre;
  }

  async point(node: ScreenNode, how: Pointing): Promise<Attempt> {
    const spot = await this.#aim(node);
    if (!Array.isArray(spot)) return spot;
    if (how === "hover") await this.#input.moveTo(spot);
    else await this.#input.click(spot, { button: how === "right" ? "right" : "left", count: how === "double" ? 2 : 1 });
    return SENT;
  }

  async #on({ id }: ScreenNode, act: (element: Element) => Promise<void>): Promise<Attempt> {
    const element = this.#elements.get(id);
    if (!element) return GONE;
    return act(element).then(
      () => SENT,
      (error: unknown) => ({ dispatch: "uncertain", obstacle: obstacle("refused", messageOf(error)) }),
    );
  }

  /** Not by keys, which would go to another program if that took the focus meanwhile. */
  setText(node: ScreenNode, text: string): Promise<Attempt> {
    return this.#on(node, async (field) => {
      if (field.focusable) await field.focus();
      await (field.numericValue === null ? field.setValue(text) : field.setNumericValue(Number(text)));
    });
  }

  choose(option: ScreenNode): Promise<Attempt> {
    return this.#on(option, (element) => element.press());
  }

  focus(node: ScreenNode): Promise<Attempt> {
    return this.#on(node, (element) => element.focus());
  }

  /** Its middle if that is in view; else what clips it, and on which side. */
  #placeOf({ id }: ScreenNode): { centre?: Spot; clip?: ScreenNode; isBelow?: boolean } {
    const lineage = everyNode(this.#root).filter((each) => holds(each, id));
    const node = lineage.at(-1);
    const clip = lineage.findLast((each) => each.box && !(node?.box && isOver(each, centreOf(node))));
    if (!node || !clip) return { centre: node && centreOf(node) };
    const inOrder = everyNode(clip);
    const isBelow = node.box
      ? centreOf(node)[1] > centreOf(clip)[1]
      : !inOrder.slice(inOrder.indexOf(node)).some(({ box }) => box);
    return { clip, isBelow };
  }

  /** GTK does not scroll to a cell when asked, so the wheel is turned as a person would. */
  async reveal(node: ScreenNode): Promise<void> {
    if (this.#placeOf(node).centre) return;
    await this.#elements
      .get(node.id.replace(/\.(text|row)$/, ""))
      ?.scrollIntoView()
      .catch(() => {});
    for (let [turns, before] = [0, ""]; turns < MOST_TURNS; turns++) {
      const appearance = JSON.stringify(await this.read());
      const { clip, isBelow } = this.#placeOf(node);
      if (!clip || appearance === before || !(await this.#bringForward(this.#windowOf(node)))) return;
      before = appearance;
      await this.#input.scroll(centreOf(clip), 0, isBelow ? 3 : -3);
      await sleep(SCROLLING_MS);
    }
  }

  async press(chord: string): Promise<Attempt> {
    const windows = this.#root.children ?? [];
    const front =
      windows.findLast(({ modal }) => modal) ??
      windows.find((window) => everyNode(window).some(({ focused }) => focused));
    if (this.#openMenus().length === 0 && !(await this.#bringForward(front ?? windows.at(-1))))
      return blockedBy("noWindow");
    const [key = "", ...held] = chord
      .split(/\+(?!$)/)
      .map((name) => KEYS[name] ?? name)
      .reverse();
    await this.#input.chord(key.length === 1 ? key.toLowerCase() : key, held);
    return SENT;
  }

  async scroll(direction: "up" | "down", inside: ScreenNode): Promise<void> {
    const scrolled = everyNode(inside).find(({ role, unseen }) => (role === "table" || role === "list") && !unseen);
    const spot = await this.#aim(scrolled ?? inside.children?.at(-1) ?? inside);
    if (Array.isArray(spot)) await this.#input.scroll(spot, 0, direction === "down" ? 5 : -5);
  }

  async drag(from: ScreenNode, to: ScreenNode): Promise<Attempt> {
    const start = await this.#aim(from);
    if (!Array.isArray(start)) return start;
    await this.#input.drag(start, centreOf(to));
    return SENT;
  }

  async uncover(): Promise<void> {
    if (this.#openMenus().length > 0) await this.press("Escape");
  }

  /** The app's own windows, and no more of the desktop. */
  async capture(): Promise<Picture | undefined> {
    if (!this.#root.box) return undefined;
    const [x, y, width, height] = this.#root.box;
    const shot = await xa11y.screenshot({ region: { x, y, width, height } });
    return { width: shot.width, height: shot.height, data: shot.pixels };
  }

  close(): Promise<void> {
    return this.#process.stop();
  }
}
