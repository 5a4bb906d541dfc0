// Finds buttons, fields and other single things by kind and name, as far as the verb can use them.

import type { Kind } from "../../core/op/target.ts";
import type { Role } from "../../core/screen.ts";
import { SEARCH_WORDS } from "../../locales/page-words.ts";
import {
  closest,
  collect,
  hasText,
  innermost,
  isControl,
  isField,
  isPressable,
  isTickable,
  type Thing,
  textOf,
} from "../things.ts";
import { bestOf, type Name, textsNamed } from "./names.ts";

/** What a step means to do with its target. */
export type Use = "click" | "point" | "fill" | "choose" | "tick" | "upload" | "read" | "state" | "look" | "scope";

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
const isEntry: Test = (thing) => isField(thing) && !isTickable(thing);

function isSearchBox(thing: Thing): boolean {
  if (thing.role !== "textbox" && thing.role !== "combobox") return false;
  const { type, label, placeholder, words, ids = [] } = thing.hints ?? {};
  const form = closest(thing, is("form"));
  const alone = form && collect(form, isEntry).length === 1;
  return [type, thing.name, label, placeholder, words, ...ids, alone ? form.hints?.words : ""].some((text) =>
    SEARCH_WORDS.test(text ?? ""),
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
  tab: [is("tab"), is("link", "button", "menuitem"), isClickable],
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
function distinct(things: Thing[]): Thing[] {
  const whole = things.map((thing) =>
    isControl(thing) ? thing : (closest(thing, (each) => each.role === "button" || each.role === "link") ?? thing),
  );
  return innermost(whole);
}

export function controls(pool: Thing[], use: Use, kind?: Kind, name?: Name): Thing[] {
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
      bestOf(
        usable.filter((thing) => tierOf(thing) <= loosest),
        tierOf,
      ),
    );
  }
  return distinct(
    bestOf(usable, (thing) => {
      const fit = name.fitOf(thing);
      return fit === undefined ? undefined : Math.max(fit, 1) * 100 + tierOf(thing) * 10 + fit;
    }),
  );
}

/** Plain text stands in for a control where a step names no kind, or a kind that pages build out of anything. */
export function plainTexts(pool: Thing[], name: Name, kind?: Kind): Thing[] {
  const texts = textsNamed(pool, name).filter((thing) => thing.unseen || hasText(thing));
  if (
    kind === undefined ||
    kind === "text" ||
    kind === "option" ||
    kind === "menuitem" ||
    kind === "menu" ||
    kind === "tab"
  )
    return texts;
  return kind === "button" || kind === "link"
    ? texts.filter((thing) => closest(thing, isClickable)?.children.length === 1)
    : [];
}
