import type { ActionOf } from "../../core/op/action.ts";
import { message } from "../../locales/messages.ts";
import { bind } from "../../screen/bind/bind.ts";
import { selectorsOf, tickablesIn } from "../../screen/bind/row-boxes.ts";
import { nameThing } from "../../screen/describe.ts";
import type { PageState } from "../../screen/page-state.ts";
import { isInside, isTickable, type Thing, textOf, type View } from "../../screen/things.ts";
import { type Attempt, blockedBy } from "../surface.ts";
import { type Act, stoppedBy } from "./act.ts";
import { clickExpecting, contradicted, unproven } from "./outcomes.ts";
import { asksToConfirm } from "./reactions.ts";
import { weigh } from "./refusals.ts";
import { sameControl } from "./same-control.ts";
import { openBranchesTo } from "./unfolding.ts";

const isOn = (thing: Thing) => (thing.checked ?? thing.selected) === true;

export async function setTick(act: Act, box: Thing, on: boolean, before: View): Promise<Attempt | undefined> {
  if (isTickable(box) && box.checked === undefined)
    act.halt("unverifiable", message("act.tickUnknown", nameThing(box)));
  if (box.mixed) {
    // A click makes a half-ticked box whole or empty, as the page likes, and then it is like any other.
    const attempt = await act.click(box);
    if (attempt.dispatch === "not-dispatched") return attempt;
    const page = await act.look();
    const now = sameControl(page, box);
    if (now?.mixed) act.halt("failed", message("act.stillMixed", nameThing(box)));
    const second = now && isOn(now) !== on ? await setTick(act, now, on, page.view) : undefined;
    return second?.dispatch === "not-dispatched" ? act.haltWith(stoppedBy(box, second.obstacle)) : attempt;
  }
  if (isOn(box) === on) return act.leaveAlone(box, message("receipt.state", on ? "checked" : "unchecked"));
  return clickExpecting(act, box, (page) => {
    const { view } = page;
    const now = sameControl(page, box);
    if (now) act.readBackState(message("receipt.state", isOn(now) ? "checked" : "unchecked"));
    if ((now && isOn(now) === on) || asksToConfirm(before, view)) return undefined;
    // A ticked row may leave a filtered list.
    if (!now) return weigh(act, box, before, view, "sign");
    const why = message(on ? "act.stillUnchecked" : "act.stillChecked", nameThing(box));
    // A dialog may be a step on the way.
    const isHeldUp = view.modal !== undefined && !isInside(now, view.modal);
    return weigh(act, box, before, view, (isHeldUp ? unproven : contradicted)(why));
  });
}

export async function tick(act: Act, { target, on }: ActionOf<"tick">): Promise<void> {
  const uncover = (page: PageState) => openBranchesTo(act, page, (now) => !bind(now, target, "tick").miss);
  const attempt = (thing: Thing, { view }: PageState) => {
    const [box, other] =
      isTickable(thing) || thing.checked !== undefined || thing.role === "option" ? [thing] : selectorsOf(thing);
    if (!box && tickablesIn(thing).length > 0)
      return act.halt("unverifiable", message("act.noSelectionBox", textOf(thing)));
    if (!box) return Promise.resolve(blockedBy("noCheckbox"));
    if (other) return act.halt("unverifiable", message("act.severalCheckboxes", textOf(thing)));
    return setTick(act, box, on, view);
  };
  await act.on(target, "tick", attempt, uncover);
}
