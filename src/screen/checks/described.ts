// A check whose unquoted subject is no label on the page. The words may only describe the thing.

import type { CheckOf } from "../../core/op/check.ts";
import type { Words } from "../../core/op/target.ts";
import { ANY_TEXT } from "../../locales/generic-nouns.ts";
import { NAMING } from "../../locales/page-words.ts";
import type { Miss } from "../bind/bind.ts";
import { bindAll } from "../bind/bind.ts";
import { isMarkedAs } from "../bind/conditions.ts";
import { Name } from "../bind/names.ts";
import { signOfRow } from "../bind/row-names.ts";
import { isAt } from "../geometry.ts";
import { collectionOfRow, rowAround } from "../model/collections.ts";
import { failureOf } from "../model/coverage.ts";
import type { PageState } from "../page-state.ts";
import { affirmsWords, containsWords, excerpt, fold, isSameText } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  allTextOf,
  closest,
  holds,
  innermost,
  isControl,
  isInside,
  isShort,
  seenInside,
  textOf,
  textsIn,
} from "../things.ts";
import type { Finding } from "./finding.ts";
import { covering, decided, isInDoubt } from "./finding.ts";

type Reads = CheckOf<"reads">;

/** In a record that labels nothing, a piece is known by being the record's name, or by its class. */
function inRecord(page: PageState, row: Thing, noun: Words, value: Words): Finding | undefined {
  // "The first row's product" is what that row is called, where the rows are products.
  const isItsName = () =>
    NAMING.test(fold(noun.text)) ||
    bindAll(page, { kind: "list", name: noun }, "scope").things.some((list) => isInside(row, list));
  if (signOfRow(row, new Name(value)) === "key" && isItsName()) return decided(true, excerpt(textOf(row)), row);
  const piece = textsIn(row).find((text) => isSameText(textOf(text), value.text));
  const isKnown = piece && collectionOfRow(row)?.headers.length === 0 && isMarkedAs(piece, fold(noun.text));
  return isKnown ? decided(true, textOf(piece), piece) : undefined;
}

/** "The counter" and "the message body" are whichever text says the words, if that is in no record or menu. */
function asPlainText({ view }: PageState, { target, value, compare }: Reads, scope: Thing): Finding | undefined {
  const says = (text: string) => (compare === "is" ? isSameText(text, value.text) : affirmsWords(text, value.text));
  const isPlaced = (thing: Thing) => !target.place || isAt(view, thing, target.place);
  const lines = innermost(seenInside(scope, (thing) => isShort(thing, 200) && says(textOf(thing)) && isPlaced(thing)));
  const line = lines.find(
    (thing) => !closest(thing, isControl) && (!rowAround(thing) || closest(thing, ({ role }) => role === "frame")),
  );
  return line && decided(true, excerpt(textOf(line)), line);
}

/** Words that are nowhere in an area are not its value, whichever part of it is meant. */
function notAnywhere({ view }: PageState, area: Thing, words: string): Finding | undefined {
  const isSaid = ({ value, name, hints }: Thing) =>
    [value, name, hints?.title].some((text) => text && containsWords(text, words));
  if (containsWords(allTextOf(area), words) || holds(area, isSaid) || failureOf(view, [])) return undefined;
  return covering(area, { truth: "false", subject: area, sought: words }, words);
}

export function describedValue(page: PageState, check: Reads, miss: Miss): Finding | undefined {
  const { target, value, compare } = check;
  const isPlain = miss.part === target && !isInDoubt(miss) && !target.kind && value.literal;
  if (!isPlain || !/\p{L}{2}/u.test(value.text) || (compare !== "is" && compare !== "contains")) return undefined;
  const [{ scope }, noun] = [miss, fold(target.name?.text ?? "")];
  if (target.name && collectionOfRow(scope))
    return inRecord(page, scope, target.name, value) ?? notAnywhere(page, scope, value.text);
  return (
    (ANY_TEXT.test(noun) ? asPlainText(page, check, scope) : undefined) ?? notAnywhere(page, page.view.root, value.text)
  );
}
