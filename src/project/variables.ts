import { PLACEHOLDER } from "../core/test/placeholder.ts";
import { SECRET_NOUN } from "../locales/secret-words.ts";
import { mapStrings } from "../util/text.ts";

export type Variables = Readonly<Record<string, string>>;

const SECRET_NAME = new RegExp(
  `pass(word|wd|phrase|code)|credential|${SECRET_NOUN}|(?<![a-z])(pwd?|pass|pin|otp)(?![a-z])`,
  "i",
);

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, "$1 $2"));

/** Fills in each placeholder in every string, once: a value that looks like a placeholder stays text. */
export function fillVariables<Data>(data: Data, variables: Variables): { filled: Data; missing: string[] } {
  const missing = new Set<string>();
  const filled = mapStrings(data, (text) =>
    !text.includes("{")
      ? text
      : text.replace(PLACEHOLDER, (placeholder, inBraces?: string, afterDollar?: string) => {
          const name = (inBraces ?? afterDollar ?? "").trim();
          if (Object.hasOwn(variables, name)) return variables[name] ?? "";
          missing.add(name);
          return placeholder;
        }),
  );
  return { filled, missing: [...missing] };
}
