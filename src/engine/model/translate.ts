import type { Check } from "../../core/check.ts";
import { describeOp } from "../../core/describe.ts";
import { literalsOf } from "../../core/statement.ts";
import type { Context } from "../../screen/checks/finding.ts";
import { evaluate } from "../../screen/evaluate.ts";
import { containsWords } from "../../screen/text.ts";
import type { Ending, Stage, Task } from "../engine.ts";
import { briefing, quoteStep, section } from "./briefing.ts";
import { guardChecks, isStated } from "./check-guards.ts";
import { CHECKS, type Proposal, toCheck } from "./check-reply.ts";
import { declined, type Model, undecided } from "./consult.ts";
import { judge } from "./judge.ts";
import { Refusal } from "./refusal.ts";
import { showScreen } from "./show-screen.ts";

const MOST_TRANSLATIONS = 3;

/**
 * A sentence's unquoted words may be a paraphrase, so their absence proves nothing. Once they have been found on the
 * page they are its own, and a replay that misses them fails.
 */
function firmest(proposal: Proposal, task: Task, context: Context): Check {
  const firm = toCheck(proposal, () => true);
  if (!firm.not && evaluate(context, firm).status === "passed") return firm;
  const stated = [...literalsOf(task.statement).map(({ text }) => text), ...(task.statement.table?.flat() ?? [])];
  return toCheck(proposal, (text) => !isStated(text, task) || stated.some((literal) => containsWords(text, literal)));
}

/** The model translates and Sayso evaluates. A check that fails is final: the model gets no second go at a verdict. */
export async function translate(model: Model, task: Task, stage: Stage): Promise<Ending> {
  const refusals: string[] = [];
  for (let round = 0; round < MOST_TRANSLATIONS; round++) {
    const context = await stage.look();
    const screen = showScreen(context.view, task.statement, model.settings.modelScreenTokens, stage.redact);
    const retry = section(
      'Your earlier checks were not accepted. Correct them, or answer "judge" if no checks can say it:',
      refusals.map((line) => `- ${line}`),
    );
    const reply = await model.client.ask(
      CHECKS,
      briefing(task, screen, stage, quoteStep("The expectation:", task), retry),
      stage,
    );
    if (reply.answer === "judge") return judge(model, task, stage);
    if (reply.answer !== "checks") return declined(reply.answer, reply.message ?? reply.thought);

    const checks = reply.checks.map((proposal) => firmest(proposal, task, context));
    try {
      guardChecks(checks, task, context);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error.message);
      continue;
    }
    for (const check of checks) {
      const outcome = await stage.perform(check);
      if (outcome.status === "failed") return outcome;
      if (outcome.status === "passed") {
        if (check === checks.at(-1)) return { status: "passed", ops: checks };
        continue;
      }
      // Words that the page contradicts must not be explained away at a second try.
      if (outcome.paraphrase && outcome.seen && check.check === "reads") return outcome;
      refusals.push(`${describeOp(check)}: It could not be decided. ${outcome.message}`);
      break;
    }
  }
  return undecided(
    `The model found no sound check for this. Last: ${refusals.at(-1)} Say what the page should show, in quotes.`,
  );
}
