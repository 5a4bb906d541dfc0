// The values that a label stands for, outside any table with headers.

import { gapBetween, gather, inSameColumn, onSameLine } from "../geometry.ts";
import { valuesInLines, valuesOfLabel } from "../model/pairs.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  hasText,
  innermost,
  isInside,
  isPressable,
  isPressed,
  isShort,
  lineage,
  textOf,
  textWithout,
  wrapperOf,
} from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, candidate } from "./candidate.ts";
import { type Name, textsNamed } from "./names.ts";

const FARTHEST_UNDER = 64;

/** What comes next in the markup must also be drawn with its label: in its line, or just over or under it. */
function isBy(label: Thing, value: Thing): boolean {
  const [, down] = gapBetween(label, value);
  return down === 0 || (down <= FARTHEST_UNDER && inSameColumn(wrapperOf(label), value));
}

/** The values that follow a label among some things. */
export function labelledValues(pool: Thing[], name: Name): Candidate[] {
  const beside = textsNamed(pool, name).flatMap((label) => {
    const sign = lineage(label)
      .slice(0, 3)
      .some(({ role, heads }) => role === "label" || heads)
      ? "label"
      : "wordsBeside";
    // A title's own "hide" or "edit" is no value.
    const isTool = (value: Thing) =>
      closest(label, ({ role }) => role === "heading") &&
      hasText(value) &&
      onSameLine(value, label) &&
      textWithout(gather(value, [value]), (part) => isPressed(part) || part.role === "label").replace(
        /[[\]()]/g,
        "",
      ) === "";
    return valuesOfLabel(label)
      .filter((value) => !isTool(value))
      .flatMap((value) => candidate(value, sign === "label" || isBy(label, value) ? sign : "mention"));
  });
  const isLabel = (words: string) => name.fit(words) !== undefined;
  const start = name.key.slice(0, 2);
  const blocks = pool.filter(
    (thing) =>
      thing.role !== "text" &&
      isShort(thing, 200) &&
      fold(textOf(thing)).includes(start) &&
      !closest(thing, isPressable),
  );
  const lines = innermost(blocks.filter((block) => valuesInLines(block, isLabel).length > 0));
  const unread = lines.filter((line) => !beside.some(({ thing }) => isInside(thing, line)));
  return [
    ...beside,
    ...allBy(
      "wordsBeside",
      unread.flatMap((line) => valuesInLines(line, isLabel)),
    ),
  ];
}
