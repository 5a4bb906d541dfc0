// The flows that are run before a case's steps and after them.

import type { StepResult } from "../core/run/result.ts";
import { firstMiss } from "../core/run/verdict.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { message } from "../locales/messages.ts";
import { unverifiable } from "../locales/results.ts";
import { planOfStep, skippedStep } from "../schedule/plans.ts";
import { Pausing } from "./pause/checkpoint.ts";
import { driverFor } from "./session/open-session.ts";
import { browserOf, type Session } from "./session/session.ts";
import { executeSteps } from "./step.ts";

/** A checkpoint has no place for one of these, so it cannot pause. */
async function runFlow(flow: PlannedStep, test: PlannedCase, session: Session): Promise<StepResult[]> {
  try {
    return await executeSteps([flow], { ...test, steps: [flow] }, session);
  } catch (error) {
    if (!(error instanceof Pausing)) throw error;
    return [{ ...skippedStep(planOfStep(flow)), ...unverifiable(message("fixture.waits")) }];
  }
}

/** It stops at the first that does not pass. */
export async function runSetUp(test: PlannedCase, session: Session): Promise<StepResult[] | undefined> {
  if (!test.setUp) return undefined;
  const results: StepResult[] = [];
  for (const flow of test.setUp) if (!firstMiss(results)) results.push(...(await runFlow(flow, test, session)));
  return results;
}

/** All are run, even once the case has been stopped: they then have the time of grace. */
export async function runCleanUp(test: PlannedCase, session: Session): Promise<StepResult[] | undefined> {
  if (!test.cleanUp) return undefined;
  const { surface, job, project, clock } = session;
  const signal = clock.cleanUp;
  const late: Session = {
    ...session,
    signal,
    resuming: [],
    ahead: [],
    doubts: undefined,
    driver: driverFor(surface, job, project, signal, () => late),
  };
  await browserOf(session)
    ?.dismissDialogs()
    .catch(() => {});
  const results: StepResult[] = [];
  for (const flow of test.cleanUp) results.push(...(await runFlow(flow, test, late)));
  return results;
}
