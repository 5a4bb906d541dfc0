// A closer look at the few texts that a check rests on, which would cost too much for every text of a page.
import type { Box, ScreenNode } from "../../../core/screen.ts";
import type { Sought } from "../../surface.ts";
import { type Colour, colourOf, coloursIn, difference, over } from "./colour.ts";
import { fillsWindow, isPassing, scrolls } from "./covers.ts";
import { lineage, parentOf, rangeOf } from "./dom.ts";
import type { Examined, Point } from "./protocol.ts";
import { type Edges, type Sight, showsBackground } from "./sight.ts";

/** Ink that differs from its ground by less than this is in doubt, and by less than `FAINTEST` is not seen. */
const LOW_CONTRAST = 40;
const FAINTEST = 12;
const SMALLEST_PX = 4;
const LONGEST_MEASURED = 5000;
const PICTURES = "img, canvas, video, iframe, svg, embed, object";

interface Layout {
  texts: [Text, ScreenNode, Sight][];
  boxes: [Element, ScreenNode][];
  dialogs: Element[];
  origin: Point;
}

let layout: Layout = { texts: [], boxes: [], dialogs: [], origin: { x: 0, y: 0 } };

/** Keeps what the last observation found. */
export function noteLayout(latest: Layout): void {
  layout = latest;
}

export const originInWindow = () => layout.origin;

/** The words, where the text has them just once. Otherwise all of it. */
export function rangeFor(text: Text, words = ""): Range {
  const range = rangeOf(text).cloneRange();
  const [whole, part] = [text.data.toLowerCase(), words.toLowerCase()];
  const start = whole.indexOf(part);
  if (!part || start < 0 || start !== whole.lastIndexOf(part) || whole.length !== text.length) return range;
  range.setStart(text, start);
  range.setEnd(text, start + part.length);
  return range;
}

const middleOf = ({ left, top, width, height }: DOMRect): Point => ({ x: left + width / 2, y: top + height / 2 });
const isIn = ({ x, y }: Point, { left, top, right, bottom }: Edges) =>
  x >= left && x <= right && y >= top && y <= bottom;

/** What is left of a text that runs out of its box. Absent if it does not. */
function uncutPart(text: Text, clip: Edges): string | undefined {
  const range = rangeOf(text);
  const { left, top, right, bottom } = range.getBoundingClientRect();
  const fits = isIn({ x: left + 2, y: top + 2 }, clip) && isIn({ x: right - 2, y: bottom - 2 }, clip);
  if (fits || text.length > LONGEST_MEASURED) return undefined;
  const kept = text.data.replace(/\S/gu, (character, index: number) => {
    range.setStart(text, index);
    range.setEnd(text, index + character.length);
    return isIn(middleOf(range.getBoundingClientRect()), clip) ? character : " ";
  });
  return kept === text.data ? undefined : kept.replace(/\s+/g, " ");
}

