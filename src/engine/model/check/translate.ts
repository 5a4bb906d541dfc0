import type { Action } from "../../../core/op/action.ts";
import type { Check } from "../../../core/op/check.ts";
import { type Claim, literalsOf } from "../../../core/test/statement.ts";
import { describeOp } from "../../../locales/en/describe.ts";
import { message } from "../../../locales/messages.ts";
import { CHECKABLE, COMPLAINS } from "../../../locales/model-words.ts";
import { unverifiable } from "../../../locales/results.ts";
import type { Use } from "../../../screen/bind/query.ts";
import { evaluate } from "../../../screen/checks/evaluate.ts";
import type { PageState } from "../../../screen/page-state.ts";
import { containsWords } from "../../../screen/text/words.ts";
import type { Thing } from "../../../screen/things.ts";
import { inAlternatives } from "../../alternatives.ts";
import type { Ending, Stage, Task } from "../../engine.ts";
import { aimAt } from "../act/locate.ts";
import { declined, type Model } from "../consult.ts";
import { briefing, quoteStep, section } from "../prompt/briefing.ts";
import { showScreen } from "../prompt/show-screen.ts";
import { asRefusal, Refusal, refuse } from "../refusal.ts";
import { guardChecks, guardEvidence, isStated } from "./check-guards.ts";
import { isBareMessage, valuesOf } from "./check-parts.ts";
import { CHECKS, type Proposal, toCheck, withoutNumber } from "./check-reply.ts";
import { wordingOf } from "./claims.ts";
import { isCloseCall, mayHold } from "./close-calls.ts";
import type { Cover } from "./cover.ts";
import { judge } from "./judge.ts";
import { guardDestination, lookElsewhere, mayLookElsewhere, withoutAddress } from "./look-elsewhere.ts";
import { readChecks } from "./reader.ts";

const MOST_TRANSLATIONS = 4;
const MOST_LOOKS = 4;
const MUST_LOOK =
  'It does not hold on this screen. Answer "look", with "to", only if it names a page, list or record that this screen is not. Otherwise answer "cannot", and the step fails.';

const holdsOn = (page: PageState, check: Check) => evaluate(page, check).status === "passed";

/**
 * A sentence's unquoted words may be a paraphrase, so their absence proves nothing. Once they have been found on the
 * page they are its own, and a replay that misses them fails.
 */
function strictestCheck(proposal: Proposal, task: Task, page: PageState): Check {
  const firm = toCheck(proposal, () => true);
  if (!firm.not && holdsOn(page, firm)) return firm;
  const { statement } = task;
  const stated = [...literalsOf(statement).map(({ text }) => text), ...(statement.table?.flat() ?? []), ...task.given];
  return toCheck(proposal, (text) => !isStated(text, task) || stated.some((literal) => containsWords(text, literal)));
}

/** Words that are expected as an error must not be the page's news of a success, now or on replay. */
function withTone(check: Check, { statement }: Task): Check {
  if (check.check !== "see" || check.not) return check;
  const claim = statement.claims.find(({ literals }) => literals.some(({ text }) => text === check.text.text));
  return COMPLAINS.test(claim?.outline ?? "") ? { ...check, tone: "error" } : check;
}

/** A toast may go while the model is thinking. Only "see" knows what it said. */
function withMemory(check: Check): Check {
  if (check.check !== "reads" || check.every || !isBareMessage(check.target)) return check;
  const { target, compare, value, ...rest } = check;
  if (compare !== "contains" && compare !== "is") return check;
  return { ...rest, check: "see", text: value, within: target, whole: compare === "is" || undefined };
}

/** One expectation under way. The model is told why checks were refused, and never that one failed. */
class Translation {
  /** A check has been tried that the page could not decide. */
  #wasUndecided: boolean;
  /** The steps that were taken to another page. */
  readonly looks: Action[] = [];
  /** A check that was offered found the stated value, accepted or not. */
  hasFoundValue = false;
  /** The page from which the first of the looks was taken. */
  #start?: PageState;
  #task: Task;
  readonly #model: Model;
  readonly #stage: Stage;

