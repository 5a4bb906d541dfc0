import type { Check, CheckOf, Comparison, NumberComparison } from "../../core/op/check.ts";
import type { Target, Words } from "../../core/op/target.ts";
import { STATUS } from "../../locales/field-words.ts";
import { ANY_RECORD } from "../../locales/generic-nouns.ts";
import type { MatchContext, Meaning } from "../language.ts";
import { isGeneric } from "../lexicon.ts";
import { defined, type Parts } from "../parts.ts";
import { targetsOf } from "./actions.ts";
import { asKind, inside, isCollection, recordOf, withoutPhrase } from "./scopes.ts";
import { isContainer, isDialog, isField, isNotice } from "./targets.ts";
import { fieldsOfTable, literal } from "./values.ts";

type Checks = Check | (Check | undefined)[] | undefined;

/** A description is found nowhere on a page, so that its absence, or a count of it, would prove nothing. */
function restsOnDescription(check: Check, not: boolean | undefined, { language }: MatchContext): boolean {
  const unquoted = (words?: Words) => (words && !words.literal ? words.text : "");
  const describes = (words: string) => language.signs.describedName.test(words);
  if (check.check === "count")
    return [check.target.name, check.target.record, check.target.within?.name].map(unquoted).some(describes);
  if (check.check !== "shown" || !check.target.kind) return false;
  // "3 selected rows" is still a count, and no row that is called "3 selected".
  const [first = "", ...rest] = unquoted(check.target.name).split(" ");
  const isAmount = /^\d+$/.test(first) || language.numeral(first) !== undefined;
  return isAmount ? describes(rest.join(" ")) : !!not && describes(unquoted(check.target.name));
}

/** Any dialog will do as a scope, but not as proof that the app asks for confirmation or opens a drawer. */
function withSortOfDialog(check: Check, { language, unquoted }: MatchContext): Check {
  if (check.check !== "shown" || !isDialog(check.target) || check.target.name) return check;
  const [text] = language.signs.sortOfDialog.exec(unquoted() ?? "") ?? [];
  return text ? { ...check, target: { ...check.target, noun: { text, literal: false } } } : check;
}

function timingOf({ lasts, immediately, not }: Parts): Check["timing"] {
  // "Does not remain" says no more than "is no longer".
  if (lasts) return not && lasts === "stays" ? undefined : lasts;
  return immediately && "immediately";
}

/** Gives every check the sentence's polarity and deadline. */
export const claims =
  (build: (parts: Parts, context: MatchContext) => Checks): Meaning =>
  (parts, context) => {
    const { timeoutMs, expected } = parts;
    const eventually = parts.eventually ?? (parts.opposite && timeoutMs !== undefined ? true : undefined);
    const { target, scope } = parts;
    const checks = [
      build({ ...parts, target: target && asKind(target), scope: scope && asKind(scope) }, context),
    ].flat();
    if (checks.length === 0 || !checks.every((check) => check !== undefined)) return undefined;
    if (JSON.stringify(checks).includes('"look":')) return undefined;
    // Without its "only", a sentence would pass on a screen that holds more.
    if (parts.exactly && !checks.every((check) => "exactly" in check)) return undefined;
    // "Does not disappear" and "not within 5 seconds" are claims about a stretch of time, which no Op makes.
    if (parts.not && (eventually ? parts.opposite : timeoutMs)) return undefined;
    // A message that is there, and is not red, would pass.
    if (parts.not && JSON.stringify(checks).includes('"styled":true')) return undefined;
    // "Not twice" would pass with three.
    if (parts.not && (parts.times ?? 0) > 1) return undefined;
    const not = parts.not !== parts.opposite || undefined;
    if (checks.some((check) => restsOnDescription(check, not, context))) return undefined;
    const when = { eventually, timeoutMs, timing: timingOf(parts), wasShown: parts.wasShown };
    return {
      expected,
      ops: checks.map((check) =>
        defined({ ...(not ? check : withSortOfDialog(check, context)), not: not ?? check.not, ...when }),
      ),
    };
  };

