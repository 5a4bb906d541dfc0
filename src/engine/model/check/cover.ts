// Whether one check says all that one clause of an expectation says. The words that the check accounts for are struck
// out. Those that are left can only be the tester's name for a place that the page calls something else.
import type { Check } from "../../../core/op/check.ts";
import type { Claim } from "../../../core/test/statement.ts";
import { numberIn } from "../../../screen/text/quantities.ts";
import { containsWords, fold } from "../../../screen/text/words.ts";
import { escapeRegExp } from "../../../util/text.ts";
import { refuse } from "../refusal.ts";
import { isSameName, wordsOf } from "../words.ts";
import { isPresence, placeNamesOf, placesOf, targetsOf, valuesOf } from "./check-parts.ts";
import { NAMED_VALUE } from "./claims.ts";
import type { PageWords } from "./page-words.ts";
import { isPhraseOf, Remainder, VALUE } from "./remainder.ts";
import { EQUATES, requireSameSense } from "./sense.ts";
import { contentOf, kindWords } from "./vocabulary.ts";

const TELLS =
  /\b(?:says?|tells?|told|announc|greet|inform|mention|confirm|warn|notif|report|thank|welcom|ask|complain|messag|alert|toast|notic)\w*|提示|告知|提醒|弹出|通知/g;
const LOCATES =
  /\b(?:in|on|at|among|under|inside|within|from|to|for|of|by|beside) (?:the|my|our|their|its|an?|§).*|[在从于].*[中里上内下]|(?<=^ *)的.*/;
const THINGS = /\b(?:button|link|title|url|address|file|column|field|table|row|section|panel)s?\b|按钮|链接|表格/;
const OTHER_KINDS = /\b(?:error|warning|button|link|image|dialog|tab|option|column|field)s?\b|错误|按钮|链接|图片|选项/;
/** In 'the product "Tea"', the noun only says what the name is the name of. */
const NOUN_BEFORE = {
  shown: /(?:(?<=\b(?:the|an?|of|for) )[a-z]+ |\p{Script=Han}{2})(?=[§¤])/gu,
  place: /(?<=\b(?:the|an?|of|for) )[a-z]+ (?=§)|(?<=^\s*)\p{Script=Han}{2}(?=§)/gu,
};

