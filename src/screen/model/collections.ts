// Tables, lists and grids of cards, and the rows in them.

import { ADD_TO_CART, FOR_SALE, NO_DATA } from "../../locales/page-words.ts";
import { mentions, namedSections } from "../areas.ts";
import { type Name, textsNamed } from "../bind/names.ts";
import { gatherCards, isCard, wholeGrid } from "../cards.ts";
import { emptyNoteTest, isUnderPeer } from "../headings.ts";
import { containsWords, fold } from "../text/words.ts";
import {
  asDrawn,
  closest,
  collect,
  dialogOf,
  hasText,
  hasWord,
  isField,
  isPressable,
  isRow,
  isSeen,
  isTickable,
  lineage,
  outermost,
  seenInside,
  siblingsBefore,
  type Thing,
  textOf,
  type View,
} from "../things.ts";
import { dataRowsOf, isWholeTable, tableOf } from "./tables.ts";

const CARD = /\b(card|item|row|tile|entry)\b/;
const CHROME =
  /\b(nav|navbar|menu|breadcrumbs?|paginat\w+|pager|tabs|toolbar|tools|filters?|calendar|footer|sidebar|messagelist)\b/;

const isChrome = (thing: Thing) =>
  lineage(thing).some(
    (each, depth) =>
      ["navigation", "menu", "header", "footer", "sidebar", "alert"].includes(each.role) ||
      (depth < 2 && hasWord(each, CHROME)),
  );

export function itemsOf(collection: Thing): Thing[] {
  if (collection.role === "table") return dataRowsOf(collection);
  if (collection.cards) return asDrawn(collection.children);
  const marked = outermost(
    collect(collection, (thing) => thing !== collection && (thing.role === "listitem" || thing.role === "option")),
  );
  const items =
    collection.role === "list" || collection.role === "listbox" ? marked : collection.children.filter(isCard);
  const shown = (
    items.length > 0 ? items : collection.children.filter((child) => child.breaks && hasText(child))
  ).filter(isSeen);
  const [only, other] = shown;
  const isNote = only && !other && NO_DATA.test(fold(textOf(only))) && seenInside(only, isTickable).length === 0;
  return isNote ? [] : asDrawn(shown);
}

/** What the thing before a collection calls it. Of tabs or a menu, only the open one speaks; figures on cards do not. */
function asTitle(thing: Thing): string | undefined {
  const isMenu = thing.role === "navigation" && !/breadcrumb/i.test(`${thing.name} ${thing.hints?.words}`);
  const tabs = seenInside(thing, ({ role }) => role === "tab" || (role === "link" && isMenu));
  if (tabs.length > 0)
    return tabs
      .filter(({ selected }) => selected)
      .map(textOf)
      .join(" ");
  if (thing.role === "button") return undefined;
  const isBrief =
    textOf(thing).length < 40 && !thing.children.some((child) => isCard(child) && /\d/.test(textOf(child)));
  return thing.role === "heading" || isBrief ? textOf(thing) : undefined;
}

/** 0 if the collection or its rows speak of the noun, and 1 if a close ancestor or the heading over it does. */
function rankFor(collection: Thing, noun: string): number | undefined {
  const [item] = collection.role === "table" ? [] : itemsOf(collection);
  const own = [collection.name, collection.hints?.words, item?.hints?.words];
  if (own.some((words) => mentions(words, noun))) return 0;
  const around = lineage(collection).slice(0, 5);
  const title = around.flatMap(siblingsBefore).find(hasText);
  return mentions(title && asTitle(title), noun) ||
    around.slice(1, 3).some((each) => mentions(each.hints?.words, noun) || mentions(each.name, noun))
    ? 1
    : undefined;
}

/** The noun may be what the whole page or dialog is about: "the orders table", where a table is all that it shows. */
function pageIsAbout(view: View, collection: Thing, noun: string): boolean {
  const dialog = dialogOf(collection);
  const names = dialog ? [dialog.name, textOf(dialog).split("\n")[0]] : [view.title, view.url.replace(/\W+/g, " ")];
  const titles = seenInside(
    dialog ?? view.root,
    (thing) =>
      thing.role === "heading" || thing.role === "columnheader" || (thing.selected === true && thing.role !== "option"),
  );
  return (
    /^(results?|records?|items?|data|search results?|结果|数据|记录|查询结果|搜索结果)$/.test(fold(noun)) ||
    [...names, ...titles.map(textOf)].some((words) => mentions(words, noun))
  );
}

/** Whatever offers "Add to cart", with the cards or rows beside it that do not, such as one that is sold out. */
function productsForSale(pool: Thing[]): Thing[] {
  const offers = pool.filter((thing) => isPressable(thing) && ADD_TO_CART.test(fold(thing.name ?? textOf(thing))));
  const cards = new Set(offers.flatMap((offer) => rowAround(offer) ?? []));
  const isPeer = (thing: Thing) => cards.has(thing) || (isSeen(thing) && (isRow(thing) || isCard(thing)));
  const holders = new Set([...cards].flatMap((card) => tableOf(card) ?? card.parent ?? []));
  const all = [...holders].flatMap((holder) =>
    holder.role === "table" ? dataRowsOf(holder) : holder.children.filter(isPeer),
  );
  return all[0] ? [gatherCards(all[0], all)] : [];
}

export function collections(view: View, pool: Thing[], kind: "table" | "list", name?: Name): Thing[] {
  if (name && !name.words.literal && FOR_SALE.test(name.key)) return productsForSale(pool);
  const found = fitting(view, pool, kind, name).map(wholeGrid);
  return [...new Map(found.map((thing) => [thing.id, thing])).values()];
}

