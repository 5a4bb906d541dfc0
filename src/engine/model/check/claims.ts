// The clauses of an expectation, and what each states exactly.
import { type Claim, type Literal, QUOTED, type Statement } from "../../../core/test/statement.ts";
import {
  ABSENCE,
  ALTERNATIVE,
  COUNTS,
  DEED_BEFORE,
  NAMED_VALUE,
  NEGATION,
  PLACES,
  STATE_COUNTED,
  SUBJECT,
} from "../../../locales/model-words.ts";
import { fold } from "../../../screen/text/words.ts";
import { escapeRegExp } from "../../../util/text.ts";

export const withoutCounted = (said: string): string => said.replace(STATE_COUNTED, " ");

export const hasNegation = (said: string): boolean => NEGATION.test(withoutCounted(said));

/** In small letters, with a mark for each of its literals, numbers too. */
export function markedOf({ outline, literals }: Claim): string {
  const numbers = literals.filter(({ kind }) => kind === "number").map(({ written }) => escapeRegExp(written));
  return fold(
    numbers.reduce((text, number) => text.replace(new RegExp(`(?<![\\d.])${number}(?!\\.?\\d)`), QUOTED), outline),
  );
}

/** Each literal, with the words between it and its neighbours. */
export function mentionsIn(claim: Claim): { literal: Literal; before: string; after: string }[] {
  const parts = markedOf(claim).split(QUOTED);
  return claim.literals.map((literal, at) => ({ literal, before: parts[at] ?? "", after: parts[at + 1] ?? "" }));
}

export function wordingOf({ outline, literals }: Claim): string {
  const quoted = literals.filter(({ kind }) => kind !== "number");
  return outline.replaceAll(QUOTED, () => `"${quoted.shift()?.text}"`);
}

/** In 'After clicking "Save", "Done" is shown', the first quotation is of what has been done, and is no value. */
function withoutDeed(claim: Claim): Claim {
  const [deed] = DEED_BEFORE.exec(claim.outline) ?? [];
  if (!deed) return claim;
  return { outline: claim.outline.slice(deed.length), literals: claim.literals.slice(1) };
}

/** A clause that begins with "or" belongs to the one before it. */
export function claimsOf({ claims }: Statement): Claim[] {
  const joined: Claim[] = [];
  for (const { outline, literals } of claims.map(withoutDeed)) {
    const last = ALTERNATIVE.exec(outline)?.index === 0 ? joined.pop() : undefined;
    joined.push(
      last
        ? { outline: `${last.outline} ${outline}`, literals: [...last.literals, ...literals] }
        : { outline, literals },
    );
  }
  return joined;
}

/** The claims of which one must hold. In 'it is "A" or "B"', the second takes the words of the first. */
export function alternativesOf(claim: Claim): Claim[] {
  const left = [...claim.literals];
  const [first, ...others] = markedOf(claim)
    .split(ALTERNATIVE)
    .map((outline) => ({ outline, literals: left.splice(0, outline.split(QUOTED).length - 1) }));
  if (!first || others.length === 0) return [claim];
  const stem = first.outline.endsWith(QUOTED) ? first.outline.slice(0, -1) : undefined;
  const whole = others.map((other) =>
    stem !== undefined && other.outline.startsWith(QUOTED)
      ? { outline: stem + other.outline, literals: [...first.literals.slice(0, -1), ...other.literals] }
      : other,
  );
  return [first, ...whole].map(({ outline, literals }) => {
    const rest = [...literals];
    const restore = () => rest.splice(0, 1).map(({ kind, written }) => (kind === "number" ? written : QUOTED))[0] ?? "";
    return { outline: outline.replaceAll(QUOTED, restore), literals };
  });
}

export const countsIn = (text: string): number[] =>
  COUNTS.flatMap((words, at) => (words.test(fold(text)) ? at + 2 : []));

/** A value is never left to a judge. One quotation may instead be the subject: '"Tea" looks sold out'. */
export function statedValue(claim: Claim): string | undefined {
  const { outline, literals } = claim;
  const said = markedOf(claim);
  // An absence cannot be cited.
  const isSubject =
    literals.length === 1 &&
    literals[0]?.kind !== "number" &&
    SUBJECT.test(said) &&
    !hasNegation(said) &&
    ![ABSENCE, ...PLACES.map(([, words]) => words)].some((words) => words.test(said));
  return (
    (isSubject ? undefined : literals.at(-1)?.text) ?? countsIn(said)[0]?.toString() ?? NAMED_VALUE.exec(outline)?.[0]
  );
}

/** The clause with "it" for each literal that is accounted for in another way. */
export function withoutLiteral(claim: Claim, isSettled: (literal: Literal) => boolean): Claim {
  if (!claim.literals.some(isSettled)) return claim;
  const marks = claim.literals.map((literal) =>
    isSettled(literal) ? "it" : literal.kind === "number" ? literal.written : QUOTED,
  );
  return {
    outline: markedOf(claim).replaceAll(QUOTED, () => marks.shift() ?? QUOTED),
    literals: claim.literals.filter((literal) => !isSettled(literal)),
  };
}
