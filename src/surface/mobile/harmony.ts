import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { PNG } from "pngjs";
import type { Message } from "../../core/message.ts";
import type { ScreenNode } from "../../core/screen.ts";
import type { AppOn } from "../../core/test/app.ts";
import { breakdown, errorSaying } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { type Device, type Picture, SENT } from "../native/device.ts";
import { centreOf, everyNode, isOver } from "../native/nodes.ts";
import { type Attempt, BeyondSurface, type Pointing } from "../surface.ts";
import { isCovered, screenOfLayout } from "./harmony-layout.ts";
import { cannotHover, cannotPress, coverOf, notOnScreen, swipeOf, UNDER_KEYBOARD } from "./phone.ts";
import { isKeyboard } from "./widgets.ts";

const LAYOUT = "/data/local/tmp/sayso.json";
const CAPTURE = "/data/local/tmp/sayso.png";
const ANSWER_MS = 60_000;
const STARTING_MS = 30_000;
const GESTURES = { click: "click", double: "doubleClick", right: "longClick" };
const KEY_CODES: Record<string, number> = { Enter: 2054, Tab: 2049, Backspace: 2055, Escape: 2070, Space: 2050 };
const TYPES_AT_FOCUS = "5.1.1.1";
const SELECT_ALL = [2072, 2017];

/** The device's shell reads the command, and a test's text must stay text. */
const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** A HarmonyOS app, through hdc and the device's `uitest`. */
export class Harmony implements Device {
  readonly #app: AppOn<"harmony">;
  #keyboard: ScreenNode | undefined;
  #version?: string;
  hiddenBy: Message | undefined;

  private constructor(app: AppOn<"harmony">) {
    this.#app = app;
  }

  static async start(app: AppOn<"harmony">, signal: AbortSignal): Promise<Harmony> {
    const device = new Harmony(app);
    await device.close();
    await device.#shell(`aa start -a ${app.ability} -b ${app.bundle}`, /successfully/);
    try {
      for (const deadline = Date.now() + STARTING_MS; Date.now() < deadline && !signal.aborted; await sleep(300))
        if (await device.#readIfShown()) return device;
      throw breakdown("device.maybeLocked", app.bundle, STARTING_MS / 1000);
    } catch (error) {
      await device.close();
      throw error;
    }
  }

  async #hdc(...args: string[]): Promise<string> {
    const { target } = this.#app;
    const all = [...(target ? ["-t", target] : []), ...args];
    // Node's own message would quote the command, and with it a password.
    const { stdout } = await promisify(execFile)("hdc", all, {
      timeout: ANSWER_MS,
      maxBuffer: 2 ** 26,
      windowsHide: true,
    }).catch((error) => {
      throw breakdown("device.hdcFailed", error.code ?? error.signal, error.stderr ?? "");
    });
    if (stdout.startsWith("[Fail]")) throw new Error(`hdc: ${stdout.trim()}`);
    return stdout;
  }

  /** hdc exits with 0 whatever became of the command, so its words must say that it worked. */
  async #shell(command: string, success = /^/): Promise<string> {
    const said = await this.#hdc("shell", command);
    if (!success.test(said)) throw breakdown("device.answered", said.trim().slice(0, 300));
    return said;
  }

  async #input(...words: (string | number)[]): Promise<Attempt> {
    await this.#shell(`uitest uiInput ${words.join(" ")}`, /^\s*(No Error\s*)?$/);
    return SENT;
  }

  async #readIfShown(): Promise<ScreenNode | undefined> {
    await this.#shell(`uitest dumpLayout -p ${LAYOUT}`, /saved to/);
    const layout = JSON.parse(await this.#shell(`cat ${LAYOUT}`, /^\s*\{/));
    const root = screenOfLayout(layout, this.#app.bundle);
    this.#keyboard = root.children?.find(isKeyboard);
    this.hiddenBy = coverOf({ prompt: isCovered(layout, this.#app.bundle), keyboard: this.#keyboard !== undefined });
    return root.children?.every(isKeyboard) ? undefined : root;
  }

  async read(): Promise<ScreenNode> {
    const root = await this.#readIfShown();
    if (root) return root;
    throw notOnScreen();
  }

  async point(node: ScreenNode, how: Exclude<Pointing, "control" | "shift">): Promise<Attempt> {
    if (how === "hover") throw cannotHover();
    if (this.#keyboard && isOver(this.#keyboard, centreOf(node))) return UNDER_KEYBOARD;
    return this.#input(GESTURES[how], ...centreOf(node));
  }

  async setText(node: ScreenNode, text: string): Promise<Attempt> {
    const tap = await this.point(node, "click");
    if (tap.dispatch !== "completed") return tap;
    if (node.value) await this.#input("keyEvent", ...SELECT_ALL).then(() => this.press("Backspace"));
    if (text) await this.#type(node, text);
    await this.#readIfShown();
    await this.uncover();
    return SENT;
  }

  /** The field may have moved for the keyboard. So the text goes to the focus or, before uitest 5.1.1.1, to its new place. */
  async #type({ id }: ScreenNode, text: string): Promise<Attempt> {
    this.#version ??= /\d+(\.\d+){3}/.exec(await this.#shell("uitest --version"))?.[0] ?? TYPES_AT_FOCUS;
    if (this.#version.localeCompare(TYPES_AT_FOCUS, "en", { numeric: true }) >= 0)
      return this.#input("text", quoted(text));
    const field = everyNode(await this.read()).find((node) => node.id === id);
    if (!field) throw errorSaying(message("app.fieldLost", TYPES_AT_FOCUS), BeyondSurface);
    return this.#input("inputText", ...centreOf(field), quoted(text));
  }

  async press(key: string): Promise<Attempt> {
    const code = KEY_CODES[key];
    if (!code) throw cannotPress(key);
    return this.#input("keyEvent", code);
  }

  async scroll(direction: "up" | "down", inside: ScreenNode): Promise<void> {
    await this.#input("swipe", ...swipeOf(direction, inside).flat());
  }

  drag(from: ScreenNode, to: ScreenNode): Promise<Attempt> {
    return this.#input("drag", ...centreOf(from), ...centreOf(to));
  }

  back(): Promise<Attempt> {
    return this.#input("keyEvent", "Back");
  }

  async uncover(): Promise<void> {
    if (this.#keyboard) await this.back();
  }

  async capture(): Promise<Picture> {
    const path = join(tmpdir(), `sayso-${randomUUID()}.png`);
    try {
      await this.#shell(`uitest screenCap -p ${CAPTURE}`, /saved to/);
      await this.#hdc("file", "recv", CAPTURE, path);
      return PNG.sync.read(await readFile(path));
    } finally {
      await rm(path, { force: true });
    }
  }

  async close(): Promise<void> {
    await this.#shell(`aa force-stop ${this.#app.bundle}; rm -f ${LAYOUT} ${CAPTURE}`);
  }
}
