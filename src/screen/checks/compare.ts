import type { Comparison, NumberComparison } from "../../core/check.ts";
import type { Words } from "../../core/target.ts";
import { isAmount, isoDate, numberIn } from "../quantities.ts";
import type { Reading } from "../reading.ts";
import { excerpt, fold, isSameTidied, occurrences, tidy } from "../text.ts";
import { isTickable, type Thing } from "../things.ts";
import { NO, YES } from "../vocabulary.ts";
import { decided, type Finding, ONLY_DENIED, unknown } from "./finding.ts";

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
  const sameDate = isoDate(actual) !== undefined && isoDate(actual) === isoDate(expected);
  const currencies = new Set(`${actual}${expected}`.match(/\p{Sc}/gu));
  return (
    sameDate ||
    (isAmount(actual) && isAmount(expected) && currencies.size < 2 && numberIn(actual) === numberIn(expected))
  );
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
  return found.length > 0 && (found.some(({ denied }) => !denied) || ONLY_DENIED);
}

export function compare(reading: Reading, comparison: Comparison, expected: Words, subject?: Thing): Finding {
  const { field } = reading;
  const seen = reading.text === "" ? "nothing" : excerpt(reading.text);
  if (field?.hints?.type === "password" && expected.text !== "" && reading.text !== "")
    return unknown("A password field's value is never read.", subject);
  if (field && isTickable(field)) {
    const wanted = fold(expected.text);
    if (field.checked === undefined) return unknown("The page does not say whether it is on.", subject);
    if (comparison !== "is" || !(YES.test(wanted) || NO.test(wanted)))
      return unknown('It is a checkbox or a switch. Write: "…" is checked.', subject, seen);
    return decided(field.checked === YES.test(wanted), seen, subject);
  }
  if (comparison === "above" || comparison === "below" || comparison === "atLeast" || comparison === "atMost") {
    const [actual, wanted] = [numberIn(reading.text), numberIn(expected.text)];
    if (actual === undefined || wanted === undefined)
      return unknown("They cannot be compared as numbers.", subject, seen);
    return decided(compareNumbers(actual, comparison, wanted), seen, subject);
  }
  const holds = compareText(reading, comparison, expected.text);
  if (typeof holds === "string") return unknown(holds, subject, seen);
  return holds || expected.literal ? decided(holds, seen, subject) : { truth: "unmatched", seen, subject };
}
