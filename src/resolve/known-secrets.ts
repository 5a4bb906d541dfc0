import { unescape as unescapeUrl } from "node:querystring";
import { credentialsIn } from "../core/credentials.ts";
import { Secrets } from "../core/secrets.ts";
import type { Case, Datum } from "../core/test/case.ts";
import { expandFlows, type PlannedCase, type PlannedStep, withSetUpAndCleanUp } from "../core/test/job.ts";
import { secretsIn } from "../language/parse.ts";
import { remembering } from "../language/remembering.ts";
import { secretsOfData, secretsOfTitle } from "../language/secrets/find-secrets.ts";
import { isAboutSecret } from "../language/secrets/words.ts";
import { accessOf, secretsOfAccess } from "../project/access.ts";
import type { Settings } from "../project/settings.ts";
import { fillVariables, isSecretName, type Variables } from "../project/variables.ts";
import { byIdentity } from "../util/by-identity.ts";
import { flatMap } from "../util/lists.ts";
import { passwordsOfLoginForms } from "./typed-values.ts";

/** Beyond what `secretsOfData` finds, a column may be named as a secret variable is: `pw`, `newPin`. */
const namedLikeVariables = byIdentity((data: Datum[]) =>
  flatMap(data, (datum) => {
    const { name = "", value } = datum;
    return isSecretName(name) && !isAboutSecret(name) && secretsOfData([datum]).length === 0 ? [value] : [];
  }),
);

const secretsOfSentence = remembering(secretsIn);

function secretsOfStep(step: PlannedStep): string[] {
  const own = step.data ? [...secretsIn(step), ...namedLikeVariables(step.data)] : secretsOfSentence(step);
  return step.via === "flow" ? [...own, ...step.steps.flatMap(secretsOfStep)] : own;
}

export const isSecretVariable = (name: string, settings: Settings): boolean =>
  isSecretName(name) || settings.secrets.includes(name);

function filledIn(written: string[], variables: Variables): string[] {
  return flatMap(written, (text) => {
    const { filled, missing } = fillVariables(text, variables);
    return missing[0] ? [] : [filled];
  });
}

/** The secrets that the settings and variables hold. They are masked throughout a run, however short. */
export function configuredSecrets(variables: Variables, settings: Settings): string[] {
  const written = [
    ...Object.values(settings.accounts).map(({ password }) => password),
    settings.browser.proxy?.password ?? "",
    settings.tunnel?.key ?? "",
    ...secretsOfAccess(settings),
  ];
  const { login } = accessOf(settings, variables.BASE_URL ?? settings.baseUrl, variables);
  return [
    // As the app gets it, and may show it.
    ...(login ? [Buffer.from(`${login.username}:${login.password}`).toString("base64")] : []),
    ...[variables.BASE_URL, settings.mailpitUrl].map((url = "") => unescapeUrl(URL.parse(url)?.password ?? "")),
    ...Object.entries(variables).flatMap(([name, value]) =>
      isSecretVariable(name, settings) ? value : credentialsIn(value),
    ),
    ...filledIn(written, variables),
  ];
}

/** The secrets that a case itself gives. */
export function secretsOfCase(test: PlannedCase): string[] {
  const { title, group, example, variables } = test;
  const steps = withSetUpAndCleanUp(test);
  const written = [
    ...flatMap(steps, secretsOfStep),
    ...passwordsOfLoginForms(expandFlows(steps)),
    ...secretsOfTitle(title),
    ...secretsOfTitle(group ?? ""),
    ...(example ? [...secretsOfData(example), ...namedLikeVariables(example)] : []),
  ];
  return filledIn([...new Set(written)], variables);
}

/** The secrets that can be known before anything runs. */
export const knownSecrets = (test: PlannedCase, settings: Settings): string[] => [
  ...configuredSecrets(test.variables, settings),
  ...secretsOfCase(test),
];

/** A sentence that is in no case, with the secrets that it gives masked. */
export const maskedAlone = (text: string): string => new Secrets(filledIn(secretsIn({ text }), {})).redact(text);

/** Whether a case spells out a secret. */
export const givesSecrets = ({ title, steps }: Case): boolean =>
  secretsOfTitle(title).length > 0 || steps.some((step) => filledIn(secretsIn(step), {}).length > 0);
