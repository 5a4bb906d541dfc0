import { english } from "../en/index.ts";
import { markTokens } from "../lexicon.ts";
import { spellAround, tokenize } from "../tokens.ts";
import { plainPasswordsIn } from "./plain-words.ts";
import { continuesProse } from "./prose.ts";
import { FILLER_ZH, LOGIN, LOGIN_ZH, SECRET, SECRET_WORD } from "./words.ts";

// These are tried on an outline of the sentence, in which § stands for the value in question and ¤ for any other.
const SECRET_FIELD = `(?:${SECRET_WORD}|🔑)`;
const FILLER = String.raw`[\s:=（,]|field|box|input|with|value|set|\b(?:is|as|to|of|be|the|enter|type)s?\b|${FILLER_ZH}`;
const GIVEN_AS_SECRET = new RegExp(
  [
    `${SECRET_FIELD}(?:${FILLER})*§`,
    `§ ?(?:in|into|as|for|on|to|作为|到|填入|输入到) ?(?:[a-z]+ |[新旧原确认]){0,3}${SECRET_FIELD}`,
    `(?:${LOGIN.source}).*¤ ?(?:and|/|,|with) ?§`,
    `¤ ?(?:和|与|/|、|,) ?§.*(?:${LOGIN_ZH})(?![页界])`,
  ].join("|"),
  "i",
);
/** "The password is 8 characters long". */
const LENGTH = /^\d\d? (?:char(?:acter)?s|digits|letters|位)$/;
/** A word that could not be prose, wherever it stands. */
const looksLikeValue = (word: string) => /[\d@#$%^&*_{]|.[A-Z]/.test(word);

/** The secrets of a sentence that the grammar cannot read. */
export function guessSecrets(text: string): string[] {
  const tokens = tokenize(text);
  const outline = tokens.map(({ type, text, key }) => {
    if (type === "quote") return SECRET.test(text) && !/\d/.test(text) ? "🔑" : "¤";
    return type === "word" && looksLikeValue(text) ? "¤" : key;
  });
  const guesses = markTokens(tokens, english).filter((token, index) => {
    if (LENGTH.test(`${token.key} ${outline[index + 1]}`)) return false;
    const followsMark = token.type === "word" && /^[:=为是]$/.test(outline[index - 1] ?? "");
    const isLastWord = token.type === "word" && index === tokens.length - 1 && !continuesProse(token);
    const endsSentence = isLastWord && SECRET.test(outline[index - 1] ?? "");
    if (outline[index] !== "¤" && outline[index] !== "🔑" && !followsMark && !(endsSentence && LOGIN.test(text)))
      return false;
    return GIVEN_AS_SECRET.test(spellAround(outline, index));
  });
  const glued = text.matchAll(new RegExp(String.raw`(?:${SECRET_WORD})[:=]([^\s"'“,;，；&]+)`, "gi"));
  const paired = LOGIN.test(text)
    ? text.matchAll(/(?:\s|\p{Script=Han})[\w@.]+\/([^\s/,，\p{Script=Han}]+)(?!\S*\/)/gu)
    : [];
  return [
    ...guesses.map((token) => token.text),
    ...plainPasswordsIn(tokens),
    ...[...glued, ...paired].flatMap((match) => match[1] ?? []),
  ];
}
