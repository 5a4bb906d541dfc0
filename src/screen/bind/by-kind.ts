// What a Target's kind and name may mean within one scope.

import { byIdentity } from "../../util/by-identity.ts";
import { gather, isAt } from "../geometry.ts";
import { isNew } from "../model/changes.ts";
import { collectionOfRow, collectionsIn } from "../model/collections.ts";
import { mainHeadings } from "../model/identity.ts";
import { isOpenMenu } from "../model/notices.ts";
import { runAround } from "../model/records.ts";
import type { Thing } from "../things.ts";
import { closest, collect, dialogOf, isControl, isField, isSeen, outermost } from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, byPrecedence, candidate, thingsOf } from "./candidate.ts";
import { columnCandidates, headerCandidates } from "./columns.ts";
import { controlCandidates, isControlKind } from "./controls.ts";
import { describedPlace } from "./described-places.ts";
import { isLandmarkKind, landmarkCandidates } from "./landmarks.ts";
import { listCandidates } from "./lists.ts";
import { namedCandidates } from "./named.ts";
import { partsOf } from "./parts.ts";
import type { Query } from "./query.ts";
import { acts } from "./query.ts";
import { regionCandidates, sectionCandidates, tabPanels } from "./regions.ts";
import { rowCandidates } from "./rows.ts";
import { selectorCandidates } from "./selectors.ts";

/** Boxes of commands that are open, where no list of options is open. */
function droppedMenus({ pool }: Query): Candidate[] {
  if (pool.some(({ role, native }) => role === "option" && !native)) return [];
  return outermost(pool.filter(isOpenMenu)).flatMap((menu) => candidate(menu, "class", "shape"));
}

/** The list of choices that the last action dropped down, over the page's own lists. */
function openedLists(query: Query): Candidate[] {
  const isOpened = (thing: Thing) =>
    isNew(query, thing) &&
    (thing.role === "menu" ||
      thing.role === "listbox" ||
      (thing.role === "list" && closest(thing, ({ floats }) => floats === true) !== undefined && !dialogOf(thing)));
  return allBy("role", outermost(query.pool.filter(isOpened)));
}

export const candidatesFor = (query: Query): Candidate[] =>
  byPrecedence(
    () => candidatesOfKind(query),
    // A popup may be a window of its own, which is then the one in front.
    () =>
      query.kind === "popup" &&
      !query.name &&
      query.use === "scope" &&
      query.view.tabs > 1 &&
      candidate(query.scope, "role"),
    () => describedPlace(query),
  );

/** Where a sidebar is on that side, a line of the content is not, though its words may start in that half. */
function isBesideSidebar({ view, target: { place } }: Query, run: Thing): boolean {
  if ((place !== "left" && place !== "right") || isAt(view, run, place)) return false;
  return sidebarsOf(view.root).some((sidebar) => isAt(view, sidebar, place));
}

const sidebarsOf = byIdentity((root: Thing) => thingsOf(landmarkCandidates(collect(root, isSeen), "sidebar")));

function candidatesOfKind(query: Query): Candidate[] {
  const { pool, scope, kind, name, use, target } = query;
  if (target.css) return selectorCandidates(query, target.css);
  if (target.place && !kind && !name && use === "scope") {
    const parts = pool.filter((thing) => (thing.text !== undefined && !closest(thing, isControl)) || isControl(thing));
    const runs = outermost(parts.map((part) => (isControl(part) ? part : runAround(part, scope))));
    const wider = runs.filter((run) => isBesideSidebar(query, run));
    const apart = runs.filter((run) => !wider.includes(run)).map((run) => gather(run, [run], { breaks: "line" }));
    return candidate(gather(scope, apart, { box: parts[0]?.box }), "position").map((each) => ({ ...each, wider }));
  }
  // A mailbox's messages are no notices.
  if (kind === "message" && name && acts(use)) return namedCandidates({ ...query, kind: undefined });
  switch (kind) {
    case "row":
      return rowCandidates(query);
    case "column":
      // A board's columns are sections.
      return byPrecedence(
        () => columnCandidates(query),
        () =>
          !collectionOfRow(scope) &&
          sectionCandidates(query).filter(({ signs }) => signs[0] === "title" || signs[0] === "name"),
      );
    case "columnheader":
      return headerCandidates(query);
    case "tableheader":
      return collectionsIn(scope).flatMap(({ headers: [first, ...rest] }) =>
        first ? candidate(gather(first, [first, ...rest]), "role") : [],
      );
    case "table":
    case "list":
      return byPrecedence(
        () => kind === "list" && !name && openedLists(query),
        () => listCandidates(query),
        // A link that is called "Cart" may open a list, but holds none of its items.
        () =>
          kind === "list" &&
          name &&
          controlCandidates({ pool, use: "choose", kind: "dropdown", name }).filter(
            ({ thing }) => acts(use) || isField(thing),
          ),
      );
    case "header":
    case "footer":
      return scope.role === "page" || scope.role === "frame" ? regionCandidates(query) : partsOf(scope, kind);
    case "heading":
      // "The heading" is the page's own, and not the site's name.
      return byPrecedence(
        () =>
          !name &&
          (use === "read" || target.noun !== undefined) &&
          scope.role === "page" &&
          target.ordinal === undefined &&
          allBy(
            "role",
            mainHeadings(scope).filter((each) => pool.includes(each)),
          ),
        () => namedCandidates(query),
      );
    case "menu":
      return byPrecedence(
        () => (use === "scope" || !name) && regionCandidates(query),
        () => namedCandidates(query),
      );
    case "dropdown":
      // With no name, what a step looks in is the list of commands that has dropped down.
      return byPrecedence(
        () => !name && use === "choose" && openedLists(query),
        () => !name && use === "scope" && droppedMenus(query),
        () => namedCandidates(query),
      );
    case "tab":
      return use === "scope" ? tabPanels(query) : namedCandidates(query);
    default:
      return kind === undefined || kind === "text" || (isControlKind(kind) && !isLandmarkKind(kind))
        ? namedCandidates(query)
        : regionCandidates(query);
  }
}
