import { unescape as unescapeUrl } from "node:querystring";
import { byIdentity } from "../core/by-identity.ts";
import type { Datum } from "../core/case.ts";
import type { PlannedCase, PlannedStep } from "../core/job.ts";
import { flatMap } from "../core/lists.ts";
import { parseStep, secretsIn } from "../language/parse.ts";
import type { Settings } from "../project/settings.ts";
import { fillVariables, isSecretName } from "../project/variables.ts";
import { likelySecretsIn } from "./statement.ts";

const secretData = byIdentity((data: Datum[]) =>
  data.filter(({ name = "" }) => isSecretName(name)).map(({ value }) => value),
);

export const secretsOfStep = (step: PlannedStep): string[] => [
  ...secretsIn(step),
  ...(step.via === "language" || parseStep(step) ? [] : likelySecretsIn(step.text)),
  ...(step.data ? secretData(step.data) : []),
  ...(step.via === "flow" ? step.steps.flatMap(secretsOfStep) : []),
];

export const isSecretVariable = (name: string, settings: Settings): boolean =>
  isSecretName(name) || settings.secrets.includes(name);

/** The secrets that can be known before anything runs. */
export function knownSecrets({ steps, variables }: PlannedCase, settings: Settings): string[] {
  const written = [
    ...Object.values(settings.accounts).map(({ password }) => password),
    settings.browser.proxy?.password ?? "",
    settings.tunnel?.key ?? "",
    ...flatMap(steps, secretsOfStep),
  ];
  return [
    unescapeUrl(URL.parse(variables.BASE_URL ?? "")?.password ?? ""),
    ...Object.entries(variables).flatMap(([name, value]) => (isSecretVariable(name, settings) ? [value] : [])),
    ...written
      .map((text) => fillVariables(text, variables))
      .flatMap(({ filled, missing }) => (missing[0] ? [] : filled)),
  ];
}
