// The standard parts of a page, by their roles, or by a customary class together with the shape that they have.

import type { Kind, Side } from "../../core/op/target.ts";
import type { Role } from "../../core/screen.ts";
import { isOnSide } from "../geometry.ts";
import { isRunOfPages, looksLikePager } from "../model/paging.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  hasText,
  hasWord,
  holds,
  isControl,
  isField,
  isInside,
  isPressable,
  isPressed,
  lineage,
  outermost,
  rootOf,
  seenInside,
  textOf,
  textsIn,
  textWithout,
} from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, candidate } from "./candidate.ts";

interface Landmark {
  role?: Role;
  words?: RegExp;
  /** What it must be like, even with the role. */
  test?(thing: Thing): boolean;
  /** The second sign, for one that has only the class. */
  shape?(thing: Thing): boolean;
  /** How it looks where neither a role nor a class gives it away. */
  layout?(thing: Thing): boolean;
}

const isOfPage = (thing: Thing) =>
  !closest(
    thing.parent,
    (each) =>
      ["dialog", "table", "region", "form", "listitem"].includes(each.role) ||
      hasWord(each, /\b(card|panel|table|tabs)\b/),
  );
const isCalendar = (thing: Thing) =>
  /\b1\s+2\s+3\b[\s\S]*\b27\s+28\b/.test(textOf(thing)) && textOf(thing).length < 1200;
const offersClicks = (thing: Thing) => holds(thing, isPressed);
/** Most of its words are those of its controls. */
const isMostlyLinks = (thing: Thing) =>
  offersClicks(thing) && textWithout(thing, isPressed).length * 2 <= textOf(thing).length + 20;
const isNarrow = ({ box }: Thing) => !box || box[2] < 600;

function isColumnAtLeft(thing: Thing): boolean {
  const [left = 0, , width = 0, height = 0] = thing.box ?? [];
  if (left >= 20 || width >= 400 || height <= width) return false;
  return height > Math.max(400, width * 1.5)
    ? offersClicks(thing)
    : seenInside(thing, isPressable).length > 3 && isMostlyLinks(thing);
}

/** Little of the page's text is on its far side. */
const isAtEnd = (thing: Thing, side: Side) =>
  textsIn(rootOf(thing)).filter((text) => !isInside(text, thing) && isOnSide(text, side, thing)).length * 3 <
  textsIn(rootOf(thing)).length;

const LANDMARKS: Partial<Record<Kind, Landmark>> = {
  navigation: { role: "navigation", words: /\b(nav|navbar|navigation|menu|menubar)\b/, shape: isMostlyLinks },
  menu: { role: "menu", words: /\b(menu|nav|navbar)\b/, shape: offersClicks },
  sidebar: {
    role: "sidebar",
    words: /\b(sidebar|side (bar|nav|menu|panel)|sidenav|sider|aside)\b/,
    test: isNarrow,
    layout: isColumnAtLeft,
  },
  header: {
    role: "header",
    words: /\b(header|topbar|top bar|navbar|masthead)\b/,
    test: isOfPage,
    shape: (thing) => isAtEnd(thing, "above"),
  },
  footer: { role: "footer", words: /\bfooter\b/, test: isOfPage, shape: (thing) => isAtEnd(thing, "below") },
  main: { role: "main", words: /\b(main|content)\b/, shape: (thing) => !isNarrow(thing) || !thing.box },
  pagination: {
    words: /\b(paginat\w+|pager|paging)\b/,
    layout: (thing) =>
      isRunOfPages(thing) || (hasWord(thing, /page/) && (thing.box?.[3] ?? 0) < 80 && looksLikePager(thing)),
  },
  calendar: {
    words: /calendar|picker/,
    test: isCalendar,
    layout: (thing) => thing.role === "table" && isCalendar(thing),
  },
  form: { role: "form", words: /\bform\b/, shape: (thing) => holds(thing, isField) },
  frame: { role: "frame" },
  tooltip: { role: "tooltip", words: /\b(tooltip|popover)\b/, shape: hasText },
  spinner: { role: "progress", words: /\b(spinner|loader|loading|spin)\b/, test: (thing) => textOf(thing).length < 40 },
};

export const isLandmarkKind = (kind: Kind) => kind in LANDMARKS;

/** A page may have several of these, of which only some have the role. */
const MANY = new Set<Kind>(["navigation", "menu", "sidebar"]);

/** "1 to 30 of 340" and "Next" often stand beside the page numbers, in the same bar. */
function withSummary(pager: Thing): Thing {
  const isBar = (thing: Thing) =>
    (thing.box?.[3] ?? 80) < 80 && thing.role === "group" && !holds(thing, ({ role }) => role === "row");
  const bars = lineage(pager).slice(1, 3);
  const end = bars.findIndex((each) => !isBar(each));
  return (end < 0 ? bars : bars.slice(0, end)).at(-1) ?? pager;
}

export function landmarkCandidates(pool: Thing[], kind: Kind): Candidate[] {
  const { role, words, test = () => true, shape = () => true, layout } = LANDMARKS[kind] ?? {};
  const declared = pool.filter((thing) => thing.role === role && test(thing));
  if (declared.length > 0 && !MANY.has(kind)) return allBy("role", outermost(declared));
  const isCalled = (thing: Thing) =>
    words !== undefined && (hasWord(thing, words) || words.test(fold(thing.name ?? "")));
  const called = pool.filter(
    (thing) =>
      thing.parent?.role !== "page" &&
      !isControl(thing) &&
      thing.role !== "row" &&
      thing.role !== "cell" &&
      isCalled(thing) &&
      test(thing),
  );
  const found = outermost([...declared, ...(kind === "pagination" ? called.map(withSummary) : called)]).sort(
    (one, other) => one.order - other.order,
  );
  if (found.length === 0) return layout ? allBy("layout", outermost(pool.filter(layout))) : [];
  // Beside one that has the role, those that have only the class are still its rivals.
  return found.flatMap((thing) =>
    declared.includes(thing)
      ? candidate(thing, "role")
      : declared.length > 0 && shape(thing)
        ? candidate(thing, "layout")
        : candidate(thing, "class", shape(thing) && "shape"),
  );
}
