import type { Reporter, RunEvent } from "../../core/run/event.ts";

/** Hands events to reporters, in order and one at a time. A reporter that throws is given no more. */
export function broadcaster(reporters: Reporter[], onFault: (error: unknown) => void) {
  const working = new Set(reporters);
  let queue = Promise.resolve();
  return (event: RunEvent): Promise<void> => {
    queue = queue.then(async () => {
      for (const reporter of working) {
        try {
          await reporter(event);
        } catch (error) {
          working.delete(reporter);
          onFault(error);
        }
      }
    });
    return queue;
  };
}
