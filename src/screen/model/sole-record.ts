import { byIdentity } from "../../util/by-identity.ts";
import { gather } from "../geometry.ts";
import type { Thing } from "../things.ts";
import { hasText, holds, isControl, isEntry, isInside, isSeen, isShort, lineage, textWithout } from "../things.ts";
import type { Collection } from "./collections.ts";
import { collectionsIn } from "./collections.ts";
import { firstTextIn } from "./lettering.ts";
import { looksLikePager } from "./paging.ts";
import { isTitle, mayHoldRecords } from "./sections.ts";

/**
 * A section's one record has no others to be known by. A box of its own with a title is one; other words under the
 * section's title may be.
 */
export const soleRecordIn = (section: Thing): Collection | undefined => recordsOf(section)[0];

export const sureRecordIn = (section: Thing) => recordsOf(section).find(({ doubtful }) => doubtful.length === 0);

const recordsOf = byIdentity((section: Thing): Collection[] => {
  const [bar, ...body] = section.gathered ? section.children : [];
  if (!bar || collectionsIn(section).some(({ incidental }) => !incidental) || !mayHoldRecords(section)) return [];
  const isFurniture = (part: Thing) =>
    part.role === "form" ||
    !hasText(part) ||
    textWithout(part, isControl) === "" ||
    (isShort(part, 30) && looksLikePager(part));
  const contentOf = (parts: Thing[]): Thing[] => {
    const [only, ...rest] = parts.filter((part) => isSeen(part) && !isFurniture(part));
    const isWrapper =
      only &&
      rest.length === 0 &&
      !only.framed &&
      only.children.filter(hasText).some((child) => isFurniture(child) && child.breaks === "line" && !isControl(child));
    const wraps =
      only &&
      rest.length === 0 &&
      !only.framed &&
      only.children.filter(hasText).length === 1 &&
      only.children.some((child) => child.children.length > 0);
    return only ? (isWrapper || wraps ? contentOf(only.children) : [only, ...rest]) : [];
  };
  const [first, ...rest] = contentOf(body);
  if (!first) return [];
  const card = rest.length === 0 ? first : gather(first, [first, ...rest]);
  const hasTitle = lineage(firstTextIn(card) ?? card).some(
    (each) => isInside(each, card) && (isTitle(each) || each.role === "link"),
  );
  const isSure = rest.length === 0 && card.framed === true && hasTitle && !holds(card, isEntry);
  return [
    {
      thing: section,
      form: "cards",
      declared: false,
      headers: [],
      rows: [card],
      doubtful: isSure ? [] : [card],
      asides: new Map(),
      incidental: false,
    },
  ];
});
