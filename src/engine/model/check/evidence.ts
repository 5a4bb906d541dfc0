// A check that holds is tried on changed copies of its Screen. It must rest on what the sentence states, where the
// sentence says, and on nothing else.

import type { Check } from "../../../core/op/check.ts";
import type { ScreenNode } from "../../../core/screen.ts";
import type { Claim, Literal } from "../../../core/test/statement.ts";
import { message } from "../../../locales/messages.ts";
import { MESSAGE, OF_LIST, PLACES, SOMEWHERE } from "../../../locales/model-words.ts";
import { bind } from "../../../screen/bind/bind.ts";
import { evaluate } from "../../../screen/checks/evaluate.ts";
import { collectionsIn, rowAround } from "../../../screen/model/collections.ts";
import type { PageState } from "../../../screen/page-state.ts";
import { isAmount } from "../../../screen/text/quantities.ts";
import {
  closest,
  isInside,
  isMarkedMessage,
  isPressed,
  isRow,
  seenInside,
  type Thing,
  viewOf,
} from "../../../screen/things.ts";
import { refuse } from "../refusal.ts";
import { isSameName } from "../words.ts";
import {
  columnsOf,
  isNegative,
  isPhraseOf,
  placeNamesOf,
  placesOf,
  speaksOfKind,
  targetsOf,
  useOfLiteral,
  valuesOf,
} from "./check-parts.ts";
import { markedOf } from "./claims.ts";
import { isCloseCall, mayHold } from "./close-calls.ts";
import { bears, contentOf, type Homes, homesOf } from "./homes.ts";
import { requireEndByDate } from "./list-ends.ts";

/** Gives what a text becomes. There is no node for the text of a message that has gone. */
type Change = (text: string, node?: Thing) => string;

const OTHER = "qzx";
export const scrambled = (text: string) =>
  text.replace(/\d/g, (digit) => String((Number(digit) + 3) % 10)).replace(/\p{L}+/gu, OTHER);

function changedPage(page: PageState, change: Change, isRemoved = (_node: Thing) => false): PageState {
  function copy(thing: Thing): ScreenNode {
    const { parent: _parent, children, hints, ...node } = thing;
    const changed = (text?: string) => (text === undefined ? undefined : change(text, thing));
    return {
      ...node,
      text: changed(node.text),
      value: changed(node.value),
      name: changed(node.name),
      hints: hints && {
        ...hints,
        label: changed(hints.label),
        title: changed(hints.title),
        placeholder: changed(hints.placeholder),
        description: changed(hints.description),
      },
      children: children.filter((child) => !isRemoved(child)).map(copy),
      ...{ order: thing.order, rawText: undefined, tidyText: undefined },
    };
  }
  const messages = page.view.messages.map((notice) => ({ ...notice, text: change(notice.text) }));
  const view = viewOf({ ...page.view, root: copy(page.view.root), messages });
  return { ...page, view, previous: undefined };
}

export const holdsAfter = (check: Check, page: PageState, change: Change): boolean =>
  mayHold(changedPage(page, change), check);

/** A check that passes outright goes before no judge, so it must not become a close call either. */
const standsOn = (changed: PageState, check: Check, page: PageState) =>
  evaluate(changed, check).status === "passed" || (isCloseCall(page, check) && isCloseCall(changed, check));

const comparesNumbers = (check: Check) =>
  check.check === "count" ||
  (check.check === "reads" && ["above", "below", "atLeast", "atMost"].includes(check.compare));

/** With every text changed, it must no longer hold. */
function requireCanFail(check: Check, page: PageState): void {
  if (valuesOf(check).some((value) => /[\p{L}\d]/u.test(value)) && !comparesNumbers(check)) {
    const places = [...placeNamesOf(check), ...columnsOf(check)];
    const change: Change = (text) => (places.some((name) => isSameName(name, text)) ? text : scrambled(text));
    if (holdsAfter(check, page, change)) refuse(message("fit.alwaysHolds"));
  }
}

