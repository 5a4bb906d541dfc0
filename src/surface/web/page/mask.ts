import type { Box } from "../../../core/screen.ts";
import { isPassword, typedValueOf } from "./controls.ts";
import { childrenOf, rangeOf } from "./dom.ts";
import { drawn } from "./natives.ts";

let overlay: HTMLElement | undefined;

function* secretRects(node: Node, secrets: string[]): Generator<DOMRect> {
  const tells = (text: string) => secrets.some((secret) => text.toLowerCase().includes(secret));
  if (node instanceof Text && tells(node.data)) yield* rangeOf(node).getClientRects();
  if (!(node instanceof Element)) return;
  if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
    const value = typedValueOf(node);
    const isCutShort =
      value.length >= 4 &&
      value.length === node.maxLength &&
      secrets.some((secret) => secret.startsWith(value.toLowerCase()));
    if (value && (isPassword(node) || tells(value) || isCutShort)) yield node.getBoundingClientRect();
  } else if (
    node.childElementCount > 0 &&
    tells(node.textContent ?? "") &&
    ![...node.childNodes].some((child) => tells(child.textContent ?? ""))
  ) {
    // The secret is spread over several elements.
    yield node.getBoundingClientRect();
  }
  for (const child of childrenOf(node)) yield* secretRects(child, secrets);
}

/** Paints over every secret, and outlines a box, for a screenshot. Call it with nothing to take the paint off. */
export function maskSecrets(secrets?: string[], outline?: Box): void {
  overlay?.remove();
  if (!secrets || !document.body) return;
  const layer = document.createElement("div");
  const paint = ([left, top, width, height]: Box, look: string) => {
    const patch = layer.appendChild(document.createElement("div"));
    patch.style.cssText = `all:initial;position:fixed;left:${left}px;top:${top}px;width:${width}px;height:${height}px;${look}`;
  };
  const lowered = secrets.map((secret) => secret.toLowerCase());
  for (const { x, y, width, height } of secretRects(document.body, lowered))
    paint([x, y, width, height], "background:#444");
  if (outline) paint(outline, "outline:3px solid #e11d48;outline-offset:2px");
  // A popover is drawn above everything, modal dialogs included.
  layer.popover = "manual";
  layer.style.cssText = "all:initial;position:fixed;pointer-events:none";
  overlay = document.documentElement.appendChild(layer);
  layer.showPopover();
}

/** Scrolls the window, and lets the page react before any secret is looked for. Gives how far it went. */
export async function shiftWindow(left: number, top: number): Promise<[left: number, top: number]> {
  const [fromX, fromY] = [scrollX, scrollY];
  scrollBy({ left, top, behavior: "instant" });
  await drawn();
  return [scrollX - fromX, scrollY - fromY];
}

/** Brings a box that is out of the window to its middle. One that is too large for it need only show a part. */
export async function reveal([left, top, width, height]: Box): Promise<[left: number, top: number]> {
  const way = (start: number, size: number, room: number) => {
    const shows = size > room ? start < room && start + size > 0 : start >= 0 && start + size <= room;
    return shows ? 0 : start - Math.max(room - size, 0) / 2;
  };
  const [across, down] = [way(left, width, innerWidth), way(top, height, innerHeight)];
  return across || down ? shiftWindow(across, down) : [0, 0];
}
