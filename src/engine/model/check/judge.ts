// The last resort for an expectation: the model's opinion, by a majority of votes.

import type { Statement } from "../../../core/test/statement.ts";
import { because, message } from "../../../locales/messages.ts";
import { ABSENCE, EVERY, SORTED } from "../../../locales/model-words.ts";
import { unverifiable } from "../../../locales/results.ts";
import { failureOf } from "../../../screen/model/coverage.ts";
import { excerpt, fold } from "../../../screen/text/words.ts";
import { seenInside } from "../../../screen/things.ts";
import type { Ending, Stage, Task } from "../../engine.ts";
import type { Model } from "../consult.ts";
import { showChanges, showScreen } from "../prompt/show-screen.ts";
import { hasNegation } from "./claims.ts";
import { type Vote, vote } from "./vote.ts";

/** Whether a part of the page that was not shown could make it false. */
export const isOfWholePage = ({ text }: Statement): boolean =>
  hasNegation(fold(text)) || [EVERY, ABSENCE, SORTED].some((words) => words.test(fold(text)));

/** For a statement whose values, if it has any, have been checked. */
export async function judge(model: Model, task: Task, stage: Stage): Promise<Ending> {
  const { settings } = model;
  const { statement } = task;
  if (!settings.judging) return unverifiable(message("model.noJudging"));
  const { view, before, acknowledged } = await stage.look();
  if (view.pending) return unverifiable(message("model.unsettled", view.pending));
  const screen = showScreen(view, statement, settings.modelScreenTokens, stage.redact);
  const changes = before ? showChanges(before, view, stage.redact) : [];

  const votes: Vote[] = [];
  while (votes.length < settings.assertionVotes) votes.push(await vote(model, task, screen, changes, stage));

  const side = (holds: boolean) => votes.filter((each) => "cited" in each).filter((each) => each.holds === holds);
  const [winner] = [side(true), side(false)].find(({ length }) => length > votes.length / 2) ?? [];
  const score = message("model.score", side(true).length, side(false).length, votes.length);
  const faults = [...new Set(votes.flatMap((each) => ("fault" in each ? `; ${each.fault}` : [])))].join("");
  if (!winner) return { ...unverifiable(message("model.hungJudgement", score, faults)), judged: true };
  const failure = winner.holds && isOfWholePage(statement) ? failureOf(view, acknowledged) : undefined;
  if (failure) return { ...unverifiable(failure), judged: true };
  const isUnscrolled = seenInside(view.root, ({ unread }) => unread?.why === "unscrolled").length > 0;
  if (winner.holds && (screen.partial || isUnscrolled) && isOfWholePage(statement))
    return { ...unverifiable(message("model.partOfPage")), judged: true };
  return {
    status: winner.holds ? "passed" : "failed",
    judged: true,
    ...because(message("model.judged", score, excerpt(winner.reason ?? "", 300))),
    seen: winner.cited.map((citation) => excerpt(citation.replace(/\[\d+\] ?/g, ""))).join("; "),
  };
}
