import { variablesUsedBy } from "../../core/test/placeholder.ts";
import type { Engine } from "../../engine/engine.ts";
import { message } from "../../locales/messages.ts";
import { unverifiable } from "../../locales/results.ts";
import { fillVariables } from "../../project/variables.ts";
import { statementOf } from "../../resolve/statement.ts";
import { partsOfStep } from "../../resolve/step-parts.ts";
import type { StepEnding, StepStage } from "./step-stage.ts";

/** With a frozen lock file, a run does to the app only what has been reviewed. A model may still look. */
export const actingEngine = ({ session }: StepStage): Engine | undefined =>
  session.project.settings.lock === "frozen" && !session.makeOutsideAgent ? undefined : session.engine;

/** A step that only an engine can read: first what it says to do, then what it expects. */
export async function runModelStep(stage: StepStage): Promise<StepEnding> {
  const { wording, open, taskOf } = stage.brief;
  const { action, expectation } = partsOfStep({ ...stage.step, text: wording.text });
  const engine = action === undefined ? stage.session.engine : actingEngine(stage);
  if (!engine) return unverifiable(message("assist.frozen"));
  const { variables } = taskOf({ text: "", claims: [] });
  const missing = variablesUsedBy(wording).find((name) => !variables.some((each) => each.name === name));
  if (missing) return unverifiable(message("run.noVariable", missing));

  // A table or doc string follows the end of the sentence.
  const { table, docString } = wording;
  let acted: StepEnding | undefined;
  if (action !== undefined) {
    const statement = statementOf(
      expectation === undefined ? { text: action, table, docString } : { text: action },
      open,
    );
    const ending = await stage.handOver(engine, "act", taskOf(statement));
    if (ending.status !== "passed" || expectation === undefined) return ending;
    acted = ending;
  }
  const task = taskOf(statementOf({ text: expectation ?? "", table, docString }, open));
  const earlier = [...task.earlier, ...(action ? [fillVariables(action, open).filled] : [])];
  const ending = await stage.handOver(engine, "check", { ...task, earlier });
  return { ...ending, noReceipts: acted?.noReceipts, ops: ending.ops && [...(acted?.ops ?? []), ...ending.ops] };
}
