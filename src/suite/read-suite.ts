import { extname, resolve } from "node:path";
import { errorSaying, inputError } from "../locales/input-errors.ts";
import { message, sentences } from "../locales/messages.ts";
import { listFeatureFiles, nameOfPath, realPathOf, statIfThere } from "./files.ts";
import type { Suite, TestFile } from "./suite.ts";
import type { WorkbookOptions } from "./workbook/read-workbook.ts";

type Reader = (file: TestFile, options: WorkbookOptions) => Promise<Suite>;

const readSheets: Reader = async (file, options) =>
  (await import("./workbook/read-workbook.ts")).readWorkbook(file, options);

const READERS: Record<string, Reader> = {
  ".feature": async (file) => (await import("./gherkin/read-feature.ts")).readFeature(file),
  ".xlsx": readSheets,
  ".csv": readSheets,
  ".tsv": readSheets,
};

const OTHER_SPREADSHEET = /\.(xls[mb]?|xlt[xm]?|f?ods|ett?|numbers)$/i;

interface SuiteOptions extends WorkbookOptions {
  flowsDir?: string | undefined;
}

async function findTestFiles(argument: string, cwd: string, flowsDir = "flows"): Promise<TestFile[]> {
  const suffix = /(?::\d+)+$/.exec(argument)?.[0] ?? "";
  const lines = suffix.split(":").slice(1).map(Number);
  const path = resolve(cwd, argument.slice(0, argument.length - suffix.length));
  const name = nameOfPath(path, cwd);
  const found = await statIfThere(path);
  if (!found) throw inputError("file.missing", name);
  if (!found.isDirectory()) return [{ path, name, lines }];
  if (lines.length > 0) throw inputError("file.lineOfFolder", argument, name);

  const flows = await realPathOf(resolve(cwd, flowsDir));
  const features = await listFeatureFiles(path, (folder, realPath) => folder === "flows" || realPath === flows);
  if (features.length === 0) throw inputError("file.noFeatures", name);
  return features.map((feature) => ({ path: feature, name: nameOfPath(feature, cwd), lines }));
}

/** Reads files, folders and `file:line`, in the order given. A file that is reached twice is read once, under its first name. */
export async function readSuite(
  paths: string[],
  cwd: string,
  { flowsDir, ...options }: SuiteOptions = {},
): Promise<Suite> {
  const files = new Map<string, TestFile>();
  for (const argument of paths) {
    for (const file of await findTestFiles(argument, cwd, flowsDir)) {
      const realPath = await realPathOf(file.path);
      const first = files.get(realPath);
      const whole = first?.lines.length === 0 || file.lines.length === 0;
      files.set(realPath, { ...(first ?? file), lines: whole ? [] : [...(first?.lines ?? []), ...file.lines] });
    }
  }

  const suites: Suite[] = [];
  for (const file of files.values()) {
    const read = READERS[extname(file.path).toLowerCase()];
    if (!read && OTHER_SPREADSHEET.test(file.path))
      throw errorSaying(sentences(message("workbook.otherFormat", file.name), message("workbook.saveAs")));
    if (!read) throw inputError("file.notTests", file.name, Object.keys(READERS).join(", "));
    suites.push(await read(file, options));
  }
  return {
    cases: suites.flatMap(({ cases }) => cases),
    notes: suites.flatMap(({ notes }) => notes),
    workbooks: suites.flatMap(({ workbooks = [] }) => workbooks),
  };
}
