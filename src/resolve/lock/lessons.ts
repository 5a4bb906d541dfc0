// A lesson says what a sentence means wherever it occurs. Its quoted values and its test data are parameters.

import { isCheck, type Op } from "../../core/op/op.ts";
import { isStructure } from "../../core/secrets.ts";
import { type Case, type Datum, hasArgument, isOutcome, type Step } from "../../core/test/case.ts";
import { variablesUsedBy } from "../../core/test/placeholder.ts";
import { parseStep } from "../../language/parse.ts";
import { tokenize } from "../../language/tokens.ts";
import { fillVariables, type Variables } from "../../project/variables.ts";
import { groupBy } from "../../util/lists.ts";
import { mapStrings } from "../../util/text.ts";
import { bare, leavesOf } from "./fit.ts";

export const PARTS = ["precondition", "step", "expected"] as const;

export interface Lesson {
  /** The sentence, with `{{value 1}}` for each quotation that may be another. */
  step: string;
  /** "Login succeeds" is to be brought about in one part of a case, and to be checked in another. */
  as: (typeof PARTS)[number];
  /** The feature or module to which it is limited. */
  in?: string | undefined;
  /** With `{{value 1}}`, and `{{data Name}}` for the case's test data. */
  ops: Op[];
}

export const partOf = (step: Step): Lesson["as"] =>
  step.kind ?? (step.intent === "context" ? "precondition" : isOutcome(step) ? "expected" : "step");

const VALUE = /^\{\{(value \d+)\}\}$/;
const isParameter = (name: string) => /^(?:value|data) /.test(name);
export const quotationsIn = (text: string) => tokenize(text).filter(({ type }) => type === "quote");

/** What sentences share that differ only in their quotations, their quote marks, their spacing or their letter case. */
export const shapeOf = (step: Pick<Step, "text">, part: Lesson["as"]): string =>
  [part, ...tokenize(step.text).map(({ type, key }) => (type === "quote" ? '""' : key))].join(" ").replace(/ \.$/, "");

const dataOf = ({ data = [] }: Step): Variables =>
  Object.fromEntries(data.map(({ name, value }, index) => [`data ${name ?? index + 1}`, value]));

/** What an action enters, and where. */
function entryOf(op: Op): { field: string; value: string } | undefined {
  if (isCheck(op) || (op.do !== "fill" && op.do !== "select")) return undefined;
  return { field: op.target?.name?.text ?? "", value: op.do === "fill" ? op.value : op.option.text };
}

const isFor = ({ name }: Datum, field: string) => name !== undefined && bare(name) === bare(field);

/** Test data for a field that the Ops give another value. They would then test something that the case does not say. */
export const contradictedDatum = (ops: Op[], { data = [] }: Step): Datum | undefined =>
  data.find((datum) =>
    ops.map(entryOf).some((entry) => entry && isFor(datum, entry.field) && entry.value !== datum.value),
  );

/** The lesson's Ops with the step's own values, if it is for that step. */
function opsFor(lesson: Lesson, step: Step): Op[] | undefined {
  const own = quotationsIn(step.text);
  const values: Record<string, string> = {};
  for (const [index, { text }] of quotationsIn(lesson.step).entries()) {
    const [name, given = ""] = [VALUE.exec(text)?.[1], own[index]?.text];
    if (name) values[name] ??= given;
    if ((name ? values[name] : text) !== given) return undefined;
  }
  // What the phrases can read is taught one sentence at a time, or `I click "{{value 1}}"` would take every click.
  if (Object.keys(values).length > 0 && parseStep(step)) return undefined;
  const { filled, missing } = fillVariables(lesson.ops, { ...values, ...dataOf(step) });
  return missing.some(isParameter) || contradictedDatum(filled, step) ? undefined : filled;
}

/** The lessons of one lock file. */
export class Lessons {
  readonly #byShape: Map<string, Lesson[]>;

  constructor(lessons: Lesson[]) {
    const breadth = (lesson: Lesson) => (lesson.in ? 0 : 1000) + variablesUsedBy(lesson.step).length;
    // The narrowest comes first, and among equals the latest.
    const ranked = lessons.toReversed().sort((one, other) => breadth(one) - breadth(other));
    this.#byShape = groupBy(ranked, ({ step, as }) => shapeOf({ text: step }, as));
  }

  find(step: Step, { group }: Pick<Case, "group">): { lesson: Lesson; ops: Op[] } | undefined {
    for (const lesson of hasArgument(step) ? [] : (this.#byShape.get(shapeOf(step, partOf(step))) ?? [])) {
      const ops = lesson.in === undefined || lesson.in === group ? opsFor(lesson, step) : undefined;
      if (ops) return { lesson, ops };
    }
    return undefined;
  }
}

/** Which datum a value came from: the one that is named like its field, or else the only one that has it. */
function sourceOf(value: string, field: string, step: Step): string | undefined {
  const names = Object.keys(dataOf(step));
  const having = (step.data ?? []).flatMap((datum, index) => (datum.value === value ? { datum, index } : []));
  const named = having.filter(({ datum: { name } }) => name && field && bare(field).includes(bare(name)));
  const [only, other] = named.length > 0 ? named : value === "" ? [] : having;
  return only && !other ? names[only.index] : undefined;
}

/** The lesson that Ops for one step amount to. A step with a table or a doc string has none. */
export function lessonOf(step: Step, ops: Op[], group?: string): Lesson | undefined {
  if (hasArgument(step)) return undefined;
  const leaves = leavesOf(ops);
  // A value that is also a part of another text would be changed in one place and not in the other.
  const isWhole = (text: string) =>
    leaves.includes(text) && !leaves.some((leaf) => leaf !== text && leaf.includes(text));
  const varying = parseStep(step) ? [] : quotationsIn(step.text).filter(({ text }) => isWhole(text));
  const values = [...new Set(varying.map(({ text }) => text))];
  const nameOf = (text: string) => `{{value ${values.indexOf(text) + 1}}}`;
  const sentence = varying.reduceRight(
    (rest, { start, end, text }) => `${rest.slice(0, start + 1)}${nameOf(text)}${rest.slice(end - 1)}`,
    step.text,
  );
  const said = bare(step.text);
  const general = ops.map((op) => {
    const entry = entryOf(op);
    const rename = (text: string) => {
      if (values.includes(text)) return nameOf(text);
      // What the sentence spells out is the same in each case, whatever its data.
      const isSaid = text !== entry?.value && said.includes(bare(text));
      const source = isSaid ? undefined : sourceOf(text, text === entry?.value ? entry.field : "", step);
      return source ? `{{${source}}}` : text;
    };
    return mapStrings(op, rename, isStructure);
  });
  return { step: sentence, as: partOf(step), in: group, ops: general };
}
