// What a model may not do, whatever it has been told by the page. Each guard refuses before anything is sent.
import type { Action } from "../../core/action.ts";
import { literalsOf, type Statement } from "../../core/statement.ts";
import { escapeRegExp } from "../../core/text.ts";
import { describeThing } from "../../screen/near-misses.ts";
import { fold, nameKey } from "../../screen/text.ts";
import { closest, isField, seenInside, type Thing } from "../../screen/things.ts";
import { resolveUrl } from "../../surface/actions/navigation.ts";
import type { Task } from "../engine.ts";
import { namesOf } from "./controls.ts";
import { staysInNamedRow, takesNoNearName } from "./near-names.ts";
import { refuse } from "./refusal.ts";
import { wordsOf } from "./words.ts";

type Guard = (action: Action, thing: Thing | undefined, task: Task) => void;

const SECRET_FIELD = /pass(word|code|phrase)|\b(pin|otp|key|code)\b|secret|token|密码|密碼|密钥|口令|令牌|验证码/i;
const LOGS_IN = /\b(log|sign)\w*[ -]?(in|on|up)|password|credentials|authenticat|regist|登录|登陆|登入|注册|密码/i;

export const isNamedOrigin = (url: string | undefined, { origins }: Task) =>
  origins.includes(URL.parse(url ?? "")?.origin ?? "");

const staysInApp: Guard = (action, thing, task) => {
  const link =
    action.do === "click" || action.do === "press"
      ? closest(thing, ({ role }) => role === "link")?.hints?.href
      : undefined;
  const url = action.do === "goto" ? (resolveUrl(action.url.trim(), task.baseUrl) ?? action.url) : link;
  const leaves = action.do === "goto" || /^https?:/i.test(url ?? "");
  if (leaves && !isNamedOrigin(url, task)) refuse(`${url} is not at an origin that the test or its config names.`);
};

/** The field is called what the secret is, or the step says to put it there, or both speak of the same kind of secret. */
function isFieldFor(label: string, purpose: string, { text, table }: Statement): boolean {
  const words = wordsOf(label);
  const isPointedAt = new RegExp(
    `(?:\\b(?:in|into|as)(?: the| my)? |[在到入])\\W?${escapeRegExp(nameKey(label))}`,
  ).test(fold(text));
  const isPaired = table?.some(([first = ""]) => nameKey(first) === nameKey(label));
  const kinds = [...words, ...(label.match(/验证码/) ?? [])].filter((word) => SECRET_FIELD.test(word));
  return (
    isPointedAt ||
    isPaired ||
    (words.length > 0 && words.every((word) => wordsOf(purpose).includes(word))) ||
    kinds.some((word) => fold(`${text} ${table} ${purpose}`).includes(word))
  );
}

const keepsSecrets: Guard = (action, thing, task) => {
  const { statement, data, variables } = task;
  const names = (part: unknown) =>
    [...JSON.stringify(part ?? "").matchAll(/\{\{([^{}]+)\}\}|\$\{([^{}]+)\}/g)].map((match) =>
      (match[1] ?? match[2] ?? "").trim(),
    );
  for (const name of names(action)) {
    const variable = variables.find((each) => each.name === name) ?? refuse(`There is no variable "${name}".`);
    if (!variable.secret) continue;
    const isGiven = names([statement.text, statement.table, data]).includes(name);
    const isPassword = thing?.hints?.type === "password";
    // Test data, and the answer to a question, say by their name what they are for.
    const givenAs = data.filter(({ value }) => names(value).includes(name)).map((datum) => datum.name);
    const purpose = `${name} ${givenAs}`;
    const isForIt = thing && isField(thing) && namesOf(thing).some((label) => isFieldFor(label, purpose, statement));
    const isAllowed = isGiven ? isPassword || isForIt : isPassword && LOGS_IN.test(statement.text);
    if (action.do !== "fill" || names(action.target).includes(name) || !isAllowed)
      refuse(`{{${name}}} is a secret, and is typed only in the field that the step gives it for.`);
  }
};

const usesWhatIsGiven: Guard = (action, _thing, { statement, data, accounts }) => {
  if (action.do === "loginAs" && !accounts.includes(action.account ?? ""))
    refuse(`No account is named "${action.account}".`);
  if (action.do !== "upload") return;
  const given = [
    ...literalsOf(statement).map(({ text }) => text),
    ...statement.text.split(/[\s,，]/),
    ...(statement.table?.flat() ?? []),
    ...data.map(({ value }) => value),
  ];
  if (!action.files.every((file) => given.includes(file))) refuse("Only a file that the step names may be uploaded.");
};

const pressesNoDeadForm: Guard = (action, thing) => {
  const form =
    action.do === "press" && action.key.endsWith("Enter") ? closest(thing, ({ role }) => role === "form") : undefined;
  const buttons = form ? seenInside(form, ({ hints }) => hints?.type === "submit") : [];
  if (buttons[0] && buttons.every(({ disabled }) => disabled))
    refuse(`The form's ${describeThing(buttons[0])} is disabled, and Enter must not get round it.`);
};

const doesWhatWasMissed: Guard = (action, _thing, { missed }) => {
  if (!missed?.healing) return;
  const withoutTarget = (each: Action) =>
    JSON.stringify(
      Object.entries(each)
        .filter(([key, value]) => key !== "target" && value !== undefined)
        .sort(),
    );
  if (withoutTarget(action) !== withoutTarget(missed.action))
    refuse("Only the target may change: the action and its value must stay as they are.");
};

const GUARDS = [
  staysInApp,
  keepsSecrets,
  usesWhatIsGiven,
  takesNoNearName,
  staysInNamedRow,
  pressesNoDeadForm,
  doesWhatWasMissed,
];

/** `thing` is what the action would land on. Throws a Refusal. */
export function guardAction(action: Action, thing: Thing | undefined, task: Task): void {
  for (const guard of GUARDS) guard(action, thing, task);
}
