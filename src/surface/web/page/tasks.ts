// What a page asks of the browser itself, and is answered later: storage, files, keys, the clipboard, its position.
import { work } from "../../work.ts";
import { cancelWork, during, finishWork, SHORT_MS, startWork, type Work } from "./ledger.ts";
import { after, listen, nativeSetTimeout } from "./natives.ts";

const PROMISING: Record<string, string[]> = {
  Blob: ["text", "arrayBuffer", "bytes"],
  Cache: ["match", "put", "add", "addAll", "delete", "keys"],
  CacheStorage: ["open", "match", "delete", "keys"],
  Clipboard: ["read", "readText", "write", "writeText"],
  HTMLImageElement: ["decode"],
  FontFaceSet: ["load"],
  Permissions: ["query"],
  Scheduler: ["postTask", "yield"],
  SubtleCrypto: [
    "digest",
    "encrypt",
    "decrypt",
    "sign",
    "verify",
    "deriveKey",
    "deriveBits",
    "generateKey",
    "importKey",
  ],
};

/** These may also wait on a person, who never comes. */
const UNBOUNDED: Record<string, string[]> = {
  CredentialsContainer: ["get", "create"],
  ServiceWorkerContainer: ["register"],
  LockManager: ["request"],
  MediaDevices: ["getUserMedia"],
};

const prototypeOf = (name: string): object | undefined => Reflect.get(window, name)?.prototype;
const startTask = (site: string, repeats = 30) => startWork({ what: work("task"), site, repeats });

function trackPromises(table: Record<string, string[]>, repeats?: number): void {
  for (const [name, methods] of Object.entries(table)) {
    const prototype = prototypeOf(name) ?? {};
    for (const method of methods.filter((each) => each in prototype)) {
      const tracked = new Proxy<() => Promise<unknown>>(Reflect.get(prototype, method), {
        apply: (native, self, args) => during(Reflect.apply(native, self, args), startTask(name, repeats)),
      });
      Reflect.set(prototype, method, tracked);
    }
  }
}

function until(target: unknown, events: string[], task: Work): void {
  for (const event of events) listen(target as EventTarget, event, () => finishWork(task));
}

/** For work whose end cannot be heard, and which takes no longer than this. */
function hold(ms: number): void {
  const task = startWork({ what: work("task"), site: "hold", repeats: 0, mayBeJob: false });
  nativeSetTimeout(() => cancelWork(task), ms);
}

export function trackTasks(): void {
  trackPromises(PROMISING);
  trackPromises(UNBOUNDED, 0);
  for (const method of ["open", "deleteDatabase"])
    after(IDBFactory.prototype, method, (_self, request) =>
      until(request, ["success", "error", "blocked"], startTask("database")),
    );
  after(IDBDatabase.prototype, "transaction", (_self, transaction) =>
    until(transaction, ["complete", "abort"], startTask("database")),
  );
  for (const method of ["readAsText", "readAsDataURL", "readAsArrayBuffer", "readAsBinaryString"])
    after(FileReader.prototype, method, (reader) => until(reader, ["loadend"], startTask("file")));
  for (const method of ["getCurrentPosition", "watchPosition"])
    after(prototypeOf("Geolocation"), method, () => hold(5 * SHORT_MS));
  for (const method of ["back", "forward", "go"]) after(History.prototype, method, () => hold(SHORT_MS));
  for (const method of ["compile", "instantiate", "compileStreaming", "instantiateStreaming"])
    after(WebAssembly, method, () => hold(5 * SHORT_MS));
  after(Document.prototype, "startViewTransition", () => hold(SHORT_MS));
  listen(window, "message", () => hold(100));
  after(HTMLCanvasElement.prototype, "toBlob", () => hold(SHORT_MS));
  after(prototypeOf("ServiceWorker"), "postMessage", () => hold(5 * SHORT_MS));
  // Frameworks render a large change in slices, each of which they put off through a port.
  after(MessagePort.prototype, "postMessage", () => hold(100));
  listen(window, "scroll", () => hold(100));
}
