import type { Message } from "../../core/message.ts";
import type { CheckOf } from "../../core/op/check.ts";
import { message } from "../../locales/messages.ts";
import { CART, PROMPT_WORDS } from "../../locales/page-words.ts";
import { prefer } from "../../util/lists.ts";
import { bind, bindWithin } from "../bind/bind.ts";
import type { Miss } from "../bind/binding.ts";
import { decisive } from "../bind/candidate.ts";
import { listsOfRows } from "../bind/rows.ts";
import { nameThing } from "../describe.ts";
import type { Collection } from "../model/collections.ts";
import { asCollection, collectionOfRow, collectionsIn } from "../model/collections.ts";
import { mayBeRecord } from "../model/likely-lists.ts";
import { isInFront, isMessageKind, isStale } from "../model/notices.ts";
import { hasUnclaimedPager, pagingOf } from "../model/paging.ts";
import { mayHoldRecords } from "../model/sections.ts";
import { sureRecordIn } from "../model/sole-record.ts";
import type { PageState } from "../page-state.ts";
import { fold, misleadsWith } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { collect, isSeen, seenInside, textOf } from "../things.ts";
import { compareNumbers } from "./compare.ts";
import { entriesOf, entryText } from "./contents.ts";
import { goneList } from "./emptiness.ts";
import type { Finding } from "./finding.ts";
import { agreed, covering, decided, inScope, isInDoubt, missing, unknown } from "./finding.ts";
import { shown } from "./shown.ts";

type Count = CheckOf<"count">;

const holdsFor = (number: number, { compare, count: wanted }: Count) => compareNumbers(number, compare, wanted);

/** The count stands only if it does for each number that the page could mean. */
function overNumbers(
  [number, ...rivals]: [number, ...number[]],
  check: Count,
  subject: Thing,
  doubt: Message,
): Finding {
  return rivals.every((rival) => holdsFor(rival, check) === holdsFor(number, check))
    ? decided(holdsFor(number, check), String(number), subject)
    : unknown(doubt, subject, String(number));
}

function countList(list: Collection, check: Count): Finding {
  const { thing, rows, doubtful, form } = list;
  const { hasMore, stated } = pagingOf(list);
  const [total, otherTotal] = stated.filter((number) => number !== rows.length);
  const [unsure] = doubtful;
  if (check.extent === "all" && hasMore && total !== undefined && otherTotal === undefined)
    return decided(holdsFor(total, check), String(total), thing);
  if (check.extent === "all" && !hasMore && hasUnclaimedPager(list)) return unknown(message("doubt.morePages"), thing);
  // A table's rows are those that it draws, unless the step asks for all. A cart may count its pieces and not its lines.
  const isOfShown = check.extent
    ? check.extent === "shown" && (hasMore || form === "table")
    : check.target.within?.kind === "table";
  const numbers: [number, ...number[]] = [rows.length, rows.length - doubtful.length];
  if (!isOfShown && total !== undefined)
    return overNumbers([...numbers, total], check, thing, message("doubt.statedCount", rows.length, total));
  if (!isOfShown && hasMore) {
    const greater = [Math.max(rows.length + 1, check.count), Infinity];
    return overNumbers([...numbers, ...greater], check, thing, message("doubt.morePages"));
  }
  return covering(
    thing,
    overNumbers(numbers, check, thing, message("doubt.mayBeNoRecord", nameThing(unsure ?? thing))),
  );
}

function countIn(area: Thing, check: Count): Finding {
  if (area.role === "combobox") return unknown(message("doubt.isDropdown"), area);
  if (area.column)
    return covering(area, decided(holdsFor(area.children.length, check), String(area.children.length), area));
  const list = asCollection(area) ?? sureRecordIn(area);
  if (list) return countList(list, check);
  return mayHoldRecords(area)
    ? unknown(message("doubt.noList"), area)
    : covering(area, decided(holdsFor(0, check), "0", area));
}

/** Away from the cart, its icon says how many things are in it. */
function onCartBadge(page: PageState, miss: Miss | undefined, check: Count): Finding | undefined {
  const name = miss?.part.name;
  const [icon, rival] = name && CART.test(fold(name.text)) ? bind(page, { kind: "icon", name }, "look").things : [];
  const figure = icon && !rival ? /^\d+$/.exec(textOf(icon))?.[0] : undefined;
  return figure ? decided(holdsFor(Number(figure), check), figure, icon) : undefined;
}

