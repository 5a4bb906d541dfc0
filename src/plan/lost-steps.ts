// Gherkin takes any line before the first step for a description, also a step whose keyword is missing or mistyped.

import { stripVTControlCharacters } from "node:util";
import { distance } from "fastest-levenshtein";
import type { Message } from "../core/message.ts";
import { describeSource, type Step } from "../core/test/case.ts";
import { errorSaying } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";
import { CROSS_REFERENCE, FIRST_PERSON_ACT, STEP_KEYWORDS } from "../locales/step-words.ts";
import type { Project } from "../project/project.ts";
import type { Variables } from "../project/variables.ts";
import { resolveStep } from "../resolve/resolve-step.ts";

const BULLET = /^(?:[-*•–]|\d+[.、)）])\s*/;
const lettersOf = (word: string) => [...new Set(word)].sort().join("");

function readsAsStep(line: Step, project: Project, variables: Variables): boolean {
  const isUnderstood = (text: string) =>
    FIRST_PERSON_ACT.test(text) || !["none", "model"].includes(resolveStep({ ...line, text }, project, variables).via);
  const text = stripVTControlCharacters(line.text).replace(/\p{C}/gu, "").trim().replace(BULLET, "");
  const [, first = "", rest = ""] = /^(\S+)\s+(.+)$/.exec(text) ?? [];
  const word = first.toLowerCase();
  // "Gvien" and "Whenn" are no words. "The" is one, and as near to "Then", so what follows it decides.
  const isKeyword = (keyword: string) =>
    lettersOf(word) === lettersOf(keyword) ||
    (distance(word, keyword) <= 1 && isUnderstood(rest)) ||
    (text.toLowerCase().startsWith(keyword) && isUnderstood(text.slice(keyword.length).trim()));
  return (!CROSS_REFERENCE.test(text) && isUnderstood(text)) || STEP_KEYWORDS.some(isKeyword);
}

/** Says which line of a description was meant as a step, if one was. */
export function explainLostStep(
  description: Step[] | undefined,
  project: Project,
  variables: Variables,
): Message | undefined {
  const lost = description?.find((line) => readsAsStep(line, project, variables));
  return lost && message("feature.lostStep", describeSource(lost.source));
}

/** A flow has no verdict of its own to withhold, so one that has lost a step is refused. */
export function refuseLostStepsOfFlows(project: Project): void {
  for (const { description } of project.flows) {
    const fault = explainLostStep(description, project, {});
    if (fault) throw errorSaying(fault);
  }
}
