import type { Op } from "../../core/op/op.ts";
import type { RunEvent } from "../../core/run/event.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import type { Job, PlannedStep } from "../../core/test/job.ts";
import type { Engine } from "../../engine/engine.ts";
import type { ModuleVariable } from "../../project/module-variables.ts";
import { resolveUrl } from "../../surface/actions/navigation.ts";
import type { Driver } from "../../surface/driver.ts";
import type { NativeSurface } from "../../surface/native/native-surface.ts";
import type { BrowserState } from "../../surface/web/browser-state.ts";
import { withoutLogin } from "../../surface/web/http-login.ts";
import { watchPasswords } from "../../surface/web/watch-passwords.ts";
import { WebSurface } from "../../surface/web/web-surface.ts";
import type { ReloadDoubts, ResumePoint } from "../pause/checkpoint.ts";
import type { CaseState } from "./case-state.ts";
import type { JobClock } from "./job-clock.ts";
import type { AgentMaker } from "./open-engines.ts";
import type { Services } from "./services.ts";

/** The people of a job, each with a browser context of their own. */
export interface People {
  front: string;
  /** The others who have theirs open. */
  waiting: Map<string, Pick<Session, "surface" | "driver" | "takeTypedPasswords">>;
  /** Those whose context a pause has closed. */
  saved: Map<string, BrowserState>;
}

/** One attempt at a job, with its browser context open. Its signal also aborts when the job's time is up. */
export interface Session extends Services {
  job: Job;
  attempt: number;
  emit(event: RunEvent): Promise<void>;
  clock: JobClock;
  surface: WebSurface | NativeSurface;
  driver: Driver;
  /** For the steps that the grammar does not take. Absent where there is neither a model nor an agent. */
  engine?: Engine | undefined;
  /** Set where the job names another maker's engine. */
  makeOutsideAgent?: AgentMaker | undefined;
  /** Shared by the cases of a scope. */
  remembered: Map<string, string>;
  /** The values that have been made up for the case that is running. */
  generated: Map<string, string>;
  /** The last response, the stubs and the like, of the case that is running. */
  caseState: CaseState;
  /** Set once a step has said whose it is. `surface` and `driver` are then those of the person in front. */
  people?: People | undefined;
  /** What is to be done when the job ends, such as giving back a login. */
  onEnd: (() => unknown)[];
  /** Takes the next Op's place, where a login has seen that it opens this address. */
  afterLogin?: { url: string; open(): Promise<Outcome> } | undefined;
  /** What a model, or its lock file, did for each step so far. A pause does not keep it. */
  opsDone: Map<string, Op[]>;
  /** How many answers have been given to this attempt alone. */
  answerCount: number;
  /** The remembered answers that serve one step only. */
  oneStepAnswers: string[];
  /** After a pause, the places that are still to be gone back to, outermost first. */
  resuming: ResumePoint[];
  /** What follows the step, or the wait, that is under way. */
  ahead: PlannedStep[];
  /** From a pause until the test next acts. */
  doubts?: ReloadDoubts | undefined;
  /** The variables of `steps/` that the user's code has used in this attempt. */
  moduleVariables: ModuleVariable[];
  /** What that code has set up in the browser and no pause keeps, with the name of the call. */
  lastingCalls: Map<string, string>;
  /** Set once the user's own code has run. */
  takeTypedPasswords?: () => string[];
}

export const stepTimeoutMs = ({ project }: Pick<Session, "project">): number => project.settings.stepTimeout * 1000;

/** Absent where the job runs in a desktop or phone app. */
export const browserOf = ({ surface }: Pick<Session, "surface">): WebSurface | undefined =>
  surface instanceof WebSurface ? surface : undefined;

/** The surface and the driver of each of the job's people. */
export const everyoneIn = (session: Session): Pick<Session, "surface" | "driver">[] => [
  session,
  ...(session.people?.waiting.values() ?? []),
];

export const browsersOf = (session: Session): WebSurface[] =>
  everyoneIn(session).flatMap((person) => browserOf(person) ?? []);

/** A page that a dialog holds is watched from when it goes on. */
export async function watchTypedPasswords(session: Session): Promise<void> {
  const web = browserOf(session);
  if (!web || session.takeTypedPasswords) return;
  const watching = watchPasswords(web.context).then((take) => {
    session.takeTypedPasswords = take;
  });
  await web.unlessBlocked(watching);
}

export function learnTypedPasswords({ takeTypedPasswords, secrets }: Session): void {
  for (const password of takeTypedPasswords?.() ?? []) secrets.add(password);
}

/** An address from a step, with a path taken under the base URL. */
export const fullAddress = (address: string, { job }: Session): string | undefined =>
  resolveUrl(address.trim(), job.baseUrl && withoutLogin(job.baseUrl));