/** Rows of two lists are never added up. */
function countRows(page: PageState, check: Count): Finding {
  const { target } = check;
  const none = decided(holdsFor(0, check), "0");
  const finding = inScope(page, target.within, (scope, via) => {
    const query = { view: page.view, scope, pool: collect(scope, isSeen), target, use: "scope" as const };
    const lists = decisive(listsOfRows(query)).map((each) => (each.thing === scope ? via : each));
    const front = prefer(lists, ({ thing }) => isInFront(page.view, thing));
    if (front.some(({ thing }) => thing !== scope && mayBeRecord(thing, scope)))
      return unknown(message("doubt.noList"), scope);
    if (front.length > 0) return agreed(front, (list) => countIn(list, check));
    if (target.within && (!target.record || !asCollection(scope)))
      return target.record && collectionsIn(scope).length > 0
        ? unknown(message("miss.none", { target }))
        : countIn(scope, check);
    return missing(
      bind(page, { kind: "list", name: target.record }, "scope").miss ?? {
        part: { kind: "list", name: target.record },
        scope,
      },
    );
  });
  return goneList(page, finding.miss, none) ?? onCartBadge(page, finding.miss, check) ?? finding;
}

/** A dropdown holds its options, though they are not seen. Its prompt may or may not be counted. */
function countChoices(page: PageState, check: Count): Finding | undefined {
  const { within } = check.target;
  const isOfField = within?.kind === "dropdown" || within?.kind === "field" || within?.kind === undefined;
  const dropdowns = within && isOfField ? bind(page, within, "choose").candidates : [];
  if (!dropdowns[0] || dropdowns.some(({ thing }) => thing.role !== "combobox")) return undefined;
  return agreed(dropdowns, (dropdown) => {
    const open = dropdown.expanded && page.view.byId.get(dropdown.controls ?? "");
    const options = dropdown.native ? entriesOf(dropdown) : open && seenInside(open, ({ role }) => role === "option");
    if (!options) return unknown(message("doubt.closedDropdown"), dropdown);
    const [first = dropdown] = options;
    const text = fold(entryText(first));
    const prompts = Number(
      options.length > 0 && (!/[\p{L}\d]/u.test(text) || PROMPT_WORDS.test(text.replace(/^\W+ /, ""))),
    );
    const doubt = message("doubt.mayBeNoRecord", nameThing(first));
    return covering(open || dropdown, overNumbers([options.length, options.length - prompts], check, dropdown, doubt));
  });
}

export function count(page: PageState, check: Count): Finding {
  const { target } = check;
  const { name, kind, where } = target;
  const ofChoices = (kind === "row" || kind === "option") && !name && !where ? countChoices(page, check) : undefined;
  if (ofChoices) return ofChoices;
  if (kind === "row" && !name && !where && !target.near && !target.css) return countRows(page, check);
  const counted = (number: number, subject?: Thing) => decided(holdsFor(number, check), String(number), subject);

  const finding = inScope(page, target.within, (scope, via) => {
    const { things, miss } = bindWithin(page, [via], target, "look");
    const denial = name && things.find((thing) => misleadsWith(textOf(thing), name.text));
    if (denial) return unknown(message("doubt.misleading"), denial);
    if (isMessageKind(kind) && things.some(isStale)) return unknown(message("doubt.stale"));
    const lists = [...new Set(things.flatMap((thing) => (kind === "row" ? (collectionOfRow(thing) ?? []) : [])))];
    if (lists.length > 1)
      return unknown(
        message(
          "doubt.rivals",
          lists.length,
          lists.map(({ thing }) => nameThing(thing)),
        ),
      );
    if (check.extent !== "shown" && lists.some((list) => pagingOf(list).hasMore))
      return unknown(message("doubt.morePages"), lists[0]?.thing);
    if (!miss) return covering(scope, counted(things.length, things[0]));
    if (miss.part !== target || isInDoubt(miss) || (name && !name.literal)) return missing(miss);
    const one = shown(page, { check: "shown", target });
    if (one.truth !== "true" && one.truth !== "unknown") return counted(0, miss.scope);
    return isMessageKind(kind)
      ? unknown(message("doubt.uncountable"), undefined, one.seen)
      : { ...one, truth: "unknown" };
  });
  return goneList(page, finding.miss, counted(0)) ?? finding;
}
