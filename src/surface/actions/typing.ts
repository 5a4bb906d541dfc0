import { message } from "../../locales/messages.ts";
import { describeThing } from "../../screen/describe.ts";
import { isAmount, isoDate, numberIn } from "../../screen/text/quantities.ts";
import { fold } from "../../screen/text/words.ts";
import type { Thing } from "../../screen/things.ts";
import { type Attempt, blockedBy } from "../surface.ts";
import type { Act } from "./reach.ts";
import { sameControl } from "./same-control.ts";

/** A page may reformat a value, with spaces, brackets, capitals or decimals, but not cut or revert it. */
export function keepsValue(typed: string, held: string): boolean {
  if (isAmount(typed) && isAmount(held))
    return (
      numberIn(typed) === numberIn(held) &&
      (typed.replace(/\D/g, "").length < 16 || typed.replace(/\D/g, "") === held.replace(/\D/g, ""))
    );
  if (isoDate(typed) !== undefined && isoDate(typed) === isoDate(held)) return true;
  const essence = (text: string) => fold(text).replace(/[\s()./_-]/g, "");
  if (essence(typed) === "")
    return typed.trim() === "" ? essence(held) === "" || numberIn(held) === 0 : fold(held) === fold(typed);
  // A mask may put its own prefix or unit around the value: "+1 ", "%".
  return (
    essence(held) === essence(typed) ||
    essence(held).replace(/^\+\d{1,3}(?=\d{10})|^\p{Sc}|[%\p{Sc}]$/gu, "") === essence(typed)
  );
}

export const isPassword = (field?: Thing) => field?.hints?.type === "password";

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
  if (held === undefined) return act.halt("unverifiable", message("act.typingCutShort", describeThing(field)));
  // Some fields show what they are only once they hold text.
  const secret = isPassword(field) || isPassword(now);
  if (secret && text) act.session.settings.onSecret(text);
  // Not even a secret's length is told.
  const shown = secret && held ? "***" : held;
  act.readBack(shown);
  if (secret ? held === expected : keepsValue(expected, held)) return attempt;
  const why =
    shown === held
      ? message("act.notKept", describeThing(field), held)
      : message("act.secretNotKept", describeThing(field));
  return act.halt("failed", why, { expected, seen: shown });
}
