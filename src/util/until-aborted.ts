/** Stops waiting when the signal aborts, even for work that ignores it. */
export function untilAborted<Value>(signal: AbortSignal, work: () => Value | Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    (async () => work())()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}
