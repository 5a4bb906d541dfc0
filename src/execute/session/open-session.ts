import { resolve } from "node:path";
import type { RunEvent } from "../../core/run/event.ts";
import { innermostSteps, type Job } from "../../core/test/job.ts";
import { accessOf } from "../../project/access.ts";
import type { Settings } from "../../project/settings.ts";
import { fillVariables } from "../../project/variables.ts";
import { Driver } from "../../surface/driver.ts";
import { optionsOfAccess } from "../../surface/web/access.ts";
import { prefersDefaultContext } from "../../surface/web/browsers.ts";
import { withoutLogin } from "../../surface/web/http-login.ts";
import { openSurface } from "../../surface/web/open-surface.ts";
import type { Checkpoint } from "../pause/checkpoint.ts";
import type { JobClock } from "./job-clock.ts";
import type { Services } from "./services.ts";
import type { Session } from "./session.ts";

/** Enough for a question that is held open. */
const SPARE_S = 900;

export interface Assignment {
  job: Job;
  attempt: number;
  /** Where to go on from, if the attempt has paused. */
  checkpoint?: Checkpoint | undefined;
  /** The attempt before this one was lost with its process, in the case with this index. */
  lostIn?: number | undefined;
  emit(event: RunEvent): Promise<void>;
}

/** Waits that are too short for a pause keep the browser, and are not counted in the job's time. */
function longestUse({ timeoutMs, cases }: Job, { grace, pauseAfter }: Settings): number | undefined {
  const waits = cases.flatMap(({ steps }) => steps.flatMap(innermostSteps)).filter(({ wait }) => wait).length;
  return timeoutMs && timeoutMs / 1000 + grace + waits * pauseAfter + SPARE_S;
}

async function openBrowser({ job, checkpoint }: Assignment, { browsers, project }: Services, clock: JobClock) {
  const { browser, variables, cwd, stateDir, tunnel, pageTimeout, stepTimeout } = project.settings;
  const profile = fillVariables(browser, variables).filled;
  const borrowed = await browsers.borrow({ returned: clock.released, seconds: longestUse(job, project.settings) });
  const access = accessOf(project.settings, job.baseUrl, job.cases[0]?.variables ?? variables);
  const options = { ...(await optionsOfAccess(borrowed, access)), ...checkpoint?.browser?.context };
  const limitMs = Math.max(pageTimeout, stepTimeout) * 1000;
  const opening = { options, limitMs, prefersDefaultContext: prefersDefaultContext(project.settings) };
  const surface = await openSurface(borrowed, profile, resolve(cwd, stateDir), opening);
  if (tunnel) await surface.useTunnel(tunnel);
  return surface;
}

export async function openSession(assignment: Assignment, services: Services, clock: JobClock): Promise<Session> {
  const { job, attempt, checkpoint, emit } = assignment;
  const { project } = services;
  const signal = clock.work;
  const engines = { engine: services.engines?.model, makeAgent: await services.engines?.openAgent(job.engine) };
  const surface = job.venue
    ? await (await import("./open-app.ts")).openApp(job.venue, project.settings, clock)
    : await openBrowser(assignment, services, clock);
  if (signal.aborted) await surface.close();
  const stepTimeoutMs = project.settings.stepTimeout * 1000;
  const onSecret = (value: string) => session.secrets.add(value);
  const driver = new Driver(surface, {
    stepTimeoutMs,
    baseUrl: job.baseUrl && withoutLogin(job.baseUrl),
    signal,
    onSecret,
  });
  driver.isAlone = !job.venue && !engines.makeAgent;
  const { remembered, answerCount = 0, spent = [], memory = [] } = checkpoint ?? {};
  const kept = { remembered: new Map(remembered), answerCount, spent, memory, setUp: new Map(), deeds: new Map() };
  const session: Session = {
    ...services,
    ...engines,
    ...kept,
    signal,
    job,
    attempt,
    emit,
    clock,
    surface,
    driver,
    resuming: [],
    ahead: [],
  };
  return session;
}
