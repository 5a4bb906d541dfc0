// What a request for actions asks, after its screen.
import { describeOp } from "../../../locales/en/describe.ts";
import type { Missed, Stage, Task } from "../../engine.ts";
import { listOfSteps, quoteStep, section } from "../prompt/briefing.ts";
import type { ShownScreen } from "../prompt/show-screen.ts";
import { isRival } from "./action-guards.ts";

const MOST_AHEAD = 10;

const NARROWED: Record<Missed["is"], string> = {
  unplaced:
    'Only this part of the step is yours: the runner could not do it, as the page may call its ‹words› something else. Answer "cannot" if nothing there means the same.',
  ambiguous:
    'Only this action of the step is yours. Several things fit its target. If the case shows which is meant, give this one action on it. Otherwise answer "cannot".',
  behindDialog:
    'Only this action of the step is yours. The field of that name is behind a dialog. If the step means a field in the dialog, give this one action on it. Otherwise answer "cannot".',
  gone: 'This action of the step worked before, and its target has gone. If the same control is there under another name or in another place, give this one action with its new target. Otherwise answer "cannot": a different control will not do.',
  absent:
    'The quoted target of this action is not there, so the step fails unless the tester\'s rule says to skip it. Answer "skip" or "cannot".',
  unconfirmed:
    'The runner has done this action, and cannot tell whether it had its effect. Give no actions. Answer "done" if the screen shows that it had, and otherwise "cannot".',
};

function narrowing({ action, is, cause, rivals }: Missed, { things }: ShownScreen): string {
  const numbers = things.flatMap((thing, index) => (rivals && isRival(thing, rivals) ? `[${index + 1}]` : []));
  return section(NARROWED[is], [
    describeOp(action),
    ...(numbers.length > 0 ? [`They are ${numbers.join(", ")}.`] : is === "unplaced" && cause ? [cause] : []),
  ]);
}

export function requestFor(task: Task, log: string[], screen: ShownScreen, stage: Stage): string[] {
  const { missed, accounts, pages, ahead, isPrecondition, isAssumed } = task;
  const logins = Object.entries(accounts).map(([name, user]) => (name === user ? name : `${name} (user ${user})`));
  return [
    logins.length > 0 ? `Configured accounts: ${logins.join(", ")}` : "",
    section(
      "Configured pages:",
      Object.entries(pages).map(([name, url]) => `- ${name}: ${url}`),
    ),
    section("Later steps, which are not yours now:", listOfSteps(ahead.slice(0, MOST_AHEAD), stage)),
    quoteStep("The step to carry out:", task),
    isPrecondition && !missed ? "It is a precondition." : "",
    isAssumed ? 'If it cannot be brought about or shown, answer "cannot": the tester will then assume it.' : "",
    task.hasUnusedData
      ? "No step of the case enters its test data. If that belongs in the form which this step sends, enter it first."
      : "",
    missed ? narrowing(missed, screen) : "",
    section(
      "Your actions for this step so far, and their results:",
      log.map((line, index) => `${index + 1}. ${line}`),
    ),
  ];
}
