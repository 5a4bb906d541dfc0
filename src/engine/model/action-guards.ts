// What a model may not do, whatever it has been told by the page. Each guard refuses before anything is sent.
import type { Action } from "../../core/action.ts";
import { literalsOf } from "../../core/statement.ts";
import { rowAround } from "../../screen/collections.ts";
import { describeThing } from "../../screen/near-misses.ts";
import { containsWords, fold } from "../../screen/text.ts";
import { closest, isField, isPressable, seenInside, type Thing } from "../../screen/things.ts";
import { resolveUrl } from "../../surface/actions/navigation.ts";
import type { Task } from "../engine.ts";
import { targetOf } from "../targets.ts";
import { namesOf } from "./controls.ts";
import { textsOfRow } from "./locate.ts";
import { refuse } from "./refusal.ts";
import { isSameName, namesIn, wordsOf } from "./words.ts";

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

const keepsSecrets: Guard = (action, thing, task) => {
  const { statement, data, variables } = task;
  const names = (part: unknown) =>
    [...JSON.stringify(part ?? "").matchAll(/\{\{([^{}]+)\}\}|\$\{([^{}]+)\}/g)].map((match) =>
      (match[1] ?? match[2] ?? "").trim(),
    );
  for (const name of names(action)) {
    const variable = variables.find((each) => each.name === name) ?? refuse(`There is no variable "${name}".`);
    if (action.do === "goto" && name !== "BASE_URL" && variable.secret)
      refuse(`{{${name}}} is a secret, and goes in no address.`);
    if (!variable.secret) continue;
    const isGiven = names([statement.text, statement.table, data]).includes(name);
    const isPassword = thing?.hints?.type === "password";
    // Test data, and the answer to a question, say by their name what they are for.
    const givenAs = data.filter(({ value }) => names(value).includes(name)).map((datum) => datum.name);
    const isForIt =
      thing &&
      isField(thing) &&
      namesOf(thing).some(
        (label) =>
          SECRET_FIELD.test(label) &&
          [...wordsOf(label), ...(label.match(/验证码/) ?? [])].some(
            (word) =>
              SECRET_FIELD.test(word) && fold(`${statement.text} ${statement.table} ${name} ${givenAs}`).includes(word),
          ),
      );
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

/** "Save as draft" for "Save", or the row of "Tea set" for "Tea". "Delete Tea" is fair if it says no more than the step. */
const takesNoNearName: Guard = (action, thing, { statement }) => {
  const literals = literalsOf(statement).filter(({ kind, text }) => kind !== "number" && text.trim() !== "");
  const isStated = (name: string) => literals.some(({ text }) => isSameName(name, text));
  const row = thing && rowAround(thing);
  const inRow = row ? textsOfRow(row) : [];
  const chosen = [...namesIn(targetOf(action)), ...(action.do === "select" ? [action.option.text] : [])];
  const names = [
    ...chosen,
    ...(thing && isPressable(thing) ? namesOf(thing).slice(0, 1) : []),
    ...(thing && isField(thing) && row?.role !== "row" && row?.role !== "listitem" ? [] : inRow),
  ];
  for (const { text } of literals.filter((literal) => !inRow.some((each) => isSameName(each, literal.text)))) {
    const addsWords = (name: string) =>
      wordsOf(fold(name).replace(fold(text), " ")).some((word) => !fold(statement.text).includes(word));
    const near = names.find(
      (name) => !isStated(name) && fold(name).includes(fold(text)) && containsWords(name, text) && addsWords(name),
    );
    // A field's label may well hold a value that is to be typed: "Gift message" and "Gift".
    if (near && !(action.do === "fill" && near === chosen[0]))
      refuse(`The step says "${text}", and "${near}" is something else.`);
  }
};

/** Every row has a Delete button, and the step has said whose. */
const staysInNamedRow: Guard = (_action, thing, { statement }) => {
  const row = thing && rowAround(thing);
  if (!thing || !row || (row.role !== "row" && !isField(thing) && thing.role !== "button")) return;
  const literals = literalsOf(statement)
    .filter(({ kind }) => kind !== "number")
    .map(({ text }) => text);
  const named = (each: Thing) => textsOfRow(each).find((text) => literals.some((literal) => isSameName(text, literal)));
  if (literals.length === 0 || named(row) || seenInside(row, ({ role }) => role === "columnheader").length > 0) return;
  const hasTwin = (other: Thing) =>
    row.role === "row" ||
    row.role === "listitem" ||
    seenInside(other, (each) => describeThing(each) === describeThing(thing)).length > 0;
  const meant = row.parent?.children.find(
    (other) =>
      other.role === row.role &&
      named(other) &&
      hasTwin(other) &&
      !seenInside(other, isField).some(
        (field) => namesOf(field).some((name) => isSameName(name, named(other) ?? "")) && field.role === "textbox",
      ),
  );
  const isMentioned = textsOfRow(row).some(
    (text) =>
      text.length > 3 &&
      !isSameName(text, namesOf(thing)[0] ?? "") &&
      containsWords(statement.claims.map(({ outline }) => outline).join(" "), text) &&
      !textsOfRow(meant ?? row).includes(text),
  );
  if (meant && !isMentioned) refuse(`The step is about "${named(meant)}", and this is in another row.`);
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
