import type { Op } from "../../core/op/op.ts";
import type { Target, Words } from "../../core/op/target.ts";

export const withoutPhrase = ({ phrase: _, ...target }: Target): Target => target;

/** "Calendar" may be the label of what is clicked. As a scope or a subject, "the calendar" is only ever a kind. */
export const asKind = (target: Target): Target =>
  target.name || target.ordinal || target.within || target.near || target.place ? target : withoutPhrase(target);

const ANY_ENTRIES =
  /^(?:(?:item|product|good|article|record|row|line|result|thing)s?|entry|entries|商品|产品|物品|条目|记录|数据|结果)$/i;

/** "Products" says nothing of what is in the cart, nor "orders" of the Orders table. "Mugs" does. */
function narrows(noun: Words | undefined, { name }: Target): boolean {
  if (!noun || !name || ANY_ENTRIES.test(noun.text)) return false;
  return !name.text.toLowerCase().includes(noun.text.toLowerCase().replace(/(?:ie|e)?s$|y$/, ""));
}

/** Puts a target, with whatever scopes it has, inside one more. */
export function inside(whole: Target, outer?: Target): Target {
  if (!outer) return whole;
  // A phrase is looked for anywhere on the page, so one that leaves out the scope must go.
  const target = withoutPhrase(whole);
  const scope = asKind(outer);
  if (target.within) return { ...target, within: inside(target.within, scope) };
  if (target.kind === "pagination" && scope.kind === "pagination") return scope;
  // "2 todos in the list" speaks of one list, not of a list in a list.
  const isSameList = target.kind === "list" && (scope.kind === "list" || scope.kind === "table") && !target.ordinal;
  if (isSameList && !narrows(target.name, scope)) return scope.name || scope.css ? scope : { ...scope, ...target };
  const isCell = target.kind === "column" && (scope.kind === "row" || !scope.kind);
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
    return op.do === "press" || op.do === "wait" || (op.do === "answer" && scope.kind === "dialog") ? op : undefined;
  }
  if (op.check === "table") return { ...op, target: scope.kind === "table" ? scope : { kind: "table", within: scope } };
  if (op.check !== "see" && op.check !== "order") return undefined;
  return { ...op, within: op.within ? inside(op.within, scope) : scope };
}
