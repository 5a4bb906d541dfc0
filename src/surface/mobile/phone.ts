// What the three phone platforms share in being driven.
import type { Message } from "../../core/message.ts";
import type { ScreenNode } from "../../core/screen.ts";
import { errorSaying } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { centreOf, type Spot } from "../native/nodes.ts";
import { BeyondSurface, blockedBy } from "../surface.ts";

/** The home screen, or another app, would pass any "should not see". */
export const notOnScreen = (other = "") => errorSaying(message("device.notOnScreen", other), BeyondSurface);

/** A phone leaves out the widgets that these cover. */
export function coverOf({ prompt, keyboard }: { prompt: boolean; keyboard: boolean }): Message | undefined {
  if (prompt) return message("device.underPrompt");
  return keyboard ? message("device.underKeyboard") : undefined;
}

export const cannotHover = () => errorSaying(message("device.noHover"), BeyondSurface);
export const cannotPress = (key: string) => errorSaying(message("device.noKey", key), BeyondSurface);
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
