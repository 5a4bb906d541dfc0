// A check must have its clause's negation, comparison, numbers, position and order, and none of its own.
import { isDeepStrictEqual } from "node:util";
import type { Check } from "../../../core/op/check.ts";
import { type Claim, QUOTED } from "../../../core/test/statement.ts";
import { message } from "../../../locales/messages.ts";
import * as words from "../../../locales/model-words.ts";
import { fold, isSameText } from "../../../screen/text/words.ts";
import { refuse } from "../refusal.ts";
import {
  columnsOf,
  isBareMessage,
  isNegative,
  placeNamesOf,
  speaksOfKind,
  targetsOf,
  useOfLiteral,
  valuesOf,
} from "./check-parts.ts";
import { countsIn, hasNegation, markedOf, mentionsIn, withoutCounted } from "./claims.ts";
import { endsIn } from "./list-ends.ts";

/** The clause without the check's own unquoted words: the "not" of "Not started" denies nothing. */
function restOf(claim: Claim, check: Check, others: Check[]): string {
  const own = [...valuesOf(check), ...placeNamesOf(check), ...columnsOf(check)].map(fold);
  // Nor does "closed", where the check reads it, or is about the manner: 'closed with the resolution "fixed"'.
  const read = others.flatMap((each) => {
    if (each.check !== "reads" || each.not || !each.target.name) return [];
    const value = fold(each.value.text);
    const isOfManner =
      check.check === "reads" &&
      isDeepStrictEqual(check.target.within, each.target.within) &&
      words.MANNER.test(markedOf(claim).split(value)[1] ?? "");
    return words.ABSENCE.test(value) && (each === check || isOfManner) ? value : [];
  });
  const isName = (text: string) =>
    text.length > 1 && text.replace(words.NEGATION, "").replace(words.ABSENCE, "") !== "";
  // The clause has marks for its numbers, so in "3 not started" the words are found by the mark, which stays.
  const phrases = own.filter(hasNegation).map((text) => markedOf({ ...claim, outline: text }));
  return [...own.filter(isName), ...phrases.filter((text) => text.includes(QUOTED)), ...read]
    .reduce((rest, text) => rest.replace(text, text.split(QUOTED).fill(" ").join(QUOTED)), markedOf(claim))
    .replace(words.SCENE, " ");
}

/** In "it warns that the length is at most 30", the number and its comparison are the message's own wording. */
const isOfWording = (said: string, check: Check) =>
  check.check === "see" && isBareMessage(check.within) && words.MESSAGE.test(said);

/** Gives the words without their comparison. */
function requireSameComparison(said: string, check: Check): string {
  let rest = said;
  for (const [comparison, pattern] of words.COMPARISONS) {
    const [found] = rest.match(pattern) ?? [];
    const has = "compare" in check && check.compare === comparison;
    if (found && !has && !isOfWording(said, check)) refuse(message("fit.lacksComparison", found));
    if (!found && has) refuse(message("fit.ownComparison"), 'Use "is".');
    rest = rest.replace(pattern, " ");
  }
  return rest;
}

/** The word that denies, if one does. "Not hidden" affirms, and "deleted and not listed" only says it twice. */
export function denialIn(clause: string): string | undefined {
  const said = withoutCounted(clause);
  const negation = words.NEGATION.exec(said);
  const absence = words.ABSENCE.exec(said) ?? words.LACK_OF_STATE.exec(said);
  return negation && absence && negation.index < absence.index ? undefined : (negation ?? absence)?.[0];
}

function requireSamePolarity(said: string, claim: Claim, check: Check): void {
  const [denial, [lack] = []] = [denialIn(said), words.LACK_OF_STATE.exec(said) ?? undefined];
  // "Empty" and "0" are said by a count of none, and "not empty" by its opposite.
  const isOfNone =
    check.check === "count" &&
    check.count === 0 &&
    (words.STATES.empty?.test(said) || claim.literals.some(({ text }) => text === "0"));
  if (lack && isNegative(check) && check.check !== "state") refuse(message("fit.isState", lack), 'Use "state".');
  const isDenied = isOfNone ? check.not === true : isNegative(check);
  if (denial && !isDenied) refuse(message("fit.lacksNegation", denial));
  if (!denial && isDenied) refuse(message("fit.ownNegation"));
  if (check.not && (("exactly" in check && check.exactly) || ("ordered" in check && check.ordered)))
    refuse(message("fit.hardlyFails"));
  if (check.check === "count" && check.not && !hasNegation(said)) refuse(message("fit.countOfGone"));
}

/** "The first row is for Ann" is not "Ann has a first row". */
function requireSamePlace(said: string, claim: Claim, check: Check): void {
  const rest = Object.values(words.DIRECTIONS).reduce((text, pattern) => text.replace(pattern, " "), said);
  const stated = words.PLACES.filter(([, pattern]) => pattern.test(rest)).map(([ordinal]) => ordinal);
  const placed = targetsOf(check).filter(({ ordinal }) => ordinal !== undefined);
  if (!stated.every((ordinal) => placed.some((target) => target.ordinal === ordinal)))
    refuse(message("fit.lacksPosition"), 'Use "ordinal".');
  for (const { ordinal = 0, kind, name, where } of placed) {
    const isEnd = stated.length === 0 && endsIn(rest).includes(ordinal);
    if (!stated.includes(ordinal) && !isEnd && !claim.literals.some(({ text }) => text === String(ordinal)))
      refuse(message("fit.ownPosition"));
    if (kind === "row" ? name || where : !kind || kind === "list" || kind === "table" || !speaksOfKind(said, kind))
      refuse(message("fit.otherPosition"));
  }
}

