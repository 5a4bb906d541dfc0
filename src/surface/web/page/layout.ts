import type { ScreenNode } from "../../../core/screen.ts";
import { ROW_STATE } from "../../../screen/text/row-state.ts";
import type { Point } from "./protocol.ts";
import type { Style } from "./style.ts";

export function contentOrigin(frame: Element): Point {
  const { left, top } = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  return {
    x: left + frame.clientLeft + Number.parseFloat(paddingLeft),
    y: top + frame.clientTop + Number.parseFloat(paddingTop),
  };
}

export function breaksOf(element: Element, style?: Style): ScreenNode["breaks"] {
  if (!style) return /^(span|b|i|em|strong|a)$/.test(element.localName) ? undefined : "line";
  const { display, computed } = style;
  if (element.localName === "br") return "line";
  // Raised cents or a power are no more digits of the number before them.
  if (
    element.localName === "sup" &&
    /\d\n\d/.test(`${element.previousSibling?.textContent?.at(-1)}\n${element.textContent?.at(0)}`)
  )
    return "space";
  if (display === "contents") return undefined;
  if (display === "inline")
    return Number.parseFloat(computed.marginLeft) + Number.parseFloat(computed.marginRight) > 2 ? "space" : undefined;
  return display.startsWith("inline") ? "space" : "line";
}

/** Its first class, without a record's number, or the states by which neighbours differ. */
const makeOf = ({ classList }: Element) =>
  [...classList].find((name) => !ROW_STATE.test(name))?.replace(/\d{2,}$|(?<=^[a-z]{4,}[_-])\d$/, "");

/** A rule, an anchor or a script may stand between two records. */
function neighbourOf(element: Element, way: "previousElementSibling" | "nextElementSibling"): Element | null {
  const isGap = (each: Element) =>
    each.matches("script, style, template, [hidden]") || (each.childElementCount === 0 && !each.textContent?.trim());
  let other = element[way];
  for (let passed = 0; other && passed < 3 && isGap(other) && makeOf(other) !== (makeOf(element) ?? ""); passed++)
    other = other[way];
  return other;
}

export function repeats(element: Element): boolean {
  const make = makeOf(element);
  if (!make && element.localName !== "article" && element.childElementCount < 2) return false;
  const alike = (other: Element | null) => other?.localName === element.localName && makeOf(other) === make;
  return alike(neighbourOf(element, "previousElementSibling")) || alike(neighbourOf(element, "nextElementSibling"));
}

/** A wrapper that makes no box of its own is a row of its grid where its children stand in one line. */
export function asGridRow(children: ScreenNode[]): Partial<ScreenNode> {
  const [first, ...rest] = children.flatMap(({ box, breaks, unseen }) => (box && breaks && !unseen ? [box] : []));
  const last = rest.at(-1);
  if (!first || !last || rest.some(([, top]) => top >= first[1] + first[3])) return {};
  return { box: [first[0], first[1], last[0] + last[2] - first[0], first[3]], breaks: "line", repeats: true };
}
