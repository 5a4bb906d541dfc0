import { LOGIN_BUTTON, LOGOUT_BUTTON } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { buttonsCalled, isCalled } from "../bind/called.ts";
import { nameThing } from "../describe.ts";
import { isBlank, isLoginPage } from "../model/identity.ts";
import type { PageState } from "../page-state.ts";
import { collect, isPressable } from "../things.ts";
import { decided, type Finding, unknown } from "./finding.ts";

/** The way out may be in a menu that is drawn only when it opens, so its absence alone proves nothing. */
export function loggedOut({ view, before }: PageState): Finding {
  const [wayOut] = buttonsCalled(view.root, LOGOUT_BUTTON);
  if (wayOut) return decided(false, nameThing(wayOut), wayOut);
  const [wayIn] = buttonsCalled(view.root, LOGIN_BUTTON);
  // A fresh browser has no one logged in, short of a stored profile.
  const isFresh =
    !before && collect(view.root, (thing) => isPressable(thing) && isCalled(thing, LOGOUT_BUTTON)).length === 0;
  return isFresh || wayIn || isLoginPage(view) || (isBlank(view) && !view.url.startsWith("http"))
    ? decided(true, wayIn ? nameThing(wayIn) : view.title, wayIn)
    : unknown(message("doubt.noWayIn"));
}
