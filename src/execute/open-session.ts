import { resolve } from "node:path";
import type { RunEvent } from "../core/event.ts";
import type { Job } from "../core/job.ts";
import { fillVariables } from "../project/variables.ts";
import { Driver } from "../surface/driver.ts";
import { openSurface } from "../surface/web/open-surface.ts";
import type { Checkpoint } from "./checkpoint.ts";
import type { JobClock } from "./job-clock.ts";
import type { Services, Session } from "./session.ts";

export interface Assignment {
  job: Job;
  attempt: number;
  /** Where to go on from, if the attempt has paused. */
  checkpoint?: Checkpoint | undefined;
  emit(event: RunEvent): Promise<void>;
}

export async function openSession(assignment: Assignment, services: Services, clock: JobClock): Promise<Session> {
  const { job, attempt, checkpoint, emit } = assignment;
  const { browsers, project, secrets } = services;
  const signal = clock.work;
  const { browser, variables, cwd, stateDir } = project.settings;
  const profile = fillVariables(browser, variables).filled;
  const surface = await openSurface(await browsers.get(), profile, resolve(cwd, stateDir), checkpoint?.browser.context);
  if (signal.aborted) await surface.close();
  const stepTimeoutMs = project.settings.stepTimeout * 1000;
  const onSecret = (value: string) => secrets.add(value);
  const driver = new Driver(surface, { stepTimeoutMs, baseUrl: job.baseUrl, signal, onSecret });
  const { remembered, answerCount = 0, spent = [] } = checkpoint ?? {};
  const kept = { remembered: new Map(remembered), answerCount, spent };
  return { ...services, ...kept, signal, job, attempt, emit, clock, surface, driver, resuming: [], ahead: [] };
}
