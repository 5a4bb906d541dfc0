import type { Role, Screen, ScreenNode } from "../core/screen.ts";
import { tidy } from "./text/words.ts";

/** A node that knows its place in the tree. */
export interface Thing extends ScreenNode {
  parent?: Thing;
  children: Thing[];
  /** Its position in reading order. */
  order: number;
  /** It stands for a column of a table, and its children are the cells. */
  column?: boolean;
  /** It stands for cards that no one node holds, and they are its children. */
  cards?: boolean;
  /** Its text, kept once it has been worked out. */
  rawText?: string;
}

/** A Screen, made ready for searching. */
export interface View extends Screen {
  root: Thing;
  /** The modal dialog that is on top. */
  modal?: Thing;
  byId: Map<string, Thing>;
}

export function viewOf(screen: Screen): View {
  const byId = new Map<string, Thing>();
  let modal: Thing | undefined;
  function index(node: ScreenNode, parent?: Thing): Thing {
    const thing: Thing = { ...node, parent, children: [], order: byId.size };
    byId.set(node.id, thing);
    if (thing.modal && thing.modal > (modal?.modal ?? 0)) modal = thing;
    thing.children = node.children?.map((child) => index(child, thing)) ?? [];
    return thing;
  }
  const root = index(screen.root);
  return { ...screen, root, modal, byId };
}

/** Things that belong together although no one node holds just them, such as what stands under a heading. */
export function gather(first: Thing, children: Thing[]): Thing {
  return { id: first.id, role: "group", box: first.box, parent: first.parent, order: first.order, children };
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
export const isControl = (thing: Thing) => isField(thing) || isPressable(thing);
export const isTickable = ({ role }: Pick<Thing, "role">) =>
  role === "checkbox" || role === "radio" || role === "switch";
/** A table's row or a list's item. */
export const isRow = ({ role }: Thing) => role === "row" || role === "listitem";
/** The page marks it as an alert, an error or a success. */
export const isMarkedMessage = ({ role, tone }: Thing) => role === "alert" || tone !== undefined;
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

export const isInside = (thing: Thing, container: Thing) => closest(thing, (each) => each === container) !== undefined;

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
export const textOf = (thing: Thing) => tidy(thing.unseen ? textEvenIfUnseen(thing) : rawText(thing));
export const allTextOf = (thing: Thing) => tidy(textEvenIfUnseen(thing));
export const hasText = (thing: Thing) => /\S/.test(rawText(thing));

/** A cheap bound that spares long texts from being compared with a name. */
export const isShort = (thing: Thing, length: number) =>
  thing.unseen !== undefined || rawText(thing).length < length * 4 + 80;

/** As drawn, since styles can change the order of the document. */
export function comesBefore(one: Thing, other: Thing): boolean {
  if (!one.box || !other.box) return one.order < other.order;
  return onSameLine(one, other) ? one.box[0] < other.box[0] : one.box[1] < other.box[1];
}

export const asDrawn = (things: Thing[]) =>
  things.toSorted((one, other) => Number(comesBefore(other, one)) - Number(comesBefore(one, other)));

export function onSameLine({ box: one }: Thing, { box: other }: Thing): boolean {
  if (!one || !other) return false;
  return Math.min(one[1] + one[3], other[1] + other[3]) - Math.max(one[1], other[1]) > Math.min(one[3], other[3]) / 2;
}

export function gapBetween({ box: one }: Thing, { box: other }: Thing): [across: number, down: number] {
  if (!one || !other) return [0, 0];
  const gap = (start: number, size: number, otherStart: number, otherSize: number) =>
    Math.max(0, start - otherStart - otherSize, otherStart - start - size);
  return [gap(one[0], one[2], other[0], other[2]), gap(one[1], one[3], other[1], other[3])];
}
