import type { ActionOf } from "../../core/op/action.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import {
  LOGGED_IN_AS,
  LOGGED_OUT,
  LOGIN_BUTTON,
  LOGIN_CHALLENGE,
  LOGIN_REFUSAL,
  LOGOUT_BUTTON,
  REFUSED,
  SAVES,
  USERNAME_WORDS,
} from "../../locales/action-words.ts";
import { because, message } from "../../locales/messages.ts";
import { REASSURANCE } from "../../locales/page-words.ts";
import { buttonsCalled, isCalled } from "../../screen/bind/called.ts";
import { nameThing } from "../../screen/describe.ts";
import { isLoginPage, mainHeadings } from "../../screen/model/identity.ts";
import type { PageState } from "../../screen/page-state.ts";
import { affirms, containsWords, fold } from "../../screen/text/words.ts";
import {
  allTextOf,
  collect,
  hasText,
  isControl,
  isField,
  isPressable,
  isPressed,
  isSeen,
  seenInside,
  type Thing,
  textOf,
  type View,
} from "../../screen/things.ts";
import { prefer } from "../../util/lists.ts";
import type { Act } from "./act.ts";
import { closestTo, front, submitButtons, theOne } from "./conventions.ts";
import { openMenusTo } from "./menus.ts";
import { goto } from "./navigation.ts";
import { clickExpecting, contradicted, type Shortfall, unproven } from "./outcomes.ts";
import { appeared, asksToConfirm, newError } from "./reactions.ts";
import { objection, reassures } from "./refusals.ts";
import { isPassword, typeInto } from "./typing.ts";

export function usernameFields(page: PageState): Thing[] {
  const [password] = seenInside(front(page), isPassword);
  if (!password) return [];
  const before = seenInside(
    front(page),
    (thing) => thing.role === "textbox" && !isPassword(thing) && thing.order < password.order,
  );
  const neighbours = closestTo(password, before);
  const says = ({ name, hints = {} }: Thing) =>
    USERNAME_WORDS.test([name, hints.label, hints.placeholder, hints.type, hints.ids].join(" "));
  return neighbours.length > 1 ? neighbours.filter(says) : neighbours;
}

/** A further step that stands between the password and the app, by the title or a field of what is in front. */
function challengeIn(page: PageState): string | undefined {
  const { modal, root } = page.view;
  const titles = modal ? textOf(modal).split("\n").slice(0, 1) : mainHeadings(root).map(textOf);
  const fields = seenInside(front(page), ({ role }) => role === "textbox");
  const names = fields.flatMap(({ name, hints }) => name ?? hints?.label ?? hints?.placeholder ?? []);
  return [...titles, ...names].find((text) => LOGIN_CHALLENGE.test(text));
}

const accountOn = ({ root }: View) => LOGGED_IN_AS.exec(textOf(root))?.[1]?.replace(/[.,;!。]+$/, "");

/** A person's name may go with any account, and a user name with any email address or telephone number. */
function otherAccount({ isUntested }: Act, username: string, view: View): Shortfall {
  const shown = accountOn(view) ?? "";
  if (!/^[a-z][a-z\d._@-]+$/.test(shown) || containsWords(textOf(view.root), username)) return undefined;
  const own = fold(username);
  const isAkin = own.includes(shown.slice(0, 3)) || shown.includes(own.slice(0, 3));
  const isSameSort = /^[a-z]/.test(own) && own.includes("@") === shown.includes("@");
  return !isAkin && (isSameSort || isUntested) ? unproven(message("act.loginOfOther", username), shown) : undefined;
}

/** It has several things to use that the login page did not have. */
function offersWork(before: View, after: View): boolean {
  const labelsIn = ({ root }: View) =>
    seenInside(root, (each) => isControl(each) || isPressed(each)).map((each) => textOf(each) || each.name || each.id);
  const known = new Set(labelsIn(before));
  return new Set(labelsIn(after).filter((label) => !known.has(label))).size >= 3;
}

