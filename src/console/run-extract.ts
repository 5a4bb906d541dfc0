import { innermost } from "../core/run/innermost.ts";
import type { StepResult } from "../core/run/result.ts";
import { isOpen, type RunStatus, summaryOf } from "../core/run/status.ts";
import { sumUsage } from "../core/run/usage.ts";
import { describeSource } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import { causeOf } from "../locales/messages.ts";
import { isFlaky } from "../report/marks.ts";
import { attemptsOf } from "../report/result-parts.ts";
import { type Appearance, appearancesIn } from "./history.ts";
import type { ModelStep, RunRow } from "./views.ts";

/** The little of a run that lists and trends need. */
export interface RunExtract {
  row: RunRow;
  cases: Appearance[];
  modelSteps: ModelStep[];
}

const QUOTED = /"[^"]*"|“[^”]*”|「[^」]*」/g;

function wayOf({ via, status, usage }: StepResult) {
  if (via === "none") return "notUnderstood";
  if (status === "skipped" && !usage) return "notReached";
  return via === "lock" && !usage ? "replayed" : "asked";
}

/** A step after a miss counts too: it is the next to stand in the way. */
function modelStepOf(step: StepResult): ModelStep[] {
  const { text, source, via, usage } = step;
  if (step.taught) return [];
  if (via !== "model" && via !== "lock" && via !== "none" && !usage) return [];
  const sentence = text.replace(QUOTED, (quoted) => `${quoted[0]}…${quoted.at(-1)}`);
  const ways = { asked: 0, replayed: 0, notUnderstood: 0, notReached: 0, [wayOf(step)]: 1 };
  const advice = via === "none" && step.message ? causeOf(step) : undefined;
  return [{ sentence, place: describeSource(source), ...ways, advice, usage: sumUsage([usage]) }];
}

export function extractOf(run: RunStatus): RunExtract {
  const waiting = run.cases
    .flatMap((test) => (test.waiting?.until ? [{ id: test.id, title: titleOf(test), until: test.waiting.until }] : []))
    .sort((one, other) => one.until.localeCompare(other.until));
  const row = {
    ...summaryOf(run),
    usage: run.usage,
    flaky: run.cases.filter(isFlaky).length,
    markedSkipped: run.cases.filter(({ skip }) => skip).length,
    waiting,
    unlike: [],
  };
  if (isOpen(run)) return { row: { ...row, isOpen: true, questions: run.questions }, cases: [], modelSteps: [] };
  const attempts = run.cases.filter(({ skip }) => !skip).flatMap(attemptsOf);
  return {
    row: { ...row, isOpen: false, questions: [] },
    cases: appearancesIn(run),
    modelSteps: innermost(attempts.flatMap(({ steps }) => steps)).flatMap(modelStepOf),
  };
}
