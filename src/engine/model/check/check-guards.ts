// A model's checks are evaluated only if they say what the expectation says: no less, and nothing taken from the page.
import type { Check } from "../../../core/op/check.ts";
import { type Claim, literalsOf } from "../../../core/test/statement.ts";
import { describeOp, describeTarget } from "../../../locales/en/describe.ts";
import { evaluate } from "../../../screen/checks/evaluate.ts";
import type { PageState } from "../../../screen/page-state.ts";
import { isAmount, numberIn } from "../../../screen/text/quantities.ts";
import { containsWords } from "../../../screen/text/words.ts";
import type { Task } from "../../engine.ts";
import { Refusal, refuse } from "../refusal.ts";
import { wordsOf } from "../words.ts";
import { requireFittingForm } from "./check-form.ts";
import { placeNamesOf, placesOf, targetsOf, valuesOf } from "./check-parts.ts";
import { requireTable } from "./check-table.ts";
import { claimsOf, statedValue, wordingOf } from "./claims.ts";
import { requireCover } from "./cover.ts";
import { type PageWords, pageWordsOf } from "./page-words.ts";
import { isPhraseOf, usesLiteral } from "./remainder.ts";
import { DENIALS } from "./signs.ts";
import { contentOf, countsIn } from "./vocabulary.ts";

export const isStated = (text: string, { statement, data }: Task): boolean =>
  [statement.text, ...(statement.table?.flat() ?? []), ...data.map(({ value }) => value)].some((said) =>
    containsWords(said, text),
  );

function requireStatedValues(check: Check, task: Task): void {
  const { statement, variables } = task;
  const numbers = literalsOf(statement)
    .filter(({ kind }) => kind === "number")
    .map(({ text }) => numberIn(text));
  const spelt = countsIn(statement.text);
  for (const value of valuesOf(check)) {
    const variable = variables.find(({ name }) => value === `{{${name}}}`);
    const isNamed = variable && wordsOf(variable.name).every((word) => containsWords(statement.text, word));
    const isNumber = isAmount(value) && [...numbers, ...spelt].includes(numberIn(value));
    const isBlank = value === "" && check.check === "table";
    if (!isStated(value, task) && !isNamed && !isNumber && !isBlank)
      refuse(`"${value}" is not in the expectation. Expected values never come from the page.`);
  }
  if (
    check.check === "count" &&
    check.count > 0 &&
    ![...numbers, ...spelt].includes(check.count) &&
    !isStated(String(check.count), task)
  )
    refuse(`The expectation does not give the number ${check.count}.`);
}

function requireCanFail(check: Check): void {
  const [value = ""] = valuesOf(check);
  const repeatsPlace = !check.not && value !== "" && placeNamesOf(check).some((name) => containsWords(name, value));
  const anyCount = check.check === "count" && check.count === 0 && check.compare === (check.not ? "below" : "atLeast");
  const anyAddress = check.check === "page" && check.compare !== "is" && /^(?:h(?:ttps?)?)?[:/.]*$/.test(value);
  const anyThing =
    targetsOf(check).some(({ kind, name }) => !kind && !name) ||
    (check.check === "shown" && !value && /^(?:text|main|region)$/.test(check.target.kind ?? ""));
  if (repeatsPlace || anyCount || anyAddress || anyThing) refuse("It could not fail.");
}

/** A place in the model's own words must exist. A row must be one that the test speaks of, or any would do. */
function requireRealPlaces(check: Check, task: Task, context: PageState): void {
  const isKnown = (name: string) => isStated(name, task) || task.earlier.some((text) => containsWords(text, name));
  for (const { kind, name, ordinal = 1 } of placesOf(check)) {
    if (name && (kind === "row" || (!kind && check.check === "see")) && !isKnown(name.text))
      refuse(`The test does not speak of "${name.text}". If it is a section or a field, give its "kind".`);
    if (![1, 2, 3, -1].includes(ordinal) && !isStated(String(ordinal), task))
      refuse("It has a position that the expectation does not.");
  }
  const part = evaluate(context, check).miss?.part;
  if (part?.name && placesOf(check).includes(part) && !isStated(part.name.text, task))
    refuse(`The screen has no ${describeTarget(part)}.`);
}

