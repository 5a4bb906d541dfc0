// Whether one check says all that one clause of an expectation says.
import type { Check } from "../../core/check.ts";
import { type Claim, type Literal, QUOTED } from "../../core/statement.ts";
import { escapeRegExp } from "../../core/text.ts";
import { numberIn } from "../../screen/quantities.ts";
import { containsWords, fold, isSameText, nameKey } from "../../screen/text.ts";
import { isPresence, placeNamesOf, placesOf, targetsOf, valuesOf } from "./check-parts.ts";
import type { PageWords } from "./page-words.ts";
import { refuse } from "./refusal.ts";
import { COMPARISONS, COUNTS, DENIALS, FILLER, kindWords, SIGNS, type Sign, STATES } from "./signs.ts";
import { isSameName, wordsOf } from "./words.ts";

/** Stands for an expected value in what is left of a clause, as `QUOTED` then does for a place. */
const VALUE = "¤";
const TELLS =
  /\b(?:says?|tells?|told|announc|greet|inform|mention|confirm|warn|notif|report|thank|welcom|ask|complain|messag|alert|toast|notic)|提示|告知|提醒|弹出|通知/;
const EQUATES = /(?:\b(?:is|are|be|equals?|to|at)|[为是]|等于) *¤/;
const LOCATES =
  /\b(?:in|on|at|among|under|inside|within|from|to|for|of|by|beside) (?:the|my|our|their|its|an?|§).*|[在从于].*[中里上内下]|(?<=^ *)的.*/;

/** In the sentence's own words round it: "3 items left" for the number 3. */
const isPhraseOf = (text: string, claim: Claim) =>
  containsWords(
    claim.literals
      .filter(({ kind }) => kind !== "number")
      .reduce((all, literal) => all.replace(QUOTED, () => literal.text), claim.outline),
    text,
  );

export function usesLiteral(check: Check, literal: Literal, claim: Claim): "value" | "place" | undefined {
  const holds = (text: string) =>
    isSameText(text, literal.text) || (containsWords(text, literal.text) && isPhraseOf(text, claim));
  const isSameNumber = (text: string) =>
    literal.kind === "number" && /^\P{L}+$/u.test(text) && numberIn(text) === numberIn(literal.text);
  const numbers = [
    check.check === "count" ? check.count : [],
    targetsOf(check).flatMap(({ ordinal }) => ordinal ?? []),
  ].flat();
  if (valuesOf(check).some((text) => holds(text) || isSameNumber(text)) || numbers.map(String).includes(literal.text))
    return "value";
  if (literal.text === "" && check.check === "state" && check.state === "empty") return "value";
  return placeNamesOf(check).some((name) => holds(name) || isSameName(name, literal.text)) ? "place" : undefined;
}

/** What is left of a clause as the parts that a check accounts for are struck out. */
class Remainder {
  text: string;

  constructor(claim: Claim, check: Check) {
    const quoted = claim.literals.filter(({ kind }) => kind !== "number");
    this.text = fold(claim.outline).replace(/§/g, () => {
      const literal = quoted.shift();
      return literal && usesLiteral(check, literal, claim) === "value" ? VALUE : QUOTED;
    });
    for (const value of valuesOf(check)) this.strikePhrase(fold(value), VALUE);
    for (const name of placeNamesOf(check)) this.strikePhrase(nameKey(name), QUOTED);
    this.strike(/\p{Sc}?(?<!¤)-?\d[\d,.]*%?(?!st|nd|rd|th)/gu, VALUE);
  }

  /** Says how often the words were there. */
  strike(words: RegExp, mark = " "): number {
    const found = this.text.match(words)?.length ?? 0;
    this.text = this.text.replace(words, mark);
    return found;
  }

  strikePhrase(phrase: string, mark: string): void {
    if (phrase) this.strike(new RegExp(`(?<![a-z\\d])${escapeRegExp(phrase)}(?:e?s)?(?![a-z\\d])`, "g"), mark);
  }

  strikeWordsOf(texts: string[]): void {
    for (const word of texts.flatMap(wordsOf)) this.strikePhrase(word.replace(/(?<=[a-z]{3})(?:es|s)$/, ""), " ");
  }

  answerTo(signs: Sign[], check: Check): void {
    for (const { words, isIn, needsWords } of signs) {
      const [said] = this.text.match(words) ?? [];
      if (said && !isIn(check)) refuse(`It does not account for "${said}".`);
      if (!said && needsWords && isIn(check))
        refuse("It has a comparison or a position that the expectation does not.");
      this.strike(words);
    }
  }
}

export const contentOf = (text: string): string[] => text.replace(FILLER, " ").match(/[\p{L}]+/gu) ?? [];

function requireSameSense(rest: Remainder, check: Check): void {
  const isEmptiness = check.check === "count" && check.count === 0 && check.compare === "is";
  for (const [count, words] of Object.entries(COUNTS))
    if (
      rest.strike(words, VALUE) > 0 &&
      !(check.check === "count" && check.count === Number(count)) &&
      !valuesOf(check).includes(count)
    )
      refuse(`It does not account for the number ${count}.`);
  const saysZero =
    isEmptiness &&
    ((rest.text.includes(VALUE) && !check.target.name) || rest.strike(/\b(?:empty|emptied|cleared)\b|清?空/g) > 0);
  // "No longer shown" and "disabled, so it cannot be pressed" deny once; "not hidden" is for a person to reword.
  const denials = rest.text.match(DENIALS) ?? [];
  const state = check.check === "state" ? STATES.find(({ isIn }) => isIn(check)) : undefined;
  const namesBox =
    check.check === "state" &&
    check.state === "checked" &&
    check.target.name &&
    /§.*§|^[^§]*§[^§]*$/.test(rest.text) &&
    contentOf(rest.text.replace(DENIALS, " ")).length === 0 &&
    placeNamesOf(check).length > 1;
  const isDenied = denials.length % 2 === 1;
  if (state && rest.strike(state.words) === 0 && !namesBox) refuse("The expectation does not speak of that state.");
  if (isDenied !== ((check.not === true) !== (isEmptiness && !saysZero)))
    refuse(
      isDenied ? `It does not account for the negation "${denials[0]}".` : "It is negated, and the expectation is not.",
    );
  rest.strike(DENIALS);
}

