import { AGENT } from "../core/agent.ts";
import { Secrets } from "../core/secrets.ts";
import type { Job, PlannedCase } from "../core/test/job.ts";
import { message } from "../locales/messages.ts";
import { loadProject, type Project } from "../project/project.ts";
import type { Settings } from "../project/settings.ts";
import { knownSecrets } from "../resolve/known-secrets.ts";
import { Browsers } from "../surface/web/browsers.ts";
import { runnerFor } from "./script-host.ts";
import { JobError } from "./session/errors.ts";
import { JobClock } from "./session/job-clock.ts";
import { openEngines } from "./session/open-engines.ts";
import { closeSession, openSession } from "./session/open-session.ts";
import { forgetLogsOf } from "./session/user-logs.ts";
import { executeSentence } from "./step.ts";

/** An agent that drives the page cannot be waited on to answer as well. */
export const withoutAgent = (settings: Settings): Settings =>
  settings.model === AGENT ? { ...settings, model: undefined } : settings;

/** What a caller has already, which outlasts the session. */
interface Lent {
  browsers?: Browsers;
  project?: Project;
  /** The job whose steps the caller will take. */
  job?: Job | undefined;
}

/** A browser that no scheduler drives, for a program, an author or the studio. */
export async function openLiveSession(given: Settings, lent: Lent = {}) {
  const settings = withoutAgent(given);
  const { variables, baseUrl, grace } = settings;
  const test: PlannedCase = {
    id: "live",
    title: "",
    tags: [],
    source: { file: "live.feature", line: 1 },
    steps: [],
    variables,
  };
  const job = { id: "live", engine: "", baseUrl, after: [], cases: [test], ...lent.job, timeoutMs: undefined };
  const secrets = new Secrets(job.cases.flatMap((each) => knownSecrets(each, settings)));
  const [browsers, closing] = [lent.browsers ?? new Browsers(settings), new AbortController()];
  let clock: JobClock | undefined;
  const closeBrowser = () => {
    clock?.release();
    return lent.browsers ? undefined : browsers.close(grace * 1000);
  };
  try {
    const [project, engines] = [lent.project ?? (await loadProject(settings)), await openEngines(settings, secrets)];
    const services = { project, browsers, secrets, engines, signal: closing.signal };
    clock = new JobClock(job, services, 0);
    const session = await openSession({ job, attempt: 1, emit: async () => {} }, services, clock);
    const close = async () => {
      closing.abort(new JobError(message("run.pageClosed")));
      await closeSession(session).finally(closeBrowser);
      forgetLogsOf(session);
    };
    return { runner: runnerFor(executeSentence, test, session), session, test, close };
  } catch (error) {
    await closeBrowser();
    throw error;
  }
}
