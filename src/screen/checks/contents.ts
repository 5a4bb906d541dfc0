import type { Param } from "../../core/message.ts";
import type { CheckOf } from "../../core/op/check.ts";
import { message } from "../../locales/messages.ts";
import { prefer } from "../../util/lists.ts";
import { bind } from "../bind/bind.ts";
import type { Candidate } from "../bind/candidate.ts";
import { allBy } from "../bind/candidate.ts";
import { columnIn } from "../bind/columns.ts";
import { Name } from "../bind/names.ts";
import { signOfRow } from "../bind/row-names.ts";
import { nameThing } from "../describe.ts";
import type { Collection } from "../model/collections.ts";
import { asCollection, collectionOfRow, collectionsIn, inContent } from "../model/collections.ts";
import { mayHoldRecords } from "../model/sections.ts";
import { cellsOf } from "../model/tables.ts";
import { isOnePiece, read } from "../model/values.ts";
import type { PageState } from "../page-state.ts";
import { isNearly } from "../text/likeness.ts";
import { isSameText } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { textOf, textsIn } from "../things.ts";
import { compare } from "./compare.ts";
import type { Finding } from "./finding.ts";
import { about, agreed, covering, decided, listed, unknown } from "./finding.ts";

export function entriesOf(thing: Thing): Thing[] {
  if (thing.column) return thing.children;
  if (thing.role === "combobox") return thing.children.filter(({ role }) => role === "option");
  return asCollection(thing)?.rows ?? [];
}

export const entryText = (entry: Thing) => (entry.native ? (entry.name ?? "") : read(entry).text);

interface Demands {
  exactly?: boolean;
  ordered?: boolean;
}

/** The expected entries that are left once each has been given an actual one of its own. */
function unpairedOf<Expected, Actual>(
  expected: Expected[],
  actual: Actual[],
  { ordered }: Demands,
  fits: (expected: Expected, actual: Actual) => boolean,
): Expected[] {
  let left = [...actual];
  return expected.filter((entry) => {
    const index = left.findIndex((candidate) => fits(entry, candidate));
    if (index >= 0) left = ordered ? left.slice(index + 1) : left.toSpliced(index, 1);
    return index < 0;
  });
}

/** Negated, a list of entries means that none of them is there, so a mix of found and not found satisfies neither. */
function paired({ unpaired, expected, actual }: Tally, demands: Demands, seen: Param, subject: Thing): Finding {
  if (unpaired === 0) return decided(!demands.exactly || actual === expected, seen, subject);
  return unpaired === expected || demands.exactly || demands.ordered
    ? decided(false, seen, subject)
    : { truth: "missing", seen, subject };
}

interface Tally {
  /** How many of the expected entries the list lacks. */
  unpaired: number;
  expected: number;
  actual: number;
}

/** A scope stands for the lists that are in it. */
function inLists(scope: Candidate, judge: (list: Thing) => Finding): Finding {
  const { thing } = scope;
  if (thing.column || thing.role === "combobox" || asCollection(thing)) return judge(thing);
  const lists = inContent(collectionsIn(thing)).map((each) => each.thing);
  if (lists.length > 0) return agreed(allBy("position", lists), judge);
  return mayHoldRecords(thing) ? unknown(message("doubt.noList"), thing) : judge(thing);
}

/** That some are not there, or that no others are, can be said only of a list that was read whole. */
function whenCovered(list: Thing, tally: Tally, demands: Demands, seen: Param): Finding {
  const { exactly } = demands;
  const doubtful = asCollection(list)?.doubtful ?? [];
  const surplus = tally.actual - tally.expected;
  if (exactly && doubtful[0] && tally.unpaired === 0 && surplus > 0 && surplus <= doubtful.length)
    return covering(list, unknown(message("doubt.mayBeNoRecord", nameThing(doubtful[0])), list));
  const finding = paired(tally, demands, seen, list);
  return finding.truth === "true" && !exactly ? finding : covering(list, finding);
}

