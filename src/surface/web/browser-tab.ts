import type { Page, Request } from "playwright-core";
import type { Message } from "../../core/message.ts";
import { message } from "../../locales/messages.ts";
import { Unresponsive } from "../surface.ts";
import { work } from "../work.ts";
import { NativeDialog } from "./native-dialog.ts";
import { type PageRequests, withoutQuery } from "./page-requests.ts";
import { watchForSilence } from "./silence.ts";

const HELD_MS = 1000;
/** Requests that the page's own agent cannot see, and that change what the page will show. */
const AWAITED_RESOURCES = new Set(["document", "script", "stylesheet"]);

/** What a tab knows of its browser context. */
interface Surroundings {
  /** How long a page may take to arrive, or may stay frozen. */
  limitMs: number;
  requests: PageRequests;
  onDialog(dialog: NativeDialog): void;
}

/** One tab or window, and what the browser tells of it from outside the page. */
export class BrowserTab {
  readonly page: Page;
  dialog?: NativeDialog;
  crashed = false;
  /** The step itself says to leave the page, so the browser's question about it needs no step of its own. */
  isLeaving = false;
  /** Whether the last page was asked for by posting a form. */
  cameByPost = false;
  readonly #loading = new Set<Request>();
  /** Requests of any kind, which may also be for a picture that a script is waiting on. */
  readonly #inFlight = new Set<Request>();
  readonly #waitingOnPage = new Set<() => void>();
  readonly #around: Surroundings;
  #hang?: Unresponsive;

  constructor(page: Page, around: Surroundings) {
    this.page = page;
    this.#around = around;
    page.on("dialog", (dialog) => {
      // The tab may have closed by now.
      if (dialog.type() === "beforeunload" && this.isLeaving) return void dialog.accept().catch(() => {});
      const opened = new NativeDialog(dialog);
      this.#holdBy(opened);
      around.onDialog(opened);
    });
    // The user's own code may answer it, and so may a person at the window.
    page.on("dialogclosed", (dialog) => {
      if (this.dialog?.is(dialog)) this.dialog = undefined;
    });
    page.on("crash", () => {
      this.crashed = true;
    });
    page.on("request", (request) => {
      this.#inFlight.add(request);
      if (AWAITED_RESOURCES.has(request.resourceType())) this.#loading.add(request);
      if (request.isNavigationRequest() && request.frame() === page.mainFrame())
        this.cameByPost = request.method() === "POST";
    });
    page.on("requestfinished", (request) => this.#end(request));
    page.on("framenavigated", (frame) => {
      // The requests of a page that has been left are not always reported as ended.
      if (frame === page.mainFrame() && this.awaitsDocument) this.#inFlight.clear();
    });
    page.on("requestfailed", (request) => this.#end(request));
    page.on("response", (response) => {
      // An event stream never ends, and under Firefox it is not told from those that are awaited.
      if (response.headers()["content-type"]?.startsWith("text/event-stream")) this.#loading.delete(response.request());
    });
  }

  #holdBy(dialog: NativeDialog): void {
    this.dialog = dialog;
    for (const giveUp of this.#waitingOnPage) giveUp();
  }

  /** A page may share its thread with the windows that it opens. Another tab's dialog is this one's too while it holds it. */
  async shareIfHeld(dialog: NativeDialog): Promise<void> {
    const timer = setTimeout(() => this.dialog ?? this.#holdBy(dialog), HELD_MS);
    await this.page.evaluate("0").catch(() => {});
    clearTimeout(timer);
    if (this.dialog === dialog) this.dialog = undefined;
  }

  #end(request: Request): void {
    this.#loading.delete(request);
    this.#inFlight.delete(request);
  }

  get isIdle(): boolean {
    return this.#inFlight.size === 0;
  }

  /** A document, script or stylesheet that has been asked for since the last action and has not arrived. */
  get loading(): Message | undefined {
    const request = [...this.#loading].find((each) => !each.frame().isDetached());
    return request && work("loadOf", withoutQuery(request.url()));
  }

  get awaitsDocument(): boolean {
    return [...this.#loading].some(
      (request) => request.isNavigationRequest() && request.frame() === this.page.mainFrame(),
    );
  }

  forgetLoading(): void {
    this.#loading.clear();
  }

  /** The page was asked for and has not begun to arrive, or else a script or a dialog holds these frames. */
  causeOfSilence(silent = [this.page.mainFrame()]): Unresponsive {
    const { limitMs, requests } = this.#around;
    if (this.dialog) return new Unresponsive(message("hang.dialog", this.dialog.text));
    const [request] = silent.flatMap((frame) => requests.of(frame) ?? []);
    const address = request?.address ?? withoutQuery(silent[0]?.url() ?? "");
    return new Unresponsive(message(request ? "hang.server" : "hang.page", address, limitMs / 1000));
  }

  #knownHang(): Unresponsive | undefined {
    const request = this.#around.requests.of(this.page.mainFrame());
    return request && Date.now() - request.since >= this.#around.limitMs ? this.causeOfSilence() : this.#hang;
  }

  /**
   * A dialog stops the page's scripts, and with them whatever we asked of the page, until it is answered. That gives
   * nothing, as does work that outlasts `timeoutMs`. A page that hangs throws, and from then on does so at once.
   */
  unlessBlocked<Result>(work: Promise<Result>, timeoutMs?: number): Promise<Result | undefined> {
    const { page } = this;
    return new Promise((resolve, reject) => {
      const framesOf = () => page.frames().filter((frame) => frame.url());
      const stopWatching = watchForSilence(framesOf, this.#around.limitMs, (silent, answered) => {
        this.#hang = this.causeOfSilence(silent);
        void answered.then(() => {
          this.#hang = undefined;
        });
        reject(this.#hang);
        giveUp();
      });
      const giveUp = () => {
        stopWatching();
        clearTimeout(timer);
        this.#waitingOnPage.delete(giveUp);
        resolve(undefined);
      };
      const timer = timeoutMs === undefined ? undefined : setTimeout(giveUp, timeoutMs);
      this.#waitingOnPage.add(giveUp);
      work.then(resolve, reject).finally(giveUp);
      const hang = this.#knownHang();
      if (hang && !this.dialog) reject(hang);
      if (hang || this.dialog) giveUp();
    });
  }

  /** For the user's own code, which may answer a dialog, wait for a slow server or leave the page alone. */
  unlessFrozen<Result>(work: Promise<Result>): Promise<Result> {
    const [main, { limitMs, requests }] = [this.page.mainFrame(), this.#around];
    return new Promise((resolve, reject) => {
      const stopWatching = watchForSilence(
        () => [main],
        limitMs,
        () => requests.of(main) || reject(this.causeOfSilence()),
      );
      work.then(resolve, reject).finally(stopWatching);
    });
  }
}
