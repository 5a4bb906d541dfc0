// Values that are not the same text, and yet may say the same.
import { differInUnit, isAmount, momentIn, numberIn } from "./quantities.ts";
import { containsWords, fold, isSameTidied, tidy } from "./words.ts";

export function isSameValue(actual: string, expected: string): boolean {
  const sameDate = momentIn(actual) !== undefined && momentIn(actual) === momentIn(expected);
  const currencies = new Set(`${actual}${expected}`.match(/\p{Sc}/gu));
  return (
    sameDate ||
    (isAmount(actual) && isAmount(expected) && currencies.size < 2 && numberIn(actual) === numberIn(expected))
  );
}

/** "0 items" is not the text "0", "✓ Paid" not "Paid", and a cut price of "$10 $8" not "$8", yet none of them differs. */
export function isNearly(text: string, expected: string): boolean {
  const [actual, wanted] = [fold(text), fold(expected)];
  const number = numberIn(wanted);
  if (isAmount(wanted) && numberIn(actual) === undefined && /\p{Sc}/u.test(actual))
    return containsWords(actual, wanted);
  const lettersOf = (each: string) => each.replace(/\P{L}/gu, "");
  if (number !== undefined && /^\P{L}*\d/u.test(actual) && ["", lettersOf(actual)].includes(lettersOf(wanted)))
    return number === numberIn(actual) && !differInUnit(actual, wanted);
  return wanted !== "" && isSameTidied(tidy(actual.replace(/[\p{So}•]|\ufe0f/gu, "")), wanted);
}
