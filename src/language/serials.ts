import { hasArgument } from "../core/test/case.ts";
import { byIdentity } from "../util/by-identity.ts";
import { mapStrings } from "../util/text.ts";
import type { Sentence } from "./language.ts";

/** The number in "Customer 17", "KH-1015" or 客户17. No phrase reads it, as one does "F12", "375x667" or "17". */
const SERIAL = /(?<=\p{L}[ _-]|\p{Script=Han})\d{2,}/gu;
const STAND_IN = "90817263";
const STAND_INS = new RegExp(`${STAND_IN}(\\d{5})`, "g");

/** Pairs of double quotes in a sentence whose quoting is beyond doubt. */
const QUOTATION = /"[^"]*"|“[^”]*”/g;
const PLAINLY_QUOTED =
  /^(?!["“][^"“”]*["”]$)(?:[^"“”'‘’`＂[【「『《«\\]|"[^"“”\\]*"(?![\p{Script=Latin}\d])|“[^"“”\\]*”)*$/u;

const hasStandIn = byIdentity((answer: object) => JSON.stringify(answer).includes(STAND_IN));

/** Few steps draw on their test data, so its stand-ins are made only on demand. */
class GeneralStep implements Sentence {
  readonly text: string;
  readonly kind: Sentence["kind"];
  readonly intent: Sentence["intent"];
  readonly #data: Sentence["data"];
  readonly #standIn: (digits: string) => string;

  constructor(text: string, { kind, intent, data }: Sentence, standIn: (digits: string) => string) {
    this.text = text;
    this.kind = kind;
    this.intent = intent;
    this.#data = data;
    this.#standIn = standIn;
  }

  get data(): Sentence["data"] {
    return this.#data?.map(({ name, value }) => ({ name, value: value.replace(/\d+/g, this.#standIn) }));
  }
}

/**
 * Reads a step with stand-ins for the serial numbers in its quotations and test data, and puts them back in the
 * answer. Steps that differ only in those then share one remembered reading.
 */
export function ignoringSerials<Answer extends object | undefined>(
  read: (step: Sentence) => Answer,
): (step: Sentence) => Answer {
  return (step) => {
    const { text, data } = step;
    // A quotation may be the name of a datum: "Address 12".
    if (hasArgument(step) || data?.some(({ name = "" }) => /\d/.test(name))) return read(step);
    // Or its value, whose stand-in would no longer be the same words.
    if (data?.some(({ name, value }) => name && /\d/.test(value) && text.includes(value))) return read(step);
    const hasSerial = /\d\d/.test(text) && text.search(SERIAL) >= 0;
    if (hasSerial ? !PLAINLY_QUOTED.test(text) : !data?.length) return read(step);
    if (text.includes(STAND_IN)) return read(step);

    const serials: string[] = [];
    const standIn = (digits: string) => {
      if (!serials.includes(digits)) serials.push(digits);
      return STAND_IN + String(serials.indexOf(digits)).padStart(5, "0");
    };
    const general = hasSerial ? text.replace(QUOTATION, (quoted) => quoted.replace(SERIAL, standIn)) : text;
    const answer = read(new GeneralStep(general, step, standIn));
    const putBack = (part: string) =>
      part.includes(STAND_IN) ? part.replace(STAND_INS, (_, at) => serials[Number(at)] ?? "") : part;
    return answer && hasStandIn(answer) ? mapStrings(answer, putBack) : answer;
  };
}
