import type { Param } from "../../../core/message.ts";
import type { Box } from "../../../core/screen.ts";
import { obstacle } from "../../obstacle.ts";
import { isDisabled } from "./controls.ts";
import { fillsWindow } from "./covers.ts";
import { classWords, describeTag, elementAt, lineage, parentOf, rangeOf, squeeze } from "./dom.ts";
import { faceOf, isDropdownInput } from "./faces.ts";
import { contentOrigin } from "./layout.ts";
import { labelsOf } from "./naming.ts";
import { drawn } from "./natives.ts";
import { type Aim, type AimRequest, type Point, REPLACED } from "./protocol.ts";
import { awaitReady } from "./readiness.ts";

/** The middle first, then nearer the edges, for a target that is partly covered. */
const SPOTS = [
  [0.5, 0.5],
  [0.2, 0.5],
  [0.8, 0.5],
  [0.5, 0.2],
  [0.5, 0.8],
] as const;
const MOVING = /^(transform|translate|left|top|right|bottom|margin|inset|width|height)/;
const MOST_FRAMES_MOVING = 20;
const FRAME_MS = 16;
const OTHER_CONTROLS = "a[href], button, input, select, textarea, [role=button]";

export function describeElement(element: Element | undefined): Param {
  if (!element) return { code: "act.windowEdge" };
  const text = squeeze(element instanceof HTMLElement ? element.innerText : "").slice(0, 60);
  return text ? `"${text}"` : `<${element.localName}> ${classWords(element)}`.trim();
}

/** A target, with the elements on which a press counts as a press on it. */
export class Zone {
  readonly element: Element;
  readonly face: Element;
  readonly #node: Node;
  readonly parts: Element[];

  constructor(node: Node, element: Element) {
    this.#node = node;
    this.element = element;
    this.face = node instanceof Text ? element : faceOf(element);
    this.parts = [element, this.face, ...labelsOf(element)];
    // The text of a control often lets the pointer through to the control.
    for (let part = element; node instanceof Text && getComputedStyle(part).pointerEvents === "none"; ) {
      const parent = parentOf(part);
      if (!parent || parent.textContent !== element.textContent) break;
      this.parts.push(parent);
      part = parent;
    }
  }

  /** A button or link inside the target would take the press for itself. */
  holds(hit: Element | undefined): boolean {
    for (const element of hit ? lineage(hit) : []) {
      if (this.parts.includes(element)) return true;
      if (
        element.matches(OTHER_CONTROLS) &&
        element.textContent?.trim() !== this.face.textContent?.trim() &&
        !this.element.matches("[role=combobox]")
      )
        return false;
    }
    return false;
  }

  get middle(): Point {
    const { left, top, width, height } = (
      this.#node instanceof Text ? rangeOf(this.#node) : this.face
    ).getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  rects(): DOMRect[] {
    const own = this.#node instanceof Text ? rangeOf(this.#node).getClientRects() : this.face.getClientRects();
    const drawn = [...own].filter(({ width, height }) => width > 0 && height > 0);
    // A link around a floated or placed icon has no box of its own.
    if (drawn.length === 0) return [...this.face.querySelectorAll("*")].map((child) => child.getBoundingClientRect());
    // The middle of a dropdown that takes several choices may be one of them, or the cross that removes it.
    const holdsChoices = isDropdownInput(this.element) && this.face.textContent?.trim();
    const input = holdsChoices ? [this.element.getBoundingClientRect()].filter(({ width }) => width >= 4) : [];
    return [...input, ...drawn];
  }
}

function spotsOn(zone: Zone): Point[] {
  return zone.rects().flatMap((rect) => {
    const left = Math.max(rect.left, 0);
    const top = Math.max(rect.top, 0);
    const width = Math.min(rect.right, innerWidth) - left;
    const height = Math.min(rect.bottom, innerHeight) - top;
    return width > 0 && height > 0 ? SPOTS.map(([x, y]) => ({ x: left + width * x, y: top + height * y })) : [];
  });
}

const freeSpot = (zone: Zone) => spotsOn(zone).find(({ x, y }) => zone.holds(elementAt(x, y)));

const isAt = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y) < 2;

/** A target that is where it was seen, and that nothing animates, is not watched for a frame to make sure. */
async function standsStill(zone: Zone, seenAt?: Box): Promise<boolean> {
  const [left = 0, upper = 0, width = 0, height = 0] = seenAt ?? [];
  const hasMoved = window === top && seenAt && !isAt(zone.middle, { x: left + width / 2, y: upper + height / 2 });
  const animations = () => lineage(zone.face).flatMap((element) => element.getAnimations().filter(movesItsTarget));
  if (!hasMoved && animations().length === 0) return true;
  // A hidden tab, or a frame out of sight, may never be drawn, and its animations never start.
  const isDrawn = window === top && !document.hidden;
  for (let frames = 0; frames < MOST_FRAMES_MOVING; frames += 2) {
    const before = zone.middle;
    const clocks = isDrawn ? animations().map((animation) => ({ animation, time: animation.currentTime })) : [];
    await drawn();
    if (isAt(before, zone.middle) && clocks.every(({ animation, time }) => hasGoneOn(animation, time))) return true;
  }
  return false;
}

