import type { Message, ScreenNode } from "../../../core/screen.ts";

export interface Point {
  x: number;
  y: number;
}

export interface ObserveRequest {
  settleMs: number;
  selectors: string[];
  /** Where this frame's corner is in the window. */
  origin: Point;
}

export type RaisedMessage = Message & { id: string };

export interface Observation {
  root: ScreenNode;
  title: string;
  url: string;
  messages: RaisedMessage[];
  /** For each frame that can be seen, by its node's id, where its content starts in the window. */
  frames: Record<string, Point>;
  pending?: string;
  /** It had to wait, so frames that were observed before this one may have changed since. */
  waited: boolean;
  /** The last action asked for a new window. */
  opensWindow: boolean;
  tooLarge?: boolean;
  badSelector?: string;
}

export type Aim = { point: Point } | { obstacle: string };

/** What the page received while an action was being witnessed. */
export interface Testimony {
  token: string;
  /** Trusted events that reached the target. */
  events: string[];
  /** The pointer came down on something else, and the page was kept from hearing of it. */
  missed?: string;
  /** The press reached the target, which then moved or was replaced before the release. */
  slipped?: boolean;
}

/** Sent as it happens, since the document may be gone before it can be asked. */
export type Report = { message: RaisedMessage } | { testimony: Testimony };

export const PAGE_LOADING = "the page's loading";
export const MAX_NODES = 200_000;
