// A sheet's dropdowns and conditional formats.
import { covers, type Position, parseRanges } from "./address.ts";
import { attributeOf, elementPattern, encodeText, splitElement } from "./xml.ts";

export interface NewChoice extends Position {
  word: string;
}

/** Excel refuses a longer list. */
const LONGEST_LIST = 255;

const afterData = (xml: string) => xml.lastIndexOf("sheetData>");

/** Whether a conditional format applies to a cell, and so the sheet colours it itself. */
export function colouredIn(xml: string): (cell: Position) => boolean {
  const ranges = (xml.slice(afterData(xml)).match(elementPattern("conditionalFormatting", "g")) ?? []).flatMap((rule) =>
    parseRanges(attributeOf(rule, "sqref") ?? /:sqref>([^<]*)/.exec(rule)?.[1]),
  );
  return (cell) => ranges.some((range) => covers(range, cell));
}

/** Adds words to the dropdowns that list their own choices. One that takes them from cells is left as it is. */
export function withChoices(xml: string, choices: NewChoice[]): string {
  if (choices.length === 0) return xml;
  const at = afterData(xml);
  const tail = xml.slice(at).replace(elementPattern("dataValidation", "g"), (rule) => {
    const ranges = parseRanges(attributeOf(rule, "sqref"));
    const words = new Set(
      choices.filter((cell) => ranges.some((range) => covers(range, cell))).map(({ word }) => word),
    );
    const more = [...words]
      .filter((word) => !/[,"]/.test(word))
      .map((word) => `,${encodeText(word)}`)
      .join("");
    return rule.replace(elementPattern("formula1"), (formula) => {
      const [open, list, close] = splitElement(formula);
      return list.length + more.length > LONGEST_LIST
        ? formula
        : open + list.replace(/(?<=^(?:"|&quot;).*)(?="$|&quot;$)/s, () => more) + close;
    });
  });
  return xml.slice(0, at) + tail;
}
