// A model's checks are evaluated only if they say what the expectation says: no less, and nothing taken from the page.
import type { Check } from "../../core/check.ts";
import { describeOp, describeTarget } from "../../core/describe.ts";
import { type Claim, literalsOf, type Statement } from "../../core/statement.ts";
import type { Target } from "../../core/target.ts";
import type { Context } from "../../screen/checks/finding.ts";
import { evaluate } from "../../screen/evaluate.ts";
import { isAmount, numberIn } from "../../screen/quantities.ts";
import { containsWords, isSameText } from "../../screen/text.ts";
import type { Task } from "../engine.ts";
import { placeNamesOf, placesOf, targetsOf, valuesOf } from "./check-parts.ts";
import { requireCover } from "./cover.ts";
import { type PageWords, pageWordsOf } from "./page-words.ts";
import { Refusal, refuse } from "./refusal.ts";
import { contentOf, usesLiteral } from "./remainder.ts";
import { DENIALS } from "./signs.ts";
import { COUNTS } from "./vocabulary.ts";
import { isSameName, wordsOf } from "./words.ts";

/** "After saving," sets the scene, and claims nothing. */
const SCENE = /^(?:after|once|when|upon|on|finally|now)\b|[后时]$/i;

export const isStated = (text: string, { statement, data }: Task): boolean =>
  [statement.text, ...(statement.table?.flat() ?? []), ...data.map(({ value }) => value)].some((said) =>
    containsWords(said, text),
  );

export const claimsOf = ({ claims }: Statement): Claim[] =>
  claims.filter(
    ({ outline, literals }) =>
      literals.length > 0 || claims.length === 1 || (!SCENE.test(outline) && /\p{L}/u.test(outline)),
  );

function requireStatedValues(check: Check, task: Task): void {
  const { statement, variables } = task;
  const numbers = literalsOf(statement)
    .filter(({ kind }) => kind === "number")
    .map(({ text }) => numberIn(text));
  const spelt = Object.entries(COUNTS).flatMap(([count, words]) =>
    statement.text.toLowerCase().match(words) ? Number(count) : [],
  );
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
function requireRealPlaces(check: Check, task: Task, context: Context): void {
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

function requireTable(table: string[][], checks: Check[]): void {
  const same = (texts: string[], cells: string[]) =>
    texts.length === cells.length && texts.every((text, index) => isSameText(text, cells[index] ?? ""));
  const isHeader = (check: Check) =>
    table[0]?.length === 1 && placeNamesOf(check).some((name) => isSameName(name, table[0]?.[0] ?? ""));
  const whole = checks.some(
    (check) =>
      (check.check !== "table" || check.rows.length === table.length) &&
      same(valuesOf(check), table.slice(isHeader(check) && valuesOf(check).length < table.length ? 1 : 0).flat()),
  );
  const byRow = table.every(
    ([first = "", ...rest], index) =>
      (index === 0 && /^(?:value|值)$/i.test(rest[0] ?? "")) ||
      checks.some((check) =>
        rest.length === 0
          ? same(valuesOf(check), [first])
          : check.check === "reads" &&
            check.compare === "is" &&
            same(valuesOf(check), rest) &&
            placeNamesOf(check).some((name) => isSameName(name, first)),
      ),
  );
  if (!whole && !byRow)
    refuse(
      'The checks do not account for every cell of the table. Give it, unchanged, to one "table" or "entries" check.',
    );
}

/** Gives the checks that say all that the clause does, and notes each place that one of them has guessed. */
function covering(claim: Claim, checks: Check[], page: PageWords, guesses: Map<Check, Target>): Check[] {
  const using = checks.filter((check) => claim.literals.every((literal) => usesLiteral(check, literal, claim)));
  if (using.length === 0)
    refuse(
      `No one check uses ${claim.literals.map(({ text }) => `"${text}"`).join(" together with ")}, exactly as written.`,
    );
  const faults: string[] = [];
  const covers = using.filter((check) => {
    // "Terms and Conditions" is one name, and no two claims.
    const isPartOfName =
      claim.literals.length === 0 &&
      !claim.outline.match(DENIALS) &&
      [...valuesOf(check), ...placeNamesOf(check)].some(
        (name) => /\band\b|,/.test(name) && containsWords(name, contentOf(claim.outline.toLowerCase()).join(" ")),
      );
    try {
      const guess = isPartOfName ? undefined : requireCover(claim, check, page);
      if (guess) guesses.set(check, guess);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(`${describeOp(check)}: ${error.message}`);
      return false;
    }
  });
  return covers.length > 0 ? covers : refuse(faults.join(" "));
}

/** Throws a Refusal, or gives the places that the checks take the tester's words to mean, which no code can confirm. */
export function guardChecks(checks: Check[], task: Task, context: Context): Target[] {
  if (checks.length === 0) refuse("There are no checks.");
  for (const check of checks) {
    try {
      requireStatedValues(check, task);
      requireCanFail(check);
      requireRealPlaces(check, task, context);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`${describeOp(check)}: ${error.message}`) : error;
    }
  }
  const { table } = task.statement;
  const page = pageWordsOf(context.view);
  const guesses = new Map<Check, Target>();
  const needed = new Set(claimsOf(task.statement).flatMap((claim) => covering(claim, checks, page, guesses)));
  if (table) requireTable(table, [...needed]);
  const extra = checks.find((check) => !needed.has(check));
  if (extra) refuse(`${describeOp(extra)}: The expectation does not call for it.`);
  return [...guesses.values()];
}
