// What a Target's kind and name match within one scope.
import type { Target } from "../core/op/target.ts";
import { isLandmarkKind } from "./areas.ts";
import { controls, isControlKind, type Use } from "./bind/controls.ts";
import { Name } from "./bind/names.ts";
import { collections } from "./model/collections.ts";
import { headerRowsOf, headersNamed, isWholeTable } from "./model/tables.ts";
import { isField, type Thing, type View } from "./things.ts";
import { columns, rows } from "./ways/in-tables.ts";
import { firstOf } from "./ways/query.ts";
import { areas, tabPanels } from "./ways/scopes.ts";
import { singleThings } from "./ways/single-things.ts";

export function matches(view: View, scope: Thing, pool: Thing[], target: Target, use: Use): Thing[] {
  const { kind, css } = target;
  const name = target.name && new Name(target.name, target.partial);
  if (css) return pool.filter((thing) => thing.selectors?.includes(css) && (!name || name.fitOf(thing) !== undefined));

  const query = { view, scope, pool, kind, name, use };
  switch (kind) {
    case "row":
      return rows(query, target.partial === true);
    case "column":
      return columns(query);
    case "columnheader":
      return name ? pool.filter(isWholeTable).flatMap((table) => headersNamed(table, name)) : singleThings(query);
    case "tableheader":
      return pool.filter(isWholeTable).flatMap(headerRowsOf);
    case "table":
    case "list":
      return firstOf(
        () => collections(view, pool, kind, name),
        // A link that is called "Cart" may open a list, but holds none of its items.
        () =>
          kind === "list" &&
          name &&
          controls(pool, "choose", "dropdown", name).filter((thing) => use !== "scope" || isField(thing)),
      );
    case "menu":
      return use === "scope" || !name
        ? firstOf(
            () => areas(query),
            () => singleThings(query),
          )
        : singleThings(query);
    case "tab":
      return use === "scope" ? tabPanels(query) : singleThings(query);
    default:
      return kind === undefined || kind === "text" || (isControlKind(kind) && !isLandmarkKind(kind))
        ? singleThings(query)
        : areas(query);
  }
}
