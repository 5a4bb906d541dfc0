// Dialogs, and the boxes in which a page gives its messages.
import type { Kind } from "../../core/op/target.ts";
import type { Role } from "../../core/screen.ts";
import type { Thing, View } from "../things.ts";
import {
  closest,
  collect,
  hasText,
  hasWord,
  holds,
  isField,
  isInside,
  isMarkedMessage,
  isPressable,
  isPressed,
  outermost,
  textOf,
  textWithout,
} from "../things.ts";

const OTHER_OVERLAYS = new Set<Role>(["menu", "listbox", "navigation"]);

export const isMessageKind = (kind?: Kind) => kind === "message" || kind === "error" || kind === "success";

/** A popup may be a window, and the browser's alert is a message as much as a dialog. */
export function dialogs(pool: Thing[], kind: Kind): Thing[] {
  const boxes = pool.filter((thing) => thing.role === "dialog" && (thing.unseen || hasText(thing)));
  const strays =
    kind === "popup"
      ? pool.filter((thing) => thing.popup)
      : pool.filter((thing) => thing.role === "tooltip" && holds(thing, isPressable));
  return boxes.length > 0 ? boxes : strays;
}

/** A box over the page with something to press, which may be a dialog though nothing marks it as one. */
export function mayBeDialog(thing: Thing): boolean {
  const isOtherKind = (each: Thing) => isMarkedMessage(each) || OTHER_OVERLAYS.has(each.role);
  if (!thing.floats || closest(thing, isOtherKind) || !hasText(thing) || !holds(thing, isPressable)) return false;
  return holds(thing, isField) || !holds(thing, isOtherKind);
}

/** A box of commands that has dropped down. A side menu is none, and stands on the window's edge. */
export function isOpenMenu(thing: Thing): boolean {
  if (thing.role === "menu") return true;
  if (thing.role === "dialog" || thing.box?.[0] === 0) return false;
  if (thing.role === "list" && (thing.framed || thing.floats) && hasWord(thing, /menu|drop/)) return true;
  return thing.floats === true && textOf(thing).includes("\n") && textWithout(thing, isPressed) === "";
}

export const isInOverlay = (thing: Thing) =>
  closest(thing, ({ floats, role }) => floats === true || role === "menu" || role === "listbox") !== undefined;

export function messageBoxes(pool: Thing[], kind: Kind): Thing[] {
  const isBox = (thing: Thing) =>
    kind === "message" ? thing.role === "alert" || thing.native === true : thing.tone === kind;
  const isSmall = (thing: Thing) => collect(thing, isField).length === 0 && thing.role !== "label";
  return outermost(
    pool.filter((thing) => isBox(thing) && thing.role !== "option" && isSmall(thing) && textOf(thing) !== ""),
  );
}

export const isStale = (thing: Thing) =>
  closest(thing, (each) => each.stale === true) !== undefined ||
  collect(thing, (each) => each.stale === true).length > 0;

/** In the modal dialog, or in a list or menu that opened over it. */
export function isInFront(view: View, thing: Thing): boolean {
  const { modal } = view;
  if (!modal || isInside(thing, modal)) return true;
  return (
    thing.order > modal.order &&
    closest(thing, ({ role }) => ["option", "menuitem", "listbox", "tooltip", "dialog", "alert"].includes(role)) !==
      undefined
  );
}