export function entries(page: PageState, check: CheckOf<"entries">): Finding {
  const use = check.target.kind === "dropdown" ? "choose" : "scope";
  return about(page, check.target, use, (_, scope) =>
    inLists(scope, (list) => {
      if (list.role === "combobox" && !list.native) return unknown(message("doubt.closedDropdown"), list);
      const actual = entriesOf(list);
      const signOf = (text: string, entry: Thing) =>
        collectionOfRow(entry) && !list.column ? signOfRow(entry, new Name({ text, literal: true })) : undefined;
      const is = (text: string, entry: Thing) =>
        isSameText(entryText(entry), text) || ["key", "value"].includes(signOf(text, entry) ?? "");
      const mayBe = (text: string, entry: Thing) =>
        is(text, entry) || detailsOrLines(entry).some((piece) => isNearly(piece, text) || isSameText(piece, text));
      const unpaired = unpairedOf(check.entries, actual, check, is);
      const seen = listed(actual.map(entryText));
      if (unpairedOf(check.entries, actual, check, mayBe).length < unpaired.length)
        return unknown(message("doubt.amongOthers"), list, seen);
      // "Only Paid" may allow any number of cells that say so.
      if (
        check.exactly &&
        list.column &&
        unpaired.length === 0 &&
        actual.length > check.entries.length &&
        actual.every((entry) => check.entries.some((text) => is(text, entry)))
      )
        return unknown(message("doubt.repeated"), list, seen);
      return whenCovered(
        list,
        { unpaired: unpaired.length, expected: check.entries.length, actual: actual.length },
        check,
        seen,
      );
    }),
  );
}

const detailsOrLines = (entry: Thing) => [...textOf(entry).split("\n"), ...textsIn(entry).map(textOf)];

function rowsIn(list: Collection, check: CheckOf<"table">): Finding {
  const { thing, rows } = list;
  const [first = [], ...rest] = check.rows;
  const columns = first.map((text) =>
    list.form === "table" && list.headers.length === 0 ? undefined : columnIn(list, new Name({ text, literal: true })),
  );
  const [lacking, ...more] = first.filter((_, index) => !columns[index]);
  const hasHeader = lacking === undefined || more.length + 1 < first.length;
  if (hasHeader && lacking !== undefined)
    return {
      truth: list.headers.length > 0 ? "missing" : "unmatched",
      subject: thing,
      seen: message("seen.noColumn", lacking, listed(list.headers.map(textOf))),
    };
  if (!hasHeader && list.form !== "table") return unknown(message("doubt.notTable"), thing);

  const expected = hasHeader ? rest : check.rows;
  const cellsIn = (row: Thing) =>
    hasHeader ? columns.map((column) => column?.(row) ?? []) : cellsOf(row).map((cell) => [cell]);
  const truthOf = (text: string, cell: Thing) => compare(read(cell), "is", { text, literal: true }).truth;
  const surelySays = (text: string, cells: Thing[]) =>
    cells.length > 0 && cells.every((cell) => truthOf(text, cell) === "true");
  const maySay = (text: string, cells: Thing[]) =>
    cells.some((cell) => truthOf(text, cell) !== "false" || isNearly(read(cell).text, text) || isOnePiece(cell, text));
  const fitsBy = (says: typeof maySay) => (texts: string[], row: Thing) => {
    const cells = cellsIn(row);
    return hasHeader
      ? texts.every((text, index) => says(text, cells[index] ?? []))
      : unpairedOf(texts, cells, { ordered: true }, says).length === 0;
  };
  const unpaired = unpairedOf(expected, rows, check, fitsBy(surelySays));
  const lines = rows.slice(0, 10).map((row) =>
    cellsIn(row)
      .map((cells) => cells.map(entryText).join(" "))
      .join(" | "),
  );
  const all = message("seen.rows", rows.length, listed(lines));
  const seen = unpaired[0] ? message("seen.noRow", unpaired[0].join(" | "), all) : all;
  if (unpaired.length > 0 && unpairedOf(expected, rows, check, fitsBy(maySay)).length < unpaired.length)
    return unknown(message("doubt.amongOthers"), thing, seen);
  return whenCovered(thing, { unpaired: unpaired.length, expected: expected.length, actual: rows.length }, check, seen);
}

export function table(page: PageState, check: CheckOf<"table">): Finding {
  const target = check.target ?? { kind: bind(page, { kind: "table" }, "scope").miss ? "list" : "table" };
  return about(page, target, "scope", (scope) => {
    const own = asCollection(scope);
    const lists = own
      ? [own]
      : prefer(
          prefer(inContent(collectionsIn(scope)), ({ form }) => form === "table"),
          ({ rows }) => rows.length > 0,
        );
    if (lists.length === 0) return unknown(message("doubt.notTable"), scope);
    const finding = agreed(
      allBy(
        "position",
        lists.map(({ thing }) => thing),
      ),
      (thing) => rowsIn(asCollection(thing) as Collection, check),
    );
    return { ...finding, candidates: undefined };
  });
}
