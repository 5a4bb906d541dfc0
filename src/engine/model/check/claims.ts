// The clauses of an expectation, each of which needs a check or a judgement of its own.
import { type Claim, QUOTED, type Statement } from "../../../core/test/statement.ts";
import { fold } from "../../../screen/text/words.ts";
import { DENIALS } from "./signs.ts";
import { COUNTS, contentOf } from "./vocabulary.ts";

/** "After saving," sets the scene. 订单已超时 only ends as such a clause does. */
const SCENE = /^(?:after|once|when|upon|on \w+ing)\b|^(?:finally|now)$|(?<![最落延滞])后$|(?<![超小及准按实临暂])时$/i;

/** A value needs no quotes where it is written as the page would write it: "is Retired". */
export const NAMED_VALUE =
  /(?<=\b(?:is|are|be|equals?|says?|reads?|shows?|bec[oa]mes?|status)(?: now| still| as)? |[为是成非] *)[A-Z][A-Za-z]+/;
/** What a check can read off a control or a list. */
const CHECKABLE =
  /\b(?:(?:un)?ticked|(?:is|be) (?:un)?checked|(?:en|dis)abled|sorted|twice|the only|on top|(?:is|comes) (?:first|last))\b|勾选|[升降]序|排在/;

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
  return (
    number ??
    (isSubject ? undefined : literals.at(-1)?.text) ??
    (NAMED_VALUE.exec(outline) ?? CHECKABLE.exec(outline))?.[0]
  );
}

const DESCRIBES =
  /\b(?:is|are|am|has|have|there|exists?|contains?|shows?|sees?|views?|looks? at|observes?|reviews?|checks?)\b|存在|有|已|处于|显示|查看|观察|检查/;
/** In "Delete the rows that are done" and 删除所有已完成的任务, what describes is not the sentence's own verb. */
const ASIDES = /\b(?:that|which|who|whose|where|when|if|as|because|since|so|until|once)\b.*|所有|有效|已.{1,3}的/g;
const PLACE = /^(?:in|on|at) |^在.*[中里上下]$/;

/** Only a step that describes, or merely looks, can be settled without an action. */
export function mayOnlyDescribe({ claims }: Statement): boolean {
  const clauses = claims.map(({ outline }) => fold(outline).replace(/^that /, ""));
  return DESCRIBES.test((clauses.find((clause) => !PLACE.test(clause)) ?? clauses[0] ?? "").replace(ASIDES, ""));
}
