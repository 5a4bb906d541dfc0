import { loadSqlite } from "../backend/local/store/sqlite.ts";
import { AGENT } from "../core/agent.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { errorSaying, inputError, whyOf } from "../locales/input-errors.ts";
import { DEFAULT_ENGINE } from "../plan/engines.ts";
import { loadProject } from "../project/project.ts";
import { loadSettings, type Overrides, type Settings } from "../project/settings.ts";
import { LOCALE, messagePrinter, say } from "../report/say.ts";
import { mark, printer } from "../report/terminal.ts";
import { checkFlows } from "../resolve/resolve-step.ts";
import { Browsers } from "../surface/web/browsers.ts";
import { findBrowser } from "../surface/web/find-browser.ts";
import { ensureBrowser } from "../surface/web/install-browser.ts";
import { fetchWithin } from "../util/fetch.ts";
import { InputError } from "../util/input-error.ts";
import type { Io } from "./io.ts";
import { readiness } from "./readiness.ts";

const ANSWER_MS = 5000;

async function checkBrowser(settings: Settings): Promise<string> {
  const browsers = new Browsers(settings);
  const returned = new AbortController();
  try {
    await browsers.prepare();
    const browser = await browsers.borrow({ returned: returned.signal, seconds: 0 }).catch((error: unknown) => {
      throw errorSaying(whyOf(error));
    });
    return `${browser.version()} ${settings.remoteBrowser ? say("cli.remote") : say("cli.browserAt", (await findBrowser(settings)) ?? "")}`;
  } finally {
    returned.abort();
    await browsers.close(settings.grace * 1000);
  }
}

async function checkProject(settings: Settings): Promise<string> {
  loadSqlite();
  const project = await loadProject(settings);
  checkFlows(project);
  const { steps, hooks, flows } = project;
  return say("cli.project", steps.length, hooks.length, flows.length);
}

async function checkApp({ baseUrl }: Settings, { env }: Io): Promise<string> {
  if (!baseUrl) return say("cli.noBaseUrl");
  const url = Object.assign(new URL(baseUrl), { username: "", password: "" });
  const response = await fetchWithin(env)(url, { redirect: "manual", signal: AbortSignal.timeout(ANSWER_MS) }).catch(
    () => {
      throw inputError("cli.noAnswer", url.href);
    },
  );
  await response.body?.cancel();
  return say("cli.appAnswers", url.href, response.status);
}

async function checkModel(settings: Settings, { env }: Io): Promise<string> {
  const { model } = settings;
  if (!model || model === AGENT) return say(model ? "agent.noCall" : "model.none");
  const { tryModel } = await import("../engine/model/client/try-model.ts");
  const seconds = await tryModel({ ...settings, model }, env).catch((error: unknown) => {
    throw errorSaying(whyOf(error));
  });
  return say("model.answers", model, seconds);
}

export async function doctor(flags: Overrides & { install?: boolean }, io: Io): Promise<number> {
  const settings = await loadSettings(flags, io.env, io.cwd);
  if (flags.install) await ensureBrowser(settings, messagePrinter(io.stderr));
  const print = printer(io.stdout);
  print(mark("passed"), ` Node ${process.versions.node}`);
  let code: number = EXIT_CODES.passed;
  const checks = [
    ["cli.browser", checkBrowser],
    ["cli.projectIs", checkProject],
    ["cli.app", checkApp],
    ["cli.model", checkModel],
  ] as const;
  for (const [part, check] of checks) {
    try {
      print(mark("passed"), " ", say(part, await check(settings, io)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      print(mark("failed"), " ", say(part, whyOf(error)));
      code = EXIT_CODES.notStarted;
    }
  }
  // These are optional, so one that lacks is a fault only if the settings ask for it.
  for (const { kind, name, remedy } of await readiness(settings, io.env, LOCALE)) {
    if (name === DEFAULT_ENGINE) continue;
    const isWanted = name === settings.defaultEngine || Object.values(settings.apps).some((app) => name in app);
    print(
      mark(remedy ? (isWanted ? "failed" : "skipped") : "passed"),
      ` @${kind}:${name}: ${remedy ?? say("cli.ready")}`,
    );
    if (remedy && isWanted) code = EXIT_CODES.notStarted;
  }
  return code;
}
