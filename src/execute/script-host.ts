import type { StepResult } from "../core/run/result.ts";
import type { Step } from "../core/test/case.ts";
import type { PlannedCase } from "../core/test/job.ts";
import { knownSecrets } from "../resolve/known-secrets.ts";
import { resolveStep } from "../resolve/resolve-step.ts";
import { splitKeyword } from "../suite/gherkin/keywords.ts";
import { Runner, type StepArguments } from "../surface/scripting/runner.ts";
import type { WebSurface } from "../surface/web/web-surface.ts";
import { executeStep } from "./execute-step.ts";
import { browserOf, type Session } from "./session.ts";
import { variablesOf } from "./variables.ts";

const refusingUse = <Thing extends object>(parts: Partial<Thing>) =>
  new Proxy(parts as Thing, {
    get(known, name) {
      if (Object.hasOwn(known, name)) return Reflect.get(known, name);
      throw new Error('This job runs in a desktop or phone app, which has no page. Use sayso.step("…").');
    },
  });

/** Hooks and custom steps run for any app, and only one that uses the page is refused. */
const NO_BROWSER = refusingUse<WebSurface>({ page: refusingUse({}) });

/** A step that a program gives is in no file, so it is never locked, and it waits with its page open. */
function executeSentence(
  sentence: string,
  more: StepArguments,
  test: PlannedCase,
  session: Session,
): Promise<StepResult> {
  const step: Step = { ...splitKeyword(sentence), ...more, source: test.source };
  const planned = resolveStep(step, session.project, variablesOf(test, session));
  const alone = { ...test, steps: [planned] };
  for (const secret of knownSecrets(alone, session.project.settings)) session.secrets.add(secret);
  return executeStep(planned, alone, session);
}

/** Lets a program drive a session's page. */
export function runnerFor(test: PlannedCase, session: Session): Runner {
  const { driver, secrets } = session;
  driver.isAlone = false;
  const surface = browserOf(session) ?? NO_BROWSER;
  return new Runner({ surface, driver, secrets, step: (text, more) => executeSentence(text, more, test, session) });
}
