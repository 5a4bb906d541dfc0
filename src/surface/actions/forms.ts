// Actions whose target is a convention, such as a login form's fields or a dialog's OK button, and not a name.

import { access } from "node:fs/promises";
import type { Message } from "../../core/message.ts";
import type { ActionOf } from "../../core/op/action.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import {
  ACCEPT_BUTTON,
  DISMISS_BUTTON,
  LOGIN_BUTTON,
  LOGOUT_BUTTON,
  SEARCH_BUTTON,
  SUBMIT_BUTTON,
  USERNAME_WORDS,
} from "../../locales/action-words.ts";
import { because, message } from "../../locales/messages.ts";
import { bind } from "../../screen/bind/bind.ts";
import { bestOf } from "../../screen/bind/names.ts";
import { describeInPlace, describeThing } from "../../screen/describe.ts";
import type { PageState } from "../../screen/page-state.ts";
import { excerpt, looseKey, nameKey } from "../../screen/text/words.ts";
import {
  closest,
  collect,
  commonAncestor,
  isPressable,
  lineage,
  seenInside,
  type Thing,
  textOf,
} from "../../screen/things.ts";
import { missedTarget } from "../explain.ts";
import { blockedBy } from "../surface.ts";
import type { Act } from "./reach.ts";
import { isPassword, typeInto } from "./typing.ts";

const CLOSE = { text: "close", literal: false };

const isCalled = (thing: Thing, names: RegExp) =>
  [textOf(thing), thing.name].some((name) => name && names.test(looseKey(nameKey(name))));
const buttonsCalled = (scope: Thing, names: RegExp) =>
  seenInside(scope, (thing) => isPressable(thing) && isCalled(thing, names));
const front = ({ view }: PageState) => view.modal ?? view.root;

function theOne(things: Thing[], what: Message): Thing | Outcome {
  const [thing, other] = things;
  if (thing && !other) return thing;
  const why = message(thing ? "act.severalCouldBe" : "act.cannotTellWhich", what);
  return {
    status: "unverifiable",
    ...because(why),
    nearMisses: things.slice(0, 5).map(describeInPlace),
    paraphrase: !thing,
  };
}

function closestTo(anchor: Thing | undefined, things: Thing[]): Thing[] {
  return anchor ? bestOf(things, (thing) => -lineage(commonAncestor(thing, anchor) ?? thing).length) : things;
}

/** The button that sends the form around a field. */
function submitButtons(context: PageState, field: Thing | undefined, names: RegExp): Thing[] {
  const form = closest(field, ({ role }) => role === "form");
  const submits = seenInside(form ?? front(context), (thing) => thing.hints?.type === "submit");
  const named = closestTo(field, buttonsCalled(front(context), names));
  const both = submits.filter((button) => isCalled(button, names));
  return both.length > 0 ? both : form && submits.length === 1 ? submits : named.length > 0 ? named : submits;
}

export async function submit(act: Act, { target }: ActionOf<"submit">): Promise<void> {
  const pick = (context: PageState) => {
    const named = target && bind(context, target, "scope");
    if (named?.miss && target?.name) return missedTarget(named.miss);
    const anchor = named?.things.length === 1 ? named.things[0] : context.previous;
    return theOne(submitButtons(context, anchor, SUBMIT_BUTTON), message("act.submitButton"));
  };
  await act.persist(pick, (button) => act.click(button));
}

export async function search(act: Act, { query }: ActionOf<"search">): Promise<void> {
  const box = await act.on({ kind: "searchbox" }, "fill", (field) => typeInto(act, field, query));
  const context = await act.look();
  const around = lineage(context.view.byId.get(box.id) ?? box).slice(0, 6);
  const [button, other] = closestTo(
    around[0],
    buttonsCalled(around.find(({ role }) => role === "form") ?? around.at(-1) ?? box, SEARCH_BUTTON),
  );
  if (button && !other) await act.sendOnce(button, () => act.surface.point(button, "click"));
  else await act.sendOnce(box, () => act.surface.press("Enter"));
}

const SAVES = /\b(save|update|change)\b|保存|修改|更新/i;

function usernameFields(context: PageState): Thing[] {
  const [password] = seenInside(front(context), isPassword);
  if (!password) return [];
  const before = seenInside(
    front(context),
    (thing) => thing.role === "textbox" && !isPassword(thing) && thing.order < password.order,
  );
  const neighbours = closestTo(password, before);
  const says = ({ name, hints = {} }: Thing) =>
    USERNAME_WORDS.test([name, hints.label, hints.placeholder, hints.type, hints.ids].join(" "));
  return neighbours.length > 1 ? neighbours.filter(says) : neighbours;
}

