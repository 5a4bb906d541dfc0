import type { BrowserContext, Page, Request } from "playwright-core";
import type { Moment } from "../../core/run/timeline.ts";
import { excerpt } from "../../screen/text/words.ts";
import { frameOf, withoutQuery } from "./page-requests.ts";

const MOST_KEPT = 1000;
const LONGEST_TEXT = 500;
/** The page's own ledger knows nothing of these. */
const ASSETS = new Set(["image", "font", "stylesheet", "script"]);
/** The page gave the request up, as when it is left. */
const GIVEN_UP = /ERR_ABORTED|NS_BINDING_ABORTED/;

export interface Happening extends Omit<Moment, "atMs"> {
  time: number;
}

/** The requests, console lines and messages of a browser context, in all its tabs. */
export class Traffic {
  /** The latest ones. */
  readonly happenings: Happening[] = [];
  /** Each different one, however many there are. */
  readonly problems = { console: new Set<string>(), requests: new Set<string>() };
  /** Those that a test has answered itself, whose failure is no fault of the app. */
  readonly stubbed = new WeakSet<Request>();
  readonly #assets = new Set<Request>();
  #shown = (text: string) => text;

  /** `shown` puts the app's own address in place of a tunnel's. */
  watch(context: BrowserContext, shown: (text: string) => string): void {
    this.#shown = shown;
    context.on("request", (request) => {
      if (ASSETS.has(request.resourceType())) this.#assets.add(request);
    });
    context.on("requestfinished", (request) => this.#assets.delete(request));
    context.on("response", (response) => {
      const request = response.request();
      this.#noteRequest(request, String(response.status()), response.status() >= 400);
      // The requests of a page that has been left are not always reported as ended.
      if (request.isNavigationRequest())
        for (const asset of this.#assets) if (frameOf(asset) === frameOf(request)) this.#assets.delete(asset);
    });
    context.on("requestfailed", (request) => {
      const reason = request.failure()?.errorText ?? "";
      this.#assets.delete(request);
      this.#noteRequest(request, reason, !GIVEN_UP.test(reason));
    });
    context.on("weberror", (error) => this.#noteLine(`Uncaught ${error.error().message}`, true));
    context.on("console", (line) => {
      // The browser's own line on a request has no arguments, and says less than the request does.
      if (line.args().length > 0 || !line.text().startsWith("Failed to load resource"))
        this.#noteLine(line.text(), ["error", "assert"].includes(line.type()));
    });
    const watchSockets = (page: Page) =>
      page.on("websocket", (socket) =>
        socket.on("socketerror", (reason) => {
          const text = `WebSocket ${withoutQuery(socket.url())}: ${reason}`;
          this.problems.requests.add(this.#shown(text));
          this.note("request", text, true);
        }),
      );
    context.on("page", watchSockets).pages().forEach(watchSockets);
  }

  /** The address of a picture, font, style or script that has yet to arrive. */
  get awaited(): string | undefined {
    const request = [...this.#assets].find(
      (each) => frameOf(each)?.isDetached() === false && !frameOf(each)?.page().isClosed(),
    );
    return request && this.#shown(withoutQuery(request.url()));
  }

  /** A query may hold a token that no one has named as a secret. */
  #noteRequest(request: Request, ending: string, hasFailed: boolean): void {
    const text = `${request.method()} ${withoutQuery(request.url())}: ${ending}`;
    const isProblem = hasFailed && !this.stubbed.has(request);
    if (isProblem) this.problems.requests.add(this.#shown(text));
    if (hasFailed || !ASSETS.has(request.resourceType())) this.note("request", text, isProblem);
  }

  #noteLine(text: string, isProblem: boolean): void {
    if (isProblem) this.problems.console.add(this.#shown(text));
    this.note("console", text, isProblem);
  }

  note(kind: Moment["kind"], text: string, isProblem = false): void {
    this.happenings.push({
      time: Date.now(),
      kind,
      text: excerpt(this.#shown(text), LONGEST_TEXT),
      isProblem: isProblem || undefined,
    });
    if (this.happenings.length > MOST_KEPT) this.happenings.shift();
  }

  /** For the next case of a scope. */
  clear(): void {
    this.happenings.length = 0;
    for (const each of Object.values(this.problems)) each.clear();
  }
}
