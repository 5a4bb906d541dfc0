import type { Target } from "../../core/op/target.ts";
import { asCollection, rowAround } from "../model/collections.ts";
import { mainHeadings } from "../model/identity.ts";
import type { Thing } from "../things.ts";
import { closest, collect, isControl, isInside, textsIn } from "../things.ts";
import type { Search } from "./binding.ts";
import { recordOfAnchor } from "./nearness.ts";
import type { Use } from "./query.ts";

export function referredTo({ view, previous }: Search, { ref, kind }: Target, use: Use): Thing[] {
  const isFocused = (each: Thing) => each.focused === true && each.role !== "frame" && each.parent?.role !== "page";
  const thing = ref === "focused" ? collect(view.root, isFocused).at(-1) : previous;
  if (!thing || thing.unseen) return [];
  // After "there is one row", that is the row.
  const [only, other] = kind === "row" ? (asCollection(thing)?.rows ?? []) : [];
  if (only && !other) return [only];
  // What is said of a record's name or the page's is said of that record or page.
  if (!kind && use === "scope" && ref === "previous" && !isControl(thing) && textsIn(thing).length < 3)
    return [
      recordOfAnchor(thing) ??
        (mainHeadings(view.root).some((heading) => isInside(thing, heading)) ? view.root : thing),
    ];
  if (kind !== "row" && kind !== "dialog" && kind !== "table" && kind !== "form") return [thing];
  const around = kind === "row" ? rowAround(thing) : closest(thing, ({ role }) => role === kind);
  return around ? [around] : [];
}
