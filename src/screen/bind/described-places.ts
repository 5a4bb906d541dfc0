// "The toolbar", "the status bar", 筛选栏: a part of the page that the tester describes, and the page does not name.
// It is taken to be all that nothing puts elsewhere, so a step in it must still find its own target, and only one.
import type { Kind, Target } from "../../core/op/target.ts";
import { NEUTRAL, PLACE_NOUN, STRIP_NOUN, TITLE_NOUN } from "../../locales/place-words.ts";
import { gather } from "../geometry.ts";
import { collectionOfRow, recordsAround } from "../model/collections.ts";
import { mainHeadings, subjectsOf } from "../model/identity.ts";
import { isChrome, isOnlyControl } from "../model/incidental.ts";
import { isInFront } from "../model/notices.ts";
import { runAround } from "../model/records.ts";
import { isTitle, titlesOver } from "../model/sections.ts";
import { mentions } from "../text/nouns.ts";
import { fold } from "../text/words.ts";
import type { Thing, View } from "../things.ts";
import {
  closest,
  hasText,
  hasWord,
  isControl,
  isField,
  isMarkedMessage,
  isPressed,
  isShort,
  lineage,
  outermost,
  textOf,
} from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { candidate } from "./candidate.ts";
import type { Query } from "./query.ts";

/** What a description says beyond the shape of the place: the "billing" of "the billing section". */
interface Description {
  words: string;
  topic: string;
  isStrip: boolean;
}

const STRIPS = new Set<Kind | undefined>(["navigation", "menu", "sidebar", "header", "footer", "dropdown"]);
const BOXES = new Set<Kind | undefined>(["region", "form", "main", "popup"]);

/** Absent where the words may be a name. A capital or quotes say that the page has them. */
export function descriptionOf(
  { kind, name, ordinal, ref, css, record, where, part }: Target,
  anyNoun = false,
): Description | undefined {
  if (ordinal || ref || css || record || where || part || name?.literal) return undefined;
  const words = fold(name?.text ?? "");
  const isPlainNoun = anyNoun && /^[a-z -]+$/.test(name?.text ?? "") && (!kind || kind === "list");
  if (!isPlainNoun && (kind ? !STRIPS.has(kind) && !BOXES.has(kind) : !PLACE_NOUN.test(words))) return undefined;
  const topic = (kind ? words : words.replace(PLACE_NOUN, "")).replace(NEUTRAL, "").trim();
  const isName = topic !== "" && /(?:^| )\p{Lu}/u.test(name?.text ?? "");
  return isName || (kind === "popup" && !name)
    ? undefined
    : { words, topic, isStrip: STRIPS.has(kind) || STRIP_NOUN.test(words) };
}

/** It has come up on this page since just before the last action. */
export function isNew({ view, before }: Pick<Query, "view" | "before">, thing: Thing): boolean {
  if (before?.root.id !== view.root.id) return false;
  const was = before.byId.get(thing.id);
  return !was || was.unseen !== undefined;
}

function liesAs(view: View, { box }: Thing, kind?: Kind): boolean {
  const [, , across = 1, down = 1] = view.root.box ?? [];
  if (!box) return true;
  const [x, y] = [(box[0] + box[2] / 2) / across, box[1] / down];
  if (kind === "sidebar") return x < 0.25 || x > 0.75;
  return kind === "header" ? y < 0.2 : kind !== "footer" || y > 0.6;
}

export const isListed = (thing: Thing) =>
  recordsAround(thing).some((row) => collectionOfRow(row)?.incidental === false && !isOnlyControl(row));

/** The smallest things that a step could be after: controls, and runs of words outside them. */
function piecesOf({ scope, pool }: Query): Thing[] {
  const parts = pool.filter(
    (thing) => isPressed(thing) || isField(thing) || (thing.text !== undefined && !closest(thing, isControl)),
  );
  return parts.filter(
    (part) => part !== scope && (part.text !== undefined ? hasText(part) : isControl(part) || isShort(part, 40)),
  );
}

/** The pieces that nothing puts outside the place. */
function possiblyIn(query: Query, { words, topic, isStrip }: Description): Thing[] {
  const { view, target } = query;
  const pageTitles = mainHeadings(view.root);
  const isTitledOtherwise = (thing: Thing) => {
    const [title] = titlesOver(thing).filter((each) => !pageTitles.includes(each));
    return title !== undefined && !mentions(textOf(title), topic);
  };
  const standsOut = (thing: Thing) =>
    thing.bold ||
    closest(thing, isTitle) ||
    lineage(thing)
      .slice(0, 4)
      .some((each) => hasWord(each, /title|head/));
  return piecesOf(query).filter(
    (thing) =>
      liesAs(view, thing, target.kind) &&
      isInFront(view, thing) &&
      !isListed(thing) &&
      (!TITLE_NOUN.test(words) || thing.text === undefined || standsOut(thing)) &&
      (isStrip || topic === "" || !isTitledOtherwise(thing)),
  );
}

const asArea = (scope: Thing, pieces: Thing[]) => {
  const runs = outermost(
    pieces.map((part) => (part.text === undefined ? part : (closest(part, isPressed) ?? runAround(part, scope)))),
  );
  return gather(
    scope,
    runs.map((run) => gather(run, [run], { breaks: "line" })),
  );
};

/** Where the page says nothing of the topic, the place is a mere guess, which only an action may go on with. */
export function describedPlace(query: Query): Candidate[] {
  const description = query.use === "scope" ? descriptionOf(query.target) : undefined;
  const pieces = description ? possiblyIn(query, description) : [];
  if (!description || pieces.length === 0) return [];
  const { topic } = description;
  const { view, scope } = query;
  const isOfPage = topic !== "" && subjectsOf(view, view.modal).some((words) => mentions(words, topic));
  const isOfTopic = (thing: Thing) =>
    (isOfPage && !isChrome(thing)) ||
    (isNew(query, thing) && !closest(thing, (each) => isMarkedMessage(each) || each.toast === true)) ||
    (thing.text !== undefined && mentions(textOf(runAround(thing, scope)), topic));
  const sure = topic === "" ? pieces : pieces.filter(isOfTopic);
  const found = candidate(asArea(scope, sure.length > 0 ? sure : pieces), "description", sure.length > 0 && "position");
  return found.map((each) => ({ ...each, wider: [scope] }));
}

/** All that may be in a described place, whatever its topic or its noun. */
export function widestPlace(query: Query): Candidate[] {
  const description = descriptionOf(query.target, true);
  return description ? candidate(asArea(query.scope, possiblyIn(query, description)), "description", "unique") : [];
}
