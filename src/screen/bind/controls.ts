// Finds buttons, fields and other single things by kind and name, as far as the verb can use them.

import type { Kind } from "../../core/op/target.ts";
import type { Role } from "../../core/screen.ts";
import { bestOf } from "../../util/lists.ts";
import { isSearchBox } from "../model/fields.ts";
import { isChrome } from "../model/incidental.ts";
import {
  closest,
  hasText,
  holds,
  innermost,
  isControl,
  isEntry,
  isField,
  isInside,
  isPressable,
  isTickable,
  lineage,
  type Thing,
  textOf,
} from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, decisive, keeping, thingsOf } from "./candidate.ts";
import { FIT, type Name, textsNamed } from "./names.ts";
import type { Query, Use } from "./query.ts";

type Test = (thing: Thing) => boolean;
const is =
  (...roles: Role[]): Test =>
  (thing) =>
    roles.includes(thing.role);
const isClickable: Test = (thing) => thing.clickable === true && !isField(thing);
const isTextless =
  (test: Test): Test =>
  (thing) =>
    test(thing) && !/[\p{L}\p{N}]{2}/u.test(textOf(thing));

/** A tab is one of several of its sort, and no part of a table. */
function mayBeTab(thing: Thing): boolean {
  const isPeer = (each: Thing) => each.role === thing.role && !isInside(each, thing) && !isInside(thing, each);
  const strip = lineage(thing)
    .slice(1, 4)
    .filter(({ role }) => role !== "page" && role !== "main");
  return (
    !closest(thing, is("columnheader", "cell", "heading")) &&
    strip.some((each) => holds(each, (peer) => isPeer(peer) && !closest(peer, is("cell"))))
  );
}

/** For each kind, what fits it best, then what people also call so. */
const BY_KIND: Partial<Record<Kind, Test[]>> = {
  button: [is("button"), is("link", "tab", "menuitem", "switch", "radio", "file"), isClickable, is("combobox")],
  link: [is("link"), is("button", "tab", "menuitem"), isClickable],
  icon: [
    isTextless((thing) => isPressable(thing) || isClickable(thing)),
    is("image"),
    isTextless((thing) => thing.role === "group" && thing.children.length === 0),
    isPressable,
  ],
  image: [is("image")],
  heading: [is("heading"), is("columnheader")],
  field: [isEntry, isTickable],
  searchbox: [isSearchBox, is("textbox")],
  checkbox: [is("checkbox"), is("switch")],
  radio: [is("radio")],
  switch: [is("switch"), is("checkbox")],
  dropdown: [is("combobox", "listbox"), is("textbox", "button", "radiogroup"), isClickable],
  option: [is("option", "menuitem"), isTickable, is("listitem"), isClickable],
  slider: [is("slider")],
  tab: [
    is("tab"),
    (thing) => isPressable(thing) && isChrome(thing),
    (thing) => is("link", "button", "menuitem")(thing) && mayBeTab(thing),
    (thing) => isClickable(thing) && mayBeTab(thing),
  ],
  menu: [is("menuitem", "button", "link"), isClickable],
  menuitem: [is("menuitem"), is("link", "button", "option"), isClickable],
  columnheader: [is("columnheader")],
  cell: [is("cell")],
};

const PRESSED: Test[] = [
  (thing) => isPressable(thing) || isTickable(thing),
  isClickable,
  (thing) => isField(thing) || thing.role === "image",
];

const BY_USE: Record<Use, Test[]> = {
  click: PRESSED,
  point: PRESSED,
  fill: [isEntry, isTickable],
  choose: [is("combobox", "listbox", "radiogroup"), is("textbox")],
  tick: [isTickable, (thing) => thing.checked !== undefined || thing.role === "option"],
  upload: [is("file"), isPressable, isClickable],
  read: [isField],
  state: [isControl, isClickable],
  look: [(thing) => isControl(thing) || thing.role === "image"],
  scope: [isField],
};

export const isControlKind = (kind: Kind) => kind in BY_KIND;

/** A wrapper that listens for clicks, or an icon, is the same target as the control that it is around or in. */
function distinct(candidates: Candidate[]): Candidate[] {
  const whole = (thing: Thing) =>
    isControl(thing) ? thing : (closest(thing, (each) => each.role === "button" || each.role === "link") ?? thing);
  return keeping(
    candidates.map((each) => ({ ...each, thing: whole(each.thing) })),
    innermost,
  );
}

export function controlCandidates({
  pool,
  use,
  kind,
  name,
}: Pick<Query, "pool" | "use" | "kind" | "name">): Candidate[] {
  const stated = kind && BY_KIND[kind];
  // "The Size field" may be ticked or chosen from, and the verb knows which.
  const tiers =
    kind === "field" && (use === "choose" || use === "tick" || use === "upload")
      ? [...BY_USE[use], isField]
      : (stated ?? BY_USE[use]);
  const tierOf = (thing: Thing) => tiers.findIndex((test) => test(thing));
  const usable = pool.filter((thing) => tierOf(thing) >= 0 && !(thing.native && thing.role === "option"));
  if (!name) {
    // With no name to go by, only what truly is of that kind will do.
    const loosest = use === "look" || use === "state" ? 0 : 1;
    return distinct(
      allBy(
        "role",
        bestOf(
          usable.filter((thing) => tierOf(thing) <= loosest),
          tierOf,
        ),
      ),
    );
  }
  const matches = usable.flatMap((thing) => {
    const match = name.matchOf(thing);
    return match ? { thing, ...match } : [];
  });
  // "The Log in button" is the button "Log in…", and not the link "Log in".
  const rankOf = ({ thing, fit }: (typeof matches)[number]) =>
    stated && tierOf(thing) === 0 && fit === FIT.trimmed && isPressable(thing) ? FIT.hinted : Math.max(fit, FIT.hinted);
  const best = bestOf(matches, (match) => rankOf(match) * 10 + tierOf(match.thing));
  // A field that only has the words beside it or as its placeholder is a rival of one that markup labels.
  const fittest = best.every(({ thing }) => isEntry(thing)) ? best : bestOf(best, ({ fit }) => fit);
  return distinct(fittest.map(({ thing, signs }) => ({ thing, signs })));
}

/** The controls that decisively fit. */
export const controls = (pool: Thing[], use: Use, kind?: Kind, name?: Name): Thing[] =>
  thingsOf(decisive(controlCandidates({ pool, use, kind, name })));

const BUILT_OF_ANYTHING = new Set<Kind | undefined>([undefined, "text", "option", "menuitem", "menu"]);

/** Plain text stands in for a control where a step names no kind, or a kind that pages build out of anything. */
export function plainTexts({ pool, name, kind }: Query): Candidate[] {
  const texts = name ? textsNamed(pool, name).filter((thing) => thing.unseen || hasText(thing)) : [];
  if (kind === "tab")
    return allBy(
      "text",
      texts.filter((thing) => !closest(thing, isControl) && mayBeTab(thing)),
    );
  if (BUILT_OF_ANYTHING.has(kind)) return allBy("text", texts);
  if (kind !== "button" && kind !== "link") return [];
  return allBy(
    "text",
    texts.filter((thing) => closest(thing, isClickable)?.children.length === 1),
  );
}
