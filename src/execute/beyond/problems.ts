import type { CheckOf } from "../../core/op/check.ts";
import { message } from "../../locales/messages.ts";
import { decided, type Finding, listed, unknown } from "../../screen/checks/finding.ts";
import { WebSurface } from "../../surface/web/web-surface.ts";
import { browsersOf, everyoneIn } from "../session/session.ts";
import type { OpContext } from "./op-context.ts";
import { doubtOfPage } from "./settled-page.ts";

/** Of the whole case so far, in every tab of every person. A console shows failed requests as errors too. */
export async function examineProblems(
  { of, except = [] }: CheckOf<"noProblems">,
  context: OpContext,
): Promise<Finding> {
  const { session } = context;
  const doubts = await Promise.all(
    everyoneIn(session).map(({ surface, driver }) =>
      surface instanceof WebSurface ? doubtOfPage({ ...context, web: surface }, driver) : undefined,
    ),
  );
  const doubt = doubts.find(Boolean) ?? (session.caseState.hasPaused ? message("problems.beforePause") : undefined);
  const problems = browsersOf(session)
    .flatMap(({ traffic }) => [...(of === "console" ? traffic.problems.console : []), ...traffic.problems.requests])
    .filter((problem) => !except.some((words) => words.trim() !== "" && problem.includes(words)));
  if (problems.length > 0) return decided(false, listed(problems));
  return doubt ? unknown(doubt) : decided(true, message("problems.none"));
}
