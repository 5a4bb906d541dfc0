import type { Check } from "../../../core/op/check.ts";
import type { Target } from "../../../core/op/target.ts";
import { ownNamesOf, partsOf } from "../../targets.ts";

/** What a check expects, which must come from the sentence. For a thing that is shown or counted, that is its name. */
export function valuesOf(check: Check): string[] {
  switch (check.check) {
    case "see":
      return [check.text.text];
    case "shown":
    case "count":
      return ownNamesOf(check.target);
    case "reads":
    case "page":
      return [check.value.text];
    case "order":
      return check.texts.map(({ text }) => text);
    case "entries":
      return check.entries;
    case "table":
      return check.rows.flat();
    case "download":
      return [check.name, check.contains].filter((text) => text !== undefined);
    default:
      return [];
  }
}

/** Every Target in a check. */
export const targetsOf = (check: Check): Target[] =>
  [
    "target" in check ? check.target : undefined,
    "within" in check ? check.within : undefined,
    "near" in check ? check.near : undefined,
  ].flatMap(partsOf);

/** Where a check looks, which may be in the page's words. */
export const placesOf = (check: Check): Target[] =>
  targetsOf(check).slice(check.check === "shown" || check.check === "count" ? 1 : 0);

export const placeNamesOf = (check: Check): string[] => placesOf(check).flatMap(ownNamesOf);

/** It passes wherever in its scope the words stand. */
export const isPresence = (check: Check): boolean =>
  check.check === "see" ||
  check.check === "shown" ||
  ((check.check === "entries" || check.check === "table") && !check.exactly) ||
  (check.check === "reads" &&
    (check.target.kind === "column" ? !check.every : check.compare === "contains" && !check.target.name));
