// What a canvas may say: the words that were written on it, unless it was drawn in a way that cannot be followed.
import type { ScreenNode } from "../../../core/screen.ts";
import { after } from "./natives.ts";

const MOST_TEXTS = 2000;

/** `undefined` stands for a picture, which may hold any words. */
const written = new WeakMap<object, Set<string | undefined>>();

function write(canvas: object, texts: Iterable<string | undefined>): void {
  const all = written.get(canvas) ?? new Set();
  for (const text of texts) all.add(all.size < MOST_TEXTS ? text : undefined);
  written.set(canvas, all);
}

const canvasOf = (pen: object) => (pen as CanvasRenderingContext2D).canvas;
const isCanvas = (source: unknown) => source instanceof HTMLCanvasElement || source instanceof OffscreenCanvas;

function clearsAll(pen: CanvasRenderingContext2D, [x = 0, y = 0, width = 0, height = 0]: number[]): boolean {
  const transform = pen.getTransform();
  const [from, to] = [transform.transformPoint({ x, y }), transform.transformPoint({ x: x + width, y: y + height })];
  return from.x <= 0 && from.y <= 0 && to.x >= pen.canvas.width - 1 && to.y >= pen.canvas.height - 1;
}

export function watchCanvases(): void {
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const method of ["fillText", "strokeText"])
      after(prototype, method, (pen, _result, [text]) => write(canvasOf(pen), [String(text)]));
    after(prototype, "drawImage", (pen, _result, [source]) =>
      write(canvasOf(pen), isCanvas(source) ? [...(written.get(source) ?? [])] : [undefined]),
    );
    after(prototype, "putImageData", (pen) => write(canvasOf(pen), [undefined]));
    after(prototype, "clearRect", (pen, _result, args) => {
      if (written.has(canvasOf(pen)) && clearsAll(pen as CanvasRenderingContext2D, args as number[]))
        written.delete(canvasOf(pen));
    });
  }
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas])
    after(prototype, "getContext", (canvas, pen, [kind]) => pen && kind !== "2d" && write(canvas, [undefined]));
  after(HTMLCanvasElement.prototype, "transferControlToOffscreen", (canvas) => write(canvas, [undefined]));
}

/** Absent for a canvas that has no words, or is too small for any. */
export function unreadOn(canvas: Element, [, , width, height]: number[] = []): ScreenNode["unread"] {
  const texts = written.get(canvas);
  if (!texts?.size) return undefined;
  if (!texts.has(undefined)) return { why: "canvas", text: [...texts].join("\n") };
  return (width ?? 0) > 48 && (height ?? 0) > 8 ? { why: "canvas" } : undefined;
}
