import { PAGE_SIZE, SELECT_ALL } from "../../locales/page-words.ts";
import { landmarks, namedSections } from "../areas.ts";
import { controls, plainTexts } from "../bind/controls.ts";
import { fieldArea } from "../model/fields.ts";
import { headersOf, isInHeaderRow, tableOf } from "../model/tables.ts";
import { collect, hasText, hasWord, isField, isTickable, outermost, seenInside, type Thing } from "../things.ts";
import { afterLabel, byMarkup, labelledValues } from "./by-label.ts";
import { inCells, onlyCells, rows, tickablesIn } from "./in-tables.ts";
import { firstOf, type Query } from "./query.ts";
import { scopesNamed } from "./scopes.ts";

export function singleThings(query: Query): Thing[] {
  const { pool, kind, name, use } = query;
  if (!name) {
    // What is "in the dropdown" is in the list that has opened.
    const isOpenList = (thing: Thing) =>
      thing.role === "listbox" || thing.role === "menu" || hasWord(thing, /\bdropdown menu\b/);
    return firstOf(
      () => kind === "dropdown" && use === "scope" && outermost(pool.filter(isOpenList)),
      () => controls(pool, use, kind),
    );
  }
  const named = () =>
    firstOf(
      () => controls(pool, use, kind, name),
      () => SELECT_ALL.test(name.key) && pool.filter((thing) => thing.role === "checkbox" && isInHeaderRow(thing)),
      () =>
        !name.words.literal &&
        PAGE_SIZE.test(name.key) &&
        landmarks(pool, "pagination").flatMap((pager) => seenInside(pager, ({ role }) => role === "combobox")),
    );
  const texts = () => plainTexts(pool, name, kind);
  const cells = () => inCells(query);
  const isValue = kind === undefined || kind === "field" || kind === "cell" || kind === "text";
  switch (use) {
    case "scope":
      return kind && kind !== "cell"
        ? named().map((thing) => (isField(thing) ? fieldArea(thing) : thing))
        : firstOf(cells, () => scopesNamed(query));
    case "read":
      return firstOf(
        cells,
        named,
        // In a table with headers, the next cell is no value of this one.
        () =>
          !kind && rows(query, false).filter((row) => row.role === "row" && headersOf(tableOf(row) ?? row).length > 2),
        () => isValue && labelledValues(query),
        () => isValue && onlyCells(query),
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
      const sure = exact.some((thing) => !isOnlyBeside(thing) && name.isNameOf(thing));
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
