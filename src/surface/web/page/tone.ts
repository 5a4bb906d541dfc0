import type { Notice } from "../../../core/screen.ts";
import { COMPLAINT } from "../../../locales/page-words.ts";
import { fold } from "../../../screen/text/words.ts";
import { type Colour, colourOf, isRed } from "./colour.ts";
import { classesOf, classWords, FIELDS, lineage, squeeze, toWords } from "./dom.ts";
import { repeats } from "./layout.ts";
import { styleOf } from "./style.ts";

const ALERT = /\b(toast\w*|snackbar|notification|notice|alert|flash|messages?|messagelist|msg|feedback|error\w*)\b/;
const ERROR = /\b(error\w*|invalid feedback|alert danger|failure)\b/;
const WARNING = /\balert warning\b/;
const SUCCESS = /\b(success\w*)\b/;
/** These take the colours of messages to show a state, or what pressing them does. */
const NO_MESSAGE = /\b(badge|tag|chip|pill|btn|button|progress)\b/;
/** A stage of a process is marked as done or failed in the same way. */
const STAGE = /\b(steps?|stepper|timeline|milestone)\b/;
const PROSE = /\p{L}{2,}\s+\p{L}|\p{L}{7}|\p{Script=Han}{3}/u;

/** A button that is called "error" is only red. */
const isNoMessage = (element: Element, words: string) =>
  NO_MESSAGE.test(words) || (element.matches("button, [role=button]") && !ALERT.test(words.replace(/error\w*/g, "")));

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
  if (!tone || isNoMessage(element, words)) return undefined;
  if (STAGE.test(words) && !/\b(message|msg|alert|feedback)\b/.test(words)) return undefined;
  if (tone === "error") return tone;
  // Words of failure in the colours of success are neither for certain.
  if (COMPLAINT.test(fold(element.textContent ?? ""))) return undefined;
  return insideAlert(element) || (standsAlone(element) && !isOneOfSeries(element)) ? tone : undefined;
}

const isOneOfSeries = (element: Element) => element.closest("ol, nav, [role=tablist], [aria-current]") !== null;

/** Words that have a red box to themselves. A count, a badge, a button or a site's red bar is none. */
function isOnRed(element: Element): boolean {
  const text = squeeze(element.textContent);
  const groundOf = (each: Element) => colourOf(getComputedStyle(each).backgroundColor);
  const box = lineage(element, 4).find((each) => groundOf(each)[3] > 0.5);
  if (!box || !isRed(groundOf(box)) || !PROSE.test(text) || NO_MESSAGE.test(classWords(box))) return false;
  if (box.closest("a, button, header, nav, h1, h2, [role=button]")) return false;
  return standsAlone(box) && squeeze(box.textContent).length <= text.length + 8;
}

/** Mail, chats and feeds call their records by the same words as a page calls its messages. */
const MAY_BE_RECORD = /\b(notification|notice|messages?|messagelist|msg|feedback)\b/g;
const LONGEST_NOTICE = 1000;

const isOverPage = (element: Element) =>
  lineage(element, 4).some((each) => /fixed|absolute/.test(getComputedStyle(each).position) && isToast(each));

/** A link, or one of several of a make, that says three things or more. */
function isRecord(element: Element): boolean {
  if (!element.matches("a[href]") && !repeats(element)) return false;
  const lines = [...element.querySelectorAll("*")].filter(({ childNodes }) =>
    [...childNodes].some((child) => child instanceof Text && /[\p{L}\p{N}]/u.test(child.data)),
  );
  return lines.filter((line) => !line.closest("button, p > *")).length > 2 && !element.querySelector(FIELDS);
}

/** It is a pane of the app, a record in it or a part of one. */
function isContent(element: Element): boolean {
  // A heading's id is made of its words, for links to point at.
  const isAnchor = element.closest("h1, h2, h3, h4") && !ALERT.test(toWords(classesOf(element)));
  if (isAnchor || squeeze(element.textContent).length > LONGEST_NOTICE) return true;
  if (element.querySelector("[role=toolbar], [role=menubar], [role=menuitem]")) return true;
  // A count on a bell, and a column of messages, tell of nothing that has just happened.
  if (/^\d+\+?$/.test(squeeze(element.textContent))) return true;
  const row = element.closest("tbody > tr");
  if (row && row.childElementCount > 2 && !row.querySelector("input:not([type=checkbox]), select, textarea"))
    return true;
  const isCalledSo = (each: Element) => ALERT.test(classWords(each));
  const kin = [...lineage(element, 5).filter(isCalledSo), ...element.querySelectorAll(":scope > *, :scope > * > *")];
  const isPane = element.clientHeight > innerHeight / 2 && element.clientWidth > innerWidth / 3;
  return (isPane || kin.some(isRecord)) && !isOverPage(element);
}

export function isAlert(element: Element, words = classWords(element)): boolean {
  const role = element.getAttribute("role");
  if (role === "alert" || role === "status") return true;
  return (
    role === null &&
    ALERT.test(words) &&
    !isNoMessage(element, words) &&
    !element.querySelector("input, select, textarea, table") &&
    (ALERT.test(words.replace(MAY_BE_RECORD, "")) || !isContent(element))
  );
}

const LONGEST_TOAST = 600;

/** A box of a few words over the window. A note that is only placed against its field is none. */
export function isToast(element: Element, words = classWords(element), { position } = styleOf(element)): boolean {
  const isOverWindow = position === "fixed" || (position === "absolute" && element.parentElement === document.body);
  if (!isOverWindow && !/\b(toast\w*|snackbar)\b/.test(words)) return false;
  const other = "dialog, [role=dialog], input, select, textarea, nav, h1";
  return (
    !element.matches(other) && !element.querySelector(other) && squeeze(element.textContent).length <= LONGEST_TOAST
  );
}

export const insideAlert = (element: Element, test: (each: Element) => boolean = isAlert) =>
  lineage(element, 5).some((ancestor) => test(ancestor));

/** Red is enough to make new text an error. So is a warning's class, but not on a notice that a page comes with. */
export function toneOfMessage(element: Element, isByAction: boolean): Notice["tone"] {
  const around = lineage(element, 4);
  const tones = around.map((each) => toneOf(each));
  if (tones.includes("error") || (isByAction && around.some((each) => WARNING.test(classWords(each))))) return "error";
  // A control's colour says what pressing it does.
  if (element.closest("button, a[href], [role=button]") && !insideAlert(element)) return undefined;
  const isTag = (each: Element) =>
    NO_MESSAGE.test(classWords(each)) && squeeze(each.textContent) === squeeze(element.textContent);
  const isInRed = isRed(colourOf(getComputedStyle(element).color)) && !around.slice(0, 2).some(isTag);
  const looksRed = isInRed || (isByAction && isOnRed(element));
  return tones.find(Boolean) ?? (looksRed ? "error" : undefined);
}

/** Red words that could be a form's complaint: not a star, a sum, a label, a link or a row's status. */
export function mayComplain(text: Text, ink: Colour): boolean {
  if (!isRed(ink) || !PROSE.test(text.data)) return false;
  const parent = text.parentElement;
  if (!parent || parent.closest("a, button, h1, h2, nav, code, pre, [role=button]")) return false;
  return (
    !parent.closest("td") || parent.closest("tr")?.querySelector("input:not([type=checkbox]), select, textarea") != null
  );
}
