// Writes into test files. Each change starts from the file as it is now, and is read back before it replaces that.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import writeAtomically from "write-file-atomic";
import { openWriter } from "../../backend/open-writer.ts";
import { type Case, describeSource, type Step } from "../../core/test/case.ts";
import { numberNamesakes } from "../../core/test/case-name.ts";
import { parseStep } from "../../language/parse.ts";
import { type Locale, message } from "../../locales/messages.ts";
import type { Settings } from "../../project/settings.ts";
import { nameOfPath, readText, statIfThere } from "../../suite/files.ts";
import { emptyFeature, type NewStep, withScenario, withSentence } from "../../suite/gherkin/edit-feature.ts";
import { parseFeature } from "../../suite/gherkin/read-feature.ts";
import { isCsv } from "../../suite/workbook/csv.ts";
import { tableForNewCase, withCase, withCellSentence } from "../../suite/workbook/edit-cases.ts";
import { openWorkbook, type Workbook, workbookOf } from "../../suite/workbook/workbook.ts";
import { whenReleased } from "../../util/held-files.ts";
import { decline } from "../declined.ts";

const isWorkbook = (file: string) => /\.xlsx$/i.test(file) || isCsv(file);

/** A file as it was read, and the way to replace it by other content. */
interface Opened<Content> {
  content: Content;
  cases: Case[];
  casesIn(content: Content): Case[];
  replace(content: Content): Promise<void>;
}

async function openFeature(file: string, { cwd }: Settings, ifNew?: string): Promise<Opened<string>> {
  const path = resolve(cwd, file);
  const read = () => readFile(path, "utf8").catch(() => undefined);
  // This refuses another encoding, which would be spoilt by writing it back.
  if (ifNew === undefined || (await statIfThere(path))) await readText(path, file);
  const onDisk = await read();
  const casesIn = (text: string) => parseFeature(text.replace(/^\uFEFF/, ""), file).cases;
  async function replace(text: string): Promise<void> {
    if ((await read()) !== onDisk) decline(message("studio.changedElsewhere", file));
    await mkdir(dirname(path), { recursive: true });
    await whenReleased(() => writeAtomically(path, text));
  }
  const content = onDisk ?? ifNew ?? "";
  return { content, cases: casesIn(content), casesIn, replace };
}

async function openBook(file: string, settings: Settings): Promise<Opened<Uint8Array> & { workbook: Workbook }> {
  if (isCsv(file)) decline(message("workbook.csvInStudio", file));
  const workbook = await openWorkbook(resolve(settings.cwd, file), file, settings.workbook);
  function casesOf({ cases }: Workbook): Case[] {
    const tests = cases.map(({ test }) => test);
    numberNamesakes(tests);
    return tests;
  }
  return {
    workbook,
    content: workbook.bytes,
    cases: casesOf(workbook),
    casesIn: (bytes) => casesOf(workbookOf(Buffer.from(bytes), workbook.path, file, settings.workbook)),
    replace: async (bytes) => (await openWriter(workbook, settings)).file.save(bytes),
  };
}

const sentencesOf = ({ steps }: Pick<Case, "steps">) => steps.map(({ text }) => text);

/** Gives one step of the case that `isMeant` another sentence. Cases that share its line or cell get that too. */
export async function saveSentence(
  file: string,
  isMeant: (test: Case) => boolean,
  index: number,
  sentence: string,
  settings: Settings,
): Promise<void> {
  async function change<Content>(opened: Opened<Content>, edit: (test: Case, step: Step) => Content | undefined) {
    const test = opened.cases.find(isMeant);
    const step = test?.steps[index];
    if (!test || !step) decline(message("studio.changedElsewhere", file));
    const place = describeSource(step.source);
    const content = edit(test, step) ?? decline(message("studio.cellNotPlain", place));
    const after = opened.casesIn(content);
    const read = after[opened.cases.indexOf(test)] ?? { steps: [] };
    if (
      after.length !== opened.cases.length ||
      !isDeepStrictEqual(sentencesOf(read), sentencesOf(test).with(index, sentence))
    )
      decline(message("studio.wouldSpill", place));
    await opened.replace(content);
  }
  if (isWorkbook(file)) {
    const book = await openBook(file, settings);
    return change(book, (test, step) => withCellSentence(book.workbook, test, step, sentence));
  }
  const feature = await openFeature(file, settings);
  return change(feature, (test, step) => withSentence(feature.content, test, step, sentence));
}

