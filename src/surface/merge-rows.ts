// A virtual list draws only the rows in view, often in the same few elements. This puts the rows of every view in one list.
import type { ScreenNode } from "../core/screen.ts";

/** An area as it was at one stop, and how far it was scrolled from where it rests. */
export interface Sample {
  area: ScreenNode;
  offset: number;
}

interface Row {
  node: ScreenNode;
  text: string;
  top: number;
}

export const textsOf = (node: ScreenNode): string[] =>
  node.unseen ? [] : node.text?.trim() ? [node.text.trim()] : (node.children?.flatMap(textsOf) ?? []);

const topOf = ({ box }: ScreenNode) => box?.[1] ?? 0;
const leftOf = ({ node }: Row) => node.box?.[0] ?? 0;

/** The texts that some stop had and the area at rest has not. */
export function textsLost(area: ScreenNode, samples: Sample[]): Set<string> {
  const kept = new Set(textsOf(area));
  return new Set(samples.flatMap((sample) => textsOf(sample.area)).filter((text) => !kept.has(text)));
}

/** The way down to the node whose children are the rows: the one with the most new lines, and then the most lines. */
function pathToRows(area: ScreenNode, lost: Set<string>): number[] {
  let best = { path: [] as number[], score: 0 };
  function search(node: ScreenNode, path: number[]): void {
    const lines = (node.children ?? []).filter((child) => child.box && textsOf(child).length > 0);
    const fresh = lines.filter((child) => textsOf(child).some((text) => lost.has(text)));
    const score = new Set(fresh.map(topOf)).size + new Set(lines.map(topOf)).size;
    if (fresh.length > 0 && score > best.score) best = { path, score };
    for (const child of fresh) search(child, [...path, node.children?.indexOf(child) ?? 0]);
  }
  search(area, []);
  return best.path;
}

const follow = (node: ScreenNode | undefined, path: number[]) =>
  path.reduce((inner, index) => inner?.children?.[index], node);

export function findNode(node: ScreenNode, id: string | undefined): ScreenNode | undefined {
  if (node.id === id) return node;
  for (const child of node.children ?? []) {
    const found = findNode(child, id);
    if (found) return found;
  }
  return undefined;
}

export const withNode = (root: ScreenNode, node: ScreenNode): ScreenNode =>
  root.id === node.id ? node : { ...root, children: root.children?.map((child) => withNode(child, node)) };

/** An id with a "/" part stands for its element, which by now may be another row. */
const moved = (node: ScreenNode, down: number, mark: string): ScreenNode => ({
  ...node,
  id: node.id + mark,
  box: node.box && [node.box[0], node.box[1] + down, node.box[2], node.box[3]],
  children: node.children?.map((child) => moved(child, down, mark)),
});

const rowsOf = (holder: ScreenNode | undefined): Row[] =>
  (holder?.children ?? [])
    .map((node) => ({ node, text: textsOf(node).join("\n"), top: topOf(node) }))
    .filter(({ node, text }) => text && node.box);

/** Lists correct their guesses of heights as they go, so a row that two stops share says best how far apart they are. */
function shiftBetween(earlier: Row[], later: Row[], scrolled: number): number {
  const only = (rows: Row[], text: string) => rows.filter((row) => row.text === text).length === 1;
  const shifts = later
    .filter(({ text }) => only(later, text) && only(earlier, text))
    .map(({ text, top }) => (earlier.find((row) => row.text === text)?.top ?? 0) - top)
    // A header that sticks has not moved, and a row that only reads the same is far from where it should be.
    .filter((shift) => Math.abs(shift - scrolled) < Math.abs(scrolled) / 4);
  return shifts[0] ?? scrolled;
}

/** The area with all of its rows, each at the place that it would have if all were drawn. */
export function mergeRows(area: ScreenNode, samples: Sample[]): ScreenNode {
  const lost = textsLost(area, samples);
  const countLost = (sample: Sample) => textsOf(sample.area).filter((text) => lost.has(text)).length;
  const richest = samples.reduce((most, sample) => (countLost(sample) > countLost(most) ? sample : most));
  const path = pathToRows(richest.area, lost);
  const holderIn = (node: ScreenNode) => findNode(node, follow(richest.area, path)?.id) ?? follow(node, path);
  const holder = holderIn(area);
  if (!holder) return area;

  const merged: Row[] = [];
  let last = { rows: [] as Row[], offset: 0, down: 0 };
  const stops = [{ area, offset: 0 }, ...samples].sort((one, other) => one.offset - other.offset);
  for (const [index, stop] of stops.entries()) {
    const rows = rowsOf(holderIn(stop.area));
    const down = last.down + shiftBetween(last.rows, rows, stop.offset - last.offset);
    const earlier = merged.slice();
    for (const { node, text, top } of rows) {
      const sticks = last.rows.some((row) => row.node.id === node.id && row.text === text && row.top === top);
      const row = { node: moved(node, down, stop.area === area ? "" : `/${index}`), text, top: top + down };
      const near = Math.max(2, (node.box?.[3] ?? 0) / 3);
      const twin = earlier.findLast((each) => Math.abs(each.top - row.top) < near && leftOf(each) === leftOf(row));
      if (!twin && !sticks) merged.push(row);
      // A row may show a placeholder until it has been in view.
      else if (twin && (text.length > twin.text.length || (stop.area === area && text === twin.text)))
        Object.assign(twin, row);
    }
    last = { rows, offset: stop.offset, down };
  }
  merged.sort((one, other) => one.top - other.top || leftOf(one) - leftOf(other));
  return withNode(area, { ...holder, children: merged.map(({ node }) => node) });
}
