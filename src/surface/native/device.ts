import type { Message } from "../../core/message.ts";
import type { ScreenNode } from "../../core/screen.ts";
import type { Attempt, Pointing } from "../surface.ts";

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha for each pixel. */
  data: Buffer;
}

/** One running app, as its platform's accessibility layer shows it. A method that the platform lacks is left out. */
export interface Device {
  /** A `page`, named by the app's title, whose box is what `capture` shows. */
  read(): Promise<ScreenNode>;
  /** What kept the app itself out of the last reading. Until that ends, an absence proves nothing. */
  readonly hiddenBy?: Message | undefined;
  point(node: ScreenNode, how: Exclude<Pointing, "control" | "shift">): Promise<Attempt>;
  /** Replaces a field's text. */
  setText(node: ScreenNode, text: string): Promise<Attempt>;
  press(key: string): Promise<Attempt>;
  /** `down` brings what is below into view. */
  scroll(direction: "up" | "down", inside: ScreenNode): Promise<void>;
  drag(from: ScreenNode, to: ScreenNode): Promise<Attempt>;
  choose?(option: ScreenNode): Promise<Attempt>;
  focus?(node: ScreenNode): Promise<Attempt>;
  reveal?(node: ScreenNode): Promise<void>;
  back?(): Promise<Attempt>;
  /** Closes an open menu or the on-screen keyboard. */
  uncover?(): Promise<void>;
  capture(): Promise<Picture | undefined>;
  /** Ends the app. */
  close(): Promise<void>;
}

/** The platform took the input. None of them says what the app received, so no events are claimed. */
export const SENT: Attempt = { dispatch: "completed", confirmed: false };
