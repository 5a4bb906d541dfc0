import type { Action } from "../../core/op/action.ts";
import type { Op } from "../../core/op/op.ts";
import { isAction } from "../../core/op/op.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import type { OpResult } from "../../core/run/result.ts";
import { sumUsage, type Usage } from "../../core/run/usage.ts";
import type { Conclusion } from "../../core/run/verdict.ts";
import { describeSource } from "../../core/test/case.ts";
import type { Clause, PlannedCase, PlannedStep } from "../../core/test/job.ts";
import type { Ending, Engine, Stage, Task } from "../../engine/engine.ts";
import { causeOf, message } from "../../locales/messages.ts";
import { unverifiable } from "../../locales/results.ts";
import { fillVariables } from "../../project/variables.ts";
import { expandNames } from "../../resolve/names.ts";
import type { Act } from "../../surface/actions/act.ts";
import { withinOrigins } from "../../surface/web/within-origins.ts";
import { untilAborted } from "../../util/until-aborted.ts";
import { performOp } from "../op.ts";
import { conclusionOfError, JobError } from "../session/errors.ts";
import { browserOf, type Session } from "../session/session.ts";
import { opResultOf } from "../step-result.ts";
import { briefOf, type StepBrief } from "./step-brief.ts";
import { ruleOf } from "./waivers.ts";

export type StepEnding = Omit<Ending, "status"> & Conclusion;

/** Where one step is performed, by the grammar's Ops, a lock file's or an engine. It keeps what was done and used. */
export class StepStage implements Stage {
  readonly results: OpResult[] = [];
  usage?: Usage;
  step: PlannedStep;
  readonly test: PlannedCase;
  readonly session: Session;
  #brief?: StepBrief;

  constructor(step: PlannedStep, test: PlannedCase, session: Session) {
    this.step = step;
    this.test = test;
    this.session = session;
  }

  /** The page may give the step another reading than it was planned with. */
  readAs(clauses: Clause[]): void {
    if (!("clauses" in this.step) || this.step.clauses !== clauses)
      this.step = { ...this.step, via: "language", clauses };
  }

  get brief(): StepBrief {
    this.#brief ??= briefOf(this.step, this.test, this.session);
    return this.#brief;
  }

  get signal(): AbortSignal {
    return this.session.signal;
  }

  readonly redact = (text: string): string => this.session.secrets.redact(text);

  readonly offClock = <Value>(waiting: () => Promise<Value>): Promise<Value> =>
    this.session.clock.whileStopped(waiting);

  get caseName(): string {
    const { title, source } = this.test;
    return this.session.secrets.redactForGood(this.redact(`${title} (${describeSource(source)})`));
  }

  look() {
    return this.session.driver.look();
  }

  screenshot() {
    return this.session.surface.screenshot({ secrets: this.session.secrets.toPaint() });
  }

  spend(usage: Usage): void {
    this.usage = sumUsage([this.usage, usage]);
  }

  async run(op: Op): Promise<OpResult> {
    const { step, test, session } = this;
    const rule = ruleOf(op);
    if (rule !== undefined) return this.#skip(op, rule);
    const secrets = JSON.stringify(op).includes("{{secret ") ? this.brief.values : {};
    // An engine, and so a lock file, gives an account by its name. That may mean going to its login page first.
    const [first = op, login] = isAction(op, "loginAs") ? expandNames(op, session.project.settings) : [];
    const result = await performOp(first, step, test, session, secrets);
    this.results.push(result);
    return login && result.status === "passed" ? this.run(login) : result;
  }

  /** A lock file's skip lasts only while the rule has the words for it. */
  #skip(op: Op, words: string): OpResult {
    const { rule = "" } = this.session.project.settings;
    const stands = [rule, fillVariables(rule, this.brief.open).filled].some((each) => each.includes(words));
    const result = opResultOf(op, stands ? { status: "passed" } : unverifiable(message("model.ruleGone", words)));
    this.results.push(result);
    return result;
  }

  /** Runs alternatives until one passes, which alone stays among the results. They fail only if each does. */
  async runEither([first, ...others]: [Op, ...Op[]]): Promise<OpResult> {
    const from = this.results.length;
    let result = await this.run(first);
    for (const op of others) {
      if (result.status !== "failed" && result.status !== "unverifiable") break;
      const next = await this.run(op);
      if (next.status === "passed") this.results.splice(from, Infinity, next);
      if (next.status !== "failed") result = next;
    }
    return result;
  }

  perform(op: Op): Promise<Outcome> {
    return this.performEither([op]);
  }

  async performEither(checks: [Op, ...Op[]]): Promise<Outcome> {
    const { op: _op, meaning: _meaning, status, ...outcome } = await this.runEither(checks);
    this.signal.throwIfAborted();
    if (status === "error" || status === "skipped") throw new JobError(causeOf(outcome));
    return { status, ...outcome };
  }

  async performAs(op: Action, work: (act: Act) => Promise<unknown>): Promise<Outcome> {
    const outcome = await this.session.driver.run({ selectors: [] }, (act) => work(act).then(() => ({})));
    this.results.push(opResultOf(op, outcome));
    return outcome;
  }

  /** Hands a task to the engine. While it acts, no button or script can take a tab to an origin that is not named. */
  async handOver(engine: Engine, work: keyof Engine, task: Task): Promise<StepEnding> {
    const handle = async (): Promise<StepEnding> => {
      const surface = browserOf(this.session);
      if ((work === "check" && !task.followsGoal) || !surface) return engine[work](task, this);
      const origins = task.origins.flatMap((origin) => [origin, surface.reachable(origin)]);
      const [ending, blocked] = await withinOrigins(surface, origins, () => engine[work](task, this));
      return blocked ? unverifiable(message("assist.strangeOrigin", blocked)) : ending;
    };
    return untilAborted(this.signal, handle).catch(conclusionOfError);
  }
}
