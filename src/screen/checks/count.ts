import type { CheckOf } from "../../core/op/check.ts";
import { isMessageKind } from "../areas.ts";
import { bind, bindAll } from "../bind/bind.ts";
import type { PageState } from "../page-state.ts";
import { misleadsWith } from "../text/words.ts";
import { closest, type Thing, textOf } from "../things.ts";
import { compareNumbers } from "./compare.ts";
import { mayBeOnlyANote, mayHoldOneCard } from "./emptiness.ts";
import { agreed, decided, type Finding, goneList, MISLEADING, missing, unknown } from "./finding.ts";
import { isStale, shown } from "./shown.ts";

export function count(context: PageState, { target, compare: comparison, count: wanted }: CheckOf<"count">): Finding {
  const counted = (number: number, subject?: Thing) =>
    decided(compareNumbers(number, comparison, wanted), String(number), subject);
  if (target.kind === "row" && !target.name) {
    // Rows of two lists are never added up.
    const scope = target.within ?? { kind: bind(context, { kind: "table" }, "scope").miss ? "list" : "table" };
    const { things, miss } = bind(context, scope, "scope");
    if (miss) return goneList(context, miss, counted(0)) ?? missing(miss);
    return agreed(things, (list) => {
      if (list.role === "combobox") return unknown("It is a dropdown. List the options that it should have.", list);
      const rows = bindAll(
        { ...context, view: { ...context.view, root: list, modal: undefined } },
        { kind: "row" },
        "look",
      ).things;
      const oneMatters = counted(0).truth !== counted(1).truth;
      if (oneMatters && rows.length === 0 && mayHoldOneCard(list))
        return unknown("It has no list, but its text may be one entry. Check for the words instead.", list);
      if (oneMatters && mayBeOnlyANote(rows))
        return unknown("Its one entry may only say that it has none. Check for the words instead.", rows[0]);
      const owners = new Set(
        rows.map((row) => closest(row.parent, ({ role }) => role === "table" || role === "list") ?? row.parent),
      );
      return owners.size > 1 && !list.cards
        ? unknown("There are several lists there. Say which one.", list)
        : counted(rows.length, list);
    });
  }
  const { things, miss } = bindAll(context, target, "look");
  const { name, kind } = target;
  const denial = name && things.find((thing) => misleadsWith(textOf(thing), name.text));
  if (denial) return unknown(MISLEADING, denial);
  if (isMessageKind(kind) && things.some(isStale))
    return unknown("A message from an earlier action is among them, which says nothing about the last one.");
  if (!miss) return counted(things.length, things[0]);
  if (miss.part !== target || miss.partly || (name && !name.literal)) return missing(miss);
  const message = isMessageKind(kind) ? shown(context, { check: "shown", target }) : undefined;
  return message?.truth === "true" || message?.truth === "unknown"
    ? unknown(
        "There is one that has gone, or is not marked as one, so they cannot be counted.",
        undefined,
        message.seen,
      )
    : counted(0, miss.scope);
}
