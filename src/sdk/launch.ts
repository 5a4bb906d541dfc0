import { unescape as unescapeUrl } from "node:querystring";
import * as z from "zod";
import { type Profile, profileSchema } from "../core/profile.ts";
import { parseInput } from "../locales/parse-input.ts";
import { Page } from "../surface/scripting/page.ts";
import type { Runner } from "../surface/scripting/runner.ts";
import type { MotionProfile } from "../surface/web/motion.ts";
import { InputError } from "../util/input-error.ts";

export interface LaunchOptions extends Profile {
  /** The folder of `sayso.config.json`, `steps/` and `flows/`, which apply as they do to a run. */
  cwd?: string;
  headed?: boolean;
  browserPath?: string;
  /** For each action and step, unless it has its own. */
  timeoutMs?: number;
  /** Values for `{{name}}` in steps. */
  variables?: Record<string, string>;
  motion?: MotionProfile;
  /** Is called once the browser is open, and before it has gone anywhere. */
  beforeNavigation?(page: Page): unknown;
}

const optionsSchema = profileSchema.extend({
  cwd: z.string().optional(),
  headed: z.boolean().optional(),
  browserPath: z.string().optional(),
  timeoutMs: z.number().positive().optional(),
  variables: z.record(z.string(), z.string()).optional(),
  motion: z
    .strictObject({
      seed: z.number(),
      stepPx: z.number().positive(),
      bow: z.number(),
      speed: z.number().positive().optional(),
    })
    .optional(),
  beforeNavigation: z.custom<LaunchOptions["beforeNavigation"]>((value) => typeof value === "function").optional(),
});

/** A page with a browser of its own. */
export class LaunchedPage extends Page implements AsyncDisposable {
  readonly #close: () => Promise<void>;
  #closing?: Promise<void>;

  constructor(runner: Runner, close: () => Promise<void>) {
    super(runner);
    this.#close = close;
  }

  /** Saves a named profile, and closes the browser. */
  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}

/** Opens a browser at a URL, or at a path under the config's base URL. */
export async function launch(url: string, options: LaunchOptions = {}): Promise<LaunchedPage> {
  // Files of custom steps import this module too, and `plan` should not pay for a browser's code.
  const [{ openLiveSession }, { loadSettings }] = await Promise.all([
    import("../execute/live-session.ts"),
    import("../project/settings.ts"),
  ]);
  const {
    cwd = process.cwd(),
    headed,
    browserPath,
    timeoutMs,
    variables,
    motion,
    beforeNavigation,
    ...profile
  } = parseInput(optionsSchema, options, "launch");
  const settings = await loadSettings(
    { headed, browserPath, variables, stepTimeout: timeoutMs && timeoutMs / 1000 },
    process.env,
    cwd,
  );
  const origin = /^https?:/i.test(url) ? URL.parse(url)?.origin : undefined;
  const isUnderBase = !origin || (settings.baseUrl && URL.parse(settings.baseUrl)?.origin === origin);
  const { runner, close } = await openLiveSession({
    ...settings,
    baseUrl: isUnderBase ? settings.baseUrl : origin,
    browser: { ...settings.browser, ...profile },
  });
  const page = new LaunchedPage(runner, close);
  try {
    runner.host.secrets.add(unescapeUrl(URL.parse(url)?.password ?? ""));
    runner.host.surface.input.motion = motion;
    await beforeNavigation?.(page);
    const { ok, message = "" } = await page.goto(url);
    if (!ok) throw new InputError(message);
    return page;
  } catch (error) {
    await page.close();
    throw error;
  }
}