/** On a busy machine, two looks may have no frame between them, or whole cycles. The same place then proves nothing. */
function hasGoneOn({ playState, currentTime, effect }: Animation, since: Animation["currentTime"]): boolean {
  const cycle = Number(effect?.getComputedTiming().duration);
  // One that follows the scrolling has no clock.
  if (playState !== "running" || typeof currentTime !== "number" || typeof since !== "number" || cycle < FRAME_MS)
    return true;
  const part = Math.abs(currentTime - since) % cycle;
  return Math.min(part, cycle - part) >= FRAME_MS / 4;
}

const movesItsTarget = ({ playState, effect }: Animation) =>
  playState === "running" &&
  effect instanceof KeyframeEffect &&
  effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => MOVING.test(property)));

/** Between them, a sticky header and footer may leave only a slit. The target is at the top of what scrolls it. */
function scrollToGap(zone: Zone): Point | undefined {
  const scroller = lineage(zone.face).find(({ scrollTop }) => scrollTop > 0);
  const step = Math.max(10, zone.face.getBoundingClientRect().height / 2);
  for (let moved = 0; scroller && scroller.scrollTop > 0 && moved < scroller.clientHeight; moved += step) {
    scroller.scrollBy({ top: -step, behavior: "instant" });
    const point = freeSpot(zone);
    if (point) return point;
  }
  return undefined;
}

/** Scrolls the target into view, and gives a point on it that nothing covers, and what scrolled. */
async function bringIntoView(zone: Zone): Promise<{ point?: Point; scrolled?: string[] }> {
  // A frame cannot tell whether its parents show it, so its content is always brought into view.
  let point = window === top ? freeSpot(zone) : undefined;
  if (point) return { point };
  const offsetOf = ({ scrollLeft, scrollTop }: Element) => `${scrollLeft} ${scrollTop}`;
  const around = lineage(zone.face).map((element) => ({ element, offset: offsetOf(element) }));
  // A sticky header or footer may cover the place that one alignment gives.
  for (const block of ["center", "end", "start"] as const) {
    zone.face.scrollIntoView({ block, inline: "center", behavior: "instant" });
    await drawn();
    point = freeSpot(zone);
    if (point || !zone.element.isConnected) break;
  }
  point ??= zone.element.isConnected ? scrollToGap(zone) : undefined;
  return {
    point,
    scrolled: around
      .filter(({ element, offset }) => offsetOf(element) !== offset)
      .map(({ element }) => describeTag(element)),
  };
}

export async function aimAt(
  zone: Zone,
  { seenAt, ready }: Omit<AimRequest, "summons">,
  presses: boolean,
): Promise<Aim> {
  const wanted = ready && (await awaitReady(ready, () => JSON.stringify(zone.middle)));
  if (wanted) return { obstacle: obstacle("waiting", wanted) };
  if (presses && isDisabled(zone.element)) return { obstacle: obstacle("disabled") };
  if (!(await standsStill(zone, seenAt))) return { obstacle: obstacle("moving") };
  const { point, scrolled } = await bringIntoView(zone);
  if (!zone.element.isConnected) return { obstacle: REPLACED };
  if (point) return { point, scrolled };
  const [spot] = spotsOn(zone);
  return {
    obstacle: spot ? obstacle("covered", describeElement(elementAt(spot.x, spot.y))) : obstacle("outsideWindow"),
  };
}

/** Where a slider's thumb must go to stand for a share of its range. Absent for an upright slider. */
export function alongTrack(slider: Element, share: number): Aim {
  const own = slider.getBoundingClientRect();
  const track = lineage(slider, 5)
    .map((element) => element.getBoundingClientRect())
    .find(({ width }) => width > Math.max(40, own.height * 3));
  if (!track || slider.ariaOrientation === "vertical") return { obstacle: obstacle("noTrack") };
  return { point: { x: track.left + track.width * share, y: own.top + own.height / 2 } };
}

/** A point near a control where a click means nothing: the padding of something that holds it. */
export function blankBeside(control: Element): Aim | undefined {
  const face = faceOf(control);
  const { left, top, right } = face.getBoundingClientRect();
  const holders = lineage(face).slice(1);
  const isBlank = ({ x, y }: Point) => {
    const hit = elementAt(x, y);
    if (!hit || !holders.includes(hit) || hit.closest("label, a, tr") || getComputedStyle(hit).cursor === "pointer")
      return false;
    // What is around a dialog closes it when it is clicked.
    return hit === document.body || !fillsWindow(hit.getBoundingClientRect());
  };
  const spots = [4, 10].flatMap((gap) => [
    { x: right + gap, y: top + 4 },
    { x: right - 4, y: top - gap },
    { x: left - gap, y: top + 4 },
  ]);
  const point = spots.find(isBlank);
  return point && { point };
}

/** Carries a point in a frame out into the frame's parent, where something else may cover it. */
export function aimThrough(frame: Element, inner: Point): Aim {
  const origin = contentOrigin(frame);
  const point = { x: origin.x + inner.x, y: origin.y + inner.y };
  const hit = elementAt(point.x, point.y);
  return hit === frame ? { point } : { obstacle: obstacle("covered", describeElement(hit)) };
}
