import { RunFault, strayError } from "../backend/backend.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { errorSaying } from "../locales/input-errors.ts";

/** npm passes on the Ctrl-C that the terminal has already sent to the whole group, so one press can come twice. */
const ECHO_MS = 1000;

export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Aborts when the work should stop in good order. A second Ctrl-C exits at once, which also kills the browser. */
export function watchSignals(controller = new AbortController()): AbortSignal {
  let firstAt: number | undefined;
  for (const name of STOP_SIGNALS) {
    process.on(name, () => {
      firstAt ??= Date.now();
      if (Date.now() - firstAt > ECHO_MS) process.exit(EXIT_CODES.interrupted);
      controller.abort();
    });
  }
  return controller.signal;
}

/** Also aborts at an error that nothing catches. It may be a failed assertion, so the run must not pass. */
export function watchProcess(): AbortSignal {
  const controller = new AbortController();
  process.on("uncaughtException", (error) => controller.abort(errorSaying(strayError(error), RunFault)));
  return watchSignals(controller);
}
