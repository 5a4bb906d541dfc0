// Finds the parts of a page that a step can be limited to: landmarks, dialogs and titled sections.

import type { Kind } from "../core/op/target.ts";
import type { Role } from "../core/screen.ts";
import { iconWords } from "../locales/page-words.ts";
import { type Name, textsNamed } from "./bind/names.ts";
import { sectionUnder } from "./model/fields.ts";
import { containsWords, fold } from "./text/words.ts";
import {
  closest,
  collect,
  hasText,
  hasWord,
  innermost,
  isControl,
  isField,
  isPressable,
  lineage,
  outermost,
  seenInside,
  siblingsAfter,
  type Thing,
  textOf,
} from "./things.ts";

const inContent = (thing: Thing) =>
  closest(
    thing.parent,
    (each) =>
      ["dialog", "table", "region", "form", "listitem"].includes(each.role) ||
      hasWord(each, /\b(card|panel|table|tabs)\b/),
  ) !== undefined;
const isCalendar = (thing: Thing) =>
  /\b1\s+2\s+3\b[\s\S]*\b27\s+28\b/.test(textOf(thing)) && textOf(thing).length < 1200;

const offersClicks = (thing: Thing, words = /./) =>
  seenInside(thing, (part) => (isPressable(part) || part.clickable === true) && words.test(textOf(part))).length > 0;
const isRowOfPageNumbers = (thing: Thing) =>
  hasWord(thing, /page/) && (thing.box?.[3] ?? 0) < 80 && offersClicks(thing, /^\d+$/);

function isColumnAtLeft(thing: Thing): boolean {
  const [left = 0, , width = 0, height = 0] = thing.box ?? [];
  return left < 20 && width < 400 && height > Math.max(400, width * 1.5) && offersClicks(thing);
}

interface Landmark {
  role?: Role;
  words: RegExp;
  test?(thing: Thing): boolean;
  /** How it looks where neither a role nor a class name gives it away. */
  shape?(thing: Thing): boolean;
}

const LANDMARKS: Partial<Record<Kind, Landmark>> = {
  navigation: { role: "navigation", words: /\b(nav|navbar|navigation|menu|menubar)\b/ },
  menu: { role: "menu", words: /\b(menu|nav|navbar)\b/ },
  sidebar: {
    role: "sidebar",
    words: /\b(sidebar|side (bar|nav|menu|panel)|sidenav|sider|aside)\b/,
    test: ({ box }) => !box || box[2] < 600,
    shape: isColumnAtLeft,
  },
  header: { role: "header", words: /\b(header|topbar|top bar|navbar|masthead)\b/, test: (thing) => !inContent(thing) },
  footer: { role: "footer", words: /\bfooter\b/, test: (thing) => !inContent(thing) },
  main: { role: "main", words: /\b(main|content)\b/ },
  pagination: { words: /\b(paginat\w+|pager|paging)\b/, shape: isRowOfPageNumbers },
  calendar: { words: /calendar|picker/, test: isCalendar },
  form: { role: "form", words: /\bform\b/ },
  frame: { role: "frame", words: /^$./ },
  tooltip: { role: "tooltip", words: /\b(tooltip|popover)\b/ },
  spinner: { role: "progress", words: /\b(spinner|loader|loading|spin)\b/, test: (thing) => textOf(thing).length < 40 },
};

export const isLandmarkKind = (kind: Kind) => kind in LANDMARKS;

/** By role where the page has one, else by the customary class names. */
export function landmarks(pool: Thing[], kind: Kind): Thing[] {
  const { role, words = /^$./, test = () => true, shape } = LANDMARKS[kind] ?? {};
  const byRole = pool.filter((thing) => thing.role === role && test(thing));
  if (byRole.length > 0 && kind !== "navigation" && kind !== "menu" && kind !== "sidebar") return outermost(byRole);
  const named = (thing: Thing) =>
    hasWord(thing, words) || words.test(fold(thing.name ?? "")) || (kind === "calendar" && thing.role === "table");
  const found = outermost([
    ...byRole,
    ...pool.filter((thing) => thing.parent?.role !== "page" && !isControl(thing) && named(thing) && test(thing)),
  ]);
  if (found.length === 0 && shape) return outermost(pool.filter(shape));
  return found.sort((one, other) => one.order - other.order);
}

