import { describeInPlace } from "../../screen/describe.ts";
import type { PageState } from "../../screen/page-state.ts";
import type { Thing } from "../../screen/things.ts";

/** The same control after the page has drawn it anew. */
export function sameControl({ view }: PageState, thing: Thing): Thing | undefined {
  const kept = view.byId.get(thing.id);
  if (kept) return kept.unseen ? undefined : kept;
  const place = describeInPlace(thing);
  const twins = [...view.byId.values()].filter(
    (other) => other.role === thing.role && !other.unseen && describeInPlace(other) === place,
  );
  return twins.length === 1 ? twins[0] : undefined;
}
