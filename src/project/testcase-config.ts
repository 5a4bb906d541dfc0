import { extname, isAbsolute } from "node:path";
import * as z from "zod";
import { inputError } from "../locales/input-errors.ts";
import { parseInput } from "../locales/parse-input.ts";
import { ORDERS } from "../suite/workbook/order.ts";
import { scopeSchema } from "../suite/workbook/scope.ts";
import { checkVariableName } from "../suite/workbook/variables.ts";
import { readJsonFile } from "./json-file.ts";
import { isSecretName } from "./variables.ts";

const orOmitted = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);

const testcaseSchema = z.strictObject({
  xlsx: z
    .string("config.workbookPath")
    .refine(isAbsolute, "config.absolute")
    .refine((path) => extname(path).toLowerCase() === ".xlsx", "config.notXlsx")
    .refine((path) => !/\p{Cc}/u.test(path), "config.controlCharacter"),
  name: orOmitted(z.string().trim().min(1, "config.blank")),
  scope: orOmitted(scopeSchema),
  variables: z.record(z.string(), z.json(), "config.object").default({}),
  rule: orOmitted(z.string().trim()),
  workers: z.int().min(1).max(32).optional(),
  verbose: z.boolean().default(false),
  retry: orOmitted(z.int().min(0).max(2)),
  order: orOmitted(z.enum(ORDERS)),
});

/** The JSON file that drives `testcase exec`. */
export type TestcaseConfig = Omit<z.output<typeof testcaseSchema>, "variables"> & {
  variables: Record<string, string>;
  /** The variables that are objects with a secret inside. */
  secrets: string[];
};

const holdsSecret = (value: unknown): boolean =>
  typeof value === "object" &&
  Object.entries(value ?? {}).some(([key, part]) => isSecretName(key) || holdsSecret(part));

function toVariables(written: Record<string, unknown>, place: string): Record<string, string> {
  const variables = new Map<string, string>();
  for (const [key, value] of Object.entries(written)) {
    const name = key.trim();
    checkVariableName(name, `${place}: ${JSON.stringify(key)}`);
    if (variables.has(name)) throw inputError("config.nameTwice", place, name);
    variables.set(name, typeof value === "string" ? value : value === null ? "" : JSON.stringify(value));
  }
  return Object.fromEntries(variables);
}

export async function readTestcaseConfig(path: string, name: string): Promise<TestcaseConfig> {
  const config = parseInput(testcaseSchema, await readJsonFile(path, name), name);
  const secrets = Object.entries(config.variables).flatMap(([key, value]) => (holdsSecret(value) ? key.trim() : []));
  return { ...config, secrets, variables: toVariables(config.variables, `${name}: variables`) };
}
