// Reads what a page draws only as it is scrolled.
import type { Screen, ScreenNode } from "../core/screen.ts";
import { readsAsProgress } from "../screen/text/progress.ts";
import { findNode, mergeRows, type Sample, textsLost, textsOf, withNode } from "./merge-rows.ts";
import type { Stop, Surface } from "./surface.ts";

/** A clock or a "Back to top" button also comes and goes, and is no row. */
const FEWEST_OF_A_LIST = 3;

export interface Scrolling {
  surface: Surface;
  /** A look at the settled page, or at one that has only been drawn. */
  observe(skims?: boolean): Promise<Screen>;
  deadline: number;
  /** Whether a Screen shows what is being looked for, so that there is no need to go on. */
  isFound(screen: Screen): boolean | Promise<boolean>;
  /** The area stays where that was found. */
  stays?: boolean;
}

export interface ScrolledThrough {
  /** The Screen on which it was found, or else the page at rest with all that the areas have shown. */
  screen: Screen;
  isFound: boolean;
  /** The areas whose end was not reached, or whose rows could not be put together. */
  unfinished: string[];
}

/** It has about as much to read as the last view had, and some of that is new: these are rows, and no placeholders. */
function hasRowsDrawn(area: ScreenNode | undefined, last: ScreenNode | undefined): boolean {
  if (!area || !last) return false;
  const [texts, known] = [textsOf(area), textsOf(last)];
  const fresh = new Set(texts.filter((text) => !known.includes(text)));
  return texts.length >= known.length * 0.7 && fresh.size >= FEWEST_OF_A_LIST && !texts.some(readsAsProgress);
}

async function visit(id: string, start: Screen, { surface, observe, deadline, isFound }: Scrolling) {
  const samples: Sample[] = [];
  let skimmed: Stop | undefined;
  while (Date.now() < deadline) {
    const next = await surface.scrollOn?.(id);
    // The end is known only on a settled page, since reaching it may ask for more.
    const stop = next ?? skimmed;
    if (!stop) return { samples, isAtEnd: true };
    let screen = await observe(next !== undefined);
    const last = samples.at(-1)?.area ?? findNode(start.root, id);
    skimmed = next && hasRowsDrawn(findNode(screen.root, id), last) ? next : undefined;
    if (next && !skimmed) screen = await observe();
    // What the scroll has asked for may be slow to come.
    while (!skimmed && screen.awaited && !start.awaited && Date.now() < deadline) screen = await observe();
    if (await isFound(screen)) return { samples, found: screen };
    const area = findNode(screen.root, id);
    if (!area || screen.pending) break;
    samples.push({ area, offset: stop.offset });
  }
  return { samples };
}

/** Whether something like a list came and went on the way. */
function isVirtual(screen: Screen, id: string, samples: Sample[]): boolean {
  const [atStart, atEnd] = [findNode(screen.root, id), samples.at(-1)];
  return Boolean(atStart && atEnd && textsLost(atEnd.area, [{ area: atStart, offset: 0 }, ...samples]).size > 0);
}

export async function scrollThrough(start: Screen, ids: string[], scrolling: Scrolling): Promise<ScrolledThrough> {
  const { surface, observe, stays } = scrolling;
  const visits = [];
  for (const id of ids) {
    const { samples, found, isAtEnd = false } = await visit(id, start, scrolling);
    const isWhole = isAtEnd && !isVirtual(start, id, samples);
    await surface.endScrolling?.(id, { goesBack: !(found && stays), isWhole });
    if (found) return { screen: found, isFound: true, unfinished: [] };
    visits.push({ id, samples, isAtEnd });
  }
  const screen = await observe();
  const unfinished: string[] = [];
  let { root } = screen;
  for (const { id, samples, isAtEnd } of visits) {
    const atRest = findNode(root, id);
    if (!atRest) continue;
    const lost = textsLost(atRest, samples);
    const isOfRows = lost.size >= FEWEST_OF_A_LIST || (lost.size > 0 && id !== root.children?.[0]?.id);
    const area = isOfRows ? mergeRows(atRest, samples) : atRest;
    for (const text of textsOf(area)) lost.delete(text);
    const isRead = isAtEnd && lost.size < FEWEST_OF_A_LIST;
    if (!isRead) unfinished.push(id);
    root = withNode(root, { ...area, unread: isRead ? undefined : { why: "unscrolled" } });
  }
  return { screen: { ...screen, root }, isFound: false, unfinished };
}
