import type { ScreenNode } from "../../../core/screen.ts";
import { isShown, liveRoots } from "./dom.ts";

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
export function spinnerOf(animation: Animation): Element | undefined {
  const target = turnsForEver(animation) ? (animation.effect as KeyframeEffect).target : undefined;
  if (!target || target.textContent?.trim() || !isShown(target)) return undefined;
  const { width, height } = target.getBoundingClientRect();
  return Math.max(width, height) <= LARGEST_PX ? target : undefined;
}

export function markSpinners(boxes: [Element, ScreenNode][]): void {
  const spinners = new Set(
    liveRoots().flatMap((root) => root.getAnimations().flatMap((each) => spinnerOf(each) ?? [])),
  );
  if (spinners.size === 0) return;
  for (const [element, node] of boxes)
    if (spinners.has(element) && (node.role === "group" || node.role === "image")) node.role = "progress";
}
