import type { Op } from "../../core/op/op.ts";
import type { Target } from "../../core/op/target.ts";
import type { Datum } from "../../core/test/case.ts";
import type { Clause } from "../../core/test/job.ts";
import { byIdentity } from "../../util/by-identity.ts";
import type { Sentence } from "../language.ts";
import { unwrap } from "../quotes.ts";
import { LIMITS, tokenize } from "../tokens.ts";
import { guessSecrets } from "./guess.ts";
import { introducedPasswordsIn } from "./plain-words.ts";
import { LOGIN, SECRET, SECRET_WORD } from "./words.ts";

const MENTION = new RegExp(`${SECRET_WORD}|${LOGIN.source}`, "i");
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

const withScopes = (target?: Target): Target[] =>
  target ? [target, ...withScopes(target.within), ...withScopes(target.near)] : [];

/** "The row where Token is "…"". */
const secretsOfConditions = (targets: Target[]) =>
  targets.flatMap(({ where = [] }) =>
    where.flatMap(({ column, value }) => (SECRET.test(column.text) ? value.text : [])),
  );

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
  if ("do" in op) return SECRET.test(JSON.stringify([names, op.aside])) ? [op.value, ...ofRows] : ofRows;
  const isValue = SECRET.test(JSON.stringify(names)) && (op.target.kind === "field" || op.compare === "is");
  return isValue ? [op.value.text, ...ofRows] : ofRows;
}

/** Secrets stand beside their name in a table of pairs, and under it in a table with a header. */
function secretsOfTable(rows: string[][]): string[] {
  const [header = [], ...records] = rows;
  const beside = rows.flatMap(([name = "", ...values]) => (values.length === 1 && SECRET.test(name) ? values : []));
  const isPairs = header.length === 2 && beside.length > 0 && (records.length !== 1 || !SECRET.test(header[1] ?? ""));
  const under = records.flatMap((row) => row.filter((_, column) => SECRET.test(header[column] ?? "")));
  return isPairs ? beside : under;
}

function secretsOfClause({ text, ops }: Clause): string[] {
  const placed = ops.flatMap(secretsOfOp);
  return placed.length > 0 || !SECRET.test(text) ? placed : introducedPasswordsIn(tokenize(text));
}

const secretsOfClauses = byIdentity((clauses: Clause[]) => clauses.flatMap(secretsOfClause));
const namesSecret = byIdentity((data: Datum[]) => data.some(({ name = "" }) => SECRET.test(name)));

export function findSecrets(step: Sentence, readClauses: () => Clause[] | undefined): string[] {
  const { table = [], docString, data = [] } = step;
  const text = step.text.slice(0, LIMITS.characters);
  const mentioned = MENTION.test(text) || text.includes("://");
  if (!mentioned && !docString && table.length === 0 && !(step.data && namesSecret(step.data))) return [];
  const clauses = mentioned || table.length > 0 ? readClauses() : [];
  const guess = () => (mentioned ? [unwrap(text.trim()) ?? text, text].flatMap(guessSecrets) : []);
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
