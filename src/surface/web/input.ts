import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { ElementHandle, Frame } from "playwright-core";
import type { ReadinessContract } from "../../core/op/readiness.ts";
import type { ScreenNode } from "../../core/screen.ts";
import { obstacle } from "../obstacle.ts";
import { type Attempt, blocked, blockedBy, type Pointing } from "../surface.ts";
import type { AgentLink } from "./agent-link.ts";
import type { BrowserTab } from "./browser-tab.ts";
import type { Frames } from "./frames.ts";
import { countKeys, portableChord, typeKeys } from "./keys.ts";
import { type MotionProfile, motion } from "./motion.ts";
import { BEHIND_DIALOG } from "./native-dialog.ts";
import { type Aim, type Point, REPLACED, type Summons, type Testimony } from "./page/protocol.ts";
import { onEmptyStack } from "./playwright.ts";
import { Pointer } from "./pointer.ts";

/** The browser draws its own picker for these, with keys that differ by locale, so their value is set instead. */
const PICKED_TYPES = new Set(["date", "time", "datetime-local", "month", "week", "color", "range"]);

const FILE_CHOOSER_MS = 2000;
const DECISIVE_EVENT = {
  hover: "pointermove",
  click: "click",
  double: "dblclick",
  right: "contextmenu",
  control: "click",
  shift: "click",
};

const HELD_KEYS: Partial<Record<Pointing, string>> = { control: "ControlOrMeta", shift: "Shift" };

const GONE = blocked(REPLACED);

const summon = (event: string, keys?: number): Summons => ({
  token: randomUUID(),
  seal: { event, secret: randomUUID() },
  keys,
});
const isSealed = ({ seal }: Summons, testimony?: Testimony) => testimony?.seal === seal.secret;

/** Real pointer and key input, with a receipt from the witness in the page. */
export class Input {
  readonly pointer: Pointer;
  /** With none, the pointer jumps to what it clicks, and drags in a straight line. */
  motion?: MotionProfile;
  /** The contract of the action at hand, until its first input has been sent. */
  ready?: ReadinessContract;
  readonly #link: AgentLink;
  readonly #frames: Frames;
  #reported?: Testimony;

  constructor(link: AgentLink, frames: Frames) {
    this.#link = link;
    this.#frames = frames;
    this.pointer = new Pointer(link, frames);
  }

  hear(testimony: Testimony): void {
    this.#reported = testimony;
  }

