import { compile, dialects } from "@cucumber/gherkin";
import {
  type Background,
  type Examples,
  type GherkinDocument,
  IdGenerator,
  type PickleStep,
  type Scenario,
  type TableRow,
} from "@cucumber/messages";
import type { Case, Step } from "../../core/test/case.ts";
import { numberNamesakes } from "../../core/test/case-name.ts";
import { inputError } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { warningNote } from "../../locales/results.ts";
import { readText } from "../files.ts";
import type { Suite, TestFile } from "../suite.ts";
import { refuseLargeFile, refuseLargeScenarios } from "./limits.ts";
import { childrenOf, parseGherkin } from "./parse.ts";

const INTENTS: Record<string, Step["intent"]> = { Context: "context", Action: "action", Outcome: "outcome" };

function refuseEmptyExamples(scenarios: Scenario[], file: string, language = "en"): void {
  // Its <placeholders> would be taken literally, and "I should not see" one would pass.
  const bare = scenarios.find(
    ({ keyword, examples, steps }) =>
      dialects[language]?.scenarioOutline.includes(keyword) &&
      !examples[0] &&
      steps.some(({ text }) => /<.+>/.test(text)),
  );
  if (bare) throw inputError("file.noExamples", file, bare.location.line);
  const empty = scenarios.flatMap(({ examples }) => examples).find(({ tableBody }) => tableBody.length === 0);
  if (!empty) return;
  throw inputError("file.emptyExamples", file, empty.location.line);
}

function stepReader(document: GherkinDocument, file: string): (step: PickleStep) => Step {
  const written = childrenOf(document).flatMap(({ scenario, background }) => (scenario ?? background)?.steps ?? []);
  const byId = new Map(written.map((step) => [step.id, step]));
  return ({ text, type, argument, astNodeIds: [id = ""] }) => ({
    text,
    source: { file, line: byId.get(id)?.location.line ?? 0 },
    keyword: byId.get(id)?.keyword.trim(),
    intent: INTENTS[type ?? ""],
    table: argument?.dataTable?.rows.map(({ cells }) => cells.map(({ value }) => value)),
    docString: argument?.docString?.content,
  });
}

function backgroundsOf({ feature }: GherkinDocument, scenario: Scenario): (Background | undefined)[] {
  const children = feature?.children ?? [];
  const rule = children.find(({ rule }) => rule?.children.some((child) => child.scenario === scenario))?.rule;
  return [children[0]?.background, rule?.children[0]?.background];
}

interface ExampleRow {
  examples: Examples;
  row: TableRow;
}

function rowsById(scenarios: Scenario[]): Map<string, ExampleRow> {
  const tables = scenarios.flatMap(({ examples }) => examples);
  return new Map(tables.flatMap((examples) => examples.tableBody.map((row) => [row.id, { examples, row }])));
}

/** The lines by which `file:line` may name a case: the scenario's and its steps', and its examples' and its row's. */
function linesOf(scenario: Scenario, { examples, row }: Partial<ExampleRow> = {}): { own: number; all: number[] } {
  const nodes = [scenario, ...scenario.tags, ...scenario.steps, examples, row];
  return { own: (row ?? scenario).location.line, all: nodes.flatMap((node) => node?.location.line ?? []) };
}

export async function readFeature({ path, name, lines }: TestFile): Promise<Suite> {
  await refuseLargeFile(path, name);
  return parseFeature(await readText(path, name), name, lines);
}

export function parseFeature(text: string, file: string, wanted: number[] = []): Suite {
  const { document, notes, descriptions } = parseGherkin(text, file);
  refuseLargeScenarios(document, file);
  const scenarios = new Map(
    childrenOf(document).flatMap(({ scenario }) => (scenario ? [[scenario.id, scenario]] : [])),
  );
  refuseEmptyExamples([...scenarios.values()], file, document.feature?.language);
  if (scenarios.size === 0) notes.push(warningNote(message("file.noScenario"), { file, line: 1 }));

  const readStep = stepReader(document, file);
  const rows = rowsById([...scenarios.values()]);
  const unmatched = new Set(wanted);
  const [all, cases]: [Case[], Case[]] = [[], []];
  for (const { name, tags, steps, astNodeIds } of compile(document, file, IdGenerator.incrementing())) {
    const scenario = scenarios.get(astNodeIds[0] ?? "");
    if (!scenario) continue;
    const row = rows.get(astNodeIds[1] ?? "");
    const lines = linesOf(scenario, row);
    const tagNames = [...new Set(tags.map((tag) => tag.name))];
    const blocks = descriptions.size > 0 ? [...backgroundsOf(document, scenario), scenario, row?.examples] : [];
    const description = blocks.flatMap((block) => descriptions.get(block?.id ?? "") ?? []);
    const test: Case = {
      id: `${file}:${lines.own}`,
      title: name,
      group: document.feature?.name,
      tags: tagNames,
      source: { file, line: lines.own },
      steps: steps.map(readStep),
      ...(description.length > 0 && { description }),
      example: row?.row.cells.map(({ value }, at) => ({
        name: row.examples.tableHeader?.cells[at]?.value,
        value,
      })),
      skip: tagNames.includes("@skip") || undefined,
    };
    all.push(test);
    if (wanted.length > 0 && !wanted.some((line) => lines.all.includes(line))) continue;
    for (const line of lines.all) unmatched.delete(line);
    cases.push(test);
  }
  numberNamesakes(all);

  const [stray] = unmatched;
  if (stray !== undefined) {
    const starts = [...scenarios.values()].map(({ location }) => location.line).join(", ");
    throw inputError("file.noScenarioAt", file, stray, starts);
  }
  return { cases, notes };
}
