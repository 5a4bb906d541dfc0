import { resolve } from "node:path";
import type { Case } from "../core/test/case.ts";
import type { LockEntry, Note, PlannedCase } from "../core/test/job.ts";
import { message } from "../locales/messages.ts";
import { warningNote } from "../locales/results.ts";
import type { Project } from "../project/project.ts";
import { maskedAlone } from "../resolve/known-secrets.ts";
import { Lessons } from "../resolve/lock/lessons.ts";
import { lockNameOf, readLockFile } from "../resolve/lock/lock-file.ts";
import { type Matches, matchEntries, unmatched } from "../resolve/lock/matches.ts";
import { readSuite } from "../suite/read-suite.ts";
import { resolveCase } from "./resolve-case.ts";

/** What a test file's lock file has for it. */
export interface Locked {
  matches: Matches;
  /** The entries that fit no step of the file any more. */
  unfit: LockEntry[];
  lessons?: Lessons | undefined;
}

function resolveAll(cases: Case[], project: Project): PlannedCase[] | undefined {
  try {
    return cases.map((test) => resolveCase(test, project));
  } catch {
    return undefined;
  }
}

/** A run may have taken only some of a file's cases. This gives them all, unless one has a fault. */
export async function readWholeFile(file: string, project: Project): Promise<PlannedCase[] | undefined> {
  const { cwd, workbook } = project.settings;
  const suite = await readSuite([resolve(cwd, file)], cwd, { workbook }).catch(() => undefined);
  return suite && resolveAll(suite.cases, project);
}

/** For each test file that has entries or may get some. */
export async function readLocks(cases: Case[], project: Project): Promise<Map<string, Locked>> {
  const { settings } = project;
  const locks = new Map<string, Locked>();
  for (const file of new Set(cases.map(({ source }) => source.file))) {
    const { lock, lessons: all = [] } = settings.lock === "off" ? {} : await readLockFile(file, settings.cwd);
    const lessons = all.length > 0 ? new Lessons(all) : undefined;
    if (!lock?.size) {
      if (settings.model || lessons) locks.set(file, { matches: new Map(), unfit: [], lessons });
      continue;
    }
    // A fault in a case is for planning to tell of, if the case is selected.
    const own = cases.flatMap((test) => (test.source.file === file ? (resolveAll([test], project) ?? []) : []));
    const matches = matchEntries(own, lock, settings);
    const whole = unmatched(lock, matches).length > 0 ? await readWholeFile(file, project) : undefined;
    const others = whole?.filter(({ id }) => !matches.has(id)) ?? [];
    const matched = new Map([...matches, ...matchEntries(others, lock, settings)]);
    locks.set(file, { matches, unfit: whole ? unmatched(lock, matched) : [], lessons });
  }
  return locks;
}

/** An old entry may show a password that no test gives any more. */
export const notesOnUnfit = (file: string, { unfit }: Locked): Note[] =>
  unfit.map(({ id, step }) => warningNote(message("lock.unfit", id, lockNameOf(file), maskedAlone(step))));