/** A popup may be a window, and the browser's alert is a message as much as a dialog. */
export function dialogs(pool: Thing[], kind: Kind): Thing[] {
  const boxes = pool.filter((thing) => thing.role === "dialog" && (thing.unseen || hasText(thing)));
  const strays =
    kind === "popup"
      ? pool.filter((thing) => thing.popup)
      : pool.filter((thing) => thing.role === "tooltip" && seenInside(thing, isPressable).length > 0);
  return boxes.length > 0 ? boxes : strays;
}

export const isMessageKind = (kind?: Kind) => kind === "message" || kind === "error" || kind === "success";

export function messageBoxes(pool: Thing[], kind: Kind): Thing[] {
  const isBox = (thing: Thing) =>
    kind === "message" ? thing.role === "alert" || thing.native === true : thing.tone === kind;
  const isSmall = (thing: Thing) => collect(thing, isField).length === 0 && thing.role !== "label";
  return outermost(
    pool.filter((thing) => isBox(thing) && thing.role !== "option" && isSmall(thing) && textOf(thing) !== ""),
  );
}

const singular = (word: string) =>
  word
    .replace(/ies$/, "y")
    .replace(/(?<=s|x|ch|sh)es$/, "")
    .replace(/(?<!s)s$/, "");

/** Whether words such as a caption or a class name speak of this noun, in the singular or the plural. */
export function mentions(words: string | undefined, noun: string): boolean {
  const plain = (text: string) => fold(text).replace(/[a-z]+/g, singular);
  return words !== undefined && containsWords(plain(words), plain(noun));
}

/** Whether a thing that is already known to be a dialog, form or the like bears this title. */
export function isTitled(area: Thing, name: Name): boolean {
  const firstLine = textOf(area).split("\n")[0];
  const headings = seenInside(area, (thing) => thing.role === "heading")
    .slice(0, 2)
    .map(textOf);
  const titles = [area.name, area.hints?.title, firstLine, ...headings];
  if (titles.some((title) => name.fit(title) !== undefined) || area.hints?.ids?.includes(name.words.text)) return true;
  return !name.words.literal && [...titles, area.hints?.words].some((title) => mentions(title, name.words.text));
}

const CONTAINERS = new Set<Role>([
  "dialog",
  "region",
  "form",
  "navigation",
  "sidebar",
  "list",
  "table",
  "radiogroup",
  "listbox",
  "menu",
  "frame",
  "group",
]);

/** The containers that markup gives this name, else the sections under such a heading. */
export function namedSections(pool: Thing[], name: Name): Thing[] {
  const named = pool.filter(
    (thing) => CONTAINERS.has(thing.role) && thing.children.length > 0 && name.fit(thing.name) !== undefined,
  );
  if (named.length > 0) return outermost(named);
  const headings = textsNamed(pool, name).filter((title) => closest(title, ({ role }) => role === "heading"));
  return headings.flatMap((title) => sectionUnder(title) ?? []);
}

/** Sections whose title is plain text and, for a paraphrase, containers whose class or id says the word. */
export function looselyNamedSections(pool: Thing[], name: Name): Thing[] {
  const titles = textsNamed(pool, name).filter(
    (title) => !closest(title, (each) => isPressable(each) || each.role === "row"),
  );
  const sections = titles.flatMap((title) => sectionUnder(title) ?? []);
  if (sections.length > 0) return sections;
  const words = name.words.literal ? [] : iconWords(name.key);
  const says = (thing: Thing) =>
    thing.hints?.ids?.includes(name.words.text) || words.some((word) => mentions(thing.hints?.words, word));
  const isArea = (thing: Thing) => thing.children.length > 0 && thing.parent?.role !== "page" && !isControl(thing);
  const mentioned = pool.filter((thing) => isArea(thing) && says(thing));
  // A wrapper of most of the page may carry the word as a mere state: "filtered", "with-sidebar".
  const page = pool[0] ? textOf(pool[0]).length : 0;
  const modest = mentioned.filter((thing) => textOf(thing).length < page * 0.8);
  return modest.length > 0 ? outermost(modest) : innermost(mentioned);
}

/** What a tab shows, while it is the open one. */
export function panelOf(tab: Thing): Thing | undefined {
  if (tab.selected === false) return undefined;
  const after = lineage(tab).slice(0, 6).flatMap(siblingsAfter);
  const panels = outermost(after.flatMap((thing) => seenInside(thing, ({ role }) => role === "region")));
  const isItsOwn = ({ name }: Thing) => name !== undefined && containsWords(textOf(tab), name);
  return panels.find(isItsOwn) ?? panels.slice(0, 1).find(({ name }) => !name);
}
