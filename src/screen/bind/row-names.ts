import { NAMING } from "../../locales/page-words.ts";
import { byIdentity } from "../../util/by-identity.ts";
import { collectionOfRow } from "../model/collections.ts";
import { detailsOf, hasRivalTitle, namesOfRow, relevanceOf } from "../model/records.ts";
import { cellsOf } from "../model/tables.ts";
import { cellText } from "../model/values.ts";
import { mentions } from "../text/nouns.ts";
import { valueTypeOf } from "../text/value-types.ts";
import { containsWords, fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { holds, seenInside, textOf } from "../things.ts";
import type { Name } from "./names.ts";

const lettersOf = (text: string) => fold(text).replace(/[^\p{L}\p{N}]/gu, "");

const wordsOf = byIdentity((name: Name) => name.key.split(" ").map(lettersOf));

/** A card with no heading also goes by the link that says most. */
function isLinkedTitle(row: Thing, name: Name): boolean {
  if (collectionOfRow(row)?.form === "table" || !hasRivalTitle(row)) return false;
  const links = seenInside(row, ({ role }) => role === "link").map(textOf);
  return name.fit(links.toSorted((one, other) => other.length - one.length)[0]) !== undefined;
}

/** Why a name may mean this row. "The row for Ann" is the one that is Ann, and not one that mentions her. */
export function signOfRow(row: Thing, name: Name): "key" | "value" | "mention" | undefined {
  // A cheap test spares most rows of a long table.
  const letters = lettersOf(textOf(row));
  if (!wordsOf(name).every((word) => letters.includes(word)) && !holds(row, ({ value }) => Boolean(value)))
    return undefined;
  if (namesOfRow(row).some((each) => name.fit(each) !== undefined)) return "key";
  // A name may be split over two columns, in either order.
  const cells = collectionOfRow(row)?.form === "table" ? cellsOf(row).map(cellText) : [];
  const joined = cells
    .slice(1)
    .flatMap((cell, index) =>
      cell && cells[index] && !/\d/.test(cell + cells[index])
        ? [`${cells[index]} ${cell}`, `${cell} ${cells[index]}`]
        : [],
    );
  if (joined.some((each) => name.fit(each) !== undefined)) return "value";
  const relevances = detailsOf(row)
    .filter(({ text }) => name.fit(text) !== undefined)
    .map((detail) => relevanceOf(row, detail));
  if (relevances.includes("value") || (relevances.includes("mention") && isLinkedTitle(row, name))) return "value";
  if (relevances.includes("mention")) return "mention";
  if (relevances.length > 0) return undefined;
  // The words may be short for its name. A Chinese name of three characters is never called by two of them.
  const isShortFor = (each: string) => containsWords(each, name.words.text) && !/^\p{Script=Han}{1,3}$/u.test(each);
  return namesOfRow(row).some(isShortFor) ? "mention" : undefined;
}

/** The row goes by the name, but under a header that is neither the noun nor a name's: "Bob" is its driver, and not its customer. */
export function isCalledByOther(row: Thing, name: Name, noun: string): boolean {
  const labels = detailsOf(row).flatMap(({ text, label }) => (name.fit(text) === undefined ? [] : label));
  const isOther = (label: string) => label !== "" && !NAMING.test(label) && !mentions(label, noun);
  return signOfRow(row, name) === "key" && !/\d/.test(name.key) && labels.length > 0 && labels.every(isOther);
}

/** The row has two names of one sort, such as its customer's and its driver's, and no header says that this one is the noun's. */
export function mayBeOtherNoun(row: Thing, name: Name, noun: string): boolean {
  const isRival = (other: string) =>
    name.fit(other) === undefined && valueTypeOf(other) === valueTypeOf(name.words.text);
  return collectionOfRow(row)?.form === "table" && isCalledByOther(row, name, noun) && namesOfRow(row).some(isRival);
}
