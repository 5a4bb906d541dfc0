import type { CheckOf, State } from "../../core/check.ts";
import type { Words } from "../../core/target.ts";
import { itemsOf } from "../collections.ts";
import type { Context } from "../context.ts";
import { controls } from "../controls.ts";
import { describeThing } from "../describe.ts";
import { find, findAll } from "../find.ts";
import { Name } from "../names.ts";
import { read } from "../reading.ts";
import { cellsOf } from "../tables.ts";
import { excerpt } from "../text.ts";
import {
  closest,
  collect,
  isControl,
  isField,
  isPressable,
  isRow,
  isTickable,
  seenInside,
  type Thing,
  textOf,
} from "../things.ts";
import { tickablesIn } from "../ways/in-tables.ts";
import { compare, isNearly } from "./compare.ts";
import { isEmpty } from "./emptiness.ts";
import { about, decided, type Finding, goneList, unknown } from "./finding.ts";

/** One finding for a column: true if some cell holds or, with `every`, if all do. */
function overCells(cells: Thing[], every: boolean, negated: boolean, judge: (cell: Thing) => Finding): Finding {
  if (cells.length === 0)
    return every ? unknown("There are no rows, so there is nothing to check.") : decided(false, "no rows");
  const findings = cells.map(judge);
  // "Each is not X" is the negation of "some is X".
  const decisive = every && !negated ? "false" : "true";
  const doubtful = findings.find(({ truth }) => truth !== "true" && truth !== "false");
  const seen = excerpt(
    cells
      .slice(0, 20)
      .map((cell) => read(cell).text)
      .join(", "),
  );
  return findings.find(({ truth }) => truth === decisive) ?? doubtful ?? decided(decisive === "false", seen, cells[0]);
}

/** Which of a row's cells says these words, or 0 if an item's first line does. */
function placeIn(row: Thing, words: Words): number {
  const lines = row.role === "row" ? cellsOf(row).map((cell) => read(cell).text) : textOf(row).split("\n").slice(0, 1);
  return lines.findIndex((text) => compare({ text, typed: false }, "is", words).truth === "true");
}

export function reads(context: Context, check: CheckOf<"reads">): Finding {
  const { target, value, every = false, not = false } = check;
  const judge = (thing: Thing) => {
    const reading = read(thing);
    const whole = compare(reading, check.compare, value, thing);
    if (
      not &&
      check.compare === "is" &&
      whole.truth === "false" &&
      !reading.typed &&
      isNearly(reading.text, value.text)
    )
      return unknown(
        "It differs only by a unit, a symbol or a second price. Write it as the page does.",
        thing,
        whole.seen,
      );
    // A row "is" what one of its cells says, where it has no text of its own.
    if (whole.truth === "true" || check.compare !== "is" || !(isRow(thing) || thing.repeats)) return whole;
    const place = placeIn(thing, value);
    if (place < 0) return whole;
    // Ann's row is not "Bob" for having Bob as its owner, when another row has him as its name.
    const table = thing.role === "row" ? closest(thing, ({ role }) => role === "table") : undefined;
    const rival = table && itemsOf(table).find((row) => placeIn(row, value) >= 0 && placeIn(row, value) < place);
    return rival
      ? unknown("Another row says it in an earlier column. Say which column.", thing, excerpt(textOf(thing)))
      : decided(true, excerpt(textOf(thing)), thing);
  };
  if (every && target.kind !== "column") {
    const { things, miss } = findAll(context, target, "read");
    if (!miss) return overCells(things, true, not, judge);
  }
  return about(context, target, "read", (thing) =>
    thing.column ? overCells(thing.children, every || check.compare !== "contains", not, judge) : judge(thing),
  );
}

