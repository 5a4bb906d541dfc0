// What stands beside a field with no markup to tie the two together.

import { SEARCH_WORDS } from "../../locales/page-words.ts";
import { byIdentity } from "../../util/by-identity.ts";
import { prefer } from "../../util/lists.ts";
import { gapBetween, gather, onSameLine } from "../geometry.ts";
import { fold } from "../text/words.ts";
import {
  closest,
  collect,
  hasText,
  isBoundary,
  isControl,
  isEntry,
  isField,
  isPressable,
  isRow,
  isTickable,
  seenInside,
  siblingsAfter,
  siblingsBefore,
  type Thing,
  textOf,
  textsIn,
  textWithout,
} from "../things.ts";
import { prominenceOf } from "./lettering.ts";
import { cellsOf, isUnderHeader } from "./tables.ts";

const LONGEST_LABEL = 80;

const fieldsIn = (thing: Thing) =>
  collect(thing, (each) => isField(each) && !each.unseen && each.role !== "radiogroup");
const holdsOtherFields = (thing: Thing, field: Thing) =>
  fieldsIn(thing).some((other) => other !== field && !isPartOf(other, field));
const isPartOf = (part: Thing, field: Thing) =>
  field.children.length > 0 && collect(field, (each) => each === part).length > 0;

/** The run of text that leads up to, or away from, a field among its siblings. */
function adjacentText(siblings: Thing[], field: Thing, backwards: boolean): string | undefined {
  const run: Thing[] = [];
  // A link such as "Help" may stand between a label and its field.
  const [link, label] = siblings.filter(hasText);
  const isHelp = backwards && link?.role === "link" && label?.role === "label" && onSameLine(link, label);
  for (const sibling of siblings.filter((each) => !isHelp || each !== link)) {
    if (fieldsIn(sibling).length > 0 || (isPressable(sibling) && run.length === 0 && !isTickable(field))) break;
    if (!hasText(sibling) || sibling.tone || sibling.role === "button") continue;
    if (
      run.length > 0 &&
      (sibling.breaks === "line" || run.at(-1)?.breaks === "line") &&
      /[\p{L}\p{N}]/u.test(run.map(textOf).join(""))
    )
      break;
    run.push(sibling);
  }
  const [nearest] = run;
  if (!nearest || gapBetween(nearest, field)[1] > 60) return undefined;
  const lines = textOf(gather(nearest, backwards ? run.reverse() : run))
    .split("\n")
    .filter((each) => /[\p{L}\p{N}]/u.test(each));
  // Lesser words under a label explain it.
  const [top, ...under] = textsIn(nearest);
  const hasNote =
    top && lines.length === 2 && under.length === 1 && under.every((each) => prominenceOf(each) < prominenceOf(top));
  const line = backwards && !hasNote ? lines.at(-1) : lines[0];
  return line && line.length <= LONGEST_LABEL ? line : undefined;
}

/** "Email ☑ SMS ☐": a run of choices that starts with words and ends with a box. */
function labelsComeFirst(choice: Thing): boolean {
  const run = choice.parent?.children ?? [];
  const isContent = (part: Thing) => hasText(part) || fieldsIn(part).length > 0;
  const isBox = (part?: Thing) => part !== undefined && !hasText(part) && fieldsIn(part).some(isTickable);
  return isBox(choice) && !isBox(run.find(isContent)) && isBox(run.findLast(isContent));
}

/** A heading cell, then dropdowns in cells of their own, then the one field that is typed in. */
function isHeadedRow(row?: Thing): boolean {
  const [head, ...cells] = row ? cellsOf(row) : [];
  const last = cells.at(-1);
  const isTyped = ({ role }: Thing) => role === "textbox";
  return (
    head?.heads === true &&
    cells.length > 1 &&
    cells.every((cell) => !cell.heads && fieldsIn(cell).filter(isTyped).length === (cell === last ? 1 : 0)) &&
    cells.every((cell) => fieldsIn(cell).length > 0 || !textOf(cell).endsWith(":"))
  );
}

