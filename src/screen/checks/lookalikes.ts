import { isIconWord } from "../../locales/icon-words.ts";
import type { Miss } from "../bind/binding.ts";
import { isControlKind } from "../bind/controls.ts";
import { Name, textsNamed } from "../bind/names.ts";
import { readsAsNote } from "../model/asides.ts";
import { rowAround } from "../model/collections.ts";
import { isChrome } from "../model/incidental.ts";
import { runAround } from "../model/records.ts";
import { isTitle } from "../model/sections.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  collect,
  hasText,
  holds,
  isControl,
  isField,
  isMarkedMessage,
  isPressable,
  isSeen,
  lineage,
  rootOf,
  siblingsAfter,
  textOf,
  textsIn,
  wrapperOf,
} from "../things.ts";

/** Something in the scope that may be the thing, in a form that was not recognised. */
export function lookalikeOf(miss: Miss): Thing | undefined {
  const {
    part: { kind, name, near, partial },
    scope,
  } = miss;
  if (!name || !kind || near) return undefined;
  const sought = new Name(name, partial);
  const pool = collect(scope, isSeen);
  const isWorded = (thing: Thing) =>
    !closest(thing, (each) => isControl(each) || each.role === "columnheader" || isMarkedMessage(each));
  const plain = textsNamed(pool, sought).filter(isWorded);
  const isProminent = (text: Thing) =>
    lineage(text)
      .slice(0, 3)
      .some((each) => each.role === "link" || isTitle(each));
  if (kind === "row")
    return miss.part.record
      ? undefined
      : textsNamed(pool, sought).find(
          (text) => !rowAround(text) && !isChrome(text) && !isEchoed(text) && isProminent(text),
        );
  if (kind === "heading") return plain.find((text) => lineage(text).slice(0, 3).some(isTitle));
  if (kind === "button" || kind === "link") {
    // "Delete" may be the button that says "Delete" and then, apart, whose record it deletes.
    const starting = pool.filter(
      (thing) =>
        isPressable(thing) &&
        textsIn(thing).length > 1 &&
        textsIn(thing).some((text) => sought.fit(textOf(text)) !== undefined),
    );
    const isMute = (thing: Thing) =>
      thing.role === "button" &&
      !hasText(thing) &&
      !holds(
        thing,
        (part) =>
          part.name !== undefined ||
          part.hints?.title !== undefined ||
          (part.hints?.words?.split(" ").some(isIconWord) ?? false),
      );
    return (
      starting[0] ??
      (isIconWord(sought.key) && rowAround(scope) ? pool.find(isMute) : undefined) ??
      plain.find((text) => closest(text, ({ clickable }) => clickable === true) && !rowAround(text))
    );
  }
  if (isControlKind(kind) && kind !== "image" && kind !== "icon" && kind !== "cell" && kind !== "columnheader")
    return plain.find(
      (text) =>
        closest(text, ({ role }) => role === "label") &&
        siblingsAfter(wrapperOf(text))
          .slice(0, 1)
          .some((next) => holds(next, (part) => isField(part) || part.clickable === true)),
    );
  return kind === "dialog" || kind === "popup"
    ? undefined
    : plain.find((text) => !isChrome(text) && kind !== "image" && kind !== "icon");
}

const isEchoed = (text: Thing) => readsAsNote(textOf(runAround(text, rootOf(text))));
