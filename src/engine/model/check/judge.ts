// The last resort for an expectation: the model's opinion, by a majority of votes.

import type { Statement } from "../../../core/test/statement.ts";
import { render } from "../../../locales/messages.ts";
import { excerpt, fold } from "../../../screen/text/words.ts";
import { counted } from "../../../util/text.ts";
import { type Ending, type Stage, type Task, undecided } from "../../engine.ts";
import type { Model } from "../consult.ts";
import { showScreen } from "../prompt/show-screen.ts";
import { statedValue } from "./claims.ts";
import { DENIALS } from "./signs.ts";
import { type Vote, vote } from "./vote.ts";

const SWEEPING = /\b(?:every|each|all|only|any|sorted|ordered)\b|所有|全部|每|都|均|仅|只|排序/i;

/** Whether a part of the page that was not shown could make it false. */
export const isOfWholePage = ({ text }: Statement): boolean =>
  SWEEPING.test(text) || fold(text).match(DENIALS) !== null;

export async function judge(model: Model, task: Task, stage: Stage): Promise<Ending> {
  const { settings } = model;
  const { statement } = task;
  const reword = "Say what the page should show, in quotes.";
  if (!settings.judging)
    return undecided(`No check can express this, and --no-judging forbids the model to judge it. ${reword}`);
  const value = statement.table?.[0]?.[0] ?? statement.claims.map(statedValue).find((text) => text !== undefined);
  if (value !== undefined)
    return undecided(
      `The model found no check for this, and a stated value such as "${value}" is never left to its judgement. Name the field, cell or message that should show it.`,
    );
  const { view } = await stage.look();
  if (view.pending)
    return undecided(`The page has not settled (${render(view.pending)} has not ended), so it cannot be judged.`);
  const screen = showScreen(view, statement, settings.modelScreenTokens, stage.redact);

  const votes: Vote[] = [];
  while (votes.length < settings.assertionVotes) votes.push(await vote(model, task, screen, stage));

  const side = (holds: boolean) => votes.filter((each) => "cited" in each).filter((each) => each.holds === holds);
  const [winner] = [side(true), side(false)].find(({ length }) => length > votes.length / 2) ?? [];
  const score = `${side(true).length} for and ${side(false).length} against, of ${counted(votes.length, "vote")}`;
  const faults = [...new Set(votes.flatMap((each) => ("fault" in each ? `; ${each.fault}` : [])))].join("");
  if (!winner)
    return { ...undecided(`The model's judgement decided nothing: ${score}${faults}. ${reword}`), judged: true };
  if (winner.holds && screen.partial && isOfWholePage(statement))
    return {
      ...undecided("This is about the whole page, and the model was shown only a part. Raise --model-screen-tokens."),
      judged: true,
    };
  return {
    status: winner.holds ? "passed" : "failed",
    judged: true,
    message: `Judged by the model (${score}). ${excerpt(winner.reason ?? "", 300)}`.trim(),
    seen: winner.cited.map((citation) => excerpt(citation.replace(/\[\d+\] ?/g, ""))).join("; "),
  };
}
