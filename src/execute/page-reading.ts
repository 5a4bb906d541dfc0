// The page chooses among a sentence's readings, by its names alone and never by whether a check would hold.

import { isAction, type Op, wordsIn } from "../core/op/op.ts";
import type { OpResult } from "../core/run/result.ts";
import type { Clause, PlannedStep } from "../core/test/job.ts";
import { labelKey } from "../language/page-names.ts";
import { readOnPage } from "../language/parse.ts";
import { labelsIn } from "../screen/model/labels.ts";
import type { PageState } from "../screen/page-state.ts";
import { nameKey } from "../screen/text/words.ts";
import type { Driver } from "../surface/driver.ts";
import { bindingReading } from "./binding-reading.ts";

/** "Click Save and close" has two clauses, unless the page has one button that is called so. */
function mayRunOn({ ops, text }: Clause, next?: Clause): boolean {
  const last = ops.at(-1);
  const name = isAction(last, "click") ? last.target.name : undefined;
  return next !== undefined && name?.literal === false && text.endsWith(name.text);
}

type OnPage = ReturnType<typeof readOnPage>;

const isSame = (one?: Op[], other?: Op[]) => JSON.stringify(one) === JSON.stringify(other);

/** A step's clauses, each of which is settled only when its page is there. */
export class PageReading {
  clauses: Clause[];
  /** The labels that the sentence has, as the page spells them. */
  readonly spellings = new Set<string>();
  readonly labels = new Map<string, boolean>();
  readonly #step: PlannedStep;
  readonly #driver: Pick<Driver, "glance">;
  /** The clauses from this one on rest on labels that no page has shown yet. */
  #guessedFrom: number;
  #retried = -1;

  constructor(step: PlannedStep, driver: Pick<Driver, "glance">) {
    this.#step = step;
    this.#driver = driver;
    this.clauses = "clauses" in step ? step.clauses : [];
    this.#guessedFrom = "clauses" in step ? Infinity : 0;
  }

  get #isOfGrammar(): boolean {
    return this.#step.via !== "lock" && !this.#step.wait;
  }

  /** Whether the sentence may yet turn out to have no reading, and so cannot blame the app. */
  get isUnsure(): boolean {
    return this.#guessedFrom < this.clauses.length;
  }

  /** False if the clause has no reading on this page. */
  async settle(index: number): Promise<boolean> {
    const clause = this.clauses[index];
    if (index >= this.#guessedFrom) return this.#isOfGrammar && this.#adopt(await this.#read(index), index);
    if (clause && this.#isOfGrammar && mayRunOn(clause, this.clauses[index + 1])) {
      const reading = await this.#read(index);
      if ((reading?.clauses[index]?.text.length ?? 0) > clause.text.length) this.#adopt(reading, index);
    }
    return true;
  }

  /** Whether a clause whose unquoted names were not found has another reading. `results` are its own so far. */
  async reconsider(index: number, results: OpResult[]): Promise<boolean> {
    const miss = results.at(-1);
    const isUnbound =
      miss?.status === "unverifiable" &&
      wordsIn(miss.op).some(({ literal }) => !literal) &&
      !miss.bound &&
      results.every(({ receipts }) => !receipts);
    if (!isUnbound || !this.#isOfGrammar || this.#retried === index) return false;
    this.#retried = index;
    const page = await this.#driver.glance();
    if (!page) return false;
    const read = (lacks?: Set<string>) => this.#readOn(page, index, lacks);
    const reading = bindingReading(page, index, read) ?? read();
    return !isSame(reading?.clauses[index]?.ops, this.clauses[index]?.ops) && this.#adopt(reading, index);
  }

  #adopt(reading: OnPage, index: number): boolean {
    if (!reading) return false;
    this.clauses = [...this.clauses.slice(0, index), ...reading.clauses.slice(index)];
    this.#guessedFrom = reading.guessesAhead ? index + 1 : Infinity;
    return true;
  }

  async #read(index: number) {
    const page = await this.#driver.glance();
    return page && this.#readOn(page, index);
  }

  #readOn(page: PageState, index: number, lacks?: Set<string>): OnPage {
    const done = this.clauses.slice(0, index).map(({ text }) => text);
    const read = () => readOnPage(this.#step, this.labels, done, lacks);
    this.#note(page);
    const reading = read();
    if (reading) return reading;
    // What is said to have gone was a label earlier.
    page.earlier((earlier) => this.#note(earlier, false));
    return read();
  }

  #note({ view }: Pick<PageState, "view">, isNow = true): false {
    const sentence = labelKey(this.#step.text);
    for (const [label, isPressed] of labelsIn(view.root, this.#step.text.length + 8)) {
      const key = labelKey(nameKey(label));
      if (!key || !sentence.includes(key)) continue;
      this.labels.set(key, this.labels.get(key) || (isNow && isPressed));
      if (isNow) this.spellings.add(label.trim());
    }
    return false;
  }
}
