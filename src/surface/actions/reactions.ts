// How a page has answered an action, by what differs between the Screens before and after it.

import {
  ACCEPT_BUTTON,
  ARE_YOU_SURE,
  DISMISS_BUTTON,
  GOES_AHEAD,
  IN_CART,
  IRREVERSIBLE,
  LOGOUT_BUTTON,
  OBSTACLE,
  REFUSED,
  SWITCHES,
} from "../../locales/action-words.ts";
import { COMPLAINT, REASSURANCE } from "../../locales/page-words.ts";
import { isCalled } from "../../screen/bind/called.ts";
import { affirms, fold } from "../../screen/text/words.ts";
import {
  closest,
  hasText,
  isField,
  isPressable,
  seenInside,
  type Thing,
  textOf,
  type View,
} from "../../screen/things.ts";

export const isSamePage = (before: View, after: View) => after.url === before.url && after.root.id === before.root.id;

export const soundsWell = (text: string) =>
  (affirms(text, REASSURANCE) || IN_CART.test(fold(text))) &&
  ![REFUSED, COMPLAINT].some((words) => words.test(fold(text)));

export const isShownIn = (view: View, { id }: Thing) => view.byId.has(id) && !view.byId.get(id)?.unseen;

/** What can be seen now, and could not before. */
export const appeared = (before: View, after: View) => seenInside(after.root, (thing) => !isShownIn(before, thing));

/** The texts that are new or rewritten, apart from messages. */
export function newTexts(before: View, after: View): Thing[] {
  const isNew = (thing: Thing) => !isShownIn(before, thing) || before.byId.get(thing.id)?.text !== thing.text;
  const isMessage = (thing: Thing) =>
    closest(thing, ({ role }) => role === "alert") !== undefined ||
    after.messages.some(({ alert, text }) => alert && text === textOf(thing));
  return seenInside(after.root, (thing) => !!thing.text?.trim() && isNew(thing) && !isMessage(thing));
}

function contentOf(thing: Thing, except?: Thing): string {
  if (thing.unseen || thing.id === except?.id) return "";
  const own = isField(thing) ? `[${thing.value ?? thing.checked}]` : (thing.text ?? "").trim();
  return own + thing.children.map((child) => contentOf(child, except)).join("");
}

/** Whether a person would see that anything has happened, outside the control that was used. */
export const hasReacted = (before: View, after: View, except?: Thing) =>
  after.url.replace(/#$/, "") !== before.url.replace(/#$/, "") ||
  after.root.id !== before.root.id ||
  after.tabs !== before.tabs ||
  after.downloads.some(({ byLastAction }) => byLastAction) ||
  after.messages.some(({ alert, native }) => alert || native) ||
  contentOf(after.root, except) !== contentOf(before.root, except);

/** The first error that the action has raised. */
export function newError(before: View, after: View): string | undefined {
  const marked = appeared(before, after).find((thing) => thing.tone === "error" && hasText(thing));
  return after.messages.find(({ tone }) => tone === "error")?.text ?? (marked && textOf(marked));
}

export const namesObstacle = (text: string) =>
  [REFUSED, OBSTACLE].some((words) => words.test(text.trim())) && !IRREVERSIBLE.test(text);

const goesAhead = (button: Thing) =>
  [ACCEPT_BUTTON, LOGOUT_BUTTON].some((names) => isCalled(button, names)) ||
  [GOES_AHEAD, SWITCHES].some((words) => words.test(fold(textOf(button))));

/** The app wants a yes or a no before it goes on, in a dialog, a bubble or a page of its own. */
export function asksToConfirm(before: View, after: View): boolean {
  const things = appeared(before, after);
  const buttons = things.filter(isPressable);
  if (buttons.length === 0 || after.messages.some(({ toast, tone }) => toast && tone === "error")) return false;
  const texts = things.flatMap(({ text }) => text ?? []);
  const offers = (names: RegExp) => buttons.some((button) => isCalled(button, names));
  // After a refusal, a question may only offer something else.
  if (texts.some((text) => ARE_YOU_SURE.test(text))) return !texts.some(namesObstacle) || buttons.some(goesAhead);
  const staysOnPage = after.root.id === before.root.id || after.modal?.native === true;
  return (
    offers(DISMISS_BUTTON) &&
    (staysOnPage || offers(ACCEPT_BUTTON)) &&
    (buttons.some(goesAhead) || (buttons.length > 1 && texts.some((text) => /[?？]\s*$/.test(text)))) &&
    !texts.some(namesObstacle)
  );
}

/** The page's whole answer is a note that names an obstacle. What the user wrote may be shown back, and is no answer. */
export function obstacleNote(before: View, after: View): string | undefined {
  const texts = newTexts(before, after).filter((each) => !closest(each, isPressable));
  if (texts.length > 3 || after.url.split("#")[0] !== before.url.split("#")[0]) return undefined;
  const written = seenInside(before.root, ({ role }) => role === "textbox").flatMap(({ value }) => value || []);
  const note = texts
    .map(textOf)
    .find(
      (text) =>
        namesObstacle(text) && !written.some((own) => own.includes(text) || (namesObstacle(own) && text.includes(own))),
    );
  return note && !asksToConfirm(before, after) ? note : undefined;
}