const ofEach = (build: (target: Target, parts: Parts) => Checks) =>
  claims((parts) => targetsOf(parts).flatMap((target) => build(target, parts)));

const valuesOf = ({ value, values = [] }: Parts): Words[] => [...(value ? [value] : []), ...values];

const isNumeric = (compare: Comparison): compare is NumberComparison =>
  compare !== "contains" && compare !== "startsWith" && compare !== "endsWith";

export const deadline: Meaning = ({ count = 1, unit = 1000 }) => (count > 0 ? { timeoutMs: count * unit } : undefined);

export const loaded: Meaning = () => ({ ops: [{ check: "loaded", eventually: true }] });

/** How the last action ended. `opposite` says that it went badly. */
export const outcome =
  (of?: "login"): Meaning =>
  ({ opposite, not, expected }, { unquoted }) => ({
    expected,
    ops: [
      defined({ check: "outcome", text: { text: unquoted() ?? "", literal: false }, succeeded: opposite === not, of }),
    ],
  });

/** Text on the page, in the `scope` or by the `anchor`. */
export const see = claims((parts) => {
  const { scope: within, anchor: near, noun, whole, times, tone, styled } = parts;
  const notice = tone ? undefined : parts.notice;
  return valuesOf(parts).map((text) =>
    text.text
      ? { check: "see", text, noun, within, near, side: near && parts.side, notice, whole, times, tone, styled }
      : undefined,
  );
});

function presence(target: Target, parts: Parts): Check | undefined {
  const { times, received, tone: said, notice: called } = parts;
  const { kind, name, within, near, side, ordinal, place, noun } = target;
  // What was just spoken of is on the page, whatever the step goes on to say of it.
  if (target.ref && noun) return undefined;
  if (target.record && !kind) return presence({ ...target, record: undefined, noun: target.record }, parts);
  // "In the Status column for Ann" is one cell, which only `reads` finds.
  if (name?.literal && !kind && within?.kind === "column" && within.near && !times)
    return comparison(within, name, { compare: "contains" });
  const isText = kind === "text" || (name?.literal && (!kind || isNotice(target)));
  if (received && !isText && !isNotice(target) && !isDialog(target)) return undefined;
  if (name && isText && !isNotice(target) && within && isField(within) && !times)
    return { check: "reads", target: within, compare: "contains", value: name };
  // A message "on" a field stands by it, and is not its value.
  if (isNotice(target) && within && isField(within) && !near)
    return presence({ ...target, within: undefined, near: within }, parts);
  const tone = kind === "error" || kind === "success" ? kind : said;
  const notice = (!tone && (kind === "message" || called)) || undefined;
  if (name && isText && !ordinal && !place)
    return { check: "see", text: name, noun, within, near, side, notice, times, tone, styled: target.styled };
  return times === undefined
    ? { check: "shown", target: defined(target) }
    : { check: "count", target: defined(target), compare: "is", count: times };
}

/** 状态列都包含…: with one subject, 都 speaks of each of its members. */
export const isOfMembers = ({ all, targets, not }: Parts) => all && !targets && !not;

/** Quoted words are looked for as text, and anything else as a thing. */
export const shown = ofEach((target, parts) => (isOfMembers(parts) ? undefined : presence(target, parts)));

export const shownAt = ofEach((target, { place, not, tone, notice }) =>
  not
    ? undefined
    : { check: "shown", target: defined<Target>({ kind: tone ?? (notice && "message"), ...target, place }) },
);

/** "I should see "A" but not "B"". */
export const shownButNot: Meaning = (parts, context) => {
  // A scope at the end is that of both.
  const scoped = (target: Target) => (target.within || target.near ? target : inside(target, parts.anchor?.within));
  const target = parts.target && scoped(parts.target);
  const present = shown({ ...parts, target, targets: parts.targets?.map(scoped), anchor: undefined }, context)?.ops;
  const absent = shown({ target: parts.anchor, not: true }, context)?.ops;
  return present && absent && !parts.not ? { ops: [...present, ...absent] } : undefined;
};

