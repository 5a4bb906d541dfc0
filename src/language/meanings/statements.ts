// A statement is a subject and what is said of it. Each thing that can be said is written once, and goes with any
// subject, any place and any other such thing: "the dialog opens with a Name field and shows "Draft"".

import type { Check } from "../../core/op/check.ts";
import { isCheck, type Op } from "../../core/op/op.ts";
import type { Target } from "../../core/op/target.ts";
import { DEEDS } from "../../locales/action-words.ts";
import type { MatchContext, Meaning, Phrase } from "../language.ts";
import { defined, type Parts, type Predicate } from "../parts.ts";
import { targetsOf } from "./actions.ts";
import * as check from "./checks.ts";
import { asKind, hasOnly, inside, scopeOp, withoutPhrase } from "./scopes.ts";
import { isContainer, isDialog, isNotice, located, mayGoOn } from "./targets.ts";

const isPlainText = (op: Check) =>
  op.check === "see" && [op.within, op.near, op.noun, op.tone, op.notice, op.times].every((part) => !part);

/** What is said to be on the page is said to be in the holder. Of a field or a label, that is its value. */
function heldBy(holder: Target, op: Op, context: MatchContext): Op | undefined {
  if (!isCheck(op)) return undefined;
  // The tag "Tea" of a named thing is one of its values.
  if (op.check === "see" && op.noun && !holder.kind && holder.name?.literal)
    return op.within || op.near || op.tone || op.notice || op.times || op.not
      ? undefined
      : { check: "reads", target: inside({ name: op.noun }, holder), compare: "is", value: op.text };
  if (op.check === "see" && isPlainText(op) && !isContainer(holder))
    return check.reads({ target: holder, value: op.text, compare: "contains", not: op.not || undefined }, context)
      ?.ops?.[0];
  const { name } = op.check === "shown" && hasOnly(op.target, "name") ? op.target : { name: undefined };
  if (name && !isContainer(holder) && holder.kind)
    return heldBy(holder, { check: "see", text: name, not: op.not }, context);
  // In a row, what is "under" some words is in their column.
  if (op.check === "see" && holder.kind === "row" && op.within?.side && !op.not)
    return { check: "reads", target: inside({ name: op.within.name }, holder), compare: "contains", value: op.text };
  // A row's Contact "Tom" is one of its values, and no record inside it.
  if (
    (holder.kind ?? "row") === "row" &&
    !isContainer({ ...holder, kind: undefined }) &&
    "target" in op &&
    op.target?.record
  )
    return undefined;
  return scopeOp(op, asKind(holder));
}

/** "Does not show A and B" denies each. Of a thing with what it holds, it is not plain which part is denied. */
function areSeparate(ops: Op[]): boolean {
  const things = ops.flatMap((op) => (isCheck(op) && op.check === "shown" ? JSON.stringify(asKind(op.target)) : []));
  return ops.every((op) => {
    if (!isCheck(op) || op.not || (op.check !== "see" && op.check !== "shown")) return false;
    if (op.check === "see" && op.times) return false;
    return !things.includes(JSON.stringify(op.check === "see" ? op.within : op.target.within));
  });
}

const holds = check.claims(({ ops = [], not, notice, ...parts }, context) =>
  (not && !areSeparate(ops)) || check.isOfMembers({ ...parts, not })
    ? undefined
    : targetsOf(parts).flatMap((holder) =>
        ops.map((op) => {
          const said = notice && isCheck(op) && op.check === "see" && !isNotice(holder) ? { ...op, notice } : op;
          return heldBy(holder, said, context) as Check | undefined;
        }),
      ),
);

/** A container goes by its title, and anything else by its text. */
const called: Meaning = ({ target, ...parts }, context) => {
  if (!target) return undefined;
  if (isDialog(target)) return check.reads({ ...parts, target: { ...asKind(target), part: "title" } }, context);
  const { value: name, ...rest } = parts;
  if (target.ref && !target.kind) return check.see({ ...parts, scope: target }, context);
  return target.kind && !target.name
    ? check.shown({ ...rest, target: { ...withoutPhrase(target), name } }, context)
    : check.reads({ ...parts, target }, context);
};

/** What opens and is no container, such as an editor or a preview, has come to be shown. */
const opened: Meaning = (parts, context) => check.opened(parts, context) ?? check.shown(parts, context);

const MEANINGS: Record<Predicate["as"], Meaning> = {
  shown: check.shown,
  opened,
  state: check.state,
  reads: check.reads,
  sorted: check.sorted,
  called,
  holds,
};

/** A phrase that says something of a subject which is yet to be joined to it. */
export const predicate = (as: Predicate["as"], says: Phrase["says"], more: Partial<Phrase> = {}): Phrase => ({
  says,
  means: (parts) => ({ predicates: [{ ...parts, as }] }),
  ...more,
});

/** In "the list has a post with the tag A", the tag is the post's, and nothing more is said of the list. */
export const withAdjunct: Meaning = (parts) => (parts.predicates?.[0]?.as === "holds" ? undefined : parts);

