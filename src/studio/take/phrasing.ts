// From a thing that was used to a sentence that the grammar reads back as that very thing.

import { isDeepStrictEqual } from "node:util";
import type { Action } from "../../core/op/action.ts";
import type { Check } from "../../core/op/check.ts";
import { isCheck, type Op } from "../../core/op/op.ts";
import type { Target } from "../../core/op/target.ts";
import { isStructure } from "../../core/secrets.ts";
import { opsOf } from "../../core/test/job.ts";
import { findOne, locate } from "../../engine/model/act/locate.ts";
import { exactly } from "../../engine/model/words.ts";
import { targetOf, useOf } from "../../engine/targets.ts";
import type { Locale } from "../../locales/messages.ts";
import { wordingsOf } from "../../locales/step-wording.ts";
import type { Project } from "../../project/project.ts";
import { resolveStep } from "../../resolve/resolve-step.ts";
import { nameInPlace } from "../../screen/describe.ts";
import { rowAround } from "../../screen/model/collections.ts";
import { namesOfRow } from "../../screen/model/records.ts";
import { tidy } from "../../screen/text/words.ts";
import type { Thing, View } from "../../screen/things.ts";
import { byIdentity } from "../../util/by-identity.ts";
import { mapStrings } from "../../util/text.ts";
import type { LineView } from "../views.ts";

export type Line = LineView;

/** Whose words a sentence is to be in. */
export interface Voice {
  locale: Locale;
  project: Project;
  /** The step that is being taught, and its data. A row is called as these call it. */
  said: string[];
}

/** Another sentence may find the same thing by other words. */
const TARGETS = ["target", "within", "to"];
/** With one of these, a sentence promises more than was done. */
const PROMISES = ["outcome", "expand", "append", "not", "how"];

function isSameBesideTargets(wanted: Op, read: Op): boolean {
  const keys = [...Object.keys(wanted), ...PROMISES].filter((key) => !TARGETS.includes(key));
  return keys.every((key) =>
    isDeepStrictEqual(Reflect.get(wanted, key) || undefined, Reflect.get(read, key) || undefined),
  );
}

/** The first wording of an Op that is read as it, by the same resolvers as in a run, and that `fits`. */
export function worded(op: Op, { locale, project }: Voice, fits = (_read: Op) => true): Line | undefined {
  const docString = "value" in op && typeof op.value === "string" && op.value.includes("\n") ? op.value : undefined;
  for (const text of wordingsOf(op, locale)) {
    const step = {
      text,
      docString,
      intent: isCheck(op) ? "outcome" : "action",
      source: { file: "", line: 1 },
    } as const;
    const resolved = resolveStep(step, project, {});
    const [read, other] = resolved.wait ? [] : opsOf(resolved);
    if (read && !other && isSameBesideTargets(op, read) && fits(read)) return { text, docString, ops: [read] };
  }
  return undefined;
}

/** No one writes the colon after a label, or the star that asks for a value. */
export function withoutMarks(target: Target): Target {
  const text = target.name?.text.replace(/^\*\s*|\s*[:：*]+$/g, "");
  return text ? { ...target, name: exactly(text) } : target;
}

const spellingsIn = byIdentity((view: View) => {
  const texts = [...view.byId.values()].flatMap(({ text, name }) => [text ?? [], name ?? []].flat());
  const written = [...texts, ...view.messages.map(({ text }) => text)].map((text) => text.trim());
  return new Map(written.filter((text) => !/\n|\s\s|\p{C}/u.test(text)).map((text) => [tidy(text), text]));
});

/** With the page's own punctuation, which Sayso evens out when it reads. */
export const asSpelt = <Part extends Check | Target>(part: Part, view: View): Part =>
  mapStrings(part, (text) => (/\p{P}/u.test(text) && spellingsIn(view).get(text)) || text, isStructure);

/** Where nothing else says what to call a row, a name is better than a serial number, which other data would change. */
export function withNameOfRow(said: string[], thing: Thing): string[] {
  const row = rowAround(thing);
  const name = row && namesOfRow(row).find((each) => /\p{L}/u.test(each) && !/\d{2}/.test(each));
  return name ? [...said, name] : said;
}

/** `actionOn` makes the action, given a Target for the thing. A line with no text could not be worded. */
export function lineFor(thing: Thing, actionOn: (target: Target) => Action, view: View, voice: Voice): Line {
  const use = useOf(actionOn({}));
  let [line, unworded]: (Line | undefined)[] = [];
  locate(view, thing, use, withNameOfRow(voice.said, thing), (target) => {
    const action = actionOn(target);
    const meant = findOne(view, target, use);
    unworded ??= { ops: [action], thing: nameInPlace(thing) };
    const fits = (read: Op) => findOne(view, (!isCheck(read) && targetOf(read)) || {}, use) === meant;
    const { within, ...alone } = target;
    // "Kettle" in the row for "Kettle" is just "Kettle", where there is no other.
    const isOwnRow = within?.kind === "row" && within.name?.text === target.name?.text;
    // What is typed in is a field to the tester, though it opens a list or a calendar.
    const asField: Target[] = use === "fill" && target.kind === "dropdown" ? [{ ...target, kind: "field" }] : [];
    for (const each of [...(isOwnRow ? [alone] : []), ...asField.map(withoutMarks), withoutMarks(target), target])
      line ??= worded(actionOn(asSpelt(each, view)), voice, fits) ?? worded(actionOn(each), voice, fits);
    return line !== undefined;
  });
  return line ?? unworded ?? { ops: [], thing: nameInPlace(thing) };
}