  /** A page that has gone, or that a dialog has stopped, cannot be asked, but will have reported by itself. */
  async #witnessed(
    tab: BrowserTab,
    frame: Frame,
    summons: Summons,
    dispatch: Promise<unknown>,
  ): Promise<Testimony | undefined> {
    await tab.unlessBlocked(dispatch).catch((error) => {
      if (!tab.page.isClosed()) throw error;
    });
    const { token } = summons;
    const reported = () => (this.#reported?.token === token ? this.#reported : undefined);
    if (reported()?.complete && isSealed(summons, reported())) return reported();
    const asked = this.#link.call(frame, "testimony", token).catch(() => undefined);
    const told = await tab.unlessBlocked(asked, 1000);
    for (let waited = 0; !told && !reported()?.complete && waited < 500; waited += 10) await sleep(10);
    return told ?? reported();
  }

  async #aim(tab: BrowserTab, node: ScreenNode, summons?: Summons): Promise<Aim> {
    const aiming = this.#frames.aim(node.id, { summons, seenAt: node.box, ready: this.ready });
    return (await tab.unlessBlocked(aiming)) ?? { obstacle: BEHIND_DIALOG };
  }

  /** Takes the pointer to a target by the motion profile, if there is one. */
  async #approach(
    tab: BrowserTab,
    { point, scrolled = [] }: Extract<Aim, { point: Point }>,
  ): Promise<Attempt["motion"]> {
    const travelled = this.motion && (await this.pointer.play(tab, [{ to: point }], this.motion)).motion;
    this.pointer.at = point;
    return travelled && { ...travelled, scrollChain: [...scrolled, ...travelled.scrollChain] };
  }

  async point(tab: BrowserTab, node: ScreenNode, how: Pointing): Promise<Attempt> {
    const frame = this.#frames.of(node.id);
    if (!frame) return GONE;
    const summons = summon(DECISIVE_EVENT[how]);
    const aim = await this.#aim(tab, node, summons);
    if ("obstacle" in aim) {
      await tab.unlessBlocked(this.#link.call(frame, "testimony", summons.token));
      return blocked(aim.obstacle);
    }
    const { mouse } = tab.page;
    const { x, y } = aim.point;
    const travelled = await this.#approach(tab, aim);
    const held = HELD_KEYS[how];
    if (held) await tab.page.keyboard.down(held);
    const button = how === "right" ? "right" : "left";
    const clickCount = how === "double" ? 2 : 1;
    const press = onEmptyStack(() => (how === "hover" ? mouse.move(x, y) : mouse.click(x, y, { button, clickCount })));
    const testimony = await this.#witnessed(tab, frame, summons, press);
    if (held) await tab.unlessBlocked(tab.page.keyboard.up(held));
    if (testimony?.withheld && !testimony.seal) return blocked(testimony.withheld);
    this.ready = undefined;
    const events = testimony?.events ?? [];
    const confirmed = isSealed(summons, testimony);
    // An option that is chosen on the press may move its own list.
    const stayed = !testimony?.slipped || node.role === "option";
    // With no scripts, nothing can move or cover a target once it has been aimed at.
    const landed = confirmed || aim.unwitnessed || how === "hover" || (events.includes("pointerdown") && stayed);
    return { dispatch: landed ? "completed" : "uncertain", events, confirmed, motion: travelled };
  }

  async type(tab: BrowserTab, node: ScreenNode, text: string, append: boolean): Promise<Attempt> {
    if (PICKED_TYPES.has(node.hints?.type ?? ""))
      return this.#onElement(tab, node, (field) => field.fill(text, { force: true }));
    const frame = this.#frames.of(node.id);
    // A field that has the focus may be under its own suggestions, and a click could close an editor.
    const click = node.focused && !this.ready ? undefined : await this.point(tab, node, "click");
    if (click?.dispatch === "not-dispatched") return click;
    const summons = summon("keydown", text ? countKeys(text) : 1);
    const field = frame && (await tab.unlessBlocked(this.#link.call(frame, "prepareTyping", node.id, append, summons)));
    if (!frame || !field) return GONE;
    if (field.obstacle) return blocked(field.obstacle);
    if (text === "" && (append || field.wasEmpty)) return { dispatch: "completed" };

    const { keyboard } = tab.page;
    if (field.selectAll) await tab.unlessBlocked(keyboard.press("ControlOrMeta+a"));
    if (field.moveCaret) await tab.unlessBlocked(keyboard.press("ArrowRight"));
    let isOver = false;
    const catchUp = () => this.#link.call(frame, "catchUp");
    const typing = text ? typeKeys(keyboard, text, catchUp, () => isOver) : keyboard.press("Delete");
    // Keys that a dialog has held up would otherwise go to whatever a later step has focused.
    const testimony = await this.#witnessed(tab, frame, summons, typing).finally(() => {
      isOver = true;
    });
    const events = testimony?.events ?? [];
    const confirmed = isSealed(summons, testimony);
    const dispatch = confirmed || events.includes("input") ? "completed" : "uncertain";
    return { dispatch, events, confirmed, isPartial: testimony?.keysLeft !== 0 };
  }

  async press(tab: BrowserTab, key: string): Promise<Attempt> {
    const summons = summon("keydown");
    const frames = this.#frames.all;
    const summoning = Promise.all(frames.map((frame) => this.#link.call(frame, "witnessKeys", summons)));
    if (!(await tab.unlessBlocked(summoning))) return blocked(BEHIND_DIALOG);
    const dispatch = onEmptyStack(() => tab.page.keyboard.press(portableChord(key)));
    const testimonies = await Promise.all(frames.map((frame) => this.#witnessed(tab, frame, summons, dispatch)));
    const events = [...new Set(testimonies.flatMap((testimony) => testimony?.events ?? []))];
    const confirmed = testimonies.some((testimony) => isSealed(summons, testimony));
    return { dispatch: events.length > 0 ? "completed" : "uncertain", events, confirmed };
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
    if (!chooser) return { ...click, dispatch: "uncertain", obstacle: obstacle("noFileChooser") };
    await tab.unlessBlocked(chooser.setFiles(files));
    return click;
  }

  /** `to` is a node, or for a slider the share of its range to stop at. */
  async drag(tab: BrowserTab, from: ScreenNode, to: ScreenNode | number): Promise<Attempt> {
    const frame = this.#frames.of(from.id);
    // The end is found while the page is still at rest: a dragged thing covers it afterwards.
    const aimAtEnd = () => (typeof to === "number" ? this.#frames.alongTrack(from.id, to) : this.#frames.aim(to.id));
    const summons = summon("pointerdown");
    const start = await this.#aim(tab, from, summons);
    if (!frame || "obstacle" in start) return "obstacle" in start ? blocked(start.obstacle) : GONE;
    await this.#approach(tab, start);
    const { mouse } = tab.page;
    await tab.unlessBlocked(mouse.move(start.point.x, start.point.y));
    const pressed = await this.#witnessed(tab, frame, summons, mouse.down());
    const end = pressed?.withheld ? undefined : await tab.unlessBlocked(aimAtEnd());
    const carried =
      end && "point" in end
        ? await this.pointer.play(tab, [{ to: end.point }], this.motion ?? motion.direct())
        : undefined;
    await tab.unlessBlocked(mouse.up());
    if (pressed?.withheld) return blocked(pressed.withheld);
    this.ready = undefined;
    if (end && "obstacle" in end) return { dispatch: "uncertain", obstacle: obstacle("noDestination", end.obstacle) };
    const confirmed = isSealed(summons, pressed);
    return {
      dispatch: confirmed ? "completed" : "uncertain",
      events: pressed?.events,
      confirmed,
      motion: carried?.motion,
    };
  }

  /** For controls whose popup is the browser's own: checks that a person could reach it, then sets its value. */
  async #onElement(
    tab: BrowserTab,
    node: ScreenNode,
    set: (element: ElementHandle, frame: Frame) => Promise<unknown>,
  ): Promise<Attempt> {
    const aim = node.unseen ? undefined : await this.#aim(tab, node);
    if (aim && "obstacle" in aim) return blocked(aim.obstacle);
    const frame = this.#frames.of(node.id);
    const element = frame && (await tab.unlessBlocked(this.#link.handle(frame, node.id)));
    if (!frame || !element) return GONE;
    try {
      await tab.unlessBlocked(set(element, frame));
    } catch (error) {
      if (/Malformed value|Non-multiple file input/.test(String(error))) return blockedBy("badValue");
      if (/not attached/.test(String(error))) return GONE;
      throw error;
    }
    return { dispatch: "completed" };
  }
}
