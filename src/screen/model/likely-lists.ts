// Which of a page's lists a person would call "the list" or "the table".

import type { Kind } from "../../core/op/target.ts";
import { prefer } from "../../util/lists.ts";
import type { Thing } from "../things.ts";
import { holds, isControl, isTickable, textOf, textsIn } from "../things.ts";
import type { Collection } from "./collections.ts";
import { inContent } from "./collections.ts";
import { isOneLine } from "./lettering.ts";

export const isTabular = ({ form }: Collection) => form === "table";

/** Chips, lines of a paragraph or figures with captions: things that repeat, and are hardly what a page lists. */
export function isSlight({ rows, form }: Collection): boolean {
  const isTile = (row: Thing) =>
    textsIn(row).length < 4 && textsIn(row).some((text) => /^\d[\d,.]*%?$/.test(textOf(text)));
  return (
    form !== "table" &&
    rows
      .slice(0, 10)
      .every(
        (row) =>
          (isOneLine(row, 200) && textsIn(row).length < 2 && !holds(row, isTickable)) ||
          (isTile(row) && !holds(row, isControl)),
      )
  );
}

/** Of lists that nothing but their kind tells apart, those that a person would call so. */
export function likeliest(all: Collection[], kind?: Kind): Collection[] {
  const content = inContent(all);
  const tables = content.filter(isTabular);
  if (kind === "table") {
    const declared = tables.filter((each) => each.declared || each.rows.length > 1);
    return [declared, tables, all.filter(isTabular)].find((found) => found.length > 0) ?? [];
  }
  const firm = content.filter((each) => each.declared || !isSlight(each));
  return prefer(firm.length > 0 ? firm : content, ({ rows, form }) => rows.length > 0 || form === "table");
}
