import type { ScreenNode } from "../../../core/screen.ts";
import { fillsWindow } from "./covers.ts";
import { elementAt, lineage } from "./dom.ts";

/** The dialog that is drawn on top at its own middle gets the highest number. */
export function rankModals(dialogs: [Element, ScreenNode][]): void {
  const corner = elementAt(2, innerHeight / 2);
  const veiled =
    !!corner &&
    lineage(corner, 3).some(
      (element) => getComputedStyle(element).position === "fixed" && fillsWindow(element.getBoundingClientRect()),
    );
  dialogs.forEach(([element, node], index) => {
    if (element.ariaModal === "false" || !(element.matches(":modal") || element.ariaModal === "true" || veiled)) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    const middle = elementAt(left + width / 2, Math.min(top + height / 2, innerHeight - 1));
    node.modal = index + 1 + (middle && lineage(middle).includes(element) ? dialogs.length : 0);
  });
}
