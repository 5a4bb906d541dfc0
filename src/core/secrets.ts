import { type Keep, mapStrings } from "../util/text.ts";
import { replaceCredentials } from "./credentials.ts";
import { isEveryday, MASK, Masker } from "./masker.ts";

/** Keys whose values are Sayso's own words or say where something is. A password such as "failed" leaves them whole. */
const OWN_KEYS = new Set([
  ...["type", "id", "jobId", "runId", "caseIds", "after", "source", "definition", "screenshot", "startedAt"],
  ...["since", "until", "resumedAt", "variable"],
  ...["status", "reason", "level", "via", "engine", "kind", "keyword", "dispatch", "events"],
  ...["do", "check", "compare", "state", "part", "move", "how", "direction", "place", "ref"],
]);
/** An app's data may well have a "code" or a "grade", so these are Sayso's own only beside another key of its own. */
const OWN_BESIDE = new Map(Object.entries({ grade: "sign", side: "near", extent: "check", outcome: "do" }));
const MAY_BE_OWN = new Set([...OWN_KEYS, ...OWN_BESIDE.keys(), "code"]);
const HOLD_MESSAGES = new Set(["why", "sight", "prompt", "thing", "sign", "params[]", "rivals[]", "nearby[]"]);

/** Whether a field is a part of the data's shape. Only a `source` is kept with all that is inside it. */
export const isStructure: Keep = (key, holder, under) => {
  if (!MAY_BE_OWN.has(key)) return false;
  const value = holder[key];
  if (OWN_KEYS.has(key))
    return typeof value === "string" || key === "source" || (Array.isArray(value) && typeof value[0] === "string");
  if (typeof value !== "string") return false;
  if (key === "code") return under !== undefined && HOLD_MESSAGES.has(under);
  const beside = OWN_BESIDE.get(key);
  return beside !== undefined && beside in holder;
};

/** Keys that hold the name of a file or a sheet. */
const PLACES = new Set(["id", "jobId", "caseIds", "after", "source", "file", "sheet", "definition"]);

/** A secret as it is stored: one of the whole run, or an everyday one with the id of the case that gives it. */
export type KnownSecret = string | [value: string, caseId: string];

interface Knowledge {
  inOrder: KnownSecret[];
  everywhere: Masker;
  /** Those of `everywhere` that are not everyday. */
  distinct: Masker;
  byCase: Map<string, Masker>;
  /** Whether each value that might go into a password field has yet to be typed. */
  suspects: Map<string, boolean>;
}

/**
 * The secrets that a run knows so far, and the one place that masks them. An everyday value that a case gives is
 * masked in that case alone: elsewhere it means something else, and a mask there would only give it away.
 */
export class Secrets {
  #known: Knowledge = {
    inOrder: [],
    everywhere: new Masker(),
    distinct: new Masker(),
    byCase: new Map(),
    suspects: new Map(),
  };
  #caseId: string | undefined;

  constructor(known: Iterable<KnownSecret> = []) {
    this.addAll(known);
  }

  /** The same secrets, for whatever one case does and shows. */
  inCase(caseId: string): Secrets {
    const view = new Secrets();
    [view.#known, view.#caseId] = [this.#known, caseId];
    return view;
  }

  addAll(secrets: Iterable<KnownSecret>): void {
    for (const secret of secrets) {
      if (typeof secret === "string") this.add(secret);
      else this.#add(...secret);
    }
  }

  add(text: string): void {
    this.#add(text, this.#caseId);
  }

  /** All of the run's, oldest first, but for the first so many. */
  known(from = 0): KnownSecret[] {
    return this.#known.inOrder.slice(from);
  }

  has(text: string): boolean {
    return [this.#known.everywhere, this.#own].some((masker) => masker?.values.has(text.trim()));
  }

  /** The values that are masked here. */
  list(): string[] {
    return [...this.#known.everywhere.values, ...(this.#own?.values ?? [])];
  }

  /** Notes values that only their field can show to be passwords, or not to be. */
  suspect(values: string[]): void {
    for (const value of values) if (!this.#known.suspects.has(value)) this.#known.suspects.set(value, true);
  }

  /** The value has been typed, so it is a known secret if it is one. */
  settle(value: string): void {
    if (this.#known.suspects.has(value)) this.#known.suspects.set(value, false);
  }

  /** What to paint over in a picture, which cannot be masked later. */
  toPaint(): string[] {
    return [...this.list(), ...this.#suspects];
  }

  /** A text, an event, a plan or a result, fit to be kept. */
  redact<Data>(data: Data): Data {
    const { everywhere, byCase } = this.#known;
    const within = (own: Masker | undefined) => (text: string) => {
      const masked = replaceCredentials(everywhere.mask(text), MASK);
      return own ? own.mask(masked) : masked;
    };
    const enter = ({ id }: Record<string, unknown>) =>
      typeof id === "string" && byCase.has(id) ? within(byCase.get(id)) : undefined;
    return mapStrings(data, within(this.#own), isStructure, byCase.size > 0 ? enter : undefined);
  }

  /** Redacted data with the names of files and sheets masked too. Its ids no longer lead to the tests. */
  redactPlaces<Data>(data: Data): Data {
    const { distinct } = this.#known;
    if (distinct.values.size === 0) return data;
    const isKept: Keep = (key, holder, under) =>
      !PLACES.has(key) && (typeof holder[key] === "string" || isStructure(key, holder, under));
    return mapStrings(data, (text) => distinct.mask(text), isKept);
  }

  /** Data fit to be shown: `redact`, and then `redactPlaces`. */
  redactWithPlaces<Data>(data: Data): Data {
    return this.redactPlaces(this.redact(data));
  }

  /** The name of a file, fit to be shown. */
  redactName(file: string): string {
    return this.redactPlaces({ file }).file;
  }

  /** Those that `redactPlaces` would mask in these names. */
  inNames(names: string[]): string[] {
    const all = [...new Set(names)].join("\n");
    if (this.redactName(all) === all) return [];
    return [...this.#known.distinct.values].filter((value) => new Secrets([value]).redactName(all) !== all);
  }

  /** A redacted event, for a line on a terminal, which cannot be masked later. */
  redactForGood<Data>(data: Data): Data {
    const suspects = this.#suspects;
    return this.redactPlaces(suspects.length > 0 ? new Secrets(suspects).redact(data) : data);
  }

  get #own(): Masker | undefined {
    return this.#caseId === undefined ? undefined : this.#known.byCase.get(this.#caseId);
  }

  get #suspects(): string[] {
    return [...this.#known.suspects].flatMap(([value, isOpen]) => (isOpen ? value : []));
  }

  #add(text: string, caseId: string | undefined): void {
    const { inOrder, everywhere, distinct, byCase } = this.#known;
    const value = text.trim();
    if (value === "" || everywhere.values.has(value)) return;
    if (caseId === undefined || !isEveryday(value)) {
      everywhere.add(value);
      if (!isEveryday(value)) distinct.add(value);
      inOrder.push(value);
      return;
    }
    const own = byCase.get(caseId) ?? new Masker();
    if (own.values.has(value)) return;
    own.add(value);
    byCase.set(caseId, own);
    inOrder.push([value, caseId]);
  }
}
