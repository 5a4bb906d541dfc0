import { credentialsIn, SWITCH } from "../../core/credentials.ts";
import type { Op } from "../../core/op/op.ts";
import type { Target } from "../../core/op/target.ts";
import type { Datum } from "../../core/test/case.ts";
import type { Clause } from "../../core/test/job.ts";
import { ANY_PLACEHOLDER } from "../../core/test/placeholder.ts";
import { INSIDE_A_PASSWORD } from "../../locales/en/secrets.ts";
import { byIdentity } from "../../util/by-identity.ts";
import { escapeRegExp } from "../../util/text.ts";
import { english } from "../en/index.ts";
import type { Sentence } from "../language.ts";
import { markTokens } from "../lexicon.ts";
import { unwrap } from "../quotes.ts";
import { LIMITS, tokenize } from "../tokens.ts";
import { LABELS_PARTS, passwordsOfPairs } from "./accounts.ts";
import { guessSecrets } from "./guess.ts";
import { passphrasesIn, restOfPassphrases } from "./phrases.ts";
import { introducedPasswordsIn } from "./plain-words.ts";
import { describesValue } from "./prose.ts";
import { ACCOUNT, LOGIN, labelsSecret, looksLikeValue, PASSWORD_WORD, SECRET, SECRET_WORD } from "./words.ts";

const MENTION = new RegExp(
  String.raw`${SECRET_WORD}|${LOGIN.source}|authorization|cookie|credential|\b(?:pw|otp)\b`,
  "i",
);
const JOINED = new RegExp(` (?:${INSIDE_A_PASSWORD}) `, "i");

