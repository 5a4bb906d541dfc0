import type { Op } from "../../core/op/op.ts";
import type { PlannedCase } from "../../core/test/job.ts";
import { variablesUsedBy } from "../../core/test/placeholder.ts";
import { generate, isGenerated, todayIn } from "../../project/generated.ts";
import type { Variables } from "../../project/variables.ts";
import { isSecretVariable } from "../../resolve/known-secrets.ts";
import { isoDate } from "../../screen/text/quantities.ts";
import { byIdentity } from "../../util/by-identity.ts";
import type { Session } from "./session.ts";

const generatedIn = (data: unknown) => variablesUsedBy(data).filter(isGenerated);
const generatedOf = byIdentity(({ steps, setUp, cleanUp }: PlannedCase) => generatedIn([steps, setUp, cleanUp]));

/** A value is made up when it is first needed, and kept for the case. `op` may need some that its case does not name. */
export function variablesOf(test: PlannedCase, { remembered, generated, timeZone }: Session, op?: Op): Variables {
  for (const name of [...generatedOf(test), ...generatedIn(op)].filter((each) => !generated.has(each))) {
    const today = generated.get("today") ?? todayIn(timeZone);
    generated.set(name, generate(name, isoDate(test.variables.today ?? "") ?? today)).set("today", today);
  }
  return { ...Object.fromEntries(generated), ...test.variables, ...Object.fromEntries(remembered) };
}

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
