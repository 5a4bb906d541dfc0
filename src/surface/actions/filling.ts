import type { ActionOf } from "../../core/action.ts";
import type { Context } from "../../screen/checks/finding.ts";
import { describeThing } from "../../screen/near-misses.ts";
import { isAmount, isoDate, numberIn } from "../../screen/quantities.ts";
import { fold } from "../../screen/text.ts";
import { isField, isTickable, seenInside, type Thing } from "../../screen/things.ts";
import { NO, YES } from "../../screen/vocabulary.ts";
import type { Attempt } from "../surface.ts";
import { chooseIn } from "./choosing.ts";
import { takeSuggestion } from "./custom-dropdown.ts";
import type { Act } from "./reach.ts";
import { slide } from "./sliding.ts";
import { sameControl, setTick } from "./ticking.ts";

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

export async function typeInto(act: Act, field: Thing, text: string, append = false): Promise<Attempt> {
  const secret = field.hints?.type === "password";
  if (secret && text) act.session.settings.onSecret(text);
  if (field.disabled || field.readonly)
    return { dispatch: "not-dispatched", obstacle: field.disabled ? "is disabled" : "is read-only" };
  const value = field.hints?.type === "date" ? (isoDate(text) ?? text) : text;
  const expected = append ? `${(await act.surface.typedValue(field)) ?? ""}${value}` : value;
  const attempt = await act.send(field, () => act.surface.type(field, value, append));
  if (attempt.dispatch !== "completed") return attempt;

  // It is read at once, since a form may submit itself, and again when the page has had its say.
  const atOnce = await act.surface.typedValue(field);
  const now = sameControl(await act.look(), field);
  const held = (now && (await act.surface.typedValue(now))) ?? atOnce ?? expected;
  const shown = secret ? "•".repeat(held.length) : held;
  act.readBack(shown);
  if (secret ? held === expected : keepsValue(expected, held)) return attempt;
  return act.halt("failed", `The ${describeThing(field)} did not keep what was typed. It holds "${shown}".`, {
    expected,
    seen: shown,
  });
}

async function setValue(
  act: Act,
  thing: Thing,
  { value, append, whole }: ActionOf<"fill">,
  context: Context,
): Promise<Attempt | undefined> {
  const inside = isField(thing) ? [] : seenInside(thing, isField);
  const [field = thing] = inside.length === 1 ? inside : [];
  if (isTickable(field)) {
    const word = fold(value);
    if (YES.test(word) || NO.test(word)) return setTick(act, field, YES.test(word));
    return act.halt("unverifiable", `The ${describeThing(field)} takes yes or no, not "${value}".`);
  }
  if (field.role === "file")
    return act.halt("unverifiable", `The ${describeThing(field)} takes a file. Write: I upload "${value}" to "…".`);
  if (field.role === "slider" && field.hints?.type !== "range") return slide(act, field, value);
  const takesKeys =
    field.role === "textbox" ||
    field.role === "slider" ||
    (field.role === "combobox" && field.hints?.type !== "select");
  if (takesKeys) {
    const attempt = await typeInto(act, field, value, append);
    if (whole && field.role === "combobox" && attempt.dispatch === "completed")
      await takeSuggestion(act, field, value, context.view);
    return attempt;
  }
  if (value !== "") return chooseIn(act, field, { text: value, literal: true }, context);
  if (!field.value || field.value === field.hints?.placeholder) return undefined;
  return act.halt(
    "unverifiable",
    `Sayso cannot tell how to clear the ${describeThing(field)}. Choose its empty option, or click its clear button.`,
  );
}

export async function fill(act: Act, action: ActionOf<"fill">): Promise<void> {
  await act.on(action.target, "fill", (thing, context) => setValue(act, thing, action, context));
}
