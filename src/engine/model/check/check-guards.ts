// A model's checks are evaluated only if they use all that the expectation states, and take nothing from the page.
import type { Check } from "../../../core/op/check.ts";
import { type Claim, literalsOf } from "../../../core/test/statement.ts";
import { describeOp, describeTarget } from "../../../locales/en/describe.ts";
import * as words from "../../../locales/model-words.ts";
import { YES } from "../../../locales/page-words.ts";
import { bind } from "../../../screen/bind/bind.ts";
import { evaluate } from "../../../screen/checks/evaluate.ts";
import type { PageState } from "../../../screen/page-state.ts";
import { isAmount, numberIn } from "../../../screen/text/quantities.ts";
import { containsWords, fold } from "../../../screen/text/words.ts";
import { isField } from "../../../screen/things.ts";
import { inAlternatives } from "../../alternatives.ts";
import type { Task } from "../../engine.ts";
import { Refusal, refuse } from "../refusal.ts";
import { wordsOf } from "../words.ts";
import { isNegative, placeNamesOf, placesOf, targetsOf, useOfLiteral, valuesOf } from "./check-parts.ts";
import { requireTable } from "./check-table.ts";
import { alternativesOf, claimsOf, countsIn, markedOf, mentionsIn, statedValue, wordingOf } from "./claims.ts";
import { requireEvidence } from "./evidence.ts";
import { requireSameDirection, requireSameSense } from "./sense.ts";

export const isStated = (text: string, { statement }: Task): boolean =>
  [statement.text, ...(statement.table?.flat() ?? [])].some((said) => containsWords(said, text));

/** The case has given it: in this step, in its data, or in what an earlier step quoted or entered. */
const isGiven = (text: string, task: Task) =>
  isStated(text, task) || task.given.some((value) => containsWords(value, text));

function requireStatedValues(check: Check, task: Task): void {
  const { statement, variables, earlier } = task;
  const stated = literalsOf(statement).flatMap(({ kind, text }) => (kind === "number" ? numberIn(text) : []));
  const numbers = [...stated, ...countsIn(statement.text), ...(words.ONE.test(fold(statement.text)) ? [1] : [])];
  for (const value of valuesOf(check)) {
    const name = variables.find((each) => value === `{{${each.name}}}`)?.name;
    const isNamed =
      name && [statement.text, ...earlier].some((said) => wordsOf(name).every((word) => containsWords(said, word)));
    const isNumber = isAmount(value) && numbers.includes(numberIn(value));
    // '"Tea" is available' says yes under Available, in whichever word the page has for that.
    const flag = check.check === "reads" && check.compare === "is" ? check.target.name?.text : undefined;
    if (flag && isStated(flag, task) && YES.test(fold(value))) continue;
    // What shows that a precondition holds need not be in its words, as it decides no expectation.
    if (
      !task.isPrecondition &&
      !isGiven(value, task) &&
      !isNamed &&
      !isNumber &&
      !(value === "" && check.check === "table")
    )
      refuse(`"${value}" is not in the test. Expected values never come from the page.`);
  }
  if (check.check === "count" && check.count > 0 && !numbers.includes(check.count) && !isStated(`${check.count}`, task))
    if (check.count > 1 || check.compare !== "atLeast")
      refuse(`The expectation does not give the number ${check.count}.`);
  const seconds = statement.claims.flatMap(mentionsIn).filter(({ after }) => words.SECONDS.test(after));
  if (check.timeoutMs && !seconds.some(({ literal }) => numberIn(literal.text) === (check.timeoutMs ?? 0) / 1000))
    refuse("The expectation does not give that time.");
  if (check.eventually && !words.IN_THE_END.test(fold(statement.text))) refuse("The expectation does not say to wait.");
}

function requireSoundForm(check: Check, { statement }: Task, page: PageState): void {
  const [value = ""] = valuesOf(check);
  const anyCount = check.check === "count" && check.count === 0 && check.compare === (check.not ? "below" : "atLeast");
  const anyAddress = check.check === "page" && check.compare !== "is" && /^(?:h(?:ttps?)?)?[:/.]*$/.test(value);
  const anyThing =
    targetsOf(check).some(({ kind, name }) => !kind && !name) ||
    (check.check === "shown" && !value && /^(?:text|main|region)$/.test(check.target.kind ?? ""));
  if (anyCount || anyAddress || anyThing) refuse("It could not fail.");
  if (check.check === "table" && !statement.table) refuse('The step has no table: use "reads" for a cell.');
  if (check.check === "entries" && check.not && !statement.table)
    refuse('For an absence, use "see" or "shown" with "not".');
  // What is by a field belongs to it. What is by a row or a link may be its neighbour's.
  if (check.check === "see" && check.near && !bind(page, check.near, "fill").things.some(isField))
    refuse('"near" is for the words by a named field. Use "within", or "reads".');
  requireSameDirection(fold(statement.text), check);
}

