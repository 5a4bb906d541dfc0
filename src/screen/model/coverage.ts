// Whether an area was read whole. Until it was, what is not found in it is not absent.

import type { Message } from "../../core/message.ts";
import { message } from "../../locales/messages.ts";
import { BREAKDOWN, REFUSAL } from "../../locales/page-words.ts";
import { inSameColumn, onSameLine } from "../geometry.ts";
import { containsWords, excerpt, fold } from "../text/words.ts";
import type { Thing, View } from "../things.ts";
import { hasText, holds, isControl, isEntry, lineage, rootOf, seenInside, textOf } from "../things.ts";
import type { Collection } from "./collections.ts";
import { collectionsIn, rowAround } from "./collections.ts";
import { refusalOf } from "./identity.ts";

/** Why the words, or anything at all, may be in an area although its Screen does not show them. */
export function unreadIn(area: Thing, words?: string): Message | undefined {
  const couldHold = ({ unread }: Thing) =>
    unread !== undefined &&
    (unread.why === "unscrolled" ||
      (words !== undefined && (unread.text === undefined || containsWords(unread.text, words))));
  // A virtual list's scroller is around its rows.
  const scroller =
    area.role === "page" || rowAround(area)
      ? undefined
      : lineage(area)
          .slice(0, 6)
          .find((each) => each.role !== "page" && each.unread?.why === "unscrolled");
  // An editor's lines are drawn beside the speck that takes its keys.
  const editor = lineage(area)
    .slice(1, 6)
    .flatMap(({ children }) => children)
    .find((each) => each.unread?.why === "editor" && inSameColumn(each, area) && onSameLine(each, area));
  const why = (scroller ?? seenInside(area, couldHold)[0] ?? editor)?.unread?.why;
  if (why) return message(`coverage.${why}`);
  const lists = [
    ...collectionsIn(area),
    ...(area.column
      ? collectionsIn(rootOf(area)).filter(({ headers }) => headers.some(({ id }) => id === area.id))
      : []),
  ];
  const isLoading = ({ asides, rows, incidental }: Collection) =>
    !incidental && rows.length === 0 && [...asides.values()].includes("placeholder");
  return lists.some(isLoading) ? message("coverage.loading") : undefined;
}

/** A form that is sent back with its errors comes with one of these, and is the app's own answer. */
const REFUSED_FORM = [400, 401, 409, 422];

/** Why nothing can be absent from this page: the app did not answer with one. `seen` is what the test has checked for. */
export function failureOf(view: View, seen: string[]): Message | undefined {
  const { failure, root } = view;
  if (failure === "unreachable") return message("coverage.unreachable");
  const isExpected = (words: string) => seen.some((each) => containsWords(words, each) || REFUSAL.test(fold(each)));
  const headline =
    refusalOf(view) ??
    textOf(root)
      .split("\n")
      .find((line) => line.length < 120 && BREAKDOWN.test(fold(line)));
  if (failure !== undefined && !(REFUSED_FORM.includes(failure) && holds(root, isEntry)))
    return isExpected(headline ?? textOf(root).slice(0, 200)) && failure < 500
      ? undefined
      : message("coverage.status", failure);
  // An app that fails in the browser says so in a page that has little else.
  if (headline && textOf(root).length < 400 && !isExpected(headline) && !holds(root, isEntry))
    return message("coverage.errorPage", excerpt(headline));
  const isBlank =
    root.box !== undefined && !hasText(root) && !holds(root, (thing) => isControl(thing) || thing.role === "image");
  return isBlank ? message("coverage.blank") : undefined;
}