function requireOrder(claim: Claim, check: Check): void {
  const listed = check.check === "order" || ("ordered" in check && check.ordered) ? valuesOf(check) : [];
  const places = claim.literals
    .map(({ text }) => listed.findIndex((value) => isSameText(value, text)))
    .filter((place) => place >= 0);
  if (/§.*\b(?:after|below|follows)\b.*§|§.*§.*[后下]/.test(claim.outline)) places.reverse();
  if (places.some((place, index) => place < (places[index - 1] ?? 0))) refuse("Its order is not the expectation's.");
}

/** Throws a Refusal unless the check, which uses the clause's literals, also accounts for its other words. */
export function requireCover(claim: Claim, check: Check, page: PageWords): void {
  const rest = new Remainder(claim, check);
  const tells = TELLS.test(rest.text);
  const equates = EQUATES.test(rest.text);
  rest.answerTo(COMPARISONS, check);
  if (equates && "compare" in check && check.compare === "contains" && !check.not)
    refuse('The expectation gives the whole value: compare with "is".');
  requireSameSense(rest, check);
  rest.answerTo(SIGNS, check);
  requireOrder(claim, check);

  const kinds = targetsOf(check).flatMap(({ kind }) => kind ?? []);
  const saidKinds = kinds.filter((kind) => rest.strike(kindWords(kind)) > 0);
  // In 'the product "Tea"', the noun only says what the name is the name of.
  const rows = targetsOf(check).filter(({ kind, name }) => kind === "row" && name);
  if (rows.length > 0 && check.check !== "see")
    rest.strike(
      check.check === "shown"
        ? /(?:\b[a-z]+ |\p{Script=Han}{2})(?=[§¤])/gu
        : /(?<=\b(?:the|an?|of|for) )[a-z]+ (?=§)|(?<=^\s*)\p{Script=Han}{2}(?=§)/gu,
    );
  rest.strikeWordsOf(placeNamesOf(check).filter((name) => !claim.literals.some(({ text }) => isSameName(text, name))));

  const label = page.fieldLabels.find((each) => containsWords(rest.text, each) && contentOf(each).length > 0);
  if (label) refuse(`The expectation speaks of "${label}", which is on the screen, and the check does not look there.`);
  const afterValue = rest.text.includes(VALUE) ? rest.text.slice(rest.text.lastIndexOf(VALUE) + 1) : "";
  const endsInNumber = check.check === "count" || (check.check === "reads" && numberIn(check.value.text) !== undefined);
  const [predicate] = endsInNumber ? [] : contentOf(afterValue.replace(LOCATES, ""));
  if (predicate) refuse(`It does not account for "${predicate}".`);

  if (!check.not || check.check === "shown") rest.strikeWordsOf(page.subjects.filter(() => !equates));
  const left = contentOf(rest.text);
  if (check.not && isPresence(check)) requireFairScope(claim, check, page, saidKinds.length === kinds.length);
  const isBare = valuesOf(check).length === 0 && placeNamesOf(check).length === 0;
  if (isBare && check.check === "shown" && saidKinds.length === 0)
    refuse("The expectation does not speak of such a thing.");
  if (check.check === "count" && !check.target.name && check.target.kind !== "row" && saidKinds.length === 0)
    refuse("The expectation does not count such things.");
  if (left.length === 0 || (tells && !equates && check.check === "see" && claim.literals.length > 0)) return;

  // Words that are left can only be the tester's name for a place that the page calls something else.
  const onScreen =
    isPresence(check) && page.texts.find((text) => contentOf(text).length > 0 && containsWords(rest.text, text));
  if (onScreen)
    refuse(`The expectation speaks of "${onScreen}", which is on the screen, and the check does not look there.`);
  const hasStandIn =
    placesOf(check).some(({ name }) => name && !isPhraseOf(name.text, claim)) ||
    (check.check === "count" && left.length <= 2 && check.target.kind === "row") ||
    (check.not === true && check.check === "see" && placesOf(check).length === 0 && claim.literals.length > 0);
  if (!hasStandIn || (claim.literals.length === 0 && isPresence(check)))
    refuse(`It does not account for "${left.join(" ")}".`);
}

/** Words that are on the page are absent from any scope that one cares to pick, so the sentence must have picked it. */
function requireFairScope(claim: Claim, check: Check, page: PageWords, kindsAreSaid: boolean): void {
  const there = valuesOf(check).find((value) => containsWords(page.all, value));
  const isRow = check.check === "shown" && check.target.kind === "row" && !page.outsideRowsAndMessages(there ?? "");
  if (there && !((kindsAreSaid || isRow) && placeNamesOf(check).every((name) => isPhraseOf(name, claim))))
    refuse(`"${there}" is on the screen, and the check looks only in a place that the expectation does not name.`);
}
