import type { StepResult } from "../core/run/result.ts";
import { describeSource, isPrecondition } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { logsInItself } from "../execute/start-page.ts";
import { partsToTeach } from "../resolve/lock/lesson-fit.ts";
import { planOfStep } from "../schedule/plans.ts";
import { keyOf, type Workspace } from "./files/workspace.ts";
import { asksForLogin } from "./page/logins.ts";
import type { CaseView, StepView } from "./views.ts";
import type { Walk } from "./walk.ts";
import type { Worklist } from "./worklist.ts";

const comesToOps = ({ via, wait }: PlannedStep) => via !== "flow" && via !== "custom" && !wait;

/** An action may pass by doing another thing than its writer meant. A check that passed is not taught anew. */
export const mayCorrect = (step: PlannedStep, result: StepResult | undefined): boolean =>
  result?.status === "passed" && comesToOps(step) && partsToTeach(step).expectation === undefined;

/** What was soundly found false is never taught to be true. A precondition is about the app, and not the page that is open. */
export function remediesFor(step: PlannedStep | undefined, miss: StepResult | undefined): CaseView["remedies"] {
  if (!step || !miss || !comesToOps(step)) return [];
  const isOpen = miss.status === "unverifiable";
  if (!isPrecondition(step))
    return !isOpen ? [] : partsToTeach(step).expectation === undefined ? ["teach", "leaveOut"] : ["teach"];
  if (isOpen && miss.why?.code !== "model.preconditionFalse") return ["teach", "assume"];
  return isOpen || miss.status === "failed" ? ["teach"] : [];
}

/** Many a workbook takes it for granted that the tester has logged in. */
export function isAtLoginForm({ test, miss, next, live: { latest } }: Walk): boolean {
  const hasStarted = test.steps.slice(0, next + 1).some(({ startsAt }) => startsAt);
  return !!miss && hasStarted && !logsInItself(test) && latest !== undefined && asksForLogin(latest);
}

export function viewOfCase(
  test: PlannedCase,
  walk: Walk | undefined,
  workspace: Workspace,
  worklist: Worklist,
): CaseView {
  const key = keyOf(test);
  const { standing, clashing } = workspace.editsOf(key);
  const redact = <Data>(data: Data) => walk?.live.session.secrets.redact(data) ?? data;
  const steps = test.steps.map((step, index): StepView => {
    const taken = walk?.taken[index];
    return {
      // A sentence is shown as its file has it, to be edited. What it comes to may have the config's secrets.
      plan: { ...planOfStep(step), clauses: undefined, steps: undefined },
      result: redact(taken?.result),
      mayCorrect: mayCorrect(step, taken?.result),
      isShown: taken && !taken.result,
      isBlocker: worklist.blockerAt(test, index, workspace.settings) !== undefined,
      saved: standing.find((edit) => edit.index === index)?.from,
      picture: taken?.picture && { id: taken.picture.id, box: taken.picture.box },
    };
  });
  const next = walk?.next ?? 0;
  return {
    key,
    title: titleOf(test),
    place: describeSource(test.source),
    steps,
    next,
    verdict: redact(walk?.verdict),
    isHelped: walk?.isHelped ?? false,
    clashes: clashing.map(({ to }) => to),
    remedies: remediesFor(test.steps[next], walk?.miss),
    logins: walk && isAtLoginForm(walk) ? Object.keys(workspace.settings.accounts) : [],
    group: test.group,
  };
}
