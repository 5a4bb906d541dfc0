// An account with `reuse` logs in once for each job that runs at a time, and later jobs start from that session.

import type { ActionOf } from "../../core/op/action.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { message } from "../../locales/messages.ts";
import { signsOfLogin } from "../../surface/actions/logging-in.ts";
import type { Sequel } from "../../surface/driver.ts";
import { type BrowserState, restoreTabs, saveBrowserState } from "../../surface/web/browser-state.ts";
import type { Browsers } from "../../surface/web/browsers.ts";
import type { WebSurface } from "../../surface/web/web-surface.ts";
import { browserOf, type Session } from "./session.ts";

interface Login {
  state: BrowserState;
  /** What showed that the account was in. A restored page must show all of it. */
  signs: string[];
}

/** Those that no job is using, by app and account. They are never written down, and go with the process. */
const idleOf = new WeakMap<Browsers, Map<string, Login[]>>();

function idleLogins({ browsers, job }: Session, { username, password }: ActionOf<"login">): Login[] {
  const all = idleOf.get(browsers) ?? new Map<string, Login[]>();
  const key = JSON.stringify([job.baseUrl, username, password]);
  const idle = all.get(key) ?? [];
  idleOf.set(browsers, all.set(key, idle));
  return idle;
}

async function restore({ state, signs }: Login, username: string, web: WebSurface, { driver, project }: Session) {
  const { cookies, origins } = state.context.storageState;
  // Setting storage opens a page of its own.
  await (origins.length > 0 ? web.context.setStorageState({ cookies, origins }) : web.context.addCookies(cookies));
  const cameBack = await restoreTabs(web, state, project.settings.stepTimeout * 1000);
  const shown = cameBack ? signsOfLogin((await driver.peek()).view, username) : [];
  if (signs.every((sign) => shown.includes(sign))) return true;
  await web.page.evaluate(() => sessionStorage.clear()).catch(() => {});
  await web.context.setStorageState({ cookies: [], origins: [] });
  return false;
}

export async function loginOrReuse(
  { reuse, ...op }: ActionOf<"login">,
  sequel: Sequel,
  session: Session,
): Promise<Outcome> {
  const { driver, project } = session;
  const web = browserOf(session);
  const idle = idleLogins(session, op);
  const giveBackAtEnd = (login: Login) => session.onEnd.push(() => idle.push(login));
  // Once a case has been somewhere, its context has a state of its own that must not be replaced.
  const isUntouched =
    web?.context.pages().every((page) => page.url() === "about:blank") && !project.settings.browser.profile;
  const kept = isUntouched ? idle.pop() : undefined;
  if (web && kept && (await restore(kept, op.username, web, session))) {
    giveBackAtEnd(kept);
    return driver.run({ selectors: [] }, async (act) => {
      act.session.loggedInAs = op.username;
      act.leaveAlone(undefined, message("receipt.state", "logged in"));
      return {};
    });
  }

  const url = reuse?.page ?? (kept && "/");
  const arrival = url ? await driver.perform({ do: "goto", url }) : undefined;
  if (arrival && arrival.status !== "passed") return arrival;
  const outcome = await driver.perform(op, sequel);
  if (web && isUntouched && outcome.status === "passed") {
    const signs = signsOfLogin((await driver.look()).view, op.username);
    const state = await saveBrowserState(web, 0);
    if (signs.length > 0 && state.tabs.length === 1) giveBackAtEnd({ state, signs });
  }
  return outcome;
}
