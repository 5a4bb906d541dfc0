// An account with `reuse` logs in once for each job that runs at a time, and later jobs start from that session.

import type { ActionOf } from "../../core/op/action.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { message } from "../../locales/messages.ts";
import type { PageState } from "../../screen/page-state.ts";
import { signsOfLogin } from "../../surface/actions/logging-in.ts";
import type { Sequel } from "../../surface/driver.ts";
import { type BrowserState, loadTab, saveBrowserState } from "../../surface/web/browser-state.ts";
import type { Browsers } from "../../surface/web/browsers.ts";
import type { WebSurface } from "../../surface/web/web-surface.ts";
import { browserOf, fullAddress, type Session } from "./session.ts";

interface Login {
  state: BrowserState;
  /** What showed that the account was in. A restored page must show all of it. */
  signs: string[];
}

interface Account {
  /** The logins that no job is using. */
  idle: Login[];
  /** Addresses that showed the same signs of a login as the page after it, a way to log out among them. One can be loaded in its place. */
  provenAddresses: Set<string>;
}

/** By app and account. They are never written down, and go with the process. */
const accountsOf = new WeakMap<Browsers, Map<string, Account>>();

function accountOf({ browsers, job }: Session, { username, password }: ActionOf<"login">): Account {
  const all = accountsOf.get(browsers) ?? new Map<string, Account>();
  const key = JSON.stringify([job.baseUrl, username, password]);
  const account = all.get(key) ?? { idle: [], provenAddresses: new Set() };
  accountsOf.set(browsers, all.set(key, account));
  return account;
}

const showsLogin = ({ signs }: Login, username: string, page?: PageState) =>
  page !== undefined && signs.every((sign) => signsOfLogin(page.view, username).includes(sign));

/** Gives the page that shows the account to be in: the one at `address`, or else where the login led. */
async function restore(login: Login, username: string, web: WebSurface, { driver }: Session, address?: string) {
  const { context, tabs } = login.state;
  const { cookies, origins } = context.storageState;
  // Setting storage opens a page of its own.
  await (origins.length > 0 ? web.context.setStorageState({ cookies, origins }) : web.context.addCookies(cookies));
  let page: PageState | undefined;
  const look = async () => {
    page = await driver.glance();
  };
  const [tab] = tabs;
  const cameBack = tab && (await loadTab(web, web.page, { ...tab, url: address ?? tab.url }, look));
  if (cameBack && showsLogin(login, username, page)) return page;
  await web.page.evaluate(() => sessionStorage.clear()).catch(() => {});
  await web.context.setStorageState({ cookies: [], origins: [] });
  return undefined;
}

/** `next` is the address that the test opens straight afterwards. One load of it may serve both steps. */
export async function loginOrReuse(
  { reuse, ...op }: ActionOf<"login">,
  sequel: Sequel,
  session: Session,
  next?: string,
): Promise<Outcome> {
  const { driver, project } = session;
  const web = browserOf(session);
  const { idle, provenAddresses } = accountOf(session, op);
  const resolved = next && fullAddress(next, session);
  const address = resolved && web?.reachable(resolved);
  const keep = (login: Login) => {
    session.onEnd.push(() => idle.push(login));
    if (!next || !address || !login.signs.includes("wayOut")) return;
    const open = async () => {
      const outcome = await driver.perform({ do: "goto", url: next });
      const page = outcome.status === "passed" ? await driver.glance() : undefined;
      // A tab's own storage belongs to one origin.
      const isThere = web?.page.url() === address && login.state.tabs[0]?.url.startsWith(`${new URL(address).origin}/`);
      if (isThere && showsLogin(login, op.username, page)) provenAddresses.add(address);
      return outcome;
    };
    session.afterLogin = { url: next, open };
  };
  // Once a case has been somewhere, its context has a state of its own that must not be replaced.
  const isUntouched =
    web?.context.pages().every((page) => page.url() === "about:blank") && !project.settings.browser.profile;
  const kept = isUntouched ? idle.pop() : undefined;
  const shortcut = address && provenAddresses.has(address) ? address : undefined;
  const page = web && kept && (await restore(kept, op.username, web, session, shortcut));
  if (page) {
    keep(kept);
    const opened: Outcome = { status: "passed", receipts: [{ dispatch: "completed", readBack: page.view.url }] };
    // Someone who takes the steps by hand may have gone elsewhere between them.
    const open = async (url: string) => (web.page.url() === shortcut ? opened : driver.perform({ do: "goto", url }));
    if (next && shortcut) session.afterLogin = { url: next, open: () => open(next) };
    return driver.run({ selectors: [] }, async (act) => {
      act.session.loggedInAs = op.username;
      act.leaveAlone(undefined, message("receipt.state", "logged in"));
      return {};
    });
  }
  if (kept && shortcut) provenAddresses.delete(shortcut);

  const url = reuse?.page ?? (kept && "/");
  const arrival = url ? await driver.perform({ do: "goto", url }) : undefined;
  if (arrival && arrival.status !== "passed") return arrival;
  const outcome = await driver.perform(op, sequel);
  if (web && isUntouched && outcome.status === "passed") {
    const signs = signsOfLogin((await driver.look()).view, op.username);
    const state = await saveBrowserState(web, 0);
    if (signs.length > 0 && state.tabs.length === 1) keep({ state, signs });
  }
  return outcome;
}
