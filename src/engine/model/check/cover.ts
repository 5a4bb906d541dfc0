// Which checks answer for which clauses. A clause that states a value must have one; the rest are for the reader to match.

import type { Message } from "../../../core/message.ts";
import type { Check } from "../../../core/op/check.ts";
import type { Claim, Statement } from "../../../core/test/statement.ts";
import { message, sentences } from "../../../locales/messages.ts";
import { ABSENCE, EVERY, LACK_OF_STATE, NAMED_VALUE, STATES } from "../../../locales/model-words.ts";
import { containsWords, fold } from "../../../screen/text/words.ts";
import { inAlternatives } from "../../alternatives.ts";
import { Refusal, refusalOf, refuse } from "../refusal.ts";
import { about, isNegative, placeNamesOf, useOfLiteral, valuesOf } from "./check-parts.ts";
import { alternativesOf, claimsOf, hasNegation, markedOf, mentionsIn, statedValue, wordingOf } from "./claims.ts";
import { denialIn, requireSameSense } from "./sense.ts";

export interface Cover {
  /** The clauses whose literals each check uses. */
  claimsOf: Map<Check, Claim[]>;
  /** Those that state no value, and so are tied to no check. */
  open: Claim[];
  /** Alternatives that state no value, beside others that do. */
  otherwise: Claim[];
}

const textsOf = (check: Check) => [
  ...valuesOf(check),
  ...placeNamesOf(check),
  ...(check.check === "count" ? [String(check.count)] : []),
];
const states = (check: Check, value: string) => textsOf(check).some((text) => containsWords(text, value));

/** The checks that use a clause's literals together: "Tea" somewhere and "4" somewhere is no price. */
function usingLiterals(claim: Claim, checks: Check[]): Check[] {
  const { literals } = claim;
  const uses = (check: Check) => literals.filter((literal) => useOfLiteral(check, literal, claim));
  // In 'the Owner of "Ann" is "Ann"', one use is not two.
  const hasEnough = (check: Check) =>
    literals.every(
      ({ text }, _at, all) =>
        all.filter((other) => other.text === text).length <=
        Math.max(1, textsOf(check).filter((each) => each === text).length),
    );
  const whole = checks.filter((check) => uses(check).length === literals.length && hasEnough(check));
  if (whole.length > 0) return whole;

  const parts = checks.filter((check) => uses(check).length > 0 && uses(check).length < literals.length);
  const isAllUsed = literals.every((literal) => parts.some((check) => uses(check).includes(literal)));
  const isOfOneThing = literals.some((literal) =>
    parts.every((check) => useOfLiteral(check, literal, claim) === "place"),
  );
  const isList = mentionsIn(claim).every(({ before }, at) => at === 0 || !/\p{L}/u.test(before));
  const readsOwnField = (check: Check) =>
    check.check === "reads" &&
    (check.target.kind ?? "field") === "field" &&
    containsWords(claim.outline, check.target.name?.text ?? "?");
  return isAllUsed && (isOfOneThing || isList || parts.every(readsOwnField)) ? parts : [];
}

function refuseFor(claim: Claim, faults: Refusal[]): never {
  const why = message("fit.ofClause", wordingOf(claim), sentences(...faults.map((fault) => fault.why)));
  const told = faults.map((fault) => fault.message).join(" ");
  throw new Refusal(`For «${wordingOf(claim)}»: ${told}`, why);
}

const together = (values: (string | undefined)[]): Message =>
  values.map((value = "") => message("fit.value", value)).reduce((first, next) => message("fit.together", first, next));

/** The checks that say what a clause states. None, if it states no value. Throws a Refusal. */
function checksFor(claim: Claim, checks: Check[], isJudged: boolean): Check[] {
  const value = statedValue(claim);
  const hasLiterals = claim.literals.length > 0;
  const choose = (among: Check[]) =>
    hasLiterals ? usingLiterals(claim, among) : among.filter((check) => value !== undefined && states(check, value));
  const using = choose(checks);
  const faults = using.map((check) => refusalOf(() => about(check, () => requireSameSense(claim, check, checks))));
  const fitting = choose(using.filter((_, at) => faults[at] === undefined));
  if (using.length > 0 && fitting.length === 0)
    refuseFor(
      claim,
      faults.flatMap((fault) => fault ?? []),
    );
  if (fitting.length === 0 && isJudged && value !== undefined)
    refuse(`A stated value such as "${value}" is never left to its judgement. Give a check for «${wordingOf(claim)}».`);
  const [named] = NAMED_VALUE.exec(claim.outline) ?? [];
  const lacksNamed = named && !fitting.some((check) => states(check, named) || check.check === "state");
  const lacks = lacksNamed ? [named] : hasLiterals ? claim.literals.map(({ text }) => text) : [value];
  if (lacksNamed || (fitting.length === 0 && !isJudged && lacks[0] !== undefined))
    refuse(message("fit.lacksValues", together(lacks)));
  return fitting;
}

/** Even where no value is stated, a negation is never made up, nor lost. */
function requireDenials({ claimsOf: tied, open, otherwise }: Cover, { table }: Statement, isJudged: boolean): void {
  const loose = [...tied].flatMap(([check, claims]) => (claims.length === 0 ? check : []));
  const said = [...open, ...otherwise].map(markedOf).join(", ");
  const negative = loose.find(isNegative);
  const mayBeDenied =
    hasNegation(said) || [ABSENCE, LACK_OF_STATE, EVERY, STATES.empty].some((words) => words?.test(said));
  if (negative && !table && !mayBeDenied) about(negative, () => refuse(message("fit.ownNegation")));
  const rest = loose.flatMap(valuesOf).reduce((text, value) => text.replace(fold(value), " "), said);
  const denial = hasNegation(rest) && denialIn(rest);
  const mayDeny = (check: Check) => isNegative(check) || check.check === "state" || check.check === "count";
  if (denial && !isJudged && open.length === 1 && loose.length > 0 && !loose.some(mayDeny))
    refuse(message("fit.lacksNegation", denial), 'If no check can say it, answer "judge".');
}

/** Throws a Refusal. With `isJudged`, a quotation that is only a clause's subject may go without a check. */
export function coverOf(checks: Check[], statement: Statement, isJudged: boolean): Cover {
  const sets = inAlternatives(checks);
  const singles = sets.filter(({ length }) => length === 1).flat();
  const eithers = sets.filter(({ length }) => length > 1);
  const cover: Cover = { claimsOf: new Map(checks.map((check) => [check, []])), open: [], otherwise: [] };
  for (const claim of claimsOf(statement)) {
    const alternatives = alternativesOf(claim);
    const either = alternatives.length > 1 ? eithers.shift() : undefined;
    const bare = alternatives.filter((each) => {
      const fitting = checksFor(each, either ?? singles, isJudged);
      for (const check of fitting) cover.claimsOf.get(check)?.push(each);
      return fitting.length === 0;
    });
    if (!either && alternatives.length - bare.length > 1) refuse(message("fit.lacksOr"), 'Give "or": true.');
    if (either && either.filter((check) => cover.claimsOf.get(check)?.length === 0).length > bare.length)
      refuse(message("fit.moreAlternatives"));
    if (bare.length === alternatives.length) cover.open.push(claim);
    else cover.otherwise.push(...bare);
  }
  if (eithers.length > 0) refuse(message("fit.ownOr"), 'Leave "or" out.');
  requireDenials(cover, statement, isJudged);
  return cover;
}
