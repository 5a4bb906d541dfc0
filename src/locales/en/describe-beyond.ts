import type { BeyondAction, BeyondCheck } from "../../core/op/beyond.ts";
import type { Comparison } from "../../core/op/check.ts";
import type { Target } from "../../core/op/target.ts";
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
    case "followLink":
      return sentence("follow the link", action.name && quote(action.name), "in the email");
    case "unstub":
      return "remove the stubs";
  }
}

export function describeBeyondCheck(
  check: BeyondCheck,
  compares: (comparison: Comparison) => string,
  thing: (target: Target) => string,
): string {
  const file = sentence("sheet" in check && check.sheet && `sheet ${quote(check.sheet)} of`, "the downloaded file");
  const except = "except" in check && check.except && `except ${check.except.map(quote).join(", ")}`;
  switch (check.check) {
    case "fileCell":
      return `cell ${check.cell} of ${file} ${compares(check.compare)} ${quote(check.value)}`;
    case "fileRows": {
      const rows = check.rows.map((row) => quote(row.join(" | "))).join(", ");
      return `${file} ${check.not ? "does not have" : "has"} the ${check.headed ? "rows" : "row"} ${rows}`;
    }
    case "fileLength":
      return `the number of rows in ${file} ${compares(check.compare)} ${check.count}`;
    case "noProblems":
      return sentence("there are no", check.of === "console" ? "console errors" : "failed requests", except);
    case "accessible":
      return sentence("there are no accessibility violations", except);
    case "looks":
      return sentence(
        `the page looks like ${quote(check.name)}`,
        check.masks && `ignoring ${check.masks.map(thing).join(", ")}`,
      );
    case "email":
      return sentence(
        `${check.not ? "no" : "an"} email arrives for ${quote(check.to)}`,
        check.subject && `with ${quote(check.subject)} in its subject`,
        check.says && `saying ${quote(check.says)}`,
      );
    case "emailReads":
      return `the email's ${check.part} ${compares(check.compare)} ${quote(check.value)}`;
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