function requireSameOrder(said: string, claim: Claim, check: Check): void {
  const isReversed = words.FIRST_COMES_LAST.test(said);
  const isSequence = isReversed || words.FIRST_COMES_FIRST.test(said);
  const listed = check.check === "order" || ("ordered" in check && check.ordered) ? valuesOf(check) : [];
  const isByField = check.check === "see" && check.near !== undefined;
  if (isSequence && listed.length === 0 && !isByField) refuse(message("fit.lacksOrder"), 'Use "order".');
  if (check.check === "order" && !isSequence && !words.ORDER.test(said)) refuse(message("fit.ownOrder"));
  const places = claim.literals
    .map(({ text }) => listed.findIndex((value) => isSameText(value, text)))
    .filter((place) => place >= 0);
  if (isReversed) places.reverse();
  if (places.some((place, index) => place < (places[index - 1] ?? 0))) refuse(message("fit.otherOrder"));
}

export function requireSameDirection(said: string, check: Check): void {
  if (check.check !== "sorted") return;
  const [direction] = Object.entries(words.DIRECTIONS).find(([, pattern]) => pattern.test(said)) ?? [];
  if (!direction && !words.ORDER.test(said)) refuse(message("fit.ownOrder"));
  // What is sorted one way is not sorted the other, so a denial must not pick its own.
  if (check.direction !== direction && (direction || check.not)) refuse(message("fit.otherDirection", direction ?? ""));
}

/** In "3 items" the number counts, and in "costs 3" it does not. */
function requireNumbersInRole(said: string, claim: Claim, check: Check): void {
  const [difference] = words.DIFFERENCE.exec(said) ?? [];
  if (difference && claim.literals.some(({ kind }) => kind === "number")) refuse(message("fit.difference", difference));
  const counted = check.check === "count" ? [String(check.count)] : [...valuesOf(check)];
  if (check.check === "entries" && check.exactly) counted.push(String(check.entries.length));
  const lost = countsIn(said).find((count) => !counted.includes(String(count)));
  if (lost) refuse(message("fit.lacksNumber", lost));
  for (const { literal, before, after } of mentionsIn(claim)) {
    if (!useOfLiteral(check, literal, claim) || (check.timeoutMs && words.SECONDS.test(after))) continue;
    const counts = words.COUNTED.test(after) || words.NUMBER_OF.test(said);
    const isCount = check.check === "count" && String(check.count) === literal.text;
    if (isCount && !counts && (literal.kind !== "number" || !/^ ?[a-z§]/.test(after)))
      refuse(message("fit.noCount", literal.text));
    const isInPhrase = valuesOf(check).some((value) => /\p{L}/u.test(value) && value.includes(literal.text));
    if (isCount || isInPhrase || literal.kind !== "number") continue;
    const isSought = check.check === "see" && !check.not && useOfLiteral(check, literal, claim) === "value";
    if (isSought && before !== "" && !words.CONTAINS.test(before) && !isOfWording(said, check))
      refuse(message("fit.anyFigure", literal.text));
    const isFigure =
      check.check === "reads" && !targetsOf(check).some(({ kind }) => kind === "column") && !words.OF_LIST.test(said);
    const isCell = check.check === "reads" && check.target.within !== undefined && claim.literals.length > 1;
    const isQuotedFigure = isOfWording(before, check) && !words.NUMBER_OF.test(said);
    if (counts && !isFigure && !isCell && !isQuotedFigure)
      refuse(message("fit.isCount", literal.text), 'Use "count", or read the figure that gives it.');
  }
}

/** Some kinds of check hold of nearly any page, unless the sentence asks for just that kind. */
function requireFittingKind(said: string, claim: Claim, check: Check): void {
  const isQuoted = (text: string) => claim.literals.some((literal) => isSameText(literal.text, text));
  if (check.check === "state" && !words.STATES[check.state]?.test(said)) refuse(message("fit.ownState"));
  if (words.SUBJECTS[check.check]?.test(said) === false) refuse(message("fit.ownSubject", check.check));
  if (check.check === "count") {
    const { kind, name } = check.target;
    const isSaid =
      kind === "row"
        ? !name || isQuoted(name.text)
        : kind
          ? speaksOfKind(said, kind)
          : said.includes(`${QUOTED} times`);
    if (!isSaid) refuse(message("fit.otherThings"), 'Records are counted as {"kind": "row"}.');
  }
  const isOfAll =
    ["count", "sorted"].includes(check.check) ||
    ("every" in check && check.every && ["row", "column"].includes(check.target.kind ?? "") && !check.target.where) ||
    ("exactly" in check && check.exactly);
  const [every] = words.EVERY.exec(said) ?? [];
  if (
    every &&
    (!isOfAll || (check.check === "reads" && check.target.kind === "row" && check.target.name)) &&
    !check.not
  )
    refuse(message("fit.lacksEvery", every), 'Read a column or the rows with "every", or give "exactly".');
  const own = valuesOf(check).find((value) => placeNamesOf(check).some((name) => isSameText(name, value)));
  if (every && own && claim.literals.filter(({ text }) => isSameText(text, own)).length < 2)
    refuse(message("fit.onlyOwnPlace", own, every));
}

/** For a check that uses the clause's literals. Throws a Refusal. */
export function requireSameSense(claim: Claim, check: Check, all = [check]): void {
  const rest = restOf(claim, check, all);
  requireNumbersInRole(rest, claim, check);
  const said = requireSameComparison(rest, check);
  requireSamePolarity(said, claim, check);
  requireSamePlace(said, claim, check);
  requireSameOrder(said, claim, check);
  requireFittingKind(said, claim, check);
}
