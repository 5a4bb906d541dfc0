import { work } from "../../work.ts";
import { cancelWork, finishWork, isUnprompted, startWork, type Work } from "./ledger.ts";
import { listen, now } from "./natives.ts";

let lastAnswerAt = Number.NEGATIVE_INFINITY;

/** Whether one of the action's requests was answered just now. */
export const justAnswered = () => now() - lastAnswerAt < 100;

function startRequest(url: string): Work {
  // The query may hold a password, and differs with each poll.
  const path = url.split(/[?#]/)[0] ?? url;
  return startWork({ what: work("request", path.slice(0, 120)), site: path, repeats: 3, mayBeJob: true });
}

function finishRequest(request: Work): void {
  finishWork(request);
  if (!isUnprompted()) lastAnswerAt = now();
}

function trackPromise<Result>(promise: Promise<Result>, request: Work): Promise<Result> {
  return promise.finally(() => finishRequest(request));
}

function trackFetch(): void {
  window.fetch = new Proxy(window.fetch, {
    apply(native, _self, args: Parameters<typeof fetch>) {
      const [input] = args;
      return trackPromise(
        native.apply(window, args),
        startRequest(input instanceof Request ? input.url : String(input)),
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
  const urls = new WeakMap<XMLHttpRequest, string>();
  const works = new WeakMap<XMLHttpRequest, Work>();
  const { prototype } = XMLHttpRequest;
  prototype.open = new Proxy(prototype.open, {
    apply(native, request: XMLHttpRequest, args: unknown[]) {
      if (!urls.has(request)) watch(request);
      cancelWork(works.get(request));
      urls.set(request, String(args[1]));
      return Reflect.apply(native, request, args);
    },
  });
  prototype.send = new Proxy(prototype.send, {
    apply(native, request: XMLHttpRequest, args: unknown[]) {
      works.set(request, startRequest(urls.get(request) ?? ""));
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
