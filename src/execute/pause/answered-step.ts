import { isCheck } from "../../core/op/op.ts";
import { sumUsage } from "../../core/run/usage.ts";
import type { PlannedCase, PlannedStep } from "../../core/test/job.ts";
import { isSecretName } from "../../project/variables.ts";
import type { Session } from "../session/session.ts";
import { type StepPart, skippedPart } from "../step-result.ts";
import { ask, askForVariables, nextQuestionId } from "./asking.ts";
import type { StepProgress } from "./checkpoint.ts";

const MOST_QUESTIONS = 3;

const variableOf = (index: number) => (index === 0 ? "answer" : `answer${index + 1}`);

const actionsOf = ({ clauses = [] }: StepPart) =>
  clauses.flatMap(({ ops }) => ops).filter(({ op, status }) => !isCheck(op) && status === "passed");

function usedBy(step: PlannedStep): unknown {
  if (step.via === "flow" || step.via === "none") return undefined;
  return "clauses" in step ? step.clauses.map(({ ops }) => ops) : [step.text, step.table, step.docString];
}

/** The answers come as test data, by way of variables, so that a secret one reaches the page and not the model. */
function givenAnswers(step: PlannedStep, asking: StepPart[]): PlannedStep {
  if (asking.length === 0) return step;
  const answers = asking.map(({ question }, index) => ({ name: question, value: `{{${variableOf(index)}}}` }));
  const done = asking.flatMap(actionsOf).map(({ meaning }) => meaning);
  return { ...step, data: [...(step.data ?? []), ...answers], done };
}

/** What depends on a person's answer is not for the lock file. */
function joined(tries: StepPart[], last: StepPart): StepPart {
  if (tries.length === 0) return last;
  const clauses = last.clauses?.map((clause, index) => ({
    ...clause,
    ops: [...(index === 0 ? tries.flatMap(actionsOf) : []), ...clause.ops],
  }));
  return { ...last, clauses, usage: sumUsage([...tries, last].map(({ usage }) => usage)), recording: undefined };
}

type Perform = (step: PlannedStep) => Promise<StepPart>;

async function performUntilAnswered(
  perform: Perform,
  step: PlannedStep,
  asking: StepPart[],
  test: PlannedCase,
  session: Session,
) {
  for (;;) {
    const [last, variable] = [asking.at(-1), variableOf(asking.length - 1)];
    if (last?.question && !session.oneStepAnswers.includes(variable)) {
      const { question: text } = last;
      const secret = isSecretName(text) || /\bcode\b|验证码/i.test(text);
      const finding = await ask({ id: nextQuestionId(session), text, variable, secret }, step.text, test, session);
      if (finding || !session.remembered.has(variable)) return joined(asking.slice(0, -1), { ...last, ...finding });
    }
    const part = await perform(givenAnswers(step, asking));
    // A model can be told what has been done. The grammar's Ops, or a lock file's, would do it again.
    const canGoOn = step.via === "model" || actionsOf(part).length === 0;
    if (!part.question || !canGoOn || asking.length === MOST_QUESTIONS) return joined(asking, part);
    asking.push(part);
  }
}

/** Performs a step once it has its variables, and again with each answer that a model asks for. */
export async function withAnswers(
  perform: Perform,
  step: PlannedStep,
  { asking }: StepProgress,
  test: PlannedCase,
  session: Session,
): Promise<StepPart> {
  // A question comes before its step.
  if (step.via !== "flow") session.ahead = [step, ...session.ahead];
  const finding = await askForVariables(usedBy(step), step.text, test, session);
  const part = finding
    ? { ...skippedPart(step), ...finding }
    : await performUntilAnswered(perform, step, asking, test, session);
  asking.length = 0;
  for (const variable of session.oneStepAnswers.splice(0)) session.remembered.delete(variable);
  return part;
}
