// What a Target's kind and name match within one scope.
import type { Kind, Target } from "../core/target.ts";
import {
  dialogs,
  isLandmarkKind,
  isTitled,
  landmarks,
  looselyNamedSections,
  messageBoxes,
  namedSections,
} from "./areas.ts";
import { collections, itemsOf, rowsHolding } from "./collections.ts";
import { controls, isControlKind, plainTexts, type Use } from "./controls.ts";
import { fieldArea, sectionUnder, valueBeside } from "./labels.ts";
import { FIT, Name, textsNamed } from "./names.ts";
import {
  cellsNamed,
  cellsOf,
  cellUnder,
  dataRowsOf,
  headerRowsOf,
  headersNamed,
  isInHeaderRow,
  isWholeTable,
} from "./tables.ts";
import { fold, nameKey } from "./text.ts";
import {
  closest,
  collect,
  gather,
  hasText,
  hasWord,
  innermost,
  isField,
  isShort,
  isTickable,
  seenInside,
  type Thing,
  textOf,
  type View,
} from "./things.ts";
import { SELECT_ALL } from "./vocabulary.ts";

interface Query {
  view: View;
  scope: Thing;
  pool: Thing[];
  kind?: Kind;
  name?: Name;
  use: Use;
}

/** The first way of looking that finds anything. */
function firstOf(...ways: (() => Thing[] | false | undefined)[]): Thing[] {
  for (const way of ways) {
    const things = way();
    if (things && things.length > 0) return things;
  }
  return [];
}

function rows({ view, scope, pool, name }: Query, partial: boolean): Thing[] {
  if (name) {
    const { rows: holding, partly } = rowsHolding(pool, name);
    // Quoted words are a whole name. Unquoted ones may be short for it, if they fit one row alone.
    return !partly || partial || (!name.words.literal && holding.length === 1) ? holding : [];
  }
  const isCollection =
    ["table", "list", "listbox"].includes(scope.role) ||
    (scope.children.some((child) => child.repeats) && !pool.some(({ role }) => role === "table" || role === "list"));
  if (scope.unseen || pool[0]?.unseen) return [];
  if (
    isCollection ||
    (hasWord(scope, /\b(list|grid|items)\b/) && collections(view, pool.slice(1), "list").length === 0)
  )
    return itemsOf(scope);
  const sources = firstOf(
    () => collections(view, pool, "table"),
    () => collections(view, pool, "list"),
  );
  return sources.flatMap(itemsOf);
}

function columns({ scope, pool, name }: Query): Thing[] {
  if (scope.role === "row") return name ? cellsNamed(scope, name) : cellsOf(scope);
  return pool.filter(isWholeTable).flatMap((table) => {
    const headers = name ? headersNamed(table, name) : headerRowsOf(table).slice(-1).flatMap(cellsOf);
    const body = headers.length > 0 ? dataRowsOf(table) : [];
    return headers.map((header) => ({
      ...gather(
        header,
        body.flatMap((row) => cellUnder(header, row) ?? []),
      ),
      role: "list" as const,
      name: textOf(header),
      column: true,
    }));
  });
}

