import type { CheckOf } from "../../core/op/check.ts";
import type { Words } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { bindAll } from "../bind/bind.ts";
import type { Search } from "../bind/binding.ts";
import { descriptionOf } from "../bind/described-places.ts";
import { Name } from "../bind/names.ts";
import { signOfRow } from "../bind/row-names.ts";
import { collectionOfRow, rowAround } from "../model/collections.ts";
import { isOnlyControl } from "../model/incidental.ts";
import { detailsOf } from "../model/records.ts";
import { titlesOf, titlesOver } from "../model/sections.ts";
import { isOnePiece, read } from "../model/values.ts";
import type { PageState } from "../page-state.ts";
import { isNearly } from "../text/likeness.ts";
import { containsWords, excerpt, isSameText } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { closest, holds, isField, isInside, isMarkedMessage, rootOf, textOf, textsIn } from "../things.ts";
import { containedBeyondValue } from "./beyond-value.ts";
import { compare, compareShown } from "./compare.ts";
import { describedValue, doubtGuessedValue } from "./described.ts";
import type { Finding } from "./finding.ts";
import { about, covering, decided, isGuessed, unknown } from "./finding.ts";
import { see } from "./see.ts";
import { isOtherValue } from "./sightings.ts";

type Reads = CheckOf<"reads">;

/** One finding for several values: true if some holds or, with `every`, if all do. */
function overCells(cells: Thing[], every: boolean, check: Reads, area: Thing): Finding {
  if (cells.length === 0)
    return every ? unknown(message("doubt.noRows")) : covering(area, decided(false, message("seen.noRows")));
  const findings = cells.map((cell) => readsOne(cell, check));
  // "Each is not X" is the negation of "some is X".
  const settling = every && !check.not ? "false" : "true";
  const doubtful = findings.find(({ truth }) => truth !== "true" && truth !== "false");
  const seen = excerpt(
    cells
      .slice(0, 20)
      .map((cell) => read(cell).text)
      .join(", "),
  );
  return (
    findings.find(({ truth }) => truth === settling) ??
    doubtful ??
    covering(area, decided(settling === "false", seen, cells[0]))
  );
}

/** "The first row is Ann" holds of the row that is called so. A row that the step has named may be any of its values. */
function rowIs(row: Thing, { target, value }: Reads, whole: Finding): Finding {
  const sign = signOfRow(row, new Name({ ...value, literal: true }));
  const isDetail = () => detailsOf(row).some(({ text }) => isSameText(text, value.text));
  if (sign === "key" || sign === "value" || (target.name && isDetail()))
    return decided(true, excerpt(textOf(row)), row);
  return sign === "mention" && (isDetail() || !value.literal)
    ? unknown(message("doubt.otherColumn"), row, excerpt(textOf(row)))
    : whole;
}

function readsOne(thing: Thing, check: Reads): Finding {
  const { value, not, compare: comparison } = check;
  const reading = read(thing);
  const whole = compare(reading, comparison, value, thing);
  if (comparison === "contains")
    return whole.truth === "false" || whole.truth === "unmatched"
      ? (containedBeyondValue(thing, check) ?? whole)
      : whole;
  // A message's heading is not where it starts.
  const starts = (text: Thing) => compareShown(textOf(text), comparison, value).truth === "true";
  if (comparison === "startsWith" && whole.truth === "false" && isMarkedMessage(thing) && textsIn(thing).some(starts))
    return decided(true, whole.seen, thing);
  if (comparison !== "is" || whole.truth === "true" || whole.truth === "unknown") return whole;
  if (collectionOfRow(thing)) return rowIs(thing, check, whole);
  if (isOnePiece(thing, value.text)) return unknown(message("doubt.amongOthers"), thing, whole.seen);
  return not && !reading.typed && isNearly(reading.text, value.text)
    ? unknown(message("doubt.nearly"), thing, whole.seen)
    : whole;
}

/** A group with one entry, such as an email address under its legend and after "Work", has that entry as its value. */
function onlyValueIn(group: Thing): Thing | undefined {
  const [value, other] = textsIn(group).filter((text) => !closest(text, ({ role }) => role === "label"));
  return group.role === "region" && !other && !holds(group, isField) ? value : undefined;
}

/** The words follow a section, under no title of their own. A paraphrase may take them in. */
function standsAfter(section: Thing, words: string): boolean {
  const [title] = titlesOf(rootOf(section)).filter((each) => isInside(each, section));
  const isLoose = (text: Thing) =>
    !rowAround(text) && titlesOver(text).every(({ order }) => order < (title?.order ?? 0));
  const follows = (text: Thing) => text.order > section.order && containsWords(textOf(text), words) && isLoose(text);
  return title !== undefined && textsIn(rootOf(section)).some(follows);
}

