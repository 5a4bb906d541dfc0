import { resolve } from "node:path";
import type { RunEvent } from "../../core/run/event.ts";
import { expandFlows, type Job } from "../../core/test/job.ts";
import { accessOf } from "../../project/access.ts";
import type { Project } from "../../project/project.ts";
import type { Settings } from "../../project/settings.ts";
import { fillVariables } from "../../project/variables.ts";
import { Driver } from "../../surface/driver.ts";
import type { Surface } from "../../surface/surface.ts";
import { optionsOfAccess } from "../../surface/web/access.ts";
import type { BrowserState } from "../../surface/web/browser-state.ts";
import { allowsSpare, prefersDefaultContext } from "../../surface/web/browsers.ts";
import { withoutLogin } from "../../surface/web/http-login.ts";
import { openSurface } from "../../surface/web/open-surface.ts";
import type { Checkpoint } from "../pause/checkpoint.ts";
import type { JobClock } from "./job-clock.ts";
import type { Services } from "./services.ts";
import type { Session } from "./session.ts";
import { everyoneIn } from "./session.ts";

/** Added to the time that a remote browser is rented for, since a page may be held open for an answer. */
const SPARE_S = 900;

export interface Assignment {
  job: Job;
  attempt: number;
  /** Where to go on from, if the attempt has paused. */
  checkpoint?: Checkpoint | undefined;
  /** The attempt before this one was lost with its process, in the case with this index. */
  lostIn?: number | undefined;
  /** Another job is waiting for this process. */
  isFollowed?: boolean;
  emit(event: RunEvent): Promise<void>;
}

/** Waits that are too short for a pause keep the browser, and are not counted in the job's time. */
function longestUse({ timeoutMs, cases }: Job, { grace, pauseAfter }: Settings): number | undefined {
  const waits = cases.flatMap(({ steps }) => expandFlows(steps)).filter(({ wait }) => wait).length;
  return timeoutMs && timeoutMs / 1000 + grace + waits * pauseAfter + SPARE_S;
}

/** `state` is what a pause has kept. Only the job's first context may have the stored profile. */
export async function openBrowser(
  job: Job,
  { browsers, project }: Services,
  clock: JobClock,
  { state, isFirst, isFollowed }: { state?: BrowserState | undefined; isFirst: boolean; isFollowed?: boolean },
) {
  const { browser, variables, cwd, stateDir, tunnel, pageTimeout, stepTimeout } = project.settings;
  const profile = fillVariables(isFirst ? browser : { ...browser, profile: undefined }, variables).filled;
  const borrowed = await browsers.borrow({ returned: clock.released, seconds: longestUse(job, project.settings) });
  const access = accessOf(project.settings, job.baseUrl, job.cases[0]?.variables ?? variables);
  const options = { ...(await optionsOfAccess(borrowed, access)), ...state?.context };
  const limitMs = Math.max(pageTimeout, stepTimeout) * 1000;
  const opening = {
    options,
    limitMs,
    prefersDefaultContext: isFirst && prefersDefaultContext(project.settings),
    opensSpare: isFollowed && allowsSpare(project.settings) && !profile.profile,
  };
  const surface = await openSurface(borrowed, profile, resolve(cwd, stateDir), opening);
  if (tunnel) await surface.useTunnel(tunnel);
  return surface;
}

/** `sessionOf` gives the session, whose secrets are those of whichever case is running. */
export function driverFor(
  surface: Surface,
  job: Job,
  { settings }: Project,
  signal: AbortSignal,
  sessionOf: () => Session,
): Driver {
  return new Driver(surface, {
    stepTimeoutMs: settings.stepTimeout * 1000,
    baseUrl: job.baseUrl && withoutLogin(job.baseUrl),
    signal,
    onSecret: (value) => sessionOf().secrets.add(value),
  });
}

export async function closeSession(session: Session): Promise<void> {
  for (const finish of session.onEnd.splice(0)) finish();
  await Promise.all(everyoneIn(session).map(({ surface }) => surface.close()));
}

export async function openSession(assignment: Assignment, services: Services, clock: JobClock): Promise<Session> {
  const { job, attempt, checkpoint, isFollowed, emit } = assignment;
  const { project } = services;
  const signal = clock.work;
  const engines = { engine: services.engines?.model, makeOutsideAgent: await services.engines?.openAgent(job.engine) };
  const surface = job.venue
    ? await (await import("./open-app.ts")).openApp(job.venue, project.settings, clock)
    : await openBrowser(job, services, clock, { state: checkpoint?.browser, isFirst: true, isFollowed });
  if (signal.aborted) await surface.close();
  const driver = driverFor(surface, job, project, signal, () => session);
  driver.isAlone = !job.venue && !engines.makeOutsideAgent;
  const { remembered, answerCount = 0, spent = [], memory = [] } = checkpoint ?? {};
  const session: Session = {
    ...services,
    ...engines,
    remembered: new Map(remembered),
    answerCount,
    oneStepAnswers: spent,
    moduleVariables: memory,
    lastingCalls: new Map(),
    opsDone: new Map(),
    signal,
    job,
    attempt,
    emit,
    clock,
    surface,
    driver,
    generated: new Map(checkpoint?.generated),
    people: checkpoint?.cast && {
      front: checkpoint.cast.front,
      waiting: new Map(),
      saved: new Map(checkpoint.cast.saved),
    },
    caseState: { stubs: [], steps: [] },
    onEnd: [],
    resuming: [],
    ahead: [],
  };
  return session;
}
