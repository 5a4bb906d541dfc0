import { listen, nativeSetTimeout, now } from "./natives.ts";
import { cancelWork, continueInBackground, finishWork, inBackground, SHORT_MS, startWork, type Work } from "./work.ts";

let lastAnswerAt = Number.NEGATIVE_INFINITY;

/** Whether one of the action's requests was answered just now. */
export const justAnswered = () => now() - lastAnswerAt < 100;

function startRequest(url: string): Work {
  // The query may hold a password, and differs with each poll.
  const path = url.split(/[?#]/)[0] ?? url;
  return startWork({ what: `a request to ${path.slice(0, 120)}`, site: path }, { repeats: 3 });
}

function finishRequest(work: Work): void {
  finishWork(work);
  if (!inBackground()) lastAnswerAt = now();
}

function trackPromise<Result>(promise: Promise<Result>, work: Work): Promise<Result> {
  return promise.finally(() => finishRequest(work));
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
          startWork({ what: "a response's body", site: response.url }, { repeats: 3 }),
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
      const work = works.get(request);
      if (work && request.readyState === XMLHttpRequest.DONE) finishRequest(work);
    });
  }
}

/** A socket's reply cannot be told from its other traffic, so the next message, or a short wait, ends the work. */
function trackSockets(): void {
  const works = new WeakMap<WebSocket, Work>();
  WebSocket.prototype.send = new Proxy(WebSocket.prototype.send, {
    apply(native, socket: WebSocket, args: unknown[]) {
      if (!works.has(socket)) listen(socket, "message", () => cancelWork(works.get(socket)) || continueInBackground());
      cancelWork(works.get(socket));
      const work = startWork({ what: "a reply on a socket", site: socket.url });
      works.set(socket, work);
      nativeSetTimeout(() => cancelWork(work), SHORT_MS);
      return Reflect.apply(native, socket, args);
    },
  });
}

export function trackRequests(): void {
  trackFetch();
  trackXhr();
  trackSockets();
}
