// What the three phone platforms share in being driven.
import type { ScreenNode } from "../../core/screen.ts";
import { centreOf, type Spot } from "../native/nodes.ts";
import { BeyondSurface, blockedBy } from "../surface.ts";

/** The home screen, or another app, would pass any "should not see". */
export const notOnScreen = (other?: string) =>
  new BeyondSurface(
    `The app is not on the screen${other ? `, and ${other} is` : ""}. It may have crashed, or been left.`,
  );

/** A phone leaves out the widgets that these cover. */
export function coverOf({ prompt, keyboard }: { prompt: boolean; keyboard: boolean }): string | undefined {
  if (prompt) return "the system's prompt over the app";
  return keyboard ? "the keyboard's time over the app" : undefined;
}

export const cannotHover = () => new BeyondSurface("A finger cannot hover. Tap it, or leave this step out.");
export const cannotPress = (key: string) => new BeyondSurface(`Sayso cannot press ${key} on this phone.`);
export const UNDER_KEYBOARD = blockedBy("underKeyboard");

/** Where a finger starts and ends to scroll by two fifths of a node. It keeps clear of the edges, which belong to the system. */
export function swipeOf(direction: "up" | "down", node: ScreenNode): [from: Spot, to: Spot] {
  const [x, y] = centreOf(node);
  const reach = Math.round((node.box?.[3] ?? 0) / 5) * (direction === "down" ? 1 : -1);
  return [
    [x, y + reach],
    [x, y - reach],
  ];
}
