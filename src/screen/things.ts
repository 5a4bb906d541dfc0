import type { Notice, Role, Screen, ScreenNode } from "../core/screen.ts";
import { byIdentity } from "../util/by-identity.ts";
import { nameKey, tidy } from "./text/words.ts";

/** A node that knows its place in the tree. */
export interface Thing extends ScreenNode {
  parent?: Thing;
  children: Thing[];
  /** Its position in reading order. */
  order: number;
  /** It stands for a column of a table, and its children are the cells. */
  column?: boolean;
  /** It is no node of the Screen, but stands for its children, which have other parents. */
  gathered?: boolean;
  /** Its text as drawn and as tidied, each kept once it has been worked out. */
  rawText?: string;
  tidyText?: string;
}

/** A Screen, made ready for searching. */
export interface View extends Screen {
  root: Thing;
  /** The modal dialog that is on top. */
  modal?: Thing;
  byId: Map<string, Thing>;
}

/** A counter that rolls has a box for each digit, and they touch. */
function isOdometer({ children }: Thing): boolean {
  if (children.length < 2 || (children[1]?.box?.[2] ?? 24) >= 24) return false;
  const touches = ({ box }: Thing, index: number) => {
    const before = children[index]?.box;
    return box && before && Math.abs(before[0] + before[2] - box[0]) <= 1 && box[2] < 24;
  };
  const isDigit = (part: Thing) =>
    /^\d$/.test(
      seenInside(part, ({ text }) => text !== undefined)
        .map(({ text }) => text)
        .join(""),
    ) && !holds(part, (each) => isControl(each) || each.clickable === true || each.role === "cell");
  return children.length < 10 && children.slice(1).every(touches) && children.every(isDigit);
}

export function viewOf(screen: Screen): View {
  const byId = new Map<string, Thing>();
  let modal: Thing | undefined;
  function index(node: ScreenNode, parent?: Thing): Thing {
    // A spread that goes on to add fields takes several times as long, and a page may have 200,000 nodes.
    const own = { parent, order: byId.size, rawText: undefined, tidyText: undefined };
    const thing: Thing = Object.assign(own, node, { children: [] });
    byId.set(node.id, thing);
    if (thing.modal && thing.modal > (modal?.modal ?? 0)) modal = thing;
    thing.children = node.children?.map((child) => index(child, thing)) ?? [];
    if (isOdometer(thing)) for (const part of collect(thing, (each) => each !== thing)) part.breaks = undefined;
    return thing;
  }
  const root = index(screen.root);
  // Plain words that came up where no one can see them were not raised.
  const isCutOff = ({ text, alert, toast }: Notice) =>
    !alert && !toast && collect(root, (thing) => thing.unseen === "clipped" && thing.text?.trim() === text).length > 0;
  return {
    ...screen,
    root,
    modal,
    byId,
    messages: screen.messages.filter((each) => each.tone !== "error" || !isCutOff(each)),
  };
}

const FIELDS = new Set<Role>([
  "textbox",
  "checkbox",
  "radio",
  "radiogroup",
  "switch",
  "combobox",
  "listbox",
  "slider",
  "file",
]);
const PRESSABLE = new Set<Role>(["button", "link", "tab", "menuitem", "option"]);

export const isField = (thing: Thing) => FIELDS.has(thing.role);
export const isPressable = (thing: Thing) => PRESSABLE.has(thing.role);
/** With what only reacts to the pointer. */
export const isPressed = (thing: Thing) => isPressable(thing) || thing.clickable === true;
export const isControl = (thing: Thing) => isField(thing) || isPressable(thing);
export const isTickable = ({ role }: Pick<Thing, "role">) =>
  role === "checkbox" || role === "radio" || role === "switch";
/** A table's row or a list's item. */
export const isRow = ({ role }: Thing) => role === "row" || role === "listitem";
/** The page marks it as an alert, an error or a success. */
export const isMarkedMessage = ({ role, tone }: Thing) => role === "alert" || tone !== undefined;
/** A field that is typed in or chosen from. */
export const isEntry = (thing: Thing) => isField(thing) && !isTickable(thing);
export const isSeen = (thing: Thing) => !thing.unseen;
export const hasWord = (thing: Thing, words: RegExp) => words.test(thing.hints?.words ?? "");

/** The thing itself and all inside it that pass the test, in reading order. */
export function collect(thing: Thing, test: (each: Thing) => boolean, into: Thing[] = []): Thing[] {
  if (test(thing)) into.push(thing);
  for (const child of thing.children) collect(child, test, into);
  return into;
}

export const seenInside = (thing: Thing, test: (each: Thing) => boolean) =>
  collect(thing, (each) => !each.unseen && test(each));

/** The thing itself, then its ancestors. */
export function lineage(thing: Thing): Thing[] {
  const chain: Thing[] = [];
  for (let next: Thing | undefined = thing; next; next = next.parent) chain.push(next);
  return chain;
}

export function closest(thing: Thing | undefined, test: (each: Thing) => boolean): Thing | undefined {
  let next = thing;
  while (next && !test(next)) next = next.parent;
  return next;
}

export const dialogOf = (thing: Thing) => closest(thing, ({ role }) => role === "dialog");