function fitting(view: View, pool: Thing[], kind: "table" | "list", name?: Name): Thing[] {
  const tables = pool.filter(isWholeTable);
  const lists = pool.filter((thing) => thing.role === "list" || thing.role === "listbox");
  const grids = pool.filter(
    (thing) =>
      thing.role !== "list" &&
      thing.children.some(
        (child) => isCard(child) && collect(child, isField).length < 2 && !hasWord(child, /\b(form|field)\b/),
      ),
  );
  const inContent = (things: Thing[]) => things.filter((thing) => !isChrome(thing));
  const likeliest = () => [
    inContent(tables),
    tables,
    ...(kind === "list" ? [outermost(inContent(lists)), outermost(inContent(grids)), lists] : []),
  ];
  if (!name)
    return (
      (kind === "list" && inContent(tables).length > 0
        ? [...inContent(tables), ...outermost(inContent(lists)).filter((list) => !tableOf(list))]
        : likeliest().find((found) => found.length > 0)) ?? []
    );

  const all = [...tables, ...lists, ...grids];
  const noun = name.words.text;
  const followsEmptyNote = emptyNoteTest(view, noun);
  const sections = namedSections(pool, name);
  const titled = sections.flatMap((section) => {
    const inside = new Set(collect(section, () => true));
    // A dialog is no part of the section that it opens over.
    const isOwn = (thing: Thing) =>
      thing === section || (inside.has(thing) && dialogOf(thing) === dialogOf(section) && !followsEmptyNote(thing));
    return (
      [inContent(tables), inContent(lists), tables, lists, grids]
        .map((things) => outermost(things.filter(isOwn)))
        .find((found) => found.length > 0) ?? (name.words.literal ? section : [])
    );
  });
  if (titled.length > 0 || name.words.literal)
    return titled.length > 0 ? titled : all.filter((thing) => thing.hints?.ids?.includes(name.words.text));

  // An empty or one-entry container shows no repetition, but its class may still say that it is the list.
  const declared = pool.filter(
    (thing) => thing.role === "group" && hasWord(thing, /\b(list|grid|items)\b/) && mentions(thing.hints?.words, noun),
  );
  const about = (rank: number, ...sorts: Thing[][]) =>
    sorts
      .map((things) => outermost(inContent(things).filter((thing) => rankFor(thing, noun) === rank)))
      .find((found) => found.length > 0);
  const [main = []] = likeliest().filter((found) => found.length > 0);
  const isSubject = (thing: Thing) =>
    pageIsAbout(view, thing, noun) && !isUnderPeer(view, thing, noun) && !followsEmptyNote(thing);
  const subject = main.length === 1 && main.every(isSubject) ? main : undefined;
  const mainTable = subject?.[0]?.role === "table" ? subject : undefined;
  return (
    about(0, tables, lists, grids, declared) ??
    about(1, tables, lists) ??
    mainTable ??
    about(1, grids, declared) ??
    subject ??
    []
  );
}

/** The row, list item or card that a thing is in. */
export function rowAround(thing: Thing): Thing | undefined {
  const row = closest(thing, isRow);
  if (row?.role === "row" && row.parent && tableOf(row)) return row;
  const text = textOf(thing);
  const hasMore = (each: Thing) =>
    textOf(each) !== text ||
    collect(each, (part) => part !== thing && (isField(part) || part.role === "button")).length > 0;
  const around = lineage(thing).filter((each) => each.breaks && hasMore(each));
  const card =
    around.find((each) => each.repeats) ??
    around
      .slice(0, 4)
      .findLast(
        (each) =>
          hasWord(each, CARD) &&
          !hasWord(each, /\b(list|container|grid)\b/) &&
          !each.children.some((child) => child.role === "heading" && child.level === 1),
      );
  return row && (!card || card.order <= row.order || textOf(row).length < 400) ? row : (card ?? row);
}

interface RowMatches {
  rows: Thing[];
  /** The name is only a part of what they show. */
  partly: boolean;
}

/** Rows that show this text as a cell, a link or a line of its own; failing those, as part of one. */
export function rowsHolding(pool: Thing[], name: Name): RowMatches {
  const rowsOf = (holders: Thing[]) => {
    const rows = [
      ...new Set(
        holders.flatMap((holder) =>
          closest(holder, ({ role }) => role === "columnheader") ? [] : (rowAround(holder) ?? []),
        ),
      ),
    ];
    const content = rows.filter((row) => !isChrome(row));
    const likely = content.length > 0 ? content : rows;
    return likely.some(({ role }) => role === "row") ? likely.filter(({ role }) => role === "row") : likely;
  };
  const values = pool.filter(
    (thing) =>
      thing.role === "textbox" && name.fit(thing.value) !== undefined && closest(thing, ({ role }) => role === "row"),
  );
  const whole = rowsOf([...textsNamed(pool, name).filter((text) => isWholeRun(text, name)), ...values]);
  if (whole.length > 0) return { rows: whole, partly: false };
  return {
    rows: rowsOf(pool.filter((thing) => thing.text !== undefined && containsWords(thing.text, name.words.text))),
    partly: true,
  };
}

/** A highlighted "Ann" in "Anna" is not a text of its own. */
function isWholeRun(text: Thing, name: Name): boolean {
  const run = closest(text, (each) => each.breaks !== undefined || isPressable(each));
  return (
    !run ||
    name.fitOfText(run) !== undefined ||
    (run.role !== "cell" && containsWords(textOf(run), name.words.text)) ||
    textOf(run)
      .split("\n")
      .some((line) => name.fit(line) !== undefined)
  );
}
