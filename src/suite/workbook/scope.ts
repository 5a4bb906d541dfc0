import * as z from "zod";
import { inputError } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import type { SheetCase } from "./cases.ts";

const name = z.string().trim().min(1, "config.blank");
const names = z.array(name).min(1, "config.noName");
const ranges = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.array(z.strictObject({ sheetName: name.nullish(), ...shape })).min(1, "config.noRange");

export const scopeSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("all") }),
  z.strictObject({ type: z.literal("sheets"), sheetNames: names.nullish() }),
  z.strictObject({ type: z.literal("modules"), ranges: ranges({ modules: names }) }),
  z.strictObject({ type: z.literal("cases"), ranges: ranges({ caseIds: names }) }),
]);
export type Scope = z.infer<typeof scopeSchema>;

const sheetOf = ({ table }: SheetCase) => table.sheet.name.trim();
const listed = (texts: (string | undefined)[]) =>
  [...new Set(texts)]
    .filter(Boolean)
    .slice(0, 20)
    .map((text) => `"${text}"`)
    .join(", ") || "none";

function casesOfSheet(cases: SheetCase[], wanted: string | null | undefined, key: string): SheetCase[] {
  const sheets = cases.map(sheetOf);
  if (!wanted && new Set(sheets).size === 1) return cases;
  if (!wanted) throw inputError("sheet.whichSheet", key, listed(sheets));
  if (!sheets.includes(wanted)) throw inputError("sheet.noSuchSheet", key, wanted, listed(sheets));
  return cases.filter((found) => sheetOf(found) === wanted);
}

function casesOfModule(cases: SheetCase[], module: string, key: string): SheetCase[] {
  const found = cases.filter(({ test }) => test.group === module);
  if (found.length > 0) return found;
  throw inputError("sheet.noSuchModule", key, module, listed(cases.map(({ test }) => test.group)));
}

function caseOfId(cases: SheetCase[], id: string, key: string): SheetCase[] {
  const named = cases.filter(({ test }) => test.caseId === id);
  const found = named.filter(({ test }) => !test.skip);
  if (found.length === 1) return found;
  if (found.length > 1) throw inputError("sheet.idOnRows", key, id, found.map(({ rows }) => rows[0]).join(" and "));
  throw inputError("at", key, message(named.length > 0 ? "sheet.caseSkipped" : "sheet.noSuchCase", id));
}

/** The cases that a scope selects, in the workbook's order. */
export function selectScope(cases: SheetCase[], scope: Scope): SheetCase[] {
  if (scope.type === "all") return cases;
  const seen = new Set<SheetCase | undefined>();
  const chosen =
    scope.type === "sheets"
      ? (scope.sheetNames ?? [undefined]).flatMap((sheet) => casesOfSheet(cases, sheet, "scope.sheetNames"))
      : scope.ranges.flatMap((range, index) => {
          const key = `scope.ranges.${index}`;
          const onSheet = casesOfSheet(cases, range.sheetName, `${key}.sheetName`);
          if (seen.has(onSheet[0])) throw inputError("sheet.sameSheet", key);
          seen.add(onSheet[0]);
          if ("modules" in range)
            return range.modules.flatMap((module) => casesOfModule(onSheet, module, `${key}.modules`));
          return range.caseIds.flatMap((id) => caseOfId(onSheet, id, `${key}.caseIds`));
        });
  const selected = new Set(chosen);
  return cases.filter((found) => selected.has(found));
}
