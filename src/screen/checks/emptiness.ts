// Whether a list, a section or a value has nothing in it.

import { message } from "../../locales/messages.ts";
import { INVITATION, NO_CHOICE, NO_DATA } from "../../locales/page-words.ts";
import { bind } from "../bind/bind.ts";
import type { Miss, Search } from "../bind/binding.ts";
import { gather } from "../geometry.ts";
import { readsAsNote } from "../model/asides.ts";
import { isSamePath, linesNewSince } from "../model/changes.ts";
import { asCollection, collectionsIn, inContent } from "../model/collections.ts";
import { namesOfRow } from "../model/records.ts";
import { titlesOf } from "../model/sections.ts";
import { isUntold, read } from "../model/values.ts";
import type { PageState } from "../page-state.ts";
import { containsWords, fold } from "../text/words.ts";
import type { Thing, View } from "../things.ts";
import {
  allTextOf,
  collect,
  holds,
  isControl,
  isField,
  isInside,
  isMarkedMessage,
  isTickable,
  rootOf,
  textOf,
  textWithout,
} from "../things.ts";
import type { Finding } from "./finding.ts";
import { unknown } from "./finding.ts";

/** Absent where it cannot be told. */
export function isEmpty(thing: Thing): boolean | undefined {
  if (thing.column) {
    const answers = new Set(thing.children.map(isEmpty));
    return answers.size === 0 || (answers.size === 1 ? [...answers][0] : undefined);
  }
  const list = asCollection(thing);
  if (list && !isField(thing))
    return list.rows.length > list.doubtful.length ? false : list.rows.length === 0 || undefined;
  const reading = read(thing);
  const { text, field } = reading;
  if (isUntold(reading) || (field && isTickable(field))) return undefined;
  if (text.trim() === "")
    return field ||
      !holds(
        thing,
        (part) =>
          part.role === "image" ||
          part.role === "progress" ||
          Boolean(part.value) ||
          (part !== thing &&
            part.role === "group" &&
            part.children.length === 0 &&
            part.hints?.words !== undefined &&
            (part.box?.[3] ?? 0) < 16),
      )
      ? true
      : undefined;
  if (field?.role === "combobox")
    return text === field.hints?.placeholder || (NO_CHOICE.test(fold(text)) ? undefined : false);
  if (field) return false;
  // "Assign to me" stands where a value would.
  const isOnlyButton = textWithout(gather(thing, [thing]), ({ role }) => role === "button") === "";
  if (isOnlyButton || (text.length < 24 && !/\d/.test(text) && INVITATION.test(fold(text)))) return undefined;
  // A dash stands for no value, and a section's title is none of its content.
  const isSection = titlesOf(rootOf(thing)).some((title) => isInside(title, thing));
  if (isSection) return inContent(collectionsIn(thing)).some(({ rows }) => rows.length > 0) ? false : undefined;
  return readsAsNote(text) || /^(\p{Pd}+|n\/a)$/iu.test(text) ? undefined : false;
}

/** Apps take an emptied list off the page, and one that is hidden or was here before is empty rather than unknown. */
export function isEmptiedList(page: PageState, miss: Miss | undefined): boolean {
  if ((miss?.part.kind !== "list" && miss?.part.kind !== "table") || miss.doubt) return false;
  const { part, scope, unseen } = miss;
  // A list that has only become too short to be known as one still has some of its words there.
  const hasLeft = (earlier: Search) => {
    const rows = bind(earlier, part, "scope").things.flatMap((thing) => asCollection(thing)?.rows ?? []);
    const remains = (row: Thing) => namesOfRow(row).some((name) => containsWords(textOf(scope), name));
    return rows.length > 0 && !rows.slice(0, 50).some(remains) && !hasUnexplainedText(page.view, earlier.view);
  };
  return unseen !== undefined || page.earlier((earlier) => isSamePath(earlier.view, page.view) && hasLeft(earlier));
}

/** Words that are new on the page, and are no message or note, may be the records in another form. */
function hasUnexplainedText({ root }: View, earlier: View): boolean {
  const prose = textWithout(root, (part) => isMarkedMessage(part) || isControl(part));
  const fresh = linesNewSince(earlier, prose).filter((line) => /\p{L}/u.test(line) && !/\d/.test(line));
  return fresh.length > 0 && !fresh.some(readsAsNote);
}

/** `empty`, for a list that has gone. One that is only out of sight, such as a closed drawer, may be full. */
export function goneList(page: PageState, miss: Miss | undefined, empty: Finding): Finding | undefined {
  if (!isEmptiedList(page, miss)) return undefined;
  const isItem = (thing: Thing) =>
    (thing.role === "listitem" || thing.role === "cell" || thing.repeats === true) && allTextOf(thing).trim() !== "";
  const items = miss?.unseen ? collect(miss.unseen, (thing) => thing !== miss.unseen && isItem(thing)) : [];
  return items.some((item) => !NO_DATA.test(fold(allTextOf(item)))) ? unknown(message("doubt.hiddenList")) : empty;
}