const isPresence = ({ as }: Predicate) => as === "shown" || as === "opened";
const deniesPresence = (said: Predicate) => isPresence(said) && said.not !== said.opposite;

export const statement: Meaning = ({ predicates = [], timeoutMs, not, ...parts }, context) => {
  // What is not there holds nothing, and has no state.
  if (predicates.length > 1 && (not || predicates.some(deniesPresence))) return undefined;
  if (not && !predicates.every((said) => isPresence(said) && !said.not)) return undefined;
  const areSeveral = parts.targets !== undefined;
  let subjects = targetsOf(parts);
  // Words that only could be a name say nothing until something is said to be in them.
  if (predicates.every(({ as }) => as !== "holds" && as !== "reads") && !evident(parts, context)) return undefined;
  const said = predicates.map(({ as, scope, anchor, side, place, ...own }) => {
    const placed = subjects.map((target) =>
      anchor || place
        ? located({ target, scope, anchor, side, place }, { ...context, unquoted: () => undefined })?.target
        : inside(target, scope),
    );
    if (!placed.every((target) => target !== undefined)) return undefined;
    // "Ann is in the table, with the role Editor" goes on about that Ann.
    subjects = subjects.map((target) => inside(target, scope));
    const whose = areSeveral ? { targets: placed } : { target: placed[0] };
    return MEANINGS[as]?.(defined({ not, timeoutMs, ...own, ...whose }), context);
  });
  return said.every((each) => each?.ops !== undefined)
    ? { expected: said.some((each) => each?.expected) || parts.expected, ops: said.flatMap((each) => each?.ops ?? []) }
    : undefined;
};

/** A thing that is named among others is said to be there, with whatever else is said of it. */
export const mentioned: Meaning = ({ predicates = [], ...parts }, context) =>
  statement({ ...parts, predicates: [{ as: "shown" }, ...predicates] }, context);

/** "I see…", 显示…: the page itself holds these. */
export const onPageItself = check.claims(({ ops = [], not, notice, tone, received }) => {
  if ((not && !areSeparate(ops)) || !ops.every(isCheck)) return undefined;
  if (received && !ops.every((op) => op.check === "see")) return undefined;
  return ops.map((op) => (op.check === "see" && !op.tone ? { ...op, tone, notice: op.notice ?? notice } : op));
});

/** 名称旁边有…: each of them stands by the anchor. */
export const besideAnchor = check.claims(({ ops = [], not, anchor: near, side, notice }) =>
  not && !areSeparate(ops)
    ? undefined
    : ops.map((op) => {
        if (!isCheck(op)) return undefined;
        if (op.check === "see") return op.near ? undefined : { ...op, near, side, notice: op.notice ?? notice };
        return op.check === "shown" && !op.target.near
          ? { ...op, target: defined({ ...withoutPhrase(op.target), near, side }) }
          : undefined;
      }),
);

/** Any words could be a name. Quotes, a kind, a capital or the page itself must show that these are one. */
export const evident: Meaning = (parts, context) => {
  const isEvident = ({ kind, name, ref, place, css }: Target) =>
    name && !name.literal && !kind
      ? /^\p{Lu}/u.test(name.text) || context.isLabel(name.text)
      : !!(kind ?? name ?? ref ?? place ?? css);
  return targetsOf(parts).every(isEvident) ? parts : undefined;
};

const MOST_WORDS_OF_LABEL = 3;

/** With no verb, a long name is more likely a sentence that was not understood. */
export const verbless: Meaning = (parts, { isLabel }) => {
  const isPlain = (op: Op) => {
    const name = "target" in op ? op.target?.name : undefined;
    const isShort = !name || name.literal || isLabel(name.text) || name.text.split(" ").length <= MOST_WORDS_OF_LABEL;
    return (
      isShort &&
      !DEEDS.test(name?.text ?? "") &&
      !("value" in op && typeof op.value === "object" && !op.value.literal) &&
      /"literal":true|"kind":/.test(JSON.stringify(op))
    );
  };
  return parts.ops?.every(isPlain) ? parts : undefined;
};

function subjectOf(op: Op | undefined): Target | undefined {
  if (!op || !isCheck(op)) return undefined;
  return op.check === "see"
    ? { name: op.text, within: op.within, near: op.near }
    : "target" in op
      ? op.target
      : undefined;
}

/** Things in a list of them, unless one may as well go on about the place or the row of the one before. */
export const unlessContinuing: Meaning = (parts) => {
  const goesOn = (op: Op, before?: Op) => {
    const [target, earlier] = [subjectOf(op), subjectOf(before)];
    const isValueOfRow = isCheck(op) && op.check === "reads" && earlier?.kind === "row" && !target?.within;
    return target !== undefined && (isValueOfRow || mayGoOn(target, earlier));
  };
  return parts.ops?.some((op, index, ops) => goesOn(op, ops[index - 1])) ? undefined : parts;
};

/** "Instead of A": it is not there. */
export const absent: Meaning = (parts: Parts, context) => check.shown({ ...parts, not: true }, context);
