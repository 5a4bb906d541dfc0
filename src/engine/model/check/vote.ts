import * as z from "zod";
import { literalsOf, type Statement } from "../../../core/test/statement.ts";
import { containsWords, excerpt, fold } from "../../../screen/text/words.ts";
import type { Stage, Task } from "../../engine.ts";
import { remark, yesOrNo } from "../client/read-reply.ts";
import type { Question } from "../client/transport.ts";
import type { Model } from "../consult.ts";
import { briefing, quoteStep, section } from "../prompt/briefing.ts";
import { JUDGING, MOST_CITATIONS } from "../prompt/instructions.ts";
import type { ShownScreen } from "../prompt/show-screen.ts";

const replySchema = z.object({
  citations: z.array(z.string()).max(MOST_CITATIONS),
  thought: remark,
  answer: yesOrNo,
});
type Reply = z.infer<typeof replySchema>;
const JUDGEMENT: Question<Reply> = { name: "judgement", instructions: JUDGING, schema: replySchema };

const IS_TRUE = "The question: does the screen show that this statement is TRUE?";
const IS_FALSE = "The question: does the screen show that this statement is FALSE?";

export type Vote = { holds: boolean; cited: string[]; reason?: string } | { holds?: undefined; fault: string };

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
    .filter((passage) => /[\p{L}\d].*[\p{L}\d]/u.test(plain(passage)));
  const invented = passages.find((passage) => !lines.some((line) => containsWords(line, plain(passage))));
  if (invented !== undefined) return `it cited "${excerpt(invented, 80)}", which is not on the screen`;
  return passages.length === 0 ? "it cited nothing" : undefined;
}

function tally(forIt: Reply, againstIt: Reply, screen: ShownScreen, statement: Statement): Vote {
  if (forIt.answer === "unsure" || againstIt.answer === "unsure") return { fault: "it was unsure" };
  if (forIt.answer === againstIt.answer)
    return { fault: `it contradicted itself, answering "${forIt.answer}" both ways` };
  const holds = forIt.answer === "yes";
  const { citations, thought } = holds ? forIt : againstIt;
  const uncited = literalsOf(statement).find(
    ({ text }) => !citations.some((citation) => containsWords(citation, text)),
  );
  const fault =
    faultInCitations(forIt, screen) ??
    faultInCitations(againstIt, screen) ??
    (holds && uncited ? `it cited nothing about "${uncited.text}"` : undefined);
  return fault ? { fault } : { holds, cited: citations, reason: thought };
}

/** Asks both ways, in requests that differ by one word, so that a model which agrees with anything decides nothing. */
export async function vote(
  { client }: Model,
  task: Task,
  screen: ShownScreen,
  changes: string[],
  stage: Stage,
): Promise<Vote> {
  const changed = section("What the last action took away (-) and brought (+). Cite only the screen:", changes);
  const open = section("The runner's own checks left this open. Settle it by the screen:", task.closeCalls ?? []);
  const image = await client.picture(stage);
  const ask = (question: string) =>
    client.ask(
      JUDGEMENT,
      briefing(task, screen, stage, changed, open, quoteStep("The statement:", task), question),
      stage,
      image,
    );
  return tally(...(await Promise.all([ask(IS_TRUE), ask(IS_FALSE)])), screen, task.statement);
}
