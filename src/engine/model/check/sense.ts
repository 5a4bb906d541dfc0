// A check must have its clause's comparison, negation, state, count and order, and none of its own.
import type { Check } from "../../../core/op/check.ts";
import type { Claim } from "../../../core/test/statement.ts";
import { isSameText } from "../../../screen/text/words.ts";
import { refuse } from "../refusal.ts";
import { placeNamesOf, valuesOf } from "./check-parts.ts";
import { type Remainder, VALUE } from "./remainder.ts";
import { COMPARISONS, DENIALS, DIRECTIONS, NARROW_DENIALS, SIGNS, type Sign, STATES } from "./signs.ts";
import { COUNTS, contentOf } from "./vocabulary.ts";

export const EQUATES = /(?:\b(?:is|are|be|equals?|to|at)|[为是]|等于) *¤/;
const DENIES_EQUALITY =
  /(?:\bnot|n['’]t|\bno longer|[不非])再?应?(?: *(?:be|equal(?: to)?|set to|cost|read|[为是]|等于))? *¤/;
const SUBJECTS: Partial<Record<Check["check"], RegExp>> = {
  page: /\b(?:title[ds]?|tab|urls?|address|path|location|redirect\w*|taken|land\w*)\b|标题|地址|网址|路径|跳转/g,
  download: /\b(?:download|export|file)\w*|下载|导出|文件/g,
};

function answerTo(signs: Sign[], rest: Remainder, check: Check): void {
  for (const { words, isIn, needsWords } of signs) {
    const [said] = rest.text.match(words) ?? [];
    if (said && !isIn(check)) refuse(`It does not account for "${said}".`);
    if (!said && needsWords && isIn(check)) refuse("It has a comparison or a position that the expectation does not.");
    rest.strike(words);
  }
}

/** "Contains" is the weaker claim, and so is "is not". Nearly everything is not exactly a given list. */
function requireSameStrength(rest: Remainder, check: Check): void {
  const compare = check.check === "reads" || check.check === "page" ? check.compare : undefined;
  if (compare === "contains" && !check.not && EQUATES.test(rest.text))
    refuse('The expectation gives the whole value: compare with "is".');
  if (compare === "is" && check.not && rest.text.match(DENIALS) && !DENIES_EQUALITY.test(rest.text))
    refuse('The expectation says that the words are absent: use "see" with "not".');
  if (check.check === "count" && check.not && check.count > 0 && !/\bnot\b|n['’]t\b|不/.test(rest.text))
    refuse("That so many have gone does not say how many there are.");
  if (check.not && (("exactly" in check && check.exactly) || ("ordered" in check && check.ordered)))
    refuse("It could hardly fail.");
}

/** What is sorted one way is not sorted the other, so a denial must not pick its own. */
function requireStatedDirection(rest: Remainder, check: Check): void {
  const isSaid = DIRECTIONS.some(({ words }) => rest.text.match(words));
  if (check.check === "sorted" && check.not && check.direction && !isSaid)
    refuse("It has a direction that the expectation does not.");
}

function requireSameNumber(rest: Remainder, check: Check): void {
  for (const [count, words] of Object.entries(COUNTS)) {
    const isUsed = (check.check === "count" && check.count === Number(count)) || valuesOf(check).includes(count);
    if (rest.strike(words, VALUE) > 0 && !isUsed) refuse(`It does not account for the number ${count}.`);
  }
}

function requireSamePolarity(rest: Remainder, check: Check): void {
  // A count of none stands for "no", unless the sentence says "0" or "empty".
  const countsNone = check.check === "count" && check.count === 0 && check.compare === "is";
  if (countsNone && check.target.name) refuse('For an absence, use "see" or "shown" with "not".');
  const standsForNo =
    countsNone && !rest.text.includes(VALUE) && rest.strike(/\b(?:empty|emptied|cleared)\b|清?空/g) === 0;
  for (const { words, isIn } of NARROW_DENIALS) {
    const [said] = rest.text.match(words) ?? [];
    if (said && !isIn(check)) refuse(`It does not account for "${said}".`);
  }
  const denials = rest.text.match(DENIALS) ?? [];
  const isDenied = denials.length % 2 === 1;
  if (check.check === "state") {
    // '"Tea" is available' gives the state by the name of the row's checkbox.
    const namesBox =
      check.state === "checked" &&
      placeNamesOf(check).length > 1 &&
      rest.text.split("§").length > 2 &&
      contentOf(rest.text.replace(DENIALS, " ")).length === 0;
    const isSaid = STATES.some(({ words, isIn }) => isIn(check) && rest.strike(words) > 0);
    if (!isSaid && !namesBox) refuse("The expectation does not speak of that state.");
  }
  if (isDenied !== ((check.not === true) !== standsForNo))
    refuse(
      isDenied ? `It does not account for the negation "${denials[0]}".` : "It is negated, and the expectation is not.",
    );
  rest.strike(DENIALS);
}

function requireSameOrder(claim: Claim, check: Check): void {
  const listed = check.check === "order" || ("ordered" in check && check.ordered) ? valuesOf(check) : [];
  const places = claim.literals
    .map(({ text }) => listed.findIndex((value) => isSameText(value, text)))
    .filter((place) => place >= 0);
  if (/§.*\b(?:after|below|follows)\b.*§|§.*§.*[后下]/.test(claim.outline)) places.reverse();
  if (places.some((place, index) => place < (places[index - 1] ?? 0))) refuse("Its order is not the expectation's.");
}

/** Strikes out the words that it has dealt with. Throws a Refusal. */
export function requireSameSense(claim: Claim, rest: Remainder, check: Check): void {
  const subject = SUBJECTS[check.check];
  if (subject && rest.strike(subject) === 0)
    refuse(`The expectation is not about a ${check.check === "page" ? "title or address" : "download"}.`);
  requireSameStrength(rest, check);
  requireStatedDirection(rest, check);
  answerTo(COMPARISONS, rest, check);
  requireSameNumber(rest, check);
  requireSamePolarity(rest, check);
  answerTo(SIGNS, rest, check);
  requireSameOrder(claim, check);
}
