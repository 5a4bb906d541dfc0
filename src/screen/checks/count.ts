import type { CheckOf } from "../../core/check.ts";
import type { Context } from "../context.ts";
import { find, findAll } from "../find.ts";
import { closest, type Thing } from "../things.ts";
import { compareNumbers } from "./compare.ts";
import { agreed, decided, type Finding, goneList, missing, unknown } from "./finding.ts";

export function count(context: Context, { target, compare: comparison, count: wanted }: CheckOf<"count">): Finding {
  const counted = (number: number, subject?: Thing) =>
    decided(compareNumbers(number, comparison, wanted), String(number), subject);
  if (target.kind === "row" && !target.name) {
    // Rows of two lists are never added up.
    const scope = target.within ?? { kind: find(context, { kind: "table" }, "scope").miss ? "list" : "table" };
    const { things, miss } = find(context, scope, "scope");
    if (miss) return goneList(context, miss, counted(0)) ?? missing(miss);
    return agreed(things, (list) => {
      if (list.role === "combobox") return unknown("It is a dropdown. List the options that it should have.", list);
      const rows = findAll(
        { ...context, view: { ...context.view, root: list, modal: undefined } },
        { kind: "row" },
        "look",
      ).things;
      const owners = new Set(
        rows.map((row) => closest(row.parent, ({ role }) => role === "table" || role === "list") ?? row.parent),
      );
      return owners.size > 1
        ? unknown("There are several lists there. Say which one.", list)
        : counted(rows.length, list);
    });
  }
  const { things, miss } = findAll(context, target, "look");
  if (!miss) return counted(things.length, things[0]);
  return miss.part === target && (!target.name || target.name.literal) ? counted(0, miss.scope) : missing(miss);
}
