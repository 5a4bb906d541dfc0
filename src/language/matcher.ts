import { PRIMITIVES } from "./free-text.ts";
import { type Input, type Match, textOfTokens } from "./input.ts";
import type { Language, Phrase } from "./language.ts";
import { hasOtherParts, losesPart } from "./losses.ts";
import { isLacking, labelKey } from "./page-names.ts";
import { mergeParts, type Parts, ROLES, type Role } from "./parts.ts";
import { automaton, type Call, type State } from "./pattern.ts";

/** Steps of matching that one sentence may take; ordinary ones take a few hundred. */
const EFFORT = 200_000;
/** Too small to outweigh a word, so it only settles ties. */
const RANK_COST = 1e-6;

/** More than a word of a name, so that a label such as "Buy now" stays whole. */
const ADVERB_COST = 1.7;

interface Ranked {
  phrase: Phrase;
  cost: number;
}

const automata = new WeakMap<Language, Map<string, State<Ranked>>>();

function automatonOf(language: Language, rule: string): State<Ranked> {
  const built = automata.get(language) ?? new Map<string, State<Ranked>>();
  const known = built.get(rule);
  if (known) return known;
  const phrases = rule === "clause" ? Object.values(language.topics).flat() : language.rules[rule];
  if (!phrases) throw new Error(`The ${language.name} phrases refer to <${rule}>, which they do not define.`);
  const patterns = phrases.flatMap((entry, rank) => {
    const phrase = typeof entry === "string" ? { says: entry } : entry;
    const ranked = { phrase, cost: (phrase.cost ?? 0) + rank * RANK_COST };
    return [phrase.says].flat().map((says): [string, Ranked] => [says, ranked]);
  });
  const state = automaton(patterns, (word) => language.forms?.(word) ?? [word]);
  automata.set(language, built.set(rule, state));
  return state;
}

/** Most rules begin with one of a few words, and need not be tried anywhere else. */
function firstKeysOf(call: Call<Ranked>, language: Language): ReadonlySet<string> | "any" {
  if (call.firstKeys) return call.firstKeys;
  call.firstKeys = "any";
  if (call.rule === "quoted") call.firstKeys = new Set([""]);
  if (PRIMITIVES[call.rule]) return call.firstKeys;
  const { words, calls, outcomes } = automatonOf(language, call.rule).exits;
  if (outcomes.length > 0) return "any";
  const keys = new Set(words.keys());
  for (const inner of calls) {
    const first = firstKeysOf(inner, language);
    if (first === "any") return "any";
    for (const key of first) keys.add(key);
  }
  call.firstKeys = keys;
  return keys;
}

/** Undefined if the rule found more than the role has room for. */
function asRole(parts: Parts, role?: Role): Parts | undefined {
  if (!role) return parts;
  const filing = ROLES[role];
  if (hasOtherParts(parts, [filing.from])) return undefined;
  const part = parts[filing.from];
  return { [role]: part && "listed" in filing ? [part] : part };
}

/** Finds, for a rule and a start, the cheapest reading for each end. Every answer is remembered. */
export class Matcher {
  readonly #input: Input;
  readonly #memo: Map<string, Match[]>[] = [];
  #effort = 0;

  constructor(input: Input) {
    this.#input = input;
  }

  /** Some readings went unexplored, so the best that was found may be wrong. */
  get gaveUp(): boolean {
    return this.#effort > EFFORT;
  }

  match(rule: string, start: number): Match[] {
    this.#memo[start] ??= new Map();
    const memo = this.#memo[start];
    const known = memo.get(rule);
    if (known) return known;
    const matches = PRIMITIVES[rule]?.(this.#input, start) ?? this.#matchPhrases(rule, start);
    memo.set(rule, matches);
    return matches;
  }

  #matchPhrases(rule: string, start: number): Match[] {
    const best: Match[] = [];
    const pieces: Parts[] = [];
    // Inside a noun phrase, the word is more likely a part of the name.
    const mayHaveAdverb = (at: number) =>
      at > start &&
      rule !== "anywhere" &&
      (rule === "clause" || pieces.every(({ value, target }) => !value && !target));
    const walk = (state: State<Ranked>, at: number, cost: number, isAfterAdverb = false): void => {
      if (++this.#effort > EFFORT) return;
      const { words, calls, outcomes } = state.exits;
      for (const outcome of isAfterAdverb ? [] : outcomes) {
        const rival = best.find((match) => match.end === at);
        if (rival && rival.cost <= cost + outcome.cost) continue;
        const parts = this.#interpret(outcome.phrase, pieces, start, at);
        if (parts && rival) Object.assign(rival, { cost: cost + outcome.cost, parts });
        else if (parts) best.push({ end: at, cost: cost + outcome.cost, parts });
      }
      const key = this.#input.tokens[at]?.key ?? "";
      const next = words.get(key);
      if (next) walk(next, at + 1, cost);
      // An adverb may stand between two pieces of a phrase, so no phrase has to make room for one.
      for (const adverb of mayHaveAdverb(at) ? this.match("anywhere", at) : []) {
        pieces.push(adverb.parts);
        walk(state, adverb.end, cost + adverb.cost + ADVERB_COST, true);
        pieces.pop();
      }
      for (const call of calls) {
        const first = firstKeysOf(call, this.#input.language);
        // With a page in view, words may stand for a quotation.
        if (first !== "any" && !first.has(key) && !(this.#input.page && first.has(""))) continue;
        for (const match of this.match(call.rule, at)) {
          const piece = asRole(match.parts, call.role);
          if (!piece) continue;
          pieces.push(piece);
          walk(call.next, match.end, cost + match.cost);
          pieces.pop();
        }
      }
    };
    walk(automatonOf(this.#input.language, rule), start, 0);
    return best;
  }

  #interpret({ gives, means }: Phrase, pieces: Parts[], start: number, end: number): Parts | undefined {
    const captured = mergeParts(pieces);
    const withGiven = (parts: Parts) => (gives ? mergeParts([parts, gives]) : parts);
    const parts = captured && withGiven(captured);
    if (!parts || !means) return parts;
    const { step, language, tokens, page } = this.#input;
    const unquoted = () =>
      tokens.slice(start, end).some((token) => token.type === "quote")
        ? undefined
        : textOfTokens(this.#input, start, end);
    const isLabel = (words: string) => page !== undefined && (page.isOpen || page.labels.has(labelKey(words)));
    const context = { step, language, unquoted, isLabel };
    const result = means(parts, context);
    if (result?.target && page?.lacks && isLacking(result.target, page.lacks)) return undefined;
    if (!result || result === parts || pieces.length === 0) return result;
    const ownWords = result.value ?? result.target?.name;
    if (ownWords && ownWords.text === unquoted()) return result;
    return losesPart(captured, result, (other) => means(withGiven(other) ?? {}, context)) ? undefined : result;
  }
}
