import type { ReadinessContract } from "../../../core/op/readiness.ts";
import type { Box, Notice, Screen, ScreenNode } from "../../../core/screen.ts";
import { type Obstacle, obstacle } from "../../obstacle.ts";
import type { Painting } from "../../surface.ts";
import type { Seal } from "./seal.ts";

export interface Point {
  x: number;
  y: number;
}

export interface ObserveRequest {
  settleMs: number;
  /** How far ahead the page's work matters. */
  stepMs: number;
  skims?: boolean;
  selectors: string[];
  /** Where this frame's corner is in the window. */
  origin: Point;
}

/** One that is `withdrawn` has turned out to be no message. */
export type RaisedMessage = Notice & { id: string; withdrawn?: boolean };

export interface Observation extends Pick<Screen, "pending" | "awaited" | "atRest" | "failure"> {
  root: ScreenNode;
  areas: string[];
  /** Red text that could be an error, by the id of what holds it. */
  redTexts: { id: string; text: string }[];
  title: string;
  url: string;
  messages: RaisedMessage[];
  /** For each frame that can be seen, by its node's id, where its content starts in the window. */
  frames: Record<string, Point>;
  /** It had to wait, so frames that were observed before this one may have changed since. */
  waited: boolean;
  /** The last action asked for a new window. */
  opensWindow: boolean;
  tooLarge?: boolean;
  badSelector?: string;
}

/** What the page itself can tell of a text. Where `isInDoubt`, the pixels decide, and the rest is its best guess. */
export type Examined = Painting & { isInDoubt?: boolean };

export interface BeginRequest {
  /** The number of the action whose messages start here. Absent where those of the last one stay. */
  action?: number;
  /** What is under way has been waited for already, and will not be again. */
  forgetsWork: boolean;
}

/** Asks for an action to be witnessed. */
export interface Summons {
  token: string;
  seal: Seal;
  /** For typing: how many keys will be pressed. */
  keys?: number;
}

export interface AimRequest {
  /** Absent where the pointer only goes there. */
  summons?: Summons;
  /** Where the target was when it was chosen. */
  seenAt?: Box;
  ready?: ReadinessContract;
}

/** `unwitnessed` is for a document that may run no scripts, where input cannot be heard. */
export type Aim = { point: Point; scrolled?: string[]; unwitnessed?: boolean } | { obstacle: Obstacle };

export interface PointerLog {
  events: (Point & { type: "move" | "down" | "up"; time: number })[];
  scrolled: string[];
  /** Given back if the pointer was felt at all. */
  seal?: string;
}

/** What the page received while an action was being witnessed. */
export interface Testimony {
  token: string;
  /** Trusted events that reached the target. */
  events: string[];
  /** The seal's secret, once the target has had its event. */
  seal?: string;
  /** Why the page was kept from hearing of the press. */
  withheld?: Obstacle;
  /** The press reached the target, which then moved or was replaced before the release. */
  slipped?: boolean;
  /** How many keys of a text have yet to reach the page while the field is in it. */
  keysLeft?: number;
  /** The action has arrived whole and the witness has stopped, so there is no need to ask it. */
  complete: boolean;
}

/** Sent as it happens, since the document may be gone before it can be asked. */
export type Report = { message: RaisedMessage; action?: number } | { testimony: Testimony };

export const REPLACED = obstacle("replaced");
export const MAX_NODES = 200_000;
