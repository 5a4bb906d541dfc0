// Which list a noun means: by its caption, the title over it, what the page is about, or two weaker signs.

import type { Kind } from "../../core/op/target.ts";
import { prefer } from "../../util/lists.ts";
import { saysEmpty } from "../model/asides.ts";
import type { Collection } from "../model/collections.ts";
import { asCollection, collectionsIn, inContent } from "../model/collections.ts";
import { mainHeadings, subjectsOf } from "../model/identity.ts";
import { isChrome } from "../model/incidental.ts";
import { keyHeadersOf } from "../model/key-columns.ts";
import { isMinor, isTabular, likeliest } from "../model/likely-lists.ts";
import { looksLikePager } from "../model/paging.ts";
import { allTitlesOf, ownPartOf, reachOf, sectionUnder, titlesOver } from "../model/sections.ts";
import { sureRecordIn } from "../model/sole-record.ts";
import { leavesOf, tableOf } from "../model/tables.ts";
import { isAbout, isNoun, markupMentions, mentions } from "../text/nouns.ts";
import type { Thing } from "../things.ts";
import { dialogOf, holds, isEntry, isInside, lineage, rootOf, textOf, textsIn } from "../things.ts";
import type { Candidate, Sign } from "./candidate.ts";
import { byPrecedence, candidate, thingsOf } from "./candidate.ts";
import type { Name } from "./names.ts";
import type { Query } from "./query.ts";

/** Where the header is a table of its own, the caption is on that one. */
function captionOf({ thing, headers }: Collection): string | undefined {
  const [header] = headers;
  // A header that stands over all the others is a caption too.
  const isOverAll = header && headers.length > 2 && leavesOf(headers, header).length === leavesOf(headers).length;
  return thing.name ?? (header && tableOf(header)?.name) ?? (isOverAll ? textOf(header) : undefined);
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
  return marked.some(({ hints }) => markupMentions(hints?.words, name.words.text)) ? "class" : undefined;
}

/** What the page says of a noun, worked out once for all of its lists. */
interface NounEvidence {
  name: Name;
  /** Whether a caption or a title is that of the noun. */
  speaks(words?: string): boolean;
  /** The titles that are. */
  titles: Thing[];
  content: Collection[];
  /** The page's one list, if it has just one. */
  only?: Collection;
  /** No title is the noun's, and the page as a whole is about it. */
  isSubject: boolean;
}

function evidenceFor({ view, scope }: Query, name: Name): NounEvidence {
  const { text: noun, literal } = name.words;
  const all = collectionsIn(scope);
  const titles = allTitlesOf(view.root).filter(
    (title) => isInside(title, scope) || isInside(scope, sectionUnder(title).area),
  );
  const isExact = (words?: string) =>
    words !== undefined && (name.fit(words) !== undefined || isNoun(words.replace(/ \d+$/, ""), noun));
  // "The orders" are not the "Cancelled orders" where the page has both.
  const speaks =
    literal || [...titles.map(textOf), ...all.map(captionOf)].some(isExact)
      ? isExact
      : (words?: string) => isAbout(words, noun);
  const own = titles.filter((title) => speaks(textOf(title)));
  const [main, other] = prefer(likeliest(all), isTabular);
  const only = other ? undefined : main;
  const subjects = only && !literal && own.length === 0 ? subjectsOf(view, dialogOf(only.thing)) : [];
  return {
    name,
    speaks,
    titles: own,
    content: inContent(all),
    only,
    isSubject: subjects.some((words) => isAbout(words, noun)),
  };
}

function isTitledBy(list: Collection, title: Thing, { titles, content }: NounEvidence): boolean {
  const isInPanel = list.inside !== undefined && !list.incidental && isInside(title, list.inside);
  const isInSidebar = isChrome(title) && !list.inside && list.declared && !looksLikePager(list.thing);
  return titles.includes(title) && (content.includes(list) || isInPanel || isInSidebar);
}

/** What is listed after a note that there is nothing is something else, such as suggestions. */
const followsNote = ({ thing, rows }: Collection, title: Thing) =>
  rows.length > 0 &&
  textsIn(ownPartOf(title)).some((text) => text.order < thing.order && saysEmpty(textOf(text), textOf(title)));

/** A table of orders starts with "Order" or has an "Order no."; one that only goes on to "Customer" is not of customers. */
const hasKeyOf = (list: Collection, { words: { text, literal } }: Name) =>
  isTabular(list) &&
  !literal &&
  keyHeadersOf(list)
    .slice(0, 2)
    .some((header, index) => mentions(header, text) && (index === 0 || !isNoun(header, text)));

