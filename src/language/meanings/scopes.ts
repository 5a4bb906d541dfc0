import type { Op } from "../../core/op/op.ts";
import type { Target, Words } from "../../core/op/target.ts";
import { ANY_RECORD, LIST_TITLE } from "../../locales/generic-nouns.ts";
import { defined } from "../parts.ts";

export const withoutPhrase = ({ phrase: _, ...target }: Target): Target => target;

/** "Calendar" may be the label of what is clicked. As a scope or a subject, "the calendar" is only ever a kind. */
export const asKind = (target: Target): Target =>
  target.name || target.ordinal || target.where || target.within || target.near || target.place
    ? target
    : withoutPhrase(target);

/** What kind of record a noun speaks of. "Items" speaks of none. */
export const recordOf = (noun?: Words) => (noun && !ANY_RECORD.test(noun.text) ? noun : undefined);

/** One that is known only by its title keeps no kind, since the title may be that of the section around it. */
export const isCollection = ({ kind, name }: Target) =>
  kind ? kind === "list" || kind === "table" : !!name?.literal && LIST_TITLE.test(name.text);

/** It is given by these fields alone. */
export const hasOnly = (target: Target, ...fields: (keyof Target)[]) =>
  Object.keys(defined(withoutPhrase(target))).every((field) => fields.includes(field as keyof Target));

/** "3 expenses in the table" speaks of the table's rows, and not of a list in a table. */
function rowsIn(rows: Target, scope: Target): Target | undefined {
  const { kind, within: list, record } = rows;
  if (kind !== "row" || record || list?.kind !== "list" || !hasOnly(list, "kind", "name")) return undefined;
  if (scope.kind === "list" && hasOnly(scope, "kind")) return rows;
  return isCollection(scope) ? defined({ ...rows, record: recordOf(list.name), within: scope }) : undefined;
}

/** Puts a target, with whatever scopes it has, inside one more. */
export function inside(whole: Target, outer?: Target): Target {
  if (!outer) return whole;
  // A phrase is looked for anywhere on the page, so one that leaves out the scope must go.
  const target = withoutPhrase(whole);
  const scope = asKind(outer);
  if (target.within) return rowsIn(target, scope) ?? { ...target, within: inside(target.within, scope) };
  if (target.kind === "message" && target.ordinal && isCollection(scope))
    return { ...target, kind: "row", within: scope };
  if (target.kind === "column" && scope.kind === "tableheader")
    return inside({ ...target, kind: "columnheader" }, scope.within);
  if (target.kind === "pagination" && scope.kind === "pagination") return scope;
  if (
    target.kind === "list" &&
    hasOnly(target, "kind", "place") &&
    scope.kind === "table" &&
    hasOnly(scope, "kind", "place")
  )
    return defined({ ...scope, place: target.place ?? scope.place });
  if (target.kind === "list" && hasOnly(target, "kind") && scope.kind === "list") return scope;
  const { kind } = target;
  const hasParts = !scope.part && (scope.kind === "dialog" || scope.kind === "popup" || scope.kind === "region");
  if ((kind === "header" || kind === "footer") && hasOnly(target, "kind") && hasParts)
    return { ...withoutPhrase(scope), part: kind };
  const isCell = target.kind === "column" && (scope.kind ?? "row") === "row" && !isCollection(scope);
  return { ...target, ...(isCell && { kind: "cell" }), within: scope };
}

/** Applies a sentence's leading scope. Undefined where an Op has no place for one, and would ignore it. */
export function scopeOp(op: Op, scope: Target): Op | undefined {
  // "In the Email field, type…" names where the text goes.
  const mayBeField = !scope.kind || scope.kind === "field" || scope.kind === "searchbox" || scope.kind === "dropdown";
  if ("do" in op && op.do === "fill" && op.target.ref === "focused" && mayBeField) return { ...op, target: scope };
  if ("target" in op && op.target) return { ...op, target: inside(op.target, scope) };
  if ("do" in op) {
    if (op.do === "select") return { ...op, target: scope };
    if (op.do === "submit") return { ...op, target: inside({ kind: "form" }, scope) };
    if (op.do === "press" && mayBeField) return { ...op, target: scope };
    return op.do === "press" || op.do === "wait" || (op.do === "answer" && scope.kind === "dialog") ? op : undefined;
  }
  if (op.check === "table") return { ...op, target: scope.kind === "table" ? scope : { kind: "table", within: scope } };
  if (op.check !== "see" && op.check !== "order") return undefined;
  return { ...op, within: op.within ? inside(op.within, scope) : scope };
}