function notLoggedIn(act: Act, username: string, password: Thing, before: View, now: PageState): Shortfall {
  const { view } = now;
  // The next page may have a password field of its own, as an account's settings do.
  const isForSettings = (field: Thing) => {
    const buttons = submitButtons(now, field, LOGIN_BUTTON);
    return field.id !== password.id && buttons.length > 0 && buttons.every((button) => SAVES.test(textOf(button)));
  };
  const error = newError(before, view);
  if (!seenInside(view.root, isPassword).every(isForSettings))
    return contradicted(message("act.loginFormStays", username), error ?? view.messages[0]?.text);
  const challenge = challengeIn(now);
  if (challenge) return unproven(message("act.loginUnfinished", username), challenge);
  const titles = seenInside(view.root, ({ level }) => level === 1).map(textOf);
  // A page with next to nothing to press is a notice as a whole.
  const isDeadEnd = seenInside(view.root, isControl).length < 3;
  const refused = (said: string[]) => {
    const refusal = said.find((text) => LOGIN_REFUSAL.test(text));
    return refusal ? contradicted(message("act.loginRefused", username), refusal) : undefined;
  };
  const barred = refused([...titles, ...(isDeadEnd ? [textOf(view.root)] : [])]) ?? otherAccount(act, username, view);
  if (barred) return barred;
  const waysOut = collect(view.root, (thing) => isPressable(thing) && isCalled(thing, LOGOUT_BUTTON));
  const isOffered = (button: Thing) =>
    !button.unseen || (!before.byId.has(button.id) && !(isDeadEnd && act.isUntested));
  if (waysOut.some(isOffered)) return undefined;

  const notices = appeared(before, view).filter(
    (thing) => thing.role === "alert" && hasText(thing) && thing.tone !== "success",
  );
  const alerts = view.messages.filter(({ alert, native }) => alert || native).map(({ text }) => text);
  const refusal = refused([error ?? "", ...alerts, ...notices.map(textOf)]);
  if (refusal || view.failure === 401) return refusal ?? contradicted(message("act.loginRefused", username));
  const obstacle = error ?? titles.find((title) => REFUSED.test(title));
  const isGreeted =
    seenInside(view.root, ({ text }) => containsWords(text ?? "", username)).length > 0 ||
    reassures(view) ||
    titles.some((title) => REASSURANCE.test(fold(title)));
  const offersLogin = buttonsCalled(view.root, LOGIN_BUTTON).length > 0;
  // A page that is waiting for an approval or a key also names the user, but has nothing to work with.
  const isIn = act.isUntested
    ? !offersLogin && (accountOn(view) !== undefined || (isGreeted && offersWork(before, view)))
    : isGreeted || (!offersLogin && (!isDeadEnd || seenInside(view.root, isField).length > 0));
  return isIn && !obstacle && !view.failure ? undefined : unproven(message("act.loginUnclear", username), obstacle);
}

const called =
  (names: RegExp) =>
  ({ view }: PageState) =>
    prefer(
      collect(view.root, (thing) => isPressed(thing) && isCalled(thing, names)),
      isSeen,
    )[0];

/** This very account logged in earlier, and the page does not offer to do so again. */
const isLoggedInAs = (username: string, { session }: Act, page: PageState) =>
  session.loggedInAs === username && !called(LOGIN_BUTTON)(page) && seenInside(page.view.root, isPassword).length === 0;

/** What on a page shows that this account is logged in. Nothing does, where it still offers to log in. */
export function signsOfLogin({ root, failure }: View, username: string): string[] {
  if (failure || buttonsCalled(root, LOGIN_BUTTON).length > 0 || seenInside(root, isPassword).length > 0) return [];
  const signs = {
    wayOut: collect(root, (thing) => isPressed(thing) && isCalled(thing, LOGOUT_BUTTON)).length > 0,
    name: containsWords(allTextOf(root), username),
  };
  return Object.entries(signs).flatMap(([sign, isShown]) => (isShown ? sign : []));
}

async function reachLoginForm(act: Act): Promise<boolean> {
  const hasForm = ({ view }: PageState) => seenInside(view.root, isPassword).length > 0;
  const start = await act.look();
  if (hasForm(start)) return true;
  if (called(LOGIN_BUTTON)(start)) await openMenusTo(act, called(LOGIN_BUTTON));
  const entry = theOne(buttonsCalled(front(await act.look()), LOGIN_BUTTON), message("act.loginButton"));
  if ("status" in entry) return false;
  await act.clickOnce(entry);
  return true;
}

export async function login(act: Act, { username, password, mustSucceed }: ActionOf<"login">): Promise<void> {
  if (password) act.session.settings.onSecret(password);
  if (mustSucceed && isLoggedInAs(username, act, await act.look()))
    return act.leaveAlone(undefined, message("receipt.state", "logged in"));
  if (!(await reachLoginForm(act)) && act.session.settings.baseUrl) {
    await goto(act, { url: "/" });
    await reachLoginForm(act);
  }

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
    (button, { view }) =>
      mustSucceed
        ? clickExpecting(act, button, (now) => notLoggedIn(act, username, field, view, now))
        : act.click(button),
  );
  act.session.loggedInAs = mustSucceed ? username : undefined;
}

function stillLoggedIn(button: Thing, before: View, after: View): Shortfall {
  if (asksToConfirm(before, after)) return undefined;
  const offersLogin = (view: View) => buttonsCalled(view.root, LOGIN_BUTTON).length > 0;
  const isOffered = buttonsCalled(after.root, LOGOUT_BUTTON).length > 0;
  const saysSo = [...after.messages, ...appeared(before, after)].some(({ text }) => affirms(text ?? "", LOGGED_OUT));
  const why = message("act.stillLoggedIn", nameThing(button));
  if (isOffered) return saysSo ? unproven(why) : contradicted(why, newError(before, after));
  const refusal = objection(before, after);
  const isOut = appeared(before, after).some(isPassword) || (!refusal && (saysSo || offersLogin(after)));
  if (isOut && (saysSo || isLoginPage(after) || !accountOn(after))) return undefined;
  return unproven(message("act.logoutUnclear", nameThing(button)), refusal);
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
      ...because(message("act.inClosedMenu", nameThing(hidden))),
      paraphrase: true,
    } satisfies Outcome;
  };
  act.session.loggedInAs = undefined;
  await openMenusTo(act, called(LOGOUT_BUTTON));
  await act.persist(pick, (button, { view: before }) =>
    clickExpecting(act, button, ({ view }) => stillLoggedIn(button, before, view)),
  );
}
