import type { Op } from "../../core/op/op.ts";
import type { LockEntry, PlannedCase } from "../../core/test/job.ts";
import type { Settings } from "../../project/settings.ts";
import { fillVariables } from "../../project/variables.ts";
import { configuredSecrets, secretsOfCase } from "../known-secrets.ts";
import { nameSecrets } from "../wording.ts";
import { entryOf, hasGaps, valuesIn } from "./entry.ts";
import { idMaker, type Path, pathOf, placesOf } from "./ids.ts";
import type { Lock } from "./lock-format.ts";
import { secretsOnceFound } from "./old-secrets.ts";

export interface Match {
  entry: LockEntry;
  /** The entry's, with the step's own secrets filled in. */
  ops: Op[];
  /** The values that its id was made without. */
  hidden: string[];
}

/** By case: the entry of each step that has one, with flows expanded. */
export type Matches = Map<string, (Match | undefined)[]>;

/** Gives the entries that were recorded for a sentence, in any case. */
function bySentence(entries: LockEntry[]): (text: string, known: string[]) => LockEntry[] {
  const groups = new Map<string, Map<string, LockEntry>>();
  // The rows of an outline differ only in their ids, so one of them will do.
  for (const entry of entries)
    groups.set(entry.step, (groups.get(entry.step) ?? new Map()).set(JSON.stringify(entry.secrets), entry));
  const patterns = [...groups.keys()].filter(hasGaps);
  return (text, known) =>
    [text, ...patterns.filter((pattern) => valuesIn(text, pattern, known))].flatMap((step) => [
      ...(groups.get(step)?.values() ?? []),
    ]);
}

/** Finds one case's entries. */
class Finder {
  readonly matches: (Match | undefined)[] = [];
  readonly path: Path;
  readonly found: string[];
  readonly #forms: { path: Path; idsOf: ReturnType<typeof idMaker> }[];
  readonly #configured: string[];
  readonly #tried = new Set<string>();
  readonly #lock: Lock;
  readonly #newest: LockEntry[];

  constructor(test: PlannedCase, lock: Lock, settings: Settings, newest: LockEntry[]) {
    [this.path, this.#lock, this.#newest] = [pathOf(test), lock, newest];
    [this.found, this.#configured] = [secretsOfCase(test), configuredSecrets(test.variables, settings)];
    const old = pathOf(test, true);
    const differs = old.title !== undefined || old.steps.some(({ text }, at) => text !== this.path.steps[at]?.text);
    this.#forms = [this.path, ...(differs ? [old] : [])].map((path) => ({ path, idsOf: idMaker(path) }));
  }

  get known(): string[] {
    return [...this.found, ...this.#configured];
  }

  /** The step's sentence in each way that an entry may have it. */
  sentencesOf(index: number): string[] {
    return this.#forms.map(({ path }) => path.steps[index]?.text ?? "");
  }

  /** Takes the entries whose ids were made without these values. */
  tryHiding(hidden: string[]): void {
    const key = JSON.stringify(hidden.toSorted());
    if (this.#tried.has(key)) return;
    this.#tried.add(key);
    for (const { path, idsOf } of this.#forms) {
      for (const [index, id] of idsOf(hidden).entries()) {
        const [entry, step] = [this.#lock.get(id), path.steps[index]];
        if (!entry || !step || (this.matches[index] && !this.#newest.includes(entry))) continue;
        const { values } = nameSecrets(step, [...hidden, ...this.#configured]);
        const ops = fillVariables(entry.ops, { ...values, ...valuesIn(step.text, entry.step, this.known) }).filled;
        this.matches[index] = { entry, ops, hidden };
      }
    }
  }

  /** Takes the entries whose secrets are where these say. */
  tryLike(entriesOf: ReturnType<typeof bySentence>): void {
    const [places, { known }] = [placesOf(this.path), this];
    for (const [index, { text }] of this.path.steps.entries()) {
      for (const { step, secrets = {} } of entriesOf(text, known)) {
        const values = Object.entries(secrets).map(([place, pattern]) =>
          valuesIn(places.get(place) ?? "", pattern, known, place.includes(".")),
        );
        if (values.includes(undefined) || (this.matches[index] && this.#newest.length === 0)) continue;
        const earlier = values.flatMap((each = {}) => Object.values(each));
        this.tryHiding(earlier);
        this.tryHiding([...earlier, ...Object.values(valuesIn(text, step, known) ?? {})]);
      }
    }
  }
}

/** The entries that no step has. */
export function unmatched(lock: Lock, matches: Matches): LockEntry[] {
  const used = new Set([...matches.values()].flat().map((match) => match?.entry));
  return [...lock.values()].filter((entry) => !used.has(entry));
}

/** Finds the entries of one file's cases. Where a step has two, it gets the one among the `newest`. */
export function matchEntries(cases: PlannedCase[], lock: Lock, settings: Settings, newest: LockEntry[] = []): Matches {
  const finders = new Map(cases.map((test) => [test.id, new Finder(test, lock, settings, newest)]));
  const matches: Matches = new Map([...finders].map(([id, finder]) => [id, finder.matches]));
  const entriesOf = bySentence([...lock.values()]);
  for (const finder of finders.values()) {
    finder.tryHiding([]);
    finder.tryLike(entriesOf);
    finder.tryHiding(finder.found);
  }

  const leftOver = bySentence(unmatched(lock, matches).filter(({ secrets }) => !secrets));
  for (const finder of finders.values()) {
    const wanted = [...finder.path.steps.keys()].filter((index) =>
      finder.sentencesOf(index).some((text) => leftOver(text, finder.known).length > 0),
    );
    if (wanted.length === 0) continue;
    for (const hidden of secretsOnceFound(finder.path, finder.found)) {
      if (wanted.every((index) => finder.matches[index])) break;
      finder.tryHiding(hidden);
    }
  }
  return matches;
}

/** The cases' entries in the order of their steps, as they would be recorded now: with all that is a secret by name. */
export function renewedEntries(cases: PlannedCase[], matches: Matches, settings: Settings): LockEntry[] {
  return cases.flatMap((test) => {
    const [path, configured] = [pathOf(test), configuredSecrets(test.variables, settings)];
    const found = secretsOfCase(test);
    return (matches.get(test.id) ?? []).flatMap((match, index) => {
      if (!match) return [];
      const { entry, ops, hidden } = match;
      const namesIn = ({ ops }: LockEntry) => JSON.stringify(ops).split("{{secret ").length;
      const isFound = (renewed: LockEntry) =>
        renewed.id === entry.id ||
        matchEntries([test], new Map([[renewed.id, renewed]]), settings).get(test.id)?.[index];
      // What an entry has by name stays so, even where it is now only a part of a secret, or none.
      const renewed = { ...entryOf(path, index, ops, [...found, ...hidden], configured), taught: entry.taught };
      return namesIn(renewed) >= namesIn(entry) && isFound(renewed) ? renewed : entry;
    });
  });
}
