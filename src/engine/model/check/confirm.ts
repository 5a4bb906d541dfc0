import * as z from "zod";
import { describeOp } from "../../../locales/en/describe.ts";
import type { Stage, Task } from "../../engine.ts";
import { remark, yesOrNo } from "../client/read-reply.ts";
import type { Model } from "../consult.ts";
import { briefing, section } from "../prompt/briefing.ts";
import { CONFIRMING } from "../prompt/instructions.ts";
import type { ShownScreen } from "../prompt/show-screen.ts";
import { refuse } from "../refusal.ts";
import type { Cover } from "./check-guards.ts";
import { wordingOf } from "./claims.ts";

const CONFIRMATION = {
  name: "confirmation",
  instructions: CONFIRMING,
  schema: z.object({ thought: remark, answer: yesOrNo }),
};
const IS_RIGHT = "The question: is this the RIGHT check for that part?";
const IS_WRONG = "The question: is this the WRONG check for that part?";

/** That "costs" is the Price column is the model's guess. It is put to the model again, both ways. Throws a Refusal. */
export async function confirmGuess(
  { client }: Model,
  { claim, check }: Cover,
  task: Task,
  screen: ShownScreen,
  stage: Stage,
): Promise<void> {
  const asked = [
    section("The expectation:", [task.statement.text]),
    section("The part of it in question:", [wordingOf(claim)]),
    section("The check:", [describeOp(check)]),
  ];
  const ask = async (question: string) =>
    (await client.ask(CONFIRMATION, briefing(task, screen, stage, ...asked, question), stage)).answer;
  if ((await ask(IS_RIGHT)) !== "yes" || (await ask(IS_WRONG)) !== "no")
    refuse(`${describeOp(check)}: It was not confirmed that this is what «${wordingOf(claim)}» means.`);
}
