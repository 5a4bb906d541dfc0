// For each kind of check, the mutations that are certain to make it false, by name. A mutation that returns false
// has found that it is not certain after all. A check whose subject cannot be found beyond doubt has none.
import { element, insert, leaveElsewhere, onUndo, redraw, replace, restyle, set, swap } from "./edits.mjs";
import {
  all,
  cellUnder,
  controlOf,
  FIELDS,
  headerOf,
  headingOf,
  holds,
  isAnOption,
  isInView,
  isPlain,
  nextTo,
  piecesOf,
  rowOf,
  rowsOf,
  same,
  sole,
  soleTable,
  textOf,
  valueOfField,
} from "./find.mjs";
import { adding, HIDING, puttingBack, takingAway, withLongerNumber } from "./ways.mjs";

export { undo } from "./edits.mjs";

const prefixed = (prefix, mutations) =>
  Object.fromEntries(Object.entries(mutations).map(([name, mutate]) => [`${name}: ${prefix}`, mutate]));

function hiding(nodes, decoy) {
  const each = (change) => () => {
    for (const node of nodes) change(node);
    if (decoy) leaveElsewhere(decoy);
  };
  // A child may make itself visible again, which it cannot do under the other styles.
  const styles = Object.entries(HIDING).filter(([name]) => name !== "invisible");
  return {
    removed: each((node) => replace(node)),
    ...Object.fromEntries(styles.map(([name, style]) => [name, each((node) => restyle(node, `${style}!important`))])),
  };
}

function ofField(field, value) {
  const changing = (property, other, more) => () => {
    set(field, property, other);
    more?.();
    leaveElsewhere(value);
  };
  if (field.localName === "select") {
    const other = [...field.options].findIndex(({ text }) => !holds(text, value));
    return other < 0 ? {} : { "another option": changing("selectedIndex", other) };
  }
  const longer = withLongerNumber(value);
  return {
    changed: changing("value", field.type === "date" ? "1999-01-01" : "86420"),
    cleared: changing("value", ""),
    "left as a placeholder": changing("value", "", () => set(field, "placeholder", value)),
    ...(longer && field.type !== "date" && { "with a longer number": changing("value", longer) }),
  };
}

/** The value is in this cell and in no other of its row. With `isOfColumn`, it has to stay in its column too. */
function ofCell(cell, value, { decoy, isOfColumn }) {
  const row = cell.parentElement;
  const lacks = (other) => other && !holds(textOf(other), value);
  const below = nextTo(row)?.cells[cell.cellIndex];
  const beside = [...row.cells].find((other) => other.innerText.trim() && other.cellIndex > 1 && lacks(other));
  const field = sole(all(FIELDS, cell));
  return {
    ...(field ? ofField(field, value) : takingAway(value, piecesOf(value, cell), decoy)),
    ...(lacks(below) && { "moved to the next row": () => swap(cell, below) }),
    ...(isOfColumn && beside && { "moved to another column": () => swap(cell, beside) }),
    // If the check goes by position, the next row takes this one's place.
    ...(lacks(nextTo(row)) && prefixed("its row", hiding([row], decoy))),
  };
}

/** A new last row, with this node for its name and nothing else. */
function addRow(body, node) {
  const row = rowsOf(body).at(-1).cloneNode(true);
  const cells = [...row.cells];
  const named = cells.find((cell) => /\p{L}{2}/u.test(cell.textContent) && !/\d/.test(cell.textContent)) ?? cells[0];
  row.removeAttribute("id");
  named.replaceChildren(node);
  insert(body, "append", row);
  return isInView(node);
}

/** How to add a node inside a scope, if it is certain where that is. */
function placeIn(scope) {
  if (!scope)
    return (node) =>
      adding(document.body, "append", element("div", "position:relative;background:#fff;color:#000", node));
  if (!isPlain(scope)) return undefined;
  const [row, body] = [rowOf(scope), soleTable()];
  if (row)
    return (node) =>
      adding(
        [...row.cells].findLast((cell) => cell.innerText.trim()),
        "append",
        element("div", "", node),
      );
  if (scope.within || scope.ordinal) return undefined;
  if (body && (scope.kind === "table" || (scope.kind === "list" && !scope.name))) return (node) => addRow(body, node);
  const heading = scope.name && !["table", "list", "row"].includes(scope.kind) && headingOf(scope.name.text);
  return heading ? (node) => adding(heading, "after", element("p", "", node)) : undefined;
}

