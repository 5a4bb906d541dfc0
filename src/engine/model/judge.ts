// The last resort for an expectation: the model's opinion, held to evidence and asked both ways.

import { z } from "zod";
import { type Claim, QUOTED, type Statement } from "../../core/statement.ts";
import { counted } from "../../core/text.ts";
import { containsWords, excerpt, fold } from "../../screen/text.ts";
import type { Ending, Stage, Task } from "../engine.ts";
import { briefing, quoteStep } from "./briefing.ts";
import type { Question } from "./client.ts";
import { type Model, undecided } from "./consult.ts";
import { JUDGING } from "./instructions.ts";
import { remark } from "./read-reply.ts";
import { contentOf } from "./remainder.ts";
import { type ShownScreen, showScreen } from "./show-screen.ts";
import { COUNTS, DENIALS } from "./signs.ts";

const replySchema = z.object({
  citations: z.array(z.string()).max(10),
  thought: remark,
  answer: z.preprocess(
    (value) => (typeof value === "string" ? value.trim().toLowerCase() : value),
    z.enum(["yes", "no", "unsure"]),
  ),
});
type Reply = z.infer<typeof replySchema>;
const JUDGEMENT: Question<Reply> = { name: "judgement", instructions: JUDGING, schema: replySchema };

const IS_TRUE = "The question: does the screen show that this statement is TRUE?";
const IS_FALSE = "The question: does the screen show that this statement is FALSE?";
const SWEEPING = /\b(?:every|each|all|only|any|sorted|ordered)\b|所有|全部|每|都|均|仅|只|排序/i;

type Vote = { holds: boolean; cited: string[]; reason?: string } | { holds?: undefined; fault: string };

/** A literal that is followed by something said of it is a subject: '"Tea" looks sold out'. Any other is a value. */
function statedValue({ outline, literals }: Claim): string | undefined {
  const number =
    literals.find(({ kind }) => kind === "number")?.text ??
    Object.values(COUNTS)
      .slice(2)
      .flatMap((words) => fold(outline).match(words) ?? [])[0];
  const said = fold(outline.slice(outline.lastIndexOf(QUOTED) + 1)).replace(
    /\b(?:in|on|at|among|under|inside|within|from) (?:the|my|our|an?) .*/,
    "",
  );
  const isEquated = /(?:\b(?:is|are|be|equals?|says?|reads?|shows?)|[为是]|等于|显示) *§/.test(outline);
  return (
    number ?? (isEquated || contentOf(said.replace(DENIALS, " ")).length === 0 ? literals.at(-1)?.text : undefined)
  );
}

const plain = (text: string) =>
  fold(text)
    .replace(/\[\d+\]|[\s"|]+/g, " ")
    .replace(/ +/g, " ")
    .trim();

/** Why a reply's citations cannot be trusted, if they cannot. */
function faultInCitations({ citations }: Reply, screen: ShownScreen): string | undefined {
  const lines = screen.text.split("\n").map(plain);
  const passages = citations
    .flatMap((citation) => citation.split("\n"))
    .filter((passage) => /[\p{L}\d]{2}/u.test(plain(passage)));
  const invented = passages.find((passage) => !lines.some((line) => containsWords(line, plain(passage))));
  if (invented !== undefined) return `it cited "${excerpt(invented, 80)}", which is not on the screen`;
  return passages.length === 0 ? "it cited nothing" : undefined;
}

function tally(forIt: Reply, againstIt: Reply, screen: ShownScreen, { claims }: Statement): Vote {
  if (forIt.answer === "unsure" || againstIt.answer === "unsure") return { fault: "it was unsure" };
  if (forIt.answer === againstIt.answer)
    return { fault: `it contradicted itself, answering "${forIt.answer}" both ways` };
  const holds = forIt.answer === "yes";
  const { citations, thought } = holds ? forIt : againstIt;
  const uncited = claims
    .flatMap(({ literals }) => literals)
    .find(({ text }) => !citations.some((citation) => containsWords(citation, text)));
  const fault =
    faultInCitations(forIt, screen) ??
    faultInCitations(againstIt, screen) ??
    (holds && uncited ? `it cited nothing about "${uncited.text}"` : undefined);
  return fault ? { fault } : { holds, cited: citations, reason: thought };
}

export async function judge({ client, settings }: Model, task: Task, stage: Stage): Promise<Ending> {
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
    return undecided(`The page has not settled (${view.pending} has not ended), so it cannot be judged.`);
  const screen = showScreen(view, statement, settings.modelScreenTokens, stage.redact);

  const ask = (question: string) =>
    client.ask(JUDGEMENT, briefing(task, screen, stage, quoteStep("The statement:", task), question), stage);
  const votes: Vote[] = [];
  while (votes.length < settings.assertionVotes)
    votes.push(tally(await ask(IS_TRUE), await ask(IS_FALSE), screen, statement));

  const side = (holds: boolean) => votes.filter((vote) => "cited" in vote).filter((vote) => vote.holds === holds);
  const [winner] = [side(true), side(false)].find(({ length }) => length > votes.length / 2) ?? [];
  const score = `${side(true).length} for and ${side(false).length} against, of ${counted(votes.length, "vote")}`;
  const faults = [...new Set(votes.flatMap((vote) => ("fault" in vote ? `; ${vote.fault}` : [])))].join("");
  if (!winner)
    return { ...undecided(`The model's judgement decided nothing: ${score}${faults}. ${reword}`), judged: true };
  if (winner.holds && screen.partial && (SWEEPING.test(statement.text) || fold(statement.text).match(DENIALS)))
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
