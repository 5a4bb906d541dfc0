import { isDeepStrictEqual } from "node:util";
import { isCheck, type Op } from "../core/op/op.ts";
import type { StepResult } from "../core/run/result.ts";
import type { Step } from "../core/test/case.ts";
import { parseStep } from "../language/parse.ts";
import { nameSecrets } from "../resolve/wording.ts";
import { splitKeyword } from "../suite/gherkin/keywords.ts";

const KEYWORDS = { context: "Given", action: "When", outcome: "Then" } as const;
const oneLine = (text: string) => text.replace(/\s*[\r\n]+\s*/g, " ");

/** The intent under which a sentence keeps its meaning. A keyword can change that, and `*`, which has none, cannot. */
export function intentOf(sentence: string, ops: Op[]): Step["intent"] {
  const { text, intent: given } = splitKeyword(sentence);
  const intent = given ?? (ops.every(isCheck) ? "outcome" : "action");
  const meaning = parseStep({ text });
  return given || (meaning && isDeepStrictEqual(parseStep({ text, intent }), meaning)) ? intent : undefined;
}

function keywordFor(sentence: string, { clauses = [] }: StepResult): string {
  const intent = intentOf(
    sentence,
    clauses.flatMap(({ ops }) => ops.map(({ op }) => op)),
  );
  return intent ? KEYWORDS[intent] : "*";
}

/** The feature file that an author's passing steps add up to. */
export class Draft {
  readonly #lines: string[];

  constructor(url: string) {
    this.#lines = [`Given I open "${url}"`];
  }

  addStep(sentence: string, result: StepResult): void {
    this.#lines.push(`${keywordFor(sentence, result)} ${oneLine(splitKeyword(sentence).text)}`);
  }

  addComment(text: string): void {
    this.#lines.push(`# ${oneLine(text)}`);
  }

  /** Each secret becomes a variable, with a name that the environment can hold. */
  write(secrets: string[]): string {
    const steps = this.#lines.map((line) => `    ${line}\n`).join("");
    const named = nameSecrets({ text: steps }, secrets).wording.text.replace(/\{\{secret (\d+)\}\}/g, "{{secret_$1}}");
    return `Feature: Authored\n\n  Scenario: The steps that worked\n${named}`;
  }
}
