import type { ActionOf } from "../../core/action.ts";
import type { Context } from "../../screen/context.ts";
import { describeInPlace, describeThing } from "../../screen/describe.ts";
import { closest, isTickable, type Thing, textOf } from "../../screen/things.ts";
import { tickablesIn } from "../../screen/ways/in-tables.ts";
import type { Attempt } from "../surface.ts";
import type { Act } from "./reach.ts";

const isOn = (thing: Thing) => (thing.checked ?? thing.selected) === true;

/** The same control after the page has drawn it anew. */
export function sameControl({ view }: Context, thing: Thing): Thing | undefined {
  const kept = view.byId.get(thing.id);
  if (kept) return kept.unseen ? undefined : kept;
  const place = describeInPlace(thing);
  const twins = [...view.byId.values()].filter(
    (other) => other.role === thing.role && !other.unseen && describeInPlace(other) === place,
  );
  return twins.length === 1 ? twins[0] : undefined;
}

export async function setTick(act: Act, box: Thing, on: boolean): Promise<Attempt | undefined> {
  if (isTickable(box) && box.checked === undefined)
    act.halt("unverifiable", `The page does not say whether the ${describeThing(box)} is on. Click it instead.`);
  if (isOn(box) === on) {
    act.receipts.push({
      dispatch: "not-dispatched",
      target: describeThing(box),
      readBack: `already ${on ? "checked" : "unchecked"}`,
    });
    return undefined;
  }
  const attempt = await act.click(box);
  if (attempt.dispatch === "not-dispatched") return attempt;
  // A ticked row may leave a filtered list, and a switch may wait for a dialog's answer.
  const asks = ({ view }: Context) =>
    view.modal !== undefined && !closest(view.byId.get(box.id), (each) => each === view.modal);
  const unchanged = await act.confirm((context) => {
    const now = sameControl(context, box);
    return !now || isOn(now) === on || asks(context);
  });
  act.readBack(on === !unchanged ? "checked" : "unchecked");
  return unchanged
    ? act.halt("failed", `The ${describeThing(box)} was clicked, but is still ${on ? "unchecked" : "checked"}.`)
    : attempt;
}

export async function tick(act: Act, { target, on }: ActionOf<"tick">): Promise<void> {
  await act.on(target, "tick", (thing) => {
    const [box, other] =
      isTickable(thing) || thing.checked !== undefined || thing.role === "option" ? [thing] : tickablesIn(thing);
    if (!box) return Promise.resolve({ dispatch: "not-dispatched", obstacle: "has no checkbox" });
    if (other) return act.halt("unverifiable", `"${textOf(thing)}" has several checkboxes. Say which one.`);
    return setTick(act, box, on);
  });
}
