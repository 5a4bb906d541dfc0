// Parts of a page that may draw more when they are scrolled: virtual lists, endless feeds and lazy sections.
import type { ScreenNode } from "../../../core/screen.ts";
import type { Stop } from "../../surface.ts";
import { scrolls } from "./covers.ts";
import { lineage } from "./dom.ts";
import { scrollsEditor } from "./editors.ts";
import { noteInput } from "./ledger.ts";
import { isScrolledByScript, listensForScrolling } from "./listeners.ts";
import { hushMessages } from "./messages.ts";
import { after, drawn } from "./natives.ts";
import { elementOf, idOf } from "./registry.ts";

/** A blank stretch this long may be rows that are not drawn. */
const GAP_PX = 150;
/** These are watched to load a picture or a link ahead of time, or to mark the place in a table of contents. */
const BRINGS_NO_TEXT = "img, picture, video, a, h1, h2, h3, h4, h5, h6";

const watched = new Map<object, Set<Element>>();
const visited = new WeakSet<Element>();
/** The height at which an area was found to hold no more than it shows. */
const wholeAt = new WeakMap<Element, number>();
const origins = new WeakMap<Element, number>();
/** For each area of the last observation, the stretches of its content in which something is drawn. */
let drawnIn = new Map<Element, [top: number, bottom: number][]>();

export function watchIntersections(): void {
  const { prototype } = IntersectionObserver;
  after(prototype, "observe", (self, _result, [target]) =>
    watched.set(self, (watched.get(self) ?? new Set<Element>()).add(target as Element)),
  );
  after(prototype, "unobserve", (self, _result, [target]) => watched.get(self)?.delete(target as Element));
  after(prototype, "disconnect", (self) => watched.delete(self));
}

const isPage = (area: Element) =>
  area === document.body && !(area.scrollHeight > area.clientHeight + 1 && ownsScroll());
const ownsScroll = () =>
  getComputedStyle(document.documentElement).overflowY !== "visible" &&
  /auto|scroll/.test(getComputedStyle(document.body).overflowY);
const scrollerOf = (area: Element) => (isPage(area) ? (document.scrollingElement ?? area) : area);
const portTopOf = (area: Element) => (isPage(area) ? 0 : area.getBoundingClientRect().top + area.clientTop);
const overflows = ({ scrollHeight, clientHeight }: Element) => clientHeight > 0 && scrollHeight > clientHeight + 1;

/** The elements that the page waits to come into view, by the area that has to scroll for it. */
function awaitedTargets(): Map<Element, Element[]> {
  const byArea = new Map<Element, Element[]>();
  for (const targets of watched.values()) {
    for (const target of targets) {
      if (!target.isConnected) targets.delete(target);
      if (target.matches(BRINGS_NO_TEXT) || !target.checkVisibility()) continue;
      const holders = lineage(target).slice(1);
      const area =
        holders.find((each) => overflows(each) && (scrolls(each) || isScrolledByScript(each))) ?? document.body;
      const { top, bottom } = target.getBoundingClientRect();
      const port = portTopOf(area);
      if (bottom >= port && top <= port + scrollerOf(area).clientHeight) continue;
      if (!byArea.get(area)?.push(target)) byArea.set(area, [target]);
    }
  }
  return byArea;
}

function stretchesOf(node: ScreenNode, shift: number, into: [number, number][] = []): [number, number][] {
  const { box, unseen, children, text, role } = node;
  if (unseen) return into;
  if (box && (text !== undefined || (!children && role !== "group" && role !== "cell" && role !== "row")))
    into.push([box[1] + shift, box[1] + box[3] + shift]);
  for (const child of children ?? []) stretchesOf(child, shift, into);
  return into;
}

/** Where the first blank of that length starts, from a place in an area's content on. */
function blankFrom(area: Element, from: number, length: number): number | undefined {
  let reached = from;
  for (const [top, bottom] of drawnIn.get(area) ?? []) {
    if (top - reached > length) return reached;
    reached = Math.max(reached, bottom);
  }
  return scrollerOf(area).scrollHeight - reached > length ? reached : undefined;
}

/** Gives the ids of the areas, and marks as unread those that plainly have more. `top` is the frame's, in the window. */
export function findAreas(boxes: [Element, ScreenNode][], top: number): string[] {
  const targets = awaitedTargets();
  drawnIn = new Map();
  for (const [area, node] of boxes) {
    const listens =
      listensForScrolling(area) || (area === document.body && [window, document].some(listensForScrolling));
    if ((!listens && !targets.has(area)) || node.role === "textbox" || (area !== document.body && scrollsEditor(area)))
      continue;
    const scroller = scrollerOf(area);
    const unvisited = targets.get(area)?.filter((target) => !visited.has(target)) ?? [];
    if (!overflows(scroller) || (wholeAt.get(area) === scroller.scrollHeight && unvisited.length === 0)) continue;
    const stretches = stretchesOf(node, scroller.scrollTop - portTopOf(area) - top);
    // A scrollbar that the page draws itself is an empty box, which only moves the real area.
    if (stretches.length === 0 && !targets.has(area)) continue;
    drawnIn.set(
      area,
      stretches.sort(([one], [other]) => one - other),
    );
    const hasBlank = listens && blankFrom(area, 0, scroller.clientHeight) !== undefined;
    if (hasBlank || unvisited.some((target) => !target.textContent?.trim())) node.unread = { why: "unscrolled" };
  }
  return [...drawnIn.keys()].map(idOf);
}

/** The next place at which the area may draw something: a blank, an element that it waits for, or else its end. */
function nextTop(area: Element): number {
  const { scrollTop, clientHeight, scrollHeight } = scrollerOf(area);
  const unseenFrom = scrollTop + clientHeight;
  const targets = (awaitedTargets().get(area) ?? [])
    .map((target) => target.getBoundingClientRect().top - portTopOf(area) + scrollTop)
    .filter((top) => top >= unseenFrom);
  const next = Math.min(blankFrom(area, unseenFrom, GAP_PX) ?? scrollHeight, ...targets);
  return next - clientHeight * 0.1;
}

/** Scrolls an area on, or at first to its start. Absent at its end. */
export async function scrollOn(id: string): Promise<Stop | undefined> {
  const area = elementOf(id);
  if (!area) return undefined;
  // An observer hears of its target again only if a frame has shown it out of view in between.
  if (awaitedTargets().has(area)) await drawn();
  const scroller = scrollerOf(area);
  const from = scroller.scrollTop;
  const isFirst = !origins.has(area);
  if (isFirst) origins.set(area, from);
  scroller.scrollTo({ top: isFirst && from > 0 ? 0 : nextTop(area), behavior: "instant" });
  if (Math.abs(scroller.scrollTop - from) < 1) return undefined;
  // Each scroll is input: what it loads is no poll, and what it draws is no message.
  noteInput();
  hushMessages(true);
  await drawn();
  return { offset: scroller.scrollTop - (origins.get(area) ?? 0) };
}

/** With `isWhole`, the area is not asked for again until its height changes. */
export async function endScrolling(id: string, { goesBack = true, isWhole = false }): Promise<void> {
  const area = elementOf(id);
  const top = area && origins.get(area);
  if (area && top !== undefined) {
    origins.delete(area);
    if (goesBack) scrollerOf(area).scrollTo({ top, behavior: "instant" });
    noteInput();
    await drawn();
    if (isWhole) wholeAt.set(area, scrollerOf(area).scrollHeight);
    if (isWhole) for (const target of awaitedTargets().get(area) ?? []) visited.add(target);
  }
  hushMessages(false);
}
