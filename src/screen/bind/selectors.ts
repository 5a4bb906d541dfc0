// A quotation that reads as a CSS selector.

import type { Target, Words } from "../../core/op/target.ts";
import { isPressable, textOf } from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { allBy } from "./candidate.ts";
import type { Query } from "./query.ts";

/** "#news" may be a hashtag, so a selector that matches nothing stands for its very words. */
export const wordsOfSelector = ({ css, name }: Target): Words | undefined =>
  css && !name ? { text: css, literal: true } : undefined;

export function selectorCandidates({ pool, name, target }: Query, css: string): Candidate[] {
  const selected = pool.filter((thing) => thing.selectors?.includes(css) && (!name || name.fitOf(thing) !== undefined));
  const words = wordsOfSelector(target);
  if (selected.length > 0 || !words) return allBy("selector", selected);
  return allBy(
    "text",
    pool.filter((thing) => isPressable(thing) && textOf(thing) === words.text),
  );
}
