// Reaches a page that the config does not name.

import type { ActionOf } from "../../core/op/action.ts";
import type { Words } from "../../core/op/target.ts";
import { APP_SUFFIX, HOME, LOGIN_BUTTON } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { LOGIN_TITLE, PAGE_SORT } from "../../locales/page-words.ts";
import { bind } from "../../screen/bind/bind.ts";
import { buttonsCalled } from "../../screen/bind/called.ts";
import { evaluate } from "../../screen/checks/evaluate.ts";
import { rowAround } from "../../screen/model/collections.ts";
import { isLoginPage, titlePartsOf } from "../../screen/model/identity.ts";
import { isChrome } from "../../screen/model/incidental.ts";
import type { PageState } from "../../screen/page-state.ts";
import { isNoun } from "../../screen/text/nouns.ts";
import { containsWords, fold, looseKey, nameKey } from "../../screen/text/words.ts";
import { closest, collect, isPressed, isShort, type Thing, textOf } from "../../screen/things.ts";
import { prefer } from "../../util/lists.ts";
import { ambiguousTarget } from "../explain.ts";
import type { Act } from "./act.ts";
import { leadsAway, leadsToSame } from "./conventions.ts";
import { unopened } from "./effects.ts";
import { openMenusTo } from "./menus.ts";
import { goto } from "./navigation.ts";
import { clickExpecting, unproven } from "./outcomes.ts";
import { newTexts } from "./reactions.ts";

const isOn = (page: PageState, name: Words) => evaluate(page, { check: "onPage", page: name }).status === "passed";

/** "The Acme login page" is the app's login page, whatever the app calls itself. */
const isForLogin = ({ text }: Words) => LOGIN_TITLE.exec(fold(text).slice(-7))?.[0].at(-1) === fold(text).at(-1);

const isHere = (page: PageState, name: Words) => isOn(page, name) || (isForLogin(name) && isLoginPage(page.view));

/** "The Acme page" and "the Acme home page" are the app itself, where its title says that it is Acme. */
function namesTheApp({ view }: PageState, { text }: Words): boolean {
  const name = fold(text).replace(APP_SUFFIX, "").trim();
  return name !== "" && titlePartsOf(view).some((part) => containsWords(part, name));
}

const isTheApp = (page: PageState, name: Words) =>
  namesTheApp(page, name) && (isLoginPage(page.view) || isAtStart(page));

const isAtStart = ({ view, basePath }: PageState) =>
  URL.canParse(view.url) && new URL(view.url).pathname.replace(/\/(index\.\w+)?$/, "") === basePath.replace(/\/$/, "");

const isButton = (thing: Thing) => (thing.role === "button" && !leadsAway(thing)) || thing.hints?.type === "submit";

/** What leads there, seen or not. The link "Users" leads to the user list. */
function waysTo(page: PageState, name: Words): Thing[] {
  const { root } = page.view;
  const { things, miss } = bind(page, { name: { ...name, literal: false } }, "click");
  const subject = fold(name.text).replace(PAGE_SORT, "");
  const isAbout = (thing: Thing) =>
    (thing.role === "link" || thing.role === "menuitem") &&
    isShort(thing, subject.length) &&
    isNoun(fold(textOf(thing)).replace(PAGE_SORT, ""), subject);
  const sorts = [
    things.filter((thing) => closest(thing, isPressed) && !(isButton(thing) && rowAround(thing))),
    isForLogin(name) ? buttonsCalled(root, LOGIN_BUTTON) : [],
    miss?.unseen && closest(miss.unseen, isPressed) ? [miss.unseen] : [],
    collect(root, isAbout),
  ];
  const ways = prefer(sorts.find((sort) => sort.length > 0) ?? [], ({ unseen }) => !unseen);
  const [first, ...others] = prefer(
    prefer(ways, (way) => !isButton(way)),
    isChrome,
  );
  return first ? [first, ...others.filter((other) => !leadsToSame(other, first))] : [];
}

/** The home page, the one that is showing, or the one that a link or a menu leads to. */
export async function open(act: Act, { page: name, ifFound }: ActionOf<"open">): Promise<void> {
  if (HOME.test(looseKey(nameKey(name.text)))) return goto(act, { url: "/" });
  const first = await act.look();
  if (APP_SUFFIX.test(fold(name.text)) && namesTheApp(first, name)) return goto(act, { url: "/" });
  if (!isHere(first, name)) await openMenusTo(act, (page) => waysTo(page, name)[0]);
  const pick = (page: PageState) => {
    if (isHere(page, name)) return page.view.root;
    const ways = waysTo(page, name).filter((way) => !way.unseen && !(ifFound && !isChrome(way)));
    if (ways[0] && ways.length === 1) return ways[0];
    if (ifFound) return page.view.root;
    if (!ways[0] && isTheApp(page, name)) return page.view.root;
    if (ways[0]) return ambiguousTarget({ name }, ways);
    return { ...unproven(message("act.unknownPage", name.text)), paraphrase: true };
  };
  await act.persist(pick, async (way, { view }) => {
    if (way === view.root) return act.leaveAlone(undefined, message("receipt.at", view.url));
    return clickExpecting(act, way, (now) => {
      if (isHere(now, name) && newTexts(view, now.view).length > 0) return undefined;
      // A button may do anything, so only the page itself shows that it led there.
      return isButton(way) ? unproven(message("act.unknownPage", name.text)) : unopened(act, way, view, now);
    });
  });
}
