import { work } from "../../work.ts";
import {
  cancelWork,
  finishWork,
  isUnprompted,
  leaveOpen,
  SHORT_MS,
  sinceAction,
  startWork,
  type Work,
} from "./ledger.ts";
import { listen, nativeSetTimeout, now } from "./natives.ts";

let lastAnswerAt = Number.NEGATIVE_INFINITY;

/** Whether one of the action's requests was answered just now. */
export const justAnswered = () => now() - lastAnswerAt < 100;

/** The last request to each site that was answered, and when. */
const answered = new Map<string, { request: Work; at: number }>();

function startRequest(url: string, method = "GET"): Work {
  // The query may hold a password, and differs with each poll.
  const path = url.split(/[?#]/)[0] ?? url;
  const site = `${method.toUpperCase()} ${path}`;
  const request = startWork({ what: work("request", path.slice(0, 120)), site, repeats: 3, mayBeJob: true });
  const last = answered.get(site);
  const inputAt = now() - sinceAction();
  if (!last || last.at < inputAt) return request;
  // A long poll: the page asks again with no input in between, and the server holds its answer until it has news.
  const wasHeld = last.request.lane !== "prompt" && last.at - last.request.startedAt > SHORT_MS;
  if (wasHeld) leaveOpen(request);
  else if (last.request.startedAt > inputAt) nativeSetTimeout(() => leaveOpen(request), SHORT_MS);
  return request;
}

function finishRequest(request: Work): void {
  answered.set(request.site, { request, at: now() });
  finishWork(request);
  if (!isUnprompted()) lastAnswerAt = now();
}

function trackPromise<Result>(promise: Promise<Result>, request: Work): Promise<Result> {
  return promise.finally(() => finishRequest(request));
}

function trackFetch(): void {
  window.fetch = new Proxy(window.fetch, {
    apply(native, _self, args: Parameters<typeof fetch>) {
      const [input, options] = args;
      return trackPromise(
        native.apply(window, args),
        input instanceof Request ? startRequest(input.url, input.method) : startRequest(String(input), options?.method),
      );
    },
  });
  // Reading a whole body is part of the request. Reading it as a stream is not, since a stream may never end.
  for (const method of ["json", "text", "blob", "arrayBuffer", "formData"] as const) {
    const tracked = new Proxy<(this: Response) => Promise<unknown>>(Response.prototype[method], {
      apply: (native, response: Response) =>
        trackPromise(
          native.call(response),
          startWork({ what: work("body"), site: response.url, repeats: 3, mayBeJob: true }),
        ),
    });
    Object.assign(Response.prototype, { [method]: tracked });
  }
}

function trackXhr(): void {
  const urls = new WeakMap<XMLHttpRequest, [url: string, method: string]>();
  const works = new WeakMap<XMLHttpRequest, Work>();
  const { prototype } = XMLHttpRequest;
  prototype.open = new Proxy(prototype.open, {
    apply(native, request: XMLHttpRequest, args: unknown[]) {
      if (!urls.has(request)) watch(request);
      cancelWork(works.get(request));
      urls.set(request, [String(args[1]), String(args[0])]);
      return Reflect.apply(native, request, args);
    },
  });
  prototype.send = new Proxy(prototype.send, {
    apply(native, request: XMLHttpRequest, args: unknown[]) {
      works.set(request, startRequest(...(urls.get(request) ?? ["", "GET"])));
      return Reflect.apply(native, request, args);
    },
  });

  function watch(request: XMLHttpRequest): void {
    listen(request, "readystatechange", () => {
      const sent = works.get(request);
      if (sent && request.readyState === XMLHttpRequest.DONE) finishRequest(sent);
    });
  }
}

export function trackRequests(): void {
  trackFetch();
  trackXhr();
}

/** Past this, a script that is still on its way is known from outside the page. One that was only moved never loads. */
const SCRIPT_MS = 2000;

/** The browser tells of a script's request a moment after the page has added it, and of its end before it has run. */
export function trackScripts(): void {
  const track = (script: HTMLScriptElement) => {
    const request = startWork({ what: work("loadOf", script.src.split(/[?#]/)[0] ?? ""), site: "script", repeats: 30 });
    for (const event of ["load", "error"]) listen(script, event, () => finishWork(request));
    nativeSetTimeout(() => cancelWork(request), SCRIPT_MS);
  };
  // One that came as markup is not `async` unless it says so, and is run by the parser or never.
  const willLoad = ({ src, async, noModule, type }: HTMLScriptElement) =>
    src !== "" && async && !noModule && /^(module)?$|javascript/.test(type);
  new MutationObserver((records) => {
    if (document.readyState === "loading") return;
    for (const { addedNodes } of records)
      for (const node of addedNodes) if (node instanceof HTMLScriptElement && willLoad(node)) track(node);
  }).observe(document, { childList: true, subtree: true });
}
