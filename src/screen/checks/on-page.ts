import type { CheckOf } from "../../core/op/check.ts";
import { LOGIN_BUTTON } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { LOADING, LOGIN_TITLE, PAGE_SORT, PAGE_SUFFIX, REFUSAL } from "../../locales/page-words.ts";
import { candidate } from "../bind/candidate.ts";
import { Name } from "../bind/names.ts";
import { collectionOfRow } from "../model/collections.ts";
import {
  gateOf,
  isBlank,
  isLoginPage,
  mainHeadings,
  otherNamesOf,
  refusalOf,
  subjectsOf,
  titlePartsOf,
} from "../model/identity.ts";
import { namesOfRow } from "../model/records.ts";
import type { PageState } from "../page-state.ts";
import { isNoun, mentions } from "../text/nouns.ts";
import { readsAsWaiting } from "../text/progress.ts";
import { containsWords, excerpt, fold, looseKey } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { holds, isEntry, isPressable, isShort, seenInside, textOf } from "../things.ts";
import { decoded } from "./address.ts";
import type { Finding } from "./finding.ts";
import { decided, unknown } from "./finding.ts";
import { isOfSortNamed } from "./page-types.ts";
import { complains, reportsSuccess } from "./raised.ts";

export function loaded({ view }: PageState): Finding {
  const isInWindow = ({ box }: Thing) => (box?.[1] ?? 0) < (view.root.box?.[3] ?? Number.POSITIVE_INFINITY);
  const saysLoading = ({ text = "" }: Thing) => readsAsWaiting(text.trim()) && LOADING.test(fold(text));
  const note = seenInside(view.root, saysLoading).find(isInWindow);
  const work = view.pending ?? (note && message("work.message", textOf(note)));
  return work ? unknown(message("wait.unsettled", work), note) : decided(true);
}

function leadsHere({ hints, selected }: Thing, url: string): boolean {
  if (selected) return true;
  const href = hints?.href;
  if (!href || !URL.canParse(href, url)) return false;
  const [there, here] = [new URL(href, url), new URL(url)];
  const placeOf = ({ pathname, hash }: URL) => (pathname + hash).replace(/\/$/, "");
  return placeOf(there) === placeOf(here);
}

/**
 * A heading need not repeat the page's name, but then the address or title counts only if nothing speaks against it:
 * the site's links take the name or the heading for another page's, or the address changed and the page did not.
 */
