import { isStructure } from "../core/secrets.ts";
import type { Step } from "../core/test/case.ts";
import { ANY_PLACEHOLDER } from "../core/test/placeholder.ts";
import type { Variables } from "../project/variables.ts";
import { escapeRegExp, mapStrings } from "../util/text.ts";

export type Wording = Pick<Step, "text" | "table" | "docString" | "data">;

export interface NamedSecrets {
  wording: Wording;
  /** The value of each name. */
  values: Variables;
  /** Puts the same names into Ops. */
  rename<Data>(data: Data): Data;
}

const MATCHES_NOTHING = "(?!)";

/**
 * Turns each secret that a step spells out into a variable: `{{secret 1}}`, `{{secret 2}}`. Models and lock files know
 * only those names, and a replay finds the values in the step again.
 */
export function nameSecrets({ text, table, docString, data }: Wording, secrets: string[]): NamedSecrets {
  const spellings = secrets
    .filter((secret) => secret.trim() !== "" && !new RegExp(ANY_PLACEHOLDER).test(secret))
    .sort((one, other) => other.length - one.length)
    .map(escapeRegExp);
  const pattern = new RegExp(
    `${ANY_PLACEHOLDER}|(?<![A-Za-z0-9])(${spellings.join("|") || MATCHES_NOTHING})(?![A-Za-z0-9])`,
    "g",
  );
  const names = new Map<string, string>();
  const replaceIn = <Data>(part: Data, nameOf: (secret: string) => string | undefined) =>
    mapStrings(
      part,
      (each) =>
        each.replace(pattern, (found, secret?: string) => (secret && nameOf(secret) ? `{{${nameOf(secret)}}}` : found)),
      isStructure,
    );
  const wording = replaceIn({ text, table, docString, data }, (secret) => {
    if (!names.has(secret)) names.set(secret, `secret ${names.size + 1}`);
    return names.get(secret);
  });
  return {
    wording,
    values: Object.fromEntries([...names].map(([secret, name]) => [name, secret])),
    rename: (part) => replaceIn(part, (secret) => names.get(secret)),
  };
}
