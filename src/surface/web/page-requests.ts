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
  readonly #open = new Map<Request, { frame?: Frame; address: string; since: number }>();
  /** A chain of redirects has one start. */
  readonly #starts = new WeakMap<Request, number>();

  watch(context: BrowserContext): void {
    context.on("request", (request) => {
      if (!request.isNavigationRequest()) return;
      const since = this.#starts.get(request.redirectedFrom() ?? request) ?? Date.now();
      this.#starts.set(request, since);
      this.#open.set(request, { frame: frameOf(request), address: withoutQuery(request.url()), since });
    });
    context.on("response", (response) => this.#open.delete(response.request()));
    context.on("requestfailed", (request) => this.#open.delete(request));
    context.on("requestfinished", (request) => this.#open.delete(request));
  }

  /** With no frame, that of a window which has yet to open. */
  of(frame?: Frame) {
    return [...this.#open.values()].findLast((each) => each.frame === frame);
  }

  forgetWindows(): void {
    for (const [request, { frame }] of this.#open) if (!frame) this.#open.delete(request);
  }
}
