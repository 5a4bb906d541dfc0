import type { Check } from "../core/op/check.ts";
import { isCheck, type Op } from "../core/op/op.ts";
import type { Outcome } from "../core/run/outcome.ts";
import type { OpResult } from "../core/run/result.ts";
import { innermostSteps, opsOf, type PlannedCase, type PlannedStep } from "../core/test/job.ts";
import { message } from "../locales/messages.ts";
import { fillVariables, type Variables } from "../project/variables.ts";
import { expandNames } from "../resolve/names.ts";
import { untilAborted } from "../util/until-aborted.ts";
import { findingOf, unverifiable } from "./session/errors.ts";
import type { Session } from "./session/session.ts";
import { findOnDisk, uploadOf } from "./session/uploads.ts";
import { remember, variablesOf } from "./session/variables.ts";
import { opResultOf } from "./step-result.ts";

/** Makes an Op concrete and performs it. `secrets` are those that the step spells out and the Op has by name. */
export async function performOp(
  written: Op,
  step: PlannedStep,
  test: PlannedCase,
  session: Session,
  secrets: Variables = {},
): Promise<OpResult> {
  const { settings } = session.project;
  const { filled, missing } = fillVariables(written, { ...variablesOf(test, session), ...secrets });
  // A page's name may have come from a variable.
  const [op = filled] = expandNames(filled, settings);
  if (missing[0]) return opResultOf(op, unverifiable(message("run.noVariable", missing[0])));
  return opResultOf(op, await untilAborted(session.signal, () => perform(op, step, test, session)).catch(findingOf));
}

/** What the test expects of a step: its own checks, and those before the next action. */
function checksAfter(step: PlannedStep, test: PlannedCase): Check[] {
  const steps = test.steps.flatMap(innermostSteps);
  const index = steps.findIndex(({ source }) => source === step.source);
  const later = index < 0 ? [] : steps.slice(index + 1).flatMap(opsOf);
  const end = later.findIndex((op) => !isCheck(op));
  return [...opsOf(step), ...(end < 0 ? later : later.slice(0, end))].filter(isCheck);
}

async function perform(op: Op, step: PlannedStep, test: PlannedCase, session: Session): Promise<Outcome> {
  const { driver, secrets } = session;
  if (isCheck(op)) return driver.perform(op);
  if (op.do === "login") secrets.add(op.password);
  if (op.do === "upload") {
    const { findUpload = async (upload) => findOnDisk(upload, session.project.settings.cwd) } = session;
    const files = await Promise.all(op.files.map((file) => findUpload(uploadOf(file, step, test))));
    if (files.every((file) => file !== undefined)) return driver.perform({ ...op, files }, checksAfter(step, test));
    return unverifiable(message("run.noUpload", op.files[files.indexOf(undefined)] ?? ""));
  }
  const outcome = await driver.perform(op, checksAfter(step, test));
  if (op.do === "remember" && outcome.remembered !== undefined) {
    for (const name of [op.as, "it"]) remember(name, outcome.remembered, session);
  }
  return outcome;
}
