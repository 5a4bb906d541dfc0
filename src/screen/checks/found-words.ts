// What more a sentence may ask of words that have been found.
import type { CheckOf } from "../../core/op/check.ts";
import { withoutControls } from "../model/values.ts";
import type { PageState } from "../page-state.ts";
import { bareKey, containsWords, fold, isSameText } from "../text/words.ts";
import { closest, comesBefore, isMarkedMessage, onSameLine, seenInside, type Thing, textOf } from "../things.ts";
import { type Finding, unknown } from "./finding.ts";

type See = CheckOf<"see">;

export function onItsSide(finding: Finding, anchor: Thing, side: See["side"]): Finding {
  const words = finding.subject;
  if (!side || !words || onSameLine(words, anchor)) return finding;
  const actual = comesBefore(words, anchor) ? "above" : "below";
  return actual === side ? finding : unknown(`The words are ${actual} it, and not ${side}.`, words, finding.seen);
}

/** Whether a message that has the words says nothing else. */
export function asWhole({ view }: PageState, words: string, finding: Finding): Finding {
  const marked = seenInside(
    view.root,
    (thing) => isMarkedMessage(thing) && !thing.stale && containsWords(textOf(thing), words),
  );
  const holders =
    marked.length > 0 ? marked : [closest(finding.subject, ({ breaks }) => breaks === "line") ?? []].flat();
  const raised = view.messages.map(({ text }) => text).filter((text) => containsWords(text, words));
  const lines = [...holders.map(withoutControls), ...raised].flatMap((text) => [text, ...text.split("\n")]);
  if (lines.some((line) => isSameText(line, words))) return finding;
  const isOnlyMarks = lines.some((line) =>
    [line, line.replace(/^[^:]{1,8}: ?/, "")].some((each) => bareKey(fold(each)) === bareKey(fold(words))),
  );
  return marked.length + raised.length > 0 && !isOnlyMarks
    ? { ...finding, truth: "false" }
    : unknown("The words are not all that it says. Write the whole text.", finding.subject, finding.seen);
}

/** A message is what it says, however the page has styled it, short of marking it as the very opposite. */
export function inTone({ view }: PageState, words: string, wanted: See["tone"], finding: Finding): Finding {
  const message = view.messages.find(({ text }) => containsWords(text, words));
  const tone = (message ?? closest(finding.subject, (each) => each.tone !== undefined))?.tone;
  return tone && tone !== wanted
    ? unknown(`The words are there, but the page marks them as "${tone}".`, finding.subject, finding.seen)
    : finding;
}
