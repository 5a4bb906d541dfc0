// How a page has answered an action, by what differs between the Screens before and after it.
import { ACCEPT_BUTTON, ARE_YOU_SURE, DISMISS_BUTTON } from "../../locales/action-words.ts";
import { looseKey, nameKey } from "../../screen/text/words.ts";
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

export const isCalled = (thing: Thing, names: RegExp) =>
  [textOf(thing), thing.name].some((name) => name && names.test(looseKey(nameKey(name))));

export const buttonsCalled = (scope: Thing, names: RegExp) =>
  seenInside(scope, (thing) => isPressable(thing) && isCalled(thing, names));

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

/** The app wants a yes or a no before it goes on, in a dialog, a bubble or a page of its own. */
export function asksToConfirm(before: View, after: View): boolean {
  const things = appeared(before, after);
  const buttons = things.filter(isPressable);
  const offers = (names: RegExp) => buttons.some((button) => isCalled(button, names));
  const asks = things.some(({ text }) => text && ARE_YOU_SURE.test(text));
  const isSamePage = after.root.id === before.root.id || after.modal?.native === true;
  return (
    (asks && buttons.length > 0) ||
    (offers(DISMISS_BUTTON) && (isSamePage || offers(ACCEPT_BUTTON)) && buttons.length > 1)
  );
}
