// A step that names a page, or logs out, leaves it to Sayso to open the menu that holds the way there.

import type { Target } from "../../core/op/target.ts";
import { bind } from "../../screen/bind/bind.ts";
import { rowAround } from "../../screen/model/collections.ts";
import { isChrome } from "../../screen/model/incidental.ts";
import type { PageState } from "../../screen/page-state.ts";
import {
  closest,
  hasWord,
  isField,
  isPressed,
  lineage,
  outermost,
  seenInside,
  siblingsBefore,
  type Thing,
} from "../../screen/things.ts";
import type { Act } from "./act.ts";
import { leadsAway } from "./conventions.ts";

const MOST_OPENED = 12;
const MENU = /\b(menu|submenu|dropdown|nav|drawer)\b/;

/** Only a menu is opened unasked: any other button may do something. */
const isInMenus = (thing: Thing) =>
  isChrome(thing) || (!rowAround(thing) && closest(thing, (each) => hasWord(each, MENU)) !== undefined);

/** The control that stands last before the closed box round a thing. */
function openerOf(hidden: Thing): Thing | undefined {
  const box = lineage(hidden).findLast(({ unseen }) => unseen) ?? hidden;
  const before = lineage(box).slice(0, 3).flatMap(siblingsBefore);
  const controls = before.map((each) => outermost(seenInside(each, isPressed))).find((found) => found.length > 0);
  const [opener, other] = controls ?? [];
  return opener && !other && opener.expanded !== true && isInMenus(hidden) ? opener : undefined;
}

/** `find` gives what is sought, seen or not. Some menus have no entries until they are opened, and are tried in turn. */
export async function openMenusTo(act: Act, find: (page: PageState) => Thing | undefined): Promise<void> {
  const tried = new Set<string>();
  let page = await act.look();
  const isFound = () => [find(page)].some((thing) => thing && !thing.unseen);
  while (!isFound() && tried.size < MOST_OPENED) {
    const hidden = find(page);
    const closed = seenInside(page.view.root, (each) => each.expanded === false && !isField(each) && isChrome(each));
    const opener = [(hidden && openerOf(hidden)) ?? [], closed].flat().find(({ id }) => !tried.has(id));
    if (!opener) return;
    tried.add(opener.id);
    await act.unfold(opener, "hover");
    page = await act.look();
    if (isFound() || leadsAway(opener) || page.view.byId.get(opener.id)?.expanded) continue;
    await act.unfold(opener);
    page = await act.look();
  }
}

/** "Click Users under Settings" names the menu, which may be closed. */
export async function openNamedMenu(act: Act, { within, ...entry }: Target): Promise<void> {
  if (!within?.name || !entry.name || (within.kind && !["menu", "region", "navigation"].includes(within.kind))) return;
  const page = await act.look();
  if (!bind(page, { ...entry, within }, "click").miss) return;
  const [opener, rival] = bind(page, { name: within.name }, "click").things.map((each) => closest(each, isPressed));
  if (!opener || rival || opener.expanded !== false || !isInMenus(opener) || leadsAway(opener)) return;
  await act.unfold(opener);
}
