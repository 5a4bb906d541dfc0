import { BEFORE_A_VALUE, SIGNS_IN } from "../../locales/zh/secrets.ts";
import { english } from "../en/index.ts";
import { markTokens } from "../lexicon.ts";
import { spellAround, tokenize } from "../tokens.ts";
import { passphrasesIn, passwordsInCharacters } from "./phrases.ts";
import { plainPasswordsIn } from "./plain-words.ts";
import { continuesProse } from "./prose.ts";
import { LOGIN, labelsSecret, looksLikeValue, SECRET, SECRET_WORD, WHERE_TO } from "./words.ts";

// These are tried on an outline of the sentence, in which § stands for the value in question and ¤ for any other.
const SECRET_FIELD = `(?:${SECRET_WORD}|🔑)`;
const FILLER = String.raw`[\s:=（,]|field|box|input|with|value|set|\b(?:is|as|to|of|be|the|enter|type)s?\b|${BEFORE_A_VALUE}`;
const CALLED = new RegExp(
  [
    `${SECRET_FIELD}(?:${FILLER})*§`,
    `§ ?(?:in|into|as|for|on|to|作为|到|填入|输入到) ?(?:(?!(?:with|using) )[a-z]+ |[新旧原确认]){0,3}${SECRET_FIELD}`,
  ].join("|"),
  "i",
);
const NAME = `(?<!(?:${WHERE_TO})[ :为是]*)¤`;
const AFTER_A_NAME = new RegExp(
  [
    `(?:${LOGIN.source}).*${NAME} ?(?:and|/|,|with|using)? ?§`,
    String.raw`(?:${LOGIN.source}).* as \S+ (?:with|using) §`,
    `${NAME} ?(?:和|与|/|、|,) ?§.*(?:${SIGNS_IN})(?![页界])`,
  ].join("|"),
  "i",
);
/** A database or a tenant. */
const NAMED_OTHERWISE = new RegExp(
  `(?:${WHERE_TO})[ :=为是]*§|§ ?(?:as (?:the )?)?(?:${WHERE_TO})(?![ :=为是]*¤)`,
  "i",
);
/** "The password is 8 characters long". */
const LENGTH = /^\d\d? (?:char(?:acter)?s|digits|letters|位)$/;
/** "The password of "bob"": it says whose. */
const WHOSE = /(?:\b(?:of|for|user|username|account|as) |[给为把将户号名]:? ?)§/;
/** "PIN" is in capitals, and still no value. */
const IS_NAME = new RegExp(`^(?:${SECRET_WORD}|otp)$`, "i");
const CLAUSE_END = /[,;.、]|\b(?:and|but|while)\b|并|且|但/;
const SPEAKS_OF_SECRET = new RegExp(`${SECRET_FIELD}|credential|\\b(?:pw|otp)\\b`, "i");

/** The secrets of a sentence that the grammar cannot read. */
export function guessSecrets(text: string, { isTitle = false } = {}): string[] {
  const tokens = tokenize(text);
  const outline = tokens.map(({ type, text, key }) => {
    if (type === "quote") return labelsSecret(text) && !/\d/.test(text) ? "🔑" : "¤";
    return type === "word" && looksLikeValue(text) && !IS_NAME.test(text) ? "¤" : key;
  });
  const marked = markTokens(tokens, english);
  const values = marked.flatMap((token, index) => {
    if (LENGTH.test(`${token.key} ${outline[index + 1]}`)) return [];
    const followsMark = token.type === "word" && /^[:=为是]$/.test(outline[index - 1] ?? "");
    const isLastWord = token.type === "word" && index === tokens.length - 1 && !continuesProse(token);
    const endsLogin = isLastWord && SECRET.test(outline[index - 1] ?? "") && LOGIN.test(text);
    if (outline[index] !== "¤" && outline[index] !== "🔑" && !followsMark && !endsLogin) return [];
    return { value: token.text, isQuoted: token.type === "quote", around: spellAround(outline, index) };
  });
  const glued = text.matchAll(new RegExp(String.raw`(?:${SECRET_WORD})[:=]([^\s"'“,;，；&]+)`, "gi"));
  const called = [
    ...values.filter(({ around }) => CALLED.test(around)).map(({ value }) => value),
    ...plainPasswordsIn(tokens),
    ...passphrasesIn(text, tokens),
    ...passwordsInCharacters(text),
    ...[...glued].flatMap((match) => match[1] ?? []),
  ];
  const unnamed = values.filter(({ around }) => !NAMED_OTHERWISE.test(around));
  // Of "ana", "hunter2" and "acme", it is the second.
  const followsPassword = (each: (typeof values)[number]) =>
    called.includes(values[values.indexOf(each) - 1]?.value ?? "");
  const placed = unnamed.find((each) => AFTER_A_NAME.test(each.around) && !followsPassword(each));
  // A sentence that is bound for a model errs towards masking what looks like a secret, in a clause that speaks of one.
  const likely = (isTitle ? [] : unnamed).filter(({ value, isQuoted, around }) => {
    const clause = around.split(CLAUSE_END).find((each) => each.includes("§")) ?? "";
    const looksSecret =
      /^(?=.*[\d!#$%^&*])\S{4,}$/.test(value) &&
      (isQuoted || /[^\d.,]/.test(value)) &&
      !/\w@\w+\.|\{\{|\$\{|\//.test(value);
    return (
      looksSecret && SPEAKS_OF_SECRET.test(clause) && !WHOSE.test(clause) && (called.length === 0 || !LOGIN.test(text))
    );
  });
  return [...called, ...[placed ?? [], likely].flat().map(({ value }) => value)];
}
