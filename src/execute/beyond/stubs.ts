// Answers to the page's requests in the server's place.

import type { Route } from "playwright-core";
import type { ActionOf } from "../../core/op/action.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import type { Conclusion } from "../../core/run/verdict.ts";
import { message } from "../../locales/messages.ts";
import { unverifiable } from "../../locales/results.ts";
import { escapeRegExp } from "../../util/text.ts";
import type { Stub } from "../session/case-state.ts";
import type { Session } from "../session/session.ts";
import type { OpContext } from "./op-context.ts";
import { faultOfBody, httpAddress, typeOfBody } from "./requests.ts";

/** The query counts only where the stub gives one. */
function matcherOf({ origin, pathname, search }: URL): (url: URL) => boolean {
  const pattern = new RegExp(`^${(pathname + search).split("*").map(escapeRegExp).join(".*")}$`);
  return (url) => url.origin === origin && pattern.test(url.pathname + (search && url.search));
}

export async function addStub({ method, url, status, body }: ActionOf<"stub">, context: OpContext): Promise<Outcome> {
  const { web, session } = context;
  const address = httpAddress(url, context);
  if (!address) return unverifiable(message("http.badAddress", url));
  const fault =
    status !== undefined && (status < 200 || status > 599) ? message("http.badStatus", status) : faultOfBody(body);
  if (fault) return unverifiable(fault);
  const matches = matcherOf(new URL(web.reachable(address.href)));
  const stub: Stub = { url, uses: 0, remove: () => web.context.unroute(matches, answer) };
  function answer(route: Route): Promise<void> {
    if (method && route.request().method() !== method) return route.fallback();
    stub.uses++;
    web.traffic.stubbed.add(route.request());
    return status === undefined
      ? route.abort()
      : route.fulfill({ status, body, contentType: body && typeOfBody(body) });
  }
  await web.whenFree(web.context.route(matches, answer));
  session.caseState.stubs.push(stub);
  return { status: "passed" };
}

/** What the page did under a stub that it never met proves nothing. */
export async function removeStubs({ caseState }: Session): Promise<Outcome & Conclusion> {
  const stubs = caseState.stubs.splice(0);
  // The browser may have gone.
  await Promise.allSettled(stubs.map((stub) => stub.remove()));
  const unused = stubs.find(({ uses }) => uses === 0);
  return unused ? unverifiable(message("http.stubUnused", unused.url)) : { status: "passed" };
}
