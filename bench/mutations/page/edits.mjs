// Changes to the live page. Each is noted, so that `undo` puts back the very nodes that the app's framework holds.

const undoings = [];

export function undo() {
  while (undoings.length > 0) undoings.pop()();
}

export const onUndo = (undoing) => undoings.push(undoing);

export function element(tag, style = "", ...children) {
  const made = document.createElement(tag);
  made.style.cssText = style;
  made.append(...children);
  return made;
}

/** `where` is a method that takes nodes, such as "after" or "prepend". */
export function insert(anchor, where, node) {
  anchor[where](node);
  onUndo(() => node.remove());
  return node;
}

export function replace(node, ...others) {
  const mark = document.createComment("");
  node.replaceWith(mark, ...others);
  onUndo(() => {
    for (const other of others) other.remove();
    mark.replaceWith(node);
  });
}

export function set(object, property, value) {
  const old = object[property];
  object[property] = value;
  onUndo(() => Reflect.set(object, property, old));
}

export function restyle(node, style) {
  // A transform does nothing to an inline element.
  const asBox = getComputedStyle(node).display === "inline" ? "display:inline-block;" : "";
  set(node.style, "cssText", `${node.style.cssText}transition:none;${asBox}${style}`);
}

export function swap(one, other) {
  const exchange = () => {
    const mark = document.createComment("");
    one.replaceWith(mark);
    other.replaceWith(one);
    mark.replaceWith(other);
  };
  exchange();
  onUndo(exchange);
}

/** Puts `draw(words, isFirstPiece)` in place of each piece of text that `piecesOf` found. */
export function redraw(pieces, draw) {
  for (const [node, own] of Map.groupBy(pieces, (piece) => piece.node)) {
    const parts = own.flatMap(({ start, end, isFirst }, at) => [
      node.data.slice(own[at - 1]?.end ?? 0, start),
      draw(node.data.slice(start, end), isFirst),
    ]);
    parts.push(node.data.slice(own.at(-1).end));
    replace(node, ...parts.map((part) => (typeof part === "string" ? new Text(part) : part)));
  }
}

/** Leaves words in plain view at the very top of the page, where they belong to no row, list, field or dialog. */
export const leaveElsewhere = (words) =>
  insert(document.body, "prepend", element("p", "margin:0 0 40px;background:#fff;color:#000", words));
