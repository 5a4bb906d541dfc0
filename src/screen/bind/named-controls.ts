// The controls that a name means: by what they are called or, failing that, by what the name says of them.

import { FILTER_WORDS } from "../../locales/action-words.ts";
import { PAGE_SIZE, SELECT_ALL, TEXT_AREA } from "../../locales/page-words.ts";
import { prefer } from "../../util/lists.ts";
import { labelOf } from "../describe.ts";
import { isNew } from "../model/changes.ts";
import { rowAround } from "../model/collections.ts";
import { isSearchBox, looseLabel } from "../model/fields.ts";
import { isChrome } from "../model/incidental.ts";
import { isInOverlay } from "../model/notices.ts";
import { isInHeaderRow } from "../model/tables.ts";
import { markupMentions, mentions } from "../text/nouns.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { hasWord, isEntry, isPressed, outermost, seenInside } from "../things.ts";
import { fitsDescription, isPageAbout, topicOf } from "./borne-out.ts";
import type { Candidate, Sign } from "./candidate.ts";
import { allBy, byPrecedence, candidate, ifUnique, thingsOf } from "./candidate.ts";
import { controlCandidates } from "./controls.ts";
import { landmarkCandidates } from "./landmarks.ts";
import type { Name } from "./names.ts";
import type { Query } from "./query.ts";
import { acts } from "./query.ts";

export function namedControls(query: Query, name: Name): Candidate[] {
  const { pool } = query;
  const pagers = () => thingsOf(landmarkCandidates(pool, "pagination"));
  return byPrecedence(
    () => controlCandidates(query),
    () => !name.words.literal && (query.kind || query.use === "fill") && unlabelledFields(query, name),
    () => acts(query.use) && describedControls(query, name),
    () =>
      SELECT_ALL.test(name.key) &&
      allBy(
        "position",
        pool.filter((thing) => thing.role === "checkbox" && isInHeaderRow(thing)),
      ),
    () =>
      !name.words.literal &&
      PAGE_SIZE.test(name.key) &&
      allBy(
        "position",
        pagers().flatMap((pager) => seenInside(pager, ({ role }) => role === "combobox")),
      ),
  );
}

/** "The user search box", "the branch selector": the words only tell which one of its kind it is. */
function describedControls(query: Query, name: Name): Candidate[] {
  const { kind, pool } = query;
  if (name.words.literal || /\p{Lu}/u.test(name.words.text)) return [];
  if (kind === "searchbox") {
    const boxes = prefer(pool.filter(isSearchBox), (box) =>
      [labelOf(box), box.hints?.placeholder].some((words) => mentions(words, name.key)),
    );
    // The search box in a site's frame is the same on every page, whatever that page is about.
    const isMeant = ({ thing }: Candidate) =>
      fitsDescription(thing, name.key) || (!isChrome(thing) && isPageAbout(query.view, topicOf(name.key)));
    return ifUnique(allBy("description", boxes)).filter(isMeant);
  }
  const isOpener = (thing: Thing) => isPressed(thing) && hasWord(thing, /\b(dropdown|select|selector|picker|menu)\b/);
  const openers =
    kind === "dropdown" || kind === "menu"
      ? outermost(pool.filter((thing) => isOpener(thing) && markupMentions(thing.hints?.words, name.key)))
      : [];
  return ifUnique(allBy("class", openers));
}

/** A field with no words of its own may go by what it is: "the sort dropdown", "the text area". */
function unlabelledFields(query: Query, name: Name): Candidate[] {
  const { kind, target, use } = query;
  const fields = thingsOf(controlCandidates({ ...query, name: undefined })).filter(isEntry);
  const textboxes = fields.filter(({ role }) => role === "textbox");
  const lastWord =
    fold(target.phrase ?? "")
      .split(" ")
      .at(-1) ?? "";
  if (TEXT_AREA.test(name.key) || TEXT_AREA.test(lastWord))
    return allBy(
      "role",
      textboxes.filter(({ hints }) => !hints?.type),
    );
  // A table's filters are known by the columns that they stand under.
  if (FILTER_WORDS.test(name.key) && target.near) return allBy("position", fields);
  const unnamed = fields.filter((field) => !field.name && !hasCaption(field));
  // Where the step has said whose field it is, and that has only one to type in, the rest may describe it.
  const [only, other] = textboxes;
  if (only && !other && unnamed.includes(only) && use === "fill" && target.within?.side)
    return candidate(only, "description", fitsDescription(only, name.key) && "position");

  const onlyOne = (sign: Sign, among: Thing[], test: (field: Thing) => boolean) =>
    ifUnique(allBy(sign, among.filter(test)));
  const hasDroppedDown = (field: Thing) => isNew(query, field) && isInOverlay(field);
  const isLowerCase = !/^\p{Lu}/u.test(name.words.text);
  return byPrecedence(
    () => onlyOne("class", unnamed, (field) => markupMentions(field.hints?.words, name.key)),
    // The step before has just opened it, and nothing says that it is for something else.
    () =>
      isLowerCase &&
      use === "fill" &&
      onlyOne("description", fields, (field) => isNew(query, field)).filter(
        ({ thing }) => !hasCaption(thing) && thing.focused,
      ),
    () =>
      isLowerCase &&
      acts(use) &&
      kind === "dropdown" &&
      onlyOne("description", unnamed, (field) => !looseLabel(field) && !rowAround(field)).filter(
        ({ thing }) => fitsDescription(thing, name.key) || hasDroppedDown(thing),
      ),
  );
}

const hasCaption = ({ hints }: Thing) => Boolean(hints?.label || hints?.placeholder);
