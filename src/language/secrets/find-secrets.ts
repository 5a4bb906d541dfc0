import { byIdentity } from "../core/by-identity.ts";
import type { Datum } from "../core/case.ts";
import type { Op } from "../core/op.ts";
import type { Clause } from "./clauses.ts";
import type { Sentence } from "./language.ts";
import { unwrap } from "./quotes.ts";
import { LIMITS, tokenize } from "./tokens.ts";

const SECRET_WORD = String.raw`pass[ _-]?(?:word|wd|code|phrase)s?|pwd|\bpass\b|\bpin\b|secret|token|api[ _-]?key|密码|密碼|口令|密钥|密鑰|秘钥|令牌`;
const SECRET = new RegExp(SECRET_WORD, "i");
const LOGIN_ZH = "登录|登陆|登入|登錄";
const LOGIN = new RegExp(String.raw`\b(?:log|sign)\w*[ -]?(?:in|on)|credentials|${LOGIN_ZH}`, "i");
const MENTION = new RegExp(`${SECRET_WORD}|${LOGIN.source}`, "i");

// These are tried on an outline of the sentence, in which § stands for the value in question and ¤ for any other.
const SECRET_FIELD = `(?:${SECRET_WORD}|🔑)`;
const FILLER = String.raw`[\s:=（,]|field|box|input|with|value|set|\b(?:is|as|to|of|be|the|enter|type)s?\b|[输輸填写寫入框栏中里为為是改成设置修重]`;
const GIVEN_AS_SECRET = new RegExp(
  [
    `${SECRET_FIELD}(?:${FILLER})*§`,
    `§ ?(?:in|into|as|for|on|to|作为|到|填入|输入到) ?(?:[a-z]+ |[新旧原确认]){0,3}${SECRET_FIELD}`,
    `(?:${LOGIN.source}).*¤ ?(?:and|/|,|with) ?§`,
    `¤ ?(?:和|与|/|、|,) ?§.*(?:${LOGIN_ZH})(?![页界])`,
  ].join("|"),
  "i",
);
/** "The forgot password page" gives no password, and masking "page" would spoil every report. */
const PART_OF_A_SCREEN = /^(?:page|screen|form|field|box|input|link|button)s?$/;
/** Unquoted, a plain lower-case word is more likely prose ("the password must…") than a password. */
const looksLikeValue = (word: string) => /[\d@#$%^&*_{]|.[A-Z]/.test(word);

function guessFromText(text: string): string[] {
  const tokens = tokenize(text);
  const outline = tokens.map(({ type, text, key }) => {
    if (type === "quote") return SECRET.test(text) && !/\d/.test(text) ? "🔑" : "¤";
    return type === "word" && looksLikeValue(text) ? "¤" : key;
  });
  const spell = (pieces: string[]) => pieces.join(" ").replace(/ ?(\p{Script=Han}) ?/gu, "$1");
  const guesses = tokens.filter((token, index) => {
    const followsMark = token.type === "word" && /^[:=为是]$/.test(outline[index - 1] ?? "");
    const isLastWord = token.type === "word" && index === tokens.length - 1 && !PART_OF_A_SCREEN.test(token.key);
    const endsSentence = isLastWord && SECRET.test(outline[index - 1] ?? "");
    if (outline[index] !== "¤" && outline[index] !== "🔑" && !followsMark && !(endsSentence && LOGIN.test(text)))
      return false;
    const around = [...outline.slice(Math.max(0, index - 16), index), "§", ...outline.slice(index + 1, index + 16)];
    return GIVEN_AS_SECRET.test(spell(around));
  });
  const glued = text.matchAll(new RegExp(String.raw`(?:${SECRET_WORD})[:=]([^\s"'“,;，；&]+)`, "gi"));
  const paired = LOGIN.test(text)
    ? text.matchAll(/(?:\s|\p{Script=Han})[\w@.]+\/([^\s/,，\p{Script=Han}]+)(?!\S*\/)/gu)
    : [];
  return [...guesses.map((token) => token.text), ...[...glued, ...paired].flatMap((match) => match[1] ?? [])];
}

const SECRET_PARAMETER = new RegExp(`(?:${SECRET_WORD})$`, "i");
/** `?show_password=1` gives no password. */
const SWITCH = /^(?:[01]|true|false|yes|no|on|off|null)$/i;

/** The password before an address's host, and the values of its parameters that are named as secrets. */
function secretsOfAddresses(text: string): string[] {
  const beforeHost = [...text.matchAll(/:\/\/[^\s/:@]*:([^\s/]+)@/g)].map(([, value]) => value);
  const parameters = [...text.matchAll(/[?&#]([\w.-]+)=([^\s&#"'”’，。；]+)/g)]
    .filter(([, name = "", value = ""]) => SECRET_PARAMETER.test(name) && !SWITCH.test(value))
    .map(([, , value]) => value);
  return [...beforeHost, ...parameters].flatMap((value = "") => [value, decoded(value)]);
}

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

function secretsOfOp(op: Op): string[] {
  if ("do" in op && op.do === "login") return [op.password];
  if (!("value" in op && "target" in op) || !SECRET.test(JSON.stringify(op.target))) return [];
  if ("do" in op) return [op.value];
  return op.target.kind === "field" || op.compare === "is" ? [op.value.text] : [];
}

/** Secrets stand beside their name in a table of pairs, and under it in a table with a header. */
function secretsOfTable(rows: string[][]): string[] {
  const [header = [], ...records] = rows;
  const beside = rows.flatMap(([name = "", ...values]) => (values.length === 1 && SECRET.test(name) ? values : []));
  const isPairs = header.length === 2 && beside.length > 0 && (records.length !== 1 || !SECRET.test(header[1] ?? ""));
  const under = records.flatMap((row) => row.filter((_, column) => SECRET.test(header[column] ?? "")));
  return isPairs ? beside : under;
}

const secretsOfClauses = byIdentity((clauses: Clause[]) => clauses.flatMap(({ ops }) => ops.flatMap(secretsOfOp)));
const namesSecret = byIdentity((data: Datum[]) => data.some(({ name = "" }) => SECRET.test(name)));

export function findSecrets(step: Sentence, readClauses: () => Clause[] | undefined): string[] {
  const { table = [], docString, data = [] } = step;
  const text = step.text.slice(0, LIMITS.characters);
  const mentioned = MENTION.test(text) || text.includes("://");
  if (!mentioned && !docString && table.length === 0 && !(step.data && namesSecret(step.data))) return [];
  const clauses = mentioned || table.length > 0 ? readClauses() : [];
  const guess = () => (mentioned ? [unwrap(text.trim()) ?? text, text].flatMap(guessFromText) : []);
  const secrets = [
    ...(clauses ? secretsOfClauses(clauses) : guess()),
    ...(!clauses && docString && SECRET.test(text) ? [docString] : []),
    ...(/[@=]/.test(text) ? secretsOfAddresses(text) : []),
    ...(docString ? secretsOfDocString(docString) : []),
    ...(table.length > 0 ? secretsOfTable(table) : []),
    ...data.filter(({ name }) => SECRET.test(name ?? text)).map(({ value }) => value),
  ];
  return [...new Set(secrets)].filter((secret) => secret.trim() !== "");
}
