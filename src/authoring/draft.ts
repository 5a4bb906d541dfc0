import { isDeepStrictEqual } from "node:util";
import { isCheck } from "../core/op/op.ts";
import type { StepResult } from "../core/run/result.ts";
import { parseStep } from "../language/parse.ts";
import { nameSecrets } from "../resolve/wording.ts";
import { splitKeyword } from "../suite/gherkin/keywords.ts";

const KEYWORDS = { context: "Given", action: "When", outcome: "Then" } as const;
const oneLine = (text: string) => text.replace(/\s*[\r\n]+\s*/g, " ");

/** A keyword can change what a sentence means, and `*` cannot. */
function keywordFor(sentence: string, { clauses = [] }: StepResult): string {
  const { text, intent: given } = splitKeyword(sentence);
  const ops = clauses.flatMap((clause) => clause.ops);
  const intent = given ?? (ops.every(({ op }) => isCheck(op)) ? "outcome" : "action");
  const meaning = parseStep({ text });
  return given || (meaning && isDeepStrictEqual(parseStep({ text, intent }), meaning)) ? KEYWORDS[intent] : "*";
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
