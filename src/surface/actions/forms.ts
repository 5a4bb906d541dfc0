import type { ActionOf } from "../../core/op/action.ts";
import { FILTER_WORDS, SEARCH_BUTTON, SUBMIT_BUTTON } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { bind } from "../../screen/bind/bind.ts";
import { isCalled } from "../../screen/bind/called.ts";
import { Name } from "../../screen/bind/names.ts";
import { nameThing } from "../../screen/describe.ts";
import { readsAsNote } from "../../screen/model/asides.ts";
import { subjectsOf } from "../../screen/model/identity.ts";
import type { PageState } from "../../screen/page-state.ts";
import { containsWords, isSameText } from "../../screen/text/words.ts";
import {
  allTextOf,
  closest,
  collect,
  isField,
  isPressable,
  lineage,
  seenInside,
  type Thing,
  textOf,
  type View,
} from "../../screen/things.ts";
import { ambiguousTarget, missedTarget } from "../explain.ts";
import type { Act } from "./act.ts";
import { closestTo, leadsAway, submitButtons, theOne } from "./conventions.ts";
import { clickExpecting, requireOutcome, type Shortfall, unproven } from "./outcomes.ts";
import { hasReacted, namesObstacle, newTexts } from "./reactions.ts";
import { notVouchedFor, objection, turnedAway } from "./refusals.ts";
import { sameControl } from "./same-control.ts";
import { typeInto } from "./typing.ts";
import { showsResults } from "./vouching.ts";

export async function submit(act: Act, { target }: ActionOf<"submit">): Promise<void> {
  const pick = (page: PageState) => {
    const named = target && bind(page, target, "scope");
    if (named?.miss && target?.name) return missedTarget(named.miss);
    if (target?.name && named && named.things.length > 1) return ambiguousTarget(target, named.things);
    const anchor = named?.things.length === 1 ? named.things[0] : page.previous;
    return theOne(submitButtons(page, anchor, SUBMIT_BUTTON), message("act.submitButton"));
  };
  // The browser submits a form by its own button. Any other is known to have done so only by what follows.
  await act.persist(pick, (button, { view: before }) =>
    button.hints?.type === "submit"
      ? act.click(button)
      : clickExpecting(act, button, ({ view }) =>
          hasReacted(before, view) ? undefined : unproven(message("act.noReaction", nameThing(button))),
        ),
  );
}

const SEARCH = new Name({ text: "search", literal: false });

/** A link called Search leads to a page for searching, and would leave the query behind. */
function searchButtons(box: Thing): Thing[] {
  const around = lineage(box).slice(0, 6);
  const scope = around.find(({ role }) => role === "form") ?? around.at(-1) ?? box;
  const isSearch = (thing: Thing) => isCalled(thing, SEARCH_BUTTON) || SEARCH.fitOf(thing) !== undefined;
  const sends = (thing: Thing) =>
    isPressable(thing) && !leadsAway(thing) && !closest(thing, ({ role }) => role === "label");
  return closestTo(
    box,
    seenInside(scope, (thing) => sends(thing) && isSearch(thing)),
  );
}

/** The page's only field may be one for comments, where Enter would post the query. */
function isForSearching(box: Thing, page: PageState): boolean {
  const { label, placeholder } = box.hints ?? {};
  return (
    bind(page, { kind: "searchbox" }, "look").things.some(({ id }) => id === box.id) ||
    FILTER_WORDS.test([box.name, label, placeholder].join(" ")) ||
    searchButtons(box).length > 0
  );
}

/** A note about a search says that it found nothing, or how many, or repeats the query. */
function unvouched(act: Act, query: string, box: Thing, before: View, after: View): Shortfall {
  if (!act.isUntested || query === "" || query === box.value) return undefined;
  if (newTexts(before, after).some((text) => readsAsNote(textOf(text)) && !namesObstacle(textOf(text))))
    return undefined;
  const refusal = objection(before, after) ?? after.messages.find(({ alert, native }) => alert || native)?.text;
  return refusal || !showsResults(query, before, after) ? notVouchedFor(box, refusal) : undefined;
}

function unsearched(query: string, box: Thing, before: View, after: View): Shortfall {
  if (query === "" || query === box.value) return undefined;
  if (!hasReacted(before, after, box)) return unproven(message("act.searchUnanswered", query, nameThing(box)));
  if (after.root.id === before.root.id) return undefined;
  const inAddress = [...new URL(after.url, "http://localhost").searchParams.values()];
  const traces = [...inAddress, textOf(after.root), ...seenInside(after.root, isField).map(({ value }) => value ?? "")];
  const hasArrived = traces.some((text) => text.toLowerCase().includes(query.trim().toLowerCase()));
  return hasArrived || after.url.includes(encodeURIComponent(query))
    ? undefined
    : unproven(message("act.queryLost", query));
}

/** In "search the archived notes", a link called Archived leads to them, unless this page says that it has them. */
function wayToOtherPart(view: View, searched = ""): Thing | undefined {
  const qualifiers = searched
    .split(" ")
    .slice(0, -1)
    .filter((word) => !subjectsOf(view).some((subject) => containsWords(subject, word)));
  const leadsThere = (thing: Thing) =>
    ["link", "tab", "menuitem"].includes(thing.role) && qualifiers.some((word) => isSameText(allTextOf(thing), word));
  return collect(view.root, leadsThere)[0];
}

export async function search(act: Act, { query, aside }: ActionOf<"search">): Promise<void> {
  await act.on({ kind: "searchbox" }, "fill", async (box, page) => {
    if (!isForSearching(box, page))
      act.halt("unverifiable", message("act.notForSearching", nameThing(box)), { paraphrase: true });
    const elsewhere = wayToOtherPart(page.view, aside);
    if (elsewhere)
      act.halt("unverifiable", message("act.searchElsewhere", allTextOf(elsewhere).trim()), { paraphrase: true });
    const typed = await typeInto(act, box, query);
    if (typed.dispatch === "not-dispatched") return typed;
    const [button, other] = searchButtons(sameControl(await act.look(), box) ?? box);
    const clicked = button && !other ? await act.click(button) : undefined;
    // The field's own suggestions may lie over the button.
    if (clicked?.dispatch !== "completed") await act.sendOnce(box, () => act.surface.press("Enter"));
    await requireOutcome(
      act,
      ({ view }) =>
        turnedAway(act, box, page.view, view) ??
        unsearched(query, box, page.view, view) ??
        unvouched(act, query, box, page.view, view),
    );
    return typed;
  });
}
