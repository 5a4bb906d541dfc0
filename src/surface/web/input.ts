import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { ElementHandle, Frame, Keyboard } from "playwright-core";
import type { ScreenNode } from "../../core/screen.ts";
import type { Attempt, Pointing } from "../surface.ts";
import type { AgentLink } from "./agent-link.ts";
import type { BrowserTab } from "./browser-tab.ts";
import type { Frames } from "./frames.ts";
import type { Testimony } from "./page/protocol.ts";

/** The browser draws its own picker for these, with keys that differ by locale, so their value is set instead. */
const PICKED_TYPES = new Set(["date", "time", "datetime-local", "month", "week", "color", "range"]);
const MOST_KEYS_TYPED = 200;
const FILE_CHOOSER_MS = 2000;
const DECISIVE_EVENT = { click: "click", double: "dblclick", right: "contextmenu" };

export const blockedBy = (obstacle: string): Attempt => ({ dispatch: "not-dispatched", obstacle });
const GONE = blockedBy("keeps being replaced");

async function typeKeys(keyboard: Keyboard, text: string): Promise<void> {
  const characters = [...text];
  const pasted = characters.splice(0, Math.max(0, characters.length - MOST_KEYS_TYPED));
  if (pasted.length > 0) await keyboard.insertText(pasted.join(""));
  for (const [run, printable] of characters.join("").matchAll(/([ -~]+)|[^ -~]+/g)) {
    if (printable) await keyboard.type(run);
    else {
      // No key gives these, as with an input method, and Enter might submit. Pages still listen for a key around them.
      await keyboard.down("Shift");
      await keyboard.insertText(run);
      await keyboard.up("Shift");
    }
  }
}

/** Real pointer and key input, with a receipt from the witness in the page. */
export class Input {
  readonly #link: AgentLink;
  readonly #frames: Frames;
  #reported?: Testimony;

  constructor(link: AgentLink, frames: Frames) {
    this.#link = link;
    this.#frames = frames;
  }

  hear(testimony: Testimony): void {
    this.#reported = testimony;
  }

