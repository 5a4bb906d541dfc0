import { LOGIN_BUTTON, LOGOUT_BUTTON } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { nameThing } from "../describe.ts";
import { isBlank, isLoginPage } from "../model/identity.ts";
import type { PageState } from "../page-state.ts";
import { looseKey, nameKey } from "../text/words.ts";
import { collect, isPressable, isSeen, textOf } from "../things.ts";
import { decided, type Finding, unknown } from "./finding.ts";

/** The way out may be in a menu that is drawn only when it opens, so its absence alone proves nothing. */
export function loggedOut({ view }: PageState): Finding {
  const offering = (words: RegExp) =>
    collect(view.root, isPressable).filter((thing) =>
      [textOf(thing), thing.name].some((name) => name && words.test(looseKey(nameKey(name)))),
    );
  const wayOut = offering(LOGOUT_BUTTON).find(isSeen);
  if (wayOut) return decided(false, nameThing(wayOut), wayOut);
  const wayIn = offering(LOGIN_BUTTON).find(isSeen);
  return wayIn || isLoginPage(view) || (isBlank(view) && !view.url.startsWith("http"))
    ? decided(true, wayIn ? nameThing(wayIn) : view.title, wayIn)
    : unknown(message("doubt.noWayIn"));
}
