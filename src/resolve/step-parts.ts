import { isAction } from "../core/op/op.ts";
import type { Step } from "../core/test/case.ts";
import { QUOTED } from "../core/test/statement.ts";
import { parseStep } from "../language/parse.ts";
import { unwrap } from "../language/quotes.ts";
import { tokenize } from "../language/tokens.ts";
import { CLAUSE_END, EXPECTS, PERSON_ACTS, PERSONS_VERB, THEN_SEES } from "../locales/model-words.ts";

/** A person does something: by a verb of doing, or by one that the phrases read as a click or as typing. */
function personActs(text: string): boolean {
  const [opening] = PERSONS_VERB.exec(text) ?? [];
  const [op] = (opening && parseStep({ text: `${opening} "x"`, intent: "outcome" })?.clauses[0]?.ops) || [];
  return PERSON_ACTS.test(text) || isAction(op, "click", "fill");
}

/** Parts a step into what is to be done and what is expected. An expectation is never performed. */
export function partsOfStep(step: Pick<Step, "text" | "kind" | "intent">): { action?: string; expectation?: string } {
  const inner = unwrap(step.text.trim());
  const text = inner !== undefined && tokenize(step.text).length === 1 ? inner : step.text;
  if (step.kind === "expected" || (step.intent === "outcome" && !personActs(text))) return { expectation: text };
  const unquoted = tokenize(text)
    .filter(({ type }) => type === "quote")
    .reduce((rest, { start, end }) => rest.slice(0, start) + QUOTED.repeat(end - start) + rest.slice(end), text);
  const expects = EXPECTS.exec(unquoted) ?? THEN_SEES.exec(unquoted);
  if (!expects) return { action: text };
  const joint = [...unquoted.slice(0, expects.index).matchAll(CLAUSE_END)].at(-1);
  const action = joint && text.slice(0, joint.index).replace(/[\s,]*(?:\band)?\s*$/, "");
  return joint && action
    ? { action, expectation: text.slice(joint.index + joint[0].length).trim() }
    : { expectation: text };
}
