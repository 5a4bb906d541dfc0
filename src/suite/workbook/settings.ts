import * as z from "zod";
import { ROLES } from "./headers.ts";

const columnsSchema = z
  .partialRecord(z.enum(ROLES), z.string().min(1).nullable())
  .describe("A header or a column's letter for each purpose, or null where the sheet has no such column");

export const workbookSettingsSchema = z.strictObject({
  columns: columnsSchema.optional(),
  sheets: z
    .record(z.string(), z.union([z.literal(false), z.strictObject({ columns: columnsSchema })]))
    .optional()
    .describe("Columns for one sheet, by its name; or false to leave that sheet alone"),
  pairExpectations: z.boolean().optional().describe("Judge each numbered expectation after the step of that number"),
  verdicts: z
    .partialRecord(z.enum(["passed", "failed", "unverifiable", "error", "notRun"]), z.string().min(1))
    .optional()
    .describe("The word to write for each verdict, in place of the one that Sayso would choose"),
});
export type WorkbookSettings = z.infer<typeof workbookSettingsSchema>;
