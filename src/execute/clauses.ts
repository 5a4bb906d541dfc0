import { isCheck, type Op } from "../core/op/op.ts";
import { isPrecondition } from "../core/test/case.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { inAlternatives } from "../engine/alternatives.ts";
import { planOfStep, skippedStep } from "../schedule/plans.ts";
import { checkLesson } from "./assist/lesson-rules.ts";
import { runModelStep } from "./assist/model-step.ts";
import { recordingOf } from "./assist/recording.ts";
import { rescue } from "./assist/rescue.ts";
import { stepKey } from "./assist/step-brief.ts";
import { type StepEnding, StepStage } from "./assist/step-stage.ts";
import { ruleOf } from "./assist/waivers.ts";
import { PageReading } from "./page-reading.ts";
import { notUnderstood } from "./rewording.ts";
import { conclusionOfError } from "./session/errors.ts";
import type { Session } from "./session/session.ts";
import type { StepPart } from "./step-result.ts";

interface Performed extends StepEnding {
  /** How many results there were when each clause that was begun had ended. */
  ends: number[];
  /** An engine had a hand in it. */
  helped?: "model" | "healed";
}

/** Takes a step that comes down to Ops, whether the grammar, a lock file or an engine supplies them. */
export async function performOps(step: PlannedStep, test: PlannedCase, session: Session): Promise<StepPart> {
  const stage = new StepStage(step, test, session);
  const { results } = stage;
  const reading = new PageReading(step, session.driver);
  const work = async (): Promise<Performed> =>
    step.via === "model"
      ? { ...(await runModelStep(stage)), ends: [results.length] }
      : checkLesson(await runClauses(reading, stage), stage);
  const performed = await work().catch(
    (error: unknown): Performed => ({ ...conclusionOfError(error), ends: [results.length] }),
  );
  const { status, why, message, expected, seen, nearby, nearMisses, judged, noReceipts, question, ops, ends, helped } =
    performed;

  if (step.via === "none" && reading.clauses.length === 0) return { status, why, message };
  const passed = results.flatMap((result) => (result.status === "passed" ? result.op : []));
  if (stage.usage || step.via === "lock")
    session.opsDone.set(
      stepKey(test, step.lockId),
      passed.filter((op) => !isCheck(op) || isPrecondition(step)),
    );
  const planned = skippedStep(planOfStep(stage.step)).clauses ?? [{ text: step.text, ops: [] }];
  const clauses = planned.map(({ text, ops: skipped }, index) => {
    const ran = index < ends.length ? results.slice(ends[index - 1], ends[index]) : [];
    const isWhole = index < ends.length && (helped !== undefined || status === "passed");
    return { text, ops: isWhole ? ran : [...ran, ...skipped.slice(ran.length)] };
  });
  return {
    status,
    why,
    message,
    expected,
    seen,
    nearby,
    nearMisses,
    clauses,
    judged,
    noReceipts,
    question,
    via: helped === "model" ? "model" : stage.step.via,
    healed: (helped === "healed" && status === "passed") || undefined,
    skippedByRule: passed.map(ruleOf).find(Boolean),
    usage: stage.usage,
    recording: status === "passed" && ops ? recordingOf(ops, stage) : undefined,
  };
}

/** Performs Ops until one does not pass, and no engine makes it good. */
async function runClauses(reading: PageReading, stage: StepStage): Promise<Performed> {
  const { results } = stage;
  const done: { index: number; op: Op }[] = [];
  const ends: number[] = [];
  let performed: Omit<Performed, "ends"> = { status: "passed" };
  let restatedUpTo = 0;
  clauses: for (let index = 0; index === 0 || index < reading.clauses.length; index++) {
    if (!(await reading.settle(index))) return { ...(await notUnderstood(index, reading, stage)), ends };
    const { clauses } = reading;
    stage.readAs(clauses);
    const first = results.length;
    for (const set of inAlternatives(clauses[index]?.ops ?? [])) {
      if (index < restatedUpTo) break;
      const [[op], result] = [set, await stage.runEither(set)];
      if (result.status === "passed") {
        done.push(...set.map((each) => ({ index, op: each })));
        continue;
      }
      if (await reading.reconsider(index, results.slice(first))) {
        results.length = first;
        done.length = done.filter((each) => each.index < index).length;
        index--;
        continue clauses;
      }
      const ending = await rescue(op, result, clauses, index, stage);
      const helped = stage.usage && (stage.step.via === "lock" ? "healed" : "model");
      performed = { ...(ending ?? result), helped, judged: performed.judged || ending?.judged };
      if (performed.status === "failed" && reading.isUnsure) performed.status = "unverifiable";
      if (performed.status !== "passed") return { ...performed, ends: [...ends, results.length] };

      // The miss has been made good, and is no part of what the step came to.
      results.splice(results.indexOf(result), 1);
      if (ending?.retold) {
        const [start, end] = ending.retold;
        done.length = done.filter((each) => each.index < start).length;
        restatedUpTo = end;
      }
      done.push(...(ending?.ops ?? []).map((each) => ({ index, op: each })));
    }
    ends.push(results.length);
  }
  return { ...performed, ends, ops: performed.helped && !performed.judged ? done.map(({ op }) => op) : undefined };
}
