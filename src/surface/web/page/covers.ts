// Text under an opaque box is not seen, unless the box is one that a person would close or scroll away from.
import type { ScreenNode } from "../../../core/screen.ts";
import { elementAt, lineage, rangeOf } from "./dom.ts";

const PASSING = "dialog, [role$=dialog], [role=menu], [role=listbox], [role=tooltip], [role=alert], [role=status]";
const PASSING_NAME =
  /modal|dialog|drawer|drop|pop|menu|picker|calendar|toast|message|tooltip|suggest|complete|select|fixed/i;

export const fillsWindow = (rect: DOMRect) => rect.width >= innerWidth * 0.95 && rect.height >= innerHeight * 0.95;

/** An empty sheet that dims the whole window, for a dialog to stand on. */
export function isVeil(element: Element | null): boolean {
  if (!element || element.hasChildNodes()) return false;
  const { position, opacity, backgroundColor } = getComputedStyle(element);
  const dims = Number(opacity) < 1 || /, 0\.\d+\)$/.test(backgroundColor);
  return (position === "fixed" || position === "absolute") && dims && fillsWindow(element.getBoundingClientRect());
}

export function mayCover(style: CSSStyleDeclaration, rect: DOMRect): boolean {
  const placed = style.position === "absolute" || (style.position === "fixed" && fillsWindow(rect));
  return placed && style.backgroundColor.startsWith("rgb(");
}

const isPassing = (cover: Element) =>
  cover.querySelector(PASSING) !== null ||
  lineage(cover).some(
    (element) =>
      element !== document.body && (element.matches(PASSING) || PASSING_NAME.test(element.getAttribute("class") ?? "")),
  );

export function markCovered(covers: Element[], texts: [Text, ScreenNode][]): void {
  for (const cover of covers.filter((element) => !isPassing(element))) {
    const box = cover.getBoundingClientRect();
    for (const [text, node] of texts) {
      if (cover.contains(text)) continue;
      const rect = rangeOf(text).getBoundingClientRect();
      if (
        rect.left < box.left - 1 ||
        rect.right > box.right + 1 ||
        rect.top < box.top - 1 ||
        rect.bottom > box.bottom + 1
      )
        continue;
      const top = elementAt(rect.left + rect.width / 2, rect.top + rect.height / 2);
      const ignoresPointer = text.parentElement && getComputedStyle(text.parentElement).pointerEvents === "none";
      if (top && !ignoresPointer && lineage(top).includes(cover)) node.unseen = "covered";
    }
  }
}
