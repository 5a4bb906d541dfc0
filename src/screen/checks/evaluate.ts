import type { Check } from "../../core/op/check.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import type { PageState } from "../page-state.ts";
import { compareNumbers } from "./compare.ts";
import { entries, table } from "./contents.ts";
import { count } from "./count.ts";
import { decided, type Finding, type Truth } from "./finding.ts";
import { order, sorted } from "./order.ts";
import { download, onPage, page } from "./page.ts";
import { see } from "./see.ts";
import { shown } from "./shown.ts";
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
};

function examine(context: PageState, check: Check): Finding {
  switch (check.check) {
    case "see":
      return see(context, check);
    case "shown":
      return shown(context, check);
    case "reads":
      return reads(context, check);
    case "state":
      return state(context, check);
    case "count":
      return count(context, check);
    case "order":
      return order(context, check);
    case "sorted":
      return sorted(context, check);
    case "entries":
      return entries(context, check);
    case "table":
      return table(context, check);
    case "page":
      return page(context, check);
    case "onPage":
      return onPage(context, check);
    case "download":
      return download(context, check);
    case "tabs":
      return decided(compareNumbers(context.view.tabs, check.compare, check.count), `${context.view.tabs} tabs`);
  }
}

export type Evaluation = Finding & { status: Status };

/** What one Screen says of a check. Whether the Screen is the right one to ask is the Driver's business. */
export function evaluate(context: PageState, check: Check): Evaluation {
  const finding = examine(context, check);
  return { ...finding, status: VERDICTS[finding.truth][check.not ? 1 : 0] };
}
