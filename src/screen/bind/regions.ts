// The parts of a page that a step can be limited to: dialogs, messages, titled sections, and the parts of those.

import type { Role } from "../../core/screen.ts";
import { iconWords } from "../../locales/icon-words.ts";
import { gather } from "../geometry.ts";
import { readsAsNote } from "../model/asides.ts";
import { collectionsIn, inContent, rowAround } from "../model/collections.ts";
import { isChrome } from "../model/incidental.ts";
import { dialogs, isMessageKind, messageBoxes } from "../model/notices.ts";
import { runAround } from "../model/records.ts";
import { isTitle, mayHoldRecords, ownPartOf, panelOf, reachOf, sectionUnder, titlesOf } from "../model/sections.ts";
import { tableTitledBy } from "../model/tables.ts";
import { isAbout, markupMentions, mentions } from "../text/nouns.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  innermost,
  isControl,
  isInside,
  isMarkedMessage,
  isPressable,
  isRow,
  lineage,
  outermost,
  rootOf,
  seenInside,
  siblingsBefore,
  textOf,
  textsIn,
  textWithout,
  wrapperOf,
} from "../things.ts";
import { isMarkedPlaceOf } from "./borne-out.ts";
import type { Candidate, Sign } from "./candidate.ts";
import { allBy, byPrecedence, candidate, ifUnique, keeping } from "./candidate.ts";
import { isInFormFor } from "./described-places.ts";
import { landmarkCandidates } from "./landmarks.ts";
import { Name, textsNamed } from "./names.ts";
import type { Query } from "./query.ts";
import { rowCandidates } from "./rows.ts";

const CONTAINERS = new Set<Role>([
  "dialog",
  "region",
  "form",
  "navigation",
  "sidebar",
  "list",
  "table",
  "radiogroup",
  "listbox",
  "menu",
  "frame",
  "group",
]);

/** Why a thing that is already known to be a dialog, a form or the like goes by this name. */
function signsOfTitle(area: Thing, name: Name): [Sign | undefined, Sign?] {
  const headings = seenInside(area, ({ role }) => role === "heading").slice(0, 2);
  const titles = [area.hints?.title, textOf(area).split("\n")[0], ...headings.map(textOf)];
  if (name.fit(area.name) !== undefined) return ["name"];
  if (titles.some((title) => name.fit(title) !== undefined)) return ["title"];
  if (area.hints?.ids?.includes(name.words.text)) return ["id", "shape"];
  if (name.words.literal) return [undefined];
  if ([area.name, ...titles].some((title) => mentions(title, name.words.text))) return ["mention", "shape"];
  return markupMentions(area.hints?.words, name.words.text) ? ["class", "shape"] : [undefined];
}

function asSection(title: Thing, ...signs: Candidate["signs"]): Candidate {
  const section = sectionUnder(title);
  return { thing: section.area, signs: section.unsure ? ["outerTitle"] : signs, wider: [reachOf(section)] };
}

/** The sections that markup gives this name, and those under such a title. */
export function sectionCandidates({ pool, name, scope }: Query): Candidate[] {
  if (!name) return [];
  const named = outermost(
    pool.filter(
      (thing) => CONTAINERS.has(thing.role) && thing.children.length > 0 && name.fit(thing.name) !== undefined,
    ),
  );
  const words = textsNamed(pool, name).filter(
    (text) => !named.some((area) => isInside(text, area) && area.role !== "group"),
  );
  const titled = words.flatMap((text) => {
    const around = lineage(text).slice(0, 4);
    // A title may end in a count or a button, but "Done" is not the title "Done last week".
    const rest = (title: Thing) =>
      textWithout(title, (part) => part === text || isPressable(part)).replace(/[^\p{L}]/gu, "");
    const title = around.find(({ role }) => role === "heading") ?? around.find(isTitle);
    if (title)
      return (name.fitOfText(title) !== undefined || rest(title) === "") && isInside(title, scope)
        ? asSection(title, "title")
        : [];
    const table = tableTitledBy(closest(text, ({ role }) => role === "columnheader") ?? text);
    if (table) return candidate(table, "title");
    if (closest(text, (each) => isPressable(each) || each.role === "row")) return [];
    const line = wrapperOf(text);
    const { area, bounded } = sectionUnder(line);
    if (area.children.length < 2) return [];
    if (line.role === "label" || (bounded && siblingsBefore(line).length === 0 && line.breaks))
      return asSection(line, "wordsBeside");
    return line.breaks === "line" ? asSection(line, "mention", "shape") : asSection(line, "mention");
  });
  return [...allBy("name", named), ...titled];
}

