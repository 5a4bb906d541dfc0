// What any verb that promises more than a click needs of the page: that it reacts, and not with a refusal.

import type { Check } from "../../core/op/check.ts";
import { LOGIN_BUTTON, REFUSED } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { LOGIN_TITLE } from "../../locales/page-words.ts";
import { describeThing } from "../../screen/describe.ts";
import { isLoginPage, mainHeadings, refusalOf } from "../../screen/model/identity.ts";
import type { PageState } from "../../screen/page-state.ts";
import { containsWords, fold } from "../../screen/text/words.ts";
import { closest, type Thing, textOf, type View } from "../../screen/things.ts";
import { contradicted, type Shortfall, untold } from "./outcomes.ts";
import type { Act } from "./reach.ts";
import { appeared, hasReacted, isCalled, newError } from "./reactions.ts";
import { sameControl } from "./same-control.ts";

/** The app has answered with an error page, or with its login form, in place of what was asked for. */
export function turnedAway({ expected }: Act, thing: Thing, before: View, after: View): Shortfall {
  const standsIn = (view: View) =>
    view.failure !== undefined ||
    refusalOf(view) !== undefined ||
    (isLoginPage(view) && !isCalled(thing, LOGIN_BUTTON));
  const isNew = after.url !== before.url || !standsIn(before);
  const isExpected = (check: Check) =>
    check.check === "onPage"
      ? !check.not && LOGIN_TITLE.test(fold(check.page.text))
      : looksFor(check, refusalOf(after) ?? mainHeadings(after.root).map(textOf).join("\n"));
  return standsIn(after) && isNew && !expected.some(isExpected)
    ? untold(message("act.turnedAway", describeThing(thing)), refusalOf(after) ?? (after.title || after.url))
    : undefined;
}

/** On another page, only an alert answers the action: the rest is that page's own content. */
function objection(before: View, after: View): string | undefined {
  const isSamePage = after.url === before.url && after.root.id === before.root.id;
  const answers = after.messages.filter(({ alert, native }) => isSamePage || alert || native);
  const refusal = answers.find(({ tone, text }) => tone === "error" || (tone !== "success" && REFUSED.test(text)));
  return refusal?.text ?? (isSamePage ? newError(before, after) : undefined);
}

function looksFor(check: Check, said: string): boolean {
  if (check.not) return false;
  if (check.check === "see") return check.tone === "error" || containsWords(said, check.text.text);
  const target = "target" in check ? check.target : undefined;
  return (
    target?.kind === "error" || (check.check === "shown" && !!target?.name && containsWords(said, target.name.text))
  );
}

/** A test that goes on to check for the refusal meant the action as an attempt. */
export function refused(act: Act, thing: Thing, before: View, after: View): Shortfall {
  const said = objection(before, after);
  if (said && act.expected.some((check) => looksFor(check, said))) return undefined;
  return (
    turnedAway(act, thing, before, after) ??
    (said ? untold(message("act.refused", describeThing(thing)), said) : undefined)
  );
}

export function ignored(thing: Thing, before: View, after: View): Shortfall {
  const [was, is] = [before, after].map(({ byId }) => byId.get(markOf(thing).id));
  const isFlipped = was?.selected !== is?.selected || was?.expanded !== is?.expanded || was?.name !== is?.name;
  const hasChanged =
    isFlipped || hasReacted(before, after) || after.messages.length > 0 || appeared(before, after).length > 0;
  return hasChanged ? undefined : untold(message("act.noEffect", describeThing(thing)));
}

/** The control that says whether a thing is the open one: a tab's words may be a part of it. */
export const markOf = (thing: Thing) =>
  closest(thing, (each) => (each.selected ?? each.expanded) !== undefined && textOf(each) === textOf(thing)) ?? thing;

/** A tab, a menu, a record or a page was to be opened. What it shows may have errors of its own to tell of. */
export function unopened(act: Act, thing: Thing, before: View, now: PageState): Shortfall {
  const { view } = now;
  const mark = markOf(thing);
  const current = sameControl(now, mark);
  const away = turnedAway(act, thing, before, view);
  if (away || current?.selected || current?.expanded || thing.native) return away;
  if (closest(thing, ({ hints }) => hints?.href === view.url)) return undefined;
  const idle = ignored(thing, before, view);
  if (current?.role === "tab" && current.selected === false)
    return (idle ? contradicted : untold)(message("act.stillUnselected", describeThing(mark)), newError(before, view));
  const alert = view.messages.find(({ alert, native, tone }) => tone === "error" && (alert || native));
  return alert && view.url === before.url ? untold(message("act.refused", describeThing(thing)), alert.text) : idle;
}

/** A thing has moved if it stands elsewhere from where it was dragged to, since the drag may scroll the page. */
export function unmoved(thing: Thing, destination: Thing, before: View, after: View): Shortfall {
  const offsetIn = ({ byId }: View) => {
    const [from, to] = [byId.get(thing.id)?.box, byId.get(destination.id)?.box];
    return from && to && [from[0] - to[0], from[1] - to[1]].map(Math.round).join();
  };
  return offsetIn(after) === offsetIn(before) ? ignored(thing, before, after) : undefined;
}
