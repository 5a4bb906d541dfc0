// A second opinion on whether checks say what their sentence says. The reader is shown no screen, so what holds cannot sway it.

import * as z from "zod";
import type { Op } from "../../../core/op/op.ts";
import { describeOp } from "../../../locales/en/describe.ts";
import type { Stage, Task } from "../../engine.ts";
import { remark } from "../client/read-reply.ts";
import type { Model } from "../consult.ts";
import { earlierSteps, quoteStep, section, testData } from "../prompt/briefing.ts";
import { READING } from "../prompt/instructions.ts";

/** Neither a yes nor a no, which a weak model would give to anything. */
const replySchema = z.object({ thought: remark, answer: z.enum(["different", "weaker", "stronger", "same"]) });
const STEPS_BEFORE = 6;

export function readChecks({ client }: Model, ops: Op[], task: Task, stage: Stage) {
  const prompt = [
    earlierSteps(task, stage, STEPS_BEFORE),
    testData(task),
    quoteStep("The expectation:", task),
    task.isPrecondition ? "It is a precondition, which any fair sign on the page may show." : "",
    section(
      "The checks:",
      ops.map((op) => `- ${describeOp(op)}`),
    ),
  ];
  const question = { name: "reading", instructions: READING, schema: replySchema };
  return client.ask(question, prompt.filter(Boolean).join("\n\n"), stage);
}
