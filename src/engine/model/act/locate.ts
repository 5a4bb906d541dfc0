// From a thing that a model pointed at to a Target that finds it again, whatever is wrapped round it or put before it.

import type { Kind, Target } from "../../../core/op/target.ts";
import { COUNTS_FROM_END, COUNTS_ROWS } from "../../../locales/model-words.ts";
import { bind } from "../../../screen/bind/bind.ts";
import type { Use } from "../../../screen/bind/query.ts";
import { describeThing } from "../../../screen/describe.ts";
import { rowAround } from "../../../screen/model/collections.ts";
import { containsWords, isSameText } from "../../../screen/text/words.ts";
import {
  closest,
  dialogOf,
  isControl,
  isEntry,
  isField,
  isInside,
  isRow,
  lineage,
  seenInside,
  siblingsBefore,
  type Thing,
  textOf,
  type View,
} from "../../../screen/things.ts";
import type { Task } from "../../engine.ts";
import { columnsOf, isNeighbour, namesOf } from "../prompt/controls.ts";
import { refuse } from "../refusal.ts";
import { exactly, isSameName } from "../words.ts";

const SAME_KINDS = [
  "button",
  "link",
  "tab",
  "menuitem",
  "option",
  "image",
  "slider",
  "checkbox",
  "radio",
  "switch",
] as const;
const KINDS: Partial<Record<Thing["role"], Kind>> = {
  ...Object.fromEntries(SAME_KINDS.map((kind) => [kind, kind])),
  textbox: "field",
  file: "field",
  combobox: "dropdown",
  listbox: "dropdown",
  columnheader: "columnheader",
  row: "row",
  listitem: "row",
};
const AREAS = [
  "dialog",
  "table",
  "form",
  "region",
  "menu",
  "navigation",
  "sidebar",
  "header",
  "footer",
  "main",
  "frame",
] as const;
const LONGEST_NAME = 100;
const MOST_TWINS = 40;
const MOST_TWINS_IN_ROW = 4;

/** The separate texts in a row, by any of which it can be called. */
export function textsOfRow(row: Thing): string[] {
  const parts = seenInside(row, (part) => part.role === "cell" || part.role === "text" || part.role === "link");
  const isButton = ({ role }: Thing) => role === "button";
  // A cell of buttons says nothing of its record.
  const own = parts.filter((part) => !closest(part, isButton) && !seenInside(part, isButton)[0]);
  const values = seenInside(row, ({ role, hints }) => role === "textbox" && hints?.type !== "password").map(
    ({ value = "" }) => value,
  );
  return [...new Set([...own.map(textOf), ...values])].filter(
    (text) => /[\p{L}\d]/u.test(text) && !text.includes("\n") && text.length <= LONGEST_NAME,
  );
}

/** `said` is the step, then the steps before it. A row goes by what they call it, or by its place if the step counts. */
function rowScopes(row: Thing, said: string[]): { named: Target[]; other: Target[] } {
  // Fields that share a line of a form are no record, and one's label is not the name of the others.
  const labels = isRow(row) ? [] : seenInside(row, isEntry).flatMap(({ name, hints }) => [name, hints?.label]);
  const texts = textsOfRow(row).filter((text) => !labels.some((label) => label && isSameName(label, text)));
  const worded = texts.filter((text) => /\p{L}/u.test(text));
  const byName = (text: string): Target => ({ kind: "row", name: exactly(text) });
  const mentionedIn = (sentence: string) =>
    worded.filter((text) => containsWords(sentence, text)).sort((one, other) => other.length - one.length);
  const [step = "", ...earlier] = said;
  const counted = COUNTS_ROWS.test(step) ? (COUNTS_FROM_END.test(step) ? [-1] : [1, 2, 3, 4, 5]) : [];
  return {
    named: [
      ...mentionedIn(step).map(byName),
      ...counted.map((ordinal): Target => ({ kind: "row", ordinal })),
      ...earlier.flatMap(mentionedIn).map(byName),
    ],
    other: [...worded, ...texts].slice(0, 4).map(byName),
  };
}

function areaScopes(thing: Thing): Target[] {
  return lineage(thing)
    .slice(1)
    .flatMap((area): Target[] => {
      const kind = AREAS.find((each) => each === area.role);
      const heading = area.children
        .slice(0, 2)
        .flatMap((child) => seenInside(child, ({ role }) => role === "heading"))[0];
      const title = area.name ?? (heading && area.role !== "page" ? textOf(heading) : undefined);
      const above = siblingsBefore(area)
        .slice(0, 1)
        .filter(({ role }) => role === "heading");
      return [
        ...above.map((each): Target => ({ kind: "region", name: exactly(textOf(each)) })),
        ...(kind ? [{ kind }] : []),
        ...(title ? [{ kind: kind ?? "region", name: exactly(title) }] : []),
      ];
    });
}

