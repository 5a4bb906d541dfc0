// Finds what a check is about by plain rules of its own, which share nothing with Sayso's. Where the answer is not
// the only one possible, there is none.

const squeezed = (text) => text.replace(/\s+/g, "").toLowerCase();
const isDrawn = (node) => node.checkVisibility({ visibilityProperty: true }) && node.getClientRects().length > 0;

export const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter(isDrawn);
export const sole = (found) => (found.length === 1 ? found[0] : undefined);
export const same = (one, other) => squeezed(one).replace(/^\*|[:：*]+$/g, "") === squeezed(other);
export const holds = (text, words) => squeezed(text).includes(squeezed(words));

export const FIELDS = "input:not([type=checkbox],[type=radio],[type=hidden]),textarea,select";
export const valueOfField = (field) =>
  field.localName === "select" ? (field.selectedOptions[0]?.text ?? "") : field.value;
export const textOf = (node) => [node.innerText, ...all(FIELDS, node).map(valueOfField)].join(" ");

/** Every place where the words stand in the text under a node, as pieces of text nodes. None if they may be elsewhere too. */
export function piecesOf(words, root = document.body) {
  if (all("iframe", root).length > 0 || all(FIELDS, root).some((field) => holds(valueOfField(field), words))) return [];
  const letters = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement.closest("script,style,select,textarea")) continue;
    for (const { 0: letter, index } of node.data.matchAll(/\S/g))
      letters.push({ node, index, letter: letter.toLowerCase()[0] });
  }
  const [text, wanted, pieces] = [letters.map(({ letter }) => letter).join(""), squeezed(words), []];
  for (let at = text.indexOf(wanted); wanted && at >= 0; at = text.indexOf(wanted, at + wanted.length)) {
    const byNode = [...Map.groupBy(letters.slice(at, at + wanted.length), ({ node }) => node)];
    pieces.push(
      ...byNode.map(([node, own], nth) => ({
        node,
        start: own[0].index,
        end: own.at(-1).index + 1,
        isFirst: nth === 0,
      })),
    );
  }
  return pieces;
}

export const rowsOf = (body) => [...body.children].filter((row) => row.matches("tr,li") && isDrawn(row));

/** The body of the page's only table of several columns. */
export const soleTable = () =>
  sole(all("tbody").filter((body) => rowsOf(body).some((row) => all("td", row).length > 1)));

const PLAIN_PARTS = ["kind", "name", "phrase", "within", "ordinal", "record"];
export const isPlain = (target) =>
  Object.keys(target).every((key) => target[key] === undefined || PLAIN_PARTS.includes(key));

/** The table's row that a Target names, by a whole cell or by its position. */
export function rowOf(target) {
  if (!target || !isPlain(target) || (target.kind ?? "row") !== "row") return undefined;
  const { name, ordinal } = target;
  if (name && !ordinal)
    return sole(all("tbody > tr").filter((row) => [...row.cells].some((cell) => same(cell.innerText, name.text))));
  const body = soleTable();
  return body && ordinal && !name ? rowsOf(body).at(ordinal > 0 ? ordinal - 1 : ordinal) : undefined;
}

export const headerOf = (name) => sole(all("thead th").filter((header) => same(header.innerText, name)));

/** By position on the screen, as a header may be in a table of its own. */
export function cellUnder(header, row) {
  const { left, width } = header.getBoundingClientRect();
  const middle = left + width / 2;
  return sole(
    [...row.cells].filter(
      (cell) => cell.getBoundingClientRect().left < middle && middle < cell.getBoundingClientRect().right,
    ),
  );
}

export const nextTo = (row) =>
  [row.nextElementSibling, row.previousElementSibling].find(
    (other) => other?.cells?.length === row.cells.length && isDrawn(other),
  );

export function controlOf(name, selector = FIELDS) {
  const isCalled = (field) =>
    [...[...field.labels].map((label) => label.innerText), field.placeholder ?? ""].some((label) => same(label, name));
  return sole(all(selector).filter(isCalled));
}

export const isAnOption = (words) =>
  [...document.querySelectorAll("[role=option]")].some((option) => holds(option.textContent, words));

export const headingOf = (name) => sole(all("h1,h2,h3,h4,legend").filter((heading) => same(heading.innerText, name)));

/** Whether a person who scrolled to it would find it on top. The page is left where it was. */
export function isInView(node) {
  const scrollers = [];
  for (let parent = node.parentElement; parent; parent = parent.parentElement)
    scrollers.push([parent, parent.scrollLeft, parent.scrollTop]);
  node.scrollIntoView({ block: "center", behavior: "instant" });
  const { left, top, width, height } = node.getBoundingClientRect();
  const isOnTop =
    height > 4 && node.contains(document.elementFromPoint(left + Math.min(width / 2, 8), top + height / 2));
  for (const [scroller, x, y] of scrollers) scroller.scrollTo({ left: x, top: y, behavior: "instant" });
  return isOnTop;
}