/** "Its price" is that of the row that was last spoken of, and "Tea set" is not "Tea". */
function requireRowInQuestion(claim: Claim, check: Check, task: Task, page: PageWords): void {
  const { claims } = task.statement;
  const said = [...task.earlier, ...claims.slice(0, claims.indexOf(claim) + 1).map(wordingOf)];
  for (const { kind, name } of placesOf(check)) {
    if (kind !== "row" || !name) continue;
    const rivals = page.rivalsOf(name.text);
    const last = said.findLast((text) => [name.text, ...rivals].some((each) => containsWords(text, each))) ?? "";
    const meant = rivals.find(
      (rival) => containsWords(last, rival) && (!containsWords(last, name.text) || containsWords(rival, name.text)),
    );
    if (meant) refuse(`The expectation is about "${meant}", and this is another row.`);
  }
}

/** In "It is saved, and the price is 5", reading the 5 says nothing of the saving. */
function requireOwnValue(claim: Claim, check: Check, { statement }: Task): void {
  const values = check.check === "count" ? [...valuesOf(check), String(check.count)] : valuesOf(check);
  const states = (each: Claim) =>
    each.literals.some((literal) => usesLiteral(check, literal, each) === "value") ||
    values.some((value) => isPhraseOf(value, each) || countsIn(each.outline).map(String).includes(value));
  if (!states(claim) && statement.claims.some(states)) refuse("Its value belongs to another part of the expectation.");
}

export interface Cover {
  claim: Claim;
  check: Check;
  /** The check takes some of the tester's words to mean something, which no code can confirm. */
  guessed: boolean;
}

/** The checks that say all that the clause does. Throws a Refusal if there are none. */
function coversOf(claim: Claim, checks: Check[], task: Task, page: PageWords): Cover[] {
  const using = checks.filter((check) => claim.literals.every((literal) => usesLiteral(check, literal, claim)));
  if (using.length === 0)
    refuse(
      `No one check uses ${claim.literals.map(({ text }) => `"${text}"`).join(" together with ")}, exactly as written.`,
    );
  const faults: string[] = [];
  const covers = using.flatMap((check) => {
    // "Terms and Conditions" is one name, and no two claims.
    const isPartOfName =
      claim.literals.length === 0 &&
      !claim.outline.match(DENIALS) &&
      [...valuesOf(check), ...placeNamesOf(check)].some(
        (name) => /\band\b|,/.test(name) && containsWords(name, contentOf(claim.outline.toLowerCase()).join(" ")),
      );
    try {
      const guessed = !isPartOfName && requireCover(claim, check, page);
      if (!isPartOfName) requireOwnValue(claim, check, task);
      requireRowInQuestion(claim, check, task, page);
      return { claim, check, guessed };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(`${describeOp(check)}: ${error.message}`);
      return [];
    }
  });
  return covers.length > 0 ? covers : refuse(`For «${wordingOf(claim)}»: ${faults.join(" ")}`);
}

/** Throws a Refusal. With `mayJudge`, a clause that states no value may go without a check. */
export function guardChecks(checks: Check[], task: Task, context: PageState, mayJudge = false): Cover[] {
  if (checks.length === 0) refuse("There are no checks.");
  for (const check of checks) {
    try {
      requireStatedValues(check, task);
      requireCanFail(check);
      requireFittingForm(check, task, context);
      requireRealPlaces(check, task, context);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`${describeOp(check)}: ${error.message}`) : error;
    }
  }
  const page = pageWordsOf(context.view);
  const covers = claimsOf(task.statement).flatMap((claim) => {
    try {
      return coversOf(claim, checks, task, page);
    } catch (error) {
      if (error instanceof Refusal && mayJudge && statedValue(claim) === undefined) return [];
      throw error;
    }
  });
  const extra = checks.find((check) => !covers.some((cover) => cover.check === check));
  if (extra) refuse(`${describeOp(extra)}: The expectation does not call for it.`);
  if (task.statement.table) requireTable(task.statement.table, checks);
  return covers;
}