function* candidates(thing: Thing, said: string[]): Generator<Target> {
  const kind = KINDS[thing.role];
  const row = kind === "row" ? thing : rowAround(thing);
  const { named = [], other = [] } = row ? rowScopes(row, said) : {};
  // The items of a home-made menu are list items, and go by their words as any control does.
  if (kind === "row")
    return yield* [
      ...named,
      ...other,
      ...[undefined, ...areaScopes(thing)].map((within) => ({ name: exactly(textOf(thing)), within })),
    ];

  const own = namesOf(thing).filter((name) => !isNeighbour(name, thing));
  const words = [...own.flatMap((name) => [name, ...name.split("\n")]), ...columnsOf(thing)];
  const marks = [
    ...(thing.hints?.ids ?? []).filter((id) => !/\d{2}/.test(id)),
    ...(thing.hints?.words?.split(" ") ?? []),
  ];
  const by = (names: string[]) =>
    [...new Set(names)]
      .filter((name) => name && name.length <= LONGEST_NAME)
      .map((name) => ({ kind, name: exactly(name) }));
  // A count on an icon is not its name, unless the step calls it so.
  const isBadge = words.every((word) => !/\p{L}/u.test(word) && !containsWords(said[0] ?? "", word));
  const selves: Target[] = [
    ...by(words),
    ...(kind ? [{ kind }] : []),
    ...by(marks),
    ...(kind ? [] : [{ kind: "icon" as const }]),
  ];
  const inside = (scopes: Target[], targets = selves) =>
    scopes.flatMap((within) => targets.map((self) => ({ ...self, within })));
  const isOwnName = (scope?: Target) => words.some((name) => isSameText(name, scope?.name?.text ?? ""));
  const standsAlone = isOwnName(named[0]) || (row !== undefined && textOf(row) === textOf(thing) && named.length === 0);
  if (standsAlone) yield* [...by(words), ...inside(areaScopes(thing), by(words))];
  // A row's control is tied to its row even while it is the only one, so that a replay cannot land in another.
  yield* inside(row && isRow(row) ? [...named, ...other] : named.filter(({ name }) => name));
  const dialog = dialogOf(thing);
  if (dialog) yield* inside([{ kind: "dialog" }], by(words));
  if (isBadge && words.length > 0) yield* by(marks);
  yield* by(words.toSorted((one, other) => Number(!/\p{L}/u.test(one)) - Number(!/\p{L}/u.test(other))));
  yield* inside([...other, ...areaScopes(thing)], by(words));
  yield* selves;
  yield* inside([...other, ...areaScopes(thing)]);
  // A place in its own row lasts when rows come and go, as one in the page does not.
  for (const within of [...named, ...other, undefined])
    for (const self of selves.slice(0, 2))
      for (let ordinal = 1; ordinal <= (within ? MOST_TWINS_IN_ROW : MOST_TWINS); ordinal++)
        yield { ...self, ordinal, within };
}

/** What a Target finds, without the tie-break of what was last touched. It may be a control that shows on hover. */
export function findOne(view: View, target: Target, use: Use): Thing | undefined {
  const { things, miss } = bind({ view }, target, use);
  return things.length === 1 ? things[0] : miss?.part === target && target.within ? miss.unseen : undefined;
}

/** The step, then the steps before it, latest first. */
export const saidIn = ({ statement, earlier }: Task): string[] => [
  [statement.text, ...(statement.table?.flat() ?? [])].join("\n"),
  ...earlier.toReversed(),
];

export function locate(
  view: View,
  thing: Thing,
  use: Use,
  said: string[],
  fits = (_target: Target) => true,
): Target | undefined {
  // What is read cannot go by its value, or it would be lost just when that is wrong.
  const isByValue = ({ name }: Target) =>
    use === "read" && !isField(thing) && !isRow(thing) && name !== undefined && containsWords(textOf(thing), name.text);
  const isPlain = (each: Thing) => !isControl(each);
  const isIt = (found?: Thing) =>
    found === thing ||
    (found !== undefined &&
      ((isInside(found, thing) && isPlain(thing) && (isPlain(found) || textOf(found) === textOf(thing))) ||
        (isInside(thing, found) && textOf(found) === textOf(thing) && isPlain(thing))));
  for (const target of candidates(thing, said))
    if (!isByValue(target) && isIt(findOne(view, target, use)) && fits(target)) return target;
  return undefined;
}

/** The thing that has a number on the screen, and a Target for it. Throws a Refusal. */
export function aimAt(number: number, use: Use, { things, view }: { things: Thing[]; view: View }, task: Task) {
  const thing = things[number - 1] ?? refuse(`The screen has no [${number}].`);
  const advice = use === "click" ? "" : " Give a target in words.";
  const target =
    locate(view, thing, use, saidIn(task)) ??
    refuse(`The ${describeThing(thing)} cannot be told from others like it.${advice}`);
  return { thing, target };
}