function ofAbsence(words, scope) {
  const place = placeIn(scope);
  return place ? puttingBack(words, place) : {};
}

function see({ text: { text }, within, near, not, times }) {
  if (not) return near || times !== undefined ? {} : ofAbsence(text, within);
  const row = rowOf(within);
  const cell = row && sole([...row.cells].filter((each) => holds(textOf(each), text)));
  if (cell && !same(cell.innerText, within.name?.text ?? "")) {
    const below = nextTo(row);
    const isMovable = within.ordinal && below && !holds(textOf(below), text);
    return { ...ofCell(cell, text, { decoy: text }), ...(isMovable && { "rows swapped": () => swap(row, below) }) };
  }
  // The top of the page may be a part of these.
  const isDecoySafe = near || (within && !within.place && !["header", "main"].includes(within.kind));
  return takingAway(text, piecesOf(text), isDecoySafe ? text : undefined);
}

function reads({ target, compare, value: { text }, not }) {
  if (!text || !isPlain(target) || !["is", "contains"].includes(compare)) return {};
  if (not) return compare === "contains" ? ofAbsence(text, target) : {};
  const name = target.name?.text;
  const [row, header] = [rowOf(target.within), name && headerOf(name)];
  const cell = row && header && cellUnder(header, row);
  if (cell) return holds(textOf(cell), text) ? ofCell(cell, text, { decoy: `${name}: ${text}`, isOfColumn: true }) : {};
  const field = name && !target.within && controlOf(name);
  if (field && holds(valueOfField(field), text)) return ofField(field, text);
  // A dropdown that is drawn by script keeps its choice, whatever becomes of the words.
  if (isAnOption(text)) return {};
  return takingAway(text, piecesOf(text), text);
}

function shown({ target, not }) {
  const { kind, name: { text } = {}, within } = target;
  if (not) {
    if (!isPlain(target) || target.ordinal) return {};
    if (kind === "dialog" && !text) {
      const dialog = Object.assign(
        element("dialog", "position:fixed;top:30%;z-index:99999", "Are you sure? ", element("button", "", "OK")),
        { open: true },
      );
      return { "added plainly": () => adding(document.body, "append", dialog) };
    }
    const [body, place] = [soleTable(), placeIn(within)];
    if (kind === "row" && text && body) return { "added as a row": () => addRow(body, element("span", "", text)) };
    const tag = { button: "button", link: "a" }[kind];
    return tag && text && place
      ? { "added plainly": () => place(Object.assign(element(tag, "", text), { href: "#" })) }
      : {};
  }
  if (!text) return {};
  if (kind === "row") return rowOf(target) ? hiding([rowOf(target)], text) : {};
  const selector = {
    link: "a",
    button: "button,input,a,[role=button]",
    heading: "h1,h2,h3,h4,h5,h6",
    dialog: "dialog,[role=dialog]",
  }[kind];
  if (!selector) return kind ? {} : takingAway(text, piecesOf(text));
  const named = all(selector).filter((node) =>
    holds([node.innerText, node.value, node.title, node.ariaLabel].join(" "), text),
  );
  // To a tester, anything that can be pressed may be a link or a button, and so may the decoy. It is left only for a dialog.
  return named.length > 0 ? hiding(named, kind === "dialog" ? text : undefined) : {};
}

function count({ target: { kind, name, where, within }, compare, count: expected, not }) {
  if (not || compare !== "is" || kind !== "row" || name || where || !["table", "list"].includes(within?.kind))
    return {};
  const body =
    soleTable() ?? (within.kind === "list" && sole(all("ul,ol").filter((list) => rowsOf(list).length === expected)));
  const rows = body ? rowsOf(body) : [];
  if (rows.length === 0 || rows.length !== expected) return {};
  const last = rows.at(-1);
  const note = element(
    "tr",
    "",
    Object.assign(element("td", "text-align:center", "No more data"), { colSpan: last.children.length }),
  );
  return {
    ...prefixed("the last row", hiding([last], `${expected} rows`)),
    "a row repeated": () => void insert(last, "after", last.cloneNode(true)),
    ...(last.cells && { "a row turned into a note": () => replace(last, note) }),
  };
}