const blurOf = ({ filter }: CSSStyleDeclaration) => Number(/blur\(([\d.]+)px/.exec(filter)?.[1] ?? 0);

const mayErase = (style: CSSStyleDeclaration) =>
  /brightness|contrast|invert|opacity|url/.test(style.filter) ||
  style.clipPath !== "none" ||
  style.maskImage !== "none" ||
  style.mixBlendMode !== "normal" ||
  /paint|strict/.test(style.contain) ||
  style.getPropertyValue("clip") !== "auto";

/** `styles` run from the text's own element outwards. */
function isFaceDown(styles: CSSStyleDeclaration[]): boolean {
  const face = styles.findIndex(({ backfaceVisibility }) => backfaceVisibility === "hidden");
  if (face < 0) return false;
  const flat = styles.findIndex(({ transformStyle }, index) => index > face && transformStyle !== "preserve-3d");
  const turning = styles.slice(face, flat < 0 ? undefined : flat);
  const turn = turning.reduce((inner, { transform }) => new DOMMatrix(transform).multiply(inner), new DOMMatrix());
  return turn.m33 < 0 && turning.every(({ rotate }) => rotate === "none");
}

/** The colours that may be behind a text, by the backgrounds of what holds it. */
function groundsOf(styles: CSSStyleDeclaration[]): Colour[] {
  const scheme = styles.at(-1)?.colorScheme;
  let grounds: Colour[] = [scheme === "dark" ? [18, 18, 18, 1] : [255, 255, 255, 1]];
  for (const { backgroundColor, backgroundImage } of styles.toReversed()) {
    const colour = colourOf(backgroundColor);
    grounds = colour[3] === 1 ? [colour] : grounds.map((ground) => over(colour, ground));
    const [stops, [base]] = [coloursIn(backgroundImage), grounds];
    if (base && stops.length > 0) grounds = stops.map((stop) => over(stop, base));
  }
  return grounds;
}

function paints(element: Element): boolean {
  const { backgroundColor, backgroundImage, backdropFilter } = getComputedStyle(element);
  const isSolid = colourOf(backgroundColor)[3] > 0.9 || backgroundImage !== "none";
  return isSolid || backdropFilter !== "none" || element.matches(PICTURES);
}

/** What paints where the text is, apart from what holds it: first what may be over it, then what is under it. */
function neighboursAt(point: Point, around: Element[]): [above: Element[], below: Element[]] {
  const [x, y] = [point.x + layout.origin.x, point.y + layout.origin.y];
  const isAt = ([left, top, width, height]: Box) => x > left && x < left + width && y > top && y < top + height;
  const isSheet = (element: Element, [, , width, height]: Box) => {
    if (!fillsWindow(new DOMRect(0, 0, width, height))) return false;
    const { position, zIndex } = getComputedStyle(element);
    return position === "fixed" && !zIndex.startsWith("-");
  };
  // What is scrolled out of its box is not where its place says.
  const port = around.find((element) => scrolls(element) && !isIn(point, element.getBoundingClientRect()));
  const found = layout.boxes
    .filter(([element, { box }]) => box && ((isAt(box) && (!port || port.contains(element))) || isSheet(element, box)))
    .map(([element]) => element)
    .filter((element) => !around.includes(element) && paints(element));
  const [own] = around;
  if (found.length === 0 || !own) return [[], []];
  const stack = (own.getRootNode() as Document | ShadowRoot).elementsFromPoint(point.x, point.y);
  const depth = stack.indexOf(own);
  const mayBeAbove = (element: Element) =>
    depth < 0 || stack.slice(0, depth).includes(element) || getComputedStyle(element).pointerEvents === "none";
  return [found.filter(mayBeAbove), found.filter((element) => stack.includes(element) && !mayBeAbove(element))];
}

function examine(text: Text, sight: Sight, { id, words }: Sought): Examined | undefined {
  const parent = parentOf(text);
  const [rect] = [...rangeFor(text, words).getClientRects()].sort((one, other) => other.width - one.width);
  if (!parent || !rect) return undefined;
  const around = lineage(parent);
  const styles = around.map((element) => getComputedStyle(element));
  const style = styles[0] as CSSStyleDeclaration;
  if (rect.height < SMALLEST_PX) return { id, unseen: "clipped" };
  if (isFaceDown(styles)) return { id, unseen: "hidden" };
  const shown = uncutPart(text, sight.clip);
  if (shown !== undefined) return shown.trim() ? { id, shown } : { id, unseen: "clipped" };
  // A page that is blurred behind a dialog is no more hidden than one that is dimmed.
  const isBehindDialog = layout.dialogs.length > 0 && !around.some((element) => layout.dialogs.includes(element));
  const isBlurred = styles.some((each) => blurOf(each) >= Number.parseFloat(style.fontSize) / 5);
  if (isBlurred && !isBehindDialog) return { id, unseen: "transparent" };
  if (parent instanceof SVGElement || showsBackground(parent)) return undefined;

  const [above, below] = neighboursAt(middleOf(rect), around);
  const covers = above.filter((cover) => !isPassing(cover, text, layout.dialogs));
  // The pixels would only show the dialog or the menu.
  if (covers.length < above.length) return undefined;
  const [red, green, blue, alpha] = colourOf(style.webkitTextFillColor);
  const ink: Colour = [red, green, blue, alpha * sight.opacity];
  const grounds = [
    ...groundsOf(styles),
    ...below.flatMap((element) => groundsOf([getComputedStyle(element), ...styles.slice(-1)])),
  ];
  const contrasts = grounds.map((ground) => difference(over(ink, ground), ground));
  const isInDoubt = Math.min(...contrasts) < LOW_CONTRAST || covers.length > 0 || styles.some(mayErase);
  if (!isInDoubt || Number.parseFloat(style.webkitTextStrokeWidth) > 0) return undefined;
  const isOnPicture =
    above.length + below.length > 0 || styles.some(({ backgroundImage }) => backgroundImage !== "none");
  const isFaint = Math.max(...contrasts) < FAINTEST && !isOnPicture && style.textShadow === "none";
  return { id, isInDoubt, unseen: isFaint ? "transparent" : undefined };
}

export function examineTexts(texts: Sought[]): Examined[] {
  const byId = new Map(texts.map((sought) => [sought.id, sought]));
  return layout.texts.flatMap(([text, { id }, sight]) => {
    const sought = byId.get(id);
    return (sought && text.isConnected && examine(text, sight, sought)) || [];
  });
}