/** The first words of a row label its one field, or the one that is typed in where dropdowns qualify it. */
function labelOfRow(field: Thing, cell: Thing): string {
  const entries = prefer(seenInside(cell.parent ?? cell, isEntry), ({ role }) => role === "textbox");
  const first = siblingsBefore(cell).findLast((each) => textWithout(each, isControl) !== "");
  const label = first && entries.length === 1 && entries[0] === field ? textWithout(first, isControl) : "";
  return label.length <= LONGEST_LABEL ? label : "";
}

/** The words that a person would take for a field's label. */
export const looseLabel = (field: Thing): string | undefined => labelBeside(field) || undefined;

const labelBeside = byIdentity((field: Thing): string => {
  let holder = field;
  for (let depth = 0; depth < 8; depth++) {
    // In a table with headers, the cell before a field is another value of its record.
    if (holder.role === "cell" && isUnderHeader(holder) && !isTickable(field)) return labelOfRow(field, holder);
    if (holder.role === "cell" && isEntry(field) && isHeadedRow(holder.parent)) return labelOfRow(field, holder);
    const after = () => adjacentText(siblingsAfter(holder), field, false);
    const before = () => adjacentText(siblingsBefore(holder), field, true);
    // Inside a dropdown's box, the text beside its input is its value.
    const label = isTickable(field) && !labelsComeFirst(holder) ? (after() ?? before()) : before();
    if (label && !(field.role === "combobox" && label === field.value)) return label;
    const { parent } = holder;
    if (!parent || isBoundary(parent) || holdsOtherFields(parent, field)) break;
    holder = parent;
  }
  return "";
});

/** A form that is laid out as a table puts a field's error in a row of its own. */
const isNoteRow = (row: Thing) => row.role === "row" && row.children.filter(hasText).length < 2;

/** A field with its label, hints and errors, and nothing of any other field or row. */
export const fieldArea = (field: Thing): Thing => areaAround(field, closest(field, isRow));

export function areaAround(field: Thing, row: Thing | undefined): Thing {
  let area = field;
  const isAlone = (parent: Thing) =>
    !isBoundary(parent) && !holdsOtherFields(parent, field) && (parent.box?.[3] ?? 0) < (field.box?.[3] ?? 0) + 160;
  while (area !== row && area.parent && isAlone(area.parent)) area = area.parent;
  const trailing: Thing[] = [];
  for (const sibling of siblingsAfter(area)) {
    if (area === row && !(isField(field) && isNoteRow(sibling))) break;
    if (fieldsIn(sibling).length > 0 || sibling.role === "label" || gapBetween(sibling, area)[1] > 40) break;
    trailing.push(sibling);
  }
  return gather(field, [area, ...trailing]);
}

export function isSearchBox(thing: Thing): boolean {
  if (thing.role !== "textbox" && thing.role !== "combobox") return false;
  const { type, label, placeholder, words, ids = [] } = thing.hints ?? {};
  const form = closest(thing, ({ role }) => role === "form");
  const alone = form && collect(form, isEntry).length === 1;
  return [type, thing.name, label, placeholder, words, ...ids, alone ? form.hints?.words : ""].some((text) =>
    SEARCH_WORDS.test(fold(text ?? "")),
  );
}

/** The small boxes of a code or a card's number, which stand in a line with no words between them. */
export function boxesIn(group: Thing): Thing[] {
  const boxes = seenInside(group, isField);
  const [first, second] = boxes;
  if (!first || !second) return [];
  const isAlike = ({ box }: Thing) => box && box[2] < 100 && box[1] === first.box?.[1] && box[2] === first.box[2];
  const isBetween = ({ order }: Thing) => order > first.order && order < (boxes.at(-1)?.order ?? 0);
  const words = seenInside(group, (part) => isBetween(part) && /\p{L}/u.test(part.text ?? ""));
  return boxes.every((box) => box.role === "textbox" && isAlike(box)) && words.length === 0 ? boxes : [];
}
