// Sockets, event streams and workers. An answer cannot be told from an acknowledgement or from a report of progress,
// so a channel that input has put to use stays in the ledger for as long as it is open.
import type { Message } from "../../../core/message.ts";
import { work } from "../../work.ts";
import { cancelWork, continueFrom, during, SHORT_MS, startWork, type Work } from "./ledger.ts";
import { after, listen, nativeSetTimeout } from "./natives.ts";

class Channel {
  readonly #what: Message;
  /** Its being open, since the other end may speak at any time. */
  #standing?: Work;
  #use?: Work;
  #firstAnswer?: Work;

  constructor(what: Message) {
    this.#what = what;
    this.stand();
  }

  stand(): void {
    this.#standing = startWork({ what: this.#what, site: this.#what.code, repeats: 0, mayBeJob: false });
  }

  use(): void {
    const use = startWork({ what: this.#what, site: this.#what.code, repeats: 0 });
    // A heartbeat does not end the wait for what input has asked.
    if (use.lane === "background") return void cancelWork(use);
    cancelWork(this.#use);
    this.#use = use;
  }

  /** Every step gives the first answer a moment, which is all that most need. */
  ask(): void {
    this.use();
    cancelWork(this.#firstAnswer);
    const answer = startWork({ what: this.#what, site: this.#what.code });
    this.#firstAnswer = answer;
    nativeSetTimeout(() => cancelWork(answer), SHORT_MS);
  }

  hear(): void {
    const answered = cancelWork(this.#firstAnswer) ? this.#firstAnswer : undefined;
    const cause = answered ?? this.#use ?? this.#standing;
    if (cause) void continueFrom(cause);
  }

  close(): void {
    for (const each of [this.#standing, this.#use, this.#firstAnswer]) cancelWork(each);
  }
}

const channels = new WeakMap<object, Channel>();

/** `prepare` is called with each new one, before the page can add listeners of its own. */
function trackKind(name: string, what: Message, prepare?: (target: EventTarget, channel: Channel) => void): void {
  const kind: (new () => EventTarget) | undefined = Reflect.get(window, name);
  if (!kind) return;
  const tracked = new Proxy(kind, {
    construct(native, args, newTarget) {
      const target: EventTarget = Reflect.construct(native, args, newTarget);
      const channel = new Channel(what);
      channels.set(target, channel);
      listen(target, "message", () => channel.hear());
      prepare?.(target, channel);
      return target;
    },
  });
  Reflect.set(window, name, tracked);
  kind.prototype.constructor = tracked;
  for (const method of ["send", "postMessage"]) after(kind.prototype, method, (self) => channels.get(self)?.ask());
  for (const method of ["close", "terminate"]) after(kind.prototype, method, (self) => channels.get(self)?.close());
}

export function trackChannels(): void {
  trackKind("WebSocket", work("socket"), (socket, channel) => {
    channel.ask();
    listen(socket, "open", () => channel.hear());
    listen(socket, "close", () => channel.close());
  });
  trackKind("EventSource", work("stream"), (stream, channel) => {
    channel.use();
    // The server has ended the stream, or refused it. The browser may connect again, but that is no longer an answer.
    listen(stream, "error", () => {
      channel.close();
      const { readyState, CLOSED } = stream as EventSource;
      if (readyState !== CLOSED) channel.stand();
    });
  });
  trackKind("Worker", work("worker"), (_worker, channel) => channel.use());
  trackKind("SharedWorker", work("worker"), (_worker, channel) => channel.use());

  const { prototype } = ReadableStreamDefaultReader;
  prototype.read = new Proxy(prototype.read, {
    apply: (native, reader) =>
      during(native.call(reader), startWork({ what: work("stream"), site: "read", repeats: 0 })),
  });
}
