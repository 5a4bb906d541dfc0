// What a person makes of an element by how it is drawn, where its markup does not say.
import type { ScreenNode } from "../../../core/screen.ts";
import { unreadOn } from "./canvases.ts";
import { standsOnVeil } from "./covers.ts";
import { classesOf, squeeze, toWords } from "./dom.ts";
import { hasUndrawnLines } from "./editors.ts";
import type { Sight } from "./sight.ts";

/** A box on a veil, with something in it to read or to do, is a dialog whatever its markup. */
export const isPlainDialog = (
  element: Element,
  { role, unseen }: ScreenNode,
  style: CSSStyleDeclaration,
  belowFloat = 4,
) =>
  belowFloat < 4 &&
  !unseen &&
  (role === "group" || role === "region" || role === "form") &&
  standsOnVeil(element, style) &&
  element.querySelector("a, button, input, select, textarea, h1, h2, h3, h4, [role=button]") !== null;

/** A page that styles a dropdown may draw its choice itself, and lay the real one over that without any ink. */
export const liesOverCaption = (style: CSSStyleDeclaration, around: Sight) =>
  Number(style.opacity) < 0.05 &&
  style.position === "absolute" &&
  style.visibility === "visible" &&
  style.pointerEvents !== "none" &&
  Number.parseFloat(style.width) > 8 &&
  around.opacity >= 0.05 &&
  !around.cut;

/** The name of a control that shows only an icon, and keeps its words off the screen. */
export function wordsForScreenReaders(control: ScreenNode): string | undefined {
  const texts = (node: ScreenNode): ScreenNode[] =>
    node.text?.trim() ? [node] : (node.children?.flatMap(texts) ?? []);
  const all = control.unseen ? [] : texts(control);
  if (all.some(({ unseen, text = "" }) => !unseen && /[\p{L}\p{N}]/u.test(text))) return undefined;
  return squeeze(all.map(({ unseen, text }) => (unseen === "clipped" ? text : "")).join(" ")) || undefined;
}

export function unreadIn(element: Element, { role, box }: ScreenNode): ScreenNode["unread"] {
  if (role === "image") return element.localName === "canvas" ? unreadOn(element, box) : undefined;
  if (role === "textbox") return hasUndrawnLines(element) ? { why: "editor" } : undefined;
  // A frame is read apart, which takes this mark off.
  if (role === "frame" || element.localName === "embed" || element.localName === "object") return { why: "frame" };
  // A wide grid may draw only the columns in view.
  const grid = role === "columnheader" && !element.nextElementSibling ? element.closest("[aria-colcount]") : undefined;
  const hasMore = grid && grid.querySelectorAll("[role=columnheader], th").length < Number(grid.ariaColCount);
  return hasMore ? { why: "unscrolled" } : undefined;
}

const ORDER = /\b(?:(?:sorted|sorting|sort) (asc|desc)|(asc|desc)ending)\b/;

/** A class on several headers says what a click would do, and not what has been done. */
export function orderStatedBy(header: Element): ScreenNode["sort"] {
  if (header.ariaSort === "ascending" || header.ariaSort === "descending") return header.ariaSort;
  const orderOf = (each: Element) =>
    ORDER.exec(toWords(classesOf(each)))
      ?.slice(1)
      .find(Boolean);
  const own = orderOf(header);
  if (!own || [...(header.parentElement?.children ?? [])].filter(orderOf).length > 1) return undefined;
  return own === "asc" ? "ascending" : "descending";
}
