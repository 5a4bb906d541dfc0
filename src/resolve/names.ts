import type { Message } from "../core/message.ts";
import type { ActionOf } from "../core/op/action.ts";
import { isCheck, type Op } from "../core/op/op.ts";
import { ACCOUNT_NOUNS } from "../locales/account-nouns.ts";
import { message } from "../locales/messages.ts";
import { CONFIG_FILE, type Config } from "../project/config.ts";

type Names = Pick<Config, "pages" | "accounts" | "loginPage">;

const plain = (name: string) =>
  name
    .trim()
    .toLowerCase()
    .replace(/^(the|an?) |(?<=.)( page|页面|頁面|页|頁)$/g, "")
    .replace(/[\s_-]+/g, "")
    // The language calls each of these "home".
    .replace(/^(homepage|首|主)$/, "home");

const lookUp = <Value>(table: Record<string, Value>, name: string): Value | undefined =>
  Object.hasOwn(table, name) ? table[name] : Object.entries(table).find(([key]) => plain(key) === plain(name))?.[1];

function accountFor({ account }: ActionOf<"loginAs">, { accounts }: Names) {
  const all = Object.values(accounts);
  if (account === undefined) return all.length === 1 ? all[0] : lookUp(accounts, "default");
  // The language leaves the noun out of "a standard user".
  const byUsername = Object.fromEntries(all.map((each) => [each.username, each]));
  const names = [account, ...ACCOUNT_NOUNS.map((noun) => account + noun)];
  return names.flatMap((name) => lookUp(accounts, name) ?? lookUp(byUsername, name) ?? [])[0];
}

export const usesNames = (op: Op): boolean =>
  isCheck(op) ? op.check === "onPage" : op.do === "open" || op.do === "loginAs";

/** Says what to configure, if the Op logs in with an account that the config lacks. */
export function explainUnknownAccount(op: Op, names: Names): Message | undefined {
  if (isCheck(op) || op.do !== "loginAs" || accountFor(op, names)) return undefined;
  const name = op.account ?? "default";
  const known = Object.keys(names.accounts).join(", ");
  return message("plan.noAccount", name, known && message("plan.accountsAre", known), CONFIG_FILE);
}

/** Puts the config's pages and accounts in place of their names. A page that it lacks is left to be found on screen. */
export function expandNames(op: Op, names: Names): Op[] {
  if (isCheck(op)) {
    if (op.check !== "onPage") return [op];
    const { page, record: _, proven: _proven, ...modifiers } = op;
    const text = lookUp(names.pages, page.text);
    return [text ? { ...modifiers, check: "page", part: "url", compare: "is", value: { text, literal: true } } : op];
  }
  if (op.do === "open") {
    const url = lookUp(names.pages, op.page.text);
    return [url ? { do: "goto", url } : op];
  }
  const account = op.do === "loginAs" && accountFor(op, names);
  if (!account) return [op];
  const login: Op = { do: "login", username: account.username, password: account.password, mustSucceed: true };
  const page = account.loginPage ?? names.loginPage;
  const url = page
    ? (lookUp(names.pages, page) ?? page)
    : (lookUp(names.pages, "login") ?? lookUp(names.pages, "登录"));
  if (account.reuse) return [{ ...login, reuse: { page: url } }];
  return url ? [{ do: "goto", url }, login] : [login];
}

/** The reverse, for a login that is to be kept: a lock file holds an account's name, and never its password. */
export function byAccountName(op: Op, { accounts }: Names): Op {
  if (isCheck(op) || op.do !== "login" || !op.mustSucceed) return op;
  const [account] =
    Object.entries(accounts).find(([, each]) => each.username === op.username && each.password === op.password) ?? [];
  return account === undefined ? op : { do: "loginAs", account };
}
