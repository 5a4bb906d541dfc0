// Which table or list a kind and a noun mean: "the table", "the Orders list", "3 customers".

import type { Kind } from "../../core/op/target.ts";
import { ANY_RECORD } from "../../locales/generic-nouns.ts";
import { ADD_TO_CART, FOR_SALE } from "../../locales/page-words.ts";
import { prefer } from "../../util/lists.ts";
import { gather } from "../geometry.ts";
import { saysEmpty } from "../model/asides.ts";
import type { Collection } from "../model/collections.ts";
import { asCollection, collectionsIn, inContent, isChrome } from "../model/collections.ts";
import { mainHeadings, subjectsOf } from "../model/identity.ts";
import { isOneLine } from "../model/lettering.ts";
import { keyHeadersOf } from "../model/records.ts";
import { allTitlesOf, reachOf, sectionUnder, titlesOf, titlesOver } from "../model/sections.ts";
import { soleRecordIn } from "../model/sole-record.ts";
import { tableOf } from "../model/tables.ts";
import { isAbout, isNoun, mentions } from "../text/nouns.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  dialogOf,
  hasWord,
  holds,
  isControl,
  isInside,
  isPressable,
  isTickable,
  lineage,
  outermost,
  rootOf,
  textOf,
  textsIn,
} from "../things.ts";
import type { Candidate, Sign } from "./candidate.ts";
import { allBy, byPrecedence, candidate, ifUnique } from "./candidate.ts";
import type { Name } from "./names.ts";
import type { Query } from "./query.ts";

const isTable = ({ form }: Collection) => form === "table";

/** Chips, lines of a paragraph or figures with captions: things that repeat, and are hardly what a page lists. */
function isSlight({ rows, form }: Collection): boolean {
  const isTile = (row: Thing) =>
    textsIn(row).length < 4 && textsIn(row).some((text) => /^\d[\d,.]*%?$/.test(textOf(text)));
  return (
    form !== "table" &&
    rows
      .slice(0, 10)
      .every(
        (row) =>
          (isOneLine(row, 200) && textsIn(row).length < 2 && !holds(row, isTickable)) ||
          (isTile(row) && !holds(row, isControl)),
      )
  );
}

/** Of lists that nothing but their kind tells apart, those that a person would call so. */
function likeliest(all: Collection[], kind?: Kind): Collection[] {
  const content = inContent(all);
  const tables = content.filter(isTable);
  if (kind === "table") {
    const declared = tables.filter((each) => each.declared || each.rows.length > 1);
    return [declared, tables, all.filter(isTable)].find((found) => found.length > 0) ?? [];
  }
  const firm = content.filter((each) => each.declared || !isSlight(each));
  return prefer(firm.length > 0 ? firm : content, ({ rows, form }) => rows.length > 0 || form === "table");
}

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
  return found.flatMap(asCandidate).map((each) => ({ ...each, wider: others.map(({ thing }) => thing) }));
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

/** Where the header is a table of its own, the caption is on that one. */
const captionOf = ({ thing, headers: [header] }: Collection) => thing.name ?? (header && tableOf(header)?.name);

/** What stands under a title before any lesser title. */
export function ownPartOf(title: Thing): Thing {
  const { area } = sectionUnder(title);
  const subtitle = titlesOf(rootOf(title)).find(
    (other) => other.order > title.order && isInside(other, area) && !isInside(other, area.children[0] ?? title),
  );
  if (!subtitle) return area;
  const before = (part: Thing): Thing[] =>
    part.order >= subtitle.order ? [] : isInside(subtitle, part) ? part.children.flatMap(before) : [part];
  return gather(title, area.children.flatMap(before));
}

const saysItIsEmpty = (title: Thing) =>
  textOf(ownPartOf(title))
    .split("\n")
    .some((line) => saysEmpty(line, textOf(title)));

function byClass({ thing, rows }: Collection, name: Name): Sign | undefined {
  if (thing.hints?.ids?.includes(name.words.text)) return "id";
  if (name.words.literal) return undefined;
  const [title] = titlesOver(thing);
  // A wrapper's class speaks for the list only if no other title comes between them.
  const holders = lineage(thing)
    .slice(0, 3)
    .filter((each, depth) => depth === 0 || (each.parent?.role !== "page" && !(title && isInside(title, each))));
  const marked = [...holders, ...rows.slice(0, 1)];
  return marked.some(({ hints }) => mentions(hints?.words, name.words.text)) ? "class" : undefined;
}

