import type { Notice } from "../../../core/screen.ts";
import { classWords, lineage } from "./dom.ts";

const ALERT = /\b(toast\w*|snackbar|notification|notice|alert|flash|messages?|messagelist|msg|feedback|error\w*)\b/;
const ERROR = /\b(error\w*|invalid feedback|alert danger|alert warning|failure)\b/;
const SUCCESS = /\b(success\w*)\b/;

export function toneOfWords(words: string): Notice["tone"] {
  return ERROR.test(words) ? "error" : SUCCESS.test(words) ? "success" : undefined;
}

export function isAlert(element: Element, words = classWords(element)): boolean {
  const role = element.getAttribute("role");
  if (role === "alert" || role === "status") return true;
  return role === null && ALERT.test(words) && !element.querySelector("input, select, textarea, table");
}

export const insideAlert = (element: Element) => lineage(element, 5).some((ancestor) => isAlert(ancestor));

/** For text that an action has just raised, red is enough to make it an error. */
export function toneOfMessage(element: Element): Notice["tone"] {
  const stated = toneOfWords(lineage(element, 4).map(classWords).join(" "));
  const [red = 0, green = 0, blue = 0] = getComputedStyle(element).color.match(/\d+/g)?.map(Number) ?? [];
  return stated ?? (red > 150 && green < red * 0.5 && blue < red * 0.5 ? "error" : undefined);
}
