import { message } from "../../locales/messages.ts";
import { nameThing } from "../../screen/describe.ts";
import type { PageState } from "../../screen/page-state.ts";
import { isoDate } from "../../screen/text/quantities.ts";
import { containsWords } from "../../screen/text/words.ts";
import { dialogOf, type Thing } from "../../screen/things.ts";
import { type Attempt, blockedBy } from "../surface.ts";
import type { Act } from "./act.ts";
import { boxesFrom, isDrawnAround } from "./consumed-text.ts";
import { isShownIn } from "./reactions.ts";
import { sameControl } from "./same-control.ts";
import { formatOf, keepsValue, losesCase } from "./value-meaning.ts";

export const isPassword = (field?: Thing) => field?.hints?.type === "password";

/** Whether a field that holds something else has passed the text on to its widget. */
async function hasPassedOn(act: Act, field: Thing, text: string, held: string, before: Thing): Promise<boolean> {
  if (isDrawnAround(field, text, held, before)) return true;
  const boxes = held && text.startsWith(held) ? boxesFrom(field) : [];
  const parts = await Promise.all(boxes.map((box) => act.surface.typedValue(box)));
  return parts.length > 1 && keepsValue(text, parts.join(""));
}

/** Whether capitals matter is for the app to say, so a field that changes them is only doubted. */
function requireCase(act: Act, field: Thing, text: string, held: string): void {
  if (field.role === "textbox" && losesCase(text, held))
    act.halt("unverifiable", message("act.notKept", nameThing(field), held), { expected: text, seen: held });
}

export async function typeInto(act: Act, field: Thing, text: string, append = false): Promise<Attempt> {
  if (isPassword(field) && text) act.session.settings.onSecret(text);
  if (field.disabled || field.readonly) return blockedBy(field.disabled ? "disabled" : "readOnly");
  const value = field.hints?.type === "date" ? (isoDate(text) ?? text) : text;
  const expected = append ? `${(await act.surface.typedValue(field)) ?? ""}${value}` : value;
  const attempt = await act.send(field, () => act.surface.type(field, value, append), { input: "witnessed" });
  if (attempt.dispatch !== "completed") return attempt;

  // It is read at once, since a form may submit itself, and again when the page has had its say.
  const atOnce = await act.surface.typedValue(field);
  const now = sameControl(await act.look(), field);
  const isAsItWas = now?.role === "textbox" && now.value === expected && atOnce === expected && !isPassword(now);
  const held = isAsItWas ? atOnce : ((now && (await act.surface.typedValue(now))) ?? atOnce);
  if (held === undefined && !attempt.isPartial) return attempt;
  if (held === undefined) return act.halt("unverifiable", message("act.typingCutShort", nameThing(field)));
  // Some fields show what they are only once they hold text.
  const secret = isPassword(field) || isPassword(now);
  if (secret && text) act.session.settings.onSecret(text);
  // Not even a secret's length is told.
  const shown = secret && held ? "***" : held;
  act.readBack(shown);
  if (!secret) requireCase(act, field, expected, held);
  if (secret ? held === expected : keepsValue(expected, held, formatOf(field))) return attempt;
  if (now && (await hasPassedOn(act, now, expected, held, field))) {
    act.readBack(secret ? shown : expected);
    return attempt;
  }
  const why =
    shown === held ? message("act.notKept", nameThing(field), held) : message("act.secretNotKept", nameThing(field));
  return act.halt("failed", why, { expected, seen: shown });
}

/** The last action turned a text into this field. Leaving it would save or cancel the edit, which is the test's to do. */
function editsInPlace(field: Thing, { view, before }: PageState): boolean {
  if (!field.focused || dialogOf(field) || before?.root.id !== view.root.id) return false;
  return !isShownIn(before, field);
}

/** Many pages correct or drop a value only once its field is left. The focus is given back, for a key that may follow. */
export async function requireKeptOnLeaving(act: Act, field: Thing, text: string, page: PageState): Promise<void> {
  if (isPassword(field) || editsInPlace(field, page)) return;
  await act.session.begin({ glance: true });
  await act.surface.stepBack();
  const now = sameControl(await act.look(), field);
  if (now?.value === undefined || isPassword(now)) return;
  // What a tag input shows as its value has its tags as well.
  const held = (now.role === "textbox" ? await act.surface.typedValue(now) : undefined) ?? now.value;
  requireCase(act, now, text, held);
  const isChosen =
    now.role === "combobox" && held.split("\n").some((one) => keepsValue(text, one) || containsWords(one, text));
  if (!isChosen && !keepsValue(text, held, formatOf(field)) && !(await hasPassedOn(act, now, text, held, field))) {
    act.readBack(held);
    const why = held
      ? message("act.changedOnLeaving", nameThing(field), held)
      : message("act.droppedOnLeaving", nameThing(field), text);
    act.halt("failed", why, { expected: text, seen: held });
  }
  if (now.focused) return;
  await act.session.begin({ glance: true });
  await act.surface.focus(now);
}
