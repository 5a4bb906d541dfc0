import type { Target } from "../../core/op/target.ts";
import { NO_DATA } from "../../locales/page-words.ts";
import { bind, type Miss } from "../bind/bind.ts";
import type { Use } from "../bind/controls.ts";
import { describeInPlace } from "../describe.ts";
import type { PageState } from "../page-state.ts";
import { fold } from "../text/words.ts";
import { allTextOf, collect, type Thing } from "../things.ts";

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
  | "absent";

export interface Finding {
  truth: Truth;
  /** What the screen showed instead, or as proof. */
  seen?: string;
  /** Why it cannot be told. */
  doubt?: string;
  subject?: Thing;
  miss?: Miss;
  /** Words to look for near misses of, in the subject. */
  sought?: string;
  /** The proof is a message that showed progress or that an earlier step saw, which may be waited out. */
  fleeting?: boolean;
}

export const MISLEADING = 'The words are there, but after "not" or in a longer number. Quote the whole phrase.';

export const decided = (holds: boolean, seen?: string, subject?: Thing): Finding => ({
  truth: holds ? "true" : "false",
  seen,
  subject,
});
export const unknown = (doubt: string, subject?: Thing, seen?: string): Finding => ({
  truth: "unknown",
  doubt,
  subject,
  seen,
});

/** Whether a Target says exactly what it wants, so that its absence is the app's doing. */
export const isLiteral = ({ name, ref, kind, ordinal, css }: Target) =>
  name
    ? name.literal
    : !ref && (css !== undefined || ordinal !== undefined || (kind !== undefined && SURELY_FOUND.has(kind)));

/** Kinds that Sayso does not overlook. Others, such as a sidebar, may be there in a form that it does not know. */
const SURELY_FOUND = new Set([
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

export function missing(miss: Miss): Finding {
  const sure = !miss.partly && (miss.unseen !== undefined || isLiteral(miss.part));
  return { truth: sure ? "missing" : "unmatched", miss };
}

/** Where a Target fits several things equally, the check stands only if they all agree. */
export function agreed(things: Thing[], judge: (thing: Thing) => Finding): Finding {
  const [first, ...rest] = things.map(judge);
  if (first && rest.every(({ truth }) => truth === first.truth)) return first;
  return unknown(
    `It fits ${things.length} things, which differ: ${things.slice(0, 4).map(describeInPlace).join("; ")}. Say which one.`,
    things[0],
  );
}

export function about(context: PageState, target: Target, use: Use, judge: (thing: Thing) => Finding): Finding {
  const { things, miss } = bind(context, target, use);
  return miss ? missing(miss) : agreed(things, judge);
}

export const inScope = (context: PageState, scope: Target | undefined, judge: (scope: Thing) => Finding) =>
  scope ? about(context, scope, "scope", judge) : judge(context.view.root);

/** Apps take an emptied list off the page, and one that is hidden or was here before is empty rather than unknown. */
export function isEmptiedList(context: PageState, miss: Miss | undefined): boolean {
  if (miss?.part.kind !== "list" && miss?.part.kind !== "table") return false;
  const { part } = miss;
  return (
    miss.unseen !== undefined ||
    context.earlier(
      (search) => search.view.url.split("#")[0] === context.view.url.split("#")[0] && !bind(search, part, "scope").miss,
    )
  );
}

/** `empty`, for a list that has gone. One that is only out of sight, such as a closed drawer, may be full. */
export function goneList(context: PageState, miss: Miss | undefined, empty: Finding): Finding | undefined {
  if (!isEmptiedList(context, miss)) return undefined;
  const isEntry = (thing: Thing) =>
    (thing.role === "listitem" || thing.role === "cell" || thing.repeats === true) && allTextOf(thing).trim() !== "";
  const entries = miss?.unseen ? collect(miss.unseen, (thing) => thing !== miss.unseen && isEntry(thing)) : [];
  return entries.some((entry) => !NO_DATA.test(fold(allTextOf(entry))))
    ? unknown("It is hidden, and has entries. Open it first, or check that it is not shown.")
    : empty;
}
