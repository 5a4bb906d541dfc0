// "The edit page" and 设备列表 say what sort of page it is, and not what it is called.

import { ACCEPT_BUTTON, ARE_YOU_SURE, DISMISS_BUTTON } from "../../locales/action-words.ts";
import { CLASSIFIER } from "../../locales/generic-nouns.ts";
import { markupWords } from "../../locales/markup-words.ts";
import { PAGE_SORTS } from "../../locales/place-words.ts";
import { buttonsCalled } from "../bind/called.ts";
import { collectionsIn } from "../model/collections.ts";
import { isSearchBox } from "../model/fields.ts";
import { mainHeadings, subjectsOf } from "../model/identity.ts";
import { isChrome } from "../model/incidental.ts";
import { likeliest } from "../model/likely-lists.ts";
import { isAbout, isNoun } from "../text/nouns.ts";
import { fold, nameKey } from "../text/words.ts";
import type { View } from "../things.ts";
import { holds, isEntry, seenInside, textOf } from "../things.ts";
import { isQuery } from "./text-in-area.ts";

function hasForm({ root }: View): boolean {
  return (
    seenInside(root, (thing) => isEntry(thing) && !isSearchBox(thing) && !isChrome(thing) && !isQuery(thing)).length > 0
  );
}

const hasTable = ({ root }: View) =>
  likeliest(collectionsIn(root)).some((list) => list.headers.length > 1 || list.rows.length > 2);

function asksToGoOn({ root }: View): boolean {
  const offersChoice = [ACCEPT_BUTTON, DISMISS_BUTTON].every((names) => buttonsCalled(root, names).length > 0);
  return (
    ARE_YOU_SURE.test(textOf(root)) ||
    (offersChoice && /[?？]/.test(textOf(root)) && !holds(root, (thing) => isEntry(thing) && !isChrome(thing)))
  );
}

/** "Edit user Ann" is about a user, and "Edit user group" about a group. */
function isOfTopic(subject: string, topic: string): boolean {
  const rest = Object.values(PAGE_SORTS).reduce((words, sort) => words.replace(sort, ""), fold(subject));
  const next = rest.split(`${topic} `)[1]?.split(" ")[0] ?? "";
  return (isAbout(subject, topic) || isAbout(rest, topic)) && !markupWords(next) && !CLASSIFIER.test(next);
}

/** Whether each word of a name holds of the page: its sort by the page's shape or words, and the rest by its words. */
export function isOfSortNamed(view: View, name: string): boolean {
  const subjects = subjectsOf(view).map(fold);
  const says = (sort: keyof typeof PAGE_SORTS) => subjects.some((words) => PAGE_SORTS[sort].test(words));
  const shapes: Record<keyof typeof PAGE_SORTS, () => boolean> = {
    confirmation: () => says("confirmation") || asksToGoOn(view),
    edit: () => says("edit") && hasForm(view),
    new: () => says("new") && hasForm(view),
    list: () =>
      hasTable(view) &&
      !says("edit") &&
      !says("new") &&
      !says("details") &&
      !mainHeadings(view.root).some((heading) => /\d/.test(nameKey(textOf(heading)))),
    details: () => says("details"),
    results: () => says("results"),
  };
  const key = fold(name);
  // The page of one issue is at /issues/8.
  const [, records] = /\/([a-z_-]+)\/\d+\/?$/i.exec(view.url.split(/[?#](?!\/)/)[0] ?? "") ?? [];
  if (records && !key.endsWith("s") && isNoun(records, key.replace(PAGE_SORTS.details, "").trim())) return true;
  return (Object.keys(shapes) as (keyof typeof shapes)[]).some((sort) => {
    const topic = key.replace(PAGE_SORTS[sort], "").trim();
    return topic !== key && shapes[sort]() && (topic === "" || subjects.some((words) => isOfTopic(words, topic)));
  });
}
