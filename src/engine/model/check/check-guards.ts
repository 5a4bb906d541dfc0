// A model's checks are evaluated only if they use all that the expectation states, and take nothing from the page.

import type { Check } from "../../../core/op/check.ts";
import type { Target } from "../../../core/op/target.ts";
import type { Claim, Literal, Statement } from "../../../core/test/statement.ts";
import { literalsOf } from "../../../core/test/statement.ts";
import { message } from "../../../locales/messages.ts";
import * as words from "../../../locales/model-words.ts";
import { YES } from "../../../locales/page-words.ts";
import { bind } from "../../../screen/bind/bind.ts";
import { evaluate } from "../../../screen/checks/evaluate.ts";
import { collectionOfRow } from "../../../screen/model/collections.ts";
import { mainHeadings, otherNamesOf } from "../../../screen/model/identity.ts";
import type { PageState } from "../../../screen/page-state.ts";
import { mentions } from "../../../screen/text/nouns.ts";
import { isAmount, numberIn } from "../../../screen/text/quantities.ts";
import { containsWords, fold, occurrences } from "../../../screen/text/words.ts";
import { isField, textOf, textsIn } from "../../../screen/things.ts";
import type { Task } from "../../engine.ts";
import { refuse } from "../refusal.ts";
import { isCode, isSameName, wordsOf } from "../words.ts";
import { about, isNegative, placesOf, targetsOf, useOfLiteral, valuesOf } from "./check-parts.ts";
import { requireTable } from "./check-table.ts";
import { countsIn, mentionsIn, withoutLiteral } from "./claims.ts";
import { type Cover, coverOf } from "./cover.ts";
import { requireEvidence } from "./evidence.ts";
import { homesOf } from "./homes.ts";
import { requireSameDirection } from "./sense.ts";

export const isStated = (text: string, { statement }: Task): boolean =>
  [statement.text, ...(statement.table?.flat() ?? [])].some((said) => containsWords(said, text));

/** The case has given it: in this step, in its data, or in what an earlier step said or entered. */
const isGiven = (text: string, task: Task) =>
  isStated(text, task) || [...task.given, ...task.earlier].some((said) => containsWords(said, text));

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
      refuse(message("fit.notInTest", value));
  }
  if (check.check === "count") {
    // "Some" and "several" give no number, and ask for more than none or one.
    const isSome = check.count <= (check.compare === "atLeast" ? 2 : check.compare === "above" ? 1 : 0);
    if (!isSome && !numbers.includes(check.count) && !isStated(`${check.count}`, task))
      refuse(message("fit.ownNumber", check.count));
  }
  const seconds = statement.claims.flatMap(mentionsIn).filter(({ after }) => words.SECONDS.test(after));
  if (check.timeoutMs && !seconds.some(({ literal }) => numberIn(literal.text) === (check.timeoutMs ?? 0) / 1000))
    refuse(message("fit.ownTime"));
  if (check.eventually && !words.IN_THE_END.test(fold(statement.text))) refuse(message("fit.ownWait"));
}

function requireSoundForm(check: Check, { statement }: Task, page: PageState): void {
  const [value = ""] = valuesOf(check);
  const anyCount = check.check === "count" && check.count === 0 && check.compare === (check.not ? "below" : "atLeast");
  const anyAddress = check.check === "page" && check.compare !== "is" && /^(?:h(?:ttps?)?)?[:/.]*$/.test(value);
  const anyThing =
    targetsOf(check).some(({ kind, name }) => !kind && !name) ||
    (check.check === "shown" && !value && /^(?:text|main|region)$/.test(check.target.kind ?? ""));
  if (anyCount || anyAddress || anyThing) refuse(message("fit.cannotFail"));
  if (targetsOf(check).some(({ kind, where }) => where && kind !== "row"))
    refuse(message("fit.whereNoRow"), '"where" is for a row.');
  const own = check.check === "shown" || check.check === "count" ? check.target : undefined;
  const isLoose = (target: Target) =>
    target.partial &&
    ((target.kind !== "row" && target.kind !== "heading") ||
      target === own ||
      bind(page, target, "scope").things.length !== 1);
  if (targetsOf(check).some(isLoose))
    refuse(message("fit.partOfName"), '"partial" is for the one row or heading that a check looks in.');
  if (check.check === "table" && !statement.table) refuse(message("fit.noTable"), 'Use "reads" for a cell.');
  if (check.check === "entries" && check.not && !statement.table)
    refuse(message("fit.listDiffers"), 'For an absence, use "see" or "shown" with "not".');
  // What is by a field belongs to it. What is by a row or a link may be its neighbour's.
  if (check.check === "see" && check.near && !bind(page, check.near, "fill").things.some(isField))
    refuse(message("fit.nearNoField"), '"near" is for the words by a named field. Use "within", or "reads".');
  requireSameDirection(fold(statement.text), check);
}

/** A place in the model's own words must exist. A row must be one that the test speaks of, or any would do. */
function requireRealPlaces(check: Check, task: Task, page: PageState): void {
  for (const { kind, name, where = [] } of placesOf(check)) {
    const names = [
      kind === "row" || (!kind && check.check === "see") ? name : undefined,
      ...where.map(({ value }) => value),
    ];
    const strange = names.find((each) => each && !isGiven(each.text, task));
    if (strange) refuse(message("fit.ownPlace", strange.text), 'If it is a section or a field, give its "kind".');
  }
  const part = evaluate(page, check).miss?.part;
  if (part?.name && placesOf(check).includes(part) && !isGiven(part.name.text, task))
    refuse(message("fit.noPlace", { target: part }));
}

