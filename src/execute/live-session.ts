import { AGENT } from "../core/agent.ts";
import { Secrets } from "../core/secrets.ts";
import type { PlannedCase } from "../core/test/job.ts";
import { message } from "../locales/messages.ts";
import { loadProject } from "../project/project.ts";
import type { Settings } from "../project/settings.ts";
import { knownSecrets } from "../resolve/known-secrets.ts";
import { Browsers } from "../surface/web/browsers.ts";
import { runnerFor } from "./script-host.ts";
import { JobError } from "./session/errors.ts";
import { JobClock } from "./session/job-clock.ts";
import { openEngines } from "./session/open-engines.ts";
import { openSession } from "./session/open-session.ts";
import { forgetLogsOf } from "./session/user-logs.ts";
import { executeSentence } from "./step.ts";

/** A browser with no test to run, for a program or an author to drive. */
export async function openLiveSession(given: Settings) {
  // An agent that drives the page cannot be waited on to answer as well.
  const settings = given.model === AGENT ? { ...given, model: undefined } : given;
  const { variables, baseUrl, grace } = settings;
  const test: PlannedCase = {
    id: "live",
    title: "",
    tags: [],
    source: { file: "live.feature", line: 1 },
    steps: [],
    variables,
  };
  const job = { id: "live", engine: "", baseUrl, after: [], cases: [test] };
  const secrets = new Secrets(knownSecrets(test, settings));
  const [browsers, closing] = [new Browsers(settings), new AbortController()];
  let clock: JobClock | undefined;
  const closeBrowser = () => {
    clock?.release();
    return browsers.close(grace * 1000);
  };
  try {
    const [project, engines] = [await loadProject(settings), await openEngines(settings, secrets)];
    const services = { project, browsers, secrets, engines, signal: closing.signal };
    clock = new JobClock(job, services, 0);
    const session = await openSession({ job, attempt: 1, emit: async () => {} }, services, clock);
    const close = async () => {
      closing.abort(new JobError(message("run.pageClosed")));
      await session.surface.close().finally(closeBrowser);
      forgetLogsOf(session);
    };
    return { runner: runnerFor(executeSentence, test, session), close };
  } catch (error) {
    await closeBrowser();
    throw error;
  }
}
