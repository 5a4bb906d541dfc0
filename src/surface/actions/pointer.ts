import type { ActionOf } from "../../core/op/action.ts";
import type { Target } from "../../core/op/target.ts";
import { bind } from "../../screen/bind/bind.ts";
import { isPressable, isTickable, seenInside, type Thing, textOf } from "../../screen/things.ts";
import type { Act } from "./reach.ts";
import { setExpanded } from "./unfolding.ts";

/** The middle of a header or a row may be a sort arrow or a button, so these are pressed on their words. */
function spotOn(thing: Thing): Thing {
  if (!["columnheader", "row", "listitem", "cell"].includes(thing.role)) return thing;
  const words = seenInside(thing, (part) => part.role === "text" && /\p{L}|\d/u.test(textOf(part)));
  const inControl = new Set(seenInside(thing, isPressable).flatMap((control) => seenInside(control, () => true)));
  const spot =
    thing.role === "columnheader"
      ? words.find((part) => /\p{L}/u.test(textOf(part)))
      : words.find((part) => !inControl.has(part));
  return spot ?? words[0] ?? seenInside(thing, isTickable)[0] ?? thing;
}

/** A calendar also shows the last days of the month before and the first of the next. */
function ownMonthOnly(act: Act, target: Target): Promise<Target> {
  if (target.within?.kind !== "calendar" || target.ordinal !== undefined) return Promise.resolve(target);
  return act.look().then((context) => {
    const day = Number(target.name?.text);
    return bind(context, target, "click").things.length === 2 && day >= 1
      ? { ...target, ordinal: day > 15 ? -1 : 1 }
      : target;
  });
}

export async function click(act: Act, { target, how, expand }: ActionOf<"click">): Promise<void> {
  await act.on(await ownMonthOnly(act, target), how ? "point" : "click", (thing) =>
    expand === undefined ? act.click(thing, spotOn(thing), how) : setExpanded(act, thing, spotOn(thing), expand),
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
  else await act.look();
  await act.sendOnce(undefined, () => act.surface.press(key), { input: "witnessed" });
}

export async function drag(act: Act, { target, to }: ActionOf<"drag">): Promise<void> {
  const destination = await act.on(to, "point");
  await act.on(target, "point", (thing) => act.send(thing, () => act.surface.drag(thing, destination)));
}

export async function scroll(act: Act, { to }: ActionOf<"scroll">): Promise<void> {
  const thing = typeof to === "string" ? undefined : await act.on(to, "look");
  if (!thing) await act.look();
  const move = async () => {
    if (thing) await act.surface.reveal(thing);
    else if (typeof to === "string") await act.surface.scroll(to);
    return { dispatch: "completed" as const };
  };
  await act.sendOnce(thing, move, { glance: true });
}
