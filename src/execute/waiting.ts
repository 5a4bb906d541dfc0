import { setTimeout as sleep } from "node:timers/promises";
import type { Finding } from "../core/run/verdict.ts";
import type { Pause } from "../core/run/waiting.ts";
import type { PlannedCase } from "../core/test/job.ts";
import { dueTime } from "../language/times/due-time.ts";
import { explainMissing, fillVariables } from "../project/variables.ts";
import { untilAborted } from "../util/until-aborted.ts";
import { Pausing } from "./checkpoint.ts";
import { type SavedPage, savePage } from "./saved-page.ts";
import { browserOf, findingOf, type Session } from "./session.ts";
import { variablesOf } from "./variables.ts";

const LONGEST_WAIT_MS = 366 * 86_400_000;

/** Throws `Pausing`. It returns only to say why the page could not be saved. */
export async function pauseCase(why: Omit<Pause, "since">, test: PlannedCase, session: Session): Promise<Finding> {
  const since = new Date().toISOString();
  const web = browserOf(session);
  const saved: SavedPage | Finding = web
    ? await untilAborted(session.signal, () => savePage(web, test, session)).catch(findingOf)
    : {};
  if ("status" in saved) return saved;
  throw new Pausing({ ...why, since }, saved);
}

/** Sleeps through a short wait, and pauses the case for a long one. */
export async function waitFor(
  wait: { time: string } | { ms: number },
  step: string,
  test: PlannedCase,
  session: Session,
): Promise<Finding> {
  const now = Date.now();
  const { filled, missing } = fillVariables("time" in wait ? wait.time : "", variablesOf(test, session));
  if (missing[0]) return { status: "unverifiable", message: explainMissing(missing[0]) };
  const due = "ms" in wait ? now + wait.ms : dueTime(filled, now, session.timeZone);
  if (typeof due === "string") return { status: "unverifiable", message: due };
  if (due - now > LONGEST_WAIT_MS) return { status: "unverifiable", message: "The wait is longer than a year." };
  if (due - now > session.project.settings.pauseAfter * 1000)
    return pauseCase({ step, until: new Date(Math.ceil(due)).toISOString() }, test, session);
  const { signal } = session;
  return untilAborted(signal, () => sleep(Math.max(0, due - Date.now()), undefined, { signal })).then(
    () => ({ status: "passed" }),
    findingOf,
  );
}
