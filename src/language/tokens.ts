import { ANY_PLACEHOLDER } from "../core/test/placeholder.ts";
import { opensQuote, readQuote } from "./quotes.ts";

export interface Token {
  /** Each Chinese character is a token, so that no word list is needed to split them. `broken` is a stray quote. */
  type: "word" | "han" | "quote" | "mark" | "table" | "broken";
  /** As written; for a quote, its contents. */
  text: string;
  /** What patterns match: lower case, half-width. Empty for a quote, whose contents are never parsed. */
  key: string;
  start: number;
  end: number;
}

/** Longer sentences are refused. A quotation is one token, and so is each Chinese character. */
export const LIMITS = { characters: 4000, tokens: 160 };

const LETTER = String.raw`[^\s\p{Script=Han}"＂“”'‘’\x60【】「」『』《》«»()（）,，.。、:：;；！？→>=|]`;
/** Marks belong to a word only inside it: 1,200.00, 10:30, p=2, don't. */
const INNER_MARK = String.raw`(?<=\d),(?=\d)|[.:=|]+(?=${LETTER})|['’](?=[a-z])|(?<=<[\w-]+)>`;
const ADDRESS = String.raw`https?://[^\s\p{Script=Han}"“”'’】」）)，。；、]*[^\s\p{Script=Han}"“”'’】」）)，。；、.,;]`;
const WORD = new RegExp(
  `${ADDRESS}|(?:${ANY_PLACEHOLDER}|<[^<>]+>|(?!->)${LETTER}|\\.(?=[/a-z])(?<!\\S.))(?:${ANY_PLACEHOLDER}|(?!->)${LETTER}|${INNER_MARK})*`,
  "iuy",
);
const MARK = /-*>+|=>|./suy;
/** With a capital, it is more likely a part of a name: "Bob's Burgers". */
const POSSESSIVE = /^(\p{Ll}+)['’]s$/u;
const OWNING = /(?<=[\p{Ll}"”])['’]s\b/uy;
const HAN = /\p{Script=Han}/u;
/** Brackets and bars have their own meaning in patterns, so they go by their full-width forms. */
const MARK_KEYS: Record<string, string> = { "。": ".", "(": "（", ")": "）", "→": "»", "|": "｜" };
const CONTRACTIONS = new Map(
  Object.entries({
    cannot: ["can", "not"],
    "can't": ["can", "not"],
    "won't": ["will", "not"],
    "i'm": ["i", "am"],
    "i've": ["i", "have"],
    "it's": ["it", "is"],
    "there's": ["there", "is"],
    "we're": ["we", "are"],
    "they're": ["they", "are"],
  }),
);

function keysOfWord(word: string): string[] {
  const key = word.normalize("NFKC").toLowerCase().replace("’", "'");
  const negated = /^(do|does|did|is|are|was|were|has|have|should|must|could|would)n'?t$/.exec(key)?.[1];
  return CONTRACTIONS.get(key) ?? (negated ? [negated, "not"] : [key]);
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

export function tokenize(sentence: string): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  const push = (type: Token["type"], text: string, keys: string[], end = at + text.length) => {
    for (const key of keys) tokens.push({ type, text, key, start: at, end });
    at = end;
  };
  while (at < sentence.length) {
    const character = String.fromCodePoint(sentence.codePointAt(at) ?? 0);
    if (/[\s\u200b]/.test(character)) at++;
    else if (HAN.test(character)) push("han", character, [character]);
    else if (matchAt(OWNING, sentence, at)) push("mark", "'s", ["'s"]);
    else if (opensQuote(character)) {
      const quote = readQuote(sentence, at);
      if (quote) push("quote", quote.contents, [""], quote.end);
      else push("broken", character, [""]);
    } else {
      const word = matchAt(WORD, sentence, at);
      const mark = word ?? matchAt(MARK, sentence, at) ?? character;
      const key = mark.endsWith(">") ? "»" : mark.normalize("NFKC");
      const owner = word && POSSESSIVE.exec(word)?.[1];
      if (owner && keysOfWord(word).length === 1) push("word", owner, keysOfWord(owner));
      else if (word) push("word", word, keysOfWord(word));
      else push("mark", mark, [MARK_KEYS[key] ?? key]);
    }
  }
  return tokens;
}

/** Joins tokens' keys into a text for patterns to be tried on. Chinese has no spaces. */
export const spell = (keys: string[]): string =>
  keys
    .join(" ")
    .replaceAll(" 's", "'s")
    .replace(/ ?(\p{Script=Han}) ?/gu, "$1");

const NEIGHBOURS = 16;

/** The same for the neighbours of one key, with § in its place. */
export const spellAround = (keys: string[], index: number): string =>
  spell([...keys.slice(Math.max(0, index - NEIGHBOURS), index), "§", ...keys.slice(index + 1, index + NEIGHBOURS)]);
