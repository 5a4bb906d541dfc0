import type { Message, Param } from "../core/message.ts";
import type { Check } from "../core/op/check.ts";
import type { Receipt } from "../core/run/outcome.ts";
import type { Screen, ScreenNode } from "../core/screen.ts";
import { withCause } from "../locales/input-errors.ts";
import { render } from "../locales/messages.ts";
import { type Obstacle, type ObstacleName, obstacle } from "./obstacle.ts";

/** A receipt, with what stood in the way if the action was not dispatched. */
export interface Attempt extends Receipt {
  obstacle?: Obstacle;
  /** Of typing: the page is not known to have had every key. */
  isPartial?: boolean;
}

export type Pointing = "click" | "double" | "right" | "control" | "shift" | "hover";
export type Scroll = "top" | "bottom" | "up" | "down";

export interface Tab {
  title: string;
  url: string;
  current: boolean;
}

/** The app, or its server, gives no answer. */
export class Unresponsive extends Error {
  readonly why: Message;

  constructor(why: Message) {
    super(render(why));
    this.why = why;
    withCause(this, why);
  }
}

/** The surface cannot read or do this, for a reason that is neither the app's fault nor a breakdown. */
export class BeyondSurface extends Error {}

export const blocked = (obstacle: Obstacle): Attempt => ({ dispatch: "not-dispatched", obstacle });
export const blockedBy = (name: ObstacleName, ...params: Param[]) => blocked(obstacle(name, ...params));

export interface Looking {
  settleMs: number;
  /** The step's time. Work that is due later than that has no bearing on the step. */
  stepMs?: number;
  /** It does not wait for timers or transitions, such as those that tell a list that its scrolling has stopped. */
  skims?: boolean;
  selectors?: string[];
}

/** A text node that a check rests on, and the words in it that matter. With none, all of it does. */
export interface Sought {
  id: string;
  words?: string;
}

/** A text node that is not painted as it is laid out. */
export interface Painting {
  id: string;
  unseen?: ScreenNode["unseen"];
  /** The part that is painted, where the rest is cut off. */
  shown?: string;
}

/** A place that an area has been scrolled to, by its distance from where the area was. */
export interface Stop {
  offset: number;
}

export interface Beginning {
  /** It leaves the last action's messages standing, as a hover does. */
  glance?: boolean;
  /** What comes next, which may spare the surface work: `goto`, or one of `point`, `type` and `press`. */
  input?: "navigation" | "witnessed";
}

/**
 * The eyes and hands on one app. It knows nothing of Targets: the Driver finds a node on a Screen and hands it over.
 * Each method tries once.
 */
export interface Surface {
  /** Waits up to `settleMs` for what the last action started, then looks. */
  observe(options: Looking): Promise<Screen>;
  /** Looks more closely at texts that the last Screen has as seen, and gives those that are not, or not wholly. */
  examine?(texts: Sought[]): Promise<Painting[]>;
  /** Throws `BeyondSurface` for a check about something that its Screens do not have. */
  vet?(check: Check): void;
  /**
   * Starts a new action. Later Screens settle on its work, and on earlier work only if no Screen has waited for that.
   * Unless `glance`, they show only its messages.
   */
  beginAction(options?: Beginning): Promise<void>;

  point(node: ScreenNode, how: Pointing): Promise<Attempt>;
  type(node: ScreenNode, text: string, append: boolean): Promise<Attempt>;
  /** A field's real value, which the Screen hides for a password. Absent if the field has gone. */
  typedValue(node: ScreenNode): Promise<string | undefined>;
  /** Chooses an option of a native dropdown. */
  choose(dropdown: ScreenNode, option: ScreenNode): Promise<Attempt>;
  focus(node: ScreenNode): Promise<Attempt>;
  press(key: string): Promise<Attempt>;
  upload(node: ScreenNode, files: string[]): Promise<Attempt>;
  /** To a node or, for a slider, to a share of its range. */
  drag(from: ScreenNode, to: ScreenNode | number): Promise<Attempt>;
  /** Says whether anything moved. */
  scroll(to: Scroll, inside?: ScreenNode): Promise<boolean>;
  /** Scrolls one of a Screen's `areas` to the next place at which it may draw more, starting at its top. Absent at its end. */
  scrollOn?(area: string): Promise<Stop | undefined>;
  /** `isWhole` says that the area keeps all that it has drawn, and need not be scrolled again. */
  endScrolling?(area: string, how: { goesBack: boolean; isWhole: boolean }): Promise<void>;
  reveal(node: ScreenNode): Promise<void>;
  /** Takes the focus and the pointer away, so that a list or tooltip closes. It clicks on blank space `beside` a node. */
  stepBack(beside?: ScreenNode): Promise<void>;

  goto(url: string): Promise<Attempt>;
  history(move: "back" | "forward" | "reload"): Promise<Attempt>;
  /** In the order in which they were opened. */
  tabs(): Promise<Tab[]>;
  switchTab(to: number | "previous"): Promise<boolean>;
  closeTab(): Promise<void>;
  resize(width: number, height: number): Promise<void>;
}
