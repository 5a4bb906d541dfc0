import type { Message } from "../../core/message.ts";
import { isCheck, type Op } from "../../core/op/op.ts";
import type { StepResult } from "../../core/run/result.ts";
import { isPrecondition } from "../../core/test/case.ts";
import type { PlannedCase, PlannedStep } from "../../core/test/job.ts";
import { checksAmong, expectationOf, faultOfChecks } from "../../execute/assist/lesson-rules.ts";
import { briefOf, type StepBrief } from "../../execute/assist/step-brief.ts";
import { type Locale, message } from "../../locales/messages.ts";
import { generalise } from "../../resolve/lock/generalise.ts";
import { isVague, partsToTeach, whyLessonUnfit } from "../../resolve/lock/lesson-fit.ts";
import type { PageState } from "../../screen/page-state.ts";
import type { Thing } from "../../screen/things.ts";
import { decline } from "../declined.ts";
import { reachOf, saveLesson, type Taught } from "../files/lesson-files.ts";
import type { Workspace } from "../files/workspace.ts";
import type { LivePage } from "../page/live-page.ts";
import type { Offer, Scope, TakeView } from "../views.ts";
import { offersOfPage, offersOfSentence } from "./offers.ts";
import { Take } from "./take.ts";

interface Place {
  test: PlannedCase;
  step: PlannedStep;
  /** How the step has just missed. */
  result?: StepResult;
}

/** What one step means, as the tester shows it. */
export class Teaching extends Take {
  readonly #step: PlannedStep;
  readonly #brief: StepBrief;
  readonly #workspace: Workspace;

  constructor(live: LivePage, { test, step, result }: Place, workspace: Workspace, locale: Locale) {
    super(live, test, locale, step);
    [this.#step, this.#workspace, this.#brief] = [step, workspace, briefOf(step, test, live.session)];
    // A lesson stands for the whole step, so it begins with what the step has done already.
    const own = (result?.clauses ?? []).filter(({ text }) => text !== step.startsAt).flatMap(({ ops }) => ops);
    const done = own.flatMap(({ op, status }) => (status === "passed" && !isVague(op) ? op : []));
    this.recorder.splice(0, 0, ...done.map((op) => ({ ops: [this.#byName(op)] })));
  }

  #byName(op: Op): Op {
    const accounts = Object.entries(this.#workspace.settings.accounts);
    const [account] = accounts.find(([, { username }]) => "username" in op && username === op.username) ?? [];
    return account && "mustSucceed" in op && op.mustSucceed ? { do: "loginAs", account } : op;
  }

  get #onlyExpects(): boolean {
    return partsToTeach(this.#step).action === undefined;
  }

  /** Whether the tester's own hand has done the step, which then is not to be done again. */
  get hasActed(): boolean {
    return !this.#onlyExpects;
  }

  /** The lesson as it would be kept, or why it cannot be. */
  get #taught(): Taught | Message {
    const [{ lines }, step, { session, latest }] = [this.recorder, this.#step, this.live];
    if (lines.some(({ ops }) => ops.length === 0)) return message("lesson.lostLine");
    const shown = lines.flatMap((line) => line.ops);
    const ops = generalise(shown, step, this.#brief.earlier, this.#brief.open);
    const task = expectationOf(step, this.#brief);
    const fault =
      whyLessonUnfit(ops ?? shown, step) ??
      (task && latest && faultOfChecks(checksAmong(shown, this.#brief), task, latest));
    if (fault || !ops) return fault ?? message("lesson.notRepeatable");
    return { test: this.test, step, ops, secrets: session.secrets.list() };
  }

  get view(): TakeView {
    const [taught, step] = [this.#taught, this.#step];
    return {
      is: "lesson",
      lines: this.recorder.lines.map(({ ops, thing }) => ({ ops, thing })),
      fault: "code" in taught ? taught : undefined,
      reach: "code" in taught ? {} : reachOf(taught, this.#workspace),
      onlyExpects: this.#onlyExpects,
      mayCheck: isPrecondition(step) || partsToTeach(step).expectation !== undefined,
      data: (step.data ?? []).map(({ name, value }) => (name ? `${name}: ${value}` : value)),
      group: this.test.group,
    };
  }

  protected offersFor(thing: Thing | undefined, page: PageState): Offer[] {
    const task = expectationOf(this.#step, this.#brief);
    if (task) return offersOfSentence(task, thing, page, this.voice);
    // What shows that a precondition holds need not be in its words, as it decides no expectation.
    return offersOfPage(thing, page, this.voice, this.live.session.job.baseUrl).map(({ ops, holds }) => ({
      ops,
      holds,
    }));
  }

  protected override accepts({ status, via, clauses = [] }: StepResult): boolean {
    if (via === "flow" || via === "custom") return status === "passed";
    const onlyChecks = clauses.every(({ ops }) => ops.every(({ op }) => isCheck(op)));
    return status === "passed" || (status === "failed" && onlyChecks && !isPrecondition(this.#step));
  }

  async keep(scope: Scope): Promise<void> {
    const taught = this.#taught;
    if ("code" in taught) decline(taught);
    await this.keepPasswords();
    await saveLesson(taught, scope, this.#workspace);
  }
}
