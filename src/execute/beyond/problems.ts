import type { CheckOf } from "../../core/op/check.ts";
import { message } from "../../locales/messages.ts";
import { decided, type Finding, listed, unknown } from "../../screen/checks/finding.ts";
import { browsersOf } from "../session/session.ts";
import { doubtOfPage } from "./rest.ts";
import type { Scene } from "./scene.ts";

/** Of the whole case so far, in every tab of every person. */
export async function examineProblems({ of, except = [] }: CheckOf<"noProblems">, scene: Scene): Promise<Finding> {
  const { session } = scene;
  const doubt = (await doubtOfPage(scene)) ?? (session.kept.hasPaused ? message("problems.beforePause") : undefined);
  const problems = browsersOf(session)
    .flatMap(({ traffic }) => [...traffic.problems[of]])
    .filter((problem) => !except.some((words) => words.trim() !== "" && problem.includes(words)));
  if (problems.length > 0) return decided(false, listed(problems));
  return doubt ? unknown(doubt) : decided(true, message("problems.none"));
}
