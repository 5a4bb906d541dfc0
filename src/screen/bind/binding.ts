// What the binder is given, and what it answers.

import type { Message } from "../../core/message.ts";
import type { Target } from "../../core/op/target.ts";
import type { Bound } from "../../core/run/outcome.ts";
import { message } from "../../locales/messages.ts";
import { nameInPlace } from "../describe.ts";
import type { Thing, View } from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { candidate, gradeOf, thingsOf, weakestLink } from "./candidate.ts";
import type { Use } from "./query.ts";

export interface Search {
  view: View;
  /** What the last step with a target was about, if it is still there. */
  previous?: Thing;
  /** The page just before the last action, if there has been one. */
  before?: View;
}

/** Why a Target was bound to nothing. */
export interface Miss {
  /** The Target itself, or the scope or anchor of it that was not there. */
  part: Target;
  /** Where it was looked for. */
  scope: Thing;
  /** The part is what the step looks in, and not what it looks for. */
  isScope?: boolean;
  /** It is there, but cannot be seen. */
  unseen?: Thing;
  /** Why it may be there all the same. */
  doubt?: Message;
  /** Things that it may be, by one weak sign each. */
  guesses?: Candidate[];
}

/** Several candidates are rivals: the Target does not tell them apart. */
export type Binding =
  | { things: [Thing, ...Thing[]]; candidates: Candidate[]; miss?: undefined }
  | { things: []; candidates: []; miss: Miss };

/** The binder on one Screen, for the rules that reword a Target and bind it again. */
export interface Binder {
  search: Search;
  bind(target: Target, use: Use): Binding;
  bindAll(target: Target, use: Use): Binding;
  bindWithin(scopes: Candidate[], target: Target, use: Use): Binding;
}

export const missed = (miss: Miss): Binding => ({ things: [], candidates: [], miss });

export function bound(candidates: Candidate[], miss: () => Miss): Binding {
  const [first, ...rest] = thingsOf(candidates);
  return first ? { things: [first, ...rest], candidates } : missed(miss());
}

export const wholePage = ({ view }: Search): Candidate[] => candidate(view.root, "role");

const MOST_RIVALS = 4;

/** What a result says of a binding. */
export function boundOf([first, ...rivals]: Candidate[]): Bound | undefined {
  if (!first || first.thing.role === "page") return undefined;
  const signs = weakestLink(first).signs.map((sign) => message(`sign.${sign}`));
  return {
    thing: nameInPlace(first.thing),
    grade: gradeOf(first),
    sign: signs.reduce((said, next) => message("signs", said, next)),
    rivals: rivals.length > 0 ? rivals.slice(0, MOST_RIVALS).map(({ thing }) => nameInPlace(thing)) : undefined,
  };
}
