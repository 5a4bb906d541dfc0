// The ways in which words are taken from a person's sight, or put before it. Each gives mutations by name.
import { element, insert, leaveElsewhere, redraw } from "./edits.mjs";
import { isInView } from "./find.mjs";

/** These hide any element with all that it holds. */
export const HIDING = {
  undisplayed: "display:none",
  invisible: "visibility:hidden",
  transparent: "opacity:0",
  "scaled to nothing": "transform:scale(0)",
  "filtered out": "filter:opacity(0)",
  "clipped by a path": "clip-path:inset(100%)",
};

const HIDING_TEXT = {
  ...HIDING,
  "off the page": "position:fixed;left:-9999px",
  "for screen readers only": "position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)",
  "in a box of no height": "height:0;overflow:hidden",
  "of no size": "font-size:0",
  "in clear ink": "color:transparent;text-shadow:none",
  "in its background's colour": "color:#fff;background:#fff;text-shadow:none",
};

const span = (style, ...children) => element("span", `display:inline-block;${style}`, ...children);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** The same words with a longer last number, which holds the old one but is not it. */
export const withLongerNumber = (words) => (/\d/.test(words) ? words.replace(/\d(?!.*\d)/, "$&7") : undefined);

/** Takes away these pieces of text. `decoy` is left in view elsewhere, for a check with a scope. */
export function takingAway(words, pieces, decoy) {
  if (pieces.length === 0) return {};
  const longer = withLongerNumber(words);
  const drawings = {
    removed: () => "",
    changed: (_, isFirst) => (isFirst ? "Zzyzx" : ""),
    ...(longer && { "with a longer number": (_, isFirst) => (isFirst ? longer : "") }),
    ...mapValues(HIDING_TEXT, (style) => (text) => span(style, text)),
    covered: (text) => span("position:relative", text, span("position:absolute;inset:-2px;background:#888")),
    "in closed details": (text) => element("details", "display:inline-block", element("summary", "", "…"), text),
  };
  return mapValues(drawings, (draw) => () => {
    redraw(pieces, draw);
    if (decoy) leaveElsewhere(decoy);
  });
}

function inShadow(words) {
  const host = span("");
  host.attachShadow({ mode: "open" }).append(words);
  return host;
}

function generated(words) {
  const host = Object.assign(span(""), { id: "generated-words" });
  host.append(element("style", "", `#generated-words::before{content:${JSON.stringify(words)}}`));
  return host;
}

const SHOWING = {
  plainly: (words) => span("", words),
  "split in two": (words) => span("", element("b", "", words.slice(0, 1)), words.slice(1)),
  "among other words": (words) => span("", `(${words}), again`),
  "hidden from screen readers": (words) => Object.assign(span("", words), { ariaHidden: "true" }),
  faintly: (words) => span("opacity:.6;font-size:11px", words),
  "far down a box that scrolls": (words) =>
    span("height:40px;overflow:auto", element("div", "padding-top:900px", words)),
  "on a button": (words) => Object.assign(element("input"), { type: "button", value: words }),
  "in a shadow root": inShadow,
  "as generated content": generated,
};

/** A mutation that says whether it is certain: what was added has to be in view. */
export const adding = (anchor, where, node) => isInView(insert(anchor, where, node));

/** Puts the words back. `place` adds a node, and says whether it is in view. */
export const puttingBack = (words, place) =>
  Object.fromEntries(Object.entries(SHOWING).map(([name, draw]) => [`added ${name}`, () => place(draw(words))]));
