import type { BeyondAction, BeyondCheck } from "../../core/op/beyond.ts";
import type { Comparison } from "../../core/op/check.ts";
import { quote, sentence } from "./phrasing.ts";

export function describeBeyondAction(action: BeyondAction): string {
  switch (action.do) {
    case "request":
      return sentence(
        `send ${action.method} ${action.url}`,
        action.headers && `with ${action.headers.map(({ name }) => `the header ${quote(name)}`).join(" and ")}`,
        action.body !== undefined && `with the body ${action.body}`,
        action.fields && `with the form fields ${action.fields.map(([name = ""]) => quote(name)).join(", ")}`,
      );
    case "stub":
      return sentence(
        "make",
        action.method,
        `requests to ${action.url}`,
        action.status === undefined ? "fail" : `return ${action.status}`,
        action.body !== undefined && `with the body ${action.body}`,
      );
    case "unstub":
      return "remove the stubs";
  }
}

export function describeBeyondCheck(check: BeyondCheck, compares: (comparison: Comparison) => string): string {
  switch (check.check) {
    case "response":
      return sentence(
        "the response's",
        check.part,
        check.name && quote(check.name),
        compares(check.compare),
        quote(check.value),
      );
  }
}
