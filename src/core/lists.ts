/** `items.flatMap(each)`, for what is done to every step of a suite: Node 20's own is some ten times slower. */
export function flatMap<Item, Part>(
  items: readonly Item[],
  each: (item: Item, index: number) => readonly Part[],
): Part[] {
  const parts: Part[] = [];
  items.forEach((item, index) => {
    for (const part of each(item, index)) parts.push(part);
  });
  return parts;
}
