import type { Param } from "../core/message.ts";
import type { Conclusion } from "../core/run/verdict.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { because, causeOf, message } from "../locales/messages.ts";
import { unverifiable } from "../locales/results.ts";
import type { HookContext, HookDefinition } from "../project/definitions.ts";
import type { Project } from "../project/project.ts";
import { fillVariables } from "../project/variables.ts";
import { matchDefinition } from "../resolve/resolve-step.ts";
import { Page } from "../surface/scripting/page.ts";
import { Unresponsive } from "../surface/surface.ts";
import { untilAborted } from "../util/until-aborted.ts";
import { noteModuleVariables, watchLastingCalls } from "./pause/code-state.ts";
import { doubtCodeAfterPause } from "./pause/reload-doubts.ts";
import { runnerFor, type SentenceExecutor } from "./script-host.ts";
import { conclusionOfError } from "./session/errors.ts";
import { browserOf, learnTypedPasswords, type Session, watchTypedPasswords } from "./session/session.ts";
import { withMaskedLogs } from "./session/user-logs.ts";
import { remember, variablesOf } from "./session/variables.ts";

/** Node's and Chai's assertions go by their name; Playwright's, Jest's and Vitest's carry a result. */
const isAssertion = (error: unknown) =>
  typeof error === "object" &&
  error !== null &&
  ("matcherResult" in error || ("name" in error && error.name === "AssertionError"));

async function prepare(session: Session): Promise<void> {
  await watchTypedPasswords(session);
  await session.surface.beginAction();
}

async function runUserCode(
  place: Param,
  run: (context: HookContext) => unknown,
  execute: SentenceExecutor,
  test: PlannedCase,
  session: Session,
  signal = session.signal,
): Promise<Conclusion> {
  const { job } = session;
  const runner = runnerFor(execute, test, session);
  try {
    const returned = await untilAborted(signal, async () => {
      const web = browserOf(session);
      await prepare(session).catch((error: unknown) => {
        // An after hook must get to clean up, and the code may be there to wait for a slow server.
        const mayGoOn =
          error instanceof Unresponsive && (signal !== session.signal || error.why.code === "hang.server");
        if (!mayGoOn) throw error;
      });
      const { page } = runner.host.surface;
      if (web) watchLastingCalls(page, session);
      const context: HookContext = {
        page,
        sayso: new Page(runner),
        baseUrl: job.baseUrl,
        variables: variablesOf(test, session),
        remember: (name, value) => remember(name, String(value), session),
        test: { title: test.title, tags: test.tags },
        signal,
      };
      const running = withMaskedLogs(
        session,
        () => learnTypedPasswords(session),
        () => run(context),
      );
      return web?.unlessFrozen(running) ?? running;
    });
    // Cucumber's way of saying that a step is not written yet.
    if (returned === "pending") return unverifiable(message("code.pending", place));
    await untilAborted(signal, () => runner.drain());
    // An action that missed is no exception, and must not pass just because the code did not look.
    const [miss] = runner.unheeded;
    return miss ? { status: miss.status, ...because(message("code.at", place, causeOf(miss))) } : { status: "passed" };
  } catch (error) {
    const conclusion = conclusionOfError(error);
    if (signal.aborted) return conclusion;
    return {
      status: isAssertion(error) ? "failed" : "error",
      ...because(message("code.at", place, causeOf(conclusion))),
    };
  } finally {
    learnTypedPasswords(session);
  }
}

export async function runCustomStep(
  step: Extract<PlannedStep, { via: "custom" }>,
  execute: SentenceExecutor,
  test: PlannedCase,
  session: Session,
): Promise<Conclusion> {
  const { filled, missing } = fillVariables(
    { text: step.text, table: step.table, docString: step.docString },
    variablesOf(test, session),
  );
  if (missing[0]) return unverifiable(message("run.noVariable", missing[0]));
  const definition = session.project.steps.find(({ place }) => place === step.definition);
  const values = definition && matchDefinition(definition, filled.text);
  if (!values) return unverifiable(message("code.noLongerMatches", step.definition));
  const { table, docString } = filled;
  const forgotten = noteModuleVariables(definition.moduleVariables ?? [], session);
  if (forgotten) return unverifiable(forgotten);
  return doubtCodeAfterPause(session, (watched) => {
    const run = (context: HookContext) => definition.run({ ...watched(context), table, docString }, ...values);
    return runUserCode(definition.place, run, execute, test, session);
  });
}

export const hooksFor = (when: HookDefinition["sayso"], { tags }: PlannedCase, { hooks }: Project) =>
  hooks.filter((hook) => hook.sayso === when && hook.appliesTo(tags));

/** Before hooks stop at the first miss. After hooks all run, last first, so that each can clean up. */
export async function runHooks(
  when: HookDefinition["sayso"],
  execute: SentenceExecutor,
  test: PlannedCase,
  session: Session,
  signal: AbortSignal,
  verdict?: Conclusion,
): Promise<Conclusion[]> {
  const hooks = hooksFor(when, test, session.project);
  const conclusions: Conclusion[] = [];
  for (const { place, run, moduleVariables = [] } of when === "before" ? hooks : hooks.toReversed()) {
    noteModuleVariables(moduleVariables, session);
    const told = (context: HookContext) =>
      run({ ...context, test: { ...context.test, status: verdict?.status, message: verdict?.message } });
    const conclusion = await runUserCode(message(`code.${when}Hook`, place), told, execute, test, session, signal);
    conclusions.push(conclusion);
    if (when === "before" && conclusion.status !== "passed") break;
  }
  return conclusions;
}
