import { EXPANDER } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { nameThing } from "../../screen/describe.ts";
import type { PageState } from "../../screen/page-state.ts";
import {
  closest,
  hasText,
  holds,
  isInside,
  isPressable,
  isPressed,
  isRow,
  isTickable,
  lineage,
  outermost,
  seenInside,
  type Thing,
  textOf,
  textsIn,
  type View,
} from "../../screen/things.ts";
import type { Attempt } from "../surface.ts";
import type { Act } from "./act.ts";
import { front } from "./conventions.ts";
import { requireOutcome, unproven } from "./outcomes.ts";
import { appeared, isShownIn, newTexts } from "./reactions.ts";
import { notVouchedFor, turnedAway } from "./refusals.ts";
import { sameControl } from "./same-control.ts";

const saysIfOpen = (thing: Thing) => thing.expanded !== undefined;

/** The control that says whether a thing is open: the one that it names, or the one that heads it. */
function toggleOf(thing: Thing): Thing | undefined {
  const title = (each: Thing) => textOf(each).split("\n")[0];
  const around = closest(thing, (each) => saysIfOpen(each) || isPressable(each));
  return [around, ...seenInside(thing, saysIfOpen)].find(
    (each) => each && saysIfOpen(each) && title(each) === title(thing),
  );
}

/** The icon before the words of a tree's branch. A click on the words may select or tick it. */
function arrowOf(branch: Thing): Thing | undefined {
  const [words] = textsIn(branch);
  const isArrow = (part: Thing) =>
    part.order < (words?.order ?? 0) &&
    !hasText(part) &&
    (isPressed(part) || EXPANDER.test(part.hints?.words ?? "")) &&
    !holds(part, isTickable) &&
    !closest(part, isTickable);
  return seenInside(branch, isArrow)[0];
}

const MOST_BRANCHES = 30;

/** Opens the branches of a tree with checkboxes, one after another, until the box that is sought is there. */
export async function openBranchesTo(
  act: Act,
  page: PageState,
  isThere: (page: PageState) => boolean,
): Promise<boolean> {
  const tried = new Set<string>();
  const isClosed = (each: Thing) =>
    each.role === "option" && each.expanded === false && !tried.has(each.id) && holds(each, isTickable);
  for (let now = page; !isThere(now) && tried.size < MOST_BRANCHES; now = await act.look()) {
    const [branch] = seenInside(front(now), (each) => isClosed(each) && arrowOf(each) !== undefined);
    const arrow = branch && arrowOf(branch);
    if (!branch || !arrow) break;
    tried.add(branch.id);
    await act.unfold(arrow);
  }
  return tried.size > 0;
}

/** A row is opened by an icon in it, and seldom by a click on its text. */
function expanderOf(thing: Thing): Thing | undefined {
  if (thing.role === "option" && saysIfOpen(thing)) return arrowOf(thing);
  const isExpander = (part: Thing) => isPressed(part) && EXPANDER.test(`${part.name} ${part.hints?.words}`);
  const [only, other] = isRow(thing) ? outermost(seenInside(thing, (part) => part !== thing && isExpander(part))) : [];
  return other ? undefined : only;
}

/** Whether the second Screen shows something that the first does not, apart from the toggle's own arrow or an alert. */
const showsMore = (less: View, more: View, toggle: Thing) =>
  appeared(less, more).some((each) => {
    const control = more.byId.get(toggle.id);
    const isOwn = control && isPressable(control) && isInside(each, control);
    return !isOwn && !closest(each, ({ role }) => role === "alert");
  });

/** Something has gone, or a text has been cut short. */
function showsLess(before: View, after: View, toggle: Thing): boolean {
  const heightIn = (view: View, { id }: Thing) => view.byId.get(id)?.box?.[3] ?? 0;
  return (
    showsMore(after, before, toggle) ||
    newTexts(after, before).some((each) => !isInside(each, before.byId.get(toggle.id) ?? toggle)) ||
    lineage(toggle).some((each) => heightIn(after, each) < heightIn(before, each))
  );
}

/** Another toggle like this one, which stands between it and all that has come up. */
function toggleBetween(toggle: Thing, before: View, after: View): Thing | undefined {
  const own = after.byId.get(toggle.id);
  const [first] = newTexts(before, after).filter((text) => own && !isInside(text, own));
  if (!own || !first || closest(first, ({ floats, role }) => floats === true || role === "dialog")) return undefined;
  const isAlike = (each: Thing) => each.role === own.role && each.hints?.words === own.hints?.words && isPressed(each);
  const isAbove = ({ box: upper }: Thing, { box: lower }: Thing) =>
    !!upper && !!lower && upper[1] + upper[3] <= lower[1] + 1;
  return seenInside(after.root, isAlike).find(
    (each) =>
      isShownIn(before, each) &&
      isAbove(own, each) &&
      isAbove(each, first) &&
      (first.box?.[0] ?? 0) < (each.box?.[0] ?? 0) + (each.box?.[2] ?? 0),
  );
}

/** A bare click would close what is open already. Where the page does not say which it is, what comes or goes tells. */
export async function setExpanded(
  act: Act,
  thing: Thing,
  spot: Thing,
  open: boolean,
  before: View,
): Promise<Attempt | undefined> {
  const expander = expanderOf(thing);
  const toggle = expander && saysIfOpen(expander) ? expander : toggleOf(thing);
  const state = message("receipt.state", open ? "expanded" : "collapsed");
  if (toggle?.expanded === open) return act.leaveAlone(toggle, state);
  const pressed = expander ?? (toggle && isPressable(toggle) ? toggle : spot);
  const attempt = await act.click(thing, pressed);
  if (attempt.dispatch === "not-dispatched") return attempt;
  if (!toggle) {
    const why = message(open ? "act.nothingUnfolded" : "act.nothingFolded", nameThing(thing));
    await requireOutcome(act, ({ view }) => {
      const isDone = open ? showsMore(before, view, pressed) : showsMore(view, before, pressed);
      // A lone note that was not there to be unfolded may be the page's excuse.
      const [note, more] = newTexts(before, view);
      const isOnlyNote = act.isUntested && open && note && !more && !before.byId.has(note.id);
      const other = act.isUntested && open && toggleBetween(pressed, before, view);
      if (other) return unproven(message("act.otherUnfolded", nameThing(thing), nameThing(other)));
      return (
        turnedAway(act, thing, before, view) ??
        (isOnlyNote ? notVouchedFor(thing, textOf(note)) : isDone ? undefined : unproven(why))
      );
    });
    return attempt;
  }
  const isUnproven = (page: PageState) =>
    sameControl(page, toggle)?.expanded === undefined && !showsMore(before, page.view, pressed);
  // Some pages never bring the mark up to date, so an unchanged one is no proof of a fault.
  if (await act.confirm((page) => sameControl(page, toggle)?.expanded !== !open && !(open && isUnproven(page))))
    act.halt("unverifiable", message(open ? "act.notSaidExpanded" : "act.notSaidCollapsed", nameThing(toggle)));
  if (!open)
    await requireOutcome(act, ({ view }) =>
      showsLess(before, view, pressed) ? undefined : unproven(message("act.nothingFolded", nameThing(thing))),
    );
  act.readBackState(state);
  return attempt;
}
