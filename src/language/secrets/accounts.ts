// An account that is written as `name/password` or `name:password`, where nothing need be called a password.
import * as en from "../../locales/en/secrets.ts";
import * as zh from "../../locales/zh/secrets.ts";
import { ACCOUNT, ACCOUNT_WORD, LOGIN, looksLikeValue, SECRET, SECRET_WORD, WHERE_TO } from "./words.ts";

const QUOTE = `["'“”‘’「」【】]?`;
const PART = String.raw`[^\s/／,，;；。、:：()（）"'“”‘’「」【】\p{Script=Han}]+`;
const SLASH = `${QUOTE} ?[/／] ?${QUOTE}`;
/** A name may be in Chinese. A path has a slash before it, or more parts than its labels account for. */
const RUN = new RegExp(
  String.raw`(?<![\w/／.@-])(?:${PART}|(?<=[:：（(\s]|^)\p{Script=Han}{2,4}(?=[/／]))(?:${SLASH}${PART})+`,
  "gu",
);
const GAP = String.raw`(?:[\s:：=(（,，"'“‘「【-]|${en.BEFORE_A_NAME}|${zh.BEFORE_A_NAME})*`;
const INTRODUCED = new RegExp(`(?:${ACCOUNT_WORD}|(?:${LOGIN.source})\\w*)${GAP}$`, "i");
const FOLLOWED = new RegExp(`^["'”’」】)）\\s]*(?:to |进行)?(?:${LOGIN.source}|${zh.ACCOUNT})`, "i");
const LABEL = `(?:${ACCOUNT_WORD}|${SECRET_WORD}|${WHERE_TO})`;
const SEVERAL = `(${LABEL}(?:(?: ?[/／、和及与] ?| and )?${LABEL})+)`;
const LABELS = new RegExp(`${SEVERAL}${GAP}$`, "i");
/** "Username/password: …", where only a part of what follows is the password. */
export const LABELS_PARTS = new RegExp(`(?:${ACCOUNT_WORD}) ?[/／] ?(?:${SECRET_WORD})`, "i");
const IS_LABEL = new RegExp(`^(?:${SECRET_WORD}|log ?(?:in|out)|sign\\w*|register|or)$`, "i");
const ELSEWHERE = new RegExp(`(?:${WHERE_TO})${GAP}$`, "i");
/** The sentence gives its password elsewhere. */
const CALLED = new RegExp(`(?:${SECRET_WORD})[\\s:：为是"'“]*\\w*\\d`, "i");
const COLON_PAIR = new RegExp(String.raw`(?<![\w/／.@-])(${PART}):(${PART})`, "gu");
const IS_ANY_LABEL = new RegExp(`^${LABEL}$`, "i");
const NEARBY = 80;

function passwordOf(parts: string[], before: string, after: string, isLogin: boolean): string | undefined {
  const labels = LABELS.exec(before)?.[1]?.match(new RegExp(LABEL, "gi")) ?? [];
  const labelled = labels.length === parts.length ? parts[labels.findIndex((label) => SECRET.test(label))] : undefined;
  if (labelled) return labelled;
  const [name = "", password = "", other] = parts;
  if (other !== undefined || /^[/／]/.test(after) || ELSEWHERE.test(before)) return undefined;
  // "3/5" is a fraction or a date, and "username/password" only speaks of an account.
  if (/^\d{1,4} \d\d?$/.test(`${name} ${password}`) || (IS_LABEL.test(password) && !/^(?:admin|root)$/i.test(name)))
    return undefined;
  const isInPlace = INTRODUCED.test(before) || FOLLOWED.test(after);
  return isInPlace ||
    (isLogin && !CALLED.test(`${before} ${after}`) && looksLikeValue(password) && !/^\d{1,3}$|\.\w+$/.test(password))
    ? password
    : undefined;
}

/** With a colon the first part may be a label, so the pair must stand where an account does, and end in a value. */
function passwordsAfterColons(text: string): string[] {
  return [...text.matchAll(COLON_PAIR)].flatMap(({ 1: name = "", 2: password = "", index }) =>
    INTRODUCED.test(text.slice(Math.max(0, index - NEARBY), index)) &&
    !IS_ANY_LABEL.test(name) &&
    looksLikeValue(password) &&
    !/^\d{1,5}$/.test(password)
      ? password.replace(/\.$/, "")
      : [],
  );
}

/** `about` is what the text is given for: the label of a cell, or the step that it is the data of. */
export function passwordsOfPairs(text: string, about = ""): string[] {
  if (!/[/／:]/.test(text)) return [];
  const isLogin = LOGIN.test(`${about} ${text}`) || ACCOUNT.test(about);
  if (!isLogin && !ACCOUNT.test(text)) return [];
  // The slashes of an address, and of a tag such as </b> or <br/>, part no name from a password.
  const bare = text.replace(/\w+:\/\/\S+|<\/[a-z][\w-]*>|<[a-z][\w-]* ?\/>/gi, " ");
  const bySlash = [...bare.matchAll(RUN)].flatMap(({ 0: run, index }) => {
    const parts = run.replace(/\.$/, "").split(new RegExp(SLASH));
    const before = `${about}: ${bare.slice(Math.max(0, index - NEARBY), index)}`;
    return passwordOf(parts, before, bare.slice(index + run.length), isLogin) ?? [];
  });
  return [...bySlash, ...passwordsAfterColons(bare)];
}
