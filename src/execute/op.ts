import { isBeyond, isBeyondCheck } from "../core/op/beyond.ts";
import type { Check, CheckOf } from "../core/op/check.ts";
import { isCheck, type Op } from "../core/op/op.ts";
import type { Outcome } from "../core/run/outcome.ts";
import type { OpResult } from "../core/run/result.ts";
import { expandFlows, opsOf, type PlannedCase, type PlannedStep } from "../core/test/job.ts";
import { variablesIn } from "../core/test/placeholder.ts";
import { variableOfDay } from "../locales/day-words.ts";
import { message } from "../locales/messages.ts";
import { noteField } from "../plan/password-fields.ts";
import { fillVariables, type Variables } from "../project/variables.ts";
import { expandNames } from "../resolve/names.ts";
import { typesLikelyPassword } from "../resolve/typed-values.ts";
import { restsOnAbsence } from "../screen/checks/evaluate.ts";
import type { Sequel } from "../surface/driver.ts";
import { escapeRegExp, mapStrings } from "../util/text.ts";
import { untilAborted } from "../util/until-aborted.ts";
import { markMail } from "./beyond/email.ts";
import { performBeyond } from "./beyond/perform.ts";
import { startsAsJson } from "./beyond/requests.ts";
import { isPassive } from "./pause/reload-doubts.ts";
import { findingOf, unverifiable } from "./session/errors.ts";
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
  return opResultOf(op, await untilAborted(session.signal, work).catch(findingOf));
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

function stepsAfter(step: PlannedStep, test: PlannedCase): PlannedStep[] {
  const steps = expandFlows(test.steps);
  const index = steps.findIndex(({ source }) => source === step.source);
  return index < 0 ? [] : steps.slice(index + 1);
}

/** What the test opens straight after a step that only logs in, if it never goes back to where the login led. */
function addressAfter(step: PlannedStep, test: PlannedCase, { driver, project }: Session): string | undefined {
  const ahead = stepsAfter(step, test);
  const [next] = ahead;
  if (!driver.isAlone || step.startsAt || step.wait || opsOf(step).length !== 1) return undefined;
  if (!next || next.person || next.wait || next.startsAt) return undefined;
  if (ahead.flatMap(opsOf).some((op) => !isCheck(op) && op.do === "history" && op.move === "back")) return undefined;
  const [op] = opsOf(next).flatMap((each) => expandNames(each, project.settings));
  return op && !isCheck(op) && op.do === "goto" && variablesIn(op.url).length === 0 ? op.url : undefined;
}

/** What the test expects of an action: its step's own checks, and those before the next action. */
function sequelOf(written: Op, step: PlannedStep, test: PlannedCase): Sequel {
  const ahead = stepsAfter(step, test);
  const [own, later] = [opsOf(step), ahead.flatMap(opsOf)];
  const end = later.findIndex((op) => !isCheck(op));
  const passesRegardless = (op: Op) => (isCheck(op) ? restsOnAbsence(op) : op.do === "wait");
  const isOfTime = (op: Op) => !isCheck(op) || (op.timing ?? op.timeoutMs ?? op.eventually) !== undefined;
  const rest = [...own.slice(own.indexOf(written) + 1), ...later];
  return {
    isUnhurried: !rest.some(isOfTime),
    expected: [...own, ...(end < 0 ? later : later.slice(0, end))].filter(isCheck),
    // A program or an engine that gives the Op looks at the page for itself.
    isUntested:
      test.steps.length > 1 &&
      own.includes(written) &&
      ahead.every((each) => "clauses" in each) &&
      rest.every(passesRegardless),
  };
}

/** A step's own checks, and those of the steps that stand together with it. */
function checksWith(step: PlannedStep, test: PlannedCase): Check[] {
  const steps = expandFlows(test.steps);
  const index = steps.findIndex(({ source }) => source === step.source);
  const acts = (each: PlannedStep) => !opsOf(each).every(isCheck);
  const [start, end] = [
    steps.slice(0, index).findLastIndex(acts) + 1,
    steps.findIndex((each, at) => at > index && acts(each)),
  ];
  const together = index < 0 ? [] : steps.slice(start, end < 0 ? undefined : end);
  return [step, ...together].flatMap(opsOf).filter(isCheck);
}

/** Something that is quoted must be found on the page, so its name is not all that the test knows it by. */
function isPageProven(step: PlannedStep, test: PlannedCase): boolean {
  const finds = (op: Op) =>
    JSON.stringify(op).includes('"literal":true') && (!isCheck(op) || (op.check !== "onPage" && !restsOnAbsence(op)));
  return [...opsOf(step), ...checksWith(step, test)].some(finds);
}

function proofFor(step: PlannedStep, test: PlannedCase): Pick<CheckOf<"outcome">, "proven" | "quoted"> {
  const checks = checksWith(step, test);
  return {
    proven: checks.some(({ check }) => check !== "outcome" && check !== "loaded"),
    quoted: checks.flatMap((each) => (each.check === "see" && !each.not ? each.text.text : [])),
  };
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
