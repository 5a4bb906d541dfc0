import { type Case, describeSource, type Source, type Step } from "../core/test/case.ts";
import type { Note } from "../core/test/job.ts";
import { inputError } from "../locales/input-errors.ts";
import { nameOfPath } from "../suite/files.ts";
import type { Suite } from "../suite/suite.ts";
import { escapeRegExp, mapStrings } from "../util/text.ts";

/** A scenario in `flows/`, whose title is a step that others may use. */
export interface Flow {
  pattern: string;
  source: Source;
  place: string;
  tags: string[];
  description?: Step[] | undefined;
  /** Its steps with the sentence's values put in, if the sentence is this flow. */
  match(text: string): Step[] | undefined;
}

const PARAMETER = /["'“‘「【]?<([^<>]+)>["'”’」】]?/;
const QUOTED = `"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|「[^」]*」|【[^】]*】`;
/** An unquoted value is one word, so that a flow never swallows the rest of a longer sentence. */
const VALUE = `(${QUOTED}|[^\\s"“「【，。；]+?)`;
const KEPT = new Set(["source", "keyword", "intent"]);

const unquote = (value: string) => (new RegExp(`^(?:${QUOTED})$`).test(value) ? value.slice(1, -1) : value);

function compileFlow({ title, source, tags, steps, description }: Case): Flow {
  const place = describeSource(source);
  if (steps.length === 0) throw inputError("config.emptyFlow", place);
  // Splitting leaves the parameters' names at the odd places.
  const parts = title.split(PARAMETER);
  const names = parts.filter((_, index) => index % 2 === 1);
  const words = parts.filter((_, index) => index % 2 === 0);
  if (words.join("").trim() === "") throw inputError("config.untitledFlow", place);
  const sentence = words.map((part) => escapeRegExp(part).replace(/\s+/g, "\\s+")).join(VALUE);
  const pattern = new RegExp(`^${sentence}[.。]?$`, "i");

  const match = (text: string) => {
    const values = pattern.exec(text)?.slice(1).map(unquote);
    const fill = (written: string) =>
      written.replace(/<([^<>]+)>/g, (placeholder, name: string) => values?.[names.indexOf(name)] ?? placeholder);
    return values && mapStrings(steps, fill, (key) => KEPT.has(key));
  };
  return { pattern: title, source, place, tags, description, match };
}

export const flowsOf = (suites: Suite[]): Flow[] => suites.flatMap(({ cases }) => cases.map(compileFlow));

export async function loadFlows(paths: string[], cwd: string): Promise<{ flows: Flow[]; notes: Note[] }> {
  const read = async (path: string) =>
    (await import("../suite/gherkin/read-feature.ts")).readFeature({ path, name: nameOfPath(path, cwd), lines: [] });
  const suites = await Promise.all(paths.map(read));
  return { flows: flowsOf(suites), notes: suites.flatMap(({ notes }) => notes) };
}
