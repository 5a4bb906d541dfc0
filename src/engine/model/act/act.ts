import { describeOp } from "../../../locales/en/describe.ts";
import { type Ending, type Stage, type Task, undecided } from "../../engine.ts";
import { mayOnlyDescribe } from "../check/claims.ts";
import { declined, type Model } from "../consult.ts";
import { briefing, quoteStep, section } from "../prompt/briefing.ts";
import { showScreen } from "../prompt/show-screen.ts";
import { ACTIONS } from "./action-reply.ts";
import { Attempt } from "./attempt.ts";

const MOST_TURNS = 15;
const TURNS_PER_TABLE_ROW = 3;
const MOST_SETBACKS = 4;

function request(task: Task, log: string[]): string[] {
  const { missed, accounts, pages } = task;
  const narrowed = missed?.healing
    ? 'This action of the step worked before, and its target has gone. If the same control is there under another name or in another place, give this one action with its new target. Otherwise answer "cannot": a different control will not do.'
    : 'Only this part of the step is yours. Its ‹words› were not found on the page, which may call the thing something else. Answer "cannot" if nothing there means the same.';
  return [
    section("Configured accounts:", accounts.length > 0 ? [accounts.join(", ")] : []),
    section(
      "Configured pages:",
      Object.entries(pages).map(([name, url]) => `- ${name}: ${url}`),
    ),
    quoteStep("The step to carry out:", task),
    section(narrowed, missed ? [describeOp(missed.action)] : []),
    section(
      "Your actions for this step so far, and their results:",
      log.length > 0 ? log.map((line, index) => `${index + 1}. ${line}`) : ["None yet."],
    ),
  ];
}

/** Gives no ending if the step turns out to ask for no action. */
export async function act({ client, settings }: Model, task: Task, stage: Stage): Promise<Ending | undefined> {
  const attempt = new Attempt(task, stage);
  const { log, ledger, faults } = attempt;
  const turns = MOST_TURNS + TURNS_PER_TABLE_ROW * (task.statement.table?.length ?? 0);
  for (let turn = 0; turn < turns && attempt.setbacks < MOST_SETBACKS; turn++) {
    const { view } = await stage.look();
    const screen = showScreen(view, task.statement, settings.modelScreenTokens, stage.redact);
    const reply = await client.ask(
      ACTIONS,
      briefing(task, screen, stage, ...request(task, log)),
      stage,
      await client.picture(stage),
    );
    const { status, actions, message } = reply;
    if (status === "cannot") return [...faults.values()][0] ?? declined(status, message ?? reply.thought);
    if (status === "ask") return declined(status, message ?? reply.thought);
    if (
      status === "expectation" &&
      mayOnlyDescribe(task.statement) &&
      ledger.actions.length === 0 &&
      faults.size === 0 &&
      !task.missed
    )
      return undefined;

    const performed = await attempt.performAll(actions, view, screen.things);
    if (typeof performed === "object") return performed;
    if (!performed || (status === "continue" && actions.length > 0 && !task.missed?.healing)) continue;
    const shortfall =
      status === "continue" && actions.length === 0 ? 'Give actions, or another "status".' : attempt.shortfall();
    if (!shortfall) return { status: "passed", ops: ledger.actions };
    // The model has been told of the fault, and has found no fair way to clear it.
    if (faults.size > 0 && actions.length === 0) break;
    attempt.setBack(`Your reply "${status}": refused. ${shortfall}`);
  }
  return (
    [...faults.values()][0] ??
    undecided(
      `The model did not complete this step. Last: ${log.at(-1)} Write it as smaller steps, each naming its control.`,
    )
  );
}
