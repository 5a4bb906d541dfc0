import type { Datum, Step } from "../../core/test/case.ts";
import { flatMap } from "../../util/lists.ts";
import type { Role } from "./headers.ts";
import { requireCalculated } from "./place.ts";
import { withoutNotes } from "./step-notes.ts";
import type { Table } from "./table.ts";
import { shareData } from "./test-data.ts";
import { addressOf, type Position } from "./xlsx/address.ts";

export interface ReadOptions {
  file: string;
  /** Judge each numbered expectation after the step of that number. */
  pairExpectations: boolean;
}

/** Where a case is on its sheet, whatever the layout. */
export interface CaseLayout {
  firstRow: number;
  rows: number[];
  group: string;
  /** The cells that say something of the whole case. */
  fields(role: Role): Position[];
  isForm: boolean;
}

interface NumberedStep {
  step: Step;
  number: number | undefined;
  /** The numbers of the expectations that a step names as its own. */
  results?: number[] | undefined;
  /** The step that an expectation is numbered after. */
  own?: NumberedStep | undefined;
}

const INTENTS = { precondition: "context", step: "action", expected: "outcome" } as const;

/** Expectations come after the last step, unless a step names them or they are to be paired with steps by number. */
function interleave(steps: NumberedStep[], expected: NumberedStep[], pair: boolean): NumberedStep[] {
  if (expected.length === 0) return steps;
  const ownStep = ({ number }: NumberedStep) => (number ? steps.findLast((step) => step.number === number) : undefined);
  const namesResults = steps.some(({ results }) => results);
  if (pair || namesResults) {
    const isDueAfter = (step: NumberedStep, check: NumberedStep) =>
      namesResults ? step.results?.includes(check.number ?? 1) : ownStep(check) === step;
    const paired = steps.flatMap((step) => [step, ...expected.filter((check) => isDueAfter(step, check))]);
    return [...paired, ...expected.filter((check) => !paired.includes(check))];
  }
  // "1, 2" under five steps is only a list. "1 to 5", or "2, 5", names the steps.
  const numbers = new Set(expected.map(({ number = 0 }) => number));
  const isPlainList = Math.max(...numbers) === numbers.size && !numbers.has(steps.at(-1)?.number ?? 0);
  if (isPlainList || !expected.every(ownStep)) return [...steps, ...expected];
  const earlier = (check: NumberedStep) => (ownStep(check) === steps.at(-1) ? undefined : ownStep(check));
  return [...steps, ...expected.map((check) => ({ ...check, own: earlier(check) }))];
}

/** A case's preconditions, steps and expectations, in the order that they run. */
export function stepsOf(
  { sheet, columns, itemsAt, dataAt }: Table,
  layout: CaseLayout,
  { file, pairExpectations }: ReadOptions,
): Step[] {
  const dataIn = (cells: Position[]) => flatMap(cells, ({ row, column }) => dataAt(row, column));
  const ownCell = (row: number, role: Role) => (columns[role] ? [{ row, column: columns[role] }] : []);
  const shownCell = (row: number, role: Role) =>
    ownCell(row, role).map(({ column }) => ({ row: sheet.anchor(row, column).row, column }));

  const stepsIn = (cells: Position[], kind: keyof typeof INTENTS, data: Datum[] = []): NumberedStep[] =>
    flatMap(cells, (cell) => {
      requireCalculated(file, sheet, cell);
      const source = { file, sheet: sheet.name, row: cell.row, cell: addressOf(cell) };
      const items = itemsAt(cell.row, cell.column).map(withoutNotes);
      const texts = items.map(({ text }) => text);
      const shares = data.length > 0 ? shareData(data, texts) : [];
      return items.map(({ text, table, number, results }, index) => ({
        number,
        results,
        step: { text, table, kind, intent: INTENTS[kind], source, data: shares[index] },
      }));
    });

  const named = dataIn(layout.fields("data")).filter(({ name }) => name);
  const opening = layout.fields("precondition").map(({ row, column }) => sheet.unstruck(row, column));
  const stepsOfRow = (row: number, index: number) => {
    const own = dataIn(shownCell(row, "data"));
    const data = own.length > 0 ? own : named;
    const conditions = opening.includes(sheet.unstruck(row, columns.precondition)) ? [] : ownCell(row, "precondition");
    const steps = stepsIn((index === 0 ? shownCell : ownCell)(row, "steps"), "step", data);
    // An expectation that is merged over several rows is judged after the last of them.
    const isDue = (sheet.mergeAt(row, columns.expected ?? 0)?.bottom ?? row) < (layout.rows[index + 1] ?? Infinity);
    const expected = stepsIn(isDue ? shownCell(row, "expected") : [], "expected");
    return [...stepsIn(conditions, "precondition", named), ...interleave(steps, expected, pairExpectations)];
  };

  const labelledSteps = () =>
    interleave(
      stepsIn(layout.fields("steps"), "step", dataIn(layout.fields("data"))),
      stepsIn(layout.fields("expected"), "expected"),
      pairExpectations,
    );

  const all = [
    ...stepsIn(layout.fields("precondition"), "precondition", named),
    ...flatMap(layout.rows, stepsOfRow),
    ...(layout.isForm ? labelledSteps() : []),
  ];
  return all.map(({ step, own }) => (own ? { ...step, ownStep: all.indexOf(own) } : step));
}
