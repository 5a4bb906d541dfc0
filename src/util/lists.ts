/** `items.flatMap(each)`, for what is done to every step of a suite: Node 20's own is some ten times slower. */
export function flatMap<Item, Part>(
  items: readonly Item[],
  each: (item: Item, index: number) => readonly Part[],
): Part[] {
  // Most lists have one item, and the first push makes room for seventeen.
  if (items.length === 1) return each(items[0] as Item, 0).slice();
  const parts: Part[] = [];
  let index = 0;
  for (const item of items) for (const part of each(item, index++)) parts.push(part);
  return parts;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const members = groups.get(key);
    if (members) members.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The items of the lowest rank. An item with no rank is left out. */
export function bestOf<Item>(items: readonly Item[], rank: (item: Item) => number | undefined): Item[] {
  const ranks = items.map(rank);
  const lowest = ranks.reduce<number>((low, each) => Math.min(low, each ?? low), Number.POSITIVE_INFINITY);
  return items.filter((_, index) => ranks[index] === lowest);
}

/** Those that pass the test, if any does. */
export function prefer<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

/** Without repeats, among items that are plain data. */
export const distinctData = <Item>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];
