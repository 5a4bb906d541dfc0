// Grids of cards that the page has cut into several rows.
import { gather, hasText, hasWord, isSeen, siblingsAfter, siblingsBefore, type Thing } from "./things.ts";

export const isCard = (thing: Thing) => thing.repeats === true && hasText(thing) && thing.breaks === "line";

export const gatherCards = (first: Thing, cards: Thing[]): Thing => ({ ...gather(first, cards), cards: true });

/** A grid with the rows of its make that adjoin it. */
export function wholeGrid(grid: Thing): Thing {
  if (grid.role !== "group" || !hasWord(grid, /\brow\b/)) return grid;
  const adjoining = (siblings: Thing[]) => {
    const end = siblings.findIndex(({ hints }) => hints?.words !== grid.hints?.words);
    return end < 0 ? siblings : siblings.slice(0, end);
  };
  const rows = [...adjoining(siblingsBefore(grid)).reverse(), grid, ...adjoining(siblingsAfter(grid))];
  const cards = rows.flatMap(({ children }) => children.filter((child) => isSeen(child) && hasText(child)));
  return rows.length > 1 ? gatherCards(rows[0] ?? grid, cards) : grid;
}