/** `"password": "…"` or `password: …` in a doc string. */
function secretsOfDocString(text: string): string[] {
  const entry = new RegExp(
    String.raw`(?:${SECRET_WORD})["']?[ \t]*[:=：][ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"',;&]+)(?=[ \t]*$|[,;&]))`,
    "gim",
  );
  return [...text.matchAll(entry)].map(([, ...values]) => values.join("")).filter((value) => !SWITCH.test(value));
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

const withScopes = (target?: Target): Target[] =>
  target ? [target, ...withScopes(target.within), ...withScopes(target.near)] : [];

/** "The row where Token is "…"". */
const secretsOfConditions = (targets: Target[]) =>
  targets.flatMap(({ where = [] }) =>
    where.flatMap(({ column, value }) => (labelsSecret(column.text) ? value.text : [])),
  );

/** What a check says of a password with no quotes may be how it looks: 密码默认为圆点. */
const isDescription = (text: string) =>
  !looksLikeValue(text) &&
  markTokens(tokenize(text), english).every((word) => word.type === "han" || describesValue(word));

function secretsOfOp(op: Op): string[] {
  if ("do" in op && op.do === "login") return [op.password];
  const targets = withScopes("target" in op ? op.target : "within" in op ? op.within : undefined);
  const ofRows = secretsOfConditions(targets);
  // The status of a token is no secret, so the noun of a row does not count.
  const names = targets.flatMap(({ name, phrase, css, where = [] }) => [
    name?.text,
    phrase,
    css,
    ...where.map(({ value }) => value.text),
  ]);
  if (!("value" in op && "target" in op)) return ofRows;
  const isNamed = names.some((name) => name && labelsSecret(name));
  if ("do" in op) return isNamed || SECRET.test(JSON.stringify(op.aside ?? "")) ? [op.value, ...ofRows] : ofRows;
  const isValue = isNamed && (op.target.kind === "field" || op.compare === "is");
  return isValue && (op.value.literal || !isDescription(op.value.text)) ? [op.value.text, ...ofRows] : ofRows;
}

/** Secrets stand beside their name in a table of pairs, and under it in a table with a header. */
function secretsOfTable(rows: string[][]): string[] {
  const [header = [], ...records] = rows;
  const beside = header.length === 2 ? secretsOfData(rows.map(([name, value = ""]) => ({ name, value }))) : [];
  if (beside.length > 0 && (records.length !== 1 || !labelsSecret(header[1] ?? ""))) return beside;
  return secretsOfData(records.flatMap((row) => row.map((value, column) => ({ name: header[column], value }))));
}

function secretsOfClause({ text, ops }: Clause): string[] {
  const placed = ops.flatMap(secretsOfOp);
  // A reading may take the first word for the password, and set the others aside.
  if (placed.length > 0 && ops.some((op) => "aside" in op && op.aside))
    return [...placed, ...passphrasesIn(text, tokenize(text))];
  if (placed.length > 0 || !SECRET.test(text)) return placed;
  const tokens = tokenize(text);
  const introduced = introducedPasswordsIn(tokens);
  return introduced.length > 0 ? [...introduced, ...passphrasesIn(text, tokens)] : [];
}

const secretsOfClauses = byIdentity((clauses: Clause[]) => clauses.flatMap(secretsOfClause));

/** What a text gives away by its form alone. */
const secretsByForm = (text: string, about?: string) => [
  ...credentialsIn(text).flatMap((value) => [value, decoded(value)]),
  ...passwordsOfPairs(text, about),
];

/** The secrets among named values: test data, or a row of examples. */
export const secretsOfData = byIdentity((data: Datum[]): string[] =>
  data.flatMap(({ name, value }) => {
    if (name === undefined) return [];
    const found = secretsByForm(value, name);
    // Under 账号/密码, only a part of the value is one.
    return labelsSecret(name) && !(found.length > 0 && ACCOUNT.test(name)) ? [value, ...found] : found;
  }),
);

/** A title is prose, so only what could not be prose is taken from it: "Login with a wrong password fails" gives none. */
export function secretsOfTitle(title: string): string[] {
  const text = title.slice(0, LIMITS.characters);
  if (!MENTION.test(text)) return secretsByForm(text);
  const quoted = tokenize(text).flatMap((token) => (token.type === "quote" ? token.text : []));
  const isValue = (value: string) =>
    (value.length >= 4 && looksLikeValue(value) && !/^(?:[A-Z]+|\d{1,2}\W\d{1,3}\+?)$|\s/.test(value)) ||
    (quoted.includes(value) && !labelsSecret(value)) ||
    (!/(?:s|ed|ing)$/.test(value) && new RegExp(`with (?:${PASSWORD_WORD}) ${escapeRegExp(value)}$`, "i").test(text));
  return [...guessSecrets(text, { isTitle: true }).filter(isValue), ...secretsByForm(text)];
}

const ONLY_PLACEHOLDER = new RegExp(`^(?:${ANY_PLACEHOLDER})$`);
const isSpeltOut = (value: string) => !ONLY_PLACEHOLDER.test(value);
const distinct = (secrets: string[]) =>
  secrets.length === 0 ? secrets : [...new Set(secrets)].filter((secret) => secret.trim() !== "");

export function findSecrets(step: Sentence, readClauses: () => Clause[] | undefined): string[] {
  const { table = [], docString, data = [] } = step;
  const text = step.text.slice(0, LIMITS.characters);
  const mentioned = MENTION.test(text);
  const isPlain = !mentioned && !docString && table.length === 0 && !/[/／=:]|bearer|eyJ/i.test(text);
  if (isPlain && data.every(({ name }) => name !== undefined)) return step.data ? distinct(secretsOfData(data)) : [];
  const clauses = mentioned || table.length > 0 ? readClauses() : [];
  const guess = () => (mentioned ? [unwrap(text.trim()) ?? text, text].flatMap((each) => guessSecrets(each)) : []);
  const bare = data.flatMap(({ name, value }) => (name === undefined ? value : []));
  const byForm = secretsByForm(text);
  const isWrapping = (value: string) =>
    byForm.some((part) => value === `Bearer ${part}` || (value.endsWith(`/${part}`) && LABELS_PARTS.test(text)));
  const given = (clauses ? secretsOfClauses(clauses) : guess()).filter((value) => !isWrapping(value));
  const secrets = [
    ...given,
    ...(given.some(isSpeltOut) && JOINED.test(text) ? restOfPassphrases(text, tokenize(text), given) : []),
    ...(!clauses && docString && SECRET.test(text) ? [docString] : []),
    ...byForm,
    ...(docString ? [...secretsOfDocString(docString), ...credentialsIn(docString)] : []),
    ...(table.length > 0 ? secretsOfTable(table) : []),
    ...(step.data ? secretsOfData(step.data) : []),
    ...bare.flatMap((value) => [
      ...(SECRET.test(text) ? [value] : []),
      ...secretsByForm(value, text),
      ...secretsOfTitle(value),
    ]),
  ];
  return distinct(secrets);
}
