// Which table or list a kind and a noun mean: "the table", "the Orders list", "3 customers".

import { ANY_RECORD, RESULTS } from "../../locales/generic-nouns.ts";
import { RECORD_NOUNS } from "../../locales/markup-words.ts";
import { ADD_TO_CART, CART, FOR_SALE } from "../../locales/page-words.ts";
import { KEEPING_PLACE, RECORD_TITLE } from "../../locales/place-words.ts";
import { gather } from "../geometry.ts";
import type { Collection } from "../model/collections.ts";
import { asCollection, collectionsIn, inContent } from "../model/collections.ts";
import { mainHeadings, subjectsOf } from "../model/identity.ts";
import { isChrome } from "../model/incidental.ts";
import { isMinor, isTabular, likeliest } from "../model/likely-lists.ts";
import { isTitle, titlesOver } from "../model/sections.ts";
import { inSingular, isAbout, isNoun, markupMentions } from "../text/nouns.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  dialogOf,
  hasWord,
  holds,
  isControl,
  isInside,
  isPressable,
  isShort,
  lineage,
  outermost,
  rootOf,
  textOf,
} from "../things.ts";
import { speaksOf } from "./borne-out.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, byPrecedence, candidate, ifUnique } from "./candidate.ts";
import { listsCalled } from "./list-names.ts";
import type { Name } from "./names.ts";
import type { Query } from "./query.ts";

const asCandidate = (each: Collection) => candidate(each.thing, each.declared ? "role" : "layout");

function unnamed({ scope, kind }: Query): Candidate[] {
  const own = asCollection(scope);
  if (own) return asCandidate(own);
  const all = collectionsIn(scope);
  const likely = likeliest(all, kind);
  // Within a menu or a sidebar that the step names, its lists are the content.
  const found =
    likely.length > 0 || scope.role === "page" || kind === "table" ? likely : all.filter(({ inside }) => !inside);
  const others = kind === "table" ? [] : inContent(all).filter((each) => !found.includes(each));
  // A few chips may be all that was recognised of a list.
  const wider =
    found.every(isMinor) && found.some(({ declared }) => !declared) ? [scope] : others.map(({ thing }) => thing);
  return found.flatMap(asCandidate).map((each) => ({ ...each, wider }));
}

/** Whatever offers "Add to cart", with the cards or rows beside it that do not, such as one that is sold out. */
function productsForSale({ scope }: Query): Candidate[] {
  const isOffer = (thing: Thing) => isPressable(thing) && ADD_TO_CART.test(fold(thing.name ?? textOf(thing)));
  const selling = inContent(collectionsIn(scope)).filter(({ rows }) => rows.some((row) => holds(row, isOffer)));
  return allBy(
    "value",
    selling.map(({ thing }) => thing),
  );
}

/** An empty container shows no repetition, but its class may still say both that it is a list and of what. */
function holders({ pool }: Query, name: Name): Candidate[] {
  const isHolder = (thing: Thing) =>
    thing.role === "group" &&
    hasWord(thing, /\b(list|grid|items)\b/) &&
    markupMentions(thing.hints?.words, name.words.text);
  const found = name.words.literal ? [] : outermost(pool.filter((thing) => isHolder(thing) && !isChrome(thing)));
  return ifUnique(allBy("class", found));
}

/** A search may answer with a table for each sort of record. */
function allResults({ scope }: Query): Candidate[] {
  const tables = likeliest(collectionsIn(scope))
    .filter(isTabular)
    .map(({ thing }) => thing);
  const [first, other] = tables;
  return first && other && tables.every((table) => titlesOver(table)[0] === titlesOver(first)[0])
    ? candidate(gather(first, tables), "subject")
    : [];
}

/**
 * The noun is not that of a list's records: its class or its first header says that they are another sort, or the noun asks for
 * only some of a sort, as "unread messages" does.
 */
