// Changes to the text of a feature file. All other lines stay as they are, byte for byte.
import type { Case, Step } from "../../core/test/case.ts";
import { type Keyword, keywordsOf, languageOf, usualKeyword } from "./keywords.ts";

const endOfLineIn = (text: string) => (text.includes("\r\n") ? "\r\n" : "\n");

/** The file with another sentence for one step of a case. An outline's step keeps its placeholders. */
export function withSentence(text: string, { example = [] }: Case, step: Step, sentence: string): string {
  const parts = text.split(/(\r\n|\r|\n)/);
  const at = "line" in step.source ? (step.source.line - 1) * 2 : -1;
  const line = parts[at] ?? "";
  const start = line.search(/\S/) + (step.keyword?.length ?? 0);
  const [, gap = "", written = "", end = ""] = /^(\s*)(.*?)(\s*)$/s.exec(line.slice(start)) ?? [];
  const general = example
    .filter(({ name, value }) => value !== "" && written.includes(`<${name}>`))
    .reduce((rest, { name, value }) => rest.replace(value, () => `<${name}>`), sentence);
  return parts.with(at, line.slice(0, start) + gap + general + end).join("");
}

export type NewStep = Pick<Step, "text" | "intent" | "docString">;

const KINDS = { context: "given", action: "when", outcome: "then" } as const;
/** Gherkin lists a language's keywords by the alphabet, and not by use. */
const COMMONEST = ["Scenario:", "场景:", "假如", "并且"];

function keywordOf(kind: Keyword["kind"], language: string): string {
  const all = keywordsOf(language).filter((keyword) => keyword.kind === kind);
  const title = kind === "feature" || kind === "scenario" ? all.at(-1)?.text : undefined;
  return all.find(({ text }) => COMMONEST.includes(text))?.text ?? title ?? usualKeyword(kind, language) ?? "*";
}

export const emptyFeature = (title: string, language: "en" | "zh"): string =>
  language === "zh" ? `# language: zh-CN\n功能: ${title}\n` : `Feature: ${title}\n`;

/** The file with one more scenario at its end, in the file's own keywords. */
export function withScenario(text: string, title: string, steps: NewStep[]): string {
  const language = languageOf(text.split(/\r\n|\r|\n/));
  const lines = steps.flatMap(({ text: sentence, intent, docString }, index) => {
    const kind = intent && (intent === steps[index - 1]?.intent ? "and" : KINDS[intent]);
    const block =
      docString === undefined ? [] : ['"""', ...docString.replaceAll('"""', '\\"\\"\\"').split("\n"), '"""'];
    return [`    ${kind ? keywordOf(kind, language) : "*"} ${sentence}`, ...block.map((line) => `      ${line}`)];
  });
  const gap = /\n\s*\n$/.test(text) ? [] : text.endsWith("\n") ? [""] : ["", ""];
  return text + [...gap, `  ${keywordOf("scenario", language)} ${title}`, ...lines, ""].join(endOfLineIn(text));
}
