// What a name means where a step gives no kind, or that of a single thing. The verb says what sort of thing it needs.

import { FILE_BUTTON } from "../../locales/action-words.ts";
import { gather } from "../geometry.ts";
import { collectionOfRow, rowAround } from "../model/collections.ts";
import { boxesIn, fieldArea } from "../model/fields.ts";
import { namesOfRow } from "../model/records.ts";
import { sectionUnder } from "../model/sections.ts";
import { markupMentions } from "../text/nouns.ts";
import { fold, nameKey } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  collect,
  hasText,
  hasWord,
  holds,
  innermost,
  isEntry,
  isField,
  isInside,
  isPressable,
  isPressed,
  isTickable,
  outermost,
  seenInside,
} from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, byPrecedence, candidate, ifUnique } from "./candidate.ts";
import { cellsNamed, columnCandidates } from "./columns.ts";
import { controlCandidates, controls, plainTexts } from "./controls.ts";
import { listCandidates } from "./lists.ts";
import { namedControls } from "./named-controls.ts";
import { type Name, textsNamed } from "./names.ts";
import { isNarrowerThan } from "./other-names.ts";
import type { Query } from "./query.ts";
import { listedPartOf, looseSections, sectionCandidates } from "./regions.ts";
import { tickablesIn } from "./row-boxes.ts";
import { signOfRow } from "./row-names.ts";
import { rowCandidates } from "./rows.ts";
import { valueCandidates } from "./values.ts";

/** In a row, a column's name stands for the cell, or for the control in it. Elsewhere it names the fields under it. */
function inCells(query: Query, name: Name): Candidate[] {
  const { scope, kind, use } = query;
  const isEntered = (use === "fill" || use === "choose") && !collectionOfRow(scope);
  const cells = isEntered
    ? columnCandidates(query).flatMap(({ thing, signs }) => allBy(signs[0], thing.children))
    : cellsNamed(scope, name);
  if (use === "read" || use === "scope" || (use === "look" && !kind) || kind === "cell") return cells;
  const inside = cells.flatMap(({ thing, signs }) =>
    allBy(
      signs[0],
      controls(
        seenInside(thing, () => true),
        use,
        kind,
      ),
    ),
  );
  if (inside.length > 0 || kind || (use !== "click" && use !== "point" && use !== "state")) return inside;
  // An empty cell under "Delete" is a missing button.
  return cells.filter(({ thing }) => hasText(thing) || thing.clickable || holds(thing, ({ role }) => role === "image"));
}

/** An element that only its id or class names: "the counter". */
function byMarkup(query: Query, name: Name): Candidate[] {
  const pool = query.pool.filter((thing) => thing !== query.scope);
  const squeezed = (text: string) => fold(text).replace(/[ _-]/g, "");
  return byPrecedence(
    () =>
      allBy(
        "name",
        pool.filter((thing) => name.fit(thing.name) !== undefined),
      ),
    () =>
      ifUnique(
        allBy(
          "id",
          pool.filter(({ hints }) => hints?.ids?.some((id) => squeezed(id) === squeezed(name.key))),
        ),
      ),
    () =>
      !name.words.literal &&
      ifUnique(
        allBy(
          "class",
          innermost(
            pool.filter(
              (thing) =>
                hasText(thing) &&
                (` ${thing.hints?.words} `.includes(` ${name.key} `) ||
                  (/\p{sc=Han}/u.test(name.key) && markupMentions(thing.hints?.words, name.key))),
            ),
          ),
        ),
      ),
  );
}

/** A group of choices, or a dropdown with no role, has nothing but the words before it. */
function afterLabel({ pool }: Query, name: Name): Candidate[] {
  const labels = textsNamed(pool, name).filter(
    (label) => !closest(label, (each) => each.role === "columnheader" || isPressable(each)),
  );
  return labels.flatMap((label) => {
    const content = sectionUnder(closest(label, ({ role }) => role === "heading") ?? label).area.children.slice(1);
    // What comes after a second control with words of its own belongs to that one.
    const end = content.findIndex(
      (part, index) => index > 0 && collect(part, (each) => isEntry(each) || each.role === "button").length > 0,
    );
    return content.length > 0 ? candidate(gather(label, end < 0 ? content : content.slice(0, end)), "wordsBeside") : [];
  });
}

const rowsNamed = (query: Query, name: Name) =>
  rowCandidates({ ...query, target: { kind: "row", name: name.words, partial: query.target.partial } });

const isOfNarrowerName = ({ view }: Query, row: Thing, name: Name) =>
  signOfRow(row, name) === "mention" && namesOfRow(row).some((each) => isNarrowerThan(view, nameKey(each), name.key));

/** A scope that has only a name: a row, a section, or a field with its own buttons. */
function scopes(query: Query, name: Name): Candidate[] {
  const fields = controlCandidates({ ...query, kind: undefined }).map((each) => ({
    ...each,
    thing: fieldArea(each.thing),
  }));
  const rows = rowsNamed(query, name);
  const sections = sectionCandidates(query).filter(({ thing }) => !rows.some((row) => isInside(thing, row.thing)));
  const isLabelled = ({ signs }: Candidate) => signs[0] === "label";
  const isPlain = ({ signs }: Candidate) => signs[0] === "wordsBeside";
  return byPrecedence(
    () => [
      ...fields.filter(isLabelled),
      ...rows,
      ...sections.filter((each) => !isPlain(each)),
      ...sections.flatMap((each) => listedPartOf(each, () => true)),
    ],
    () => fields,
    () => sections,
    () => !name.words.literal && listCandidates({ ...query, kind: "list" }),
    () => looseSections(query),
  );
}

