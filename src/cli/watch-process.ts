import { Fault } from "../backend/backend.ts";
import { messageOf } from "../core/text.ts";
import { EXIT_CODES } from "../core/verdict.ts";

/** npm passes on the Ctrl-C that the terminal has already sent to the whole group, so one press can come twice. */
const ECHO_MS = 1000;

/** Aborts when the run should stop in good order. A second Ctrl-C exits at once, which also kills the browser. */
export function watchProcess(): AbortSignal {
  const controller = new AbortController();
  let firstAt: number | undefined;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      firstAt ??= Date.now();
      if (Date.now() - firstAt > ECHO_MS) process.exit(EXIT_CODES.interrupted);
      controller.abort();
    });
  }
  // It may be a failed assertion, so the run must not pass.
  process.on("uncaughtException", (error) => {
    const message = `An error was thrown outside any step. Does a custom step lack an await? ${messageOf(error)}`;
    controller.abort(new Fault(message));
  });
  return controller.signal;
}
