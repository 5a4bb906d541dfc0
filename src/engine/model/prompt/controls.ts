import { isIconWord } from "../../../locales/icon-words.ts";
import { looseLabel } from "../../../screen/model/fields.ts";
import { cellsOf, cellUnder, headersOf } from "../../../screen/model/tables.ts";
import { excerpt } from "../../../screen/text/words.ts";
import {
  closest,
  collect,
  isControl,
  isField,
  isInside,
  isTickable,
  type Thing,
  textOf,
} from "../../../screen/things.ts";

const MOST_OPTIONS = 25;
const STATES = ["selected", "expanded", "disabled", "readonly", "required", "invalid", "focused"] as const;

/** What a thing goes by, likeliest first. The text before a field in a wide table is another cell's, and no label. */
export function namesOf(thing: Thing): string[] {
  const { name, hints = {} } = thing;
  const isInTable = (closest(thing, ({ role }) => role === "row")?.children.length ?? 0) > 2;
  const names = isField(thing)
    ? [
        hints.label,
        name,
        isTickable(thing) ? textOf(thing) : undefined,
        isInTable ? undefined : looseLabel(thing),
        hints.placeholder,
        hints.title,
      ]
    : [textOf(thing), name, hints.title, ...collect(thing, (part) => part !== thing).map((part) => part.name)];
  return [...new Set(names)].flatMap((each) => each?.trim() || []);
}

export function columnsOf(thing: Thing): string[] {
  const row = closest(thing, ({ role }) => role === "row");
  const table = closest(row, ({ role }) => role === "table");
  const cell = row && cellsOf(row).find((each) => isInside(thing, each));
  return table && row && cell
    ? headersOf(table)
        .filter((header) => cellUnder(header, row) === cell)
        .map(textOf)
    : [];
}

/** Text with a count in it, as before a pager's dropdown, is no label. */
export const isNeighbour = (name: string, thing: Thing): boolean =>
  thing.role === "combobox" && name !== thing.hints?.label && name !== thing.name && /\d/.test(name);

/** A field in a table goes by its column. */
function shownName(thing: Thing): string | undefined {
  if (!isField(thing)) return namesOf(thing)[0];
  return (
    namesOf(thing).find((name) => !isNeighbour(name, thing)) ??
    columnsOf(thing)[0] ??
    thing.hints?.ids?.find((id) => !/\d{2}/.test(id))
  );
}

/** What class names say that an icon is: the words that name icons, or else all of its own. */
function marksOf(thing: Thing): string {
  const wordsOf = ({ hints }: Thing) => hints?.words?.split(" ") ?? [];
  const known = collect(thing, () => true)
    .flatMap(wordsOf)
    .filter(isIconWord);
  return [...new Set(known.length > 0 ? known : wordsOf(thing))].join(" ");
}

/** `textbox "City" = "Oslo" (required)`. */
export function describeControl(thing: Thing, quote: (text: string) => string): string {
  const { role, hints = {}, value } = thing;
  const name = shownName(thing);
  const options = thing.children.filter((child) => child.role === "option" && child.native);
  const listed = options.slice(0, MOST_OPTIONS).map(({ name = "" }) => quote(name));
  if (options.length > MOST_OPTIONS) listed.push(`… ${options.length - MOST_OPTIONS} more`);
  // A count on an icon says nothing of what it is.
  const isWordless = !/\p{L}/u.test(name ?? "");
  const other = isWordless && !isField(thing) && (namesOf(thing).find((each) => /\p{L}/u.test(each)) ?? marksOf(thing));
  // The words before a field may be a heading, and then only its placeholder says what it is for.
  const isUnlabelled = role === "textbox" && !hints.label && !hints.placeholder?.includes(name ?? "");
  return [
    hints.type === "password" ? "password" : isControl(thing) ? role : "clickable",
    name && quote(name),
    other && `(${quote(excerpt(other, 40)).slice(1, -1)})`,
    isUnlabelled && hints.placeholder && `(placeholder ${quote(hints.placeholder)})`,
    role === "textbox" && hints.type && !["text", "password"].includes(hints.type) && `(${hints.type})`,
    isTickable(thing) ? (thing.checked ? "(checked)" : "(unchecked)") : value && `= ${quote(value)}`,
    ...STATES.map((state) => thing[state] && !(state === "selected" && isTickable(thing)) && `(${state})`),
    thing.unseen && !isField(thing) && "(appears on hover)",
    listed.length > 0 && `options: ${listed.join(", ")}`,
  ]
    .filter(Boolean)
    .join(" ");
}
