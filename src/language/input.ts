import type { Language, Sentence } from "./language.ts";
import type { Marked } from "./lexicon.ts";
import type { Parts } from "./parts.ts";

/** The labels of a page that are in a sentence, by their keys. `true` marks those of things that can be pressed. */
export type Labels = ReadonlyMap<string, boolean>;

interface PageNames {
  labels: Labels;
  /** For a page that is yet to be seen: it may have any other label too. */
  isOpen?: boolean;
  /** The keys of names that were looked for in vain, so that another reading must be found. */
  lacks?: ReadonlySet<string>;
}

export interface Input {
  step: Sentence;
  language: Language;
  tokens: Marked[];
  /** The sentence has words of another language, which was tried first. */
  isSecondChoice?: boolean;
  /** Absent until the step runs. */
  page?: PageNames;
}

export interface Match {
  end: number;
  cost: number;
  parts: Parts;
}

export const textOfTokens = ({ step, tokens }: Input, start: number, end: number) =>
  step.text.slice(tokens[start]?.start, tokens[end - 1]?.end);
