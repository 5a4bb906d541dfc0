import type { Message, Param } from "../../core/message.ts";
import type { Kind, Target } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { groupBy } from "../../util/lists.ts";
import { bind } from "../bind/bind.ts";
import type { Miss } from "../bind/binding.ts";
import { wholePage } from "../bind/binding.ts";
import type { Candidate } from "../bind/candidate.ts";
import { gradeOf } from "../bind/candidate.ts";
import type { Use } from "../bind/query.ts";
import { nameInPlace } from "../describe.ts";
import { collectionsIn } from "../model/collections.ts";
import { unreadIn } from "../model/coverage.ts";
import type { PageState } from "../page-state.ts";
import { containsWords, excerpt } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { hasText, isControl, textOf } from "../things.ts";

/**
 * What a Screen says of a check, taken without its `not`. One value serves the check and its negation, which is why
 * the two can never both pass.
 */
export type Truth =
  | "true"
  | "false"
  | "unknown"
  /** The subject is missing, so neither the check nor its negation holds. */
  | "missing"
  /** Words that may be a paraphrase match nothing, which proves neither. */
  | "unmatched"
  /** As `unmatched`, but they name a role or something known, so their absence does count. */
  | "absent"
  /** The words are only what the test itself typed: the app does not show them, and yet a person reads them. */
  | "typed";

export interface Finding {
  truth: Truth;
  /** What the screen showed instead, or as proof. */
  seen?: Param;
  /** Why it cannot be told. */
  doubt?: Message;
  subject?: Thing;
  /** What the check's words were bound to: the one that answered, then its rivals. */
  candidates?: Candidate[];
  miss?: Miss;
  /** Words to look for near misses of, in the subject. */
  sought?: string;
  /** The proof is a message that showed progress or that an earlier step saw, which may be waited out. */
  fleeting?: boolean;
}

export const decided = (isTrue: boolean, seen?: Param, subject?: Thing): Finding => ({
  truth: isTrue ? "true" : "false",
  seen,
  subject,
});

export const unknown = (doubt: Message, subject?: Thing, seen?: Param): Finding => ({
  truth: "unknown",
  doubt,
  subject,
  seen,
});

export const listed = (texts: string[]): Param =>
  excerpt(texts.slice(0, 30).join(", "), 300) || message("seen.nothing");

/** Kinds that Sayso does not overlook. Others, such as a sidebar, may be there in a form that it does not know. */
const SURELY_FOUND = new Set<Kind | undefined>([
  "button",
  "link",
  "field",
  "checkbox",
  "radio",
  "switch",
  "dialog",
  "popup",
  "image",
  "heading",
]);

/** Whether a Target says exactly what it wants, so that its absence is the app's doing. */
export function isLiteral({ name, ref, kind, ordinal, css, where, part }: Target): boolean {
  const words = [name ?? [], where?.map(({ value }) => value) ?? []].flat();
  if (part) return false;
  if (words.length > 0) return words.every(({ literal }) => literal);
  return !ref && (css !== undefined || ordinal !== undefined || SURELY_FOUND.has(kind));
}

export const isInDoubt = ({ doubt, guesses }: Miss) => doubt !== undefined || guesses !== undefined;

/** A table or a section may be there in a form that is not known, under words that are on the page. */
function mayBeUnrecognised({ part: { kind, name, ordinal }, scope, isScope }: Miss): boolean {
  if (kind === "row")
    return ordinal !== undefined && collectionsIn(scope).every(({ incidental }) => incidental) && hasText(scope);
  // "The first message" may be a mailbox's.
  if (kind === "message") return ordinal !== undefined && collectionsIn(scope).some(({ incidental }) => !incidental);
  const isArea = kind === undefined ? isScope === true : kind === "table" || kind === "list" || kind === "region";
  return isArea && name !== undefined && containsWords(textOf(scope), name.text);
}

export function missing(miss: Miss): Finding {
  // A hidden section may have a paraphrase's words by chance.
  const isHidden =
    miss.unseen !== undefined && (isLiteral(miss.part) || isControl(miss.unseen) || miss.part.kind === "dialog");
  const isSure = !isInDoubt(miss) && (isHidden || (isLiteral(miss.part) && !mayBeUnrecognised(miss)));
  return { truth: isSure ? "missing" : "unmatched", miss };
}

/** Rivals leave a check standing only if they all give the same answer. */
export function agreed(candidates: Candidate[], judge: (thing: Thing, candidate: Candidate) => Finding): Finding {
  const findings = candidates.map((each) => judge(each.thing, each));
  const [first] = findings;
  if (first && findings.every(({ truth }) => truth === first.truth))
    return { ...first, candidates: first.candidates ?? candidates };
  const differing = [...groupBy(candidates, (each) => findings[candidates.indexOf(each)]?.truth).values()].flatMap(
    (each) => each.slice(0, 2),
  );
  const doubt = message(
    "doubt.rivals",
    candidates.length,
    differing.map(({ thing }) => nameInPlace(thing)),
  );
  return unknown(doubt, candidates[0]?.thing);
}

export function about(
  page: PageState,
  target: Target,
  use: Use,
  judge: (thing: Thing, candidate: Candidate) => Finding,
): Finding {
  const { candidates, miss } = bind(page, target, use);
  return miss ? missing(miss) : agreed(candidates, judge);
}

export const inScope = (
  page: PageState,
  scope: Target | undefined,
  judge: (scope: Thing, candidate: Candidate) => Finding,
) => (scope ? about(page, scope, "scope", judge) : agreed(wholePage(page), judge));

/** A finding that rests on all of an area stands only if the area was read whole. */
export function covering(area: Thing, finding: Finding, words?: string): Finding {
  const gap = unreadIn(area, words);
  return gap ? unknown(gap, area) : finding;
}

/** What it is about was bound by weak signs alone. */
export const isGuessed = ({ candidates }: Finding) => candidates?.every((each) => gradeOf(each) === "guessed") === true;