/** The place where a recording is to go. */
export interface Destination {
  file: string;
  title: string;
  locale: Locale;
}

const featureFor = ({ file, locale }: Destination, settings: Settings) =>
  openFeature(file, settings, emptyFeature(basename(file, extname(file)), locale));

/** The case as it would be with no step of its own, which is to say its file's background. It refuses a place that can take none. */
export async function emptyCaseAt(destination: Destination, settings: Settings): Promise<Case> {
  const { file, title } = destination;
  const name = nameOfPath(resolve(settings.cwd, file), settings.cwd);
  if (!/\.(?:feature|xlsx)$/i.test(name) || /^(?:\.\.\/|\w:)/.test(name)) decline(message("studio.notTestFile", file));
  const blank = { id: "recording", title, tags: [], source: { file: name, line: 1 }, steps: [] };
  if (isWorkbook(file)) {
    const { workbook } = await openBook(name, settings);
    if (!tableForNewCase(workbook)) decline(message("studio.noTable", name));
    return { ...blank, variables: workbook.variables };
  }
  const { content, casesIn } = await featureFor({ ...destination, file: name }, settings);
  const test = casesIn(withScenario(content, title, [{ text: "…" }])).at(-1) ?? blank;
  return { ...test, steps: test.steps.slice(0, -1) };
}

/** Adds a scenario or a row, and gives the case as it is read from there. */
export async function saveCase(destination: Destination, steps: NewStep[], settings: Settings): Promise<Case> {
  const { file, title } = destination;
  const meaningsOf = (all: NewStep[]) => all.map((step) => [step.text, step.docString, parseStep(step)?.clauses]);
  async function add<Content>(opened: Opened<Content>, content: Content): Promise<Case> {
    const after = opened.casesIn(content);
    const [added, other] = after.filter(({ id }) => !opened.cases.some((test) => test.id === id));
    if (!added || other || !isDeepStrictEqual(meaningsOf(added.steps.slice(-steps.length)), meaningsOf(steps)))
      decline(message("studio.wouldSpill", file));
    await opened.replace(content);
    return added;
  }
  if (!isWorkbook(file)) {
    const feature = await featureFor(destination, settings);
    return add(feature, withScenario(feature.content, title, steps));
  }
  if (steps.some(({ docString }) => docString !== undefined)) decline(message("studio.noLines"));
  const book = await openBook(file, settings);
  const table = tableForNewCase(book.workbook) ?? decline(message("studio.noTable", file));
  const [texts, end] = [steps.map(({ text }) => text), steps.findLastIndex(({ intent }) => intent !== "outcome") + 1];
  return add(book, withCase(book.workbook, table, { title, steps: texts.slice(0, end), expected: texts.slice(end) }));
}

/** Keeps a file to upload beside a test, and gives its path from there. It never replaces one that differs. */
export async function saveUpload(name: string, content: Buffer, testFile: string, cwd: string): Promise<string> {
  const folder = dirname(resolve(cwd, testFile));
  const own = basename(name.replaceAll("\\", "/")).replace(/^\.+$/, "file");
  for (let count = 1; ; count++) {
    // The app is told the file's name, so it is the folder that differs.
    const path = `files${count > 1 ? `/${count}` : ""}/${own}`;
    const there = await readFile(join(folder, path)).catch(() => undefined);
    if (there && !there.equals(content)) continue;
    await mkdir(dirname(join(folder, path)), { recursive: true });
    if (!there) await writeFile(join(folder, path), content, { flag: "wx" });
    return path;
  }
}
