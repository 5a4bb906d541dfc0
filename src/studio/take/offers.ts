// The checks that are offered for what the tester points at.
import type { Check, State } from "../../core/op/check.ts";
import { isCheck } from "../../core/op/op.ts";
import type { Kind, Target, Words } from "../../core/op/target.ts";
import { literalsOf } from "../../core/test/statement.ts";
import type { Task } from "../../engine/engine.ts";
import { guardChecks } from "../../engine/model/check/check-guards.ts";
import { speaksOfKind } from "../../engine/model/check/check-parts.ts";
import { claimsOf, hasNegation, wordingOf } from "../../engine/model/check/claims.ts";
import { holdsAfter, scrambled } from "../../engine/model/check/evidence.ts";
import { refusalOf } from "../../engine/model/refusal.ts";
import { exactly } from "../../engine/model/words.ts";
import { MESSAGE } from "../../locales/model-words.ts";
import { evaluate } from "../../screen/checks/evaluate.ts";
import { complains, reportsSuccess } from "../../screen/checks/raised.ts";
import { rowAround } from "../../screen/model/collections.ts";
import { labelsIn } from "../../screen/model/labels.ts";
import type { PageState } from "../../screen/page-state.ts";
import { containsWords, fold } from "../../screen/text/words.ts";
import {
  closest,
  isEntry,
  isInside,
  isPressable,
  isTickable,
  seenInside,
  type Thing,
  textOf,
} from "../../screen/things.ts";
import { pathUnder } from "../files/configuring.ts";
import type { Offer } from "../views.ts";
import { asSpelt, type Voice, worded } from "./phrasing.ts";
import { type Places, placesOf } from "./places.ts";

const MOST_OFFERS = 10;
const LONGEST_TEXT = 200;

const holdsOn = (page: PageState, check: Check) => evaluate(page, check).status === "passed";
const present = <Item>(...items: (Item | false | "" | undefined)[]) =>
  items.filter((item): item is Item => Boolean(item));
/** A link or a bold word in a message is no message of its own. */
function said({ view }: PageState): string[] {
  const texts = view.messages.filter(({ progress }) => !progress).map(({ text }) => text);
  return texts.filter((text) => !texts.some((other) => other !== text && other.includes(text)));
}

/** The words that are pointed at. A field has none, and its value is not text. */
const wordsOf = (thing: Thing) =>
  textOf(thing)
    .split("\n")
    .find((line) => line.length <= LONGEST_TEXT) ?? "";

function statesOf(thing: Thing, { control: target }: Places): Check[] {
  const is = (state: State, holds: boolean | undefined): Check[] =>
    target ? [{ check: "state", target, state, ...(!holds && { not: true }) }] : [];
  return [
    ...(isTickable(thing) ? is("checked", thing.checked) : []),
    ...(isEntry(thing) && !thing.value ? is("empty", true) : []),
    ...(thing.selected ? is("selected", true) : []),
    ...(thing.disabled || thing.role === "button" ? is("enabled", !thing.disabled) : []),
  ];
}

/** The ways to say that the thing, or its place, has these words. The most exact comes first. */
function checksOf(value: Words, thing: Thing, { control, label, row, list, dialog }: Places): Check[] {
  const reads = (target: Target): Check => ({ check: "reads", target, compare: "is", value });
  if (isEntry(thing)) return control ? [reads(control)] : [];
  return present<Check>(
    label &&
      label !== value.text &&
      reads({ name: exactly(label), ...(row && row.name?.text !== label && { within: row }) }),
    row && row.name?.text !== value.text && { check: "see", text: value, within: row },
    // A list of errors has items, but no one calls those rows.
    row &&
      textOf(rowAround(thing) ?? thing) !== textOf(thing) && { check: "shown", target: { kind: "row", name: value } },
    closest(thing, ({ role }) => role === "heading") && { check: "shown", target: { kind: "heading", name: value } },
    { check: "see", text: value },
    ...present(list, dialog).map((within): Check => ({ check: "see", text: value, within })),
  );
}

const countOf = (within: Target, count: number): Check => ({
  check: "count",
  target: { kind: "row", within },
  compare: "is",
  count,
});

/** It holds, and would not if the thing said something else. */
function restsOn(check: Check, thing: Thing, page: PageState): boolean {
  const { status, candidates = [] } = evaluate(page, check);
  if (status !== "passed" || check.check === "count") return status === "passed";
  if (check.check === "state") return candidates.length === 1 && candidates[0]?.thing === thing;
  return !holdsAfter(check, page, (text, node) => (!node || isInside(node, thing) ? scrambled(text) : text));
}

/** For a recording: what is true now, as sentences. What the app has just said is offered wherever one points. */
export function offersOfPage(thing: Thing | undefined, page: PageState, voice: Voice, baseUrl?: string): Offer[] {
  const offer = (check: Check, fits: (read: Check) => boolean) =>
    worded(asSpelt(check, page.view), voice, (read) => isCheck(read) && fits(read)) ?? [];
  const general: Check[] = [
    ...said(page).map((text): Check => ({ check: "see", text: exactly(text) })),
    {
      check: "page",
      part: "url",
      compare: "is",
      value: exactly(pathUnder(baseUrl, page.view.url).replace(/\?.*/, "")),
    },
  ];
  const places = thing && placesOf(thing, page.view, voice.said);
  const text = !thing || thing.hints?.type === "password" ? "" : isEntry(thing) ? thing.value : wordsOf(thing);
  const own =
    thing && places
      ? present<Check>(
          ...(thing.disabled ? statesOf(thing, places) : []),
          ...(text && !isTickable(thing) ? checksOf(exactly(text), thing, places) : []),
          ...statesOf(thing, places),
          places.control && isPressable(thing) && { check: "shown", target: places.control },
          places.list && countOf(places.list, places.rowCount ?? 0),
        ).flatMap((check) => offer(check, (read) => restsOn(read, thing, page)))
      : [];
  const lines = [...own, ...general.flatMap((check) => offer(check, (read) => holdsOn(page, read)))];
  return [...new Map(lines.map((line) => [line.text, { ...line, holds: true }])).values()];
}

