import type { RunLog } from "./run-log.ts";

/** Something broke outside any job, such as a promise that a custom step did not await. */
export class Fault extends Error {}

/**
 * Acts on the signal, until the function that it gives is called. Ctrl-C ends a run that was started in this process,
 * unless a case is paused: hours of waiting are not thrown away.
 */
export function obey(signal: AbortSignal | undefined, log: RunLog, isOwn: boolean): () => void {
  const interrupted = { reason: "interrupted", message: "Cancelled, as the run was interrupted." } as const;
  const stop = () => {
    if (signal?.reason instanceof Fault) log.fail(signal.reason);
    else if (isOwn && !log.schedule.hasPaused) void log.record({ type: "run-stopping", stop: interrupted });
    else log.leave();
  };
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  return () => signal?.removeEventListener("abort", stop);
}