function order({ texts, not }) {
  const [first, second] = texts.map(({ text }) => text);
  const [one, other] = [first, second].map((text) => piecesOf(text));
  if (not) return {};
  const isSwappable = one.length === 1 && other.length === 1 && one[0].node !== other[0].node;
  const exchange = () => {
    redraw(one, () => second);
    redraw(other, () => first);
  };
  return { ...takingAway(first, one), ...(isSwappable && { swapped: exchange }) };
}

function sorted({ target: { name }, direction, not }) {
  const [header, body] = [name && headerOf(name.text), soleTable()];
  if (not || !direction || !header || !body) return {};
  const rows = rowsOf(body);
  const cells = rows.map((row) => cellUnder(header, row));
  if (!cells.every(Boolean)) return {};
  const swaps = rows
    .slice(1)
    .flatMap((row, at) =>
      same(textOf(cells[at]), textOf(cells[at + 1]))
        ? []
        : [[`rows swapped: ${at + 1} and ${at + 2}`, () => swap(rows[at], row)]],
    );
  return Object.fromEntries(swaps);
}

/** Each row goes by its first cell, and each of its other cells is falsified in turn. */
function table({ rows: [labels, ...expected], not }) {
  const headers = labels.map(headerOf);
  if (not || !headers.every(Boolean)) return {};
  const mutations = expected.flatMap(([name, ...values]) => {
    const row = rowOf({ name: { text: name } });
    return values.map((value, at) => {
      const cell = row && value && cellUnder(headers[at + 1], row);
      if (!cell || !holds(textOf(cell), value)) return {};
      // What is done to the row as a whole is done once.
      const own = Object.entries(ofCell(cell, value, { decoy: value, isOfColumn: true })).filter(
        ([way]) => at === 0 || !way.endsWith("its row"),
      );
      return prefixed(`${labels[at + 1]} of ${name}`, Object.fromEntries(own));
    });
  });
  return Object.assign({}, ...mutations);
}

function entries({ target, entries: texts, not }) {
  if (not || target.kind === "dropdown") return {};
  return takingAway(texts.at(-1), piecesOf(texts.at(-1)), texts.at(-1));
}

function state({ target, state: asked, not }) {
  const { name, near, within } = target;
  if (asked === "checked") {
    const BOXES = "input[type=checkbox]:not([role],[aria-checked])";
    const item = near?.name && sole(all("li,tr").filter((each) => same(each.innerText, near.name.text)));
    const box = item ? sole(all(BOXES, item)) : name && !within && controlOf(name.text, BOXES);
    return box && box.checked === !not ? { toggled: () => set(box, "checked", !box.checked) } : {};
  }
  const field = name && !within && controlOf(name.text, "input,textarea");
  if (!field) return {};
  if (asked === "empty") return { [not ? "cleared" : "filled"]: () => set(field, "value", not ? "" : "7") };
  if (asked === "editable" && !not)
    return { "read-only": () => set(field, "readOnly", true), disabled: () => set(field, "disabled", true) };
  return {};
}

function page({ part, value: { text }, not }) {
  if (not) return {};
  const changed = () => {
    leaveElsewhere(text);
    // The page's title may be its heading too.
    for (const heading of part === "title" ? document.querySelectorAll("h1, h2, h3") : [])
      if (heading.textContent.includes(text)) set(heading.style, "display", "none");
    if (part === "title" || part === "tabTitle") return set(document, "title", "Zzyzx");
    const [{ href }, { state: kept }] = [location, history];
    history.replaceState(kept, "", "/zzyzx");
    onUndo(() => history.replaceState(kept, "", href));
  };
  return { changed };
}

const BY_CHECK = { see, reads, shown, count, order, sorted, table, entries, state, page };

export const mutationsOf = (check) => BY_CHECK[check.check]?.(check) ?? {};
