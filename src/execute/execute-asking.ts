import { isCheck } from "../core/op/op.ts";
import type { StepResult } from "../core/run/result.ts";
import { sumUsage } from "../core/run/usage.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { isSecretName } from "../project/variables.ts";
import { planOfStep, skippedStep } from "../schedule/plans.ts";
import { ask, askForVariables, ownId } from "./asking.ts";
import type { StepProgress } from "./checkpoint.ts";
import { executeStep } from "./execute-step.ts";
import type { Session } from "./session.ts";

const MOST_QUESTIONS = 3;

const variableOf = (index: number) => (index === 0 ? "answer" : `answer${index + 1}`);

const actionsOf = ({ clauses = [] }: StepResult) =>
  clauses.flatMap(({ ops }) => ops).filter(({ op, status }) => !isCheck(op) && status === "passed");

function usedBy(step: PlannedStep): unknown {
  if (step.via === "flow" || step.via === "none") return undefined;
  return "clauses" in step ? step.clauses.map(({ ops }) => ops) : [step.text, step.table, step.docString];
}

/** The answers come as test data, by way of variables, so that a secret one reaches the page and not the model. */
function withAnswers(step: PlannedStep, asking: StepResult[]): PlannedStep {
  if (asking.length === 0) return step;
  const answers = asking.map(({ question }, index) => ({ name: question, value: `{{${variableOf(index)}}}` }));
  const done = asking.flatMap(actionsOf).map(({ meaning }) => meaning);
  return { ...step, data: [...(step.data ?? []), ...answers], done };
}

/** What depends on a person's answer is not for the lock file. */
function joined(tries: StepResult[], last: StepResult): StepResult {
  if (tries.length === 0) return last;
  const clauses = last.clauses?.map((clause, index) => ({
    ...clause,
    ops: [...(index === 0 ? tries.flatMap(actionsOf) : []), ...clause.ops],
  }));
  return { ...last, clauses, usage: sumUsage([...tries, last].map(({ usage }) => usage)), recording: undefined };
}

async function converse(step: PlannedStep, asking: StepResult[], test: PlannedCase, session: Session) {
  for (;;) {
    const [last, variable] = [asking.at(-1), variableOf(asking.length - 1)];
    if (last?.question && !session.spent.includes(variable)) {
      const { question: text } = last;
      const secret = isSecretName(text) || /\bcode\b|验证码/i.test(text);
      const finding = await ask({ id: ownId(session), text, variable, secret }, step.text, test, session);
      if (finding || !session.remembered.has(variable)) return joined(asking.slice(0, -1), { ...last, ...finding });
    }
    const result = await executeStep(withAnswers(step, asking), test, session);
    // A model can be told what has been done. The grammar's Ops, or a lock file's, would do it again.
    const canGoOn = step.via === "model" || actionsOf(result).length === 0;
    if (!result.question || !canGoOn || asking.length === MOST_QUESTIONS) return joined(asking, result);
    asking.push(result);
  }
}

/** Runs a step once it has its variables, and again with each answer that a model asks for. */
export async function executeAsking(
  step: PlannedStep,
  { asking }: StepProgress,
  test: PlannedCase,
  session: Session,
): Promise<StepResult> {
  // A question comes before its step.
  if (step.via !== "flow") session.ahead = [step, ...session.ahead];
  const finding = await askForVariables(usedBy(step), step.text, test, session);
  const result = finding
    ? { ...skippedStep(planOfStep(step)), ...finding }
    : await converse(step, asking, test, session);
  asking.length = 0;
  for (const variable of session.spent.splice(0)) session.remembered.delete(variable);
  return result;
}
