// How large a feature file may be. Each limit is checked before the work that it bounds.

import type { GherkinDocument } from "@cucumber/messages";
import type { Message } from "../../core/message.ts";
import { MOST_STEPS } from "../../core/test/case.ts";
import { inputError } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { statIfThere } from "../files.ts";
import { childrenOf } from "./parse.ts";

const LARGEST_FILE_MIB = 10;
const MOST_CELLS = 100_000;
/** Steps and their tables' cells, once each outline has been repeated for its rows. */
const MOST_EXPANDED = 1_000_000;

const spelled = (count: number) => count.toLocaleString("en");

export async function refuseLargeFile(path: string, file: string): Promise<void> {
  if (((await statIfThere(path))?.size ?? 0) > LARGEST_FILE_MIB * 2 ** 20)
    throw inputError("file.tooLarge", file, LARGEST_FILE_MIB);
}

export function refuseLargeScenarios(document: GherkinDocument, file: string): void {
  const refuse = (line: number, fault: Message): never => {
    throw inputError("at", `${file}:${line}`, fault);
  };
  let [expanded, ofBackgrounds] = [0, 0];
  for (const { scenario, background } of childrenOf(document)) {
    const block = scenario ?? background;
    if (!block) continue;
    const { steps, location } = block;
    if (steps.length > MOST_STEPS) refuse(location.line, message("file.manySteps", spelled(MOST_STEPS)));
    let size = steps.length;
    for (const { dataTable, location } of steps) {
      const cells = dataTable ? dataTable.rows.length * (dataTable.rows[0]?.cells.length ?? 0) : 0;
      if (cells > MOST_CELLS) refuse(location.line, message("file.manyCells", spelled(MOST_CELLS)));
      size += cells;
    }
    if (scenario) {
      const rows = scenario.examples.reduce((sum, { tableBody }) => sum + tableBody.length, 0);
      expanded += (size + ofBackgrounds) * Math.max(rows, 1);
    } else ofBackgrounds = Math.max(ofBackgrounds, size);
    if (expanded > MOST_EXPANDED) refuse(location.line, message("file.manyExpanded", spelled(MOST_EXPANDED)));
  }
}
