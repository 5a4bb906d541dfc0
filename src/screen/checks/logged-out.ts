import { LOGIN_BUTTON, LOGOUT_BUTTON } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { buttonsCalled } from "../bind/called.ts";
import { nameThing } from "../describe.ts";
import { isBlank, isLoginPage } from "../model/identity.ts";
import type { PageState } from "../page-state.ts";
import { decided, type Finding, unknown } from "./finding.ts";

/** The way out may be in a menu that is drawn only when it opens, so its absence alone proves nothing. */
export function loggedOut({ view }: PageState): Finding {
  const [wayOut] = buttonsCalled(view.root, LOGOUT_BUTTON);
  if (wayOut) return decided(false, nameThing(wayOut), wayOut);
  const [wayIn] = buttonsCalled(view.root, LOGIN_BUTTON);
  return wayIn || isLoginPage(view) || (isBlank(view) && !view.url.startsWith("http"))
    ? decided(true, wayIn ? nameThing(wayIn) : view.title, wayIn)
    : unknown(message("doubt.noWayIn"));
}
