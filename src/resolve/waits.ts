import { isAction, isCheck } from "../core/op/op.ts";
import { type Case, hasArgument, isOutcome, type Step } from "../core/test/case.ts";
import { type Clause, expandFlows, opsOf, type PlannedStep, type Resolution } from "../core/test/job.ts";
import { quotedMessage } from "../language/parse.ts";
import {
  explainGarbled,
  explainIndefinite,
  isDefinite,
  readStatedTime,
  readTime,
  type Time,
} from "../language/times/due-time.ts";
import { announcedSubject, findWait, timesIn } from "../language/times/find-wait.ts";
import { because, message } from "../locales/messages.ts";
import { TIME_VARIABLE } from "../locales/time-words.ts";
import { fillVariables, type Variables } from "../project/variables.ts";

interface WaitContext {
  variables: Variables;
  rule: string | undefined;
  /** What the built-in phrases alone make of a step. */
  understand(step: Step): Resolution | undefined;
  /** What the whole chain makes of it. */
  resolve(step: Step): PlannedStep;
}

/** A variable with no value yet may turn out to be any of these. */
const STAND_INS = ["1", "09:00", "1 h"];

function readWith(variables: Variables, text: string): Time | undefined {
  if (!text.includes("{")) return readTime(text);
  const { filled, missing } = fillVariables(text, variables);
  if (missing.length === 0) return /}$/.test(text) ? readStatedTime(filled) : readTime(filled);
  const guess = (value: string) => fillVariables(filled, Object.fromEntries(missing.map((name) => [name, value])));
  return STAND_INS.map((value) => readTime(guess(value).filled)).find(isDefinite);
}

const sentencesOf = (rule = "") => rule.split(/[。；;\n]|\.\s/).map((sentence) => sentence.trim());

/** The one time that a variable or the rule gives to a wait such as "T+1". */
function timeGivenTo(words: string, { variables, rule }: WaitContext): string | undefined {
  const byName = Object.entries(variables).flatMap(([name, value]) => (TIME_VARIABLE.test(name) ? [value] : []));
  const sentences = sentencesOf(rule);
  const ofWaits = sentences.filter((sentence) => wholeWaitOf(sentence));
  const sources = [
    [variables[words], variables[`${words}后`]].filter((value) => value !== undefined),
    sentences.filter((sentence) => sentence.toLowerCase().includes(words.toLowerCase())).flatMap(timesIn),
    byName,
    ofWaits.flatMap(timesIn),
  ];
  const times = sources.map((all) => all.filter((time) => isDefinite(readStatedTime(time)))).find((all) => all[0]);
  return new Set(times).size === 1 ? times?.[0] : undefined;
}

const mentionsMs = (clauses: Clause[], ms: number) =>
  clauses.some(({ ops }) => ops.some((op) => (isCheck(op) ? op.timeoutMs : op.do === "wait" && op.ms) === ms));

/** Takes the wait out of a step, and resolves what is left. A plain "wait 3 seconds" is left to the phrases. */
export function resolveWait(step: Step, around: WaitContext): PlannedStep | undefined {
  const read = (text: string) => readWith(around.variables, text);
  const isVariable = /^\$?\{+[^{}]+\}+$/.test(step.text);
  const found = findWait(isVariable ? fillVariables(step.text, around.variables).filled : step.text, read);
  if (!found || (found.isBare && isOutcome(step)) || quotedMessage(step)) return undefined;
  const stated = read(found.time);
  const { filled, missing } = fillVariables(found.time, around.variables);
  const phrased = around.understand(step);
  if (phrased && (found.isGarbled || missing.length > 0)) return undefined;
  if (phrased?.via === "language" && stated && "ms" in stated && mentionsMs(phrased.clauses, stated.ms))
    return undefined;
  if (found.isGarbled) return { ...step, via: "none", message: explainGarbled(filled) };

  const time = isDefinite(stated) ? found.time : timeGivenTo(filled, around);
  if (!time) return { ...step, via: "none", message: explainIndefinite(filled, step.text) };
  const after = !isOutcome(step) && announcedSubject(found.after) !== undefined ? "" : found.after;
  const wait = { time, sentence: step.text };
  if (!found.before && after) {
    const rest = around.resolve({ ...step, text: after });
    if (!rest.wait) return { ...rest, wait };
  } else if (!hasArgument(step)) {
    const [first, last] = [found.before, after].map((text) => {
      const part = text ? around.understand({ ...step, text }) : undefined;
      return !text ? [] : part?.via === "language" && !findWait(text, read) ? part.clauses : undefined;
    });
    if (first && last)
      return { ...step, via: "language", clauses: [...first, ...last], wait: { ...wait, afterClauses: first.length } };
  }
  return { ...step, via: "none", ...because(message("plan.waitAlone", found.time)) };
}

/** A sentence of the rule that does nothing but put the checks off: 次日北京时间 09:00 后验证. */
function wholeWaitOf(sentence: string): { time: string; subject: string } | undefined {
  const found = findWait(sentence.replace(/^(?:请|所有用例[均都]?|please )/i, ""));
  const subject = found && !found.before ? announcedSubject(found.after) : undefined;
  return found && subject !== undefined && isDefinite(readTime(found.time)) ? { time: found.time, subject } : undefined;
}

/** Whether the rule has any bearing on waits. */
export const ruleGivesTimes = (rule: string): boolean => timesIn(rule).length > 0;

const ruleWaits = new Map<string, ReturnType<typeof wholeWaitOf>[]>();
const waitsOnItsOwn = (step: PlannedStep) =>
  step.wait || opsOf(step).some((op) => isAction(op, "wait") && op.ms >= 60_000);

/** Puts the rule's wait before a case's last checks, unless the case has a wait of its own. */
export function withRuleWait(test: Case, steps: PlannedStep[], rule: string | undefined): PlannedStep[] {
  if (!rule || [...steps, ...expandFlows(steps)].some(waitsOnItsOwn)) return steps;
  if (!ruleWaits.has(rule)) ruleWaits.set(rule, sentencesOf(rule).map(wholeWaitOf));
  const words = [test.group, test.title, ...steps.map(({ text }) => text)].join("\n").toLowerCase();
  const wait = ruleWaits.get(rule)?.find((one) => one && words.includes(one.subject.toLowerCase().replace(/s$/, "")));
  const firstCheck = steps.findLastIndex((step) => !isOutcome(step)) + 1;
  return steps.map((step, index) => (wait && index === firstCheck ? { ...step, wait: { time: wait.time } } : step));
}
