import type { Moment } from "../core/run/timeline.ts";
import { browsersOf, type Session } from "./session/session.ts";

/** Call it as a case begins. What it returns gives the case's steps so far, with all that its people's pages did. */
export function startTimeline(session: Session): () => Moment[] | undefined {
  const start = Date.now();
  for (const { traffic } of browsersOf(session)) traffic.clear();
  return () => {
    const happenings = browsersOf(session).flatMap(({ traffic }) => traffic.happenings);
    if (happenings.length === 0) return undefined;
    return [...session.caseState.steps.map((step) => ({ ...step, kind: "step" as const })), ...happenings]
      .sort((one, other) => one.time - other.time)
      .map(({ time, ...moment }) => ({ atMs: time - start, ...moment }));
  };
}
