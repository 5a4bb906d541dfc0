// The styling by which a person tells a title from its text, and where a box ends.
import type { Box, ScreenNode } from "../../../core/screen.ts";
import type { Style } from "./style.ts";

export type Lettering = Pick<ScreenNode, "size" | "bold" | "struck">;

/** A line through a parent's text is drawn through its children's, whose own style does not say so. */
export function letteringOf({ computed: style, display }: Style, parent: Element | null): Lettering {
  const isStruck = (each?: CSSStyleDeclaration | null) => each?.textDecorationLine.includes("line-through");
  const outer = display === "inline" ? parent?.parentElement : undefined;
  return {
    size: Math.round(Number.parseFloat(style.fontSize)),
    bold: Number(style.fontWeight) >= 500 || undefined,
    struck: isStruck(style) || isStruck(outer && getComputedStyle(outer)) || undefined,
  };
}

export const isFramed = (style: CSSStyleDeclaration) =>
  style.backgroundColor !== "rgba(0, 0, 0, 0)" ||
  style.boxShadow !== "none" ||
  (style.borderLeftWidth !== "0px" && style.borderRightWidth !== "0px");

/** A box of the size and the look of a dialog or a drawer. */
export const isPanel = (style: CSSStyleDeclaration, [, , width, height]: Box) =>
  width >= 150 && height >= 50 && (width < innerWidth * 0.95 || height > innerHeight / 3) && isFramed(style);
