import type { ActionOf } from "../../core/op/action.ts";
import { ACCEPT_BUTTON, DISMISS_BUTTON, GOES_AHEAD } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { bind } from "../../screen/bind/bind.ts";
import { buttonsCalled, isCalled } from "../../screen/bind/called.ts";
import { nameThing } from "../../screen/describe.ts";
import type { PageState } from "../../screen/page-state.ts";
import { containsWords } from "../../screen/text/words.ts";
import { dialogOf, isPressable, seenInside, type Thing, textOf, textWithout, type View } from "../../screen/things.ts";
import { missedTarget } from "../explain.ts";
import type { Act } from "./act.ts";
import { theOne } from "./conventions.ts";
import { clickExpecting, contradicted, requireOutcome, type Shortfall, unproven } from "./outcomes.ts";
import { hasReacted, isShownIn } from "./reactions.ts";
import { closedBy, unclosed, unremoved } from "./removing.ts";
import { typeInto } from "./typing.ts";

const CLOSE = { text: "close", literal: false };

/** A dialog may rightly stay, to say what is wrong with its form or to ask the next question. */
function unanswered(button: Thing, before: View, after: View): Shortfall {
  const dialog = after.byId.get(dialogOf(button)?.id ?? "");
  const objects = dialog && seenInside(dialog, ({ tone, invalid }) => tone === "error" || invalid === true).length > 0;
  if (objects || !isShownIn(after, button) || after.messages.length > 0 || hasReacted(before, after)) return undefined;
  return (dialog ? contradicted : unproven)(message("act.noReaction", nameThing(button)));
}

/** A button goes ahead if it says so, or repeats the verb of the question or of the control that raised it. */
function goesAhead(button: Thing, { previous }: PageState): boolean {
  const words = (textOf(button) || (button.name ?? "")).toLowerCase();
  const [verb] = /\p{Script=Han}{2}|\p{L}+/u.exec(words) ?? [];
  const asked = `${textWithout(dialogOf(button) ?? button, isPressable)} ${previous ? textOf(previous) : ""}`;
  return button.hints?.type === "submit" || GOES_AHEAD.test(words) || (!!verb && containsWords(asked, verb));
}

export async function answer(act: Act, { accept, text, orPage }: ActionOf<"answer">): Promise<void> {
  if (text !== undefined)
    await act.on({ kind: "field", within: { kind: "dialog" } }, "fill", (field) => typeInto(act, field, text));
  const [names, button] = accept
    ? [ACCEPT_BUTTON, message("act.okButton")]
    : [DISMISS_BUTTON, message("act.cancelButton")];
  const pick = (page: PageState) => {
    const { things, miss } = bind(page, { kind: "dialog" }, "scope");
    // An alert is closed as soon as the page behind it has to be read.
    if (miss && page.view.messages.some(({ native }) => native)) return page.view.root;
    if (miss && orPage) return theOne(buttonsCalled(page.view.root, names), message("act.ofPage", button));
    // "The alert" is also a banner with a cross.
    const crosses = miss && !accept ? bind(page, { name: CLOSE, within: { kind: "message" } }, "click").things : [];
    if (miss) return crosses.length > 0 ? theOne(crosses, message("act.messageCross")) : missedTarget(miss);
    const called = (names: RegExp) => things.flatMap((dialog) => buttonsCalled(dialog, names));
    // Every way of closing a notice is the same, and dismisses it.
    const closers = () =>
      things[0].native
        ? called(ACCEPT_BUTTON)
        : bind(page, { name: CLOSE, within: { kind: "dialog" } }, "click").things.slice(0, 1);
    // Beside Cancel, the only other button may say yes in words of its own.
    const others = () =>
      called(DISMISS_BUTTON).length === 0
        ? []
        : called(/\p{L}{2}/u)
            .filter((each) => each.role === "button" && !isCalled(each, DISMISS_BUTTON) && !closers().includes(each))
            .filter((each) => goesAhead(each, page));
    const buttons = called(names);
    return theOne(buttons.length > 0 ? buttons : accept ? others() : closers(), message("act.ofDialog", button));
  };
  await act.persist(pick, async (button, { view: before }) => {
    if (button === before.root) {
      return act.leaveAlone(undefined, message("receipt.state", "closed"));
    }
    if (dialogOf(button)?.native) return act.click(button);
    return clickExpecting(act, button, ({ view }) =>
      accept || !closedBy(button) ? unanswered(button, before, view) : unclosed(button, before, view),
    );
  });
  // A removal's promise falls due once it is confirmed, unless the test says for itself what comes of it.
  const removal = act.session.unconfirmed;
  if (accept && removal && act.isUntested && act.expected.length === 0) {
    act.purpose = "remove";
    await requireOutcome(act, ({ view }) => unremoved(act, removal.button, removal.target, removal.before, view));
  }
}
