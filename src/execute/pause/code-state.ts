// What the user's code holds, in the browser and in its own variables, and a pause does not keep.
import type { Page } from "playwright-core";
import type { Message } from "../../core/message.ts";
import { message } from "../../locales/messages.ts";
import type { ModuleVariable } from "../../project/module-variables.ts";
import type { Session } from "../session/session.ts";

/** Playwright's calls that go on changing what the app gets, until the context closes. */
const LASTING = [
  ...["route", "routeFromHAR", "routeWebSocket", "addInitScript", "exposeFunction", "exposeBinding", "emulateMedia"],
  ...[
    "setExtraHTTPHeaders",
    "setOffline",
    "setGeolocation",
    "grantPermissions",
    "install",
    "setFixedTime",
    "setSystemTime",
  ],
];
const watched = new WeakSet<object>();

function onCall(owner: object, name: string, note: (first: unknown) => void): void {
  const call: unknown = Reflect.get(owner, name);
  if (typeof call !== "function") return;
  Reflect.set(owner, name, (...args: unknown[]) => {
    note(args[0]);
    return call.apply(owner, args);
  });
}

/** Notes in the session each lasting call on a page, its context and its clock, until it is undone. */
export function watchLastingCalls(page: Page, { lastingCalls }: Session): void {
  for (const owner of [page, page.context(), page.clock]) {
    if (watched.has(owner)) continue;
    watched.add(owner);
    const keyOf = (name: string, first: unknown) => (name === "route" ? String(first) : name);
    for (const name of LASTING)
      onCall(owner, name, (first) =>
        first === false ? lastingCalls.delete(name) : lastingCalls.set(keyOf(name, first), name),
      );
    onCall(owner, "unroute", (url) => lastingCalls.delete(String(url)));
    onCall(owner, "unrouteAll", () => {
      for (const [key, name] of lastingCalls) if (name.startsWith("route")) lastingCalls.delete(key);
    });
  }
}

/** Notes the variables that some code is about to use, and says if one has lost what earlier code put in it. */
export function noteModuleVariables(used: ModuleVariable[], { moduleVariables }: Session): Message | undefined {
  const earlier = (name: string) => moduleVariables.find((each) => each.name === name);
  moduleVariables.push(...used.filter(({ name }) => !earlier(name)));
  const lost = used.find(({ name, load }) => earlier(name)?.load !== load);
  return lost && message("pause.memory", lost.name);
}
