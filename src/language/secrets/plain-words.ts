// Nothing in the spelling of "hunter" shows that it is a password, so its place in the sentence has to.
// The patterns are tried on the words around it, with § for the word itself, 🔑 for a quoted "Password" and ¤ for any
// other quotation.
import { SECRET_ZH } from "../../locales/secret-words.ts";
import { english } from "../en/index.ts";
import { type Marked, markTokens } from "../lexicon.ts";
import { spellAround, type Token } from "../tokens.ts";
import { continuesProse, describesValue, isInflected } from "./prose.ts";
import { FILLER_ZH, PASSWORD_WORD, SECRET_WORD } from "./words.ts";

const PASSWORD = String.raw`(?:${PASSWORD_WORD}|\bpw\b)`;
const SORT = `(?:(?:new|old|current|same|temporary|initial|default|admin|account|login|(?:in)?valid|(?:in)?correct|wrong|right|confirm(?:ation)?) ){0,2}`;
const WHOSE = String.raw`(?:the|an?|my|his|her|their|our|your|its|\S+'s) `;
const FIELD = `(?:${WHOSE})?(?:${SORT}${PASSWORD}|🔑)(?: (?:field|box|input))?`;
const TYPES = String.raw`\b(?:(?:re-?)?(?:enter|typ)|input|us|tr[yi]|giv|provid|suppl[yi]|past|choos|pick|put|submit|confirm|repeat)(?:e|e?s|ed|t?ing)?(?: in)?`;
const SETS = String.raw`\b(?:(?:re)?set|chang|updat|fill)(?:e|e?s|ed|t?ing)?(?: in| out)?`;
const WITH = String.raw`\b(?:with|using|has|have|having)`;
/** The word ends its phrase, as "recovery" does not in "using the password recovery flow". */
const ENDS = String.raw`(?= ?(?:$|[,.;!（）]|(?:and|then|but|or|to|in|into|on|at|for|from|as|with|so|before|after|when|while|again|twice|instead|too|via|by|using|without|because|until|if|exists?|is|was|can|should|[a-z]+ly)\b))`;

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
  `(?:${SECRET_ZH}|🔑(?=${FILLER_ZH}))${FILLER_ZH}*§`,
  `§(?:作为|作為|到|填入|输入到)[新旧原确认]*(?:${SECRET_ZH}|🔑)`,
);

const NAMES_PASSWORD = new RegExp(`^(?:${SORT}|[新旧原确认]*)${PASSWORD}$`, "i");

function wordsGiven(tokens: Token[], isGiven: (word: Marked, around: string) => boolean): string[] {
  const outline = tokens.map(({ type, text, key }) =>
    type !== "quote" ? key : NAMES_PASSWORD.test(text) ? "🔑" : "¤",
  );
  const mayBeValue = (token: Marked) => token.type === "word" && /[\p{L}\d]/u.test(token.key) && !continuesProse(token);
  return markTokens(tokens, english)
    .filter((token, index) => mayBeValue(token) && isGiven(token, spellAround(outline, index)))
    .map(({ text }) => text);
}

const isIntroduced = (word: Marked, around: string) =>
  WITH_PASSWORD.test(around) || (!isInflected(word) && INTRODUCED.test(around));

const isAssigned = (word: Marked, around: string) =>
  !isInflected(word) && !describesValue(word) && ASSIGNED.test(around);

/** The unquoted words that a sentence gives as a password, whatever they look like. */
export const plainPasswordsIn = (tokens: Token[]): string[] =>
  wordsGiven(
    tokens,
    (word, around) => isIntroduced(word, around) || isAssigned(word, around) || IN_CHINESE.test(around),
  );

/** The surest of those. The grammar may have taken one for a part of a name: "as bob having password hunter". */
export const introducedPasswordsIn = (tokens: Token[]): string[] => wordsGiven(tokens, isIntroduced);
