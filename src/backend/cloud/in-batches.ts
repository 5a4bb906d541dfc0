const REQUESTS_AT_ONCE = 32;

/** `Promise.all` over a list that may be too long to ask the bucket for at once. */
export async function inBatches<Item, Result>(items: Item[], each: (item: Item) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (let at = 0; at < items.length; at += REQUESTS_AT_ONCE)
    results.push(...(await Promise.all(items.slice(at, at + REQUESTS_AT_ONCE).map(each))));
  return results;
}