/** "Tea" is the name of "[New] Tea" and of "Issue 19: Tea", and not of "Tea set". */
function requireNoNearName(check: Check, { statement }: Task, page: PageState): void {
  const quoted = statement.claims
    .flatMap(mentionsIn)
    .filter(({ literal, before }) => literal.kind === "quoted" && !words.HAS_WORDS.test(before));
  for (const target of placesOf(check)) {
    const name = fold(target.name?.text ?? "");
    if (!target.partial || isCode(name) || !quoted.some(({ literal }) => isSameName(literal.text, name))) continue;
    const standsApart = (text: string) =>
      occurrences(text, name).some(
        ({ start, end }) => !/\p{L} ?$/u.test(text.slice(0, start)) && !/^ ?\p{L}/u.test(text.slice(end)),
      );
    const texts = bind(page, target, "scope").things.flatMap(textsIn).map(textOf);
    const near = texts.find((text) => containsWords(text, name));
    if (near && !texts.map(fold).some(standsApart)) refuse(message("fit.nearName", target.name?.text ?? "", near));
  }
}

/** Where two lists have a record of one name, the case must show which is meant, by the list's name or by a column. */
function requireKnownList(check: Check, { statement, title, earlier }: Task, page: PageState): void {
  const cell = targetsOf(check).find(({ kind }) => kind === "cell");
  for (const { within, ...row } of placesOf(check)) {
    const name = row.name ?? row.where?.[0]?.value;
    if (row.kind !== "row" || !name || !within) continue;
    const lists = bind(page, row, "scope")
      .things.flatMap((each) => collectionOfRow(each) ?? [])
      .filter(({ headers }) => !cell?.name || headers.some((each) => isSameName(textOf(each), cell.name?.text ?? "")));
    if (new Set(lists.filter(({ incidental }) => !incidental)).size < 2) continue;
    const isSaid = [statement.text, title, ...earlier].some((said) => within.name && mentions(said, within.name.text));
    const isPlaced = statement.claims.some((claim) => homesOf(claim, page.view).areas.length > 0);
    if (!isSaid && !isPlaced) refuse(message("fit.whichList", name.text));
  }
}

/** On Tea's own page, '"Tea" costs 4' is a check of the heading and another of the price. */
function withoutSubject(statement: Statement, checks: Check[], { view }: PageState): Statement {
  const isOfTitle = (check: Check) =>
    (check.check === "page" && check.part === "title") ||
    targetsOf(check).some(({ kind }) => kind === "heading" || kind === "navigation" || kind === "header");
  const titles = checks.filter((check) => isOfTitle(check) && !isNegative(check)).flatMap(valuesOf);
  if (titles.length === 0) return statement;
  const names = [...mainHeadings(view.root).map(textOf), ...otherNamesOf(view), view.title];
  // "Tea set" is not about Tea, and "Issue 19: Tea" is about both.
  const isCalled = (name: string, { kind, text }: Literal) =>
    kind === "quoted"
      ? [name, ...name.split(/[:：|>›»]| [-–—] /)].some((part) => isSameName(part, text))
      : containsWords(name, text);
  const isSubject = (literal: Literal) =>
    names.some((name) => isCalled(name, literal)) && titles.some((title) => containsWords(title, literal.text));
  const isSaidWhole = (claim: Claim) =>
    checks.some((check) => claim.literals.every((literal) => useOfLiteral(check, literal, claim)));
  const claims = statement.claims.map((claim) => {
    // A number names a record in "ticket 18 is…", and not in '"Tea" costs 4'.
    const mayName = mentionsIn(claim)
      .filter(
        ({ literal, before }, at) =>
          literal.kind !== "number" || (at === 0 && before !== "" && !words.EQUATES.test(before)),
      )
      .map(({ literal }) => literal);
    const subject = isSaidWhole(claim) ? undefined : mayName.find(isSubject);
    return withoutLiteral(claim, (literal) => literal === subject);
  });
  return { ...statement, claims };
}

/** Throws a Refusal if the check holds on this Screen for another reason than its clause gives. */
export const guardEvidence = (check: Check, cover: Cover, page: PageState): void =>
  about(check, () => requireEvidence(check, cover.claimsOf.get(check) ?? [], page));

/** Throws a Refusal. With `isJudged`, the checks need say only what the expectation states as values. */
export function guardChecks(checks: Check[], task: Task, page: PageState, isJudged = false): Cover {
  const { statement } = task;
  if (checks.length === 0 && !isJudged) refuse(message("fit.noChecks"));
  if (checks.length === 0 && statement.table) refuse("A table is never left to its judgement.");
  for (const check of checks)
    about(check, () => {
      requireStatedValues(check, task);
      requireSoundForm(check, task, page);
      requireRealPlaces(check, task, page);
      requireNoNearName(check, task, page);
      requireKnownList(check, task, page);
    });
  // "There are 2 open orders", as a precondition, does not mind a third.
  const isCompared = words.COMPARISONS.some(([, pattern]) => fold(statement.text).match(pattern));
  const asSaid = checks.map(
    (check): Check =>
      task.isPrecondition && check.check === "count" && check.compare === "atLeast" && !isCompared
        ? { ...check, compare: "is" }
        : check,
  );
  const { claimsOf, ...rest } = coverOf(asSaid, withoutSubject(statement, checks, page), isJudged);
  const cover = {
    ...rest,
    claimsOf: new Map(checks.map((check, at) => [check, claimsOf.get(asSaid[at] ?? check) ?? []])),
  };
  if (statement.table) requireTable(statement.table, checks);
  for (const check of checks) guardEvidence(check, cover, page);
  return cover;
}
