// What repeats on a page without being what the page has to show: menus, bars, pairs and the layout of forms.

import type { Role } from "../../core/screen.ts";
import { onSameLine } from "../geometry.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  hasWord,
  holds,
  isControl,
  isEntry,
  isField,
  isPressed,
  lineage,
  seenInside,
  textOf,
  textsIn,
  textWithout,
} from "../things.ts";
import { isSearchBox } from "./fields.ts";
import { isOneLine } from "./lettering.ts";
import { cellsOf, isLabelGrid } from "./tables.ts";

const CHROME_ROLES = new Set<Role>(["navigation", "menu", "header", "footer", "sidebar", "alert"]);
const CHROME_WORDS =
  /\b(nav|navbar|menu|breadcrumbs?|paginat\w+|pager|tabs|toolbar|tools|filters?|calendar|footer|sidebar|messagelist)\b/;

const hasChromeRole = ({ role, parent }: Thing) => CHROME_ROLES.has(role) && parent?.role !== "table";

/** A tall, narrow column that is called a menu, however deep its entries lie. */
export const isSideMenu = (thing: Thing) => {
  const [, , width = 0, height = 0] = thing.box ?? [];
  return width > 0 && width < 400 && height > width * 1.5 && hasWord(thing, /\b(nav|navigation|menu|sidebar)\b/);
};

/** It is in the frame of the app, round the content. */
export const isChrome = (thing: Thing) =>
  lineage(thing).some(
    (each, depth) =>
      hasChromeRole(each) ||
      isSideMenu(each) ||
      (depth < 2 && each.parent?.role !== "page" && thing.role !== "table" && hasWord(each, CHROME_WORDS)),
  );

const isLevel = (rows: Thing[]) => rows.every((row) => onSameLine(rows[0] ?? row, row));
export const isOnlyControl = (row: Thing) =>
  isControl(row) ||
  row.clickable === true ||
  /^[|·•/›» ]*$/.test(textWithout(row, (part) => isControl(part) || part.role === "label"));

/** Each row is a label with its value. Those of a list of names and prices would be of one sort. */
function arePairs(rows: Thing[]): boolean {
  const isHeaded = (row: Thing) => row.role === "row" && cellsOf(row).length === 2 && cellsOf(row)[0]?.heads === true;
  const ownValue = (row: Thing) => textWithout(row, (part) => part.heads === true || isControl(part));
  if (rows.every(isHeaded) && new Set(rows.map((row) => /\d/.test(ownValue(row)))).size > 1) return true;
  const pairs = rows.map(textsIn);
  if (!rows.every((row, index) => pairs[index]?.length === 2 && !holds(row, isControl))) return false;
  const isLabel = (text?: Thing) =>
    text && (textOf(text).endsWith(":") || closest(text, (each) => each.role === "label" || each.heads === true));
  const figures = new Set(pairs.map(([, value]) => value && /\d/.test(textOf(value))));
  return (
    pairs.every(([label]) => isLabel(label)) || (figures.size > 1 && pairs.every(([label]) => label && !label.bold))
  );
}

const isButtonOrField = (part: Thing) =>
  part.role === "button" || (isField(part) && !part.value) || part.role === "combobox";

/** Under headers such as Field and Value, most rows are a label with its field. */
function isForm(rows: Thing[]): boolean {
  const isLabelled = (row: Thing) =>
    holds(row, (part) => isEntry(part) && !!part.hints?.label && holds(row, ({ role }) => role === "label"));
  return rows.filter(isLabelled).length * 2 > rows.length;
}

/** A class alone does not make a menu of rows that each say several things. */
const saysMuch = (row: Thing) => textsIn(row).filter((text) => !closest(text, isPressed)).length > 2;

export function isIncidental(thing: Thing, rows: Thing[], headers: Thing[]): boolean {
  const isOnlyCalledSo = !lineage(thing).some(hasChromeRole) && rows.length > 0 && rows.slice(0, 10).every(saysMuch);
  if ((isChrome(thing) && !isOnlyCalledSo) || (thing.role === "table" && isLabelGrid(thing))) return true;
  const sample = rows.slice(0, 10);
  if (headers.length > 0 || rows.length === 0) return headers.length === 2 && isForm(sample);
  const isBar =
    sample.every(
      (row) =>
        isOneLine(row) &&
        (isOnlyControl(row) ||
          (thing.role !== "list" && !row.framed && row.breaks === "line" && textsIn(row).length === 1)),
    ) &&
    rows.length > 1 &&
    isLevel(sample) &&
    !!thing.box;
  const isLayout = (row: Thing) =>
    holds(
      row,
      (part) =>
        part.role === "table" ||
        (isEntry(part) &&
          !isSearchBox(part) &&
          (part.hints?.label !== undefined ||
            textWithout(row, (each) => isField(each) || each.role === "label" || each.heads === true) === "")),
    );
  return (
    isBar ||
    (thing.role === "table" && rows.length === 1 && sample.every((row) => textWithout(row, isButtonOrField) === "")) ||
    (thing.role === "table" && rows.length === 1 && seenInside(thing, isField).length > 1) ||
    arePairs(sample) ||
    (thing.role === "table" &&
      sample.some((row) => isLayout(row) || cellsOf(row).filter(({ heads }) => heads).length > 1))
  );
}
