// What every platform does to make ScreenNodes of its widgets.
import type { Box, ScreenNode } from "../../core/screen.ts";
import { isTickable } from "../../screen/things.ts";

export type Spot = [x: number, y: number];

/** The box of something that is on the screen, at a place that the platform does not tell. */
export const SOMEWHERE: Box = [0, 0, 1, 1];

export const everyNode = (node: ScreenNode): ScreenNode[] => [node, ...(node.children ?? []).flatMap(everyNode)];

export const centreOf = ({ box: [x, y, width, height] = [0, 0, 0, 0] }: ScreenNode): Spot => [
  Math.round(x + width / 2),
  Math.round(y + height / 2),
];

export function isOver({ box }: ScreenNode, [x, y]: Spot): boolean {
  return box !== undefined && x >= box[0] && x < box[0] + box[2] && y >= box[1] && y < box[1] + box[3];
}

/** From "[left,top][right,bottom]". */
export function boxOfCorners(corners = ""): Box | undefined {
  const [left = 0, top = 0, right = 0, bottom = 0] = corners.match(/-?\d+/g)?.map(Number) ?? [];
  return right > left && bottom > top ? [left, top, right - left, bottom - top] : undefined;
}

/** Gives a widget the words that it draws. On a Screen those are a node of their own, and beside a checkbox its label. */
export function showing(words: string | null | undefined, node: ScreenNode): ScreenNode {
  const { id, box, unseen, children = [], hints } = node;
  const isSaidInside = children.flatMap(everyNode).some(({ text }) => text === words);
  const own: ScreenNode[] =
    words && !isSaidInside ? [{ id: `${id}.text`, role: "text", text: words, box, unseen }] : [];
  const label = isTickable(node) && words ? { label: words } : undefined;
  return { ...node, breaks: "line", hints: { ...hints, ...label }, children: [...own, ...children] };
}

/** Toolkits list a container's widgets in the order in which they were added. */
export function inReadingOrder(nodes: ScreenNode[]): ScreenNode[] {
  if (nodes.some(({ box, unseen }) => !box && !unseen)) return nodes;
  const placed = nodes.filter(({ box }) => box);
  const compare = (one: ScreenNode, other: ScreenNode) => {
    const [[x, y], [otherX, otherY]] = [centreOf(one), centreOf(other)];
    const isLevel = Math.abs(y - otherY) < Math.min(one.box?.[3] ?? 0, other.box?.[3] ?? 0) / 2;
    return isLevel ? x - otherX : y - otherY;
  };
  return [...placed.sort(compare), ...nodes.filter(({ box }) => !box)];
}

/** A password is one dot for each character, whatever the platform shows. */
export const dotsFor = (value: string): string => "•".repeat([...value].length);

/** "com.shop:id/btn_addToCart" gives "btn add to cart". */
export const wordsOfId = (id: string): string =>
  id
    .replace(/^.*\//, "")
    .replace(/(?<=[a-z])(?=[A-Z])|[\W_]+/g, " ")
    .toLowerCase();
