// Whether some words are seen next to, above or below a thing.

import type { CheckOf } from "../../core/op/check.ts";
import type { Side, Target } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { anchorsOf, bind } from "../bind/bind.ts";
import { nearest, recordOfAnchor } from "../bind/nearness.ts";
import { isOnSide, onSameLine } from "../geometry.ts";
import { asCollection, collectionOfRow } from "../model/collections.ts";
import { areaAround, fieldArea } from "../model/fields.ts";
import type { PageState } from "../page-state.ts";
import { affirmsWords, containsWords, excerpt } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { closest, isField, isInside, seenInside, textOf, textsIn, textWithout } from "../things.ts";
import type { Finding } from "./finding.ts";
import { about, agreed, decided, inScope, missing, unknown } from "./finding.ts";
import { inText } from "./text-in-area.ts";

type See = CheckOf<"see">;

/** What stands over or under a table is outside the box that holds it. */
function besideList({ view }: PageState, list: Thing, { text, side }: See): Finding | undefined {
  const holders = textsIn(view.root).filter((each) => affirmsWords(textOf(each), text.text));
  const [holder] = [...nearest(holders, list, side), ...nearest(holders, list)];
  return holder && decided(true, excerpt(textOf(holder)), holder);
}

function onItsSide(finding: Finding, anchor: Thing, side?: Side): Finding {
  const words = finding.subject;
  const isLevel = words && onSameLine(words, anchor) && (side === "above" || side === "below") && isField(anchor);
  if (!side || !words || isLevel || isOnSide(words, side, anchor)) return finding;
  return unknown(message("doubt.otherSide"), words, finding.seen);
}

function byAnchor(page: PageState, check: See, anchor: Thing): Finding {
  const words = check.text.text;
  const isOfForm = isField(anchor) || closest(anchor, ({ role }) => role === "label") !== undefined;
  const row = isOfForm || check.side === "above" || check.side === "below" ? undefined : recordOfAnchor(anchor);
  const area = row ?? (isField(anchor) ? fieldArea(anchor) : areaAround(anchor, undefined));
  const bubbles = anchor.focused && anchor.invalid ? page.view.messages.filter(({ tone }) => tone === "error") : [];
  const notes = [anchor.hints?.description ?? "", ...bubbles.map(({ text }) => text)];
  const finding =
    (asCollection(anchor) && besideList(page, anchor, check)) ||
    inText(page, check, { thing: area, signs: ["position"] });
  if (finding.truth === "true") return onItsSide(finding, anchor, check.side);
  const note = notes.find((text) => containsWords(text, words));
  if (note)
    return affirmsWords(note, words) ? decided(true, note, anchor) : unknown(message("doubt.misleading"), anchor, note);
  if (finding.truth === "unknown") return finding;
  // Words by some other field or in another row are surely not by this one; anywhere else, they might be meant.
  const fields = isField(anchor)
    ? seenInside(page.view.root, (thing) => isField(thing) && !isInside(thing, anchor))
    : [];
  const rows = (row && collectionOfRow(row)?.rows) ?? [];
  const claimed = new Set(
    [...fields.map(fieldArea), ...rows].flatMap((each) => (each.gathered ? each.children : each)),
  );
  const rest = textWithout(
    row ? (collectionOfRow(row)?.thing ?? row) : page.view.root,
    (part) => claimed.has(part),
    "\n",
  );
  return containsWords(rest, words)
    ? unknown(message("doubt.notByField"), anchor)
    : { ...finding, seen: excerpt(textOf(area)) };
}

export function nearTarget(page: PageState, check: See, near: Target): Finding {
  const target = { within: check.within, ...near };
  if (!bind(page, target, "fill").miss) return about(page, target, "fill", (anchor) => byAnchor(page, check, anchor));
  return inScope(page, check.within, (_, scope) => {
    const { candidates, miss } = anchorsOf(page, [scope], near);
    return miss ? missing(miss) : agreed(candidates, (anchor) => byAnchor(page, check, anchor));
  });
}