/** Words that are written as a name, or that the app has shown letter for letter, are no paraphrase. */
function asQuoted(page: PageState, value: Words): Words {
  const shows = ({ view }: Search) => textsIn(view.root).some((text) => textOf(text).trim() === value.text);
  const isName = () =>
    /^\p{Lu}/u.test(value.text) || (/^\p{sc=Han}{2}/u.test(value.text) && (shows(page) || page.earlier(shows)));
  return !value.literal && isName() ? { ...value, literal: true } : value;
}

/** "Changes from…" needs the old value to have been seen. */
export function reads(page: PageState, { was, ...check }: Reads): Finding {
  const finding = readsNow(page, check);
  if (!was || finding.truth !== "true") return finding;
  const hadIt = (earlier: Search) =>
    readsNow({ ...page, ...earlier, previous: undefined }, { ...check, value: was }).truth === "true";
  return page.earlier(hadIt) ? finding : unknown(message("doubt.neverWas", was.text), finding.subject, finding.seen);
}

/** Of several buttons, "the button says Stop" is about the one that does, unless the step before used another. */
function oneOfSeveral(page: PageState, check: Reads): Finding | undefined {
  const { target, not } = check;
  if (not || target.name || target.ordinal || !["button", "link", "heading"].includes(target.kind ?? ""))
    return undefined;
  const { things } = bindAll(page, target, "read");
  if (things.length < 2 || things.some((thing) => rowAround(thing) && !isOnlyControl(rowAround(thing) ?? thing)))
    return undefined;
  const used = things.filter((thing) => thing === page.previous);
  return (used.length > 0 ? used : things).map((thing) => readsOne(thing, check)).find(({ truth }) => truth === "true");
}

function readsNow(page: PageState, said: Reads): Finding {
  const check = { ...said, value: asQuoted(page, said.value) };
  const { target, value, every = false, compare: comparison } = check;
  if (every && target.kind !== "column") {
    const { things, candidates, miss } = bindAll(page, target, "read");
    const lists = new Set(things.map((thing) => collectionOfRow(rowAround(thing) ?? thing)?.thing));
    const [first, other] = lists;
    const list = first && !other ? first : page.view.root;
    if (!miss) return { ...overCells(things, true, check, list), candidates: candidates.slice(0, 1) };
  }
  const finding = about(page, target, "read", (thing, { section, wider = [] }) => {
    if (thing.column) return overCells(thing.children, every || comparison !== "contains", check, thing);
    if (comparison !== "contains" && thing.unread?.why === "editor") return unknown(message("coverage.editor"), thing);
    if (comparison !== "contains") return readsOne(onlyValueIn(thing) ?? thing, check);
    // What a title is said to contain may be anywhere under it.
    const finding = readsOne(section ?? thing, check);
    if (finding.truth === "false" && wider.some((area) => containsWords(textOf(area), value.text)))
      return unknown(message("doubt.outsideScope"), thing);
    if (finding.truth === "false" && !target.name?.literal && standsAfter(section ?? thing, value.text))
      return unknown(message("doubt.outsideScope"), thing);
    if (finding.truth === "false") return covering(section ?? thing, finding, value.text);
    // 副经理 is another title than 经理, and not a longer way to say it.
    const isLongerWord =
      /^\p{Script=Han}{2,5}$/u.test(textOf(thing)) && !isSameText(textOf(thing).replace(/^已/, ""), value.text);
    if (finding.truth === "true" && !isField(thing) && isLongerWord)
      return unknown(message("doubt.misleading"), thing, finding.seen);
    return finding.truth === "true" && !isField(thing) && isOtherValue(thing, value.text)
      ? unknown(message("doubt.otherValue"), thing, finding.seen)
      : finding;
  });
  if (finding.truth === "unknown") return oneOfSeveral(page, check) ?? finding;
  const isOpen = finding.truth === "unmatched" || (finding.truth === "false" && isGuessed(finding));
  // What a part of the page "says" is any of its words.
  if (isOpen && comparison === "contains" && !every && descriptionOf(target, true) && value.literal) {
    const said = see(page, { check: "see", text: value, within: target, not: check.not });
    if (said.truth === "true") return said;
  }
  if (finding.truth === "false" && isOpen) return doubtGuessedValue(page, check, finding) ?? finding;
  return (finding.truth === "unmatched" || finding.miss?.isScope) && finding.miss && !check.not
    ? (describedValue(page, check, finding.miss) ?? finding)
    : finding;
}
