import { isCheck, type Op } from "../core/op/op.ts";
import type { Outcome } from "../core/run/outcome.ts";
import type { OpResult } from "../core/run/result.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { describeOp } from "../locales/en/describe.ts";
import { explainMissing, fillVariables, type Variables } from "../project/variables.ts";
import { expandNames } from "../resolve/names.ts";
import { untilAborted } from "../util/until-aborted.ts";
import { findingOf, type Session } from "./session.ts";
import { findOnDisk, uploadOf } from "./uploads.ts";
import { remember, variablesOf } from "./variables.ts";

async function perform(op: Op, step: PlannedStep, test: PlannedCase, session: Session): Promise<Outcome> {
  const { driver, secrets } = session;
  if (isCheck(op)) return driver.perform(op);
  if (op.do === "login") secrets.add(op.password);
  if (op.do === "upload") {
    const { findUpload = async (upload) => findOnDisk(upload, session.project.settings.cwd) } = session;
    const files = await Promise.all(op.files.map((file) => findUpload(uploadOf(file, step, test))));
    if (files.every((file) => file !== undefined)) return driver.perform({ ...op, files });
    const message = `There is no file "${op.files[files.indexOf(undefined)]}" to upload. Put it beside the test, or give its path from there.`;
    return { status: "unverifiable", message };
  }
  const outcome = await driver.perform(op);
  if (op.do === "remember" && outcome.remembered !== undefined) {
    for (const name of [op.as, "it"]) remember(name, outcome.remembered, session);
  }
  return outcome;
}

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
  const plan = { op, meaning: describeOp(op) };
  if (missing[0]) return { ...plan, status: "unverifiable", message: explainMissing(missing[0]) };

  return { ...plan, ...(await untilAborted(session.signal, () => perform(op, step, test, session)).catch(findingOf)) };
}
