import type { Check } from "../../../core/op/check.ts";
import { type Claim, type Literal, QUOTED } from "../../../core/test/statement.ts";
import { numberIn } from "../../../screen/text/quantities.ts";
import { containsWords, fold, isSameText, nameKey } from "../../../screen/text/words.ts";
import { escapeRegExp } from "../../../util/text.ts";
import { isSameName, wordsOf } from "../words.ts";
import { placeNamesOf, targetsOf, valuesOf } from "./check-parts.ts";
import { idiomsOf } from "./idioms.ts";
import { OPENING } from "./vocabulary.ts";

/** Stands for an expected value in what is left of a clause, as `QUOTED` then does for a place. */
export const VALUE = "¤";

/** In the sentence's own words round it: "3 items left" for the number 3. */
export const isPhraseOf = (text: string, claim: Claim) =>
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
    literal.kind === "number" &&
    /^\P{L}+$/u.test(text) &&
    text.endsWith("%") === literal.text.endsWith("%") &&
    numberIn(text) === numberIn(literal.text);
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
export class Remainder {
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
    for (const words of [OPENING, ...idiomsOf(check)]) this.strike(words);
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
}
