import { setTimeout as sleep } from "node:timers/promises";
import type { Conclusion } from "../../core/run/verdict.ts";
import type { Pause } from "../../core/run/waiting.ts";
import type { PlannedCase } from "../../core/test/job.ts";
import { dueTime } from "../../language/times/due-time.ts";
import { message } from "../../locales/messages.ts";
import { unverifiable } from "../../locales/results.ts";
import { fillVariables } from "../../project/variables.ts";
import { untilAborted } from "../../util/until-aborted.ts";
import { conclusionOfError } from "../session/errors.ts";
import { browserOf, type Session } from "../session/session.ts";
import { variablesOf } from "../session/variables.ts";
import { Pausing, type SavedPage } from "./checkpoint.ts";
import { savePage } from "./saved-page.ts";

const LONGEST_WAIT_MS = 366 * 86_400_000;

/** Throws `Pausing`. It returns only to say why the page could not be saved. */
export async function pauseCase(cause: Omit<Pause, "since">, test: PlannedCase, session: Session): Promise<Conclusion> {
  const since = new Date().toISOString();
  const web = browserOf(session);
  const [call] = session.lastingCalls.values();
  if (call) return unverifiable(message("pause.setUp", call));
  if (session.caseState.stubs[0]) return unverifiable(message("http.stubInPause"));
  // A question is no wait: the test expects nothing of the time that it takes.
  const pauseMs = cause.until ? Date.parse(cause.until) - Date.now() : 0;
  const saved: SavedPage | Conclusion = web
    ? await untilAborted(session.signal, () => savePage(web, pauseMs, test, session)).catch(conclusionOfError)
    : {};
  if ("status" in saved) return saved;
  throw new Pausing({ ...cause, since }, saved);
}

/** Sleeps through a short wait, and pauses the case for a long one. */
export async function waitFor(
  wait: { time: string } | { ms: number },
  step: string,
  test: PlannedCase,
  session: Session,
): Promise<Conclusion> {
  const now = Date.now();
  const { filled, missing } = fillVariables("time" in wait ? wait.time : "", variablesOf(test, session));
  if (missing[0]) return unverifiable(message("run.noVariable", missing[0]));
  const due = "ms" in wait ? now + wait.ms : dueTime(filled, now, session.timeZone);
  if (typeof due === "string") return { status: "unverifiable", message: due };
  if (due - now > LONGEST_WAIT_MS) return unverifiable(message("pause.tooLong"));
  if (due - now > session.project.settings.pauseAfter * 1000)
    return pauseCase({ step, until: new Date(Math.ceil(due)).toISOString() }, test, session);
  const { signal } = session;
  return untilAborted(signal, () => sleep(Math.max(0, due - Date.now()), undefined, { signal })).then(
    () => ({ status: "passed" }),
    conclusionOfError,
  );
}