/** What stands between a verb and the value, or after a counted noun, is part of what is claimed. */
const PREDICATES = {
  denied: /(?:\bnot|n['’]t|\bnever|\bno longer|未) ?(.*?)(?:\b(?:the|an?|any) [a-z]+ )?¤/,
  equated: /(?:\b(?:is|are|be|was|were|been|becomes?)\b|[为是])([^¤§]*)¤/,
  counted: /¤.*?(?:\b(?:is|are|was|were|been)\b|[被已])(.*)/,
};

function refuseWords(words: string | undefined): void {
  const [word] = contentOf(words?.replace(LOCATES, "") ?? "");
  if (word) refuse(`It does not account for "${word}".`);
}

/** Strikes out the noun before a row's name. Says whether it may be more than that, as the page does not use it so. */
function strikeNoun(rest: Remainder, check: Check, page: PageWords): boolean {
  if (check.check === "see" || !targetsOf(check).some(({ kind, name }) => kind === "row" && name)) return false;
  const nouns = NOUN_BEFORE[check.check === "shown" ? "shown" : "place"];
  const known = [...page.subjects, ...page.fieldLabels].join("\n").toLowerCase();
  const isDoubtful = contentOf(rest.text.match(nouns)?.join(" ") ?? "").some((noun) => !known.includes(noun));
  rest.strike(nouns);
  return isDoubtful;
}

/** Strikes out the clause's words for the check's things. Says whether it had one for each. */
function strikeThings(claim: Claim, rest: Remainder, check: Check): boolean {
  const targets = targetsOf(check);
  const kinds = targets.flatMap(({ kind }) => kind ?? []);
  const said = kinds.filter((kind) => rest.strike(kindWords(kind)) > 0);
  rest.strikeWordsOf(placeNamesOf(check).filter((name) => !claim.literals.some(({ text }) => isSameName(text, name))));

  const isNameless =
    (check.check === "shown" || check.check === "count" || check.check === "state") &&
    !check.target.name &&
    !(check.check === "count" && check.target.kind === "row") &&
    !(check.check === "state" && check.target.within);
  if (isNameless && !said.some((kind) => kind === targets[0]?.kind))
    refuse("The expectation does not speak of such a thing.");
  const [thing] =
    (check.check === "see" || check.check === "shown") && !check.not && placeNamesOf(check).length === 0
      ? (THINGS.exec(rest.text) ?? [])
      : [];
  if (thing) refuse(`It does not account for "${thing}".`);
  return said.length === kinds.length;
}

function refuseIfPassedOver(rest: Remainder, onScreen: string[]): void {
  const words = onScreen.find((each) => containsWords(rest.text, each) && contentOf(each).length > 0);
  if (words) refuse(`The expectation speaks of "${words}", which is on the screen, and the check does not look there.`);
}

/** Words that are on the page are absent from any scope that one cares to pick, so the sentence must have picked it. */
function requireFairScope(claim: Claim, check: Check, page: PageWords, kindsAreSaid: boolean): void {
  // A list that is full of products has the word "products" nowhere in it.
  const isKind = (value: string) =>
    !claim.literals.some(({ text }) => containsWords(value, text)) &&
    (page.subjects.some((subject) => containsWords(subject, value)) ||
      ["no", "any"].some((word) => claim.outline.includes(`${word} ${value.toLowerCase()}`)));
  const kind = check.check === "shown" && check.target.kind !== "row" ? undefined : valuesOf(check).find(isKind);
  if (kind) refuse(`"${kind}" is a kind of thing, and no words to look for. Use "count".`);
  const there = valuesOf(check).find((value) => containsWords(page.all, value));
  if (there === undefined) return;
  const isRow =
    check.check === "shown" && check.target.kind === "row" && !claim.outline.match(TELLS) && !page.isOutsideRows(there);
  if (!(kindsAreSaid || isRow) || !placeNamesOf(check).every((name) => isPhraseOf(name, claim)))
    refuse(`"${there}" is on the screen, and the check looks only in a place that the expectation does not name.`);
}

/** In "3 items" the number counts, and in "is under 3" it does not. Words to be seen may have it either way. */
function requireNumberInRole(claim: Claim, check: Check): void {
  const said = fold(claim.outline);
  const numbers = claim.literals.filter(({ kind }) => kind === "number").map(({ text }) => fold(text));
  const isFollowedBy = (number: string, noun: string) =>
    new RegExp(`(?<![\\d.])${escapeRegExp(number)} ?(?:${noun}|[条个行项件张笔])`).test(said);
  const [own] = numbers.filter((number) => check.check === "count" && numberIn(number) === check.count);
  if (own && !isFollowedBy(own, "[a-z§]") && !/\b(?:number|count)\b|\bthere (?:is|are)\b|[条行个总]数|数量/.test(said))
    refuse(`The ${own} is not a number of things.`);
  const counting = numbers.find(
    (number) =>
      valuesOf(check).includes(number) &&
      isFollowedBy(number, String.raw`(?!is|was|has|does|appears|exists|shows|remains|disappears)[a-z]+s\b`),
  );
  if (counting && isPresence(check) && placeNamesOf(check).length === 0)
    refuse(`The ${counting} counts something, and could be anywhere on the page. Use "count" or "reads".`);
}

/** "Is partially paid" is not "is paid", "2 are selected" is no count of all, and "has not lost" is no absence. */
function requireWholePredicate(claim: Claim, rest: Remainder, check: Check): void {
  const isNumber = check.check === "count" || (check.check === "reads" && numberIn(check.value.text) !== undefined);
  const isQuoted = valuesOf(check).every((value) => claim.literals.some(({ text }) => isSameName(text, value)));
  if (check.check === "count") refuseWords(PREDICATES.counted.exec(rest.text)?.[1]);
  else if (!isNumber && !isQuoted) refuseWords(PREDICATES.equated.exec(rest.text)?.[1]);

  // What follows the value is said of it, and is no place, unless it is the unit of a number.
  const [, after = ""] = new RegExp(`${VALUE}([^${VALUE}]*)$`).exec(rest.text) ?? [];
  if (!isNumber) refuseWords(after);
  const [unit, more] = contentOf(after.replace(LOCATES, ""));
  if (unit && !more && check.check === "reads") rest.strikeWordsOf([unit]);
}

/**
 * Throws a Refusal unless the check, which uses the clause's literals, also accounts for its other words. Says whether
 * that rests on a guess at what some of them mean.
 */
export function requireCover(claim: Claim, check: Check, page: PageWords): boolean {
  const rest = new Remainder(claim, check);
  const [tells, equates] = [rest.text.match(TELLS) !== null, EQUATES.test(rest.text)];
  const denied = PREDICATES.denied.exec(rest.text)?.[1];
  requireSameSense(claim, rest, check);
  const kindsAreSaid = strikeThings(claim, rest, check);
  const hasOddNoun = strikeNoun(rest, check, page);
  refuseIfPassedOver(rest, page.fieldLabels);
  const deniesWords = check.not && (isPresence(check) || (check.check === "reads" && check.compare === "contains"));
  if (deniesWords) requireFairScope(claim, check, page, kindsAreSaid);
  requireWholePredicate(claim, rest, check);
  requireNumberInRole(claim, check);

  const isUnscoped = check.check === "see" && placesOf(check).length === 0 && claim.literals.length > 0;
  const isTold = tells && !equates && check.check === "see" && claim.literals.length > 0;
  if (isTold) rest.strike(TELLS);
  if (isUnscoped && check.not) refuseWords(denied?.replace(TELLS, " "));
  if (!equates) rest.strikeWordsOf(page.subjects);
  const left = contentOf(rest.text);
  const standIn = placeNamesOf(check).find(
    (name) => !wordsOf(name).some((word) => isPhraseOf(word, claim)) && !isPhraseOf(name, claim),
  );
  if (check.check === "count" && standIn && left.length === 0)
    refuse(`The expectation does not speak of "${standIn}".`);
  if (isUnscoped && tells && !check.not && valuesOf(check).some(page.isInTableOrControl))
    refuse('Those words are elsewhere on the page too. Look "within" the message.');
  const [named] = NAMED_VALUE.exec(claim.outline) ?? [];
  if (named && left.includes(fold(named))) refuse(`It does not account for "${named}".`);
  if (
    check.check === "reads" &&
    check.not &&
    standIn &&
    left.length === 0 &&
    page.isInRow(check.value.text, check.target.within)
  )
    refuse(`"${check.value.text}" is in that row, and the check looks in a column that the expectation does not name.`);
  if (left.length === 0) return hasOddNoun || standIn !== undefined;
  if (isTold) return true;

  if (isPresence(check)) refuseIfPassedOver(rest, page.texts);
  const isExplained =
    standIn ||
    (isUnscoped && check.not) ||
    (check.check === "count" && check.target.kind === "row" && left.length === 1 && !OTHER_KINDS.test(rest.text));
  if (!isExplained || (isPresence(check) && (claim.literals.length === 0 || equates)))
    refuse(`It does not account for "${left.join(" ")}".`);
  return true;
}
