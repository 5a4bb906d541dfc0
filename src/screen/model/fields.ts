// What stands beside a field or a value with no markup to tie the two together.
import { nameKey } from "../text/words.ts";
import {
  allTextOf,
  closest,
  collect,
  gapBetween,
  gather,
  hasText,
  hasWord,
  isField,
  isPressable,
  isRow,
  isShort,
  isTickable,
  onSameLine,
  siblingsAfter,
  siblingsBefore,
  type Thing,
  textOf,
} from "../things.ts";

const LONGEST_LABEL = 80;
const BOUNDS = new Set(["page", "frame", "main", "form", "dialog", "table", "columnheader"]);

const fieldsIn = (thing: Thing) =>
  collect(thing, (each) => isField(each) && !each.unseen && each.role !== "radiogroup");
const holdsOtherFields = (thing: Thing, field: Thing) =>
  fieldsIn(thing).some((other) => other !== field && !isPartOf(other, field));
const isPartOf = (part: Thing, field: Thing) =>
  field.children.length > 0 && collect(field, (each) => each === part).length > 0;

/** The run of text that leads up to, or away from, a field among its siblings. */
function adjacentText(siblings: Thing[], field: Thing, backwards: boolean): string | undefined {
  const run: Thing[] = [];
  for (const sibling of siblings) {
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
  const line = backwards ? lines.at(-1) : lines[0];
  return line && line.length <= LONGEST_LABEL ? line : undefined;
}

/** "Email ☑ SMS ☐": a run of choices that starts with words and ends with a box. */
function labelsComeFirst(choice: Thing): boolean {
  const run = choice.parent?.children ?? [];
  const isContent = (part: Thing) => hasText(part) || fieldsIn(part).length > 0;
  const isBox = (part?: Thing) => part !== undefined && !hasText(part) && fieldsIn(part).some(isTickable);
  return isBox(choice) && !isBox(run.find(isContent)) && isBox(run.findLast(isContent));
}

/** The words that a person would take for a field's label. */
export function looseLabel(field: Thing): string | undefined {
  let holder = field;
  for (let depth = 0; depth < 8; depth++) {
    const after = () => adjacentText(siblingsAfter(holder), field, false);
    const before = () => adjacentText(siblingsBefore(holder), field, true);
    // Inside a dropdown's box, the text beside its input is its value.
    const label = isTickable(field) && !labelsComeFirst(holder) ? (after() ?? before()) : before();
    if (label && !(field.role === "combobox" && label === field.value)) return label;
    const { parent } = holder;
    if (!parent || BOUNDS.has(parent.role) || holdsOtherFields(parent, field)) return undefined;
    holder = parent;
  }
  return undefined;
}

/** A form that is laid out as a table puts a field's error in a row of its own. */
const isNoteRow = (row: Thing) => row.role === "row" && row.children.filter(hasText).length < 2;

/** A field with its label, hints and errors, and nothing of any other field or row. */
export const fieldArea = (field: Thing): Thing => areaAround(field, closest(field, isRow));

export function areaAround(field: Thing, row: Thing | undefined): Thing {
  let area = field;
  const isAlone = (parent: Thing) =>
    !BOUNDS.has(parent.role) &&
    !holdsOtherFields(parent, field) &&
    (parent.box?.[3] ?? 0) < (field.box?.[3] ?? 0) + 160;
  while (area !== row && area.parent && isAlone(area.parent)) area = area.parent;
  const trailing: Thing[] = [];
  for (const sibling of siblingsAfter(area)) {
    if (area === row && !(isField(field) && isNoteRow(sibling))) break;
    if (fieldsIn(sibling).length > 0 || sibling.role === "label" || gapBetween(sibling, area)[1] > 40) break;
    trailing.push(sibling);
  }
  return gather(field, [area, ...trailing]);
}

/** The outermost thing that shows this text and no other. */
function wrapperOf(thing: Thing): Thing {
  const text = nameKey(textOf(thing));
  let wrapper = thing;
  const addsNothing = (parent: Thing) =>
    !BOUNDS.has(parent.role) &&
    isShort(parent, text.length) &&
    nameKey(textOf(parent)) === text &&
    fieldsIn(parent).length === fieldsIn(thing).length;
  while (wrapper.parent && addsNothing(wrapper.parent)) wrapper = wrapper.parent;
  return wrapper;
}

/** An empty value in a description list takes no room, so it is not among the things that are seen. */
function isBlankBetween(label: Thing, next: Thing): boolean {
  const siblings = label.parent?.children ?? [];
  const between = siblings.slice(siblings.indexOf(label) + 1, siblings.indexOf(next));
  return label.role === "label" && between.some((thing) => thing.role === "group" && allTextOf(thing).trim() === "");
}

/** The value that a label stands for: in a description list, a two-column table, or a figure with a caption. */
export function valueBeside(label: Thing): Thing | undefined {
  const wrapper = wrapperOf(label);
  // Around a field, seen or not, the words are that field's label, and what follows is another's.
  if (wrapper.role === "columnheader" || collect(wrapper, isField).length > 0) return undefined;
  const isContent = (thing: Thing) => (hasText(thing) && textOf(thing) !== ":") || fieldsIn(thing).length > 0;
  const after = siblingsAfter(wrapper);
  const [next] = after;
  if (next?.role === "label" && isBlankBetween(wrapper, next)) return gather(wrapper, []);
  // An empty cell is a value too, and the cell after it is someone else's.
  if (next && (wrapper.role === "cell" || (wrapper.role === "label" && next.breaks === "line"))) return next;
  const value = after.find(isContent);
  if (value) {
    // Under "Email:" with nothing after it, "Phone: 555" is no email.
    if (textOf(wrapper).endsWith(":") && !onSameLine(value, wrapper) && /^[^\d:\n]{1,30}:(?!\/)/.test(textOf(value)))
      return undefined;
    const inline = after.slice(after.indexOf(value));
    const end = inline.findIndex((thing) => thing.breaks === "line");
    return value.breaks === "line" ? value : gather(value, end < 0 ? inline : inline.slice(0, end));
  }
  const before = siblingsBefore(wrapper).filter(isContent);
  return before.length === 1 ? before[0] : undefined;
}

/** In "0 Errors 3 yesterday", which starts with a figure, the one before a caption may be its value too. */
export function figureBefore(label: Thing): Thing | undefined {
  const wrapper = wrapperOf(label);
  if (["cell", "columnheader", "label"].includes(wrapper.role) || textOf(wrapper).endsWith(":")) return undefined;
  const before = siblingsBefore(wrapper).filter(hasText);
  const isFigure = (thing?: Thing) => thing !== undefined && /^\P{L}*\d\P{L}*\p{L}?$/u.test(textOf(thing));
  return isFigure(before[0]) && isFigure(before.at(-1)) ? before[0] : undefined;
}

/** All that stands under a title, up to the next title of its rank. */
export function sectionUnder(title: Thing): Thing | undefined {
  const heading = [title, title.parent, title.parent?.parent].find((thing) => thing?.role === "heading") ?? title;
  let bar = wrapperOf(heading);
  const isTitleBar = (parent: Thing) =>
    parent.role === "header" ||
    (!BOUNDS.has(parent.role) &&
      (hasWord(parent, /\b(header|head|heading|title)\b/) || heading.role === "heading") &&
      siblingsAfter(bar).every((sibling) => !hasText(sibling) || onSameLine(sibling, heading)) &&
      (parent.box?.[3] ?? 0) < (heading.box?.[3] ?? 0) * 3);
  while (bar.parent && isTitleBar(bar.parent)) bar = bar.parent;

  const endsIt = (sibling: Thing) =>
    heading.role === "heading"
      ? sibling.role === "heading" && (sibling.level ?? 2) <= (heading.level ?? 2)
      : sibling.role === "heading" ||
        (bar.role !== "text" &&
          sibling.role === bar.role &&
          sibling.hints?.words === bar.hints?.words &&
          sibling.role !== "group" &&
          fieldsIn(sibling).length === 0);
  const after = siblingsAfter(bar);
  const end = after.findIndex(endsIt);
  const content = end < 0 ? after : after.slice(0, end);
  return content.length > 0 ? gather(bar, [bar, ...content]) : undefined;
}
