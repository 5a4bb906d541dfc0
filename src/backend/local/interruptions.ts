import { INTERRUPTED } from "../../schedule/stops.ts";
import { RunFault } from "../backend.ts";
import type { RunLog } from "./run-log.ts";

/**
 * Acts on the signal, until the function that it gives is called. Ctrl-C ends a run that was started in this process,
 * unless a case is paused: hours of waiting are not thrown away.
 */
export function stopOnAbort(signal: AbortSignal | undefined, log: RunLog, isOwn: boolean): () => void {
  const stop = () => {
    if (signal?.reason instanceof RunFault) log.fail(signal.reason);
    else if (isOwn && !log.schedule.hasPaused) void log.record({ type: "run-stopping", stop: INTERRUPTED });
    else log.leave();
  };
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  return () => signal?.removeEventListener("abort", stop);
}