/** "In the cart" may mean its own list, and not what stands under a lesser title after it. */
export function listedPartOf({ thing, signs }: Candidate, mayEndAt: (subtitle: Thing) => boolean): Candidate[] {
  const [title, subtitle] = titlesOf(rootOf(thing)).filter((each) => isInside(each, thing));
  const own = title && subtitle && signs[0] === "title" && mayEndAt(subtitle) ? ownPartOf(title) : undefined;
  return own &&
    (inContent(collectionsIn(own)).length > 0 || (!mayHoldRecords(own) && textOf(own).split("\n").some(readsAsNote)))
    ? candidate(own, "title")
    : [];
}

/** For a paraphrase: a title that has the words among others, or a container whose class or id says them. */
export function looseSections(query: Query): Candidate[] {
  const { pool, name, view, scope } = query;
  if (!name) return [];
  const { text, literal } = name.words;
  const titles = literal
    ? []
    : titlesOf(view.root).filter((title) => isInside(title, scope) && isAbout(textOf(title), text));
  if (titles.length > 0) return ifUnique(titles.map((title) => asSection(title, "mention")));
  const words = literal ? [] : iconWords(name.key);
  const isId = (thing: Thing) => thing.hints?.ids?.includes(text) === true;
  const says = (thing: Thing) => isId(thing) || words.some((word) => isMarkedPlaceOf(thing, word));
  const isArea = (thing: Thing) =>
    thing.children.length > 0 && thing.parent?.role !== "page" && !closest(thing, isControl);
  const mentioned = pool.filter(
    (thing) => isArea(thing) && says(thing) && (isId(thing) || query.kind === "form" || !isInFormFor(thing, text)),
  );
  // A wrapper of most of the page may carry the word as a mere state: "filtered", "with-sidebar".
  const modest = mentioned.filter((thing) => textOf(thing).length < textOf(scope).length * 0.8);
  const areas = modest.length > 0 ? outermost(modest) : innermost(mentioned);
  // Nothing that a person sees says where it ends, so it may be any of the page that is not plainly something else.
  const isOther = (thing: Thing) =>
    isChrome(thing) || rowAround(thing) !== undefined || closest(thing, isMarkedMessage) !== undefined;
  const wider = (area: Thing) =>
    area.framed
      ? []
      : [
          gather(
            scope,
            textsIn(scope)
              .filter((each) => !isOther(each) && !isInside(each, area))
              .map((each) => runAround(each, scope)),
          ),
        ];
  return areas.map((area) => ({ thing: area, signs: [isId(area) ? "id" : "class", "shape"], wider: wider(area) }));
}

export function regionCandidates(query: Query): Candidate[] {
  const { pool, name, kind = "region" } = query;
  const isDialog = kind === "dialog" || kind === "popup";
  if (isMessageKind(kind)) {
    const part = name && new Name(name.words, true);
    return allBy(
      "role",
      messageBoxes(pool, kind).filter((box) => !part || part.fit(textOf(box)) !== undefined),
    );
  }
  const ofKind = isDialog
    ? allBy("role", dialogs(pool, kind))
    : kind === "region"
      ? allBy(
          "role",
          pool.filter(({ role }) => role === "region"),
        )
      : landmarkCandidates(pool, kind);
  if (!name) return ofKind;
  const titled = () =>
    keeping(
      ofKind.flatMap(({ thing }) => candidate(thing, ...signsOfTitle(thing, name))),
      innermost,
    );
  if (isDialog || kind === "frame") return titled();
  const cards = () =>
    rowCandidates({ ...query, target: { kind: "row", name: name.words }, use: "scope" }).filter(
      ({ thing, signs }) => !isRow(thing) && signs[0] === "key",
    );
  return byPrecedence(
    () => kind !== "region" && titled(),
    // A card's heading stands over the rest of that card, which is the same place.
    () => kind === "region" && cards(),
    // A title that is no heading may or may not start another section.
    () =>
      sectionCandidates(query).flatMap((each) => [
        each,
        ...listedPartOf(each, (subtitle) => subtitle.role !== "heading"),
      ]),
    () => looseSections(query),
  );
}

export function tabPanels(query: Query): Candidate[] {
  const { pool, name } = query;
  const tabs = pool.filter((thing) => thing.role === "tab" && name?.fitOf(thing) !== undefined);
  return tabs.length > 0
    ? allBy(
        "title",
        tabs.flatMap((tab) => panelOf(tab) ?? []),
      )
    : regionCandidates({ ...query, kind: "region" });
}
