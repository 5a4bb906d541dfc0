// Where no later step would notice that an action did nothing, the page alone must vouch for it. Then no list of refusals
// is consulted: whatever the page newly says has to be accounted for.

import { TAKES_BACK } from "../../locales/action-words.ts";
import { recordsAround } from "../../screen/model/collections.ts";
import { isSearchBox } from "../../screen/model/fields.ts";
import { mainHeadings, subjectsOf } from "../../screen/model/identity.ts";
import { readsAsTime } from "../../screen/text/quantities.ts";
import { containsWords, fold } from "../../screen/text/words.ts";
import {
  closest,
  isEntry,
  isPressable,
  seenInside,
  type Thing,
  textOf,
  textsIn,
  type View,
} from "../../screen/things.ts";
import type { Act } from "./act.ts";
import { isOfDeed } from "./news.ts";
import { appeared, isSamePage, newTexts, soundsWell } from "./reactions.ts";

const wordsIn = (text: string) => fold(text).match(/\p{sc=Han}+|[^\P{L}\p{sc=Han}]{3,}/gu) ?? [];
export const stemsOf = (text: string) => fold(text).match(/\p{sc=Han}{2}|(?<!\p{L})\p{L}{3,4}/gu) ?? [];
const prose = (things: Thing[]) => things.filter((each) => !closest(each, isPressable)).map(textOf);
const valuesIn = ({ root }: View) => seenInside(root, isEntry).flatMap(({ value }) => value || []);

/** The first thing that the page has newly said which is no good news, and has words that neither it nor the test had. */
export function unexplainedText({ words }: Act, before: View, after: View): string | undefined {
  const known = fold([textOf(before.root), ...valuesIn(before), ...words].join("\n"));
  const isKnown = (word: string) =>
    known.includes(word.replace(/s$/, "")) || readsAsTime(word) || TAKES_BACK.test(word);
  const notices = after.messages.filter(({ progress, tone }) => !progress && tone !== "success");
  const said = [...notices.map(({ text }) => text), ...prose(newTexts(before, after))];
  return said.find((text) => !soundsWell(text) && !wordsIn(text).every(isKnown));
}

/** What the test has typed for this control to send. */
function draftsFor(control: Thing, before: View): string[] {
  const isDraft = (each: Thing) => each.role === "textbox" && !!each.value && !each.readonly && !isSearchBox(each);
  const form = closest(control, ({ role }) => role === "form" || role === "dialog");
  const drafts = seenInside(form ?? before.root, (each) => isDraft(each) && (!!form || !!each.focused));
  return drafts.flatMap(({ value = "" }) => (/\p{L}/u.test(value) ? value : []));
}

/** Without good news, it takes something new to be seen, and what was typed must be in it. */
export function showsWork(act: Act, control: Thing, before: View, after: View): boolean {
  const texts = newTexts(before, after).map(textOf);
  const titles = mainHeadings(after.root).map(textOf);
  if ((isSamePage(before, after) ? texts : titles).some((text) => soundsWell(text) && isOfDeed(act, control, text)))
    return true;
  const drafts = draftsFor(control, before);
  const echoes = (sought: string[]) => texts.some((text) => sought.some((each) => containsWords(text, each)));
  if (drafts.length > 0) return echoes(drafts);
  if (!isSamePage(before, after)) return echoes(act.words);
  const label = textOf(after.byId.get(control.id) ?? control);
  const isTurned = stemsOf(textOf(control)).some((stem) => fold(label).includes(stem)) || TAKES_BACK.test(fold(label));
  const hasPicture = appeared(before, after).some(({ role }) => role === "image");
  return isTurned && (texts.length > 0 || newTexts(after, before).length > 0 || hasPicture);
}

/** What has come up is called as its opener is, or is a menu and nothing else. A name with a number must be there whole. */
export function showsOpened(name: string, before: View, after: View): boolean {
  const texts = newTexts(before, after);
  const isTitle = (text: Thing) => closest(text, ({ role }) => role === "heading") !== undefined;
  const dialogs = appeared(before, after).filter(({ role }) => role === "dialog");
  const titles = [
    ...(after.url === before.url ? [] : subjectsOf(after)),
    ...dialogs.flatMap((dialog) => subjectsOf(after, dialog)),
    ...texts.filter(isTitle).map(textOf),
  ];
  const stems = /\d/.test(name) ? [] : stemsOf(name);
  const recalls = (title: string) => stems.length > 0 && stems.every((stem) => fold(title).includes(stem));
  const isOwnLine = (text: string) => containsWords(text, name) && text.length < name.length + 12;
  if (titles.some((title) => recalls(title) || containsWords(title, name)) || prose(texts).some(isOwnLine)) return true;
  const entries = texts.filter((text) => closest(text, isPressable) || recordsAround(text).length > 0);
  return isSamePage(before, after) && dialogs.length === 0 && entries.length > 1 && entries.length + 1 >= texts.length;
}

/** The records are others than before, or all of them have the query. */
export function showsResults(query: string, before: View, after: View): boolean {
  const recordsIn = ({ root }: View) => [...new Set(textsIn(root).flatMap((text) => recordsAround(text).at(-1) ?? []))];
  const [earlier, now] = [before, after].map((view) => recordsIn(view).map(textOf)) as [string[], string[]];
  return earlier.join("\n") !== now.join("\n") || now.every((text) => fold(text).includes(fold(query)));
}
