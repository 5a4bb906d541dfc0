import type { Comparison, NumberComparison } from "../../core/op/check.ts";
import type { Words } from "../../core/op/target.ts";
import { NO, YES } from "../../locales/page-words.ts";
import { isUntold, type Reading } from "../model/values.ts";
import { differInUnit, isAmount, momentIn, numberIn, openEndOf } from "../text/quantities.ts";
import { containsWords, excerpt, fold, isSameTidied, occurrences, tidy } from "../text/words.ts";
import { isTickable, type Thing } from "../things.ts";
import { decided, type Finding, MISLEADING, unknown } from "./finding.ts";

export function compareNumbers(actual: number, comparison: NumberComparison, expected: number): boolean {
  return {
    is: actual === expected,
    above: actual > expected,
    below: actual < expected,
    atLeast: actual >= expected,
    atMost: actual <= expected,
  }[comparison];
}

function sameInOtherWriting(actual: string, expected: string): boolean {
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

/**
 * A start or an end that is not whole words. A name may start with "A", a code with "ORD" and a card's number end with
 * "4242"; but whoever writes "Order 1" or "paid" hardly means "Order 12" or "Unpaid".
 */
function comparePiece(actual: string, comparison: "startsWith" | "endsWith", wanted: string): boolean | string {
  if (!actual[comparison](wanted)) return false;
  const isCode = /^[+#]?[\w-]+$/.test(wanted) && !/^-|\d[.,]\d/.test(actual);
  const isMeant = comparison === "startsWith" ? isCode || !/\d$/.test(wanted) : isCode && /^\d/.test(wanted);
  return isMeant || "It does only if a word or a number is cut in two. Write the whole of it.";
}

function compareAsNumbers(text: string, comparison: NumberComparison, expected: string): boolean | string {
  const [actual, wanted] = [numberIn(text), numberIn(expected)];
  if (actual === undefined || wanted === undefined) return "They cannot be compared as numbers.";
  if (differInUnit(text, expected)) return "They are in different units. Write it in the page's.";
  const holds = compareNumbers(actual, comparison, wanted);
  return holds === compareNumbers(openEndOf(text) ?? actual, comparison, wanted)
    ? holds
    : "The page gives only a bound, which does not settle it.";
}

function compareText(
  { text, typed }: Reading,
  comparison: "is" | "contains" | "startsWith" | "endsWith",
  expected: string,
): boolean | string {
  const [actual, wanted] = typed ? [tidy(text), tidy(expected)] : [fold(text), fold(expected)];
  if (comparison === "is" || wanted === "") {
    if (isSameTidied(actual, wanted)) return true;
    return (
      sameInOtherWriting(actual, wanted) && "It is the same value, written differently. Write it as the page does."
    );
  }
  const found = occurrences(actual, wanted).filter(({ start, end }) =>
    comparison === "startsWith" ? start === 0 : comparison === "contains" || end === actual.length,
  );
  if (found.length > 0) return found.some(({ misleading }) => !misleading) || MISLEADING;
  return comparison !== "contains" && comparePiece(actual, comparison, wanted);
}

export function compare(reading: Reading, comparison: Comparison, expected: Words, subject?: Thing): Finding {
  const { field } = reading;
  const seen = reading.text === "" ? "nothing" : excerpt(reading.text);
  if (isUntold(reading) || (field?.hints?.type === "password" && expected.text !== "" && reading.text !== ""))
    return unknown("A password field's value is never read.", subject);
  if (field && isTickable(field)) {
    const wanted = fold(expected.text);
    if (field.checked === undefined) return unknown("The page does not say whether it is on.", subject);
    if (comparison !== "is" || !(YES.test(wanted) || NO.test(wanted)))
      return unknown('It is a checkbox or a switch. Write: "…" is checked.', subject, seen);
    return decided(field.checked === YES.test(wanted), seen, subject);
  }
  if (comparison === "above" || comparison === "below" || comparison === "atLeast" || comparison === "atMost") {
    const holds = compareAsNumbers(reading.text, comparison, expected.text);
    return typeof holds === "string" ? unknown(holds, subject, seen) : decided(holds, seen, subject);
  }
  const holds = compareText(reading, comparison, expected.text);
  if (typeof holds === "string") return unknown(holds, subject, seen);
  return holds || expected.literal ? decided(holds, seen, subject) : { truth: "unmatched", seen, subject };
}
