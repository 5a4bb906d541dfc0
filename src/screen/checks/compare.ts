import type { Message } from "../../core/message.ts";
import type { Comparison, NumberComparison } from "../../core/op/check.ts";
import type { Words } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { NO, YES } from "../../locales/page-words.ts";
import { nameThing } from "../describe.ts";
import { isUntold, type Value } from "../model/values.ts";
import { isSameValue } from "../text/likeness.ts";
import { patternBetweenSlashes, patternOf } from "../text/pieces.ts";
import { differInUnit, momentIn, numberIn, openEndOf, thousandsIn } from "../text/quantities.ts";
import { excerpt, fold, isSameText, isSameTidied, occurrences, tidy } from "../text/words.ts";
import { isTickable, type Thing } from "../things.ts";
import { decided, type Finding, unknown } from "./finding.ts";

export function compareNumbers(actual: number, comparison: NumberComparison, expected: number): boolean {
  return {
    is: actual === expected,
    above: actual > expected,
    below: actual < expected,
    atLeast: actual >= expected,
    atMost: actual <= expected,
  }[comparison];
}

/**
 * A start or an end that is not whole words. A name may start with "A", a code with "ORD" and a card's number end with
 * "4242"; but whoever writes "Order 1" or "paid" hardly means "Order 12" or "Unpaid".
 */
function comparePiece(actual: string, comparison: "startsWith" | "endsWith", wanted: string): boolean | Message {
  if (!actual[comparison](wanted)) return false;
  const isCode = /^[+#]?[\w-]+$/.test(wanted) && !/^-|\d[.,]\d/.test(actual);
  const isMeant = comparison === "startsWith" ? isCode || !/\d$/.test(wanted) : isCode && /^\d/.test(wanted);
  return isMeant || message("doubt.cutWord");
}

function compareAsNumbers(text: string, comparison: NumberComparison, expected: string): boolean | Message {
  const [actual, wanted] = [numberIn(text), numberIn(expected)];
  if (actual === undefined || wanted === undefined) return message("doubt.notNumbers");
  if (differInUnit(text, expected)) return message("doubt.otherUnit");
  const answer = compareNumbers(actual, comparison, wanted);
  const asThousands = thousandsIn(text);
  if (asThousands !== undefined && compareNumbers(asThousands, comparison, wanted) !== answer)
    return message("doubt.unclearPoint");
  return answer === compareNumbers(openEndOf(text) ?? actual, comparison, wanted) ? answer : message("doubt.onlyBound");
}

function compareText(
  { text, typed }: Value,
  comparison: "is" | "contains" | "startsWith" | "endsWith",
  expected: string,
): boolean | Message {
  const [actual, wanted] = typed ? [tidy(text), tidy(expected)] : [fold(text), fold(expected)];
  if (comparison === "is" || wanted === "") {
    // A title may end in a colon, as a label does.
    if (isSameTidied(actual, wanted) || (!typed && isSameTidied(actual.replace(/ ?:$/, ""), wanted))) return true;
    return isSameValue(actual, wanted) && message("doubt.otherWriting");
  }
  const found = occurrences(actual, wanted).filter(({ start, end }) =>
    comparison === "startsWith" ? start === 0 : comparison === "contains" || end === actual.length,
  );
  if (found.length > 0) return found.some(({ misleading }) => !misleading) || message("doubt.misleading");
  return comparison !== "contains" && comparePiece(actual, comparison, wanted);
}

export function matches(text: string, pattern: string, subject?: Thing): Finding {
  const answer = patternOf(pattern)?.test(text);
  if (answer === false && patternBetweenSlashes(pattern)?.test(text))
    return unknown(message("doubt.slashes", pattern), subject, excerpt(text));
  return answer === undefined
    ? unknown(message("doubt.badPattern", pattern), subject)
    : decided(answer, excerpt(text), subject);
}

/** Whether a text is that date, however it is written and with whatever time of day. Absent where it is no date. */
function isOnDay(text: string, iso: string): boolean | Message | undefined {
  const [year, month, day] = iso.split("-").map(Number);
  const moment = momentIn(text);
  if (moment !== undefined) return new Date(moment).toLocaleDateString("sv") === iso;
  const [first, second, last] = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b/.exec(text)?.slice(1).map(Number) ?? [];
  if (first === undefined || second === undefined) return undefined;
  if (last !== year || !((first === day && second === month) || (first === month && second === day))) return false;
  return first === second || first > 12 || second > 12 || message("doubt.dayOrMonth");
}

export function compare(reading: Value, comparison: Comparison, expected: Words, subject?: Thing): Finding {
  const { field } = reading;
  const seen = reading.text === "" ? message("seen.nothing") : excerpt(reading.text);
  if (isUntold(reading) || (field?.hints?.type === "password" && expected.text !== "" && reading.text !== ""))
    return unknown(message("doubt.password"), subject);
  if (field && isTickable(field)) {
    const wanted = fold(expected.text);
    if (field.checked === undefined)
      return unknown(message("doubt.stateUntold", nameThing(field), message("state", "checked")), subject);
    if (comparison !== "is" || !(YES.test(wanted) || NO.test(wanted)))
      return unknown(message("doubt.isTickable"), subject, seen);
    return decided(field.checked === YES.test(wanted), seen, subject);
  }
  if (comparison === "matches")
    return matches(reading.typed ? reading.text : tidy(reading.text), expected.text, subject);
  const isDay =
    expected.day && (comparison === "is" || comparison === "contains")
      ? isOnDay(reading.text, expected.day)
      : undefined;
  if (isDay !== undefined)
    return typeof isDay === "object" ? unknown(isDay, subject, seen) : decided(isDay, seen, subject);
  if (comparison === "above" || comparison === "below" || comparison === "atLeast" || comparison === "atMost") {
    const answer = compareAsNumbers(reading.text, comparison, expected.text);
    return typeof answer === "object" ? unknown(answer, subject, seen) : decided(answer, seen, subject);
  }
  const choices = field && field.role !== "textbox" ? reading.text.split("\n") : [];
  if (comparison === "is" && choices.length > 1 && choices.some((choice) => isSameText(choice, expected.text)))
    return unknown(message("doubt.oneOfSeveral"), subject, seen);
  const answer = compareText(reading, comparison, expected.text);
  if (typeof answer === "object") return unknown(answer, subject, seen);
  return answer || expected.literal ? decided(answer, seen, subject) : { truth: "unmatched", seen, subject };
}

/** `compare`, for text that is in no field. */
export const compareShown = (text: string, comparison: Comparison, expected: Words, subject?: Thing): Finding =>
  compare({ text, typed: false }, comparison, expected, subject);
