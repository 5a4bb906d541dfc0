import { writeFileSync } from "node:fs";
import type { BrowserContext } from "playwright-core";
import type { Secrets } from "../core/secrets.ts";

/** Of the page's own doings. Commands and their answers are always kept. */
const MOST_PAGE_EVENTS = 20_000;

/** What was asked and what the page did, as lines of JSON. Playwright's own traces hold passwords, so they are not used. */
export class Trace {
  readonly #path: string;
  readonly #secrets: Secrets;
  readonly #entries: object[] = [];
  #pageEvents = 0;

  constructor(path: string, secrets: Secrets) {
    [this.#path, this.#secrets] = [path, secrets];
    this.note("started", { formatVersion: 1 });
  }

  note(type: string, details: object): void {
    this.#entries.push({ at: new Date().toISOString(), type, ...details });
  }

  follow(context: BrowserContext): void {
    const heard = (type: string, details: object) => {
      if (++this.#pageEvents <= MOST_PAGE_EVENTS) this.note(type, details);
      else if (this.#pageEvents === MOST_PAGE_EVENTS + 1)
        this.note("gap", { message: "The page's later events are left out." });
    };
    context.on("request", (request) =>
      heard(request.isNavigationRequest() ? "navigation" : "request", { method: request.method(), url: request.url() }),
    );
    context.on("response", (response) => heard("response", { httpStatus: response.status(), url: response.url() }));
    context.on("requestfailed", (request) =>
      heard("request-failed", { url: request.url(), message: request.failure()?.errorText }),
    );
    context.on("console", (message) => heard("console", { level: message.type(), message: message.text() }));
    context.on("weberror", (error) => heard("page-error", { message: error.error().message }));
  }

  /** Written whole, so that a secret which has just become known is masked in the earlier lines too. */
  save(): void {
    const lines = this.#secrets.redact(this.#entries).map((entry) => `${JSON.stringify(entry)}\n`);
    writeFileSync(this.#path, lines.join(""), { mode: 0o600 });
  }
}
