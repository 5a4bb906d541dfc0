import { message } from "../../locales/messages.ts";
import { nameThing } from "../../screen/describe.ts";
import {
  closest,
  innermost,
  isMarkedMessage,
  isPressed,
  lineage,
  seenInside,
  type Thing,
  textOf,
  textWithout,
  type View,
} from "../../screen/things.ts";
import type { Act } from "./act.ts";
import { contradicted, type Shortfall, unproven } from "./outcomes.ts";
import { hasReacted, newError } from "./reactions.ts";
import { turnedAway } from "./refusals.ts";

const numbersIn = (thing: Thing) => innermost(seenInside(thing, (part) => /^\d+$/.test(part.text?.trim() ?? "")));
const pagerAround = (number: Thing) => lineage(number).find((around) => numbersIn(around).length > 1);

/** The number that a pager marks, or else the only one that stands out from the rest. */
function currentIn(pager: Thing): string | undefined {
  const numbers = numbersIn(pager);
  const within = (test: (each: Thing) => boolean | undefined) => (number: Thing) =>
    closest(number, (each) => each === pager || test(each) === true) !== pager;
  const isLink = within((each) => !each.disabled && isPressed(each));
  const signs = [within((each) => each.selected), (number: Thing) => !isLink(number), ({ bold }: Thing) => bold];
  const [current] = signs.map((sign) => numbers.filter(sign)).find((marked) => marked.length === 1) ?? [];
  return current && textOf(current);
}

const numberOn = (link: Thing) => /\d+/.exec(textOf(link) || (link.name ?? ""))?.[0] ?? "";

export function isCurrentPage(link: Thing): boolean {
  const pager = pagerAround(link);
  return pager !== undefined && currentIn(pager) === numberOn(link);
}

export function notCurrent(link: Thing, before: View, after: View): Shortfall {
  const [page, old] = [numberOn(link), pagerAround(link)];
  // The pager may have been drawn anew, and then it is known by its make.
  const isAlike = (each?: Thing): each is Thing =>
    each !== undefined && each.role === old?.role && each.hints?.words === old.hints?.words;
  const pagers = numbersIn(after.root)
    .filter((number) => textOf(number) === page)
    .map(pagerAround)
    .filter(isAlike);
  const marked = pagers.flatMap((pager) => currentIn(pager) ?? []);
  const contentOf = ({ root }: View) =>
    textWithout(root, (each) => isMarkedMessage(each) || each === old || pagers.includes(each)) +
    seenInside(root, ({ role }) => role === "image").map(({ name, hints }) => [name, hints?.words]);
  if (marked.includes(page))
    return contentOf(before) !== "" && contentOf(after) === contentOf(before)
      ? unproven(message("act.pageNotTurned", nameThing(link), page), newError(before, after))
      : undefined;
  if (!hasReacted(before, after)) return contradicted(message("act.pageNotTurned", nameThing(link), page));
  const says = (pattern: string, text: (view: View) => string) =>
    new RegExp(pattern, "i").test(text(after)) && !new RegExp(pattern, "i").test(text(before));
  const isStated = says(`(\\bpage |第 ?)${page}(?!\\d)`, ({ root }) => textOf(root));
  if (isStated || (marked.length === 0 && !after.failure && says(`[=/]${page}(?!\\d)`, ({ url }) => url)))
    return undefined;
  return marked[0]
    ? contradicted(message("act.otherPage", page, marked[0]))
    : unproven(message("act.pageUnmarked", nameThing(link), page));
}

/** The pager has moved, but an error stands in for the records. Those may have red words of their own. */
export function unloaded(act: Act, link: Thing, before: View, after: View): Shortfall {
  const error = act.isUntested ? after.messages.find(({ alert, tone }) => alert && tone === "error") : undefined;
  return error ? unproven(message("act.refused", nameThing(link)), error.text) : turnedAway(act, link, before, after);
}
