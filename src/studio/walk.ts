// One case, taken a step at a time by the executor that a run uses.
import { isCheck } from "../core/op/op.ts";
import { innermost } from "../core/run/innermost.ts";
import type { StepResult } from "../core/run/result.ts";
import { type Conclusion, decidingOp, firstMiss, verdictOfCase } from "../core/run/verdict.ts";
import type { Box } from "../core/screen.ts";
import type { PlannedCase } from "../core/test/job.ts";
import { NumberedExpectations } from "../execute/numbered-expectations.ts";
import { enterCase } from "../execute/session/variables.ts";
import { executeSentence, executeStepAt } from "../execute/step.ts";
import { runHooks } from "../execute/user-code.ts";
import type { LivePage } from "./page/live-page.ts";
import type { Frame } from "./views.ts";

/** A step with no result was done by hand. */
export interface Taken {
  text: string;
  result?: StepResult;
  picture?: { id: number; frame: Frame; box?: Box | undefined } | undefined;
}

let pictures = 0;

export class Walk {
  test: PlannedCase;
  /** The steps so far. Only the last may have missed. */
  readonly taken: Taken[] = [];
  isHelped = false;
  readonly live: LivePage;
  #held: number[] = [];
  #before: Conclusion[] = [];
  #after: Conclusion[] | undefined;

  private constructor(test: PlannedCase, live: LivePage) {
    [this.test, this.live] = [test, live];
  }

  static async begin(test: PlannedCase, live: LivePage): Promise<Walk> {
    const [walk, { session }] = [new Walk(test, live), live];
    enterCase(test, session);
    walk.#before = await runHooks("before", executeSentence, test, session, session.signal);
    return walk;
  }

  get miss(): StepResult | undefined {
    const result = this.taken.at(-1)?.result;
    return result?.status === "passed" ? undefined : result;
  }

  /** The step that is to be taken, or taken again. */
  get next(): number {
    return this.taken.length - (this.miss ? 1 : 0);
  }

  get isOver(): boolean {
    return this.next >= this.test.steps.length || firstMiss(this.#before) !== undefined;
  }

  get verdict(): Conclusion | undefined {
    const results = this.taken.flatMap(({ result }) => result ?? []);
    const findings = [...this.#before, ...results, ...(this.#after ?? [])];
    return this.miss || this.isOver ? verdictOfCase(this.test, findings) : undefined;
  }

  /** The case has been read again. What was taken from its first changed step on no longer counts. */
  update(test: PlannedCase): void {
    this.test = test;
    const changed = this.taken.findIndex(({ text }, index) => test.steps[index]?.text !== text);
    if (changed >= 0) this.goBackTo(changed);
  }

  goBackTo(index: number): void {
    if (this.taken.splice(index).length > 0) this.isHelped = true;
  }

  async take(): Promise<StepResult> {
    const [index, { test, live }] = [this.next, this];
    this.goBackTo(index);
    const [numbered, before] = [new NumberedExpectations(test.steps, this.#held), live.frame];
    const result = await executeStepAt(index, numbered, test, live.session);
    this.#held = numbered.held;
    // The steps of a run answer a request for a file themselves.
    live.chooser = undefined;
    live.followFront();
    const [inner = result] = innermost([result])
      .filter(({ status }) => status !== "skipped")
      .slice(-1);
    const ops = innermost([result]).flatMap(({ clauses = [] }) => clauses.flatMap((clause) => clause.ops));
    // An action is shown on the page that it began on, as its target may have gone since.
    const [first] = result.status === "passed" ? ops : [];
    const isBefore = first?.box !== undefined && !isCheck(first.op);
    const frame = isBefore ? before : live.frame;
    const picture = frame && { id: ++pictures, frame, box: (isBefore ? first : decidingOp(inner))?.box };
    this.taken.push({ text: test.steps[index]?.text ?? "", result, picture });
    return result;
  }

  /** The tester has done the next step. */
  pass(): void {
    this.goBackTo(this.next);
    this.taken.push({ text: this.test.steps[this.next]?.text ?? "" });
    this.isHelped = true;
  }

  /** Runs the after hooks, once. */
  async end(): Promise<void> {
    const { session } = this.live;
    this.#after ??= await runHooks("after", executeSentence, this.test, session, session.clock.cleanUp);
  }
}
