// Finds what a step means by convention, such as a form's submit button, and not by a name.

import type { Message } from "../../core/message.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { because, message } from "../../locales/messages.ts";
import { buttonsCalled, isCalled } from "../../screen/bind/called.ts";
import { nameInPlace } from "../../screen/describe.ts";
import type { PageState } from "../../screen/page-state.ts";
import { closest, commonAncestor, lineage, seenInside, type Thing } from "../../screen/things.ts";
import { bestOf } from "../../util/lists.ts";
import { listNearby } from "../explain.ts";

export const front = ({ view }: PageState) => view.modal ?? view.root;

/** A link that goes to an address, and is not only a handle for a script. */
export const leadsAway = ({ hints }: Thing) => hints?.href !== undefined && !/#$|^javascript:/.test(hints.href);

export const leadsToSame = (one: Thing, other?: Thing) => leadsAway(one) && one.hints?.href === other?.hints?.href;

export function theOne(things: Thing[], what: Message): Thing | Outcome {
  const [thing] = things;
  const isSame = (other: Thing) => other === thing || leadsToSame(other, thing);
  if (thing && things.every(isSame)) return thing;
  const why = message(thing ? "act.severalCouldBe" : "act.cannotTellWhich", what);
  return {
    status: "unverifiable",
    ...because(why),
    ...listNearby(things.slice(0, 5).map(nameInPlace)),
    paraphrase: !thing,
  };
}

export function closestTo(anchor: Thing | undefined, things: Thing[]): Thing[] {
  return anchor ? bestOf(things, (thing) => -lineage(commonAncestor(thing, anchor) ?? thing).length) : things;
}

/** The button that sends the form around a field. */
export function submitButtons(page: PageState, field: Thing | undefined, names: RegExp): Thing[] {
  const form = closest(field, ({ role }) => role === "form");
  const submits = seenInside(form ?? front(page), (thing) => thing.hints?.type === "submit");
  const isOfAnother = (button: Thing) => form && (closest(button, ({ role }) => role === "form") ?? form) !== form;
  const named = closestTo(
    field,
    buttonsCalled(front(page), names).filter((button) => !isOfAnother(button)),
  );
  const both = submits.filter((button) => isCalled(button, names));
  return both.length > 0 ? both : form && submits.length === 1 ? submits : named.length > 0 ? named : submits;
}
