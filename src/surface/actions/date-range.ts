// Sets both ends of a range of days, which a step gives as one value: "2027-01-10 to 2027-03-05".

import { RANGE_MARK } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { nameThing } from "../../screen/describe.ts";
import { onSameLine } from "../../screen/geometry.ts";
import type { PageState } from "../../screen/page-state.ts";
import { isoDate } from "../../screen/text/quantities.ts";
import { holds, isEntry, lineage, seenInside, type Thing, textOf, textsIn, type View } from "../../screen/things.ts";
import type { Attempt } from "../surface.ts";
import { type Act, stoppedBy } from "./act.ts";
import { calendarIn, clickDay } from "./calendar.ts";
import { contradicted, requireOutcome, unproven } from "./outcomes.ts";
import { sameControl } from "./same-control.ts";
import { typeInto } from "./typing.ts";
import { formatOf, showsDay, withoutTime } from "./value-meaning.ts";

interface Range {
  days: [string, string];
  /** One for both ends, or one for each. */
  fields: [Thing] | [Thing, Thing];
}

const entriesIn = (thing: Thing) =>
  seenInside(thing, (each) => isEntry(each) && !each.native && !each.children.some((part) => holds(part, isEntry)));

/** Two fields in a line, with nothing between them but a dash or "to", and no label that tells them apart. */
function pairAt(control: Thing): [Thing, Thing] | undefined {
  const group = lineage(control)
    .slice(0, 4)
    .find((around) => entriesIn(around).length > 1);
  const [start, end, third] = group ? entriesIn(group) : [];
  if (!group || !start || !end || third || control === end || !onSameLine(start, end)) return undefined;
  const between = textsIn(group).filter(({ order }) => order > start.order && order < end.order);
  const isJoined = between.every((text) => textOf(text).replace(RANGE_MARK, "") === "");
  return isJoined && (end.hints?.label ?? start.hints?.label) === start.hints?.label ? [start, end] : undefined;
}

export function endsIn(text: string): Range["days"] | undefined {
  const [from, to, ...more] = text.split(RANGE_MARK).map(isoDate);
  return from && to && more.length === 0 ? [from, to] : undefined;
}

/** Absent where the text is no range, or the control is one field that takes it typed or may offer it in a list. */
export function rangeFor(control: Thing, text: string): Range | undefined {
  const days = endsIn(text);
  const fields = days && pairAt(control);
  if (fields) return { days, fields };
  return days && control.role === "textbox" && control.readonly ? { days, fields: [control] } : undefined;
}

async function typeEnds(act: Act, { days, fields }: Range): Promise<void> {
  for (const [index, field] of fields.entries()) {
    const { dispatch, obstacle } = await typeInto(act, field, days[index] ?? "");
    if (dispatch === "not-dispatched") act.haltWith(stoppedBy(field, obstacle));
  }
}

export async function setRange(act: Act, range: Range, { view: closed }: PageState): Promise<Attempt> {
  const [start] = range.fields;
  const opened = start.hints?.type === "date" ? undefined : await act.click(start);
  if (opened?.dispatch === "not-dispatched") return opened;
  if (calendarIn((await act.look()).view, closed)) return pickRange(act, range, closed);
  if (start.readonly) act.halt("unverifiable", message("act.dayOutOfReach", nameThing(start), range.days[0]));
  await typeEnds(act, range);
  return requireRange(act, range, closed);
}

/** From a calendar that is open. `closed` is the page before it was. */
export async function pickRange(act: Act, range: Range, closed: View): Promise<Attempt> {
  const [start, end = start] = range.fields;
  await clickDay(act, start, range.days[0], closed);
  // Each end may have a calendar of its own.
  if (end !== start && !calendarIn((await act.look()).view, closed)) await act.clickOnce(end);
  await clickDay(act, end, range.days[1], closed);
  return requireRange(act, range, closed);
}

async function requireRange(act: Act, { days, fields }: Range, closed: View): Promise<Attempt> {
  const [start] = fields;
  await requireOutcome(act, (page) => {
    const shown = fields.map((field) => sameControl(page, field)?.value ?? "").join(" ~ ");
    act.readBack(shown);
    const ends = shown.split(RANGE_MARK).map(withoutTime);
    const why = message("act.otherDay", days.join(" ~ "), nameThing(start), shown);
    // A calendar that is still open may be waiting for its OK button.
    const isClosed = !calendarIn(page.view, closed);
    if (days.every((day, index) => showsDay(day, ends[index] ?? "", formatOf(start)))) return undefined;
    return (isClosed && ends.every((text) => text === "" || isoDate(text)) ? contradicted : unproven)(why, shown);
  });
  return { dispatch: "completed" };
}
