// What a name means when its value is read.

import { onSameLine } from "../geometry.ts";
import { fieldArea, isSearchBox } from "../model/fields.ts";
import { mainHeadings } from "../model/identity.ts";
import { firstTextIn } from "../model/lettering.ts";
import { titlesOver } from "../model/sections.ts";
import type { Thing } from "../things.ts";
import { closest, hasWord, isInside } from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, decisive, thingsOf } from "./candidate.ts";
import { columnCandidates } from "./columns.ts";
import { labelledValues } from "./labelled-values.ts";
import type { Name } from "./names.ts";
import type { Query } from "./query.ts";
import { sectionCandidates } from "./regions.ts";

/** The cells of a column that has the name. Under a title of its own, a table is no rival of what stands outside it. */
function cellsOfColumn(query: Query, others: Candidate[]): Candidate[] {
  return columnCandidates(query).flatMap(({ thing: column, signs }) => {
    const [title] = titlesOver(column);
    const isApart =
      title !== undefined &&
      others.length > 0 &&
      others.every(
        ({ thing }) =>
          thing.order < title.order &&
          !isSearchBox(thing) &&
          !closest(thing, (each) => hasWord(each, /\b(filters?|search|query)\b/)),
      );
    const isPageOwn = title !== undefined && mainHeadings(query.view.root)[0] === title;
    const isCounted = others.some(({ thing }) => column.children.some((cell) => isInside(thing, cell)));
    return !column.column || isCounted || (isApart && !isPageOwn) ? [] : allBy(signs[0], column.children);
  });
}

/** A field, a labelled value and a column that go by one name are rivals: a filter is often named like its column. */
export function valueCandidates(query: Query, name: Name, fields: Candidate[]): Candidate[] {
  const { pool, kind } = query;
  if (kind && kind !== "cell" && kind !== "text" && (kind !== "field" || decisive(fields).length > 0)) return fields;
  const isFieldsOwn = ({ thing }: Candidate) =>
    fields.some((field) => isInside(field.thing, thing) || isInside(thing, fieldArea(field.thing)));
  const labelled = labelledValues(pool, name).filter((each) => !isFieldsOwn(each));
  const sections = sectionCandidates(query).filter(({ signs }) => signs[0] === "title" || signs[0] === "name");
  // Under a title, the value is what comes first, and may be all of the section.
  const isUnder = (value: Thing, section: Thing) =>
    isInside(value, section) && !onSameLine(value, firstTextIn(section) ?? section);
  const widened = labelled.map((each) => ({
    ...each,
    section: thingsOf(sections).find((section) => isUnder(each.thing, section)),
  }));
  const single = [...fields, ...widened];
  return [...single, ...cellsOfColumn(query, decisive(single))];
}
