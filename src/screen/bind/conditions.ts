// "Where Owner is Ann".

import type { Condition } from "../../core/op/target.ts";
import { markupWords, NOUNS_OF_FORM } from "../../locales/markup-words.ts";
import type { Collection } from "../model/collections.ts";
import { collectionOfRow } from "../model/collections.ts";
import { runAround, SEPARATOR, unmistakablePiecesOf } from "../model/records.ts";
import { cellText, read } from "../model/values.ts";
import { isNearly, isSameValue } from "../text/likeness.ts";
import { markupMentions } from "../text/nouns.ts";
import { formOfFigure } from "../text/value-types.ts";
import { containsWords, fold, misleadsWith } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { lineage, textOf, textsIn } from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { candidate } from "./candidate.ts";
import { columnIn } from "./columns.ts";
import { Name } from "./names.ts";

/** Whether a piece of a record that labels nothing goes by a noun in the page's markup. */
export const isMarkedAs = (piece: Thing, noun: string) =>
  lineage(piece)
    .slice(0, 4)
    .some((each) => !collectionOfRow(each) && markupMentions(each.hints?.words, noun));

const rowsBeside = (row: Thing) => (collectionOfRow(row)?.rows.slice(0, 5) ?? []).filter((other) => other !== row);

/** The pieces of a record that a noun may mean although no class says so. One whose class says another noun is not among them. */
export function unmarkedPieces(row: Thing, noun: string): Thing[] {
  const isOther = ({ parent }: Thing) => parent !== row && parent?.hints?.words?.split(" ").some(markupWords) === true;
  const isPlain = markupWords(fold(noun)) !== undefined;
  const mayBeIt = (piece: Thing) => {
    const words = textOf(piece);
    const line =
      textOf(runAround(piece, row))
        .split("\n")
        .find((each) => each.includes(words)) ?? "";
    const lead = line.split(words)[0]?.trim() ?? "";
    const isLed = /\p{L}$/u.test(lead) && rowsBeside(row).some((other) => textOf(other).includes(lead));
    if (isLed && markupMentions(fold(lead), noun)) return true;
    // A bare sum of money is the price, and no fee or quantity. Bare words could be anything.
    const form = formOfFigure(words);
    return isPlain && form !== undefined && markupMentions(NOUNS_OF_FORM[form], fold(noun));
  };
  return unmistakablePiecesOf(row).filter((piece) => (!isPlain || !isOther(piece)) && mayBeIt(piece));
}

/** A list with no labels has no columns. A paraphrase may name a piece of each record by its class, or else by being the only one of its sort. */
function piecesCalled(
  { headers, rows }: Collection,
  { column, value }: Condition,
): ((row: Thing) => Thing[]) | undefined {
  const piecesIn = (row: Thing) => textsIn(row).filter((text) => isMarkedAs(text, fold(column.text)));
  if (headers.length > 0 || column.literal) return undefined;
  if (rows.some((row) => piecesIn(row).length > 0)) return piecesIn;
  const isLabelled = rows.some((row) => /\p{L}:(?!\S)/u.test(textOf(row)));
  // The value may be in a piece that cannot be told to be this one, and then no row is ruled out.
  const isUntold = (row: Thing) =>
    containsWords(textOf(row), value.text) &&
    !unmarkedPieces(row, column.text).some((piece) => containsWords(textOf(piece), value.text));
  return isLabelled || rows.some(isUntold) ? undefined : (row) => unmarkedPieces(row, column.text);
}

/** The rows that meet every condition. Absent where the list lacks one of the columns. */
export function meeting(collection: Collection, where: Condition[]): Candidate[] | undefined {
  const tests = where.map(({ column, value, partial }) => {
    const wanted = new Name(value, partial);
    const cellsIn = columnIn(collection, new Name(column)) ?? piecesCalled(collection, { column, value });
    const signOf = (cell: Thing) => {
      const texts = [read(cell).text, cellText(cell)];
      if (texts.some((text) => wanted.fit(text) !== undefined && !misleadsWith(text, value.text))) return "header";
      const mayBe = (text: string) =>
        (value.text.includes(" ") &&
          fold(text).endsWith(fold(value.text)) &&
          /\. ?$/.test(text.slice(0, -value.text.length))) ||
        isNearly(text, value.text) ||
        isSameValue(text, value.text) ||
        text.split("\n").some((line) => wanted.fit(line.split(SEPARATOR)[0]) !== undefined);
      return texts.some(mayBe) ||
        (textsIn(cell).length > 1 && textsIn(cell).some((text) => wanted.fit(textOf(text)) !== undefined))
        ? "mention"
        : undefined;
    };
    return cellsIn && ((row: Thing) => cellsIn(row).map(signOf).sort()[0]);
  });
  if (!tests.every((test) => test !== undefined)) return undefined;
  return collection.rows.flatMap((row) => {
    const signs = tests.map((test) => test(row));
    return signs.includes(undefined) ? [] : candidate(row, signs.includes("mention") ? "mention" : "header");
  });
}
