import { isCheck } from "../core/op/op.ts";
import { opsOfSteps, type PlannedCase, type PlannedStep } from "../core/test/job.ts";
import { message } from "../locales/messages.ts";
import { unverifiable } from "../locales/results.ts";
import { fillVariables } from "../project/variables.ts";
import { untilAborted } from "../util/until-aborted.ts";
import type { Session } from "./session/session.ts";
import { variablesOf } from "./session/variables.ts";
import type { StepPart } from "./step-result.ts";

/**
 * Expectations that are numbered like the steps may be meant for the end, or each for its own step. They are judged at
 * the end; this glances at each after its own step too, so that the other reading is not reported as a failure.
 */
export class NumberedExpectations {
  readonly #steps: PlannedStep[];
  readonly #held: Set<PlannedStep>;

  constructor(steps: PlannedStep[], held: number[] = []) {
    this.#steps = steps;
    this.#held = new Set(steps.filter((_, index) => held.includes(index)));
  }

  /** By index, to be kept over a pause. */
  get held(): number[] {
    return [...this.#held].map((step) => this.#steps.indexOf(step));
  }

  async glanceAfter(index: number, test: PlannedCase, session: Session): Promise<void> {
    for (const expectation of this.#steps.filter(({ ownStep }) => ownStep === index)) {
      const ops = fillVariables(opsOfSteps([expectation]), variablesOf(test, session)).filled;
      let holds = ops.length > 0;
      for (const op of ops) {
        // Whatever is broken will be met, and reported, by the next step.
        holds &&=
          isCheck(op) && (await untilAborted(session.signal, () => session.driver.holdsNow(op)).catch(() => false));
      }
      if (holds) this.#held.add(expectation);
    }
  }

  reconsider(step: PlannedStep, part: StepPart): StepPart {
    if (part.status !== "failed" || !this.#held.has(step)) return part;
    return { ...part, ...unverifiable(message("run.heldEarlier", this.#steps[step.ownStep ?? 0]?.text ?? "")) };
  }
}
