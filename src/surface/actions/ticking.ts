import type { ActionOf } from "../../core/op/action.ts";
import { message } from "../../locales/messages.ts";
import { selectorsOf, tickablesIn } from "../../screen/bind/row-boxes.ts";
import { describeThing } from "../../screen/describe.ts";
import type { PageState } from "../../screen/page-state.ts";
import { closest, isTickable, type Thing, textOf } from "../../screen/things.ts";
import { type Attempt, blockedBy } from "../surface.ts";
import { type Act, stoppedBy } from "./reach.ts";
import { sameControl } from "./same-control.ts";

const isOn = (thing: Thing) => (thing.checked ?? thing.selected) === true;

export async function setTick(act: Act, box: Thing, on: boolean): Promise<Attempt | undefined> {
  if (isTickable(box) && box.checked === undefined)
    act.halt("unverifiable", message("act.tickUnknown", describeThing(box)));
  if (box.mixed) {
    // A click makes a half-ticked box whole or empty, as the page likes, and then it is like any other.
    const attempt = await act.click(box);
    if (attempt.dispatch === "not-dispatched") return attempt;
    const now = sameControl(await act.look(), box);
    if (now?.mixed) act.halt("failed", message("act.stillMixed", describeThing(box)));
    const second = now && isOn(now) !== on ? await setTick(act, now, on) : undefined;
    return second?.dispatch === "not-dispatched" ? act.haltWith(stoppedBy(box, second.obstacle)) : attempt;
  }
  if (isOn(box) === on) return act.leaveAlone(box, on ? "checked" : "unchecked");
  const attempt = await act.click(box);
  if (attempt.dispatch === "not-dispatched") return attempt;
  // A ticked row may leave a filtered list, and a switch may wait for a dialog's answer.
  const asks = ({ view }: PageState) =>
    view.modal !== undefined && !closest(view.byId.get(box.id), (each) => each === view.modal);
  const unchanged = await act.confirm((context) => {
    const now = sameControl(context, box);
    return !now || isOn(now) === on || asks(context);
  });
  act.readBack(on === !unchanged ? "checked" : "unchecked");
  return unchanged
    ? act.halt("failed", message(on ? "act.stillUnchecked" : "act.stillChecked", describeThing(box)))
    : attempt;
}

export async function tick(act: Act, { target, on }: ActionOf<"tick">): Promise<void> {
  await act.on(target, "tick", (thing) => {
    const [box, other] =
      isTickable(thing) || thing.checked !== undefined || thing.role === "option" ? [thing] : selectorsOf(thing);
    if (!box && tickablesIn(thing).length > 0)
      return act.halt("unverifiable", message("act.noSelectionBox", textOf(thing)));
    if (!box) return Promise.resolve(blockedBy("noCheckbox"));
    if (other) return act.halt("unverifiable", message("act.severalCheckboxes", textOf(thing)));
    return setTick(act, box, on);
  });
}
