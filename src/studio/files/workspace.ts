// The tests as they are on disk, with the edits that have not been saved.

import { readdir } from "node:fs/promises";
import { resolve } from "node:path";
import { stampOfInputs } from "../../backend/file-stamps.ts";
import { planRun } from "../../backend/plan-tests.ts";
import type { Param } from "../../core/message.ts";
import type { Case } from "../../core/test/case.ts";
import { titleOf } from "../../core/test/case-name.ts";
import type { Job, PlannedCase } from "../../core/test/job.ts";
import { withoutAgent } from "../../execute/live-session.ts";
import { errorSaying, whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import type { Locked } from "../../plan/locks.ts";
import type { Selection } from "../../plan/select.ts";
import { loadProject, type Project } from "../../project/project.ts";
import type { Settings } from "../../project/settings.ts";
import { applyLock } from "../../resolve/lock/locked-steps.ts";
import { listFeatureFiles, nameOfPath } from "../../suite/files.ts";
import { readSuite } from "../../suite/read-suite.ts";
import { InputError } from "../../util/input-error.ts";
import { decline } from "../declined.ts";
import { saveSentence } from "./saving.ts";

export interface Opening {
  /** With none, they are whatever the folder has. */
  paths: string[];
  selection: Selection;
  readSettings(): Promise<Settings>;
}

/** Another sentence for a step. It stands only while the file still has the one that it replaces. */
interface Edit {
  key: string;
  index: number;
  from: string;
  to: string;
}

/** The tester is there, so a case keeps its page through any wait. */
const NEVER_PAUSES_S = 1_000_000;

export const keyOf = (test: Case): string => `${test.source.file} ${titleOf(test)}`;

const isFor = ({ key, index, from }: Edit, test: Case) => key === keyOf(test) && test.steps[index]?.text === from;

async function testsIn(cwd: string): Promise<string[]> {
  const features = await listFeatureFiles(resolve(cwd, "features")).catch(() => []);
  const beside = (await readdir(cwd)).filter((name) => /^[^.~].*\.(?:xlsx|feature)$/i.test(name));
  return [...(features.length > 0 ? ["features"] : []), ...beside];
}

export class Workspace {
  project: Project;
  jobs: Job[] = [];
  cases: PlannedCase[] = [];
  locks = new Map<string, Locked>();
  fault: Param | undefined;
  readonly #opening: Opening;
  /** The files that recordings have gone into. */
  readonly #added = new Set<string>();
  #written: Case[] = [];
  #edits: Edit[] = [];
  #stamp = "";

  private constructor(opening: Opening, project: Project) {
    [this.#opening, this.project] = [opening, project];
  }

  /** Throws an InputError for tests that were named and cannot be read. */
  static async open(opening: Opening): Promise<Workspace> {
    const workspace = new Workspace(opening, await loadProject(await opening.readSettings()));
    await workspace.load();
    if (workspace.fault && opening.paths.length > 0) throw errorSaying(workspace.fault);
    return workspace;
  }

  get settings(): Settings {
    return this.project.settings;
  }

  get baseUrl(): string | undefined {
    return this.settings.variables.BASE_URL || (this.settings.baseUrl ?? this.jobs[0]?.baseUrl);
  }

  get files(): string[] {
    return [...new Set(this.cases.map(({ source }) => source.file))];
  }

  find(key: string): PlannedCase | undefined {
    return this.cases.find((test) => keyOf(test) === key);
  }

  async #paths(): Promise<string[]> {
    const { paths } = this.#opening;
    return [...(paths.length > 0 ? paths : await testsIn(this.settings.cwd)), ...this.#added];
  }

  async hasChanged(): Promise<boolean> {
    return this.#stamp !== (await stampOfInputs(await this.#paths(), this.settings));
  }

  async load(added?: string): Promise<void> {
    if (added) this.#added.add(nameOfPath(resolve(this.settings.cwd, added), this.settings.cwd));
    const paths = await this.#paths();
    this.#stamp = await stampOfInputs(paths, this.settings);
    try {
      const settings = { ...withoutAgent(await this.#opening.readSettings()), pauseAfter: NEVER_PAUSES_S };
      this.project = await loadProject(settings, this.project);
      const suite = await readSuite(paths, settings.cwd, settings);
      const request = {
        settings,
        selection: this.#opening.selection,
        suite: { ...suite, cases: suite.cases.map(this.#edited) },
      };
      const { jobs = [], locks = new Map() } = suite.cases.length > 0 ? await planRun(request, this.project) : {};
      // Any step may come to be taught, so each is numbered as for a lock file.
      const numbered = (test: PlannedCase) =>
        locks.has(test.source.file) ? test : { ...test, steps: applyLock(test) };
      this.jobs = jobs.map((job) => ({ ...job, cases: job.cases.map(numbered) }));
      this.cases = this.jobs.flatMap(({ cases }) => cases.filter(({ skip }) => !skip));
      [this.#written, this.locks, this.fault] = [suite.cases, locks, undefined];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault = whyOf(error);
    }
  }

  readonly #edited = (test: Case): Case => {
    const own = this.#edits.filter((edit) => isFor(edit, test));
    const textAt = (at: number) => own.find(({ index }) => index === at)?.to;
    return own.length > 0
      ? { ...test, steps: test.steps.map((step, at) => ({ ...step, text: textAt(at) ?? step.text })) }
      : test;
  };

  #writtenAs(key: string): Case | undefined {
    return this.#written.find((test) => keyOf(test) === key);
  }

  /** A case's edits: those that stand, and those whose steps have been changed in the file. */
  editsOf(key: string): { standing: Edit[]; clashing: Edit[] } {
    const [test, own] = [this.#writtenAs(key), this.#edits.filter((edit) => edit.key === key)];
    const standing = own.filter((edit) => test && isFor(edit, test));
    return { standing, clashing: own.filter((edit) => !standing.includes(edit)) };
  }

  /** The keys of the cases that have edits. */
  get edited(): Set<string> {
    return new Set(this.#edits.map(({ key }) => key));
  }

  /** Those of cases that their files no longer have. */
  get strayEdits(): Edit[] {
    return this.#edits.filter(({ key }) => !this.find(key));
  }

  /** `seen` is the sentence that the tester has changed. If the step now has another, the edit is kept as a clash. */
  async edit(key: string, index: number, seen: string, to: string): Promise<void> {
    const { file } = this.#writtenAs(key)?.source ?? decline(message("studio.noCase"));
    const earlier = this.#edits.find((each) => each.key === key && each.index === index);
    const edit = { key, index, from: earlier?.to === seen ? earlier.from : seen, to };
    this.#edits = this.#edits.filter((each) => each !== earlier);
    if (to !== edit.from) this.#edits.push(edit);
    await this.load();
    if (this.editsOf(key).clashing.includes(edit)) decline(message("studio.changedElsewhere", file));
  }

  /** With no key, it drops the stray edits. */
  async discard(key: string | undefined): Promise<void> {
    this.#edits = this.#edits.filter((edit) => (key === undefined ? this.find(edit.key) : edit.key !== key));
    await this.load();
  }

  async save(key: string): Promise<void> {
    const file = this.#writtenAs(key)?.source.file ?? decline(message("studio.noCase"));
    try {
      for (const edit of this.#edits.filter((each) => each.key === key)) {
        await saveSentence(file, (test) => isFor(edit, test), edit.index, edit.to, this.settings);
        this.#edits = this.#edits.filter((each) => each !== edit);
      }
    } finally {
      await this.load();
    }
  }
}