function comparison(target: Target, value: Words, { compare = "is", every, not, notice }: Parts): Check | undefined {
  const looksInside = compare === "contains" && isContainer(target);
  if (looksInside && target.styled) return every ? undefined : presence({ ...target, name: value }, {});
  if (looksInside) return every || !value.text ? undefined : { check: "see", text: value, within: target, notice };
  if (target.kind && isCollection(target) && !target.part) return undefined;
  // These are found by their text, so the old name would not find one once the text has changed.
  const goesByText = target.kind === "button" || (target.kind === "heading" && target.name?.literal);
  if (goesByText && target.name && compare === "is" && target.name.text !== value.text) {
    const { name: was, ...unnamed } = withoutPhrase(target);
    return not ? undefined : { check: "reads", target: unnamed, compare, value, was };
  }
  // "The Status for Ann" is a cell of her row, not the nearest thing that says Status.
  if (
    (!target.kind || target.kind === "column" || target.kind === "cell") &&
    target.near &&
    !target.side &&
    (!target.near.kind || target.near.record) &&
    !target.within
  ) {
    const { near: within, ...cell } = target;
    return { check: "reads", target: { ...cell, within }, compare, value };
  }
  const [, owner, part] =
    (!target.kind && !target.within && !target.name?.literal && /^(.+)['’]s (.+)$/.exec(target.name?.text ?? "")) || [];
  if (owner && part)
    return {
      check: "reads",
      target: {
        name: { text: part, literal: false },
        within: { name: { text: owner, literal: false } },
        phrase: target.name?.text,
      },
      compare,
      value,
    };
  if (target.kind === "header") return { check: "reads", target: { ...target, kind: "heading" }, compare, value };
  if (every && target.kind && target.kind !== "column" && target.kind !== "field") return undefined;
  if (target.kind === "text")
    return { check: "reads", target: defined({ ...target, kind: undefined }), compare, value };
  if (!every) return { check: "reads", target, compare, value };
  // "Each is not" means that none is, which is the negation of "some cell is".
  return { check: "reads", target: { ...target, kind: "column" }, compare, value, every: not ? undefined : true };
}

/** A thing's text or value, compared with one value or, for "contains", with several. */
export const reads = ofEach((target, parts) => {
  const values = valuesOf(parts);
  const every = parts.every || isOfMembers(parts) || undefined;
  if (values.length > 1 && (parts.compare !== "contains" || every)) return undefined;
  const checks = values.map((value) => comparison(target, value, { ...parts, every }));
  return parts.was
    ? checks.map((check) => (check?.check === "reads" ? { ...check, was: parts.was } : undefined))
    : checks;
});

/** "The row has Category "Tea" and Price 9", or a table of fields and values. */
export const readsPairs = claims((parts) => {
  const fromTable =
    parts.rows &&
    fieldsOfTable(parts.rows)?.map(([name, value]) => ({ target: { name: literal(name) }, value: literal(value) }));
  const pairs = fromTable ?? parts.pairs ?? [];
  if (parts.not && pairs.length > 1) return undefined;
  return pairs.map(({ target, value }) => ({
    check: "reads",
    target: inside(target, parts.scope),
    compare: "is",
    value,
  }));
});

export const state = ofEach((target, { state }) => {
  // "The status is enabled" gives a value; and a plain text would pass as enabled whatever it said.
  if (!target.kind && state !== "empty" && STATUS.test(target.name?.text ?? "")) return undefined;
  if (state === "empty" && isCollection(target))
    return { check: "count", target: { kind: "row", within: target }, compare: "is", count: 0 };
  return state && { check: "state", target, state };
});

/** "Open" is shown for a dialog, on for a switch, and expanded for what unfolds. */
export const opened = ofEach((target, parts) => {
  if (target.kind === "switch" || target.kind === "checkbox") return { check: "state", target, state: "checked" };
  if (target.kind === "dropdown" || ((target.kind === "region" || target.kind === "menu") && target.name))
    return { check: "state", target, state: "expanded" };
  if (target.kind === "tab" && target.name && !parts.opposite) return { check: "state", target, state: "selected" };
  return isContainer(target) && target.kind !== "row" ? presence(target, parts) : undefined;
});

function extentOf({ onThisPage, inAll, onShow }: Parts): CheckOf<"count">["extent"] {
  if (inAll && !onThisPage) return "all";
  return onThisPage || onShow ? "shown" : undefined;
}

export const count = ofEach((target, parts) => {
  const { count, compare = "is" } = parts;
  const extent = extentOf(parts);
  // A row has no rows: its 行数 is one of its values.
  if (target.kind === "row" && target.within?.kind === "row" && !target.record) return undefined;
  return count !== undefined && Number.isInteger(count) && isNumeric(compare)
    ? { check: "count", target, compare, count, extent: target.kind === "row" ? extent : undefined }
    : undefined;
});

const countsTabs = (opened?: true) =>
  claims(({ count, compare = "is" }) =>
    count && Number.isInteger(count) && isNumeric(compare) ? { check: "tabs", compare, count, opened } : undefined,
  );
export const tabs = countsTabs();
export const newTabs = countsTabs(true);

export const order = claims(({ values = [], rows, scope, direction, immediately }) => {
  if (immediately || rows?.some((row) => row.length !== 1)) return undefined;
  const texts = rows?.flat().map(literal) ?? values;
  return texts.length < 2
    ? undefined
    : { check: "order", texts: direction === "descending" ? texts.toReversed() : texts, within: scope };
});

/** Where the subject of "are sorted by" is to be found. A bare "the table" or "the rows" may be anywhere. */
function holderOfRows(subject: Target, context: MatchContext): Target | undefined {
  const { kind, name, css, ref, within, ordinal, near, place } = subject;
  if (ref) return undefined;
  const isUnnamed = name
    ? !kind && !name.literal && (ANY_RECORD.test(name.text) || isGeneric(name.text, context.language))
    : !css;
  const isRows = !kind || kind === "row" || isCollection(subject);
  if (isUnnamed && isRows && !ordinal && !near && !place && !subject.where)
    return within && holderOfRows(within, context);
  return kind || css ? subject : { ...subject, kind: "list" };
}

/** The `name` is the column that the target is sorted by. */
export const sorted = claims(({ target, name: said, ownName, direction }, context) => {
  // A list that is "newest first" is in order of its dates, and not of its words.
  const name = said ?? (target?.kind === "column" ? undefined : ownName);
  if (!name || (target?.kind === "column" && target.name?.text.toLowerCase() === name.text.toLowerCase()))
    return target && { check: "sorted", target: target.kind ? target : { ...target, kind: "column" }, direction };
  if (target?.kind && !isContainer(target)) return undefined;
  return {
    check: "sorted",
    target: inside({ kind: "column", name }, target && holderOfRows(target, context)),
    direction,
  };
});

/** A table under a sentence: one column lists entries or texts, and more are rows. */
export const listing = claims((parts) => {
  const { rows = valuesOf(parts).map(({ text }) => [text]), exactly, ordered, not } = parts;
  // "Not only A" also says that A is there, which the negation of "exactly A" does not.
  if (not && exactly && !parts.rows) return undefined;
  const [found] = targetsOf(parts);
  const target = found && !found.kind && !found.css ? ({ ...found, kind: "list" } as const) : found;
  // "Not these" could mean none of them or not all of them; only for a plain list is it surely none.
  if (rows.some((row) => row.length !== 1))
    return not && rows.length > 2 ? undefined : { check: "table", target, rows, exactly, ordered };
  const entries = rows.flat();
  const hasEntries = target && (isCollection(target) || isField(target) || target.kind === "column");
  if (hasEntries && not && !exactly && !ordered)
    return entries.map((entry) => ({ check: "entries", target, entries: [entry] }));
  if (hasEntries) return { check: "entries", target, entries, exactly, ordered };
  if (exactly) return undefined;
  if (ordered && entries.length > 1) return { check: "order", texts: entries.map(literal), within: target };
  return entries.map((entry) => (entry ? { check: "see", text: literal(entry), within: target } : undefined));
});

/** "The following links": each is a thing of that kind, and not just words. */
export const listingOfKind = claims(({ rows = [], kind, target: within, ordered, not }) => {
  if (rows.length > 1 && rows.some((row) => row.length > 1)) return undefined;
  const texts = rows.flat().map(literal);
  const each = texts.map((name): Check => ({ check: "shown", target: inside({ kind, name }, within) }));
  return ordered && !not && texts.length > 1 ? [...each, { check: "order", texts, within }] : each;
});

export const offered: Meaning = ({ target, ...parts }, context) =>
  target && listing({ ...parts, target: { kind: "dropdown", ...target } }, context);

export const page = claims(
  ({ part = "url", compare = "is", value }) => value && { check: "page", part, compare, value },
);
export const onPage = claims(
  ({ value, record }) => value && { check: "onPage", page: value, record: recordOf(record) },
);
export const download = claims(({ name, value }) => ({ check: "download", name: name?.text, contains: value?.text }));

/** "Wait until…": whatever the check, it may come true late. */
export const awaited: Meaning = ({ ops = [], timeoutMs }) =>
  ops.every((op) => "check" in op)
    ? {
        expected: true,
        ops: ops.map((op) =>
          defined({ ...op, eventually: true, wasShown: undefined, timeoutMs: timeoutMs ?? op.timeoutMs }),
        ),
      }
    : undefined;

/** "I see that…" goes only before a check. A negation outside it has no place. */
export const asserted: Meaning = ({ ops = [], not, timeoutMs }) =>
  ops.every((op) => "check" in op) && !not && !timeoutMs ? { ops, expected: true } : undefined;

/** A message by a field, or inside something larger. */
export const seeNear: Meaning = ({ anchor, ...parts }, context) =>
  see(anchor && isContainer(anchor) && !parts.side ? { ...parts, scope: anchor } : { ...parts, anchor }, context);

/** A thing of a kind that goes by a title, or stands by an anchor. */
export const titled = claims(({ kind, value, anchor, side }) => ({
  check: "shown",
  target: defined({ kind, name: value, near: anchor, side }),
}));

/** "A row with "Ann" and "Paid"": the first text finds the row, and the others must be in it. */
export const rowHolding = claims(({ values: [name, ...texts] = [], scope, not }) =>
  not ? undefined : texts.map((text) => ({ check: "see", text, within: inside({ kind: "row", name }, scope) })),
);

/** "A row with Name "Ann" and Status "Paid"": one row must have them all. Only a sure name may stand for a column. */
export const rowWith = claims(({ pairs = [], scope }) => {
  const columns = pairs.map(({ target: { name, kind, within } }) =>
    !kind && !within && name && (name.literal || /^\p{Lu}/u.test(name.text)) ? name.text : undefined,
  );
  if (!columns.every((column) => column !== undefined)) return undefined;
  return { check: "table", target: scope, rows: [columns, pairs.map(({ value }) => value.text)] };
});

export const everyRowHolds = claims(({ value, scope, not }) =>
  not
    ? undefined
    : value && { check: "reads", target: inside({ kind: "row" }, scope), compare: "contains", value, every: true },
);

/** "Ann is listed first": that row is hers, and does not merely mention her. */
export const listedAt = claims(
  ({ value, ordinal, scope }) =>
    value && { check: "reads", target: inside({ kind: "row", ordinal }, scope), compare: "is", value },
);

export const currentPage = claims(({ count }) => ({
  check: "state",
  target: { name: literal(String(count)), within: { kind: "pagination" } },
  state: "selected",
}));

/** "Or" can be checked only under a negation, where it means neither. */
export const noneShown: Meaning = (parts, context) => (parts.not ? shown(parts, context) : undefined);

export const loggedOut: Meaning = () => ({ ops: [{ check: "loggedOut" }] });

/** With no word for a pattern, only a backslash or an anchor says that it is one. */
export const matchesIfPattern: Meaning = (parts, context) =>
  /\\[dwsb]|^\/?\^|\.[*+]/i.test(parts.value?.text ?? "")
    ? (parts.part ? page : reads)({ ...parts, compare: "matches" }, context)
    : undefined;
