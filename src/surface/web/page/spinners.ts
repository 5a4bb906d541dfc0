import type { ScreenNode } from "../../../core/screen.ts";
import { liveRoots } from "./dom.ts";

const LARGEST_PX = 160;
/** Anything slower is an ornament. */
const SLOWEST_TURN_MS = 3000;

function turnsForEver({ playState, effect }: Animation): boolean {
  if (playState !== "running" || !(effect instanceof KeyframeEffect)) return false;
  const { iterations, duration, direction } = effect.getComputedTiming();
  if (
    iterations !== Number.POSITIVE_INFINITY ||
    Number(duration) > SLOWEST_TURN_MS ||
    direction?.startsWith("alternate")
  )
    return false;
  // A bell that rings only swings a little.
  const turns = /\b(1turn|359(\.\d+)?deg|360deg|720deg|6\.28\d*rad)/;
  return effect.getKeyframes().some(({ transform, rotate }) => turns.test(`${transform} ${rotate}`));
}

/** A small thing without text that turns round and round shows progress, whatever its markup. */
export function markSpinners(boxes: [Element, ScreenNode][]): void {
  const animations = liveRoots().flatMap((root) => root.getAnimations().filter(turnsForEver));
  const turning = new Set(animations.map(({ effect }) => (effect as KeyframeEffect).target));
  if (turning.size === 0) return;
  for (const [element, node] of boxes) {
    if (!turning.has(element) || (node.role !== "group" && node.role !== "image") || element.textContent?.trim())
      continue;
    const [, , width = 0, height = 0] = node.box ?? [];
    if (Math.max(width, height) <= LARGEST_PX) node.role = "progress";
  }
}
