import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "../../core/message.ts";
import type { Check } from "../../core/op/check.ts";
import type { Box, Screen, ScreenNode } from "../../core/screen.ts";
import type { BrowserOnly } from "../../locales/en/messages/devices.ts";
import { errorSaying } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import type { Looking } from "../surface.ts";
import {
  type Attempt,
  BeyondSurface,
  blockedBy,
  type Pointing,
  type Scroll,
  type Surface,
  type Tab,
} from "../surface.ts";
import { work } from "../work.ts";
import type { Device } from "./device.ts";
import { dotsFor, everyNode } from "./nodes.ts";
import { PassingMessages } from "./passing-messages.ts";

/** No platform tells of an app's requests and timers, so an app has settled once it has looked the same for this long. */
const QUIET_MS = 1000;
const BETWEEN_READINGS_MS = 100;
const MOST_SCROLLS = 30;

/** A desktop or phone app, under the same rules as a page. */
export class NativeSurface implements Surface {
  readonly #device: Device;
  /** "a desktop app" */
  readonly #noun: Message;
  readonly #passing = new PassingMessages();
  readonly #typed = new Map<string, string>();
  #root: ScreenNode = { id: "app", role: "page" };
  #appearance = "";
  #changedAt = 0;
  afterClosing?: () => Promise<void>;

  constructor(device: Device, noun: Message) {
    this.#device = device;
    this.#noun = noun;
  }

  #lacks(what: BrowserOnly): never {
    throw errorSaying(message("device.lacks", what, this.#noun), BeyondSurface);
  }

  /** Without this, "the URL does not contain…" would pass for want of a URL. */
  vet(check: Check): void {
    if (check.check === "download") this.#lacks("downloads");
    if (check.check === "tabs") this.#lacks("tabs");
    if (check.check === "page" && check.part !== "title") this.#lacks("address");
  }

  /** Gives whether the app has changed. */
  async #read(): Promise<boolean> {
    const root = await this.#device.read();
    const appearance = JSON.stringify(root);
    const hasChanged = appearance !== this.#appearance;
    if (hasChanged) this.#changedAt = Date.now();
    this.#root = root;
    this.#appearance = appearance;
    this.#passing.note(root);
    return hasChanged;
  }

  #pending(readAt: number): Message | undefined {
    if (this.#device.hiddenBy) return this.#device.hiddenBy;
    const spinner = everyNode(this.#root).find(({ role, unseen, value }) => role === "progress" && !unseen && !value);
    if (spinner) return work("spinner");
    return readAt - this.#changedAt < QUIET_MS ? work("change") : undefined;
  }

  async observe({ settleMs, selectors = [] }: Looking): Promise<Screen> {
    if (selectors.length > 0) this.#lacks("selectors");
    // A reading can take seconds on a phone, and it takes two to see that nothing changes.
    for (let [deadline, readings] = [Date.now() + settleMs, 1]; ; readings++) {
      const readAt = Date.now();
      await this.#read();
      const pending = this.#pending(readAt);
      if (!pending || settleMs === 0 || (readAt >= deadline + QUIET_MS && readings > 1)) {
        const { messages } = this.#passing;
        return { url: "", title: this.#root.name ?? "", root: this.#root, messages, downloads: [], tabs: 1, pending };
      }
      await sleep(BETWEEN_READINGS_MS);
    }
  }

  async beginAction({ glance = false } = {}): Promise<void> {
    if (!glance) this.#passing.beginAction();
    this.#changedAt = Date.now();
  }

  async #send(input: () => Promise<Attempt>, node?: ScreenNode): Promise<Attempt> {
    if (node?.disabled) return blockedBy("disabled");
    return input().finally(() => {
      this.#changedAt = Date.now();
    });
  }

  point(node: ScreenNode, how: Pointing): Promise<Attempt> {
    if (how === "control" || how === "shift") throw errorSaying(message("device.noHeldKey"), BeyondSurface);
    return this.#send(() => this.#device.point(node, how), how === "hover" ? undefined : node);
  }

  async type(node: ScreenNode, text: string, append: boolean): Promise<Attempt> {
    const whole = (append ? await this.#textToKeep(node) : "") + text;
    const attempt = await this.#send(() => this.#device.setText(node, whole), node);
    if (attempt.dispatch !== "not-dispatched") this.#typed.set(node.id, whole);
    return attempt;
  }

  /** A field's text is set whole, and a password's is known only if it was typed here. */
  async #textToKeep(node: ScreenNode): Promise<string> {
    const held = await this.typedValue(node);
    const isKnown = held === "" || (held !== undefined && held === this.#typed.get(node.id));
    if (node.hints?.type === "password" && !isKnown) throw errorSaying(message("device.unreadPassword"), BeyondSurface);
    return held ?? "";
  }

  /** A platform shows no more of a password than its length, so that is all that is compared. */
  async typedValue({ id }: ScreenNode): Promise<string | undefined> {
    await this.#read();
    const value = everyNode(this.#root).find((node) => node.id === id)?.value;
    const typed = this.#typed.get(id) ?? "";
    return value === dotsFor(typed) ? typed : value;
  }

  choose(dropdown: ScreenNode, option: ScreenNode): Promise<Attempt> {
    return this.#send(() => this.#device.choose?.(option) ?? this.#lacks("dropdown"), dropdown);
  }

  focus(node: ScreenNode): Promise<Attempt> {
    return this.#send(() => this.#device.focus?.(node) ?? this.#lacks("focus"), node);
  }

  press(key: string): Promise<Attempt> {
    return this.#send(() => this.#device.press(key));
  }

  drag(from: ScreenNode, to: ScreenNode | number): Promise<Attempt> {
    if (typeof to === "number") this.#lacks("slider");
    return this.#send(() => this.#device.drag(from, to), from);
  }

  async scroll(to: Scroll, inside = this.#root): Promise<boolean> {
    let scrolls = 0;
    do {
      await this.#device.scroll(to === "top" || to === "up" ? "up" : "down", inside);
      await sleep(BETWEEN_READINGS_MS);
    } while ((await this.#read()) && ++scrolls < MOST_SCROLLS && (to === "top" || to === "bottom"));
    return scrolls > 0;
  }

  async reveal(node: ScreenNode): Promise<void> {
    await this.#device.reveal?.(node);
  }

  async stepBack(): Promise<void> {
    await this.#device.uncover?.();
  }

  history(move: "back" | "forward" | "reload"): Promise<Attempt> {
    return this.#send(() => (move === "back" && this.#device.back?.()) || this.#lacks(move));
  }

  async tabs(): Promise<Tab[]> {
    return [{ title: this.#root.name ?? "", url: "", current: true }];
  }

  goto = async () => this.#lacks("goto");
  upload = async () => this.#lacks("upload");
  switchTab = async () => this.#lacks("tabs");
  closeTab = async () => this.#lacks("tabs");
  resize = async () => this.#lacks("window");

  /** A JPEG with every secret painted over. Absent if one may have moved meanwhile, or has no known place. */
  async screenshot({ outline, secrets }: { outline?: Box; secrets: string[] }): Promise<Buffer | undefined> {
    await this.#read();
    const picture = await this.#device.capture();
    if (!picture || (await this.#read())) return undefined;
    return (await import("./paint.ts")).paint(picture, this.#root, secrets, outline);
  }

  problems(): string[] {
    return [];
  }

  async close(): Promise<void> {
    await this.#device.close().finally(this.afterClosing);
  }
}
