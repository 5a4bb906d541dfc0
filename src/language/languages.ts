import { english } from "./en/index.ts";
import type { Language } from "./language.ts";
import type { Token } from "./tokens.ts";
import { chinese } from "./zh/index.ts";

export const LANGUAGES: Language[] = [english, chinese];

/** The languages that a sentence may be in, by its unquoted text. English words turn up in any, so it comes last. */
export function languagesOf(tokens: Token[]): Language[] {
  const unquoted = tokens.map((token) => token.key.replace(/\{.*\}/, "")).join(" ");
  return LANGUAGES.filter((language) => language.script.test(unquoted)).reverse();
}
