import type { Target } from "../../core/op/target.ts";
import type { Meaning } from "../language.ts";
import { change } from "./actions.ts";
import { reads, shown, state } from "./checks.ts";
import { asKind } from "./scopes.ts";

/** Keeps the Ops that a piece of the sentence has already made: "the cart page shows…" is first about the page. */
export const afterPieces =
  (meaning: Meaning): Meaning =>
  (parts, context) => {
    const own = meaning(parts, context);
    return own?.ops && { ...own, ops: [...(parts.ops ?? []), ...own.ops] };
  };

/** "Visible and enabled". A negation could be of either or of both. */
export const shownInState: Meaning = (parts, context) => {
  const ops = shown({ ...parts, opposite: undefined }, context)?.ops;
  return ops && !parts.not ? afterPieces(state)({ ...parts, ops }, context) : undefined;
};

/** For a wording whose negation would be true of too much. */
export const affirmed =
  (meaning: Meaning): Meaning =>
  (parts, context) =>
    parts.not ? undefined : meaning(parts, context);

/** 列表中都有…: every row must have it, which no Op says of a thing. */
export const shownSomewhere: Meaning = (parts, context) =>
  parts.all && !parts.not ? undefined : shown(parts, context);

/** "Change Role from "Viewer" to "Editor"": the `name` is the old value, which is checked first. */
export const changeFrom: Meaning = ({ name, ...parts }, context) => {
  const before = reads({ ...parts, value: name }, context)?.ops;
  const after = change(parts, context)?.ops;
  return before && after && { ops: [...before, ...after], expected: true };
};

/** "Contains "A" but not "B"": the `name` is what must be missing. */
export const holdsButNot: Meaning = ({ name, ...parts }, context) => {
  const ops = reads({ ...parts, compare: "contains" }, context)?.ops;
  const missing = { target: parts.target, value: name, compare: "contains", not: true, ops } as const;
  return ops && !parts.not ? afterPieces(reads)(missing, context) : undefined;
};

/** Words that stand by a table or a form, and so outside it. */
export const shownBeside: Meaning = ({ target, anchor, side, ...parts }, context) =>
  target && anchor && !target.near
    ? shown({ ...parts, target: { ...target, near: asKind(anchor), side } }, context)
    : undefined;

/** "The active tab is "Billing"". */
export const selectedTab: Meaning = ({ value, ...parts }, context) =>
  state({ ...parts, target: { kind: "tab", name: value }, state: "selected" }, context);

/** A product that is sold out has no such button, so it is the products that are counted. */
export const clickInNth =
  (label: string, noun: string): Meaning =>
  ({ ordinal, not }) => {
    const within: Target = { kind: "row", ordinal, within: { kind: "list", name: { text: noun, literal: false } } };
    return not
      ? undefined
      : { ops: [{ do: "click", target: { name: { text: label, literal: false }, within }, outcome: "effect" }] };
  };

/** "The dialog has the title "Edit"". */
export const titleReads: Meaning = (parts, context) =>
  parts.target && reads({ ...parts, target: { ...asKind(parts.target), part: "title" } }, context);
