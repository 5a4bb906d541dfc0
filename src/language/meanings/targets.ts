import type { Kind, Target, Words } from "../../core/op/target.ts";
import { DEEDS } from "../../locales/action-words.ts";
import { AN_AMOUNT, CLASSIFIER } from "../../locales/generic-nouns.ts";
import type { MatchContext, Meaning } from "../language.ts";
import { isGeneric } from "../lexicon.ts";
import { defined } from "../parts.ts";
import { asKind, hasOnly, inside, isCollection, recordOf, withoutPhrase } from "./scopes.ts";

const kinds = (...list: Kind[]) => {
  const set = new Set<Kind | undefined>(list);
  return (target: Target) => set.has(target.kind);
};

export const isField = kinds("field", "searchbox", "dropdown", "slider");
export const isToggle = kinds("checkbox", "radio", "switch");
export const isNotice = kinds("message", "error", "success");
export const isDialog = kinds("dialog", "popup");
export const isControl = kinds("button", "link", "icon", "field", "searchbox", "checkbox", "radio", "tab", "menuitem");
/** A row that is told from the others by what it says. */
export const isNamedRow = ({ kind, name, where }: Target) => kind === "row" && !!(name ?? where);
export const isOpenable = kinds("menu", "menuitem", "dropdown", "tab", "link");
const isOfContainerKind = kinds(
  ...(["row", "list", "table", "tableheader", "form", "dialog", "popup", "region", "navigation", "sidebar"] as const),
  ...(["header", "footer", "main", "pagination", "calendar", "frame", "menu", "message", "tooltip"] as const),
);
/** Things that hold text of many kinds, so that "contains" looks inside them. */
export const isContainer = (target: Target) =>
  isOfContainerKind(target) ||
  target.styled === true ||
  isCollection(target) ||
  (!!target.place && hasOnly(target, "place", "within"));