  /** A page that has gone, or that a dialog has stopped, cannot be asked, but will have reported by itself. */
  async #witnessed(
    tab: BrowserTab,
    frame: Frame,
    token: string,
    dispatch: Promise<unknown>,
  ): Promise<Testimony | undefined> {
    await tab.unlessBlocked(dispatch).catch((error) => {
      if (!tab.page.isClosed()) throw error;
    });
    const reported = () => (this.#reported?.token === token ? this.#reported : undefined);
    const asked = this.#link.call(frame, "testimony", token).catch(() => undefined);
    const told = await tab.unlessBlocked(asked, reported()?.events.includes("click") ? 0 : 1000);
    for (let waited = 0; !told && !reported() && waited < 500; waited += 10) await sleep(10);
    return told ?? reported();
  }

  async point(tab: BrowserTab, node: ScreenNode, how: Pointing): Promise<Attempt> {
    const frame = this.#frames.of(node.id);
    const token = randomUUID();
    const aim = await this.#frames.aim(node.id, how === "hover" ? undefined : token);
    if (!frame) return GONE;
    if ("obstacle" in aim) {
      await this.#link.call(frame, "testimony", token);
      return blockedBy(aim.obstacle);
    }
    const { mouse } = tab.page;
    const { x, y } = aim.point;
    if (how === "hover") {
      await tab.unlessBlocked(mouse.move(x, y));
      return { dispatch: "completed" };
    }
    const press = mouse.click(x, y, {
      button: how === "right" ? "right" : "left",
      clickCount: how === "double" ? 2 : 1,
    });
    const testimony = await this.#witnessed(tab, frame, token, press);
    if (testimony?.missed) return blockedBy(`is covered by ${testimony.missed}`);
    const events = testimony?.events ?? [];
    const landed = events.includes(DECISIVE_EVENT[how]) || (events.includes("pointerdown") && !testimony?.slipped);
    return { dispatch: landed ? "completed" : "uncertain", events };
  }

  async type(tab: BrowserTab, node: ScreenNode, text: string, append: boolean): Promise<Attempt> {
    if (PICKED_TYPES.has(node.hints?.type ?? ""))
      return this.#onElement(tab, node, (field) => field.fill(text, { force: true }));
    const frame = this.#frames.of(node.id);
    // A field that has the focus may be under its own suggestions, and a click could close an editor.
    const click = node.focused ? undefined : await this.point(tab, node, "click");
    if (click?.dispatch === "not-dispatched") return click;
    const token = randomUUID();
    const field = frame && (await tab.unlessBlocked(this.#link.call(frame, "prepareTyping", node.id, append, token)));
    if (!frame || !field) return GONE;
    if (field.obstacle) return blockedBy(field.obstacle);
    if (text === "" && (append || field.wasEmpty)) return { dispatch: "completed" };

    const { keyboard } = tab.page;
    if (field.moveCaret) await keyboard.press("ArrowRight");
    const testimony = await this.#witnessed(
      tab,
      frame,
      token,
      text ? typeKeys(keyboard, text) : keyboard.press("Delete"),
    );
    const events = testimony?.events ?? [];
    return { dispatch: events.includes("keydown") || events.includes("input") ? "completed" : "uncertain", events };
  }

  async press(tab: BrowserTab, key: string): Promise<Attempt> {
    const token = randomUUID();
    const frames = this.#frames.all;
    await Promise.all(frames.map((frame) => this.#link.call(frame, "witnessKeys", token)));
    const dispatch = tab.page.keyboard.press(key);
    const testimonies = await Promise.all(frames.map((frame) => this.#witnessed(tab, frame, token, dispatch)));
    const events = testimonies.flatMap((testimony) => testimony?.events ?? []);
    return { dispatch: events.length > 0 ? "completed" : "uncertain", events };
  }

  choose(tab: BrowserTab, dropdown: ScreenNode, option: ScreenNode): Promise<Attempt> {
    const options = dropdown.children?.filter(({ role }) => role === "option") ?? [];
    return this.#onElement(tab, dropdown, async (select, frame) => {
      const multiple = (await select.getAttribute("multiple")) !== null;
      const wanted = options.filter((each) => each.id === option.id || (multiple && each.selected));
      const handles = await Promise.all(wanted.map(({ id }) => this.#link.handle(frame, id)));
      await this.#link.call(frame, "focus", dropdown.id);
      await select.selectOption(
        handles.filter((handle) => handle !== undefined),
        { force: true },
      );
    });
  }

  async upload(tab: BrowserTab, node: ScreenNode, files: string[]): Promise<Attempt> {
    if (node.role === "file") return this.#onElement(tab, node, (input) => input.setInputFiles(files));
    const opening = tab.page.waitForEvent("filechooser", { timeout: FILE_CHOOSER_MS }).catch(() => undefined);
    const click = await this.point(tab, node, "click");
    if (click.dispatch === "not-dispatched") return click;
    const chooser = await opening;
    if (!chooser) return { ...click, dispatch: "uncertain", obstacle: "opened no file chooser" };
    await tab.unlessBlocked(chooser.setFiles(files));
    return click;
  }

  async drag(tab: BrowserTab, from: ScreenNode, to: ScreenNode): Promise<Attempt> {
    const frame = this.#frames.of(from.id);
    const token = randomUUID();
    const start = await this.#frames.aim(from.id, token);
    if (!frame || "obstacle" in start) return "obstacle" in start ? blockedBy(start.obstacle) : GONE;
    const { mouse } = tab.page;
    await mouse.move(start.point.x, start.point.y);
    const pressed = await this.#witnessed(tab, frame, token, mouse.down());
    // The place is found while the page is still at rest: a dragged thing covers it afterwards.
    const end = await this.#frames.aim(to.id);
    if ("point" in end && !pressed?.missed) await mouse.move(end.point.x, end.point.y, { steps: 12 });
    await tab.unlessBlocked(mouse.up());
    if (pressed?.missed) return blockedBy(`is covered by ${pressed.missed}`);
    if ("obstacle" in end)
      return { dispatch: "uncertain", obstacle: `has nowhere to go: its destination ${end.obstacle}` };
    return { dispatch: pressed?.events.includes("pointerdown") ? "completed" : "uncertain", events: pressed?.events };
  }

  /** For controls whose popup is the browser's own: checks that a person could reach it, then sets its value. */
  async #onElement(
    tab: BrowserTab,
    node: ScreenNode,
    set: (element: ElementHandle, frame: Frame) => Promise<unknown>,
  ): Promise<Attempt> {
    const aim = node.unseen ? undefined : await this.#frames.aim(node.id);
    if (aim && "obstacle" in aim) return blockedBy(aim.obstacle);
    const frame = this.#frames.of(node.id);
    const element = frame && (await this.#link.handle(frame, node.id));
    if (!frame || !element) return GONE;
    try {
      await tab.unlessBlocked(set(element, frame));
    } catch (error) {
      if (/Malformed value|Non-multiple file input/.test(String(error))) return blockedBy("does not take that value");
      if (/not attached/.test(String(error))) return GONE;
      throw error;
    }
    return { dispatch: "completed" };
  }
}
