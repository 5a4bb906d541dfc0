import type { ActionOf } from "../../core/op/action.ts";
import type { Target } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { bind } from "../../screen/bind/bind.ts";
import type { PageState } from "../../screen/page-state.ts";
import { textOf } from "../../screen/things.ts";
import type { Act } from "./act.ts";
import { lookAtPage } from "./dialogs.ts";
import { effectOf, landingOf, markOf, unopened } from "./effects.ts";
import { openNamedMenu } from "./menus.ts";
import { clickExpecting, requireOutcome } from "./outcomes.ts";
import { isCurrentPage, notCurrent, unloaded } from "./paging.ts";
import { leftUnanswered, weigh } from "./refusals.ts";
import { unclosed, unremoved } from "./removing.ts";
import { sort } from "./sorting.ts";
import { spotOn } from "./spot.ts";
import { setExpanded } from "./unfolding.ts";

/** A calendar also shows the last days of the month before and the first of the next. */
async function ownMonthOnly(act: Act, target: Target): Promise<Target> {
  if (target.within?.kind !== "calendar" || target.ordinal !== undefined) return target;
  const day = Number(target.name?.text);
  const isShownTwice = bind(await act.look(), target, "click").things.length === 2;
  return isShownTwice && day >= 1 ? { ...target, ordinal: day > 15 ? -1 : 1 } : target;
}

async function clickFor(act: Act, target: Target, outcome: "removed" | "closed" | "current"): Promise<void> {
  await act.on(target, "click", async (thing, { view: before }) => {
    if (outcome === "current" && isCurrentPage(thing))
      return act.leaveAlone(thing, message("receipt.onPage", textOf(thing)));
    if (outcome === "removed") act.session.unconfirmed = { button: thing, target, before };
    return clickExpecting(act, thing, (now) => {
      const { view } = now;
      if (outcome === "removed")
        return leftUnanswered(act, thing, before, now) ?? unremoved(act, thing, target, before, view);
      return outcome === "closed"
        ? unclosed(thing, before, view)
        : (notCurrent(thing, before, view) ?? unloaded(act, thing, before, view));
    });
  });
}

async function clickWithEffect(act: Act, target: Target, opens: boolean): Promise<void> {
  await act.on(target, "click", async (thing, { view: before }) => {
    const mark = markOf(thing);
    if (opens && mark.expanded && mark.role !== "link") return act.leaveAlone(mark, message("receipt.state", "open"));
    const judge = (now: PageState) =>
      opens
        ? unopened(act, thing, before, now)
        : (leftUnanswered(act, thing, before, now) ??
          weigh(act, thing, before, now.view, effectOf(thing, target, before, now)));
    return clickExpecting(act, thing, judge, spotOn(thing));
  });
}

export async function click(act: Act, { target, how, expand, outcome }: ActionOf<"click">): Promise<void> {
  if (outcome === "sorted") return sort(act, target);
  if (outcome === "ascending" || outcome === "descending") return sort(act, target, outcome);
  if (outcome === "opened" || outcome === "effect") return clickWithEffect(act, target, outcome === "opened");
  if (outcome) return clickFor(act, target, outcome);
  await openNamedMenu(act, target);
  await act.on(await ownMonthOnly(act, target), how ? "point" : "click", (thing, { view }) =>
    expand === undefined ? act.click(thing, spotOn(thing), how) : setExpanded(act, thing, spotOn(thing), expand, view),
  );
}

export async function hover(act: Act, { target }: ActionOf<"hover">): Promise<void> {
  await act.on(target, "point", (thing) =>
    act.send(thing, () => act.surface.point(spotOn(thing), "hover"), { glance: true }),
  );
}

export async function focus(act: Act, { target }: ActionOf<"focus">): Promise<void> {
  await act.on(target, "state", (thing) => act.send(thing, () => act.surface.focus(thing)));
}

export async function press(act: Act, { key, target }: ActionOf<"press">): Promise<void> {
  if (target)
    await act.on(target, "state", (thing) =>
      thing.focused ? Promise.resolve(undefined) : act.send(thing, () => act.surface.focus(thing)),
    );
  else if (key === "Enter" || key === "Escape") await act.look();
  else await lookAtPage(act);
  await act.sendOnce(undefined, () => act.surface.press(key), { input: "witnessed" });
}

export async function drag(act: Act, { target, to }: ActionOf<"drag">): Promise<void> {
  const destination = await act.on(to, "point");
  await act.on(target, "point", async (thing, { view: before }) => {
    const attempt = await act.send(thing, () => act.surface.drag(thing, destination));
    if (attempt.dispatch !== "not-dispatched")
      await requireOutcome(act, (now) =>
        weigh(act, thing, before, now.view, landingOf(act, thing, destination, before, now)),
      );
    return attempt;
  });
}

/** To scroll to either of two things with one name changes nothing. */
async function firstOf(act: Act, target: Target): Promise<Target> {
  const isShared = target.name && !target.ordinal && bind(await act.look(), target, "look").things.length > 1;
  return isShared ? { ...target, ordinal: 1 } : target;
}

export async function scroll(act: Act, { to }: ActionOf<"scroll">): Promise<void> {
  const thing = typeof to === "string" ? undefined : await act.on(await firstOf(act, to), "look");
  if (!thing) await lookAtPage(act);
  const move = async () => {
    if (thing) await act.surface.reveal(thing);
    else if (typeof to === "string") await act.surface.scroll(to);
    return { dispatch: "completed" as const };
  };
  await act.sendOnce(thing, move, { glance: true });
}
