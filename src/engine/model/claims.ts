// The clauses of an expectation, each of which needs a check or a judgement of its own.
import { type Claim, QUOTED, type Statement } from "../../core/statement.ts";
import { fold } from "../../screen/text.ts";
import { DENIALS } from "./signs.ts";
import { COUNTS, contentOf } from "./vocabulary.ts";

/** "After saving," sets the scene. 订单已超时 only ends as such a clause does. */
const SCENE = /^(?:after|once|when|upon|on \w+ing)\b|^(?:finally|now)$|(?<![最落延滞])后$|(?<![超小及准按实临暂])时$/i;

/** Those that claim something. A scene is set before what happens in it, so the last clause is never one. */
export const claimsOf = ({ claims }: Statement): Claim[] =>
  claims.filter(
    ({ outline, literals }, index) =>
      literals.length > 0 ||
      claims.length === 1 ||
      (/\p{L}/u.test(outline) && !(SCENE.test(outline) && index < claims.length - 1)),
  );

export function wordingOf({ outline, literals }: Claim): string {
  const quoted = literals.filter(({ kind }) => kind !== "number");
  return outline.replaceAll(QUOTED, () => `"${quoted.shift()?.text}"`);
}

/** One literal that is followed by something said of it is a subject: '"Tea" looks sold out'. Any other is a value. */
export function statedValue({ outline, literals }: Claim): string | undefined {
  const number =
    literals.find(({ kind }) => kind === "number")?.text ??
    Object.entries(COUNTS).flatMap(([count, words]) => (count === "1" ? [] : (fold(outline).match(words) ?? [])))[0];
  const said = fold(outline.slice(outline.lastIndexOf(QUOTED) + 1)).replace(
    /\b(?:in|on|at|among|under|inside|within|from) (?:the|my|our|an?) .*/,
    "",
  );
  const isEquated = /(?:\b(?:is|are|be|equals?|says?|reads?|shows?|bec[oa]mes?)|[为是成]|等于|显示|提示) *§/.test(
    outline,
  );
  // An absence cannot be cited.
  const isSubject = literals.length === 1 && !isEquated && !fold(outline).match(DENIALS) && contentOf(said).length > 0;
  return number ?? (isSubject ? undefined : literals.at(-1)?.text);
}
