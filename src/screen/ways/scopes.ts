import {
  dialogs,
  isMessageKind,
  isTitled,
  landmarks,
  looselyNamedSections,
  messageBoxes,
  namedSections,
  panelOf,
} from "../areas.ts";
import { controls } from "../bind/controls.ts";
import { Name } from "../bind/names.ts";
import { rowsHolding } from "../model/collections.ts";
import { fieldArea } from "../model/fields.ts";
import { innermost, isRow, type Thing, textOf } from "../things.ts";
import { rows } from "./in-tables.ts";
import { firstOf, type Query } from "./query.ts";

function cardsNamed(pool: Thing[], name: Name): Thing[] {
  const { rows: holding, partly } = rowsHolding(pool, name);
  return partly ? [] : holding.filter((row) => !isRow(row));
}

export function areas(query: Query): Thing[] {
  const { pool, name, kind = "region" } = query;
  const isMessage = isMessageKind(kind);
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

export function tabPanels(query: Query): Thing[] {
  const { pool, name } = query;
  const tabs = pool.filter((thing) => thing.role === "tab" && name?.fitOf(thing) !== undefined);
  return tabs.length > 0 ? tabs.flatMap((tab) => panelOf(tab) ?? []) : areas({ ...query, kind: "region" });
}

/** A scope that has only a name: a section, a row, or a field with its own buttons. */
export function scopesNamed(query: Query): Thing[] {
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
