// Nothing in the spelling of "hunter" shows that it is a password, so its place in the sentence has to.
// The patterns are tried on the words around it, with § for the word itself, 🔑 for a quoted "Password" and ¤ for any
// other quotation.
import { JOINING, NOT_GIVEN, WAYS_IN } from "../../locales/en/secrets.ts";
import { SECRET_ZH } from "../../locales/secret-words.ts";
import { BEFORE_A_VALUE } from "../../locales/zh/secrets.ts";
import { english } from "../en/index.ts";
import { type Marked, markTokens } from "../lexicon.ts";
import { spellAround, type Token } from "../tokens.ts";
import { continuesProse, describesValue, isInflected } from "./prose.ts";
import { LOGIN, PASSWORD_WORD, SECRET_WORD } from "./words.ts";

export const PASSWORD = String.raw`(?:${PASSWORD_WORD}|\bpw\b)`;
export const SORT = `(?:(?:new|old|current|same|temporary|initial|default|admin|account|login|(?:in)?valid|(?:in)?correct|wrong|right|confirm(?:ation)?) ){0,2}`;
export const WHOSE = String.raw`(?:the|an?|my|his|her|their|our|your|its|\S+'s) `;
export const FIELD = `(?:${WHOSE})?(?:${SORT}${PASSWORD}|🔑)(?: (?:field|box|input))?`;
export const TYPES = String.raw`\b(?:(?:re-?)?(?:enter|typ)|input|us|tr[yi]|giv|provid|suppl[yi]|past|choos|pick|put|submit|confirm|repeat)(?:e|e?s|ed|t?ing)?(?: in)?`;
export const SETS = String.raw`\b(?:(?:re)?set|chang|updat|fill)(?:e|e?s|ed|t?ing)?(?: in| out)?`;
export const WITH = String.raw`\b(?:with|using|has|have|having)`;
/** The word ends its phrase, as "recovery" does not in "using the password recovery flow". */
const ENDS = String.raw`(?= ?(?:$|[,.;!（）]|(?:${JOINING})\b))`;

const anyOf = (...patterns: string[]) => new RegExp(patterns.join("|"), "i");

/** With no article, little but a value can follow. */
const WITH_PASSWORD = anyOf(`${WITH} ${SORT}${PASSWORD}(?: [-–—])? §`);

/** "Enter my password hunter": the word comes straight after the name. */
const INTRODUCED = anyOf(
  `^(?:${WHOSE})?${SORT}${PASSWORD} § (?:is|was|should be) (?:not )?(?:accepted|rejected|refused)`,
  `${WITH} (?:${SECRET_WORD}) §${ENDS}`,
  `(?:${WITH}|${TYPES}) (?:${WHOSE})?${SORT}${PASSWORD} §${ENDS}`,
  String.raw`(?:\band|[,/（]|\b(?:as|user|username) \S+) ${SORT}${PASSWORD} §${ENDS}`,
  String.raw`\b(?:as|with|user|username) \S+(?: \S+)? (?:and|,) ${WHOSE}${SORT}${PASSWORD} §${ENDS}`,
);

/** "The password is hunter", "hunter as the password": a description could stand there too. */
const ASSIGNED = anyOf(
  String.raw`${PASSWORD}(?: (?:of|for) (?:the )?\S+)? (?:is|was|being|(?:is |was )?(?:set|changed|reset) to)(?: now)? §${ENDS}`,
  String.raw`(?:${SETS}|${TYPES}) ${FIELD}(?: (?:of|for) (?:the )?\S+)? (?:(?:from \S+ )?to|as|with|from) §${ENDS}`,
  `${WITH} an? ${SORT}${PASSWORD} of §${ENDS}`,
  `(?:${TYPES}|${WITH}|${SETS}|\\band|,) § (?:as|for) ${FIELD}${ENDS}`,
  `${TYPES}(?: .*(?:and|,))? § (?:in|into) ${FIELD}`,
  String.raw`\bcredentials \S+ (?:and|/|,) §${ENDS}`,
);

/** Among Chinese characters, a word in Latin letters is as good as quoted. */
const IN_CHINESE = anyOf(
  `(?:${SECRET_ZH}|🔑(?=${BEFORE_A_VALUE}))${BEFORE_A_VALUE}*§`,
  `§(?:作为|作為|到|填入|输入到)[新旧原确认]*(?:${SECRET_ZH}|🔑)`,
);

const MENTIONS_PASSWORD = anyOf(PASSWORD, "🔑");
const NAMES_PASSWORD = new RegExp(`^(?:${SORT}|[新旧原确认]*)${PASSWORD}$`, "i");

/** Beside the name of an account, even a word of prose is its password: "as bob with password expired". */
const OF_AN_ACCOUNT = anyOf(
  String.raw`(?:${LOGIN.source}).* (?:as|with|user|username) \S+ (?:${WITH}|and|,) ${PASSWORD} §${ENDS}`,
);
/** "I get in as bob with hunter". */
const UNCALLED = anyOf(
  String.raw`(?:${LOGIN.source}).* (?:as \S+ (?:with|using)|(?:with|using) (?!${WHOSE}|user|e-?mail)\S+ and) §${ENDS}`,
);

export const outlineOf = (tokens: Token[]): string[] =>
  tokens.map(({ type, text, key }) => (type !== "quote" ? key : NAMES_PASSWORD.test(text) ? "🔑" : "¤"));

function wordsGiven(tokens: Token[], isGiven: (word: Marked, around: string) => boolean): string[] {
  const outline = outlineOf(tokens);
  const mayBeValue = (token: Marked) => token.type === "word" && /[\p{L}\d]/u.test(token.key);
  return markTokens(tokens, english)
    .filter((token, index) => mayBeValue(token) && isGiven(token, spellAround(outline, index)))
    .map(({ text }) => text);
}

const isIntroduced = (word: Marked, around: string) =>
  continuesProse(word)
    ? !NOT_GIVEN.has(word.key) && OF_AN_ACCOUNT.test(around)
    : WITH_PASSWORD.test(around) || (!isInflected(word) && INTRODUCED.test(around));

const isAssigned = (word: Marked, around: string) =>
  !isInflected(word) &&
  !describesValue(word) &&
  (ASSIGNED.test(around) || (!WAYS_IN.has(word.key) && !MENTIONS_PASSWORD.test(around) && UNCALLED.test(around)));

/** The unquoted words that a sentence gives as a password, whatever they look like. */
export const plainPasswordsIn = (tokens: Token[]): string[] =>
  wordsGiven(
    tokens,
    (word, around) =>
      isIntroduced(word, around) || (!continuesProse(word) && (isAssigned(word, around) || IN_CHINESE.test(around))),
  );

/** The surest of those. The grammar may have taken one for a part of a name: "as bob having password hunter". */
export const introducedPasswordsIn = (tokens: Token[]): string[] => wordsGiven(tokens, isIntroduced);