function named(query: Query, name: Name): Candidate[] {
  const { view, scope, kind } = query;
  const noun = name.words.text;
  const isExact = (words?: string) =>
    words !== undefined && (name.fit(words) !== undefined || isNoun(words.replace(/ \d+$/, ""), noun));
  const titles = allTitlesOf(view.root).filter(
    (title) => isInside(title, scope) || isInside(scope, sectionUnder(title).area),
  );
  const all = collectionsIn(scope);
  const labels = [...titles.map(textOf), ...all.map(captionOf)];
  // "The orders" are not the "Cancelled orders" where the page has both.
  const speaks = name.words.literal || labels.some(isExact) ? isExact : (words?: string) => isAbout(words, noun);
  const own = titles.filter((title) => speaks(textOf(title)));

  const content = inContent(all);
  const [main, other] = prefer(likeliest(all), isTable);
  const subjects = main && !other && !name.words.literal ? subjectsOf(view, dialogOf(main.thing)) : [];
  const isSubject = subjects.some((words) => isAbout(words, noun)) && !own.some(saysItIsEmpty);

  const found = all.flatMap((each) => {
    const { thing } = each;
    const holder = lineage(thing)
      .slice(0, 3)
      .find((around) => around.name !== undefined);
    if (speaks(captionOf(each)) || (speaks(holder?.name) && content.includes(each))) return candidate(thing, "name");
    const [nearest, ...outer] = titlesOver(thing);
    const isTitled =
      nearest &&
      own.includes(nearest) &&
      (content.includes(each) ||
        (each.inside && !each.incidental && isInside(nearest, each.inside)) ||
        (isChrome(nearest) && !each.inside && each.declared));
    // What is listed after a note that there is nothing is something else, such as suggestions.
    const followsNote =
      isTitled &&
      each.rows.length > 0 &&
      textsIn(ownPartOf(nearest)).some((text) => text.order < thing.order && saysEmpty(textOf(text), textOf(nearest)));
    if (followsNote) return candidate(thing, "outerTitle");
    if (isTitled) return candidate(thing, "title");
    if (each.incidental) return [];
    const isOnly = each === main && !other;
    const isPageTitle =
      !nearest || mainHeadings(view.root).some((heading) => heading === nearest && outer.length === 0);
    if (isOnly && isSubject && isPageTitle && own.length === 0) return candidate(thing, "subject");
    const isUnder =
      outer.some((title) => own.includes(title) && !saysItIsEmpty(title)) || (isOnly && isSubject && own.length === 0);
    const isKey =
      isTable(each) &&
      !name.words.literal &&
      keyHeadersOf(each)
        .slice(0, 2)
        .some((header, index) => mentions(header, noun) && (index === 0 || !isNoun(header, noun)));
    const [first, ...more] = [
      isUnder && ("outerTitle" as const),
      byClass(each, name),
      isKey && ("mention" as const),
    ].filter(Boolean);
    const isBorneOut = isTable(each) ? isOnly || first === "class" || first === "id" : !isUnder;
    return candidate(thing, first, ...more, isBorneOut && "shape");
  });

  const listed = found.filter(({ signs }) => signs[0] === "title" || signs[0] === "name");
  if (listed.length > 0) {
    const collections = listed.flatMap(({ thing }) => asCollection(thing) ?? []);
    const kept = prefer(
      prefer(collections, (each) => kind !== "table" || isTable(each)),
      (each) => !isSlight(each) || (each.declared && !collections.some(isTable)),
    );
    const wider = content
      .filter((each) => !kept.includes(each) && collections.includes(each))
      .map(({ thing }) => thing);
    return listed.filter(({ thing }) => kept.some((each) => each.thing === thing)).map((each) => ({ ...each, wider }));
  }
  // A title with no list of its own stands for one that is empty, or that is in a form which is not known.
  const bare = own.filter((title) => !found.some(({ thing }) => titlesOver(thing).includes(title)));
  const sections = bare.map((title): Candidate => {
    const section = sectionUnder(title);
    // The title of its one record is no subtitle.
    const thing = soleRecordIn(section.area)?.doubtful.length === 0 ? section.area : ownPartOf(title);
    return { thing, signs: ["title"], wider: [reachOf(section)] };
  });
  return byPrecedence(
    () => sections.filter(({ thing }) => thing.children.length > 1),
    () => found,
    () => sections,
    () => holders(query, name),
    () => !name.words.literal && ANY_RECORD.test(name.key) && unnamed(query),
  );
}

/** An empty container shows no repetition, but its class may still say both that it is a list and of what. */
function holders({ pool }: Query, name: Name): Candidate[] {
  const isHolder = (thing: Thing) =>
    thing.role === "group" && hasWord(thing, /\b(list|grid|items)\b/) && mentions(thing.hints?.words, name.words.text);
  const found = name.words.literal ? [] : outermost(pool.filter((thing) => isHolder(thing) && !isChrome(thing)));
  return ifUnique(allBy("class", found));
}

export function listCandidates(query: Query): Candidate[] {
  const { name } = query;
  if (!name) return unnamed(query);
  return !name.words.literal && FOR_SALE.test(name.key) ? productsForSale(query) : named(query, name);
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
        .some(({ hints }) => mentions(hints?.words, name.words.text)));
  return outermost(pool.filter((thing) => isList(thing) && !isChrome(thing) && isCalled(thing)));
}
