import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { MotionReceipt } from "../../core/run/outcome.ts";
import { type Obstacle, obstacle } from "../obstacle.ts";
import type { Attempt } from "../surface.ts";
import type { AgentLink } from "./agent-link.ts";
import type { BrowserTab } from "./browser-tab.ts";
import type { Frames } from "./frames.ts";
import { digestOf, distance, type MotionProfile, pathBetween } from "./motion.ts";
import type { Point, PointerLog } from "./page/protocol.ts";

export type Button = "left" | "right" | "middle";
export type Stroke = { to: Point; durationMs?: number } | { down: Button } | { up: Button } | { pauseMs: number };

/** The browser rounds positions, and may merge two samples into one event. */
const isWithin = (step: number, planned: number) => step <= planned * 2 + 2;
const largestStepIn = (points: Point[]) =>
  points.reduce((largest, point, index) => Math.max(largest, distance(point, points[index - 1] ?? point)), 0);

/** Where the pointer is at each press, and whether another button is down by then. */
function pressesIn(strokes: Stroke[]): { at: Point; isChord: boolean }[] {
  const presses = [];
  let [at, held] = [{ x: 0, y: 0 }, 0];
  for (const stroke of strokes) {
    if ("to" in stroke) at = stroke.to;
    else if ("down" in stroke) presses.push({ at, isChord: held++ > 0 });
    else if ("up" in stroke) held--;
  }
  return presses;
}

/** Turns a frame's positions into the window's. Each press must reach the frame, or with none, the last move. */
export async function placeInFrame(
  frames: Frames,
  ownerId: string,
  strokes: Stroke[],
): Promise<Stroke[] | { obstacle: Obstacle }> {
  await frames.aim(ownerId);
  const presses = pressesIn(strokes).map(({ at }) => at);
  const moves = strokes.flatMap((stroke) => ("to" in stroke ? stroke.to : []));
  let corner = { x: 0, y: 0 };
  for (const { x, y } of presses.length > 0 ? presses : moves.slice(-1)) {
    const aim = await frames.through(ownerId, { x, y });
    if ("obstacle" in aim) return { obstacle: obstacle("unreachableAt", x, y) };
    corner = { x: aim.point.x - x, y: aim.point.y - y };
  }
  return strokes.map((stroke) =>
    "to" in stroke ? { ...stroke, to: { x: stroke.to.x + corner.x, y: stroke.to.y + corner.y } } : stroke,
  );
}

/** The one pointer of a browser context. It moves along planned paths, and asks the page what it felt. */
export class Pointer {
  at: Point = { x: 0, y: 0 };
  readonly #link: AgentLink;
  readonly #frames: Frames;
  #sequence = 0;

  constructor(link: AgentLink, frames: Frames) {
    this.#link = link;
    this.#frames = frames;
  }

  /** Whatever cuts it short, no button is left down. */
  async play(
    tab: BrowserTab,
    strokes: Stroke[],
    profile: MotionProfile,
    timeoutMs = Number.POSITIVE_INFINITY,
  ): Promise<Attempt> {
    const frames = this.#frames.all;
    const seal = randomUUID();
    await tab.unlessBlocked(Promise.all(frames.map((frame) => this.#link.call(frame, "startPointerLog", seal))));
    const start = performance.now();
    const [path, held] = [[this.at], new Set<Button>()];
    const { mouse } = tab.page;
    const isCutShort = () => tab.dialog !== undefined || performance.now() - start > timeoutMs;
    let played = 0;
    for (const stroke of strokes) {
      if ("to" in stroke) await this.#move(tab, stroke, profile, path, isCutShort);
      else if ("pauseMs" in stroke)
        await sleep(Math.min(stroke.pauseMs, Math.max(0, start + timeoutMs + 1 - performance.now())));
      else if ("down" in stroke) {
        held.add(stroke.down);
        await tab.unlessBlocked(mouse.down({ button: stroke.down }));
      } else {
        held.delete(stroke.up);
        await tab.unlessBlocked(mouse.up({ button: stroke.up }));
      }
      if (++played < strokes.length && isCutShort()) break;
    }
    for (const button of held) await tab.unlessBlocked(mouse.up({ button }));
    const durationMs = Math.round(performance.now() - start);

    const answers = await tab.unlessBlocked(
      Promise.all(frames.map((frame) => this.#link.call(frame, "endPointerLog"))),
    );
    const logs = (answers ?? []).filter((log): log is PointerLog => log?.seal === seal);
    const felt = logs.flatMap(({ events }) => events).sort((one, other) => one.time - other.time);
    const count = (type: string) => felt.filter((event) => event.type === type).length;
    // A second button, pressed while the first is down, raises no pointerdown.
    const presses = pressesIn(strokes).filter(({ isChord }) => !isChord).length;
    const confirmed =
      played === strokes.length && felt.length > 0 && count("down") >= presses && count("up") === count("down");
    const largestStep = Math.round(largestStepIn(path) * 10) / 10;
    const motion: MotionReceipt = {
      sequence: ++this.#sequence,
      pathDigest: digestOf(path).toString("hex"),
      samples: path.length - 1,
      durationMs,
      largestStep,
      continuous: felt.length > 0 && isWithin(largestStepIn(felt), largestStep),
      scrollChain: logs.flatMap(({ scrolled }) => scrolled),
    };
    const stopped = played < strokes.length ? obstacle("cutShort") : undefined;
    return { dispatch: confirmed ? "completed" : "uncertain", confirmed, motion, obstacle: stopped };
  }

  async #move(
    tab: BrowserTab,
    { to, durationMs }: Extract<Stroke, { to: Point }>,
    profile: MotionProfile,
    path: Point[],
    isCutShort: () => boolean,
  ): Promise<void> {
    const takesMs = durationMs ?? (profile.speed ? (distance(this.at, to) / profile.speed) * 1000 : 0);
    const points = pathBetween(this.at, to, profile, durationMs);
    const start = performance.now();
    for (const [index, point] of points.entries()) {
      const early = start + (takesMs * (index + 1)) / points.length - performance.now();
      if (early > 1) await sleep(early);
      if (isCutShort()) return;
      await tab.unlessBlocked(tab.page.mouse.move(point.x, point.y));
      this.at = point;
      path.push(point);
    }
  }
}