const objects = (sentence: string) => speaksOfKind(fold(sentence), "error") || complains(sentence);

/** The sentence's own values, and those of its unquoted words that the page has, or has had. */
function valuesFor(task: Task, thing: Thing | undefined, page: PageState): Words[] {
  const { statement, given } = task;
  const stated = literalsOf(statement).map(({ text }) => text);
  const labels = new Set([...said(page), ...given]);
  const gather = (root: Thing) => {
    // In "it cannot be deleted", the caption of the row's button is the sentence's verb, and no value.
    const others = seenInside(root, (each) => each.role === "button" && each !== thing).map(textOf);
    for (const [label] of labelsIn(root, statement.text.length))
      if (!others.includes(label.trim())) labels.add(label.trim());
    return false;
  };
  if (thing) gather(rowAround(thing) ?? thing);
  // What is said to have gone can no longer be pointed at.
  page.earlier(({ view }) =>
    [...labelsIn(view.root, statement.text.length)].some(
      ([label]) => !containsWords(textOf(page.view.root), label) && !labels.add(label.trim()),
    ),
  );
  const unquoted = [...labels].filter((label) => label.length > 1 && containsWords(statement.text, label));
  const longest = unquoted.filter(
    (label) => ![...unquoted, ...stated].some((other) => other !== label && other.includes(label)),
  );
  // That the input is on the page is no sign that the app has objected to it.
  const pointed =
    thing && !objects(statement.text)
      ? given.filter((value) => value && containsWords(textOf(thing) || (thing.value ?? ""), value))
      : [];
  return [...new Set([...stated, ...pointed, ...longest])].map((text) => ({
    text,
    literal: stated.includes(text) || given.includes(text),
  }));
}

function candidatesFor(task: Task, thing: Thing | undefined, page: PageState, voice: Voice): Check[] {
  const places = thing ? placesOf(thing, page.view, voice.said) : {};
  const { field, column, list, dialog, rowCount = 0 } = places;
  const valued = valuesFor(task, thing, page).flatMap((value) => {
    const positive = (words: Words) =>
      present<Check>(
        ...(thing ? checksOf(words, thing, places) : [{ check: "see", text: words } as const]),
        field && { check: "see", text: words, near: field },
        field && { check: "reads", target: { kind: "error", near: field }, compare: "is", value: words },
        ...(["is", "contains"] as const).map(
          (compare) =>
            column &&
            ({
              check: "reads",
              target: { kind: "column", name: exactly(column) },
              compare,
              value: words,
              every: true,
            } as const),
        ),
      );
    // Unquoted words that the page has are its own, and a run that misses them fails. Their absence proves nothing.
    const firm = positive(exactly(value.text)).filter((check) => value.literal || holdsOn(page, check));
    const absent: Check = { check: "see", text: value, not: true, ...(list && { within: list }) };
    return [...firm, absent];
  });
  const numbers = literalsOf(task.statement).flatMap(({ kind, text }) => (kind === "number" ? Number(text) : []));
  // With no value to tie it to the sentence, a check is offered only if that speaks of such a thing.
  const { text } = task.statement;
  const speaksOf = (kind: Kind) => speaksOfKind(fold(text), kind);
  const bare = present<Check>(
    ...(thing ? statesOf(thing, places) : []),
    reportsSuccess(text) && { check: "shown", target: { kind: "success" } },
    speaksOf("dialog") && { check: "shown", target: { kind: "dialog" }, ...(!dialog && { not: true }) },
    list && !numbers.includes(rowCount) && countOf(list, rowCount),
  );
  // These are offered where the app fails to object, too.
  const mayObject = objects(text) || (MESSAGE.test(fold(text)) && !reportsSuccess(text));
  const objections: Check[] = !mayObject
    ? []
    : field
      ? [
          { check: "shown", target: { kind: "error", near: field } },
          { check: "state", target: field, state: "invalid" },
        ]
      : [{ check: "shown", target: { kind: "error" } }];
  // What is said not to happen must not be reported as done.
  const denials = present<Check>(hasNegation(fold(text)) && { check: "shown", target: { kind: "success" }, not: true });
  const counts = list ? numbers.filter(Number.isInteger).map((count) => countOf(list, count)) : [];
  return [...valued, ...counts, ...objections, ...denials, ...bare.filter((check) => holdsOn(page, check))];
}

/** For a lesson: the place is the one pointed at, and the values are the sentence's. So one may be offered that fails. */
export function offersOfSentence(task: Task, thing: Thing | undefined, page: PageState, voice: Voice): Offer[] {
  const clauses = claimsOf(task.statement).map(
    (claim): Task => ({ ...task, statement: { text: wordingOf(claim), claims: [claim] } }),
  );
  const fits = (check: Check) =>
    clauses.some((clause) => refusalOf(() => guardChecks([check], clause, page)) === undefined);
  const offers = candidatesFor(task, thing, page, voice).flatMap((check) => {
    const { status } = evaluate(page, check);
    const isDecided = status === "passed" || status === "failed";
    return isDecided && fits(check) ? { ops: [check], holds: status === "passed" } : [];
  });
  return offers.toSorted((one, other) => Number(other.holds) - Number(one.holds)).slice(0, MOST_OFFERS);
}
