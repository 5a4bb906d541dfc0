import { readFileSync } from "node:fs";
import { parseStep, type Sentence } from "../../src/language/parse.ts";
import { describeOp } from "../../src/locales/en/describe.ts";

/** What a step means, in the words of `plan`; undefined if it has no reading. */
export function meaningOf(step: Sentence | string) {
  const reading = parseStep(typeof step === "string" ? { text: step } : step);
  return reading?.clauses.flatMap((clause) => clause.ops.map(describeOp)).join("; ");
}

const INTENTS = { Given: "context", When: "action", Then: "outcome" } as const;

/** Lines of `Keyword sentence ⇒ meaning`. One with no arrow must have no reading. */
export const SENTENCES = ["en", "zh"]
  .flatMap((language) => readFileSync(new URL(`sentences.${language}.txt`, import.meta.url), "utf8").split("\n"))
  .filter((line) => line !== "" && !line.startsWith("#"))
  .map((line) => {
    const [sentence, meaning] = line.split(" ⇒ ");
    const [keyword, ...words] = sentence.split(" ");
    return { step: { text: words.join(" "), intent: INTENTS[keyword] }, meaning };
  });
