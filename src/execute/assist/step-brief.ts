import { innermostSteps, type PlannedCase, type PlannedStep } from "../../core/test/job.ts";
import type { Statement } from "../../core/test/statement.ts";
import type { Task } from "../../engine/engine.ts";
import { fillVariables, type Variables } from "../../project/variables.ts";
import { isSecretVariable } from "../../resolve/known-secrets.ts";
import { type NamedSecrets, nameSecrets } from "../../resolve/wording.ts";
import { browserOf, type Session } from "../session/session.ts";
import { variablesOf } from "../session/variables.ts";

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
    .flatMap(({ steps }) => steps.flatMap(innermostSteps))
    .map(({ text, table, data }) => [text, table, data]);
  const said = JSON.stringify(
    fillVariables([job.baseUrl, test.variables, pages, loginPage, accounts, rule, steps], variables).filled,
  );
  return (said.match(/https?:\/\/[\w.:@[\]-]*[\w\]]/gi) ?? []).flatMap((url) => URL.parse(url)?.origin ?? []);
}

export function briefOf(step: PlannedStep, test: PlannedCase, session: Session): StepBrief {
  const { settings } = session.project;
  const named = nameSecrets(step, session.secrets.list());
  const variables = { ...variablesOf(test, session), ...named.values };
  const isSecret = (name: string, value: string) =>
    isSecretVariable(name, settings) || session.secrets.redact(value) !== value;
  const open = Object.fromEntries(Object.entries(variables).filter(([name, value]) => !isSecret(name, value)));
  const steps = test.steps.flatMap(innermostSteps);
  const index = steps.findIndex(({ lockId }) => lockId === step.lockId);
  const earlier = steps.slice(0, Math.max(0, index)).map(({ text }) => text);

  const taskOf = (statement: Statement): Task => ({
    statement,
    ...fillVariables(
      { data: named.wording.data ?? [], earlier: [...earlier, ...(step.done ?? [])], rule: settings.rule },
      open,
    ).filled,
    variables: Object.keys(variables).map((name) => ({ name, secret: !Object.hasOwn(open, name) })),
    accounts: Object.keys(settings.accounts),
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