function isAnotherPage({ view, before }: PageState, headings: string[], name: Name): boolean {
  if (headings.length === 0 || headings.some((heading) => mentions(heading, name.key))) return false;
  const isUnchanged = before?.root.id === view.root.id && textOf(before.root) === textOf(view.root);
  const routeOf = (url: string) => url.replace(/\?[^#]*|#(?![/!]).*/g, "");
  if (isUnchanged && routeOf(before.url) !== routeOf(view.url)) return true;
  const links = seenInside(view.root, ({ role }) => role === "link");
  const isElsewhere = (page: Name) => {
    const named = links.filter((link) => page.fit(textOf(link)) !== undefined);
    return named.length > 0 && !named.some((link) => leadsHere(link, view.url));
  };
  return isElsewhere(name) || headings.some((text) => isElsewhere(new Name({ text, literal: true })));
}

/**
 * Many apps set a title once and leave it. Against a main heading that is about something else, it counts only if it
 * is the name itself and has been seen to change. A greeting or the site's name is about nothing else.
 */
function isOverruled({ view, earlier }: PageState, title: string, name: Name): boolean {
  const headings = mainHeadings(view.root)
    .filter(({ level }) => level === 1)
    .map(textOf);
  const isNeutral = (heading: string) => reportsSuccess(heading) || containsWords(view.title, heading);
  if (headings.length === 0 || headings.some((heading) => mentions(heading, title) || isNeutral(heading))) return false;
  const isKeptUp = earlier((each) => each.view.title !== view.title && each.view.url !== "about:blank");
  return !isKeptUp || name.fit(title.replace(PAGE_SUFFIX, "")) === undefined || headings.some(complains);
}

/** A heading that says nothing of which page it is: a record's name, as it was listed or typed before, or good news. */
function namesNoPage({ earlier }: PageState, heading: string): boolean {
  const isIn = (words = "") => words.length > 1 && containsWords(heading, words);
  const isRecord = (thing: Thing) =>
    isEntry(thing) ? isIn(thing.value) : collectionOfRow(thing)?.incidental === false && namesOfRow(thing).some(isIn);
  return reportsSuccess(heading) || earlier(({ view }) => holds(view.root, isRecord));
}

/** The tester's own word for a page that the last action led to, where the app uses that word for no other page. */
function isUndisputed(state: PageState, { page, proven }: CheckOf<"onPage">): boolean {
  const { view, before } = state;
  const hasMoved = before !== undefined && (before.url !== view.url || before.root.id !== view.root.id);
  if (!proven || !hasMoved || page.literal || /^\p{Lu}/u.test(page.text) || LOGIN_TITLE.test(fold(page.text)))
    return false;
  const subject = fold(page.text).replace(PAGE_SORT, "");
  const isOtherWay = (link: Thing) =>
    isPressable(link) &&
    isShort(link, subject.length) &&
    new Name({ text: subject, literal: false }).fitOf(link) !== undefined &&
    !leadsHere(link, view.url);
  const wasThere = subjectsOf(before).join() === subjectsOf(view).join();
  const headings = mainHeadings(view.root).map(textOf);
  const isOtherwiseCalled =
    headings.length > 0 && !headings.some((heading) => mentions(heading, subject) || namesNoPage(state, heading));
  return (
    !wasThere &&
    !isOtherwiseCalled &&
    !holds(view.root, isOtherWay) &&
    !view.messages.some(({ tone }) => tone === "error")
  );
}

/** With no address configured for it, a page is known by its main heading, its title's own part or its path's end. */
export function onPage(page: PageState, check: CheckOf<"onPage">): Finding {
  const { view, earlier } = page;
  const name = new Name({ ...check.page, literal: false });
  const subjectOf = (text: string) => fold(text).replace(PAGE_SUFFIX, "").replace(PAGE_SORT, "");
  // "Checkout: Overview" is a checkout page.
  const fits = (text = "") =>
    [text, text.replace(PAGE_SUFFIX, "")].some((each) => name.fit(each) !== undefined) ||
    (text !== "" && isNoun(subjectOf(text.split(/: /)[0] ?? ""), subjectOf(name.key)));
  const seen = message("seen.page", excerpt(view.title), view.url);
  const headings = mainHeadings(view.root);
  const [ownTitle, ...rest] = titlePartsOf(view);
  // What every page's title starts with is the site's name.
  const isSiteName =
    rest.length > 0 && earlier((each) => each.view.title !== view.title && titlePartsOf(each.view)[0] === ownTitle);
  const [, path = ""] = /^\w+:\/\/[^/]*([^?]*)/.exec(decoded(view.url).replace(/\?[^#]*/, "")) ?? [];
  const lastSegment = path
    .split(/[/#]/)
    .findLast(Boolean)
    ?.replace(/\.\w+$/, "");

  const heading = headings.find((each) => fits(textOf(each)));
  const asksForLogin = LOGIN_TITLE.test(name.key);
  // A server shows its refusal, and its login form, at the address that was asked for.
  const standsIn = refusalOf(view) !== undefined || view.failure !== undefined || (isLoginPage(view) && !asksForLogin);
  const isLoginForm =
    (LOGIN_BUTTON.test(looseKey(name.key)) || (asksForLogin && containsWords(textOf(view.root), name.key))) &&
    isLoginPage(view);
  const title = (isSiteName ? rest[0] : ownTitle) ?? "";
  const isTitled = () => fits(title) && ((asksForLogin && isLoginPage(view)) || !isOverruled(page, title, name));
  const isOfItsSort = () => !check.page.literal && isOfSortNamed(view, name.key);
  const isNamedOutside = () =>
    (isTitled() || [lastSegment, ...otherNamesOf(view)].some(fits) || isLoginForm) &&
    ((asksForLogin && isLoginPage(view)) || !isAnotherPage(page, headings.map(textOf), name));
  const isNamed = heading
    ? !standsIn || !isLoginPage(view) || LOGIN_TITLE.test(fold(textOf(heading)))
    : !standsIn && (isNamedOutside() || isOfItsSort() || isUndisputed(page, check));
  const isOfRecord =
    !check.record ||
    [...subjectsOf(view), path.replace(/\W/g, " ")].some((words) => mentions(words, check.record?.text ?? ""));
  if (isNamed && !heading && isBlank(view)) return unknown(message("doubt.blankPage"), undefined, seen);
  const gate = isNamed && !isLoginPage(view) ? gateOf(view) : undefined;
  if (gate && !fits(gate) && !REFUSAL.test(name.key)) return unknown(message("doubt.gate"), heading, excerpt(gate));
  if (isNamed && isOfRecord) return { ...decided(true, seen), candidates: heading && candidate(heading, "title") };
  if (
    standsIn &&
    [
      ...headings.map(textOf),
      lastSegment,
      ...titlePartsOf(view),
      ...seenInside(view.root, ({ role }) => role === "heading").map(textOf),
    ].some(fits)
  )
    return decided(false, seen);
  return { truth: "unmatched", doubt: message("doubt.unnamedPage", check.page.text), seen };
}
