import type { GherkinDocument, Pickle, Scenario, Step } from "@cucumber/messages";
import type { CaseResult, StepResult } from "../../core/run/result.ts";
import type { Source } from "../../core/test/case.ts";
import { lineOf } from "../../core/test/case.ts";
import { titleOf } from "../../core/test/case-name.ts";
import { markLabelsOf } from "../model-use.ts";

const KEYWORDS = { precondition: "Given", step: "When", expected: "Then" };

const locationOf = (source: Source) => ({ line: lineOf(source) });

export const idOf = (kind: string, { id }: CaseResult, ...indexes: number[]): string =>
  [kind, id, ...indexes].join("/");

function stepOf(test: CaseResult, step: StepResult, index: number): Step {
  const { text, keyword, kind = "step", source, table, docString } = step;
  const location = locationOf(source);
  const rows = table?.map((cells, row) => ({
    id: idOf("row", test, index, row),
    location,
    cells: cells.map((value) => ({ location, value })),
  }));
  return {
    id: idOf("step", test, index),
    location,
    keyword: `${keyword ?? KEYWORDS[kind]} `,
    text: text + markLabelsOf(step),
    dataTable: rows && { location, rows },
    docString: docString === undefined ? undefined : { location, content: docString, delimiter: '"""' },
  };
}

function scenarioOf(test: CaseResult): Scenario {
  const location = locationOf(test.source);
  return {
    id: idOf("scenario", test),
    location,
    keyword: "Scenario",
    name: titleOf(test),
    description: "",
    tags: test.tags.map((name, index) => ({ id: idOf("tag", test, index), location, name })),
    steps: test.steps.map((step, index) => stepOf(test, step, index)),
    examples: [],
  };
}

/** Made from the results, in which secrets are masked, and not from the file, which may not even be Gherkin. */
export function documentOf(uri: string, cases: CaseResult[]): GherkinDocument {
  const [first] = cases;
  const name = first && "line" in first.source ? first.group : undefined;
  const children = cases.map((test) => ({ scenario: scenarioOf(test) }));
  const heading = { location: { line: 1 }, language: "en", keyword: "Feature", description: "", tags: [] };
  return { uri, comments: [], feature: { ...heading, name: name || uri, children } };
}

export function pickleOf(uri: string, test: CaseResult): Pickle {
  return {
    id: idOf("pickle", test),
    uri,
    location: locationOf(test.source),
    name: titleOf(test),
    language: "en",
    astNodeIds: [idOf("scenario", test)],
    tags: test.tags.map((name, index) => ({ name, astNodeId: idOf("tag", test, index) })),
    steps: test.steps.map(({ table, docString, ...step }, index) => ({
      id: idOf("pickle-step", test, index),
      astNodeIds: [idOf("step", test, index)],
      text: step.text + markLabelsOf(step),
      argument: table
        ? { dataTable: { rows: table.map((cells) => ({ cells: cells.map((value) => ({ value })) })) } }
        : docString === undefined
          ? undefined
          : { docString: { content: docString } },
    })),
  };
}
