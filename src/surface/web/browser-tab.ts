import type { Page, Request } from "playwright-core";
import type { Message } from "../../core/message.ts";
import { work } from "../work.ts";
import { NativeDialog } from "./native-dialog.ts";

/** How long a page may stay silent, beyond the time that it was given to settle. */
export const SILENCE_MS = 20_000;
const MOST_PROBLEMS = 50;
/** Requests that the page's own agent cannot see, and that change what the page will show. */
const AWAITED_RESOURCES = new Set(["document", "script", "stylesheet"]);

/** One tab or window, and what the browser tells of it from outside the page. */
export class BrowserTab {
  readonly page: Page;
  readonly problems: string[] = [];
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

  constructor(page: Page, onDialog: (dialog: NativeDialog) => void) {
    this.page = page;
    page.on("dialog", (dialog) => {
      // The tab may have closed by now.
      if (dialog.type() === "beforeunload" && this.isLeaving) return void dialog.accept().catch(() => {});
      this.dialog = new NativeDialog(dialog);
      onDialog(this.dialog);
      for (const giveUp of this.#waitingOnPage) giveUp();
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
    page.on("requestfailed", (request) => {
      this.#end(request);
      const reason = request.failure()?.errorText;
      if (reason !== "net::ERR_ABORTED") this.#note(`${request.method()} ${request.url()}: ${reason}`);
    });
    page.on("response", (response) => {
      // An event stream never ends, and under Firefox it is not told from those that are awaited.
      if (response.headers()["content-type"]?.startsWith("text/event-stream")) this.#loading.delete(response.request());
      if (response.status() >= 400)
        this.#note(`${response.request().method()} ${response.url()}: ${response.status()}`);
    });
    page.on("pageerror", (error) => this.#note(`Uncaught ${error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
        this.#note(message.text());
    });
  }

  #end(request: Request): void {
    this.#loading.delete(request);
    this.#inFlight.delete(request);
  }

  get isIdle(): boolean {
    return this.#inFlight.size === 0;
  }

  #note(problem: string): void {
    this.problems.push(problem.slice(0, 2000));
    if (this.problems.length > MOST_PROBLEMS) this.problems.shift();
  }

  /** A document, script or stylesheet that has been asked for since the last action and has not arrived. */
  get loading(): Message | undefined {
    const request = [...this.#loading].find((each) => !each.frame().isDetached());
    return request && work("loadOf", request.url().replace(/[?#].*/s, ""));
  }

  get awaitsDocument(): boolean {
    return [...this.#loading].some(
      (request) => request.isNavigationRequest() && request.frame() === this.page.mainFrame(),
    );
  }

  forgetLoading(): void {
    this.#loading.clear();
  }

  /** A dialog stops the page's scripts, and with them whatever we asked of the page, until it is answered. */
  async unlessBlocked<Result>(work: Promise<Result>, timeoutMs?: number): Promise<Result | undefined> {
    let giveUp = () => {};
    const blocked = new Promise<undefined>((resolve) => {
      giveUp = () => resolve(undefined);
    });
    const timer = timeoutMs === undefined ? undefined : setTimeout(giveUp, timeoutMs);
    if (this.dialog) giveUp();
    this.#waitingOnPage.add(giveUp);
    try {
      return await Promise.race([work, blocked]);
    } finally {
      clearTimeout(timer);
      this.#waitingOnPage.delete(giveUp);
    }
  }
}
