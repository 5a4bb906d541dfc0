import type { Notice } from "../../../core/screen.ts";
import { type Colour, colourOf, isRed } from "./colour.ts";
import { classWords, lineage, squeeze } from "./dom.ts";

const ALERT = /\b(toast\w*|snackbar|notification|notice|alert|flash|messages?|messagelist|msg|feedback|error\w*)\b/;
const ERROR = /\b(error\w*|invalid feedback|alert danger|failure)\b/;
const WARNING = /\balert warning\b/;
const SUCCESS = /\b(success\w*)\b/;
/** These take the colours of messages to show a state, or what pressing them does. */
const NO_MESSAGE = /\b(badge|tag|chip|pill|btn|button|progress)\b/;

/** A message has a line to itself, and is no cell of data. */
function standsAlone(element: Element): boolean {
  if (element.closest("button, a[href]") || (element.closest("td") && !element.closest("form"))) return false;
  if (!getComputedStyle(element).display.startsWith("inline")) return true;
  const parent = element.parentElement;
  return (
    Boolean(parent?.querySelector("input, select, textarea, button")) ||
    squeeze(parent?.textContent) === squeeze(element.textContent)
  );
}

/** What an element's class names say that it is. */
export function toneOf(element: Element, words = classWords(element)): Notice["tone"] {
  const tone = ERROR.test(words) ? "error" : SUCCESS.test(words) ? "success" : undefined;
  if (!tone || NO_MESSAGE.test(words)) return undefined;
  return tone === "error" || insideAlert(element) || standsAlone(element) ? tone : undefined;
}

export function isAlert(element: Element, words = classWords(element)): boolean {
  const role = element.getAttribute("role");
  if (role === "alert" || role === "status") return true;
  return (
    role === null &&
    ALERT.test(words) &&
    !NO_MESSAGE.test(words) &&
    !element.querySelector("input, select, textarea, table")
  );
}

export const insideAlert = (element: Element) => lineage(element, 5).some((ancestor) => isAlert(ancestor));

/** Red is enough to make new text an error. So is a warning's class, but not on a notice that a page comes with. */
export function toneOfMessage(element: Element, isByAction: boolean): Notice["tone"] {
  const around = lineage(element, 4);
  const tones = around.map((each) => toneOf(each));
  if (tones.includes("error") || (isByAction && around.some((each) => WARNING.test(classWords(each))))) return "error";
  return tones.find(Boolean) ?? (isRed(colourOf(getComputedStyle(element).color)) ? "error" : undefined);
}

/** Red words that could be a form's complaint: not a star, a sum, a label, a link or a row's status. */
export function mayComplain(text: Text, ink: Colour): boolean {
  if (!isRed(ink) || !/\p{L}{2,}\s+\p{L}|\p{L}{7}|\p{Script=Han}{3}/u.test(text.data)) return false;
  const parent = text.parentElement;
  if (!parent || parent.closest("a, button, h1, h2, nav, code, pre, [role=button]")) return false;
  return (
    !parent.closest("td") || parent.closest("tr")?.querySelector("input:not([type=checkbox]), select, textarea") != null
  );
}
