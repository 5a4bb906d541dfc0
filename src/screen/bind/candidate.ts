// What some words may mean, and how firmly. docs/verdicts.md states these rules for users.
import type { Grade } from "../../core/run/outcome.ts";
import { groupBy } from "../../util/lists.ts";
import type { Thing } from "../things.ts";

/** Each sign that ties words to a thing, with its grade. */
const SIGNS = {
  name: "declared",
  label: "declared",
  text: "declared",
  role: "declared",
  header: "declared",
  selector: "declared",
  previous: "declared",
  key: "shown",
  wordsBeside: "shown",
  hint: "shown",
  title: "shown",
  value: "shown",
  subject: "shown",
  layout: "shown",
  position: "shown",
  id: "guessed",
  class: "guessed",
  icon: "guessed",
  synonym: "guessed",
  prefix: "guessed",
  mention: "guessed",
  outerTitle: "guessed",
  shape: "guessed",
  unnamed: "guessed",
  description: "guessed",
  unique: "guessed",
} as const satisfies Record<string, Grade>;
export type Sign = keyof typeof SIGNS;

export interface Candidate {
  thing: Thing;
  /** The firmest comes first. */
  signs: [Sign, ...Sign[]];
  /** The scope or the anchor by way of which it was found. */
  via?: Candidate;
  /** What else the words could take in. Nothing is absent from the thing while it is in one of these. */
  wider?: Thing[];
  /** Of a value under a title: all that is under that title. */
  section?: Thing;
}

/** Signs that do not hold are left out, and with no first one there is no candidate. */
export function candidate(
  thing: Thing,
  first: Sign | false | undefined,
  ...more: (Sign | false | undefined)[]
): Candidate[] {
  return first ? [{ thing, signs: [first, ...more.filter((sign): sign is Sign => Boolean(sign))] }] : [];
}

export const allBy = (sign: Sign, things: Thing[]): Candidate[] => things.map((thing) => ({ thing, signs: [sign] }));

const RANKS: Record<Grade, number> = { declared: 0, shown: 1, guessed: 2 };
const rankOf = (sign: Sign) => RANKS[SIGNS[sign]];
const isGuess = ({ signs }: Candidate) => SIGNS[signs[0]] === "guessed";

/** A chain of scopes is as firm as its weakest link. */
export function weakestLink(each: Candidate): Candidate {
  const outer = each.via && weakestLink(each.via);
  return outer && rankOf(outer.signs[0]) > rankOf(each.signs[0]) ? outer : each;
}

export const gradeOf = (each: Candidate): Grade => SIGNS[weakestLink(each).signs[0]];

/** One candidate for each thing, with all of its signs. */
export function merged(candidates: Candidate[]): Candidate[] {
  return [...groupBy(candidates, ({ thing }) => thing).values()].map(([first, ...rest]) => {
    if (rest.length === 0) return first;
    const all = [first, ...rest];
    const signs = [...new Set(all.flatMap((each) => each.signs))].sort((one, other) => rankOf(one) - rankOf(other));
    return { ...first, signs: signs as Candidate["signs"], wider: all.flatMap(({ wider = [] }) => wider) };
  });
}

/** Those that may decide a step, which are each other's rivals. A guess does only with a second sign, and unopposed. */
export function decisive(candidates: Candidate[]): Candidate[] {
  const all = merged(candidates);
  const firm = all.filter((each) => !isGuess(each));
  return firm.length > 0 ? firm : all.filter(({ signs }) => signs.length > 1);
}

/** Adds the second sign that a guess has if it is the only one. */
export const ifUnique = (guesses: Candidate[]): Candidate[] =>
  guesses.length === 1 ? guesses.map((each) => ({ ...each, signs: [...each.signs, "unique"] })) : guesses;

/**
 * Sorts of thing, from that which a step most directly asks for: a button before plain text, for a click. The first
 * sort that has a decisive candidate answers, with all of its rivals. If none has, the guesses remain.
 */
export function byPrecedence(...sorts: (() => Candidate[] | false | undefined)[]): Candidate[] {
  const guesses: Candidate[] = [];
  for (const sort of sorts) {
    const candidates = sort() || [];
    if (decisive(candidates).length > 0) return candidates;
    guesses.push(...candidates);
  }
  return guesses;
}

export const thingsOf = (candidates: Candidate[]) => candidates.map(({ thing }) => thing);

/** The candidates whose things a function of all the things keeps. */
export function keeping(candidates: Candidate[], keep: (things: Thing[]) => Thing[]): Candidate[] {
  const kept = new Set(keep(thingsOf(candidates)));
  return candidates.filter(({ thing }) => kept.has(thing));
}