/** A place in the model's own words must exist. A row must be one that the test speaks of, or any would do. */
function requireRealPlaces(check: Check, task: Task, page: PageState): void {
  const isKnown = (name: string) => isGiven(name, task) || task.earlier.some((text) => containsWords(text, name));
  for (const { kind, name, where = [] } of placesOf(check)) {
    const names = [
      kind === "row" || (!kind && check.check === "see") ? name : undefined,
      ...where.map(({ value }) => value),
    ];
    const strange = names.find((each) => each && !isKnown(each.text));
    if (strange)
      refuse(`The test does not speak of "${strange.text}". If it is a section or a field, give its "kind".`);
  }
  const part = evaluate(page, check).miss?.part;
  if (part?.name && placesOf(check).includes(part) && !isKnown(part.name.text))
    refuse(`The screen has no ${describeTarget(part)}.`);
}

function about(check: Check, guard: () => void): void {
  try {
    guard();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${describeOp(check)}: ${error.message}`) : error;
  }
}

/** The checks that use a clause's literals together: "Tea" somewhere and "4" somewhere is no price. */
function checksFor(claim: Claim, checks: Check[]): Check[] {
  const { literals } = claim;
  const uses = (check: Check) => literals.filter((literal) => useOfLiteral(check, literal, claim));
  // In 'the Owner of "Ann" is "Ann"', one use is not two.
  const hasEnough = (check: Check) =>
    new Set(literals.map(({ text }) => text)).size === literals.length ||
    valuesOf(check).length + placeNamesOf(check).length > literals.length - Number(check.check === "see");
  const whole = checks.filter((check) => uses(check).length === literals.length && hasEnough(check));
  if (whole.length > 0) return whole;
  const partial = checks.filter((check) => uses(check).length > 0 && uses(check).length < literals.length);
  const isAllUsed = literals.every((literal) => partial.some((check) => uses(check).includes(literal)));
  const isOfOneThing = literals.some((literal) =>
    partial.every((check) => useOfLiteral(check, literal, claim) === "place"),
  );
  const isList = mentionsIn(claim)
    .slice(1)
    .every(({ before }) => !/\p{L}/u.test(before));
  const isEachLabelled = partial.every(
    (check) =>
      check.check === "reads" &&
      !check.target.within &&
      !check.target.kind?.startsWith("c") &&
      check.target.name &&
      containsWords(claim.outline, check.target.name.text),
  );
  return isAllUsed && (isOfOneThing || isList || isEachLabelled) ? partial : [];
}

/** Which clauses each check answers for. One check may use the literals of several, and must fit one of them. */
function assign(claim: Claim, checks: Check[]): Check[] {
  const faults: string[] = [];
  const using = checksFor(claim, checks);
  const fitting = using.filter((check) => {
    try {
      about(check, () => requireSameSense(claim, check));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(error.message);
      return false;
    }
  });
  if (using.length > 0 && checksFor(claim, fitting).length === 0)
    refuse(`For «${wordingOf(claim)}»: ${faults.join(" ")}`);
  return fitting;
}

function refuseUnused(claim: Claim, isJudged: boolean): never {
  const literals = claim.literals.map(({ text }) => `"${text}"`).join(" together with ");
  return refuse(
    isJudged
      ? `A stated value such as "${statedValue(claim)}" is never left to its judgement. Give a check for «${wordingOf(claim)}».`
      : `No one check uses ${literals || `"${statedValue(claim)}"`}, exactly as written.`,
  );
}

export interface Guarded {
  /** The clauses that each check was found to state. */
  claimsOf: Map<Check, Claim[]>;
  /** Those that no check does. They state no value. */
  open: Claim[];
  /** What would do in place of a set of alternatives, none of which holds. */
  otherwise: Claim[];
}

/** Throws a Refusal. With `isJudged`, a clause that states no value may go without a check. */
export function guardChecks(checks: Check[], task: Task, page: PageState, isJudged = false): Guarded {
  const { statement } = task;
  if (checks.length === 0 && !isJudged) refuse("There are no checks.");
  for (const check of checks)
    about(check, () => {
      requireStatedValues(check, task);
      requireSoundForm(check, task, page);
      requireRealPlaces(check, task, page);
    });

  const sets = inAlternatives(checks);
  const [single, eithers] = [sets.filter(({ length }) => length === 1).flat(), sets.filter(({ length }) => length > 1)];
  const guarded: Guarded = { claimsOf: new Map(checks.map((check) => [check, []])), open: [], otherwise: [] };
  /** Says whether the clause has a check. */
  function cover(claim: Claim, pool: Check[]): boolean {
    const value = statedValue(claim);
    const states = (check: Check) =>
      [...valuesOf(check), ...placeNamesOf(check), ...("count" in check ? [`${check.count}`] : [])].some((text) =>
        containsWords(text, value ?? ""),
      );
    const fitting =
      claim.literals.length > 0 || value !== undefined
        ? assign(claim, claim.literals.length > 0 ? pool : pool.filter(states))
        : [];
    const [named] = words.NAMED_VALUE.exec(claim.outline) ?? [];
    const isNamed = (check: Check) =>
      [...valuesOf(check), ...placeNamesOf(check)].some((text) => containsWords(text, named ?? ""));
    if (named && fitting.length > 0 && !fitting.some((check) => isNamed(check) || check.check === "state"))
      refuse(`No one check uses "${named}", exactly as written.`);
    for (const check of fitting) guarded.claimsOf.get(check)?.push(claim);
    if (fitting.length === 0 && (value !== undefined || (claim.literals.length > 0 && !isJudged)))
      refuseUnused(claim, isJudged);
    return fitting.length > 0;
  }
  for (const claim of claimsOf(statement)) {
    const alternatives = alternativesOf(claim);
    if (alternatives.length === 1) {
      if (!cover(claim, single)) guarded.open.push(claim);
      continue;
    }
    const pool = eithers.shift() ?? single;
    const bare = alternatives.filter((each) => !cover(each, pool));
    if (pool === single && alternatives.length - bare.length > 1) refuse('One of these is enough: give "or": true.');
    if (pool !== single && pool.filter((check) => guarded.claimsOf.get(check)?.length === 0).length > bare.length)
      refuse("There are more alternatives than the expectation gives.");
    (bare.length === alternatives.length ? guarded.open : guarded.otherwise).push(
      ...(bare.length === alternatives.length ? [claim] : bare),
    );
  }
  if (eithers.length > 0) refuse('The expectation gives no such alternatives: leave "or" out.');

  // What states no value is for the reader to match, but a negation is never lost or made up.
  const rest = checks.filter((check) => guarded.claimsOf.get(check)?.length === 0);
  const open = [...guarded.open, ...guarded.otherwise].map(markedOf).join(", ");
  const denies = [words.NEGATION, words.ABSENCE, words.LACK_OF_STATE, words.EVERY, words.STATES.empty];
  const negative = rest.find(isNegative);
  if (negative && !statement.table && !denies.some((pattern) => pattern?.test(open)))
    about(negative, () => refuse("It is negated, and the expectation is not."));
  const [negation] =
    isJudged || rest.length === 0
      ? []
      : (words.NEGATION.exec(rest.flatMap(valuesOf).reduce((said, value) => said.replace(fold(value), " "), open)) ??
        []);
  const isDenial = (check: Check) => isNegative(check) || check.check === "state" || check.check === "count";
  if (negation && guarded.open.length === 1 && !rest.some(isDenial))
    refuse(`The checks lack the negation "${negation}".`);

  if (statement.table && isJudged && checks.length === 0) refuse("A table is never left to its judgement.");
  if (statement.table) requireTable(statement.table, checks);
  for (const check of checks) guardEvidence(check, guarded, page);
  return guarded;
}

/** Throws a Refusal if the check holds on this Screen for another reason than its clause gives. */
export const guardEvidence = (check: Check, guarded: Guarded, page: PageState): void =>
  about(check, () => requireEvidence(check, guarded.claimsOf.get(check) ?? [], page));