function toPress(query: Query, name: Name): Candidate[] {
  const { kind, use } = query;
  const named = namedControls(query, name);
  // Words that only stand beside a checkbox are a thing of their own to click.
  const isOnlyBeside = ({ thing, signs }: Candidate) => !kind && isTickable(thing) && signs[0] === "wordsBeside";
  const texts = plainTexts(query);
  const reacts = ({ thing }: Candidate) => closest(thing, isPressed) !== undefined;
  return byPrecedence(
    () => named.some((each) => !isOnlyBeside(each) && name.isNameOf(each.thing)) && named,
    () => texts.filter(reacts),
    () => named.filter((each) => !isOnlyBeside(each)),
    () => texts,
    () => named,
    () => inCells(query, name),
    () => use === "state" && rowsNamed(query, name),
    () => use === "state" && !kind && byMarkup(query, name),
  );
}

const showing = (pool: Thing[], name: Name, test: (thing: Thing) => boolean) =>
  allBy(
    "value",
    pool.filter((thing) => test(thing) && name.fit(thing.value) !== undefined),
  );

export function namedCandidates(query: Query): Candidate[] {
  const { pool, kind, name, use } = query;
  if (!name) {
    // What is "in the dropdown" is in the list that has opened.
    const isOpenList = (thing: Thing) =>
      thing.role === "listbox" ||
      thing.role === "menu" ||
      hasWord(thing, /\b(dropdown menu|suggestions|autocomplete (list|results|menu))\b/);
    return byPrecedence(
      () => kind === "dropdown" && use === "scope" && allBy("role", outermost(pool.filter(isOpenList))),
      () => controlCandidates(query),
    );
  }
  const named = () => namedControls(query, name);
  const cells = () => inCells(query, name);
  const isValue = kind === undefined || kind === "field" || kind === "cell" || kind === "text";
  switch (use) {
    case "scope":
      if (!kind || kind === "cell") return byPrecedence(cells, () => scopes(query, name));
      return byPrecedence(
        // A database's fields are the rows of a table.
        () => kind === "field" && rowsNamed(query, name).filter(({ thing }) => collectionOfRow(thing)?.headers.length),
        // A title is also the words beside its first field.
        () =>
          kind === "field" &&
          named().every(({ signs }) => signs[0] === "wordsBeside") &&
          sectionCandidates(query).filter(({ signs }) => signs[0] === "title"),
        () => named().map((each) => (isField(each.thing) ? { ...each, thing: fieldArea(each.thing) } : each)),
        // A "box" is as often a panel as a field.
        () => kind === "field" && sectionCandidates(query),
      );
    case "read":
      return byPrecedence(
        cells,
        // The "Status cell" of a whole list is its column.
        () =>
          kind === "cell" &&
          query.scope.role !== "page" &&
          !rowAround(query.scope.children[0] ?? query.scope) &&
          columnCandidates(query),
        () => valueCandidates(query, name, named()),
        () => !kind && rowsNamed(query, name).filter(({ thing }) => !isOfNarrowerName(query, thing, name)),
        () => isValue && sectionCandidates(query),
        () => isValue && byMarkup(query, name),
        () => kind === "dropdown" && afterLabel(query, name),
      );
    case "look":
      return byPrecedence(
        () => kind !== undefined && named(),
        () => [...plainTexts(query), ...(kind ? [] : named())],
        cells,
        () =>
          !kind && sectionCandidates(query).filter(({ thing, signs }) => signs[0] === "name" && thing !== query.scope),
        () => !kind && byMarkup(query, name),
      );
    case "tick":
      return byPrecedence(
        // The words beside a row's checkbox may be any of its values, which need not name it.
        () => named().filter(({ thing, signs }) => signs[0] !== "wordsBeside" || !isOnlyMentioned(thing, name)),
        cells,
        () => rowsNamed(query, name).flatMap((row) => tickablesIn(row.thing, kind).map((thing) => ({ ...row, thing }))),
      );
    case "choose":
      // A dropdown with no label goes by what it shows.
      return byPrecedence(
        named,
        cells,
        () => showing(pool, name, ({ role }) => role === "combobox"),
        () => controlCandidates({ ...query, kind: "button" }).filter(({ thing }) => thing.expanded !== undefined),
        () => afterLabel(query, name),
      );
    case "fill":
      return byPrecedence(
        named,
        cells,
        () => showing(pool, name, ({ role, hints }) => hints?.type === "select" || (role === "textbox" && !kind)),
        () =>
          afterLabel(query, name).filter(
            ({ thing }) => seenInside(thing, ({ role }) => role === "radio").length > 1 || boxesIn(thing).length > 2,
          ),
      );
    case "upload":
      return byPrecedence(
        named,
        () =>
          afterLabel(query, name).flatMap(({ thing }) =>
            allBy(
              "wordsBeside",
              collect(thing, ({ role }) => role === "file"),
            ),
          ),
        () => plainTexts(query),
        // The browser draws that button itself, inside the field.
        () =>
          FILE_BUTTON.test(name.key) &&
          allBy(
            "role",
            pool.filter(({ role }) => role === "file"),
          ),
      );
    default:
      return toPress(query, name);
  }
}

function isOnlyMentioned(thing: Thing, name: Name): boolean {
  const row = rowAround(thing);
  return row !== undefined && (collectionOfRow(row)?.headers.length ?? 0) > 0 && signOfRow(row, name) !== "key";
}
