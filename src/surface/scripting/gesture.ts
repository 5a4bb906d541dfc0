import type { Message } from "../../core/message.ts";
import { message } from "../../locales/messages.ts";
import type { Button, Stroke } from "../web/pointer.ts";
import { onTheOne } from "./binding.ts";
import type { Effect } from "./effect.ts";
import { type Query, selectorsOf } from "./query.ts";
import type { Runner } from "./runner.ts";

const DEFAULT_TIMEOUT_MS = 30_000;

function faultIn(strokes: Stroke[]): Message | undefined {
  if (!strokes[0] || !("to" in strokes[0])) return message("act.gestureUnplaced");
  const held = new Set<Button>();
  for (const stroke of strokes) {
    const numbers =
      "to" in stroke ? [stroke.to.x, stroke.to.y, stroke.durationMs ?? 0] : "pauseMs" in stroke ? [stroke.pauseMs] : [];
    if (!numbers.every((number) => Number.isFinite(number) && number >= 0)) return message("act.gestureBadNumber");
    if ("down" in stroke && held.has(stroke.down)) return message("act.gestureDownTwice", stroke.down);
    if ("down" in stroke) held.add(stroke.down);
    if ("up" in stroke && !held.delete(stroke.up)) return message("act.gestureNotDown", stroke.up);
  }
  const [stuck] = held;
  return stuck && message("act.gestureStaysDown", stuck);
}

/** Pointer input that is written out first, and then sent whole or not at all. Positions are from the frame's corner. */
export class Gesture {
  readonly #runner: Runner;
  readonly #frame: readonly Query[];
  readonly #timeoutMs?: number;
  readonly #strokes: Stroke[] = [];
  #committed = false;

  constructor(runner: Runner, frame: readonly Query[], timeoutMs?: number) {
    this.#runner = runner;
    this.#frame = frame;
    this.#timeoutMs = timeoutMs;
  }

  move(x: number, y: number, { durationMs }: { durationMs?: number } = {}): this {
    return this.#add({ to: { x, y }, durationMs });
  }

  down(button: Button = "left"): this {
    return this.#add({ down: button });
  }

  up(button: Button = "left"): this {
    return this.#add({ up: button });
  }

  pause(ms: number): this {
    return this.#add({ pauseMs: ms });
  }

  commit(): Promise<Effect> {
    const strokes = [...this.#strokes];
    const fault = this.#committed ? message("act.gestureRepeated") : faultIn(strokes);
    this.#committed = true;
    return this.#runner.act(selectorsOf(this.#frame), { timeoutMs: this.#timeoutMs }, async (act) => {
      if (fault) act.halt("unverifiable", fault);
      const { surface } = this.#runner.host;
      await onTheOne(act, this.#frame, (place) =>
        act.send(place, () =>
          surface.gesture(strokes, this.#timeoutMs ?? DEFAULT_TIMEOUT_MS, place.role === "frame" ? place : undefined),
        ),
      );
    });
  }

  #add(stroke: Stroke): this {
    this.#strokes.push(stroke);
    return this;
  }
}
