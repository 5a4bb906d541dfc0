// The studio's browser: the one page that is open in it, and the case that is being taken there.
import { isDeepStrictEqual } from "node:util";
import type { Job, PlannedCase } from "../core/test/job.ts";
import { executeCase } from "../execute/case.ts";
import { message } from "../locales/messages.ts";
import { DEFAULT_ENGINE } from "../plan/engines.ts";
import { Browsers } from "../surface/web/browsers.ts";
import { decline } from "./declined.ts";
import { keyOf, type Workspace } from "./files/workspace.ts";
import { Hands, type Onlooker } from "./page/hands.ts";
import { LivePage, type Watcher } from "./page/live-page.ts";
import { Walk } from "./walk.ts";

export class Stage {
  live: LivePage | undefined;
  hands: Hands | undefined;
  walk: Walk | undefined;
  readonly #workspace: Workspace;
  readonly #audience: Watcher & Onlooker;
  readonly #browsers: Browsers;

  constructor(workspace: Workspace, audience: Watcher & Onlooker) {
    [this.#workspace, this.#audience, this.#browsers] = [workspace, audience, new Browsers(workspace.settings)];
  }

  /** Ends the case that is being taken, and leaves its page open. */
  async endWalk(): Promise<void> {
    const { walk } = this;
    this.walk = undefined;
    await walk?.end();
  }

  async #clear(): Promise<void> {
    await this.endWalk();
    await this.live?.close();
    [this.live, this.hands] = [undefined, undefined];
  }

  /** Throws, and leaves no page open, if nothing answers at the address. */
  async tryOpening(url: string): Promise<void> {
    try {
      await (await this.fresh()).session.driver.perform({ do: "goto", url });
    } catch (error) {
      await this.#clear();
      throw error;
    }
  }

  /** A new browser context, as each job of a run has. With no job, it is for looking around. */
  async fresh(job?: Job): Promise<LivePage> {
    await this.#clear();
    const { project, baseUrl } = this.#workspace;
    const own = job ?? { id: "live", engine: DEFAULT_ENGINE, baseUrl, after: [], cases: [] };
    const live = await LivePage.open(project, own, this.#browsers, this.#audience);
    live.update(project);
    [this.live, this.hands] = [live, new Hands(live, this.#audience)];
    return live;
  }

  /** Brings a case to its first step. In a scope, that is where the cases before it have ended. */
  async begin(test: PlannedCase, given?: Job): Promise<Walk> {
    const job =
      given ?? this.#workspace.jobs.find(({ cases }) => cases.includes(test)) ?? decline(message("studio.noCase"));
    if (job.venue || job.engine !== DEFAULT_ENGINE) decline(message("studio.onlyWeb"));
    const earlier = job.cases.slice(0, job.cases.indexOf(test)).filter(({ skip }) => !skip);
    const [last, { walk }] = [earlier.at(-1), this];
    const goesOn = last && walk?.verdict && !walk.isHelped && keyOf(walk.test) === keyOf(last);
    await this.endWalk();
    const live = goesOn ? walk.live : await this.fresh(job);
    if (!goesOn) for (const other of earlier) await executeCase(other, live.session);
    this.walk = await Walk.begin(test, live);
    return this.walk;
  }

  /** Takes up the files as they have just been read. */
  update(): void {
    const { walk, live } = this;
    live?.update(this.#workspace.project);
    const test = walk && this.#workspace.find(keyOf(walk.test));
    if (test && !isDeepStrictEqual(test, walk.test)) walk.update(test);
  }

  async close(): Promise<void> {
    await this.endWalk();
    await this.live?.close();
    await this.#browsers.close(this.#workspace.settings.grace * 1000);
  }
}
