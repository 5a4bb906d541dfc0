// The page's half of the test by pixels: a text is painted if the picture changes when its ink is taken away.
import type { Box } from "../../../core/screen.ts";
import type { Sought } from "../../surface.ts";
import { scrolls } from "./covers.ts";
import { lineage } from "./dom.ts";
import { drawn } from "./natives.ts";
import { originInWindow, rangeFor } from "./painted.ts";
import { nodeOf } from "./registry.ts";

const HIGHLIGHT = "sayso-blank";

let sheet: CSSStyleSheet | undefined;
let inView: Range[] = [];
const styled = new Set<Document | ShadowRoot>();
const scrolled = new Map<Element, [left: number, top: number]>();

const rectsOf = (range: Range) => [...range.getClientRects()].filter(({ width, height }) => width >= 1 && height >= 1);

function isInView(range: Range): boolean {
  const parent = range.startContainer.parentElement;
  const ports = (parent ? lineage(parent) : []).filter(scrolls).map((port) => port.getBoundingClientRect());
  const { left, top, width, height } = range.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return [new DOMRect(0, 0, innerWidth, innerHeight), ...ports].every(
    (port) => x > port.left && x < port.right && y > port.top && y < port.bottom,
  );
}

/** Scrolls to the first text if none is in view, and gives the place in the window of each line of those that then are. */
export async function showTexts(texts: Sought[]): Promise<Record<string, Box[]>> {
  const ranges = texts.flatMap(({ id, words }) => {
    const text = nodeOf(id);
    return text instanceof Text && "highlights" in CSS ? [{ id, range: rangeFor(text, words) }] : [];
  });
  const first = ranges[0]?.range.startContainer.parentElement;
  // A frame would scroll its parents too, which it could not put back.
  if (first && window === top && !ranges.some(({ range }) => isInView(range))) {
    for (const element of lineage(first))
      if (!scrolled.has(element)) scrolled.set(element, [element.scrollLeft, element.scrollTop]);
    first.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    await drawn();
  }
  const shown = ranges.filter(({ range }) => isInView(range));
  inView = shown.map(({ range }) => range);
  const { x, y } = originInWindow();
  const boxOf = ({ left, top, width, height }: DOMRect): Box => [left + x, top + y, width, height];
  return Object.fromEntries(shown.map(({ id, range }) => [id, rectsOf(range).map(boxOf)]));
}

/** A highlight changes neither the document nor its layout. */
export function blankTexts(isBlank: boolean): void {
  if (!isBlank) return void CSS.highlights?.delete(HIGHLIGHT);
  sheet ??= new CSSStyleSheet();
  sheet.replaceSync(`::highlight(${HIGHLIGHT}) { color: transparent; -webkit-text-fill-color: transparent }`);
  for (const root of inView.map((range) => range.startContainer.getRootNode() as Document | ShadowRoot)) {
    if (!styled.has(root)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    styled.add(root);
  }
  CSS.highlights.set(HIGHLIGHT, new Highlight(...inView));
}

export async function restoreTexts(): Promise<void> {
  blankTexts(false);
  for (const root of styled) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
  styled.clear();
  for (const [element, [left, top]] of scrolled) element.scrollTo({ left, top, behavior: "instant" });
  if (scrolled.size > 0) await drawn();
  scrolled.clear();
}
