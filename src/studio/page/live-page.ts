// One browser context that the tester watches: its pictures, and what it last showed.
import type { FileChooser, Page } from "playwright-core";
import type { Job, PlannedCase } from "../../core/test/job.ts";
import { openLiveSession } from "../../execute/live-session.ts";
import type { Session } from "../../execute/session/session.ts";
import type { Project } from "../../project/project.ts";
import { configuredSecrets } from "../../resolve/known-secrets.ts";
import type { PageState } from "../../screen/page-state.ts";
import type { Browsers } from "../../surface/web/browsers.ts";
import type { WebSurface } from "../../surface/web/web-surface.ts";
import type { Frame } from "../views.ts";

const QUALITY = 70;

export interface Watcher {
  onFrame(frame: Frame): void;
  /** Something has happened that a new look may show. */
  onStir(): void;
}

export class LivePage {
  readonly session: Session;
  readonly surface: WebSurface;
  /** A case with no steps, for sentences that are in none. */
  readonly blank: PlannedCase;
  readonly #close: () => Promise<void>;
  readonly #watcher: Watcher;
  latest: PageState | undefined;
  frame: Frame | undefined;
  /** The page is asking for a file. */
  chooser: FileChooser | undefined;
  #shown: Page | undefined;
  #isClosed = false;
  /** Nothing has been drawn or done since the latest look began. */
  #isStill = false;

  private constructor({ session, runner, test, close }: Awaited<ReturnType<typeof openLiveSession>>, watcher: Watcher) {
    [this.session, this.surface, this.blank] = [session, runner.host.surface, test];
    [this.#close, this.#watcher] = [close, watcher];
    const listen = (page: Page) => {
      page.on("dialog", this.#stir).on("close", this.#stir).on("framenavigated", this.#stir);
      page.on("filechooser", (chooser) => {
        this.chooser = chooser;
        this.#stir();
      });
      this.#stir();
    };
    this.surface.context.on("page", listen).pages().forEach(listen);
  }

  static async open(project: Project, job: Job, browsers: Browsers, watcher: Watcher): Promise<LivePage> {
    return new LivePage(await openLiveSession(project.settings, { browsers, project, job }), watcher);
  }

  /** Takes up the config and the flows as they are now. */
  update(project: Project): void {
    this.session.project = project;
    this.blank.variables = { ...this.blank.variables, ...project.settings.variables };
    this.session.secrets.addAll(configuredSecrets(project.settings.variables, project.settings));
  }

  /** Absent once the page has closed its last tab. */
  get #front(): Page | undefined {
    try {
      return this.surface.page;
    } catch {
      return undefined;
    }
  }

  readonly #stir = (): void => {
    if (this.#isClosed) return;
    this.touch();
    this.followFront();
    this.#watcher.onStir();
  };

  followFront(): void {
    const [before, page] = [this.#shown, this.#front];
    if (!page || page === before) return;
    this.#shown = page;
    const onFrame = (taken: { data: Buffer; viewportWidth: number; viewportHeight: number }) => {
      if (this.#isClosed || this.#shown !== page) return;
      this.frame = { image: taken.data.toString("base64"), width: taken.viewportWidth, height: taken.viewportHeight };
      this.#watcher.onFrame(this.frame);
      this.#stir();
    };
    // Either tab may close meanwhile, and the next look then finds another in front.
    before?.screencast.stop().catch(() => {});
    page.screencast.start({ onFrame, quality: QUALITY, size: page.viewportSize() ?? undefined }).catch(() => {});
  }

  async look(settleMs?: number): Promise<PageState> {
    this.#isStill = true;
    this.latest = await this.session.driver.peek(settleMs).catch((error: unknown) => {
      this.touch();
      throw error;
    });
    return this.latest;
  }

  /** The page may be changing, with or without a new picture. */
  touch(): void {
    this.#isStill = false;
  }

  /** The page as the tester sees it. One that has stood still is not read again, so that a click does not wait. */
  async asSeen(): Promise<PageState> {
    return this.#isStill && this.latest ? this.latest : this.look();
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    await this.#close().catch(() => {});
  }
}
