// Text under an opaque box is not seen, unless the box is one that a person would close or scroll away from.
import type { ScreenNode } from "../../../core/screen.ts";
import { colourOf, coloursIn } from "./colour.ts";
import { elementAt, lineage, rangeOf } from "./dom.ts";

const PASSING =
  "dialog, [popover], [role$=dialog], [role=menu], [role=listbox], [role=tooltip], [role=alert], [role=status]";
const PASSING_NAME = /modal|dialog|drawer|drop|pop|menu|picker|calendar|toast|message|tooltip|suggest|complete|select/i;

export const fillsWindow = (rect: DOMRect) => rect.width >= innerWidth * 0.95 && rect.height >= innerHeight * 0.95;

/** A sheet that dims the whole window, for a dialog to stand on. */
function dims(element: Element): boolean {
  const { position, opacity, backgroundColor, backdropFilter } = getComputedStyle(element);
  if (position !== "fixed" && position !== "absolute") return false;
  const alpha = colourOf(backgroundColor)[3] * Number(opacity);
  return ((alpha > 0 && alpha < 1) || backdropFilter !== "none") && fillsWindow(element.getBoundingClientRect());
}

/** A box of its own that stands on a veil: inside it, or after it, perhaps in wrappers that only place it. */
export function standsOnVeil(element: Element, style: CSSStyleDeclaration): boolean {
  if (colourOf(style.backgroundColor)[3] < 0.9 || !element.textContent?.trim()) return false;
  for (const each of lineage(element, 4)) {
    const { parentElement: parent, previousElementSibling: previous } = each;
    const isOnIt = (previous && !previous.hasChildNodes() && dims(previous)) || (parent && dims(parent));
    if (isOnIt) return !fillsWindow(element.getBoundingClientRect());
    if (!parent || parent.childElementCount > 1 || colourOf(getComputedStyle(parent).backgroundColor)[3] > 0) break;
  }
  return false;
}

/** An empty veil. */
export const isVeil = (element: Element | null) => element !== null && !element.hasChildNodes() && dims(element);

function isOpaque({ backgroundColor, backgroundImage }: CSSStyleDeclaration): boolean {
  if (colourOf(backgroundColor)[3] === 1) return true;
  const stops = coloursIn(backgroundImage);
  return stops.length > 0 && stops.every((stop) => stop[3] === 1);
}

export function mayCover(style: CSSStyleDeclaration, rect: DOMRect): boolean {
  const { position } = style;
  return (position === "absolute" || (position === "fixed" && fillsWindow(rect))) && isOpaque(style);
}

const holds = (outer: DOMRect, inner: DOMRect, slack = 1) =>
  inner.left >= outer.left - slack &&
  inner.right <= outer.right + slack &&
  inner.top >= outer.top - slack &&
  inner.bottom <= outer.bottom + slack;

export function scrolls(element: Element): boolean {
  const overflows = element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
  return overflows && element !== document.body && /auto|scroll/.test(getComputedStyle(element).overflow);
}

/** Whether a person would close the cover, or scroll the text out from under it. What holds them both is no part of it. */
export function isPassing(cover: Element, text: Text, dialogs: Element[]): boolean {
  const aroundText = text.parentElement ? lineage(text.parentElement) : [];
  const aroundCover = lineage(cover);
  const layers = aroundCover.filter((element) => !aroundText.includes(element));
  const box = cover.getBoundingClientRect();
  const passes = (layer: Element) => {
    if (layer.matches(PASSING) || dialogs.includes(layer) || PASSING_NAME.test(layer.getAttribute("class") ?? ""))
      return true;
    const { position } = getComputedStyle(layer);
    return position === "sticky" || (position === "fixed" && !fillsWindow(box));
  };
  const slidesUnder = (element: Element) =>
    !aroundCover.includes(element) && scrolls(element) && !holds(box, element.getBoundingClientRect(), 20);
  return (
    layers.some(passes) ||
    dialogs.some((dialog) => cover.contains(dialog)) ||
    cover.querySelector("dialog[open], [role$=dialog], [role=menu], [role=listbox], [role=tooltip]") !== null ||
    aroundText.some(slidesUnder)
  );
}

/** The plain case, in which the browser itself says what is on top. */
export function markCovered(covers: Element[], texts: [Text, ScreenNode, unknown][], dialogs: Element[]): void {
  if (covers.length === 0) return;
  const inWindow = new DOMRect(0, 0, innerWidth, innerHeight);
  const placed = texts.map(([text, node]) => ({ text, node, rect: rangeOf(text).getBoundingClientRect() }));
  const near = placed.filter(({ rect }) => holds(inWindow, rect));
  for (const cover of covers) {
    const box = cover.getBoundingClientRect();
    for (const { text, node, rect } of near) {
      if (!holds(box, rect) || cover.contains(text) || isPassing(cover, text, dialogs)) continue;
      const top = elementAt(rect.left + rect.width / 2, rect.top + rect.height / 2);
      const ignoresPointer = text.parentElement && getComputedStyle(text.parentElement).pointerEvents === "none";
      if (top && !ignoresPointer && lineage(top).includes(cover)) node.unseen = "covered";
    }
  }
}
