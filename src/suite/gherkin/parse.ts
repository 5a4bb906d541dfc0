import { AstBuilder, Errors, GherkinClassicTokenMatcher, Parser } from "@cucumber/gherkin";
import { type Background, type Examples, type GherkinDocument, IdGenerator, type Scenario } from "@cucumber/messages";
import type { Message, Param } from "../../core/message.ts";
import type { Step } from "../../core/test/case.ts";
import type { Note } from "../../core/test/job.ts";
import { inputError } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { warningNote } from "../../locales/results.ts";
import {
  isTitle,
  type Keyword,
  keywordMeant,
  keywordsOf,
  languageOf,
  mendKeywords,
  resemblesScenario,
  usualKeyword,
} from "./keywords.ts";

interface Text {
  file: string;
  lines: string[];
  language: string;
}

interface Described {
  notes: Note[];
  /** The lines under the title of each scenario, background and table of examples, by its id. */
  descriptions: Map<string, Step[]>;
}

/** The backgrounds and scenarios, with those inside rules. */
export const childrenOf = (document: GherkinDocument): { scenario?: Scenario; background?: Background }[] =>
  document.feature?.children.flatMap((child) => child.rule?.children ?? [child]) ?? [];

/** Messages quote a line's keyword and never the rest, which may hold a password. */
function explainKeyword(line: string, meant: Keyword, language: string): Message {
  const word = meant.text.trim();
  if (meant.language !== language) {
    const own = usualKeyword(meant.kind, language) ?? "";
    return message("file.otherLanguage", word, meant.language, language, own);
  }
  if (!line.trim().toLowerCase().startsWith(meant.text.toLowerCase())) {
    return message("file.exactKeyword", meant.text);
  }
  return isTitle(meant) ? message("file.misplacedTitle", word) : message("file.strayStep", word);
}

/** The parser gives its faults no codes, so they are known by their words. */
const FAULTS = [
  ["unexpected end of file", "file.endsEarly"],
  ["inconsistent cell count", "file.unevenRow"],
  ["tag may not contain whitespace", "file.spaceInTag"],
] as const;

function explainFault(error: InstanceType<typeof Errors.GherkinException>, { lines, language }: Text): Param {
  const line = lines[error.location.line - 1] ?? "";
  const meant = keywordMeant(line, language);
  if (error.message.includes("Language not supported: "))
    return message("file.unknownLanguage", error.message.split(": ").at(-1) ?? "");
  const known = FAULTS.find(([words]) => error.message.includes(words));
  if (known) return message(known[1]);
  if (!error.message.includes("expected: ")) return error.message.replace(/^(\(\d+:\d+\): )+/, "");
  if (error.message.includes("#FeatureLine") && meant?.kind !== "feature") {
    const feature = usualKeyword("feature", language) ?? "";
    return message("file.noFeatureLine", feature);
  }
  if (meant) return explainKeyword(line, meant, language);
  return message("file.noKeyword");
}

/** Gherkin takes any unknown line under a title for its description, which is how a mistyped step gets lost. */
function checkDescriptions(document: GherkinDocument, { file, lines, language }: Text): Described {
  const { feature } = document;
  const headings = feature ? [feature, ...feature.children.flatMap(({ rule }) => rule ?? [])] : [];
  const blocks = childrenOf(document).flatMap<Scenario | Examples | Background>(({ scenario, background }) =>
    scenario ? [scenario, ...scenario.examples] : (background ?? []),
  );
  const notes: Note[] = [];
  const descriptions: Described["descriptions"] = new Map();
  for (const node of [...headings, ...blocks]) {
    const isHeading = "children" in node;
    let line = node.location.line;
    for (const text of node.description.split("\n").filter((part) => part.trim() !== "")) {
      line = lines.indexOf(text, line) + 1;
      const meant = keywordMeant(text, language);
      // A feature's own story has bullets, and sentences that begin with "And" or "When".
      const isStory = isHeading && (!meant || ["when", "and", "but"].includes(meant.kind) || meant.text === "* ");
      if (meant && !isStory) throw inputError("at", `${file}:${line}`, explainKeyword(text, meant, language));
      const isTitled = isHeading && resemblesScenario(text, language) && /^\s*\D+\d+\s*[:：.]/.test(text);
      if (isTitled && keywordMeant(lines[line] ?? "", language)) {
        const why = message("feature.numberedTitle", usualKeyword("scenario", language) ?? "");
        throw inputError("at", `${file}:${line}`, why);
      }
      if ("id" in node && !isHeading)
        descriptions.set(node.id, [
          ...(descriptions.get(node.id) ?? []),
          { text: text.trim(), source: { file, line } },
        ]);
      if (isStory && meant?.kind !== "when" && !resemblesScenario(text, language)) continue;
      const warning = message("file.description");
      notes.push(warningNote(warning, { file, line }));
    }
  }
  return { notes, descriptions };
}

export function parseGherkin(source: string, file: string): Described & { document: GherkinDocument } {
  const written = source.split(/\r\n|\r|\n/);
  const language = languageOf(written);
  const { lines, recased } = mendKeywords(written, language);
  const text = { file, language, lines };
  const warnings = [...recased].map(
    ([line, keyword]): Note => warningNote(message("feature.keywordCase", keyword), { file, line }),
  );
  // An unknown language is left for the parser to name, with its line.
  const matcher = new GherkinClassicTokenMatcher(keywordsOf(language).length > 0 ? language : "en");
  try {
    const document = new Parser(new AstBuilder(IdGenerator.incrementing()), matcher).parse(text.lines.join("\n"));
    const { notes, descriptions } = checkDescriptions(document, text);
    return { document, descriptions, notes: [...warnings, ...notes] };
  } catch (error) {
    if (!(error instanceof Errors.GherkinException)) throw error;
    const first = error.errors?.[0] instanceof Errors.GherkinException ? error.errors[0] : error;
    throw inputError("at", `${file}:${Math.min(first.location.line, written.length)}`, explainFault(first, text));
  }
}
