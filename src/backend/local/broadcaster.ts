import type { Reporter, RunEvent } from "../../core/event.ts";
import type { Secrets } from "../../core/secrets.ts";

/** Hands events to reporters, redacted, in order and one at a time. A reporter that throws is given no more. */
export function broadcaster(reporters: Reporter[], secrets: Secrets, onFault: (error: unknown) => void) {
  const working = new Set(reporters);
  let queue = Promise.resolve();
  return (event: RunEvent): Promise<void> => {
    queue = queue.then(async () => {
      const redacted = secrets.redact(event);
      for (const reporter of working) {
        try {
          await reporter(redacted);
        } catch (error) {
          working.delete(reporter);
          onFault(error);
        }
      }
    });
    return queue;
  };
}
