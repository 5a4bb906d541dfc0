// Picks a date from the calendar that a field opens.

import { BACKWARD, FORWARD, MONTHS, MONTHS_ZH, YEAR } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { nameThing } from "../../screen/describe.ts";
import { fold } from "../../screen/text/words.ts";
import {
  closest,
  innermost,
  isField,
  isPressed,
  lineage,
  seenInside,
  type Thing,
  textOf,
  type View,
} from "../../screen/things.ts";
import { bestOf } from "../../util/lists.ts";
import { type Attempt, blockedBy } from "../surface.ts";
import type { Act } from "./act.ts";
import { contradicted, requireOutcome, unproven } from "./outcomes.ts";
import { isShownIn } from "./reactions.ts";
import { sameControl } from "./same-control.ts";
import { formatOf, showsDay, withoutTime } from "./value-meaning.ts";

const MOST_TURNS = 100;

interface Calendar {
  box: Thing;
  /** Months since the year 0. */
  month: number;
  /** Those of its own month, without the days before and after it. */
  days: Thing[];
}

const isNumber = ({ text }: Thing) => /^\d\d?$/.test(text?.trim() ?? "");

/** The run of numbers that counts up from 1. Numbers of weeks may stand between them. */
function daysIn(box: Thing): Thing[] {
  const days: Thing[] = [];
  for (const number of seenInside(box, isNumber)) if (Number(number.text) === days.length + 1) days.push(number);
  return days;
}

/** The month and year may be text, or the values of a dropdown and a field. */
function monthShownIn(box: Thing, firstDay: Thing): number | undefined {
  const parts = seenInside(box, ({ order }) => order < firstDay.order);
  const title = fold(parts.map((part) => (isField(part) ? part.value : part.text) ?? "").join(" "));
  const year = /\b\d{4}\b/.exec(title)?.[0];
  const [, digits, numeral = ""] = /(?:(\d\d?)|([一二三四五六七八九十]+)) *月/.exec(title) ?? [];
  const named = MONTHS.findIndex((name) => new RegExp(`\\b${name}`).test(title));
  const month = digits ? Number(digits) - 1 : Math.max(named, MONTHS_ZH.indexOf(numeral));
  return year && month >= 0 ? Number(year) * 12 + month : undefined;
}

/** The months that have appeared since the field was closed. */
function calendarsIn(view: View, closed: View): Calendar[] {
  const found: Calendar[] = [];
  const firsts = seenInside(view.root, (thing) => thing.text?.trim() === "1" && !isShownIn(closed, thing));
  for (const first of firsts) {
    for (const box of lineage(first).filter((around) => !isShownIn(closed, around))) {
      const days = daysIn(box);
      const month = days.length >= 28 && days[0] ? monthShownIn(box, days[0]) : undefined;
      if (month === undefined) continue;
      if (!found.some((other) => other.days[0] === days[0])) found.push({ box, month, days });
      break;
    }
  }
  return found;
}

export const calendarIn = (view: View, closed: View): Calendar | undefined => calendarsIn(view, closed)[0];

/** Of months side by side, the one that is wanted or nearest to it. */
const nearestTo = (wanted: number, calendars: Calendar[]) =>
  bestOf(calendars, ({ month }) => Math.abs(month - wanted))[0];

/** The arrow that goes towards a month: by a year where that is not too far. */
function arrowTowards({ box, month }: Calendar, wanted: number): Thing | undefined {
  const labelsOf = (thing: Thing) => [thing.name, thing.hints?.title, textOf(thing), thing.hints?.words];
  const says = (thing: Thing, words: RegExp) => labelsOf(thing).some((label) => label && words.test(label));
  // The class of the next month's days may say "next" too.
  const arrows = innermost(
    seenInside(box, (thing) => isPressed(thing) && !/\d/.test(textOf(thing))).filter((thing) =>
      says(thing, wanted > month ? FORWARD : BACKWARD),
    ),
  );
  const [byYear, byMonth] = [true, false].map((isYear) => arrows.filter((arrow) => says(arrow, YEAR) === isYear));
  const [arrow, other] = (Math.abs(wanted - month) >= 12 && byYear?.length ? byYear : byMonth) ?? [];
  return other ? undefined : arrow;
}

/** `day` is `YYYY-MM-DD`, and `closed` is the page before the calendar was opened. */
export async function clickDay(act: Act, field: Thing, day: string, closed: View): Promise<void> {
  const [year = 0, month = 0, date = 0] = day.split("-").map(Number);
  const wanted = year * 12 + month - 1;
  const look = async () => nearestTo(wanted, calendarsIn((await act.look()).view, closed));
  let calendar = await look();
  for (let turns = 0; calendar && calendar.month !== wanted && turns < MOST_TURNS; turns++) {
    const [arrow, from] = [arrowTowards(calendar, wanted), calendar.month];
    if (!arrow) break;
    await act.clickOnce(arrow);
    calendar = await look();
    if (calendar?.month === from) break;
  }
  const cell = calendar?.month === wanted ? calendar.days[date - 1] : undefined;
  if (!cell) return act.halt("unverifiable", message("act.dayOutOfReach", nameThing(field), day));
  await act.sendOnce(cell, async () =>
    closest(cell, (each) => each.disabled === true) ? blockedBy("disabled") : act.surface.point(cell, "click"),
  );
}

export async function pickDay(act: Act, field: Thing, day: string, closed: View): Promise<Attempt> {
  await clickDay(act, field, day, closed);
  await requireOutcome(act, (page) => {
    const value = sameControl(page, field)?.value;
    act.readBack(value);
    if (value === undefined || showsDay(day, withoutTime(value), formatOf(field))) return undefined;
    const why = message("act.otherDay", day, nameThing(field), value);
    // A calendar that is still open may be waiting for its OK button.
    const isPlain = !calendarIn(page.view, closed) && (value === field.value || /\d{4}/.test(value));
    return isPlain ? contradicted(why, value) : unproven(why, value);
  });
  return { dispatch: "completed" };
}

/** A date field that takes no keys is set from its calendar. If it opens none, it is only read-only. */
export async function setFromCalendar(act: Act, field: Thing, day: string, closed: View): Promise<Attempt> {
  const opened = await act.click(field);
  if (opened.dispatch === "not-dispatched") return opened;
  const { view } = await act.look();
  if (calendarIn(view, closed)) return pickDay(act, field, day, closed);
  const hasOpened = seenInside(view.root, (thing) => isNumber(thing) && !isShownIn(closed, thing)).length > 0;
  return hasOpened
    ? act.halt("unverifiable", message("act.dayOutOfReach", nameThing(field), day))
    : act.halt("failed", message("act.blocked", nameThing(field), message("obstacle.readOnly")));
}
