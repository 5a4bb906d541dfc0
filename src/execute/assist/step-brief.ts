import type { Action } from "../../core/op/action.ts";
import { isCheck } from "../../core/op/op.ts";
import { isOutcome, isPrecondition } from "../../core/test/case.ts";
import { expandFlows, type PlannedCase, type PlannedStep } from "../../core/test/job.ts";
import type { Statement } from "../../core/test/statement.ts";
import type { Task } from "../../engine/engine.ts";
import { ownNamesOf, partsOf, targetOf } from "../../engine/targets.ts";
import { describeOp } from "../../locales/en/describe.ts";
import { fillVariables, type Variables } from "../../project/variables.ts";
import { isSecretVariable } from "../../resolve/known-secrets.ts";
import { literalsIn } from "../../resolve/statement.ts";
import { partsOfStep } from "../../resolve/step-parts.ts";
import { type NamedSecrets, nameSecrets } from "../../resolve/wording.ts";
import { containsWords } from "../../screen/text/words.ts";
import { browserOf, type Session } from "../session/session.ts";
import { variablesOf } from "../session/variables.ts";
import { mayBeAssumed } from "./waivers.ts";

/** A step as an engine and a lock file may know it. */
export interface StepBrief extends NamedSecrets {
  /** The sentences before it, as written. */
  earlier: string[];
  /** The variables that are no secret. */
  open: Variables;
  taskOf(statement: Statement): Task;
}

function originsNamed(test: PlannedCase, { job, project }: Session, variables: Variables): string[] {
  const { pages, loginPage, accounts, rule } = project.settings;
  const steps = job.cases
    .flatMap(({ steps }) => expandFlows(steps))
    .map(({ text, table, data }) => [text, table, data]);
  const said = JSON.stringify(
    fillVariables([job.baseUrl, test.variables, pages, loginPage, accounts, rule, steps], variables).filled,
  );
  return (said.match(/https?:\/\/[\w.:@[\]-]*[\w\]]/gi) ?? []).flatMap((url) => URL.parse(url)?.origin ?? []);
}

export const stepKey = (test: PlannedCase, lockId = ""): string => `${test.id} ${lockId}`;

/** What an action entered, and the records that it was done to. */
const valuesOf = (action: Action): string[] => [
  ...(action.do === "fill" ? [action.value] : action.do === "select" ? [action.option.text] : []),
  ...partsOf(targetOf(action)).flatMap((part) => (part.kind === "row" || part.kind === "link" ? ownNamesOf(part) : [])),
];

/** What a step does, without what it expects: a model that knew that could steer for it. */
function actionOf(step: PlannedStep): string[] {
  if (step.via !== "language") return isOutcome(step) ? [] : [partsOfStep(step).action ?? []].flat();
  const acting = step.clauses.filter(({ ops }) => !ops.some(isCheck));
  return acting.length === step.clauses.length ? [step.text] : acting.map(({ text }) => text);
}

export function briefOf(step: PlannedStep, test: PlannedCase, session: Session): StepBrief {
  const { settings } = session.project;
  const named = nameSecrets(step, session.secrets.list());
  const variables = { ...variablesOf(test, session), ...named.values };
  const isSecret = (name: string, value: string) =>
    isSecretVariable(name, settings) || session.secrets.redact(value) !== value;
  const open = Object.fromEntries(Object.entries(variables).filter(([name, value]) => !isSecret(name, value)));
  const steps = expandFlows(test.steps);
  const index = steps.findIndex(({ lockId }) => lockId === step.lockId);
  const earlier = steps.slice(0, Math.max(0, index)).map(({ text }) => text);

  // A value that is yet to be typed may turn out to be a password.
  const masked = <Data>(data: Data): Data => session.secrets.redactForGood(session.secrets.redact(data));
  const deeds = steps.slice(0, earlier.length).map(({ lockId }) => session.opsDone.get(stepKey(test, lockId)) ?? []);
  const lastToAct = steps.slice(0, earlier.length).findLastIndex((each) => actionOf(each).length > 0);
  const wayTaken = steps[lastToAct]?.via === "language" ? [] : (deeds[lastToAct] ?? []).filter((op) => !isCheck(op));
  const data = named.wording.data ?? masked(steps.find((each) => each.data)?.data ?? []);
  const said = steps.map(({ text }) => text).join("\n");
  const isSpokenOf = (name: string) => session.remembered.has(name) || containsWords(said, name);
  const quoted = [
    ...earlier.flatMap(literalsIn),
    ...steps.slice(0, earlier.length).flatMap(({ table = [] }) => table.flat()),
  ];
  const given = [
    ...data.map(({ value }) => value),
    ...quoted,
    ...deeds.flat().flatMap((op) => (isCheck(op) ? [] : valuesOf(op))),
  ];

  const taskOf = (statement: Statement): Task => ({
    statement,
    ...masked({ title: test.title, group: test.group }),
    isPrecondition: isPrecondition(step),
    // With a frozen lock file a model follows no link.
    followsGoal: wayTaken.length > 1 && settings.lock !== "frozen",
    hasUnusedData: step.hasUnusedData,
    isAssumed: mayBeAssumed(step, settings),
    ...fillVariables(
      {
        data,
        earlier: [...earlier, ...(step.done ?? [])],
        deeds: deeds.map((ops) => ops.map(describeOp).join("; ") || undefined),
        ahead: masked(steps.slice(index + 1).flatMap(actionOf)),
        given,
        rule: settings.rule,
      },
      open,
    ).filled,
    variables: Object.keys(variables).map((name) => ({
      name,
      secret: !Object.hasOwn(open, name),
      value: isSpokenOf(name) ? open[name] : undefined,
    })),
    accounts: Object.fromEntries(
      Object.entries(settings.accounts).map(([name, { username }]) => [name, fillVariables(username, open).filled]),
    ),
    pages: settings.pages,
    // The test's own steps have led to the page that is open.
    origins: [
      ...originsNamed(test, session, variables),
      URL.parse(browserOf(session)?.page.url() ?? "")?.origin ?? "",
    ].filter((origin) => origin.startsWith("http")),
    baseUrl: session.job.baseUrl,
  });
  return { ...named, earlier, open, taskOf };
}
