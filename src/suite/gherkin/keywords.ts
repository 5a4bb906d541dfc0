import { type Dialect, dialects } from "@cucumber/gherkin";
import type { Step } from "../../core/test/case.ts";

const TITLE_KINDS = ["feature", "rule", "background", "scenario", "scenarioOutline", "examples"] as const;
const STEP_KINDS = ["given", "when", "then", "and", "but"] as const;
const HOME_LANGUAGES = ["en", "zh-CN", "zh-TW"];

export interface Keyword {
  kind: (typeof TITLE_KINDS)[number] | (typeof STEP_KINDS)[number];
  /** As a line must begin: "Given ", "Scenario:", 假如. */
  text: string;
  language: string;
}

export const isTitle = (keyword: Keyword): boolean => keyword.text.endsWith(":");

/** Longest first, so that the first match is the right one. */
export function keywordsOf(language: string): Keyword[] {
  const dialect: Dialect | undefined = dialects[language];
  if (!dialect) return [];
  return [
    ...TITLE_KINDS.flatMap((kind) => dialect[kind].map((word) => ({ kind, text: `${word}:`, language }))),
    ...STEP_KINDS.flatMap((kind) => dialect[kind].map((text) => ({ kind, text, language }))),
  ].sort((one, other) => other.text.length - one.text.length);
}

/** The language that the file states, else the one whose keywords begin most of its lines. */
export function languageOf(lines: string[]): string {
  const trimmed = lines.map((line) => line.trim().replace("：", ":"));
  const lowered = trimmed.map((line) => line.toLowerCase());
  const first = trimmed.findIndex((line) => /^[^#@]/.test(line));
  const stated = trimmed.slice(0, first).map((line) => /^#\s*language\s*:\s*([\w-]+)$/.exec(line)?.[1]);
  const opens = (language: string) =>
    dialects[language]?.feature.some((word) => lowered[first]?.startsWith(`${word.toLowerCase()}:`));
  const score = (language: string) => {
    const keywords = keywordsOf(language).map(({ text }) => text.toLowerCase());
    return lowered.filter((line) => keywords.some((text) => line.startsWith(text))).length;
  };
  const candidates = [...new Set([...HOME_LANGUAGES, ...Object.keys(dialects).filter(opens)])];
  const scores = candidates.map(score);
  return stated.find(Boolean) ?? candidates[scores.indexOf(Math.max(...scores))] ?? "en";
}

/** The keyword that a line was meant to begin with, whatever its letter case, colon or language. */
export function keywordMeant(line: string, language: string): Keyword | undefined {
  const loose = `${line
    .trim()
    .toLowerCase()
    .replace(/\s*[:：]/, ":")} `;
  return [language, ...HOME_LANGUAGES].flatMap(keywordsOf).find((keyword) => {
    const word = keyword.text.toLowerCase();
    return loose.startsWith(word) || (!isTitle(keyword) && loose.startsWith(`${word.trim()}:`));
  });
}

export const usualKeyword = (kind: Keyword["kind"], language: string): string | undefined =>
  dialects[language]?.[kind].find((word) => word !== "* ")?.trim();

/** "Scenario 1: …" is no title to Gherkin. */
export const resemblesScenario = (line: string, language: string): boolean =>
  keywordsOf(language).some(
    ({ kind, text }) => kind === "scenario" && line.trim().toLowerCase().startsWith(text.slice(0, -1).toLowerCase()),
  );

/** The line with this keyword as Gherkin wants it, if it begins with it. */
function spelledRight(line: string, keyword: Keyword, anyCase: boolean): string | undefined {
  const word = keyword.text.replace(/[: ]$/, "");
  if (anyCase ? line.slice(0, word.length).toLowerCase() !== word.toLowerCase() : !line.startsWith(word))
    return undefined;
  const rest = line.slice(word.length);
  const mended = word + (isTitle(keyword) ? rest.replace(/^\s*[:：]/, ":") : rest.replace(/^\s/, " "));
  return mended.startsWith(keyword.text) ? mended : undefined;
}

const HAVE_STEPS = new Set<Keyword["kind"]>(["background", "scenario", "scenarioOutline"]);

/**
 * Mends what looks right and has one meaning: a wide or spaced colon in a title, a tab or odd space after a keyword,
 * and a keyword's letter case. `recased` has the keywords of the last kind, by their line.
 */
export function mendKeywords(written: string[], language: string): { lines: string[]; recased: Map<number, string> } {
  const keywords = keywordsOf(language);
  const recased = new Map<number, string>();
  let fence: string | undefined;
  let amongSteps = false;
  const lines = written.map((line, index) => {
    const text = line.trim();
    if (fence) {
      if (text.startsWith(fence)) fence = undefined;
      return line;
    }
    fence = /^("""|```)/.exec(text)?.[0];
    const exact = keywords.find((candidate) => spelledRight(text, candidate, false));
    // A feature's own story may have a line that begins with "and".
    const keyword =
      exact ?? keywords.find((other) => (amongSteps || isTitle(other)) && spelledRight(text, other, true));
    if (!keyword) return line;
    if (!exact) recased.set(index + 1, keyword.text.trim());
    if (isTitle(keyword)) amongSteps = HAVE_STEPS.has(keyword.kind);
    return spelledRight(text, keyword, true) ?? line;
  });
  return { lines, recased };
}

const INTENTS = new Map<Keyword["kind"], Step["intent"]>([
  ["given", "context"],
  ["when", "action"],
  ["then", "outcome"],
]);

/** Parts a lone sentence from its keyword, if it has one. A Chinese keyword needs a space after it, as 当前 is no 当. */
export function splitKeyword(sentence: string): Pick<Step, "text" | "keyword" | "intent"> {
  const [, word = "", text = ""] = /^\s*(\S+)\s+(.+)$/s.exec(sentence) ?? [];
  const keyword = HOME_LANGUAGES.flatMap(keywordsOf).find((each) => !isTitle(each) && each.text.trim() === word);
  if (!keyword) return { text: sentence.trim() };
  return { text: text.trim(), keyword: word, intent: word === "*" ? undefined : INTENTS.get(keyword.kind) };
}
