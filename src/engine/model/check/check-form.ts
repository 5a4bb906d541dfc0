// Kinds of check that hold of nearly any page, unless the sentence asks for just that kind.
import type { Check } from "../../../core/op/check.ts";
import { bind } from "../../../screen/bind/bind.ts";
import type { PageState } from "../../../screen/page-state.ts";
import { fold } from "../../../screen/text/words.ts";
import { isField } from "../../../screen/things.ts";
import type { Task } from "../../engine.ts";
import { refuse } from "../refusal.ts";
import { targetsOf } from "./check-parts.ts";
import { ORDERS } from "./signs.ts";

const SEQUENCE = /\b(?:before|after|above|below|ahead of|precedes|follow\w*|then)\b|[前后]|[上下][方面]/;
const NEARNESS = /\b(?:next to|beside|near|under|below)\b|旁|下方/;

/** Throws a Refusal. */
export function requireFittingForm(check: Check, { statement }: Task, context: PageState): void {
  const said = fold(statement.claims.map(({ outline }) => outline).join(", "));
  const isOrderSaid = ORDERS.some(({ words }) => said.match(words));
  if ((check.check === "sorted" && !isOrderSaid) || (check.check === "order" && !isOrderSaid && !SEQUENCE.test(said)))
    refuse("The expectation does not speak of an order.");

  if (check.check === "table" && !statement.table) refuse('The step has no table: use "reads" for a cell.');
  if (check.check === "entries" && check.not && !statement.table)
    refuse('For an absence, use "see" or "shown" with "not".');

  // What is by a field belongs to it. What is by a row or a link may be its neighbour's.
  const { near } = check.check === "see" ? check : {};
  const isByField = near?.name && bind(context, near, "fill").things.some(isField);
  if ((near && !isByField) || (targetsOf(check).some((target) => target.near) && !NEARNESS.test(said)))
    refuse('"near" is for the words by a named field. Use "within", or "reads".');
}
