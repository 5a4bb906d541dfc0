import type { Op } from "../../core/op/op.ts";
import type { PlannedCase, PlannedStep } from "../../core/test/job.ts";
import { because, message } from "../../locales/messages.ts";
import { whyRecordingUnfit } from "./fit.ts";
import { whyLessonUnfit } from "./lesson-fit.ts";
import type { Lessons } from "./lessons.ts";
import { lockNameOf } from "./lock-file.ts";
import type { Match } from "./matches.ts";

function asTaught(step: PlannedStep, ops: Op[], test: PlannedCase): PlannedStep {
  const fault = whyLessonUnfit(ops, step);
  if (!fault) return { ...step, via: "lock", taught: true, clauses: [{ text: step.text, ops }] };
  const why = message("lesson.unfit", lockNameOf(test.source.file), fault);
  return { ...step, via: "none", ...because(why), isUnread: undefined, ifLabelled: undefined };
}

/** Numbers the steps that a lock file may take, and gives each its Ops where the file has them. */
export function applyLock(test: PlannedCase, matches: (Match | undefined)[] = [], lessons?: Lessons): PlannedStep[] {
  let count = 0;
  const apply = (step: PlannedStep): PlannedStep => {
    if (step.via === "flow") return { ...step, steps: step.steps.map(apply) };
    const match = matches[count++];
    const lockId = String(count);
    if (step.via === "custom") return step;
    const taught = match ? match.entry.taught && match.ops : lessons?.find(step, test)?.ops;
    if (taught) return asTaught({ ...step, lockId }, taught, test);
    if (!match) return { ...step, lockId };
    const fault = whyRecordingUnfit(match.ops, step, step);
    if (fault) {
      const why = message("plan.unfitEntry", match.entry.id, lockNameOf(test.source.file), fault);
      return { ...step, lockId, via: "none", ...because(why), isUnread: undefined, ifLabelled: undefined };
    }
    return { ...step, lockId, via: "lock", clauses: [{ text: step.text, ops: match.ops }] };
  };
  return test.steps.map(apply);
}
