import type { Check } from "../../core/op/check.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { message } from "../../locales/messages.ts";
import { failureOf } from "../model/coverage.ts";
import type { PageState } from "../page-state.ts";
import { address } from "./address.ts";
import { compareNumbers } from "./compare.ts";
import { entries, table } from "./contents.ts";
import { count } from "./count.ts";
import { download } from "./download.ts";
import { decided, type Finding, type Truth, unknown } from "./finding.ts";
import { loggedOut } from "./logged-out.ts";
import { loaded, onPage } from "./on-page.ts";
import { order } from "./order.ts";
import { outcome } from "./outcome.ts";
import { see } from "./see.ts";
import { shown } from "./shown.ts";
import { sorted } from "./sorted.ts";
import { state } from "./states.ts";
import { reads } from "./values.ts";

type Status = Outcome["status"];

const VERDICTS: Record<Truth, [asWritten: Status, negated: Status]> = {
  true: ["passed", "failed"],
  false: ["failed", "passed"],
  unknown: ["unverifiable", "unverifiable"],
  missing: ["failed", "failed"],
  unmatched: ["unverifiable", "unverifiable"],
  absent: ["unverifiable", "passed"],
  typed: ["failed", "unverifiable"],
};

export const statusOf = ({ truth }: Finding, { not }: Check): Status => VERDICTS[truth][not ? 1 : 0];

function examine(page: PageState, check: Check): Finding {
  switch (check.check) {
    case "see":
      return see(page, check);
    case "shown":
      return shown(page, check);
    case "reads":
      return reads(page, check);
    case "state":
      return state(page, check);
    case "count":
      return count(page, check);
    case "order":
      return order(page, check);
    case "sorted":
      return sorted(page, check);
    case "entries":
      return entries(page, check);
    case "table":
      return table(page, check);
    case "page":
      return address(page, check);
    case "onPage":
      return onPage(page, check);
    case "outcome":
      return outcome(page, check);
    case "loggedOut":
      return loggedOut(page);
    case "loaded":
      return loaded(page);
    case "download":
      return download(page, check);
    case "response":
    case "fileCell":
    case "fileRows":
    case "fileLength":
    case "noProblems":
    case "accessible":
    case "looks":
    case "email":
    case "emailReads":
      return unknown(message("beyond.notOnScreen"));
    case "tabs": {
      const tabs = check.opened ? (page.view.openedTabs ?? 0) : page.view.tabs;
      return decided(compareNumbers(tabs, check.compare, check.count), message("seen.tabs", tabs));
    }
  }
}

export type Evaluation = Finding & { status: Status };

/** Checks that a page with nothing on it would pass. */
export function restsOnAbsence(check: Check): boolean {
  if (check.check === "outcome" || check.check === "loaded") return true;
  if (check.check === "count") return compareNumbers(0, check.compare, check.count) !== (check.not === true);
  if ((check.check === "see" && check.times === 0) || (check.check === "state" && check.state === "empty"))
    return !check.not;
  return (
    check.not === true && ["see", "shown", "reads", "entries", "table", "download", "onPage"].includes(check.check)
  );
}

/** What one Screen says of a check. Whether the Screen is the right one to ask is the Driver's business. */
export function evaluate(page: PageState, check: Check): Evaluation {
  const finding = examine(page, check);
  const status = statusOf(finding, check);
  // An app may refuse with an HTTP error, and the check beside this one says in which words.
  const isQuotedRefusal = check.check === "outcome" && !check.succeeded && Boolean(check.quoted?.length);
  const failure =
    status === "passed" && restsOnAbsence(check) && !isQuotedRefusal
      ? failureOf(page.view, page.acknowledged)
      : undefined;
  return failure ? { ...unknown(failure), status: "unverifiable" } : { ...finding, status };
}