const SELECTOR =
  /^(?:[a-z][a-z\d]*)?(?:#[a-z_][\w-]*|\[[\w-]+[~|^$*]?=.*\])|^\.[a-z_][\w-]{3,}|^(?:div|span|a|input|button|[uod]l|li|t[rd]|table|form|nav|img|select|h\d|p)(?:[.:](?![a-z]{2,4}$)[a-z]| ?> ?)/i;

const IDENTIFIER = /^((?:[A-Z][a-z]+){2,}?)(?:Icon|Button|Btn)$/;
const XPATH = /^\(?\.?\/\/|^xpath=/;

const withPhrase = (target: Target, { unquoted }: MatchContext): Target =>
  defined({ ...target, phrase: target.ref ? undefined : unquoted() });

const isBadOrdinal = (ordinal?: number) => ordinal !== undefined && (!Number.isInteger(ordinal) || ordinal === 0);

/** A noun phrase with no scope: "the second Edit link". */
export const noun: Meaning = (parts, context) => {
  const { ownName, ordinal, ref, partial, place, where, noun } = parts;
  const record = recordOf(parts.record);
  const kind = parts.kind ?? (where || (record && !CLASSIFIER.test(record.text)) ? "row" : undefined);
  let name = parts.value ?? ownName;
  if (isBadOrdinal(ordinal)) return undefined;
  if (name?.text === "" || XPATH.test(name?.text ?? "") || (kind === "region" && !name && !ordinal && !ref))
    return undefined;
  // "1 error message" counts them, though "a 404 error message" has those words.
  if (name?.text === "1" && (kind === "error" || kind === "success" || kind === "message")) return undefined;
  if (name?.literal && SELECTOR.test(name.text) && !partial && !record && !noun)
    return { target: defined({ css: name.text, ordinal }) };
  // Glue code's own name for a control, such as "BurgerMenuIcon", is no text on the screen.
  const [, identifier] = (kind && name?.literal && IDENTIFIER.exec(name.text)) || [];
  if (identifier) name = { text: identifier.replace(/\B(?=[A-Z])/g, " "), literal: false };
  if (kind === "row" && name && !name.literal) name = { ...name, text: name.text.replace(/['’]s$/, "") };
  const target = defined({ kind, noun, name, where, record, ordinal, ref, partial, place });
  return { target: kind || ordinal || place ? withPhrase(target, context) : target };
};

/** "Owner is "Bob"", as it is said of a row. */
export const condition: Meaning = ({ name: column, value, partial }) =>
  column && value && { where: [defined({ column, value, partial })] };

/** In "Room 12" and 客户17, a bare number may as well be a part of the name before it. */
export const notANumber: Meaning = (parts) => (/^\d+$/.test(parts.value?.text ?? "") ? undefined : parts);

/** "The dialog's footer". */
export const partOf: Meaning = ({ target, portion: part }, context) =>
  target && !target.part ? { target: withPhrase({ ...asKind(target), part }, context) } : undefined;

/** "The element "h1"": here a plain tag name is a selector too. */
export const selector: Meaning = (parts, context) =>
  /^(?:h[1-6]|body|main|div|span|p|a|ul|li|img|nav|input|form|table|#\w+)$/.test(parts.value?.text ?? "")
    ? { target: defined({ css: parts.value?.text, ordinal: parts.ordinal }) }
    : noun(parts, context);

export const css: Meaning = ({ value }) => value && { target: { css: value.text } };

/** "The second todo", "3 orders": entries of the list that goes by that name. */
export const entry: Meaning = ({ value, ordinal, ref }, context) => {
  if (isBadOrdinal(ordinal)) return undefined;
  // "Last seen" is a label, and not the last of something.
  if (ordinal && context.language.signs.participle?.test(value?.text ?? "")) return undefined;
  const target: Target = defined({ kind: "row", ordinal, ref, within: { kind: "list", name: value } });
  return { target: ordinal ? withPhrase(target, context) : target };
};

/** "Row 3" is the third, not the one that holds a 3. */
export const numbered: Meaning = ({ kind, count }) =>
  count && Number.isInteger(count) ? { target: { kind, ordinal: count } } : undefined;

export const pageNumber: Meaning = ({ ordinal, count = ordinal }) => ({
  target: {
    name: count === -1 ? { text: "last", literal: false } : { text: String(count), literal: true },
    within: { kind: "pagination" },
  },
});

/** "订单号 SO-1006": a value, with the column that it stands in. */
export const inColumn: Meaning = ({ name, value }, context) => ({
  target: withPhrase({ name: value, within: { kind: "column", name } }, context),
});

/** A target with its scope, neighbour or place. */
export const located: Meaning = ({ target, scope, anchor, side, place }, context) => {
  if (!target || (anchor && target.near) || (place && target.place)) return undefined;
  const placed = {
    ...withoutPhrase(target),
    near: anchor ? asKind(anchor) : target.near,
    side: side ?? target.side,
    place: place ?? target.place,
  };
  return { target: defined({ ...inside(defined(placed), scope), phrase: context.unquoted() }) };
};

/** "The checkboxes in the rows for "A" and "B"": one target in each of several scopes. */
export const inEach: Meaning = ({ target, targets }) =>
  target && targets && { targets: targets.map((scope) => inside(target, scope)) };

/** "The A and B fields". */
export const eachNamed: Meaning = ({ values, kind, noun, count }) =>
  // In "2 rows", the number counts them.
  !values ||
  (count !== undefined && count !== values.length) ||
  DEEDS.test(noun?.text ?? "") ||
  (values.length === 1 && /^\d+$/.test(values[0]?.text ?? ""))
    ? undefined
    : { targets: values.map((name) => defined({ kind, noun, name })) };

/** Refuses a subject that points at nothing in particular: "the data", "the user". */
export const particular: Meaning = (parts, { language }) => {
  const isVague = (target?: Target): boolean =>
    !!target &&
    !target.kind &&
    !!target.name &&
    !target.name.literal &&
    !target.within &&
    (isGeneric(target.name.text, language) || AN_AMOUNT.test(target.name.text));
  return [parts.target, ...(parts.targets ?? [])].some(isVague) ? undefined : parts;
};

export const only =
  (accepts: (target: Target) => boolean): Meaning =>
  (parts) =>
    (parts.targets ?? [parts.target]).every((target) => target && accepts(target)) ? parts : undefined;

/** "The cart", "the filters": the noun is both what the thing is and what it is called. */
export const selfNamed =
  (kind: Kind, text?: string): Meaning =>
  (_, { unquoted }) => ({ target: { kind, name: { text: text ?? unquoted() ?? "", literal: false } } });

/** `In the "footer"`: glue code takes the part of the page as a parameter, hence the quotes. */
export const landmarkNamed =
  (kinds: Record<string, Kind>): Meaning =>
  ({ value }) =>
    value && Object.hasOwn(kinds, value.text) ? { target: { kind: kinds[value.text] } } : undefined;

export const pageName: Meaning = ({ value, record }, { language }) => {
  if (!value || (!value.literal && isGeneric(value.text, language))) return undefined;
  return { value: language.home.test(value.text) ? HOME : value, record };
};
/** `The "Mug" edit page` is not any page about the mug. */
export const subpageName: Meaning = ({ value, name }) =>
  value && name && { value: { text: `${name.text} ${value.text}`, literal: false } };
export const HOME: Words = { text: "home", literal: false };

/** "The text "Saved"", "an error saying "Too short"": the words are what counts, wherever they stand. */
export const wording: Meaning = ({
  value,
  anchor,
  noun,
  tone,
  notice,
  kind = tone ?? (notice ? "message" : "text"),
}) => (value?.text ? { target: defined<Target>({ kind, noun, name: value, near: anchor }) } : undefined);

/** "The checkboxes next to "A" and "B"". */
export const byEach: Meaning = ({ target, targets }) =>
  target && targets && { targets: targets.map((near) => ({ ...withoutPhrase(target), near })) };

/** In ""A" in the header and the footer", the footer may be a second place for "A". */
function mayBeSecondScope(target: Target, before?: Target): boolean {
  const scope = before?.within ?? before?.near;
  if (!scope || target.within || target.near) return false;
  if (isContainer(scope) && isContainer(target)) return !isNotice(target);
  return scope.kind === target.kind || (!scope.kind && !target.name?.literal);
}

/** In "the row with "Ann" and "Late"", the row may have to hold both. */
const mayBeInRow = ({ kind, name, record }: Target, before?: Target) =>
  name?.literal === true && before?.kind === "row" && (before.where ? !!record : !kind && !!before.name);

export const mayGoOn = (target: Target, before?: Target) =>
  mayBeSecondScope(target, before) || mayBeInRow(target, before);

/** In ""A" and "B" in the list", the list holds both. */
export const sharingScope: Meaning = ({ targets = [] }) => {
  const last = targets.at(-1);
  // In "tick "A" and continue", the last word is another clause.
  const isBare = ({ kind, name }: Target) => !kind && !!name && !name.literal && !/^\p{Lu}/u.test(name.text);
  if (targets.some((each) => each.name?.literal) && targets.some(isBare)) return undefined;
  if (targets.some((each, index) => mayGoOn(each, targets[index - 1]))) return undefined;
  const isShared = last?.within && last.name && targets.slice(0, -1).every((each) => !each.within && !each.near);
  return { targets: isShared ? targets.map((each) => (each === last ? each : inside(each, last.within))) : targets };
};

export const ownWords: Meaning = (_, { unquoted }) => ({ value: { text: unquoted() ?? "", literal: false } });

export const ownLiteral: Meaning = (_, { unquoted }) => ({ value: { text: unquoted() ?? "", literal: true } });

/** In 对话框中的“A”和“B”, the dialog holds both. */
export const sharingFirstScope: Meaning = ({ targets = [] }, context) => {
  const shared = sharingScope({ targets: targets.toReversed() }, context);
  return shared && { targets: shared.targets?.toReversed() };
};

export const indefinite: Meaning = ({ target }) => ({
  target,
  indefinite: target?.name?.literal || target?.css ? undefined : true,
});

/** "The "Blue mug" Remove button". */
export const nounBeside: Meaning = ({ anchor, kind, value }) => ({ target: { kind, name: value, near: anchor } });

/** "The red "Delete" button". */
export const withLook: Meaning = ({ target, look }) =>
  target?.name?.literal ? { target: { ...target, look } } : undefined;

/** "The menu that opens" is one that has dropped down, and never the page's own. */
export const droppedDown: Meaning = ({ target }) =>
  target && { target: target.kind === "menu" && !target.name ? { ...target, kind: "dropdown" } : target };

/** "The button next to it". */
export const PREVIOUS: Target = { ref: "previous" };

/** "A red banner" is an error, and "a green toast" a success. */
export const coloured: Meaning = ({ tone: kind, styled, value: name }) =>
  styled && { target: defined<Target>({ kind, name, styled }) };

export const under: Meaning = ({ value }) => ({ target: { kind: "region", name: value, side: "below" } });

/** Whatever the `noun` is, one that is picked out by what it says is a row. */
export const record: Meaning = (parts, context) => noun({ ...parts, kind: parts.kind ?? "row" }, context);

/** A `noun` before or after quoted words. In 删除“张三” it is a verb, and says what to do with them. */
export const described: Meaning = (parts, context) =>
  DEEDS.test(parts.noun?.text ?? "") ? undefined : noun(parts, context);
