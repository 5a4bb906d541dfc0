import type { ScreenNode } from "../../core/screen.ts";
import { centreOf } from "../native/nodes.ts";

export type Spot = [x: number, y: number];

/** Where a finger starts and ends to scroll by two fifths of a node. It keeps clear of the edges, which belong to the system. */
export function swipeOf(direction: "up" | "down", node: ScreenNode): [from: Spot, to: Spot] {
  const [x, y] = centreOf(node);
  const reach = Math.round((node.box?.[3] ?? 0) / 5) * (direction === "down" ? 1 : -1);
  return [
    [x, y + reach],
    [x, y - reach],
  ];
}
