import { isAction } from "../../core/op/op.ts";
import type { Conclusion } from "../../core/run/verdict.ts";
import type { Question } from "../../core/run/waiting.ts";
import { opsOfSteps, type PlannedCase } from "../../core/test/job.ts";
import { isOneTimeCode } from "../../language/one-time-code.ts";
import { message, render } from "../../locales/messages.ts";
import { fillVariables } from "../../project/variables.ts";
import { isSecretVariable } from "../../resolve/known-secrets.ts";
import { untilAborted } from "../../util/until-aborted.ts";
import { conclusionOfError } from "../session/errors.ts";
import type { Session } from "../session/session.ts";
import { variablesOf } from "../session/variables.ts";
import { pauseCase } from "./waiting.ts";

/** An id that no other question in the run has. It is the same after a pause, which is how the answer is found. */
export const nextQuestionId = ({ job, attempt, answerCount }: Session) => `${job.id}#${attempt}.${answerCount + 1}`;

/** Remembers the answer as the question's variable, or pauses until there is one. An empty answer declines. */
export async function ask(
  question: Question,
  step: string,
  test: PlannedCase,
  session: Session,
): Promise<Conclusion | undefined> {
  const { job, attempt, answerer, clock, signal } = session;
  if (!answerer) return undefined;
  const event = { type: "question-asked", jobId: job.id, attempt, id: test.id, question } as const;
  const answer = await untilAborted(signal, () => clock.whileStopped(() => answerer.ask(event, signal))).catch(
    conclusionOfError,
  );
  if (answer === undefined) return pauseCase({ step, question }, test, session);
  if (typeof answer !== "string") return answer;
  if (question.id === nextQuestionId(session)) {
    session.answerCount += 1;
    session.oneStepAnswers.push(question.variable);
  }
  if (question.secret) session.secrets.add(answer);
  if (answer !== "") session.remembered.set(question.variable, answer);
  return undefined;
}

/** A value that the test was to read from the page is not for a person to supply. */
const isRead = (name: string, { job }: Session) =>
  name === "it" ||
  job.cases.some(({ steps }) => opsOfSteps(steps).some((op) => isAction(op, "remember") && op.as === name));

/** Asks for each variable in `written` that has no value. It gives a conclusion only if the step cannot go on. */
export async function askForVariables(
  written: unknown,
  step: string,
  test: PlannedCase,
  session: Session,
): Promise<Conclusion | undefined> {
  for (const variable of fillVariables(written, variablesOf(test, session)).missing) {
    if (isRead(variable, session)) continue;
    const question = isOneTimeCode(variable)
      ? { id: nextQuestionId(session), prompt: message("ask.oneTimeCode"), secret: true }
      : {
          id: `{{${variable}}}`,
          prompt: message("ask.variable", variable),
          secret: isSecretVariable(variable, session.project.settings),
        };
    const conclusion = await ask({ ...question, text: render(question.prompt), variable }, step, test, session);
    if (conclusion) return conclusion;
  }
  return undefined;
}
