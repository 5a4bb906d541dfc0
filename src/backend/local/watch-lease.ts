import { CANCELLED } from "../../schedule/stops.ts";
import type { Answers } from "./answers.ts";
import type { RunLog } from "./run-log.ts";
import type { Lease } from "./store/lease.ts";

const LOOK_MS = 100;
const BEAT_MS = 900;

/** Keeps the lease alive, and takes in what others have left in the store. Gives a function that stops it. */
export function watchLease(lease: Lease, log: RunLog, answers: Answers): () => void {
  let beatAt = performance.now();
  const look = () => {
    try {
      if (lease.isCancelled() && !log.schedule.stop) void log.record({ type: "run-stopping", stop: CANCELLED });
      answers.collect();
      if (performance.now() - beatAt > BEAT_MS) beatAt = lease.fence(() => performance.now());
    } catch (error) {
      log.leave(error);
    }
    log.wake();
  };
  look();
  const timer = setInterval(look, LOOK_MS);
  return () => clearInterval(timer);
}
