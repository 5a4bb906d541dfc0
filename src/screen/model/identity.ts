// What a page calls itself.

import type { Role } from "../../core/screen.ts";
import { GATE, MISSING_PAGE, SIGNS_UP } from "../../locales/action-words.ts";
import { LOGIN_TITLE, REFUSAL } from "../../locales/page-words.ts";
import { byIdentity } from "../../util/by-identity.ts";
import { fold } from "../text/words.ts";
import type { Thing, View } from "../things.ts";
import {
  closest,
  dialogOf,
  hasText,
  hasWord,
  holds,
  isControl,
  lineage,
  outermost,
  seenInside,
  textOf,
  textsIn,
} from "../things.ts";
import { rowAround } from "./collections.ts";
import { isChrome, isSideMenu } from "./incidental.ts";
import { isTitle } from "./sections.ts";

const SITE_PARTS = new Set<Role>(["header", "navigation", "sidebar", "link"]);

const isSiteName = (heading: Thing) =>
  closest(
    heading,
    (each) =>
      (SITE_PARTS.has(each.role) || isSideMenu(each) || hasWord(each, /^(header|masthead|brand\w*|logo)$/)) &&
      !closest(each, ({ role }) => role === "main" || role === "region"),
  ) !== undefined;

/** One of several sections' headings does not name the page, unless it is the first and nothing above it does. */
export const mainHeadings = byIdentity((root: Thing): Thing[] => {
  const all = seenInside(root, (thing) => thing.role === "heading" && hasText(thing) && !dialogOf(thing));
  const own = all.filter((heading) => !isSiteName(heading) && !rowAround(heading));
  const atLevel = (wanted: number) => own.filter(({ level = 2 }) => level === wanted);
  const [first, second] = [atLevel(1).slice(0, 3), atLevel(2)];
  const headings = second.length === 1 || first.length === 0 ? [...first, ...second.slice(0, 1)] : first;
  return headings.length > 0 ? headings : all.filter(({ level }) => level === 1);
});

/** Nothing is shown but the frame that every page of the site has. */
export function isBlank({ root }: View): boolean {
  const [main] = seenInside(root, ({ role }) => role === "main");
  const isFrame = ({ role }: Thing) => ["header", "navigation", "sidebar", "footer"].includes(role);
  const isContent = (thing: Thing) =>
    (Boolean(thing.text?.trim()) || thing.role === "image" || isControl(thing) || thing.unread !== undefined) &&
    (main !== undefined || !closest(thing, isFrame));
  return !holds(main ?? root, isContent);
}

/** The heading or title by which a page says that it is an error page. */
export const refusalOf = ({ root, title }: View) =>
  [...mainHeadings(root).map(textOf), title].find((text) => REFUSAL.test(fold(text)) && text.length < 60);

const LONGEST_NOTICE = 300;

/** The heading or lone note by which a page says that what was asked for is not to be had. */
export function gateOf({ root }: View): string | undefined {
  const [main = root] = seenInside(root, ({ role }) => role === "main");
  const notes = textOf(main).length < LONGEST_NOTICE ? textsIn(main).filter((text) => !rowAround(text)) : [];
  return (
    mainHeadings(root)
      .map(textOf)
      .find((text) => GATE.test(text)) ?? notes.map(textOf).find((text) => MISSING_PAGE.test(text))
  );
}

/** A page with a box for logging in, among much else, is some other page. */
const MOST_CONTROLS_OF_LOGIN = 12;

export function isLoginPage({ root, title }: View): boolean {
  if (seenInside(root, ({ hints }) => hints?.type === "password").length !== 1) return false;
  const controls = seenInside(root, isControl);
  const buttons = controls.length > MOST_CONTROLS_OF_LOGIN ? [] : controls.filter(({ role }) => role === "button");
  const says = (text: string) => LOGIN_TITLE.test(fold(text).replace(/(?<=\p{sc=Han}) /gu, ""));
  const own = [...mainHeadings(root), ...buttons].map((each) => textOf(each) || (each.name ?? ""));
  return own.some(says) || (says(title) && !mainHeadings(root).some((heading) => SIGNS_UP.test(textOf(heading))));
}

/** What names a page that has no heading for it: a title in large letters, the end of a breadcrumb, or the open entry of a menu. */
export function otherNamesOf({ root }: View): string[] {
  const trails = seenInside(
    root,
    (thing) => hasWord(thing, /\bbreadcrumbs?\b/) || /breadcrumb/i.test(thing.name ?? ""),
  );
  const ends = outermost(trails).flatMap((trail) => textsIn(trail).at(-1) ?? []);
  const current = seenInside(
    root,
    ({ role, selected }) => selected === true && (role === "link" || role === "menuitem"),
  );
  const isTitleLike = (text: Thing) =>
    !closest(text, (each) => isControl(each) || each.role === "dialog") &&
    !rowAround(text) &&
    lineage(text)
      .slice(1, 3)
      .some((each) => isTitle(each) || hasWord(each, /^(page )?title$/));
  const titles = mainHeadings(root).length > 0 ? [] : textsIn(root).slice(0, 60).filter(isTitleLike).slice(0, 2);
  return [...ends, ...titles, ...(ends.length + titles.length > 0 ? [] : current)].map(textOf);
}

export const titlePartsOf = ({ title }: View) => title.split(/ (?:[-|–—·•»‹]|::?) |[|｜]/).map((part) => part.trim());

/** All that says what a page, or a dialog, is about. */
export function subjectsOf(view: View, dialog?: Thing): string[] {
  const open = seenInside(
    dialog ?? view.root,
    (thing) =>
      thing.selected === true &&
      (["tab", "link", "menuitem"].includes(thing.role) || (thing.role === "button" && isChrome(thing))),
  );
  if (dialog) return [dialog.name ?? "", textOf(dialog).split("\n")[0] ?? "", ...open.map(textOf)];
  const path =
    view.url
      .replace(/^\w+:\/\/[^/]*|\?[^#]*/g, "")
      .split(/[/#]/)
      .findLast((part) => /\p{L}/u.test(part)) ?? "";
  return [
    ...titlePartsOf(view),
    path.replace(/\.\w+$/, "").replace(/[_-]/g, " "),
    ...[...mainHeadings(view.root), ...open].map(textOf),
    ...otherNamesOf(view),
  ];
}
