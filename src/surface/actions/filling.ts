import type { ActionOf } from "../../core/op/action.ts";
import { message } from "../../locales/messages.ts";
import { NO, YES } from "../../locales/page-words.ts";
import { nameThing } from "../../screen/describe.ts";
import { boxesIn, isSearchBox } from "../../screen/model/fields.ts";
import type { PageState } from "../../screen/page-state.ts";
import { isoDate } from "../../screen/text/quantities.ts";
import { fold } from "../../screen/text/words.ts";
import { isField, isPressable, isTickable, seenInside, type Thing } from "../../screen/things.ts";
import type { Attempt } from "../surface.ts";
import { type Act, stoppedBy } from "./act.ts";
import { setFromCalendar } from "./calendar.ts";
import { chooseIn } from "./choosing.ts";
import { takeSuggestion } from "./custom-dropdown.ts";
import { rangeFor, setRange } from "./date-range.ts";
import { slide } from "./sliding.ts";
import { setTick } from "./ticking.ts";
import { requireKeptOnLeaving, typeInto } from "./typing.ts";

/** A character goes in each box. Any other text is typed in the first, for the page to spread. */
async function typeIntoBoxes(act: Act, boxes: Thing[], text: string): Promise<Attempt | undefined> {
  const parts = text === "" ? boxes.map(() => "") : text.length === boxes.length ? [...text] : [text];
  for (const [index, box] of boxes.slice(0, parts.length).entries()) {
    const attempt = await typeInto(act, box, parts[index] ?? "");
    if (attempt.dispatch !== "not-dispatched") continue;
    return index === 0 ? attempt : act.haltWith(stoppedBy(box, attempt.obstacle));
  }
  return undefined;
}

/** A date as the field's placeholder shows one, and else year first. */
function inOrderOf({ hints, readonly }: Thing, iso: string): string {
  const [year = "", month = "", day = ""] = iso.split("-");
  const [model] = /(?:yyyy|mm|dd)(?:\W(?:yyyy|mm|dd)){2}/.exec(fold(hints?.placeholder ?? "")) ?? [];
  return model && !readonly && hints?.type !== "date"
    ? model.replace("yyyy", year).replace("mm", month).replace("dd", day)
    : iso;
}

export async function setValue(
  act: Act,
  thing: Thing,
  { value: written, day: meant, append, whole }: Omit<ActionOf<"fill">, "do" | "target">,
  page: PageState,
): Promise<Attempt | undefined> {
  const inside = isField(thing) ? [] : seenInside(thing, isField);
  const [field = thing] = inside.length === 1 ? inside : [];
  const value = meant && field.role === "textbox" && !isSearchBox(field) ? inOrderOf(field, meant) : written;
  if (isTickable(field)) {
    const word = fold(value);
    if (YES.test(word) || NO.test(word)) return setTick(act, field, YES.test(word), page.view);
    return act.halt("unverifiable", message("act.takesYesOrNo", nameThing(field), value));
  }
  if (field.role === "file") return act.halt("unverifiable", message("act.takesFile", nameThing(field), value));
  if (field.role === "slider" && field.hints?.type !== "range") return slide(act, field, value);
  const range = append ? undefined : rangeFor(field, value);
  if (range) return setRange(act, range, page);
  const boxes = boxesIn(field);
  if (boxes.length > 0) return typeIntoBoxes(act, boxes, value);
  const day = isoDate(value);
  if (day && field.role === "textbox" && field.readonly && !field.disabled)
    return setFromCalendar(act, field, day, page.view);
  const takesKeys =
    field.role === "textbox" ||
    field.role === "slider" ||
    (field.role === "combobox" && field.hints?.type !== "select");
  if (takesKeys) {
    const attempt = await typeInto(act, field, value, append);
    if (!whole || append || attempt.dispatch !== "completed") return attempt;
    const isTaken = field.role === "combobox" && (await takeSuggestion(act, field, value, page.view));
    if (!isTaken) await requireKeptOnLeaving(act, field, value, page);
    return attempt;
  }
  if (value !== "") return chooseIn(act, field, { text: value, literal: true }, page);
  if (!field.value || field.value === field.hints?.placeholder) return undefined;
  return act.halt("unverifiable", message("act.cannotClear", nameThing(field)));
}

export async function fill(act: Act, action: ActionOf<"fill">): Promise<void> {
  await act.on(action.target, "fill", (thing, page) =>
    // The focus stays on what was last clicked, which must not be pressed again in search of an option.
    action.target.ref === "focused" && isPressable(thing) && !isField(thing)
      ? act.halt("unverifiable", message("act.focusNotInField", nameThing(thing)))
      : setValue(act, thing, action, page),
  );
}
