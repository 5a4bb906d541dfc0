import { unescape as unescapeUrl } from "node:querystring";
import type { Datum } from "../core/test/case.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { type Literal, QUOTED } from "../core/test/statement.ts";
import { parseStep, secretsIn } from "../language/parse.ts";
import { findSecrets } from "../language/secrets/find-secrets.ts";
import type { Settings } from "../project/settings.ts";
import { fillVariables, isSecretName } from "../project/variables.ts";
import { byIdentity } from "../util/by-identity.ts";
import { flatMap } from "../util/lists.ts";
import { statementOf } from "./statement.ts";

/**
 * A sentence that is bound for a model errs towards masking: in a clause that speaks of a secret, whatever is stated
 * and looks like one is one, unless it says whose.
 */
function likelySecretsIn(text: string): string[] {
  if (!isSecretName(text)) return [];
  return statementOf({ text }, {}).claims.flatMap(({ outline, literals }) => {
    const before = outline.split(QUOTED);
    const isWhose = (index: number) =>
      /\b(?:of|for|user|account|as)\s*$|[给为把将户号]$/i.test(before[index] ?? "") &&
      !isSecretName(before[index]?.slice(-12) ?? "");
    const quoted = literals.filter(({ kind }) => kind !== "number");
    const looksSecret = ({ text: value }: Literal) =>
      /^\S{4,}$/.test(value) && /[\d!#$%^&*]/.test(value) && !/\w@\w+\.|\{\{|\$\{|^\/|:\/\//.test(value);
    return isSecretName(outline)
      ? quoted.filter((literal, index) => looksSecret(literal) && !isWhose(index)).map((literal) => literal.text)
      : [];
  });
}

const secretData = byIdentity((data: Datum[]) =>
  data.filter(({ name = "" }) => isSecretName(name)).map(({ value }) => value),
);

export const secretsOfStep = (step: PlannedStep): string[] => [
  ...secretsIn(step),
  ...(step.via === "language" || parseStep(step) ? [] : likelySecretsIn(step.text)),
  ...(step.data ? secretData(step.data) : []),
  ...(step.via === "flow" ? step.steps.flatMap(secretsOfStep) : []),
];

/** What would be taken for a step's secrets if the phrases read it otherwise: as giving none, or not at all. */
export const otherSecretsOfStep = (step: PlannedStep): string[][] => {
  const ofData = step.data ? secretData(step.data) : [];
  return [
    [...findSecrets(step, () => []), ...ofData],
    [...findSecrets(step, () => undefined), ...ofData],
    [...findSecrets(step, () => undefined), ...likelySecretsIn(step.text), ...ofData],
  ];
};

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
      .flatMap(({ filled, missing }) => (missing.length > 0 ? [] : filled)),
  ];
}
