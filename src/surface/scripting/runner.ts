import type { Op } from "../../core/op/op.ts";
import type { ReadinessContract } from "../../core/op/readiness.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import type { StepResult } from "../../core/run/result.ts";
import type { Conclusion } from "../../core/run/verdict.ts";
import type { Secrets } from "../../core/secrets.ts";
import { because, causeOf, message } from "../../locales/messages.ts";
import { parseInput } from "../../locales/parse-input.ts";
import { lineage } from "../../screen/things.ts";
import type { Act } from "../actions/act.ts";
import type { Driver } from "../driver.ts";
import { documentOf } from "../web/frames.ts";
import type { WebSurface } from "../web/web-surface.ts";
import { actionOptionsSchema } from "./arguments.ts";
import { type Effect, effectOf } from "./effect.ts";

export interface ActionOptions {
  /** How long to wait for the page to settle, and again for the target to be ready. */
  timeoutMs?: number;
  ready?: ReadinessContract;
}

export interface StepArguments {
  table?: string[][];
  docString?: string;
}

export type StepEffect = StepResult & { readonly ok: boolean };

/** What a page is driven with: the same parts that run plain-language steps. */
interface Host {
  surface: WebSurface;
  driver: Driver;
  secrets: Secrets;
  step(text: string, more: StepArguments): Promise<StepResult>;
}

/** Does what a program asks of one page, one thing at a time, and keeps account of how it went. */
export class Runner {
  readonly host: Host;
  /** How many actions there have been, and the last. */
  readonly ledger: { count: number; last?: Effect } = { count: 0 };
  /** What did not pass, and whose `ok` the program has not looked at. */
  readonly unheeded = new Set<Conclusion>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(host: Host) {
    this.host = host;
  }

  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Waits for whatever was started and not awaited. */
  async drain(): Promise<void> {
    await this.#queue;
  }

  act(selectors: string[], options: ActionOptions, work: (act: Act) => Promise<unknown>): Promise<Effect> {
    const { timeoutMs, ready } = parseInput(actionOptionsSchema, options, "The action's options");
    const { driver, surface } = this.host;
    return this.inTurn(async () => {
      let epoch: string | undefined;
      surface.input.ready = ready;
      const outcome = await driver.run({ selectors, timeoutMs }, async (act) => {
        await work(act).finally(() => {
          surface.input.ready = undefined;
          epoch = act.subject && documentOf(lineage(act.subject).at(-1)?.id ?? "");
        });
        return {};
      });
      return this.#account(outcome, epoch);
    });
  }

  perform(op: Op): Promise<Effect> {
    return this.inTurn(async () => this.#account(await this.host.driver.perform(op)));
  }

  step(text: string, more: StepArguments): Promise<StepEffect> {
    return this.inTurn(async () => {
      const result = this.host.secrets.redact(await this.host.step(text, more));
      this.ledger.count++;
      return this.watched(
        { ...result, ok: result.status === "passed" },
        { status: result.status, ...because(message("code.atStep", result.text, causeOf(result))) },
      );
    });
  }

  #account(outcome: Outcome, epoch?: string): Effect {
    const masked = this.host.secrets.redact(outcome);
    this.ledger.count++;
    this.ledger.last = this.watched(effectOf(masked, epoch), {
      status: masked.status,
      why: masked.why,
      message: masked.message,
    });
    return this.ledger.last;
  }

  /** A result that is not ok stays among the `unheeded` until its `ok` is read. */
  watched<Result extends { ok: boolean }>(result: Result, conclusion: Conclusion): Result {
    if (result.ok) return result;
    this.unheeded.add(conclusion);
    const heed = () => {
      this.unheeded.delete(conclusion);
      return false;
    };
    return Object.defineProperty(result, "ok", { enumerable: true, get: heed });
  }
}
