import type { StepResult } from "../core/run/result.ts";
import type { PlannedCase } from "../core/test/job.ts";
import { message } from "../locales/messages.ts";
import { Runner, type StepArguments } from "../surface/scripting/runner.ts";
import type { WebSurface } from "../surface/web/web-surface.ts";
import { JobError } from "./session/errors.ts";
import { browserOf, type Session } from "./session/session.ts";

const throwingOnUse = <Thing extends object>(parts: Partial<Thing>) =>
  new Proxy(parts as Thing, {
    get(known, name) {
      if (Object.hasOwn(known, name)) return Reflect.get(known, name);
      throw new JobError(message("code.noPage"));
    },
  });

/** Hooks and custom steps run for any app, and only one that uses the page is refused. */
const NO_BROWSER = throwingOnUse<WebSurface>({ page: throwingOnUse({}) });

/** A step may run the user's code, and that code may run a step, so the executor is handed in. */
export type SentenceExecutor = (
  sentence: string,
  more: StepArguments,
  test: PlannedCase,
  session: Session,
) => Promise<StepResult>;

/** Lets a program drive a session's page. */
export function runnerFor(execute: SentenceExecutor, test: PlannedCase, session: Session): Runner {
  const { driver, secrets } = session;
  driver.isAlone = false;
  const surface = browserOf(session) ?? NO_BROWSER;
  return new Runner({ surface, driver, secrets, step: (text, more) => execute(text, more, test, session) });
}