function requireEvidenceAtHome(claim: Claim, check: Check, { areas, homes }: Homes, page: PageState): void {
  const used = homes.filter(({ literal }) => useOfLiteral(check, literal, claim));
  for (const { literal, label, has, isWhole } of used) {
    const isCompared = comparesNumbers(check) && literal.kind === "number";
    if (isCompared && label && !placeNamesOf(check).some((name) => isSameName(name, label)))
      refuse(message("fit.otherLabel", label));
    if (isCompared || !/[\p{L}\d]/u.test(literal.text)) continue;
    const isStray = (text: string, node?: Thing) => bears(text, literal) && (node ? !has(node) : label !== undefined);
    const withoutStrays = changedPage(page, (text, node) => (isStray(text, node) ? scrambled(text) : text));
    if (!standsOn(withoutStrays, check, page)) refuse(message("fit.otherPlace", literal.text, label ?? ""));
    const lengthened: Change = (text) => (bears(text, literal) ? `${text} ${OTHER}` : text);
    const isOwnValue = useOfLiteral(check, literal, claim) === "value" && !isAmount(literal.text);
    const isPartial =
      !["reads", "entries", "table"].includes(check.check) || ("compare" in check && check.compare !== "is");
    const isByRow =
      check.check !== "see" && "target" in check && check.target?.kind === "row" && check.check !== "reads";
    if (isWhole && isOwnValue && isPartial && !isByRow && holdsAfter(check, page, lengthened))
      refuse(message("fit.notWhole", literal.text), 'Use "reads" with "is".');
  }
  if (areas.length === 0) return;
  // A menu, or a table of labels and values, has rows too.
  const others = [
    ...collectionsIn(page.view.root).flatMap(({ rows }) => rows),
    ...seenInside(page.view.root, isRow),
  ].filter((row) => !areas.some((area) => isInside(row, area) || isInside(area, row)));
  const isOfRows = check.check === "count" || targetsOf(check).some(({ ordinal }) => ordinal) || "every" in check;
  const isOther = (node: Thing) => others.includes(node);
  if (isOfRows && others.length > 0 && !standsOn(changedPage(page, String, isOther), check, page))
    refuse(message("fit.otherList"));
}

/** An absence holds in any corner that one cares to pick, so the words must not be where the sentence denies them. */
function requireNoCounterEvidence(claim: Claim, check: Check, { areas, homes }: Homes, page: PageState): void {
  const said = markedOf(claim);
  if (check.check === "state" || homes.length === 0 || PLACES.some(([, place]) => place.test(said))) return;
  const isUnplaced = areas.length === 0 && homes.every(({ label, isName }) => !label && !isName);
  const isSaid = ({ kind, name }: ReturnType<typeof placesOf>[number]) =>
    name
      ? areas.length === 0 &&
        (isPhraseOf(name.text, claim)
          ? !homes.some(({ literal }) => isSameName(literal.text, name.text))
          : isUnplaced && SOMEWHERE.test(said) && !OF_LIST.test(said))
      : kind !== undefined && !OF_LIST.test(kind) && kind !== "column" && speaksOfKind(said, kind);
  const scopes = isUnplaced ? placesOf(check).filter(isSaid) : [];
  const reached = scopes.flatMap((scope) => bind(page, scope, "scope").things);
  const kind = check.check === "shown" ? check.target.kind : undefined;
  const isOfKind = kind !== undefined && kind !== "row" && !homes.at(-1)?.label && speaksOfKind(said, kind);
  const counts = (node: Thing) =>
    (scopes.length === 0 || reached.some((scope) => isInside(node, scope))) &&
    (!OF_LIST.test(said) || MESSAGE.test(said) || rowAround(node) !== undefined || areas.length > 0) &&
    (areas.length === 0 || !closest(node, (each) => isMarkedMessage(each) && !rowAround(each))) &&
    (node.text !== undefined || rowAround(node) !== undefined || !isUnplaced);
  const isThere = ({ literal, has, isWhole }: Homes["homes"][number]) => {
    const matches = (node: Thing) => (isWhole || isOfKind ? isWholeOf(node, literal) : bears(contentOf(node), literal));
    const fitsKind = (node: Thing) =>
      !isOfKind || literal !== homes.at(-1)?.literal || closest(node, (each) => each.role === kind || isPressed(each));
    return seenInside(
      page.view.root,
      (node) => matches(node) && has(node) && counts(node) && Boolean(fitsKind(node)),
    )[0];
  };
  if (homes.every(isThere)) refuse(message("fit.isThere", homes.at(-1)?.literal.text ?? ""));
}

/** The text, or what follows a label in it, is just the literal. */
function isWholeOf(node: Thing, literal: Literal): boolean {
  const content = contentOf(node);
  return [content, content.replace(/^[^:：]*[:：]/, "")].some((text) => isSameName(text, literal.text));
}

/** `claims` are those whose literals it uses. Throws a Refusal. */
export function requireEvidence(check: Check, claims: Claim[], page: PageState): void {
  if (!mayHold(page, check)) return;
  const isOfContent = check.check !== "page" && check.check !== "download";
  if (isOfContent && !isNegative(check)) requireCanFail(check, page);
  for (const claim of claims) {
    requireEndByDate(markedOf(claim), check, page);
    const homes = homesOf(claim, page.view);
    if (isNegative(check)) requireNoCounterEvidence(claim, check, homes, page);
    else if (isOfContent) requireEvidenceAtHome(claim, check, homes, page);
    else if (homes.areas.length > 0 && OF_LIST.test(markedOf(claim))) refuse(message("fit.aboutList"));
  }
}