/** "Total: 5" in one run of text holds its own value. */
function labelledValues({ pool, name }: Query): Thing[] {
  if (!name) return [];
  const beside = textsNamed(pool, name)
    .filter((label) => !closest(label, ({ role }) => role === "button" || role === "link"))
    // In "Total: -" before "5", the sign is the value's.
    .filter((label) => !/[-+(<>≤≥~\p{Sc}]$/u.test(textOf(label)))
    .flatMap((label) => valueBeside(label) ?? []);
  if (beside.length > 0) return beside;
  const lines = innermost(
    pool.filter(
      (thing) =>
        thing.breaks &&
        isShort(thing, 200) &&
        textOf(thing)
          .split("\n")
          .some((line) => valueAfter(line, name)),
    ),
  );
  return lines.flatMap((thing) =>
    textOf(thing)
      .split("\n")
      .flatMap((line) => valueAfter(line, name) ?? [])
      .map((text) => ({ ...gather(thing, []), role: "text" as const, text })),
  );
}

function valueAfter(line: string, name: Name): string | undefined {
  const [, label, value] = /^([^:]+): ?(.+)$/.exec(line) ?? /^(\D+?) ?(-?\p{Sc} ?-?\d[\d.,]*)$/u.exec(line) ?? [];
  return name.fit(label) === undefined ? undefined : value;
}

/** An element that only its id or class names: "the counter". */
function byMarkup({ pool, name }: Query): Thing[] {
  if (!name) return [];
  const key = nameKey(name.words.text);
  const byId = pool.filter(
    (thing) =>
      name.fit(thing.name) !== undefined ||
      thing.hints?.ids?.some((id) => fold(id).replace(/[ _-]/g, "") === key.replace(/[ _-]/g, "")),
  );
  const byClass = () =>
    !name.words.literal &&
    innermost(pool.filter((thing) => hasText(thing) && ` ${thing.hints?.words} `.includes(` ${key} `)));
  return firstOf(() => byId, byClass);
}

function cardsNamed(pool: Thing[], name: Name): Thing[] {
  const { rows: holding, partly } = rowsHolding(pool, name);
  return partly ? [] : holding.filter((row) => row.role !== "row" && row.role !== "listitem");
}

function areas(query: Query): Thing[] {
  const { pool, name, kind = "region" } = query;
  const isMessage = kind === "message" || kind === "error" || kind === "success";
  const ofKind =
    kind === "dialog" || kind === "popup"
      ? dialogs(pool, kind)
      : isMessage
        ? messageBoxes(pool, kind)
        : kind === "region"
          ? pool.filter(({ role }) => role === "region")
          : landmarks(pool, kind);
  if (!name) return ofKind;
  if (isMessage) return ofKind.filter((box) => new Name(name.words, true).fit(textOf(box)) !== undefined);
  const titled = () => innermost(ofKind.filter((area) => isTitled(area, name)));
  if (kind === "dialog" || kind === "popup" || kind === "frame") return titled();
  return firstOf(
    () => kind !== "region" && titled(),
    () => namedSections(pool, name),
    () => kind === "region" && cardsNamed(pool, name),
    () => looselyNamedSections(pool, name),
  );
}

/** A scope that has only a name: a section, a row, or a field with its own buttons. */
function scopesNamed(query: Query): Thing[] {
  const { pool, name } = query;
  if (!name) return [];
  const holding = rowsHolding(pool, name);
  const wholeRows = holding.partly ? [] : holding.rows;
  return firstOf(
    () =>
      controls(pool, "scope", undefined, name)
        .filter((field) => field.hints?.label)
        .map(fieldArea),
    () => wholeRows.filter((row) => row.role === "row"),
    () => namedSections(pool, name),
    () => wholeRows,
    () => controls(pool, "scope", undefined, name).map(fieldArea),
    () => looselyNamedSections(pool, name),
    () => rows(query, false),
  );
}

/** In a row, a column's name stands for the cell, or for the control in it. */
function inCells(query: Query): Thing[] {
  const { scope, name, kind, use } = query;
  const cells = name ? cellsNamed(scope, name) : [];
  if (use === "read" || use === "scope" || (use === "look" && !kind) || kind === "cell") return cells;
  const inside = cells.flatMap((cell) =>
    controls(
      seenInside(cell, () => true),
      use,
      kind,
    ),
  );
  return inside.length > 0 || kind ? inside : use === "click" || use === "point" || use === "state" ? cells : [];
}

/** A group of choices, or a dropdown with no role, has nothing but the words before it. */
function afterLabel({ pool, name }: Query): Thing[] {
  const labels = name
    ? textsNamed(pool, name).filter((label) => !closest(label, ({ role }) => role === "columnheader"))
    : [];
  return labels.flatMap((label) => {
    const section = sectionUnder(label);
    return section ? gather(label, section.children.slice(1)) : [];
  });
}

function singleThings(query: Query): Thing[] {
  const { pool, kind, name, use } = query;
  if (!name) return controls(pool, use, kind);
  const named = () =>
    firstOf(
      () => controls(pool, use, kind, name),
      () => SELECT_ALL.test(name.key) && pool.filter((thing) => thing.role === "checkbox" && isInHeaderRow(thing)),
    );
  const texts = () => plainTexts(pool, name, kind);
  const cells = () => inCells(query);
  const isValue = kind === undefined || kind === "field" || kind === "cell" || kind === "text";
  switch (use) {
    case "scope":
      return kind
        ? named().map((thing) => (isField(thing) ? fieldArea(thing) : thing))
        : firstOf(cells, () => scopesNamed(query));
    case "read":
      return firstOf(
        cells,
        named,
        () => isValue && labelledValues(query),
        () => isValue && byMarkup(query),
        () => kind === "dropdown" && afterLabel(query),
      );
    case "look":
      return firstOf(
        () => kind !== undefined && named(),
        () => [...texts(), ...(kind ? [] : named())],
        cells,
        () => !kind && namedSections(pool, name),
        () => !kind && byMarkup(query),
      );
    case "tick":
      return firstOf(named, cells, () => rows(query, false).flatMap((row) => tickablesIn(row, kind)));
    case "choose":
      // A dropdown with no label goes by what it shows.
      return firstOf(
        named,
        cells,
        () => pool.filter((thing) => thing.role === "combobox" && name.fit(thing.value) !== undefined),
        () => afterLabel(query),
      );
    case "fill":
      return firstOf(
        named,
        cells,
        () => pool.filter((thing) => thing.hints?.type === "select" && name.fit(thing.value) !== undefined),
        () => afterLabel(query).filter(isChoiceGroup),
      );
    case "upload":
      return firstOf(
        named,
        () => afterLabel(query).flatMap((section) => collect(section, ({ role }) => role === "file")),
        texts,
      );
    default: {
      const exact = named();
      // Words that only stand beside a checkbox are a thing of their own to click.
      const isOnlyBeside = (thing: Thing) =>
        !kind && isTickable(thing) && !thing.name && !thing.hints?.label && !hasText(thing);
      const sure = exact.some((thing) => !isOnlyBeside(thing) && (name.fitOf(thing) ?? FIT.byStart) <= FIT.trimmed);
      return firstOf(
        () => sure && exact,
        texts,
        () => exact,
        cells,
        () => use === "state" && rows(query, false),
        () => use === "state" && !kind && byMarkup(query),
      );
    }
  }
}

const isChoiceGroup = (section: Thing) => seenInside(section, ({ role }) => role === "radio").length > 1;

/** A row's own checkbox is the one that comes first, in a cell with no header of its own. */
export function tickablesIn(row: Thing, kind?: Kind): Thing[] {
  const all = controls(
    seenInside(row, () => true),
    "tick",
    kind === "row" ? undefined : kind,
  );
  const [firstCell] = cellsOf(row);
  const leading = all.filter((thing) => firstCell && closest(thing, (each) => each === firstCell));
  return leading.length === 1 && kind !== "switch" ? leading : all;
}

interface Options {
  /** Only a control that is called just so, for trying a whole phrase as a name. */
  wholeNames?: boolean;
  beside?: Thing[];
}

export function matches(
  view: View,
  scope: Thing,
  pool: Thing[],
  target: Target,
  use: Use,
  options: Options = {},
): Thing[] {
  const { kind, css } = target;
  const name = target.name && new Name(target.name, target.partial);
  if (options.wholeNames)
    return name && use !== "scope"
      ? controls(pool, use, undefined, name).filter((thing) => (name.fitOf(thing) ?? FIT.byStart) <= FIT.trimmed)
      : [];
  if (css) return pool.filter((thing) => thing.selectors?.includes(css) && (!name || name.fitOf(thing) !== undefined));

  const query = { view, scope, pool, kind, name, use };
  switch (kind) {
    case "row":
      return rows(query, target.partial === true);
    case "column":
      return columns(query);
    case "columnheader":
      return name ? pool.filter(isWholeTable).flatMap((table) => headersNamed(table, name)) : singleThings(query);
    case "tableheader":
      return pool.filter(isWholeTable).flatMap(headerRowsOf);
    case "table":
    case "list":
      return firstOf(
        () => collections(view, pool, kind, name),
        () => kind === "list" && name && controls(pool, "choose", "dropdown", name),
      );
    case "menu":
      return use === "scope" || !name
        ? firstOf(
            () => areas(query),
            () => singleThings(query),
          )
        : singleThings(query);
    case "tab":
      return use === "scope" ? areas({ ...query, kind: "region" }) : singleThings(query);
    default:
      return kind === undefined || kind === "text" || (isControlKind(kind) && !isLandmarkKind(kind))
        ? singleThings(query)
        : areas(query);
  }
}
