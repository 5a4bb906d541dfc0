// "Sort by" promises an order.

import type { Target } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { DIRECTIONS as DIRECTION_WORDS } from "../../locales/model-words.ts";
import { bind } from "../../screen/bind/bind.ts";
import { evaluate } from "../../screen/checks/evaluate.ts";
import type { PageState } from "../../screen/page-state.ts";
import { numberIn } from "../../screen/text/quantities.ts";
import { containsWords, fold } from "../../screen/text/words.ts";
import { closest, seenInside, type Thing, textOf } from "../../screen/things.ts";
import type { Act } from "./act.ts";
import { chooseAnywhere } from "./choosing.ts";
import { contradicted, lookPastAlerts, requireOutcome, type Shortfall, unproven } from "./outcomes.ts";
import { hasReacted } from "./reactions.ts";
import { spotOn } from "./spot.ts";

type Direction = "ascending" | "descending";
const DIRECTIONS: Direction[] = ["ascending", "descending"];
/** A header may go through ascending, descending and unsorted. */
const MOST_CLICKS = 3;

interface Order {
  values: string[];
  /** The directions that the values follow. Absent where Sayso cannot tell how they are ordered. */
  follows?: Direction[];
  /** The direction that the header states. */
  stated?: Direction;
  /** The address says that the page is sorted by this column. */
  isInAddress?: boolean;
}

const headerAround = (thing: Thing) => closest(thing, ({ role }) => role === "columnheader");

function namesAsSortKey(url: string, name = ""): boolean {
  const keys = [...new URLSearchParams(url.split("?")[1])].filter(([key]) => /sort|order/i.test(key));
  return keys.some(([, value]) => containsWords(value.split(",")[0]?.replaceAll("_", " ") ?? "", name));
}

function orderOf(page: PageState, { name, within }: Target): Order | undefined {
  const target: Target = { kind: "column", name, within };
  const [column, other] = bind(page, target, "scope").things;
  if (!column || other) return undefined;
  const values = column.children.map(textOf);
  const statuses = DIRECTIONS.map((direction) => evaluate(page, { check: "sorted", target, direction }).status);
  const isUniform = new Set(values.filter(Boolean)).size < 2;
  const follows = DIRECTIONS.filter((_, index) => isUniform || statuses[index] === "passed");
  const [header] = bind(page, { kind: "columnheader", name, within }, "click").things;
  return {
    values,
    follows: isUniform || !statuses.includes("unverifiable") ? follows : undefined,
    stated: header?.sort,
    isInAddress: namesAsSortKey(page.view.url, name?.text),
  };
}

/** Equal values stand together, as they do in an order of the app's own: Low, Normal, High. */
function isGrouped(values: string[]): boolean {
  const runs = values.filter((value, index) => value !== values[index - 1]);
  return runs.length < values.length && runs.length === new Set(runs).size;
}

const isNumeric = ({ values }: Order) =>
  values.every((value) => numberIn(value) !== undefined && !/^\p{L}/u.test(value));
const hasMoved = (from: Order, to: Order) => from.values.join("\n") !== to.values.join("\n");

const mayBeOwnOrder = (order: Order) => !order.follows || (!isNumeric(order) && isGrouped(order.values));

/** The values decide. The header is believed where they cannot, or where they may be in an order of the app's own. */
function directionsOf(order: Order): Direction[] {
  const { follows = [], stated } = order;
  return stated && (mayBeOwnOrder(order) || follows.length === 2) ? [stated] : follows;
}

const isSorted = (order: Order, wanted?: Direction) =>
  wanted
    ? directionsOf(order).includes(wanted)
    : directionsOf(order).length > 0 || (order.isInAddress === true && mayBeOwnOrder(order));

function unsorted(name: string, start: Order, now?: Order, wanted?: Direction): Shortfall {
  if (now && isSorted(now, wanted)) return undefined;
  if (!now) return unproven(message("act.orderUnknown", name));
  const seen = now.values.join(", ");
  if (wanted && isSorted(now)) return contradicted(message("act.sortedOtherWay", name), seen);
  const isDead = !hasMoved(start, now) && !isGrouped(now.values) && now.follows !== undefined;
  return isDead || (now.follows && isNumeric(now))
    ? contradicted(message("act.notSorted", name), seen)
    : unproven(message("act.orderUnknown", name), seen);
}

async function sortByHeader(act: Act, target: Target, wanted?: Direction): Promise<void> {
  let [start, column] = [undefined as Order | undefined, target];
  const press = () =>
    act.on(target, "click", async (thing, page) => {
      const header = headerAround(thing);
      const words = header && seenInside(header, ({ text }) => /\p{L}/u.test(text ?? ""))[0];
      column = { name: target.name ?? (words && { text: textOf(words), literal: true }), within: target.within };
      start ??= orderOf(page, column);
      if (act.receipts.length === 0 && start?.stated && isSorted(start, wanted))
        return act.leaveAlone(thing, message("receipt.state", start.stated));
      return act.click(thing, spotOn(thing));
    });
  await press();
  const name = column.name?.text ?? "";
  const first = start ?? { values: [] };
  // Another click is fair only where the last is seen to have worked, and to have gone past the order that is wanted.
  for (let [clicks, last] = [1, first]; clicks < MOST_CLICKS; clicks++) {
    const now = orderOf(await lookPastAlerts(act), column);
    if (!now || isSorted(now, wanted) || !(hasMoved(last, now) || now.stated !== last.stated)) break;
    if (!isSorted(now) && !isSorted(last)) break;
    last = now;
    await press();
  }
  await requireOutcome(act, (page) => unsorted(name, first, orderOf(page, column), wanted));
}

/** The one option of a dropdown that has both the column and the direction: "Price (low to high)". */
function sortingOption({ view }: PageState, column: string, wanted: Direction): string | undefined {
  const options = seenInside(view.root, ({ role }) => role === "combobox").flatMap(({ children }) => children);
  const [option, other] = options
    .map(({ name = "" }) => name)
    .filter((text) => containsWords(text, column) && DIRECTION_WORDS[wanted].test(fold(text)));
  return other ? undefined : option;
}

export async function sort(act: Act, target: Target, wanted?: Direction): Promise<void> {
  const before = await act.look();
  const { name, kind } = target;
  const asHeader: Target = { ...target, kind: "columnheader" };
  if (!kind && !bind(before, asHeader, "click").miss) return sortByHeader(act, asHeader, wanted);
  if (kind || !name || bind(before, target, "click").things.some(headerAround))
    return sortByHeader(act, target, wanted);

  const option = wanted && sortingOption(before, name.text, wanted);
  if (option) {
    await chooseAnywhere(act, { text: option, literal: true });
    return requireOutcome(act, (page) => unsorted(name.text, { values: [] }, orderOf(page, target), wanted));
  }
  // The words are an option of a sorting menu, which tells nothing of what the entries should be compared by.
  const control = await chooseAnywhere(act, name);
  const wasChosen = control.selected || control.checked || control.value === name.text;
  await requireOutcome(act, ({ view }) =>
    !wanted && !act.isUntested && (wasChosen || hasReacted(before.view, view, control))
      ? undefined
      : unproven(message("act.orderUnknown", name.text)),
  );
}
