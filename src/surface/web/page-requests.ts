import type { BrowserContext, Frame, Request } from "playwright-core";

/** Absent for the request that opens a window, which comes before its frame. */
export function frameOf(request: Request): Frame | undefined {
  try {
    return request.frame();
  } catch {
    return undefined;
  }
}

export const withoutQuery = (url: string): string => url.replace(/[?#].*/s, "");

/** The pages that a browser context has asked for, and of which their server has said nothing yet. */
export class PageRequests {
  /** By frame, as a newer one takes the place of the last, whose end is not always reported. */
  readonly #open = new Map<Frame | undefined, { request: Request; address: string; since: number }>();
  /** A chain of redirects has one start. */
  readonly #starts = new WeakMap<Request, number>();

  watch(context: BrowserContext): void {
    context.on("request", (request) => {
      if (!request.isNavigationRequest()) return;
      const since = this.#starts.get(request.redirectedFrom() ?? request) ?? Date.now();
      this.#starts.set(request, since);
      this.#open.set(frameOf(request), { request, address: withoutQuery(request.url()), since });
    });
    context.on("response", (response) => this.#end(response.request()));
    context.on("requestfailed", (request) => this.#end(request));
    context.on("requestfinished", (request) => this.#end(request));
    context.on("page", (page) => {
      this.forgetWindow();
      page.on("framenavigated", (frame) => {
        if (this.of(frame)?.request.url() === frame.url()) this.#open.delete(frame);
      });
    });
  }

  #end(request: Request): void {
    for (const [frame, open] of this.#open) if (open.request === request) this.#open.delete(frame);
  }

  /** With no frame, that of a window which has yet to open. */
  of(frame?: Frame) {
    return this.#open.get(frame);
  }

  forgetWindow(): void {
    this.#open.delete(undefined);
  }
}
