// In 点击登录按钮，进入登录页面 the second clause is what the click does. To perform it would hide a click that does nothing.
import type { Op } from "../core/op/op.ts";
import { defined } from "./parts.ts";

/** What may lead to another page, or close a dialog. */
export const hasOutcome = (op?: Op): boolean =>
  !!op && "do" in op && (op.do === "click" || op.do === "press" || op.do === "submit" || op.do === "answer");

/** The check that a clause's actions have come about by themselves; the same Ops if they could not; none if it cannot be told. */
export function asOutcome(ops: Op[]): Op[] | undefined {
  const [first] = ops;
  const last = ops.at(-1);
  if (!last || !("do" in last)) return ops;
  switch (last.do) {
    case "open": {
      const record = last.aside === undefined ? undefined : { text: last.aside, literal: false };
      return ops.length === 1 ? [defined({ check: "onPage", page: last.page, record })] : ops;
    }
    case "goto":
      return [{ check: "page", part: "url", compare: "is", value: { text: last.url, literal: true } }];
    case "answer":
      return [
        {
          check: "shown",
          target: first && "check" in first && first.check === "shown" ? first.target : { kind: "dialog" },
          not: true,
        },
      ];
    case "history":
      return undefined;
    default:
      return ops;
  }
}