function controlsOf(thing: Thing, state: State): Thing[] {
  if (isControl(thing)) return [thing];
  const around = closest(thing, (each) => isPressable(each) || each.clickable === true || each.selected !== undefined);
  if (state === "checked" || state === "selected") {
    const boxes = tickablesIn(thing);
    if (boxes.length > 0) return boxes;
  }
  const inside = thing.role === "cell" ? seenInside(thing, isControl) : [];
  return inside.length > 0 ? inside : [around ?? thing];
}

function stateOf(thing: Thing, state: State): boolean | undefined {
  switch (state) {
    case "checked":
    case "selected":
      if (isTickable(thing)) return thing.checked;
      // A page that marks what is selected only by its look tells us nothing.
      return thing.checked ?? thing.selected ?? (hasSelectedPeer(thing) ? false : undefined);
    case "enabled":
      return isControl(thing) || thing.clickable ? !thing.disabled : undefined;
    case "editable":
      return isField(thing) ? !thing.disabled && !(thing.readonly && thing.role === "textbox") : undefined;
    case "focused":
      return collect(thing, (each) => each.focused === true).length > 0;
    case "empty":
      return isEmpty(thing);
    case "expanded":
      return thing.expanded;
    case "required":
      return thing.required || thing.hints?.label?.includes("*") || undefined;
    case "invalid":
      if (thing.invalid || closest(thing, (each) => each.tone === "error")) return true;
      // A note under the field may be an error that is not marked as one.
      return isField(thing) && thing.hints?.description === undefined ? false : undefined;
  }
}

const hasSelectedPeer = (thing: Thing) => {
  const group = thing.parent?.parent ?? thing.parent;
  return group !== undefined && collect(group, (peer) => peer.role === thing.role && peer.selected === true).length > 0;
};

const OPPOSITES: Partial<Record<State, string>> = {
  enabled: "disabled",
  checked: "unchecked",
  editable: "read-only",
  expanded: "collapsed",
};

/** An option of a closed dropdown is not on the screen, but whether it is chosen is. */
function chosenInDropdown(context: Context, { target, state }: CheckOf<"state">): Finding | undefined {
  if (!target.name || (state !== "selected" && state !== "checked")) return undefined;
  const name = new Name(target.name);
  const scopes = target.within ? find(context, target.within, "scope").things : [context.view.root];
  const dropdowns = scopes.flatMap((scope) =>
    controls(
      seenInside(scope, () => true),
      "look",
      "dropdown",
    ),
  );
  const isChosen = (dropdown: Thing) =>
    dropdown.value?.split("\n").some((value) => name.fit(value) !== undefined) === true;
  const [dropdown, other] = dropdowns.filter(
    (each) =>
      isChosen(each) ||
      each.children.some((option) => name.fit(option.name) !== undefined) ||
      (target.within && dropdowns.length === 1),
  );
  return dropdown && !other ? decided(isChosen(dropdown), dropdown.value, dropdown) : undefined;
}

export function state(context: Context, check: CheckOf<"state">): Finding {
  const ticks = check.state === "checked" && !find(context, check.target, "tick").miss;
  const use = ticks ? "tick" : check.state === "empty" ? "read" : "state";
  const finding = about(context, check.target, use, (found) => {
    const [thing, other] = check.state === "empty" ? [found] : controlsOf(found, check.state);
    if (!thing || other) return unknown(`${describeThing(found)} holds several controls. Say which one.`, found);
    const holds = stateOf(thing, check.state);
    if (holds === undefined)
      return unknown(`The page does not say whether ${describeThing(thing)} is ${check.state}.`, thing);
    const seen =
      check.state === "empty" && !holds
        ? excerpt(read(thing).text)
        : holds
          ? check.state
          : (OPPOSITES[check.state] ?? `not ${check.state}`);
    return decided(holds, seen, thing);
  });
  if (finding.truth === "true" || finding.truth === "false") return finding;
  if (check.state === "empty") return goneList(context, finding.miss, decided(true, "the list has gone")) ?? finding;
  return chosenInDropdown(context, check) ?? finding;
}