function guessesFor(list: Collection, isUnder: boolean, { name, only }: NounEvidence): Candidate[] {
  const markup = byClass(list, name);
  const signs: (Sign | false | undefined)[] = [isUnder && "outerTitle", markup, hasKeyOf(list, name) && "mention"];
  const [first, ...more] = signs.filter(Boolean);
  // Under a lesser title, only a page's one table is likely to be what the greater one is about.
  const isBorneOut = isTabular(list) ? list === only || first === markup : !isUnder;
  return candidate(list.thing, first, ...more, isBorneOut && "shape");
}

function candidateOf(list: Collection, evidence: NounEvidence): Candidate[] {
  const { thing } = list;
  const { speaks, titles, content } = evidence;
  const holder = lineage(thing)
    .slice(0, 3)
    .find(({ name }) => name !== undefined);
  if (speaks(captionOf(list)) || (speaks(holder?.name) && content.includes(list))) return candidate(thing, "name");
  const [nearest, ...outer] = titlesOver(thing);
  if (nearest && isTitledBy(list, nearest, evidence))
    return candidate(thing, followsNote(list, nearest) ? "outerTitle" : "title");
  // A side panel's list is what its markup calls it, where the page says nothing else of the noun.
  if (list.incidental)
    return candidate(thing, titles.length === 0 && list.declared && byClass(list, evidence.name), "shape");
  const isSubject = evidence.isSubject && list === evidence.only;
  const isUnderPageTitle = !nearest || (outer.length === 0 && mainHeadings(rootOf(thing)).includes(nearest));
  if (isSubject && isUnderPageTitle) return candidate(thing, "subject");
  return guessesFor(
    list,
    isSubject || outer.some((title) => titles.includes(title) && !saysItIsEmpty(title)),
    evidence,
  );
}

/** Of the lists under one title, minor ones give way. They may still hold what is said to be absent. */
function substantial(candidates: Candidate[], kind?: Kind): Candidate[] {
  const lists = candidates.flatMap(({ thing }) => asCollection(thing) ?? []);
  const ofKind = prefer(lists, (list) => kind !== "table" || isTabular(list));
  const kept = prefer(ofKind, (list) => !isMinor(list) || (list.declared && !lists.some(isTabular))).map(
    ({ thing }) => thing,
  );
  const wider = thingsOf(candidates).filter((thing) => !kept.includes(thing));
  return candidates.filter(({ thing }) => kept.includes(thing)).map((each) => ({ ...each, wider }));
}

/** A title with no list of its own stands for one that is empty, or that is in a form which is not known. */
function asBareSection(title: Thing): Candidate {
  const section = sectionUnder(title);
  // The title of its one record is no subtitle.
  const thing = sureRecordIn(section.area) ? section.area : ownPartOf(title);
  return { thing, signs: [section.unsure ? "outerTitle" : "title"], wider: [reachOf(section)] };
}

/** A title's box may hold only the filters, with the table in the next box under no title of its own. */
function listAfterFilters(title: Thing, { content }: NounEvidence): Candidate[] {
  const { area } = sectionUnder(title);
  const next = content.find(({ thing }) => thing.order > title.order);
  const isOnlyFilters =
    holds(area, isEntry) && !saysItIsEmpty(title) && !content.some(({ thing }) => isInside(thing, area));
  return next && isOnlyFilters && isTabular(next) && titlesOver(next.thing).length === 0
    ? candidate(next.thing, "outerTitle", "position")
    : [];
}

export function listsCalled(query: Query, name: Name): Candidate[] {
  const evidence = evidenceFor(query, name);
  const found = collectionsIn(query.scope).flatMap((list) => candidateOf(list, evidence));
  const titled = found.filter(({ signs: [sign] }) => sign === "title" || sign === "name");
  if (titled.length > 0) return substantial(titled, query.kind);
  const filtered = evidence.titles.flatMap((title) => listAfterFilters(title, evidence));
  if (filtered.length > 0) return filtered;
  const sections = evidence.titles
    .filter((title) => !found.some(({ thing }) => titlesOver(thing).includes(title)))
    .map(asBareSection);
  return byPrecedence(
    () => sections.filter(({ thing }) => thing.children.length > 1),
    () => found,
    () => sections,
  );
}
