import { breakdown } from "../locales/input-errors.ts";
import type { Stage } from "./engine.ts";

/** The model calls that a run may still make, whichever engine makes them. */
export class Budget {
  readonly #most: number | undefined;
  #made: number;

  constructor(most: number | undefined, made: number) {
    this.#most = most;
    this.#made = made;
  }

  /** Counts a call that is about to be made. Throws if there is none left. */
  spendCall(stage: Pick<Stage, "spend">): void {
    if (this.#most !== undefined && this.#made >= this.#most) throw breakdown("engine.overBudget", this.#most);
    this.#made += 1;
    stage.spend({ modelCalls: 1, inputTokens: 0, outputTokens: 0 });
  }
}