export function isOfOtherSort({ thing, headers }: Collection, noun: string): boolean {
  const key = inSingular(noun);
  const isNarrowed = RECORD_NOUNS.some((sort) => key !== sort && key.endsWith(/^\w/.test(sort) ? ` ${sort}` : sort));
  const header = headers.map(textOf).find(Boolean);
  const said = RECORD_NOUNS.filter(
    (sort) => markupMentions(thing.hints?.words, sort) || (header !== undefined && isNoun(header, sort)),
  );
  return (
    (isNarrowed && !RECORD_NOUNS.includes(key)) || (said.length > 0 && !said.some((sort) => markupMentions(sort, noun)))
  );
}

/** The content round a list has the noun, as "Add user" does, or its records' markup or addresses have. */
function isSpokenOf({ thing: list, headers, rows }: Collection, noun: string): boolean {
  const isInMarkup = ({ hints }: Thing) => [hints?.words, hints?.href].some((words) => markupMentions(words, noun));
  // A table with a Customer column need not be of customers.
  const parts = [...headers, ...rows];
  const isAround = (thing: Thing) =>
    (thing.text !== undefined || isControl(thing)) && !parts.some((part) => isInside(thing, part)) && !isChrome(thing);
  return (
    rows.slice(0, 5).some((row) => holds(row, isInMarkup)) ||
    holds(dialogOf(list) ?? rootOf(list), (thing) => speaksOf(thing, noun) && isAround(thing))
  );
}

/** The page's one list goes by a noun of the tester's own if the page bears it out, and uses neither word otherwise. */
function theOnlyList(query: Query, name: Name): Candidate[] {
  const { view } = query;
  const [only, other] = unnamed(query).flatMap(({ thing }) => asCollection(thing) ?? []);
  if (!query.target.kind || !only || other || isMinor(only) || CART.test(name.key)) return [];
  if (
    subjectsOf(view, dialogOf(only.thing)).some((words) => isAbout(words, name.key)) &&
    titlesOver(only.thing).length < 2
  )
    return candidate(only.thing, "mention", "unique");
  const title = fold(
    only.thing.name ?? textOf(titlesOver(only.thing)[0] ?? mainHeadings(view.root)[0] ?? gather(only.thing, [])),
  );
  const isOfOthers = RECORD_TITLE.test(title) && !KEEPING_PLACE.test(title);
  const isElsewhere = holds(
    view.root,
    (thing) =>
      (isPressable(thing) || isTitle(thing)) &&
      !isInside(thing, only.thing) &&
      isShort(thing, name.key.length) &&
      isNoun(textOf(thing), name.key),
  );
  return isOfOthers || isElsewhere || isOfOtherSort(only, name.key)
    ? []
    : candidate(only.thing, "description", isSpokenOf(only, name.key) && "mention");
}

function namedLists(query: Query, name: Name): Candidate[] {
  return byPrecedence(
    () => listsCalled(query, name),
    () => holders(query, name),
    () => !name.words.literal && RESULTS.test(name.key) && allResults(query),
    () => !name.words.literal && ANY_RECORD.test(name.key) && unnamed(query),
    () => !name.words.literal && theOnlyList(query, name),
  );
}

export function listCandidates(query: Query): Candidate[] {
  const { name } = query;
  if (!name) return unnamed(query);
  return !name.words.literal && FOR_SALE.test(name.key) ? productsForSale(query) : namedLists(query, name);
}

/** A list that the page has hidden, or that has nothing in it to be seen by. */
export function unseenLists({ pool, name, kind }: Query): Thing[] {
  const isList = (thing: Thing) => thing.role === "table" || (kind === "list" && thing.role === "list");
  const isCalled = (thing: Thing) =>
    !name ||
    name.fit(thing.name) !== undefined ||
    (!name.words.literal &&
      lineage(thing)
        .slice(0, 2)
        .some(({ hints }) => markupMentions(hints?.words, name.words.text)));
  return outermost(pool.filter((thing) => isList(thing) && !isChrome(thing) && isCalled(thing)));
}