export const firstNodeOf = (thing: Thing): Thing =>
  thing.gathered && thing.children[0] ? firstNodeOf(thing.children[0]) : thing;

export const rootOf = (thing: Thing): Thing => (thing.parent ? rootOf(thing.parent) : thing);

const nodesOf = byIdentity(
  (whole: Thing): Set<Thing> =>
    new Set(whole.children.flatMap((part) => (part.gathered ? [part, ...nodesOf(part)] : part))),
);

export function isInside(thing: Thing, container: Thing): boolean {
  if (thing === container) return true;
  if (thing.gathered && thing.children.length > 0) return thing.children.every((part) => isInside(part, container));
  const parts = container.gathered ? nodesOf(container) : undefined;
  return closest(thing, (each) => each === container || parts?.has(each) === true) !== undefined;
}

export const holds = (thing: Thing, test: (each: Thing) => boolean): boolean =>
  !thing.unseen && (test(thing) || thing.children.some((child) => holds(child, test)));

/** The outermost thing that shows this text and no other, and holds no other field. */
export function wrapperOf(thing: Thing): Thing {
  const key = nameKey(textOf(thing));
  const addsNothing = (parent: Thing) =>
    !isBoundary(parent) &&
    isShort(parent, key.length) &&
    nameKey(textOf(parent)) === key &&
    seenInside(parent, isField).length === seenInside(thing, isField).length;
  let wrapper = thing;
  while (wrapper.parent && addsNothing(wrapper.parent)) wrapper = wrapper.parent;
  return wrapper;
}

const BOUNDARIES = new Set<Role>(["page", "frame", "main", "form", "dialog", "table", "columnheader"]);
/** What is inside it does not label or title anything outside. */
export const isBoundary = ({ role }: Thing) => BOUNDARIES.has(role);

export function commonAncestor(one: Thing, other: Thing): Thing | undefined {
  const around = new Set(lineage(one));
  return closest(other, (each) => around.has(each));
}

export function outermost(things: Thing[]): Thing[] {
  const all = new Set(things);
  return [...all].filter((thing) => !closest(thing.parent, (each) => all.has(each)));
}

export function innermost(things: Thing[]): Thing[] {
  const around = new Set(things.flatMap((thing) => lineage(thing).slice(1)));
  return [...new Set(things)].filter((thing) => !around.has(thing));
}

export function siblingsAfter(thing: Thing): Thing[] {
  const siblings = thing.parent?.children ?? [];
  return siblings.slice(siblings.indexOf(thing) + 1).filter(isSeen);
}

export function siblingsBefore(thing: Thing): Thing[] {
  const siblings = thing.parent?.children ?? [];
  return siblings.slice(0, siblings.indexOf(thing)).filter(isSeen).reverse();
}

/** Runs the text of a subtree together as it is drawn, with a line break wherever a block starts or ends. */
export function joinText(thing: Thing, textOfChild: (child: Thing) => string): string {
  const gap = thing.breaks === "line" ? "\n" : thing.breaks === "space" ? " " : "";
  return gap + (thing.text ?? thing.children.map(textOfChild).join("")) + gap;
}

/** A line break or a lone space has no area to be seen by, and still parts the words around it. */
export function gapLeftBy(unseen: Thing): string {
  if (unseen.unseen === "hidden") return "";
  return unseen.breaks === "line" ? "\n" : unseen.breaks || unseen.children.length > 0 ? " " : "";
}

function rawText(thing: Thing): string {
  if (thing.unseen) return gapLeftBy(thing);
  thing.rawText ??= joinText(thing, rawText);
  return thing.rawText;
}

const textEvenIfUnseen = (thing: Thing): string => joinText(thing, textEvenIfUnseen);

/** The text that is seen in a thing; of an unseen thing, what it would show. What is typed in a field is not text. */
export function textOf(thing: Thing): string {
  thing.tidyText ??= tidy(thing.unseen ? textEvenIfUnseen(thing) : rawText(thing));
  return thing.tidyText;
}

/** The text that is seen in a thing, with `gap` in place of each part that passes the test. */
export function textWithout(thing: Thing, isLeftOut: (part: Thing) => boolean, gap = " "): string {
  const rest = (part: Thing): string =>
    part.unseen ? gapLeftBy(part) : isLeftOut(part) ? (part.breaks === "line" ? "\n" : gap) : joinText(part, rest);
  return tidy(joinText(thing, rest));
}

/** The pieces of text that are seen in a thing and say something. */
export const textsIn = (thing: Thing) =>
  seenInside(thing, ({ text }) => text !== undefined && /[\p{L}\p{N}]/u.test(text));

/** All that a thing says, before it is evened out. */
export const wordsAsWritten = (thing: Thing) => [thing.value, rawText(thing), thing.name];

export const allTextOf = (thing: Thing) => tidy(textEvenIfUnseen(thing));
export const hasText = (thing: Thing) => /\S/.test(rawText(thing));

/** A cheap bound that spares long texts from being compared with a name. */
export const isShort = (thing: Thing, length: number) =>
  thing.unseen !== undefined || rawText(thing).length < length * 4 + 80;
