import type { Case } from "../../core/test/case.ts";
import type { Note } from "../../core/test/job.ts";
import { inputError } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { warningNote } from "../../locales/results.ts";
import { groupBy, prefer } from "../../util/lists.ts";
import type { SheetCase } from "./cases.ts";
import { meansNothing } from "./split-steps.ts";

export const ORDERS = ["dependency", "serial", "module_serial"] as const;
export type Order = (typeof ORDERS)[number];

const NOT_IDS = message("sheet.notIds");

type Prerequisites = Map<SheetCase, SheetCase[]>;

function findPrerequisites(
  dependent: SheetCase,
  byId: Map<string, SheetCase[]>,
  selected: Set<SheetCase>,
): SheetCase[] {
  const { text = "", place = "" } = dependent.dependency ?? {};
  if (!text) return [];
  const ids = text
    .split(/[,，;；、\n]/)
    .map((id) => id.trim())
    .filter((id) => !meansNothing(id))
    .flatMap((id) => (byId.has(id) ? id : id.split(/\s+/)));
  return ids.map((id) => {
    // A case that was struck out may have been written anew under its id.
    const anywhere = prefer(byId.get(id) ?? [], ({ isStruck }) => !isStruck);
    const onSheet = anywhere.filter(({ table }) => table === dependent.table);
    const [found, twin] = onSheet.length > 0 ? onSheet : anywhere;
    if (!found) throw inputError("sheet.noSuchId", place, id, NOT_IDS);
    if (twin) throw inputError("sheet.twinIds", place, id, found.test.id, twin.test.id);
    if (!selected.has(found) && !found.test.skip) throw inputError("sheet.unselected", place, id);
    return found;
  });
}

/** Walks with a stack of its own, as a chain may be thousands of cases long. */
function refuseCycles(prerequisites: Prerequisites): void {
  const cleared = new Set<SheetCase>();
  for (const start of prerequisites.keys()) {
    if (cleared.has(start) || prerequisites.get(start)?.length === 0) continue;
    const path = [start];
    const onPath = new Set(path);
    for (let current = path.at(-1); current; current = path.at(-1)) {
      const next = prerequisites.get(current)?.find((other) => !cleared.has(other));
      if (!next) {
        cleared.add(current);
        path.pop();
      } else if (onPath.has(next)) {
        const cycle = [...path.slice(path.indexOf(next)), next].map(({ test }) => test.caseId).join(" → ");
        throw inputError("sheet.cycle", current.dependency?.place ?? "", cycle);
      } else {
        path.push(next);
        onPath.add(next);
      }
    }
  }
}

function byDependency(running: SheetCase[], selected: SheetCase[], all: SheetCase[]): Prerequisites {
  const byId = groupBy(
    all.filter(({ test }) => test.caseId),
    ({ test }) => test.caseId ?? "",
  );
  const selection = new Set(selected);
  const prerequisites = new Map(running.map((found) => [found, findPrerequisites(found, byId, selection)]));
  refuseCycles(prerequisites);
  return prerequisites;
}

function inTurn(running: SheetCase[], laneOf: (found: SheetCase) => string): Prerequisites {
  const lastInLane = new Map<string, SheetCase>();
  return new Map(
    running.map((found) => {
      const before = lastInLane.get(laneOf(found));
      lastInLane.set(laneOf(found), found);
      return [found, before ? [before] : []];
    }),
  );
}

function requireDependencyColumns(running: SheetCase[]): void {
  const lacking = running.find(
    ({ table, dependency }) => !dependency || !(table.columns.id || !table.columns.dependency),
  );
  if (!lacking) return;
  throw inputError("sheet.noOrderColumns", lacking.table.sheet.name);
}

/** Gives each selected case the cases that it waits for. With no order named, dependencies count where there are any. */
export function orderCases(selected: SheetCase[], all: SheetCase[], order?: Order): { cases: Case[]; notes: Note[] } {
  const running = selected.filter(({ test }) => !test.skip);
  if (order === "dependency") requireDependencyColumns(running);
  const prerequisites =
    order === "serial" || order === "module_serial"
      ? inTurn(running, ({ table, test }) => (order === "serial" ? "" : `${table.sheet.name}\n${test.group}`))
      : byDependency(running, selected, all);
  const notes: Note[] = [];
  const cases = selected
    .filter(({ isStruck }) => !isStruck)
    .map((found) => {
      const before = prerequisites.get(found)?.map(({ test }) => test);
      for (const { caseId = "" } of before?.filter(({ skip }) => skip) ?? []) {
        notes.push(warningNote(message("workbook.skippedPrerequisite", caseId), found.test.source));
      }
      return { ...found.test, after: before?.filter(({ skip }) => !skip).map(({ id }) => id) };
    });
  return { cases, notes };
}
