import type { PlannedCase } from "../../core/test/job.ts";
import type { Variables } from "../../project/variables.ts";
import { isSecretVariable } from "../../resolve/known-secrets.ts";
import type { Session } from "./session.ts";

export const variablesOf = (test: PlannedCase, { remembered }: Session): Variables => ({
  ...test.variables,
  ...Object.fromEntries(remembered),
});

export function remember(name: string, value: string, { remembered, secrets, project }: Session): void {
  remembered.set(name, value);
  if (isSecretVariable(name, project.settings)) secrets.add(value);
}

/** From here on, secrets are learnt and masked for this case. It inherits those that its scope has remembered. */
export function enterCase(test: PlannedCase, session: Session): void {
  const before = session.secrets;
  session.secrets = before.inCase(test.id);
  session.secrets.addAll([...session.remembered.values()].filter((value) => before.has(value)));
}
