import type { Check } from "../../../core/op/check.ts";
import { literalsOf } from "../../../core/test/statement.ts";
import { describeOp } from "../../../locales/en/describe.ts";
import { evaluate } from "../../../screen/checks/evaluate.ts";
import type { PageState } from "../../../screen/page-state.ts";
import { containsWords } from "../../../screen/text/words.ts";
import { type Ending, type Stage, type Task, undecided } from "../../engine.ts";
import { declined, type Model } from "../consult.ts";
import { briefing, quoteStep, section } from "../prompt/briefing.ts";
import { showScreen } from "../prompt/show-screen.ts";
import { Refusal } from "../refusal.ts";
import { guardChecks, isStated } from "./check-guards.ts";
import { CHECKS, type Proposal, toCheck } from "./check-reply.ts";
import { claimsOf } from "./claims.ts";
import { confirmGuess } from "./confirm.ts";
import { judge } from "./judge.ts";

const MOST_TRANSLATIONS = 3;

/**
 * A sentence's unquoted words may be a paraphrase, so their absence proves nothing. Once they have been found on the
 * page they are its own, and a replay that misses them fails.
 */
function strictestCheck(proposal: Proposal, task: Task, context: PageState): Check {
  const firm = toCheck(proposal, () => true);
  if (!firm.not && evaluate(context, firm).status === "passed") return firm;
  const stated = [...literalsOf(task.statement).map(({ text }) => text), ...(task.statement.table?.flat() ?? [])];
  return toCheck(proposal, (text) => !isStated(text, task) || stated.some((literal) => containsWords(text, literal)));
}

/** Words that are expected as an error must not be the page's news of a success, now or on replay. */
function withTone(check: Check, { statement }: Task): Check {
  if (check.check !== "see" || check.not) return check;
  const claim = statement.claims.find(({ literals }) => literals.some(({ text }) => text === check.text.text));
  return /\b(?:error|warn|complain)|报错|错误|警告/i.test(claim?.outline ?? "") ? { ...check, tone: "error" } : check;
}

/** Gives how the first check that does not hold ended. */
async function performAll(checks: Check[], stage: Stage): Promise<Ending | undefined> {
  for (const check of checks) {
    const outcome = await stage.perform(check);
    // Words that the page contradicts must not be explained away at a second try.
    const isContradicted = check.check === "reads" && outcome.paraphrase && outcome.box;
    if (outcome.status === "failed" || isContradicted) return outcome;
    if (outcome.status !== "passed")
      throw new Refusal(`${describeOp(check)}: It could not be decided. ${outcome.message}`);
  }
  return undefined;
}

/** The model translates, and Sayso evaluates. The model is told why checks were refused, and never that one failed. */
export async function translate(model: Model, task: Task, stage: Stage): Promise<Ending> {
  const refusals: string[] = [];
  while (refusals.length < MOST_TRANSLATIONS) {
    const context = await stage.look();
    const screen = showScreen(context.view, task.statement, model.settings.modelScreenTokens, stage.redact);
    const retry = section(
      'Your earlier checks were not accepted. Correct them, or answer "judge" and give checks only for the parts that state a value:',
      refusals.map((line) => `- ${line}`),
    );
    const prompt = briefing(task, screen, stage, quoteStep("The expectation:", task), retry);
    const reply = await model.client.ask(CHECKS, prompt, stage, await model.client.picture(stage));
    if (reply.answer === "cannot" || reply.answer === "ask")
      return declined(reply.answer, reply.message ?? reply.thought);
    const mayJudge = reply.answer === "judge";
    if (mayJudge && reply.checks.length === 0) return judge(model, task, stage);
    try {
      const checks = reply.checks.map((proposal) => withTone(strictestCheck(proposal, task, context), task));
      const covers = guardChecks(checks, task, context, mayJudge);
      const miss = await performAll(checks, stage);
      if (miss) return miss;
      for (const cover of covers.filter(({ guessed }) => guessed))
        await confirmGuess(model, cover, task, screen, stage);
      const claims = claimsOf(task.statement).filter((claim) => !covers.some((cover) => cover.claim === claim));
      if (claims.length === 0) return { status: "passed", ops: checks };
      return await judge(model, { ...task, statement: { text: task.statement.text, claims } }, stage);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error.message);
    }
  }
  return undecided(
    `The model found no sound check for this. Last: ${refusals.at(-1)} Say what the page should show, in quotes.`,
  );
}
