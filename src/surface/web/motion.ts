import { createHash } from "node:crypto";
import type { Point } from "./page/protocol.ts";

/** How the pointer travels. One profile gives one path between two points, every time. */
export interface MotionProfile {
  seed: number;
  /** About how far apart its samples are, in pixels. */
  stepPx: number;
  /** How far it may curve away from the straight line, as a share of the distance. */
  bow: number;
  /** Pixels a second. Without it, samples follow as fast as the page takes them. */
  speed?: number;
}

export const motion = {
  direct: (): MotionProfile => ({ seed: 0, stepPx: 24, bow: 0 }),
  quick: ({ seed = 0 } = {}): MotionProfile => ({ seed, stepPx: 32, bow: 0.08 }),
  careful: ({ seed = 0 } = {}): MotionProfile => ({ seed, stepPx: 12, bow: 0.15, speed: 1500 }),
};

const FEWEST_SAMPLES = 6;
const MOST_SAMPLES = 500;
const SAMPLE_MS = 16;

export const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
export const digestOf = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest();

/** The points after `from`, of which the last is `to`. It starts and ends slowly, as drag libraries expect. */
export function pathBetween(from: Point, to: Point, { seed, stepPx, bow }: MotionProfile, durationMs = 0): Point[] {
  const length = distance(from, to);
  if (length === 0) return [to];
  const samples = Math.min(MOST_SAMPLES, Math.ceil(Math.max(FEWEST_SAMPLES, length / stepPx, durationMs / SAMPLE_MS)));
  const curve = bow * (digestOf([seed, from, to]).readInt16BE() / 2 ** 15);
  const [across, down] = [to.x - from.x, to.y - from.y];
  const tenths = (value: number) => Math.max(0, Math.round(value * 10) / 10);
  const between = Array.from({ length: samples - 1 }, (_, index) => {
    const along = (1 - Math.cos((Math.PI * (index + 1)) / samples)) / 2;
    const aside = curve * Math.sin(Math.PI * along);
    return { x: tenths(from.x + across * along - down * aside), y: tenths(from.y + down * along + across * aside) };
  });
  return [...between, to];
}
