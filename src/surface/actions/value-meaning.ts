// A page may write a value in its own way, but not change what it means.
import { isoDate, momentIn } from "../../screen/text/quantities.ts";
import { fold } from "../../screen/text/words.ts";
import type { Thing } from "../../screen/things.ts";

/** A figure, with at most a sign, a currency before it and one word of unit after it. */
const QUANTITY = /^(-?)(\p{Sc}|[a-z]{3} )? ?(-?)(\d(?:[\d.,' ]*\d)?|\.\d+)\.? ?([%\p{Sc}]|[°\p{L}][\p{L}/\d]{0,7})?$/u;
const NOTATIONS = [
  /^(\d{1,3}(?:[,' ]\d{3})+|\d{1,2}(?:,\d\d)+,\d{3}|\d*)(?:\.(\d+))?$/,
  /^(\d{1,3}(?:[.' ]\d{3})+|\d+)(?:,(\d+))?$/,
];

interface Quantity {
  /** What the figure is with a decimal point, then with a decimal comma. As text, since a long one would be rounded. */
  readings: string[];
  unit?: string;
  /** It has leading zeros, or letters that touch its figure, and these may matter. */
  isCode: boolean;
}

function quantityIn(text: string): Quantity | undefined {
  const [, sign, currency, innerSign, figure = "", unit] = QUANTITY.exec(text) ?? [];
  const readings = NOTATIONS.flatMap((notation) => {
    const [found, whole = "", fraction = ""] = notation.exec(figure) ?? [];
    return found
      ? `${sign || innerSign}${whole.replace(/\D/g, "").replace(/^0+/, "")}.${fraction.replace(/0+$/, "")}`
      : [];
  });
  return readings.length > 0
    ? { readings, unit: (currency ?? unit)?.trim(), isCode: /^0\d{2}|\d\p{L}/u.test(text) }
    : undefined;
}

/** "12500" may become "12.500 €", and "75 kg" may become "75" but not "75 lb". */
function keepsQuantity(typed: Quantity, held: Quantity): boolean {
  const unitsAgree = !typed.unit || !held.unit || typed.unit === held.unit;
  return unitsAgree && (!typed.isCode || held.isCode) && held.readings.includes(typed.readings[0] ?? "");
}

/** The words by which a field may state how a date is written. */
export const formatOf = ({ name, hints }: Thing) =>
  [name, hints?.label, hints?.placeholder, hints?.description].join(" ");

export const withoutTime = (text: string) => text.replace(/ \d\d?:\d\d.*/, "");

const partsOf = (text: string) => (text.match(/\d+/g) ?? []).map(Number).join();

/** Whether a text is that day, in the order that its field states, or else in any usual one or with its month's name. */
export function showsDay(day: string, text: string, format = ""): boolean {
  const [year, month, date] = partsOf(day).split(",");
  const orders = [
    `${year},${month},${date}`,
    !/\bmm?\Wdd?\Wyy/i.test(format) && `${date},${month},${year}`,
    !/\bdd?\Wmm?\Wyy/i.test(format) && `${month},${date},${year}`,
  ];
  const midnightLeftOut = partsOf(text).replace(/(,0)+$/, "");
  return orders.includes(midnightLeftOut) || (/\p{L}{3}/u.test(text) && momentIn(text) === momentIn(day));
}

/** "9:30" may become "09:30:00", and "3/5/2027" may become "03/05/2027". */
function keepsMoment(typed: string, held: string, format: string): boolean {
  const [day, heldDay] = [isoDate(typed), isoDate(held)];
  if (day ? showsDay(day, held, format) : heldDay && showsDay(heldDay, typed, format)) return true;
  const unpadded = (text: string) => text.replace(/(?<=\d:\d\d):00$/, "").replace(/\b0(?=\d\b)/g, "");
  return /^\d+([/.-]\d+[/.-]|:)\d/.test(typed) && unpadded(typed) === unpadded(held);
}

const LAYOUT = /[\s()./_:,-]/;

/** A text's characters apart from the marks that lay it out, and those marks by where they stand. */
function split(text: string): { characters: string; marks: Map<number, string> } {
  const marks = new Map<number, string>();
  let characters = "";
  for (const character of text) {
    if (LAYOUT.test(character)) marks.set(characters.length, (marks.get(characters.length) ?? "") + character);
    else characters += character;
  }
  return { characters, marks };
}

/** Marks may be added or exchanged. They may be dropped only from a code, whose characters they merely group. */
function keepsText(typed: string, held: string): boolean {
  const [from, to] = [split(typed), split(held)];
  if (from.characters !== to.characters || from.characters === "" || /\w@\w/.test(typed)) return false;
  // The marks of a version, a network address or a path are part of what it says.
  const isDotted = /^v?\d{1,3}(\.\d{1,3}){2,3}$/.test(typed) && !/^\d\d\.\d\d\.\d\d$/.test(held.replace(/[/-]/g, "."));
  const isPath = /\p{L}{3}\/|\/\p{L}{3}/u.test(typed) && !/\d{3}/.test(typed);
  if (isDotted || isPath)
    return [...from.marks].every(
      ([at, mark]) => at === from.characters.length || !/[./]/.test(mark) || to.marks.get(at)?.trim() === mark.trim(),
    );
  const hasWords = /(^| )\p{L}{3,}( |$)/u.test(typed) && !/\d{4}/.test(typed);
  const isCode = /\d/.test(typed) && from.characters.length >= 4 && !hasWords && !/^\D*\d+[.,]\d+\D*$/.test(typed);
  return (
    isCode || [...from.marks].every(([at, mark]) => to.marks.has(at) || (at === from.characters.length && mark === "/"))
  );
}

/** What a mask puts before a value. How many digits a country's code has is told by what is left. */
const PREFIXES = [/^\+\d(?=.{7})/, /^\+\d\d(?=.{7})/, /^\+\d{3}(?=.{7})/, /^https?:\/\//, /^[@#]/];

export function keepsValue(typedText: string, heldText: string, format = ""): boolean {
  const [typed, held] = [fold(typedText), fold(heldText)];
  if (typed === held) return true;
  const [from, to] = [quantityIn(typed), quantityIn(held)];
  if (typed === "") return split(held).characters === "" || to?.readings[0] === ".";
  if (from && to) return keepsQuantity(from, to);
  if (typed.startsWith("-") !== held.startsWith("-")) return false;
  return (
    keepsMoment(typed, held, format) ||
    keepsText(typed, held) ||
    PREFIXES.some((prefix) => prefix.test(held) && keepsText(typed, held.replace(prefix, "")))
  );
}

/** A code, an email address or a text all in one case may be put in another. Words that mix the two may not. */
export const losesCase = (typed: string, held: string) =>
  fold(typed) === fold(held) &&
  /\p{Lu}/u.test(typed) &&
  /\p{Ll}/u.test(typed) &&
  !/^\S*[\d@]\S*$/.test(typed) &&
  typed.replace(/\P{L}/gu, "") !== held.replace(/\P{L}/gu, "");