export async function login(act: Act, { username, password, mustSucceed }: ActionOf<"login">): Promise<void> {
  if (password) act.session.settings.onSecret(password);
  const context = await act.look();
  const [entry, other] =
    seenInside(context.view.root, isPassword).length === 0 ? buttonsCalled(front(context), LOGIN_BUTTON) : [];
  if (entry && !other) await act.sendOnce(entry, () => act.surface.point(entry, "click"));

  await act.persist(
    (now) => theOne(usernameFields(now), message("act.loginForm")),
    (field) => typeInto(act, field, username),
  );
  const field = await act.persist(
    (now) => theOne(seenInside(front(now), isPassword), message("act.passwordField")),
    (each) => typeInto(act, each, password),
  );
  await act.persist(
    (now) => theOne(submitButtons(now, now.view.byId.get(field.id), LOGIN_BUTTON), message("act.loginButton")),
    (button) => act.click(button),
  );
  if (!mustSucceed) return;
  // The next page may have a password field of its own, as an account's settings do.
  const isForSettings = (now: PageState, each: Thing) => {
    const buttons = submitButtons(now, each, LOGIN_BUTTON);
    return each.id !== field.id && buttons.length > 0 && buttons.every((button) => SAVES.test(textOf(button)));
  };
  const refused = await act.confirm((now) =>
    seenInside(now.view.root, isPassword).every((each) => isForSettings(now, each)),
  );
  if (!refused) return;
  const said = [
    ...refused.view.messages.map(({ text }) => text),
    ...seenInside(refused.view.root, ({ tone }) => tone === "error").map(textOf),
  ];
  act.halt("failed", message("act.loginFormStays", username), {
    seen: said[0] && excerpt(said[0]),
  });
}

export async function logout(act: Act): Promise<void> {
  const pick = ({ view }: PageState) => {
    const [hidden] = collect(
      view.root,
      (thing) => thing.unseen !== undefined && isPressable(thing) && isCalled(thing, LOGOUT_BUTTON),
    );
    const shown = buttonsCalled(view.root, LOGOUT_BUTTON);
    if (shown.length > 0 || !hidden) return theOne(shown, message("act.logoutButton"));
    return {
      status: "unverifiable",
      ...because(message("act.inClosedMenu", describeThing(hidden))),
      paraphrase: true,
    } satisfies Outcome;
  };
  await act.persist(pick, (button) => act.click(button));
}

export async function answer(act: Act, { accept, text, orPage }: ActionOf<"answer">): Promise<void> {
  if (text !== undefined)
    await act.on({ kind: "field", within: { kind: "dialog" } }, "fill", (field) => typeInto(act, field, text));
  const [names, button] = accept
    ? [ACCEPT_BUTTON, message("act.okButton")]
    : [DISMISS_BUTTON, message("act.cancelButton")];
  const pick = (context: PageState) => {
    const { things, miss } = bind(context, { kind: "dialog" }, "scope");
    if (miss && orPage) return theOne(buttonsCalled(context.view.root, names), message("act.ofPage", button));
    // "The alert" is also a banner with a cross.
    const crosses = miss && !accept ? bind(context, { name: CLOSE, within: { kind: "message" } }, "click").things : [];
    if (miss) return crosses.length > 0 ? theOne(crosses, message("act.messageCross")) : missedTarget(miss);
    const called = (names: RegExp) => things.flatMap((dialog) => buttonsCalled(dialog, names));
    // Every way of closing a notice is the same, and dismisses it.
    const closers = () =>
      things[0].native
        ? called(ACCEPT_BUTTON)
        : bind(context, { name: CLOSE, within: { kind: "dialog" } }, "click").things.slice(0, 1);
    // Beside Cancel, the only other button says yes, whatever it is called.
    const others = () =>
      called(DISMISS_BUTTON).length === 0
        ? []
        : called(/\p{L}{2}/u).filter(
            (each) => each.role === "button" && !isCalled(each, DISMISS_BUTTON) && !closers().includes(each),
          );
    const buttons = called(names);
    return theOne(buttons.length > 0 ? buttons : accept ? others() : closers(), message("act.ofDialog", button));
  };
  await act.persist(pick, (button) => act.click(button));
}

export async function upload(act: Act, { files, target }: ActionOf<"upload">): Promise<void> {
  for (const file of files) {
    await access(file).catch(() => {
      throw new Error(`The file to upload is missing: ${file}`);
    });
  }
  await act.on(target ?? { kind: "field" }, "upload", (thing) => {
    const [input, other] = thing.role === "button" ? [] : collect(thing, ({ role }) => role === "file");
    const receiver = input && !other ? input : thing;
    return receiver.disabled
      ? Promise.resolve(blockedBy("disabled"))
      : act.send(thing, () => act.surface.upload(receiver, files));
  });
}
