// Whether what is laid out can also be seen. What can be scrolled to counts as seen.
import type { ScreenNode } from "../../../core/screen.ts";
import type { Colour } from "./colour.ts";
import { lineage } from "./dom.ts";
import { isScrolledByScript } from "./listeners.ts";
import type { Style } from "./style.ts";

export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What an element's ancestors do to it. */
export interface Sight {
  opacity: number;
  clip: Edges;
  /** An absolutely placed element escapes the clipping of ancestors that are not placed themselves. */
  placedClip: Edges;
  /** Cut to nothing by `clip` or `clip-path`, which nothing escapes. */
  cut: boolean;
  /** The element itself is fixed or absolutely placed. */
  floats?: boolean;
  /** The element itself keeps in what overflows it. */
  mayScroll?: boolean;
}

const FAR = 1e9;
const CUT_PATH = /^(inset\((50|100)%|circle\(0)/;

/** The page cannot be scrolled sideways, and not for a scroll lock, which stops it both ways and only for a while. */
function hidesSideways(): boolean {
  const [html, body] = [document.documentElement, document.body];
  if (!body) return false;
  const ofHtml = getComputedStyle(html);
  const { overflowX, overflowY } = ofHtml.overflow === "visible" ? getComputedStyle(body) : ofHtml;
  if (overflowX !== "hidden" && overflowX !== "clip") return false;
  return overflowY !== "hidden" || (!body.style.overflow && !html.style.overflow && html.scrollHeight <= innerHeight);
}

export function pageSight(): Sight {
  const left = document.dir === "rtl" ? -FAR : -scrollX;
  const clip = { left, top: -scrollY, right: hidesSideways() ? innerWidth : FAR, bottom: FAR };
  return { opacity: 1, clip, placedClip: clip, cut: false };
}

const overlap = (a: Edges, b: Edges): Edges => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

const hasArea = ({ left, top, right, bottom }: Edges) => right - left > 1 && bottom - top > 1;

function isCut(style: CSSStyleDeclaration, placed: boolean): boolean {
  if (CUT_PATH.test(style.clipPath)) return true;
  if (!placed) return false;
  const [top, right, bottom, left] =
    style
      .getPropertyValue("clip")
      .match(/-?[\d.]+/g)
      ?.map(Number) ?? [];
  return left !== undefined && !hasArea({ left, top: top ?? 0, right: right ?? 0, bottom: bottom ?? 0 });
}

/** A wide table keeps its header in a box of its own, which a script slides along with the rows. */
const isSlidingHeader = (element: Element) =>
  element.childElementCount > 0 &&
  element.scrollWidth > element.clientWidth + 1 &&
  element.querySelector("th, [role=columnheader]") !== null &&
  element.querySelector("td, [role=cell], [role=gridcell]") === null;

function clipInside(element: Element, { display, computed: style }: Style, rect: Edges, outer: Edges): Edges {
  // Scroll locks hide the overflow of the whole page, which a person can still scroll once the lock is lifted.
  if (display === "inline" || display === "contents" || style.overflow === "visible" || element === document.body)
    return outer;
  const within = overlap(outer, rect);
  if (!hasArea(within)) return within;
  const reach = (overflow: string, inner: [number, number], around: [number, number]): [number, number] =>
    overflow === "visible" ? around : overflow === "auto" || overflow === "scroll" ? [-FAR, FAR] : inner;
  const overflowX = isSlidingHeader(element) ? "scroll" : style.overflowX;
  const [left, right] = reach(overflowX, [within.left, within.right], [outer.left, outer.right]);
  const overflowY = isScrolledByScript(element) ? "scroll" : style.overflowY;
  const [top, bottom] = reach(overflowY, [within.top, within.bottom], [outer.top, outer.bottom]);
  return { left, top, right, bottom };
}

function opacityOf({ opacity, filter }: CSSStyleDeclaration): number {
  if (filter === "none") return Number(opacity);
  const filters = [...filter.matchAll(/opacity\(([\d.]+)\)/g)];
  return filters.reduce((product, [, amount]) => product * Number(amount), Number(opacity));
}

/** By a filter or a path, of which the browser's own test of visibility knows nothing. */
export function paintsNothing(element: Element): boolean {
  const style = getComputedStyle(element);
  return opacityOf(style) < 0.05 || CUT_PATH.test(style.clipPath);
}

/** Kept for screen readers. */
export const isCutAway = (element: Element) =>
  [getComputedStyle(element)].some((style) => isCut(style, /absolute|fixed/.test(style.position)));

/** The sight of an element's own box, and that of its content. */
export function sightOf(element: Element, style: Style, rect: Edges, around: Sight): [Sight, Sight] {
  const { position, computed } = style;
  const fixed = position === "fixed";
  const clip = fixed
    ? { left: 0, top: 0, right: innerWidth, bottom: innerHeight }
    : position === "absolute"
      ? around.placedClip
      : around.clip;
  const floats = fixed || position === "absolute";
  const cut = around.cut || isCut(computed, floats);
  const [opacity, { placedClip }] = [around.opacity * opacityOf(computed), around];
  const inside = clipInside(element, style, rect, clip);
  const anchors = position !== "static" || (inside !== clip && computed.transform !== "none");
  return [
    { opacity, cut, floats, mayScroll: false, clip, placedClip },
    { opacity, cut, floats, mayScroll: inside !== clip, clip: inside, placedClip: anchors ? inside : placedClip },
  ];
}

export function whyUnseen(rect: Edges, style: Style, sight: Sight): ScreenNode["unseen"] {
  if (style.visibility !== "visible") return "hidden";
  if (sight.opacity < 0.05) return "transparent";
  return sight.cut || !hasArea(overlap(sight.clip, rect)) ? "clipped" : undefined;
}

/** Gradient text is transparent too, but shows its background. */
export const showsBackground = (element: Element | null) =>
  element !== null && lineage(element, 4).some((each) => getComputedStyle(each).backgroundClip.includes("text"));

export const hasClearInk = (ink: Colour, text: Text) => ink[3] === 0 && !showsBackground(text.parentElement);
