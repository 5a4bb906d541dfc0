import { isBeyond, isBeyondCheck } from "../core/op/beyond.ts";
import { isCheck, type Op } from "../core/op/op.ts";
import type { Outcome } from "../core/run/outcome.ts";
import type { OpResult } from "../core/run/result.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { variableOfDay } from "../locales/day-words.ts";
import { message } from "../locales/messages.ts";
import { unverifiable } from "../locales/results.ts";
import { noteField } from "../plan/password-fields.ts";
import { fillVariables, type Variables } from "../project/variables.ts";
import { expandNames } from "../resolve/names.ts";
import { typesLikelyPassword } from "../resolve/typed-values.ts";
import type { Sequel } from "../surface/driver.ts";
import { escapeRegExp, mapStrings } from "../util/text.ts";
import { untilAborted } from "../util/until-aborted.ts";
import { markMail } from "./beyond/email.ts";
import { performBeyond } from "./beyond/perform.ts";
import { startsAsJson } from "./beyond/requests.ts";
import { addressAfter, isPageProven, proofFor, sequelOf } from "./neighbouring-steps.ts";
import { isPassive } from "./pause/reload-doubts.ts";
import { conclusionOfError } from "./session/errors.ts";
import { loginOrReuse } from "./session/reused-logins.ts";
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
  const dated = withDay(written);
  const variables = { ...variablesOf(test, session, dated), ...secrets };
  const { filled, missing } = fillVariables(withBodyFilled(withPatternFilled(dated, variables), variables), variables);
  // A page's name may have come from a variable.
  const [op = filled] = expandNames(filled, settings);
  if (missing[0]) return opResultOf(op, unverifiable(message("run.noVariable", missing[0])));
  const work = () => perform(op, sequelOf(written, step, test), step, test, session);
  return opResultOf(op, await untilAborted(session.signal, work).catch(conclusionOfError));
}

/** An unquoted "tomorrow" may be the word or the date. */
function withDay(op: Op): Op {
  const day = isCheck(op) && op.check === "reads" && !op.value.literal ? variableOfDay(op.value.text) : undefined;
  return day && "compare" in op && op.check === "reads" ? { ...op, value: { ...op.value, day } } : op;
}

/** A variable's value is text, even in a regular expression. */
function withPatternFilled(op: Op, variables: Variables): Op {
  const fill = (pattern: string) => fillVariables(pattern, mapStrings(variables, escapeRegExp)).filled;
  if (!isCheck(op)) return op.do === "remember" && op.pattern ? { ...op, pattern: fill(op.pattern) } : op;
  if (!("value" in op) || op.compare !== "matches") return op;
  if (isBeyondCheck(op)) return { ...op, value: fill(op.value) };
  return { ...op, value: { ...op.value, text: fill(op.value.text) } };
}

/** And in JSON, whatever quotes it has. */
function withBodyFilled(op: Op, variables: Variables): Op {
  if (!("body" in op) || !op.body || !startsAsJson(op.body)) return op;
  const escaped = mapStrings(variables, (value) => JSON.stringify(value).slice(1, -1));
  return { ...op, body: fillVariables(op.body, escaped).filled };
}

async function perform(
  op: Op,
  sequel: Sequel,
  step: PlannedStep,
  test: PlannedCase,
  session: Session,
): Promise<Outcome> {
  const { driver, secrets, afterLogin } = session;
  session.afterLogin = undefined;
  if (isCheck(op) && op.check === "onPage") return driver.perform({ ...op, proven: isPageProven(step, test) });
  const performAsIs = () =>
    isBeyond(op)
      ? performBeyond(op, { step, test, session, sequel })
      : driver.perform(op, isCheck(op) ? undefined : sequel);
  if (isCheck(op)) return op.check === "outcome" ? driver.perform({ ...op, ...proofFor(step, test) }) : performAsIs();
  if (op.do === "request" || !isPassive(op)) await markMail(test, session);
  if (op.do === "login") secrets.add(op.password);
  if (op.do === "login" && op.reuse) return loginOrReuse(op, sequel, session, addressAfter(step, test, session));
  if (op.do === "goto" && op.url === afterLogin?.url) return afterLogin.open();
  if (op.do === "upload") {
    const { findUpload = async (upload) => findOnDisk(upload, session.project.settings.cwd) } = session;
    const files = await Promise.all(op.files.map((file) => findUpload(uploadOf(file, step, test))));
    if (files.every((file) => file !== undefined)) return driver.perform({ ...op, files }, sequel);
    return unverifiable(message("run.noUpload", op.files[files.indexOf(undefined)] ?? ""));
  }
  const wasKnown = op.do === "fill" && secrets.has(op.value);
  const outcome = await performAsIs();
  if (op.do === "fill" && outcome.status === "passed") secrets.settle(op.value);
  if (
    op.do === "fill" &&
    !wasKnown &&
    (secrets.has(op.value) || (outcome.status === "passed" && typesLikelyPassword(op)))
  )
    await noteField(test, op.target, secrets.has(op.value), session.project.settings);
  if (op.do === "remember" && outcome.remembered !== undefined) {
    for (const name of [op.as, "it"]) remember(name, outcome.remembered, session);
  }
  return outcome;
}
