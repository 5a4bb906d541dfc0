// A secret is typed where the test means it to go, whatever the page asks for.

import type { Action } from "../../../core/op/action.ts";
import { PLACEHOLDER, variablesIn } from "../../../core/test/placeholder.ts";
import type { Statement } from "../../../core/test/statement.ts";
import { LOGS_IN, SECRET_KINDS } from "../../../locales/model-words.ts";
import { fold, nameKey } from "../../../screen/text/words.ts";
import { isField, type Thing } from "../../../screen/things.ts";
import { escapeRegExp } from "../../../util/text.ts";
import type { Task } from "../../engine.ts";
import { namesOf } from "../prompt/controls.ts";
import { refuse } from "../refusal.ts";
import { isSameName } from "../words.ts";

/** A promo code is not the code that was sent, nor a search key an API key. */
const VAGUE_KINDS = new Set(["key", "code"]);
const HERE = "¤";

const variablesUsedBy = (data: unknown) => variablesIn(JSON.stringify(data ?? ""));

/** "api_token" and "apiToken" as "api token". */
const spaced = (name: string) => fold(name.replace(/(?<=[a-z])(?=[A-Z])|[_-]+/g, " "));

/** The names that a table or test data gives the secret: beside it, or above it. */
function titlesOf(name: string, { statement: { table = [] }, data }: Task): string[] {
  const holdsIt = (text: string) => variablesUsedBy(text).includes(name);
  const titles = table.flatMap((row) =>
    row.flatMap((cell, column) =>
      holdsIt(cell) ? [row.length === 2 && column === 1 && row[0], table[0]?.[column]] : [],
    ),
  );
  const names = data.filter(({ value }) => holdsIt(value)).map((datum) => datum.name);
  return [...titles, ...names].flatMap((title) => title || []);
}

/** The clause of the step that has the secret, which is marked in it. */
function clauseWith(name: string, { text }: Statement): string {
  const marked = text.replace(PLACEHOLDER, (placeholder) => (variablesUsedBy(placeholder)[0] === name ? HERE : " "));
  return (
    fold(marked)
      .split(/[;,。]|\b(?:and|then)\b|并|然后/)
      .find((clause) => clause.includes(HERE)) ?? ""
  );
}

/** The step puts the secret in this field, or the field is called what the secret is, or the same kind of secret. */
function isFieldFor(label: string, name: string, task: Task): boolean {
  const clause = clauseWith(name, task.statement);
  const field = `["']?${escapeRegExp(nameKey(label))}(?![a-z\\d])["']?`;
  const pointer = new RegExp(
    `${HERE}["']? ?(?:(?:in|into|as)(?: the| my)? |\\S?[到入进])${field}|(?<![a-z\\d])${field}(?: field| box)?(?: (?:with|to|as|is) |\\S{0,4}(?:输入|填写|填入|为) ?)["']?${HERE}`,
  );
  const titles = [name, ...titlesOf(name, task)].map(spaced);
  const purposes = [clause, ...titles];
  const kinds = purposes.flatMap((purpose) => purpose.match(SECRET_KINDS) ?? []);
  const own = spaced(nameKey(label));
  const isSameKind = (kind: string) =>
    kinds.includes(kind) &&
    (!VAGUE_KINDS.has(kind) ||
      /\b(?:verification|confirmation|security|one time|sms|api|access|secret)\b/.test(own) ||
      purposes.some((purpose) => purpose.includes(own)));
  return (
    pointer.test(clause) ||
    titles.some((title) => isSameName(title, own)) ||
    (own.match(SECRET_KINDS) ?? []).some(isSameKind)
  );
}

export function keepsSecrets(action: Action, thing: Thing | undefined, task: Task): void {
  const { statement, data, variables } = task;
  for (const name of variablesUsedBy(action)) {
    const variable = variables.find((each) => each.name === name) ?? refuse(`There is no variable "${name}".`);
    if (!variable.secret) continue;
    const isPassword = thing?.hints?.type === "password";
    const isAllowed = variablesUsedBy([statement.text, statement.table, data]).includes(name)
      ? isPassword || (thing && isField(thing) && namesOf(thing).some((label) => isFieldFor(label, name, task)))
      : isPassword && LOGS_IN.test(statement.text) && /pass|pwd|密码|密碼|口令/i.test(name);
    if (action.do !== "fill" || variablesUsedBy(action.target).includes(name) || !isAllowed)
      refuse(`{{${name}}} is a secret, and is typed only in the field that the step gives it for.`);
  }
}
