// From a thing that a model pointed at to a Target that finds it again, whatever is wrapped round it or put before it.

import type { Kind, Target } from "../../../core/op/target.ts";
import { bind } from "../../../screen/bind/bind.ts";
import type { Use } from "../../../screen/bind/query.ts";
import { rowAround } from "../../../screen/model/collections.ts";
import { containsWords, isSameText } from "../../../screen/text/words.ts";
import {
  closest,
  dialogOf,
  isControl,
  isInside,
  isRow,
  lineage,
  seenInside,
  siblingsBefore,
  type Thing,
  textOf,
  type View,
} from "../../../screen/things.ts";
import { columnsOf, isNeighbour, namesOf } from "../prompt/controls.ts";
import { exactly } from "../words.ts";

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
const COUNTS_ROWS =
  /\b(first|second|third|fourth|fifth|last|top|bottom|\d+(st|nd|rd|th))\b|第.{1,2}[行条个项]|最后一|首[行条]/i;

/** The separate texts in a row, by any of which it can be called. */
export function textsOfRow(row: Thing): string[] {
  const parts = seenInside(row, (part) => part.role === "cell" || part.role === "text" || part.role === "link");
  const own = parts.filter((part) => !closest(part, ({ role }) => role === "button"));
  const values = seenInside(row, ({ role, hints }) => role === "textbox" && hints?.type !== "password").map(
    ({ value = "" }) => value,
  );
  return [...new Set([...own.map(textOf), ...values])].filter(
    (text) => /[\p{L}\d]/u.test(text) && !text.includes("\n") && text.length <= LONGEST_NAME,
  );
}

/** `said` is the step, then the steps before it. A row goes by what they call it, or by its place if the step counts. */
function rowScopes(row: Thing, said: string[]): { named: Target[]; other: Target[] } {
  const texts = textsOfRow(row);
  const worded = texts.filter((text) => /\p{L}/u.test(text));
  const byName = (text: string): Target => ({ kind: "row", name: exactly(text) });
  const mentionedIn = (sentence: string) =>
    worded.filter((text) => containsWords(sentence, text)).sort((one, other) => other.length - one.length);
  const [step = "", ...earlier] = said;
  const counted = COUNTS_ROWS.test(step) ? (/\b(last|bottom)\b|最后/i.test(step) ? [-1] : [1, 2, 3, 4, 5]) : [];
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
  if (kind === "row") return yield* [...named, ...other];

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
  for (const self of selves.slice(0, 2))
    for (let ordinal = 1; ordinal <= MOST_TWINS; ordinal++) yield { ...self, ordinal };
}

/** What a Target finds, without the tie-break of what was last touched. It may be a control that shows on hover. */
export function findOne(view: View, target: Target, use: Use): Thing | undefined {
  const { things, miss } = bind({ view }, target, use);
  return things.length === 1 ? things[0] : miss?.part === target && target.within ? miss.unseen : undefined;
}

export function locate(view: View, thing: Thing, use: Use, said: string[]): Target | undefined {
  const isPlain = (each: Thing) => !isControl(each);
  const isIt = (found?: Thing) =>
    found === thing ||
    (found !== undefined &&
      ((isInside(found, thing) && isPlain(thing) && (isPlain(found) || textOf(found) === textOf(thing))) ||
        (isInside(thing, found) && textOf(found) === textOf(thing) && isPlain(thing))));
  for (const target of candidates(thing, said)) if (isIt(findOne(view, target, use))) return target;
  return undefined;
}
