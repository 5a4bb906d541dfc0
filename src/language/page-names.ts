// Any run of words may be a name, if the page has exactly that label.

import type { Target } from "../core/op/target.ts";
import { isOutcome } from "../core/test/case.ts";
import { type Input, type Match, textOfTokens } from "./input.ts";

export const labelKey = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Below a plain word's cost, however long the label is. */
const LABEL_COST = 0.9;
/** What a name costs more where the page was looked at and lacks it. */
const LACKING_COST = 2;
/** For each word that could be a name only by being a label. */
const GUESS_COST = 3;
/** Dearer than any plain reading of the same words. */
const UNQUOTED_COST = 4;
const LONGEST_LABEL = 40;
const LONGEST_GUESSED_VERB = 2;

function runsFrom(input: Input, start: number, most: number): { end: number; text: string }[] {
  const { tokens } = input;
  const isText = (at: number) => tokens[at]?.type === "word" || tokens[at]?.type === "han";
  const runs = [];
  for (let at = start; isText(start) && at < start + most && (isText(at) || tokens[at]?.type === "mark"); at++)
    if ((isText(at) || tokens[at]?.key === "）") && tokens[at + 1]?.start !== tokens[at]?.start)
      runs.push({ end: at + 1, text: textOfTokens(input, start, at + 1) });
  return runs;
}

const asName = (end: number, text: string, cost: number): Match => ({
  end,
  cost,
  parts: { value: { text, literal: false } },
});

/** It goes by a name that was looked for in vain. The same words may still describe a thing that has another. */
export const isLacking = ({ name, record, within, kind }: Target, lacks: ReadonlySet<string>): boolean =>
  [name, record, kind === "row" ? within?.name : undefined].some(
    (words) => words?.literal === false && lacks.has(labelKey(words.text)),
  );

/** The runs that the lexicon allows, weighed by the page, with those that only the page allows. */
export function withPageNames(input: Input, start: number, allowed: Match[]): Match[] {
  const { page, language } = input;
  if (!page) return allowed;
  return runsFrom(input, start, LONGEST_LABEL).flatMap(({ end, text }) => {
    const known = allowed.find((match) => match.end === end);
    if (page.labels.has(labelKey(text))) return known ? { ...known, cost: LABEL_COST } : asName(end, text, LABEL_COST);
    if (known) return page.isOpen ? known : { ...known, cost: known.cost + LACKING_COST };
    const mayBeLabel =
      page.isOpen &&
      !input.tokens[start]?.classes.includes("grammar") &&
      !input.tokens[start]?.continues &&
      end - start <= language.longestName &&
      !/[,;，；。]/.test(text);
    return mayBeLabel ? asName(end, text, (end - start) * GUESS_COST) : [];
  });
}

/** An unquoted value that is expected only passes where it is the very text. One that is typed is never the page's. */
export const withPageValues = (input: Input, start: number, allowed: Match[]) =>
  isOutcome(input.step) ? withPageNames(input, start, allowed) : allowed;

/** A label that is written as a name is, "Anna Berg" or 研发部, is as good as quoted. */
export function withPageLiterals(input: Input, start: number, quoted: Match[]): Match[] {
  const { page } = input;
  if (!page || quoted.length > 0) return quoted;
  return runsFrom(input, start, LONGEST_LABEL)
    .filter(
      ({ text }) =>
        page.labels.has(labelKey(text)) && !page.lacks?.has(labelKey(text)) && /^\p{Lu}.|^\p{sc=Han}{2}/u.test(text),
    )
    .map(({ end, text }) => ({ end, cost: UNQUOTED_COST, parts: { value: { text, literal: true } } }));
}

/** The label of something to press, where it stands as a verb: "Publish", 保存. */
export function offered(input: Input, start: number): Match[] {
  const { page } = input;
  if (!page || input.step.kind === "precondition") return [];
  return runsFrom(input, start, LONGEST_LABEL).flatMap(({ end, text }) => {
    const label = [text, text.replace(/^(\w+)s\b/, "$1")].find((each) => page.labels.get(labelKey(each)));
    if (label) return asName(end, label, LABEL_COST);
    return page.isOpen && end - start <= LONGEST_GUESSED_VERB ? asName(end, text, (end - start) * GUESS_COST) : [];
  });
}