  constructor(model: Model, task: Task, stage: Stage) {
    [this.#model, this.#task, this.#stage] = [model, task, stage];
    this.#wasUndecided = task.doubt !== undefined;
  }

  get mayLook(): boolean {
    return this.looks.length < MOST_LOOKS && mayLookElsewhere(this.#task);
  }

  /** Throws a Refusal. */
  async look(to: number | string | undefined, things: Thing[], page: PageState): Promise<Ending | undefined> {
    if (!this.mayLook) refuse("It is to be told from this screen.");
    if (to === undefined) refuse('"look" needs a "to": the number of a link, tab or menu.');
    const taken = await lookElsewhere(to, { things, view: page.view }, this.#task, this.#stage);
    if (!("do" in taken)) return taken;
    this.looks.push(taken);
    this.#start ??= page;
    if (taken.do === "goto") this.#task = { ...this.#task, statement: withoutAddress(this.#task.statement, taken.url) };
    return undefined;
  }

  /** Throws a Refusal. With `isJudged`, the checks say only a part, and the whole is judged once they hold. */
  async settle(proposals: Proposal[], isJudged: boolean, page: PageState): Promise<Ending> {
    const task = this.#task;
    const checks = proposals
      .map((proposal) => withTone(withMemory(strictestCheck(proposal, task, page)), task))
      .map((check): Check => (task.isStill ? { ...check, timing: "still" } : check));
    const value = literalsOf(task.statement).at(-1)?.text;
    const findsValue = (check: Check) => value !== undefined && !check.not && valuesOf(check).includes(value);
    this.hasFoundValue ||= checks.some((check) => findsValue(check) && mayHold(page, check));
    const last = this.looks.at(-1);
    if (last && this.#start) guardDestination(checks, last, this.#start, page, task);
    const cover = guardChecks(checks, task, page, isJudged);
    const [checkable] = cover.open.flatMap(({ outline }) => CHECKABLE.exec(outline) ?? []);
    if (isJudged && checkable && !this.#wasUndecided)
      refuse(`What a check can tell, such as "${checkable}", is never left to its judgement. Try a check first.`);
    // Checks that hold and state no value add nothing to a judgement of the whole, so they need no reader.
    const isIdle = (check: Check) => isJudged && cover.claimsOf.get(check)?.length === 0 && holdsOn(page, check);
    if (!checks.every(isIdle)) await this.#requireSameReading(checks, isJudged, page);
    const { miss, closeCalls } = await this.#performAll(checks, cover, page);
    const hasOtherWay = cover.otherwise.length > 0;
    if (miss && !(isJudged && hasOtherWay && checks.length === 1)) return miss;
    if (miss) return this.#judge(cover.otherwise.map(wordingOf).join(" / "), cover.otherwise);
    if (closeCalls.length > 0) return this.#judge(task.statement.text, cover.open, closeCalls);
    if (!isJudged || (hasOtherWay && cover.open.length === 0))
      return { status: "passed", ops: [...this.looks, ...checks] };
    return this.#judge(task.statement.text, cover.open);
  }

  #judge(text: string, claims: Claim[], closeCalls?: string[]): Promise<Ending> {
    return judge(this.#model, { ...this.#task, statement: { text, claims }, closeCalls }, this.#stage);
  }

  /** Checks that ask for more than the sentence prove it if they hold, and disprove nothing. */
  async #requireSameReading(checks: Check[], isJudged: boolean, page: PageState): Promise<void> {
    const { answer, thought = "" } = await readChecks(this.#model, [...this.looks, ...checks], this.#task, this.#stage);
    const isEnough = answer === "stronger" && checks.every((check) => holdsOn(page, check));
    if (answer !== "same" && !(answer === "weaker" && isJudged) && !isEnough)
      refuse(
        `A reader found these checks ${answer === "different" ? "different from" : `${answer} than`} the expectation: ${checks.map(describeOp).join("; ")}. ${thought}`,
      );
  }

  /** Gives how the first check that does not hold ended, and what those before it left to a judge. */
  async #performAll(checks: Check[], cover: Cover, page: PageState): Promise<{ miss?: Ending; closeCalls: string[] }> {
    const closeCalls: string[] = [];
    for (const set of inAlternatives(checks)) {
      const outcome = await this.#stage.performEither(set);
      // Words that the page contradicts must not be explained away at a second try.
      const isContradicted = set[0].check === "reads" && outcome.paraphrase && outcome.box && outcome.bound;
      if (outcome.status === "failed" || (isContradicted && !this.#task.doubt)) return { miss: outcome, closeCalls };
      this.#wasUndecided ||= outcome.status !== "passed";
      // One that came to hold only now has not had its evidence tested.
      const late = set.filter((check) => !holdsOn(page, check));
      const now = late.length > 0 ? await this.#stage.look() : page;
      if (outcome.status !== "passed") {
        if (outcome.status !== "unverifiable" || set.length > 1 || !isCloseCall(now, set[0]))
          refuse(`${describeOp(set[0])}: It could not be decided. ${outcome.message}`);
        closeCalls.push(outcome.message ?? "");
      }
      for (const check of late) guardEvidence(check, cover, now);
    }
    return { closeCalls };
  }
}

/**
 * The model translates, and Sayso evaluates. `sign` is words that the model has already pointed to: if they do as the
 * check, it is not asked for one.
 */
export async function translate(model: Model, task: Task, stage: Stage, sign?: string): Promise<Ending> {
  const translation = new Translation(model, task, stage);
  const refusals: Refusal[] = [];
  if (sign) {
    const [seen, page] = [{ check: "see", text: sign } as const, await stage.look()];
    const isThere = holdsOn(
      page,
      toCheck(seen, () => true),
    );
    const ending = isThere && (await translation.settle([seen], false, page).catch(asRefusal));
    if (ending instanceof Refusal) refusals.push(ending);
    else if (ending) return ending;
  }
  const { looks } = translation;
  while (refusals.length < MOST_TRANSLATIONS) {
    const mustLook = task.hasFailedHere && looks.length === 0;
    if (mustLook && !translation.mayLook) return declined("cannot");
    const page = await stage.look();
    const screen = showScreen(page.view, task.statement, model.settings.modelScreenTokens, stage.redact);
    const asked = [
      quoteStep("The expectation:", task),
      task.isPrecondition ? "It is a precondition." : "",
      section(
        `The runner's own reading of it decided nothing, or may be about the wrong thing. If the case leaves open which thing is meant, answer "cannot":`,
        task.doubt && looks.length === 0 ? [task.doubt] : [],
      ),
      section(
        "To see it, you have done this:",
        looks.map((look) => `- ${describeOp(look)}`),
      ),
      mustLook
        ? MUST_LOOK
        : translation.mayLook
          ? 'If it is to be seen on another page, you may answer "look", with "to".'
          : "",
      section(
        "Your earlier answers were not accepted. Correct them:",
        refusals.map((refusal) => `- ${refusal.message}`),
      ),
    ];
    const prompt = briefing(task, screen, stage, ...asked);
    const reply = await model.client.ask(CHECKS, prompt, stage, await model.client.picture(stage));
    if (reply.answer === "cannot" || reply.answer === "ask")
      return { ...declined(reply.answer, reply.message ?? reply.thought), isContested: translation.hasFoundValue };
    if (mustLook && reply.answer !== "look") return declined("cannot");
    const settle = async () => {
      if (reply.answer === "look") return translation.look(reply.to, screen.things, page);
      const aim = (number: number, use: Use) =>
        aimAt(number, use, { things: screen.things, view: page.view }, task).target;
      const proposals = reply.checks.map((each) => withoutNumber(each, aim));
      return translation.settle(proposals, reply.answer === "judge", page);
    };
    const ending = await settle().catch(asRefusal);
    if (!ending) continue;
    if (!(ending instanceof Refusal))
      return ending.judged ? { ...ending, isContested: translation.hasFoundValue } : ending;
    // A model that repeats itself has no better answer.
    const isRepeated = refusals.at(-1)?.message === ending.message;
    refusals.push(ending);
    if (isRepeated) break;
  }
  return {
    ...unverifiable(message("model.noSoundCheck", refusals.at(-1)?.why ?? "")),
    isContested: translation.hasFoundValue,
  };
}
