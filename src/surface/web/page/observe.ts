import type { Box, Role, ScreenNode } from "../../../core/screen.ts";
import { findAreas } from "./areas.ts";
import { colourOf } from "./colour.ts";
import { readControl } from "./controls.ts";
import { markCovered, mayCover } from "./covers.ts";
import { childrenOf, focusedElement, isShown, lineage, rangeOf, squeeze } from "./dom.ts";
import { faceOf } from "./faces.ts";
import { generatedText, generators } from "./generated.ts";
import { isPlainDialog, liesOverCaption, orderStatedBy, unreadIn, wordsForScreenReaders } from "./inferred.ts";
import { asGridRow, breaksOf, contentOrigin, repeats } from "./layout.ts";
import { listensForClicks } from "./listeners.ts";
import { isFramed, isPanel, letteringOf } from "./looks.ts";
import { isStale, noteObserved, raisedTone } from "./messages.ts";
import { rankModals } from "./modals.ts";
import { hintsOf, nameOf, wordsOf } from "./naming.ts";
import { noteLayout } from "./painted.ts";
import { foldPinnedColumns } from "./pinned-columns.ts";
import { MAX_NODES, type Observation, type ObserveRequest, type Point } from "./protocol.ts";
import { forgetRemoved, idOf } from "./registry.ts";
import { roleOf } from "./roles.ts";
import { hasClearInk, pageSight, paintsNothing, type Sight, sightOf, whyUnseen } from "./sight.ts";
import { markSpinners } from "./spinners.ts";
import { type Style, styleOf } from "./style.ts";
import { isToast, mayComplain, toneOf } from "./tone.ts";

const SKIPPED = new Set([
  "script",
  "style",
  "noscript",
  "template",
  "head",
  "meta",
  "link",
  "datalist",
  "title",
  "desc",
  "defs",
  "path",
]);
const CONTROLS = new Set<Role>([
  "button",
  "link",
  "textbox",
  "checkbox",
  "radio",
  "switch",
  "combobox",
  "option",
  "slider",
  "file",
  "tab",
  "menuitem",
]);
/** Hidden things only explain a miss, so a page with very many is not read whole. */
const MOST_HIDDEN_NODES = 3000;

interface Walk {
  request: ObserveRequest;
  focused?: Element;
  count: number;
  hiddenCount: number;
  texts: [Text, ScreenNode, Sight][];
  boxes: [Element, ScreenNode][];
  /** Whether the style sheets may draw text before or after an element. */
  mayGenerate: (element: Element, isEmpty: boolean) => boolean;
  prompts: Set<string>;
  scrollers: [Element, ScreenNode][];
  covers: Element[];
  dialogs: [Element, ScreenNode][];
  tables: ScreenNode[];
  redTexts: Observation["redTexts"];
  frames: Record<string, Point>;
}

/** How an element is drawn. Absent for one that is not. */
interface Drawn {
  style: Style;
  sight: Sight;
  /** How many elements down it is from one that floats, as a dialog or its veil does. Absent inside a dialog. */
  belowFloat?: number;
}

const boxOf = (rect: DOMRect, { x, y }: Point): Box => [
  Math.round(rect.left + x),
  Math.round(rect.top + y),
  Math.round(rect.width),
  Math.round(rect.height),
];

function textNode(text: Text, walk: Walk, parent?: Drawn): ScreenNode {
  const node: ScreenNode = { id: idOf(text), role: "text", text: text.data.replace(/\s+/g, " ") };
  if (!parent) return { ...node, unseen: "hidden" };
  if (/disc|circle|square/.test(parent.style.computed.getPropertyValue("-webkit-text-security")))
    node.text = node.text?.replace(/./gu, "•");
  const rect = rangeOf(text).getBoundingClientRect();
  node.box = boxOf(rect, walk.request.origin);
  const ink = colourOf(parent.style.computed.color);
  node.unseen = whyUnseen(rect, parent.style, parent.sight) ?? (hasClearInk(ink, text) ? "transparent" : undefined);
  if (node.unseen) return node;
  walk.texts.push([text, node, parent.sight]);
  if (mayComplain(text, ink) && text.parentElement)
    walk.redTexts.push({ id: idOf(text.parentElement), text: squeeze(text.data) });
  return Object.assign(node, letteringOf(parent.style, text.parentElement));
}

/** Text that is drawn but is in no text node: a button's value, a dropdown's choice, a stylesheet's content. */
function drawnText(node: ScreenNode, part: string, text: string | undefined): ScreenNode[] {
  return text ? [{ id: `${node.id}/${part}`, role: "text", text, box: node.box, unseen: node.unseen }] : [];
}

function contentOf(element: Element, node: ScreenNode, walk: Walk, drawn?: Drawn): ScreenNode[] {
  if (element instanceof HTMLInputElement) {
    return node.role === "button" && element.type !== "checkbox"
      ? drawnText(node, "value", element.value || (element.type === "submit" ? "Submit" : ""))
      : [];
  }
  if (element instanceof HTMLSelectElement) {
    const options = [...element.options]
      .filter((option) => !option.hidden)
      .map(
        (option): ScreenNode => ({
          id: idOf(option),
          role: "option",
          name: squeeze(option.label),
          native: true,
          selected: option.selected,
          disabled: option.matches(":disabled"),
          unseen: "hidden",
        }),
      );
    const listed = element.size > 1 || element.multiple ? options.map(({ name }) => name).join("\n") : node.value;
    return [...drawnText(node, "value", listed), ...options];
  }
  if (node.role === "textbox" || node.role === "frame" || element.localName === "canvas") return [];

  const folded =
    (element instanceof HTMLDetailsElement && !element.open) || drawn?.style.computed.contentVisibility === "hidden";
  const children: ScreenNode[] = [];
  const addGap = () =>
    children.push({
      id: `${node.id}/${children.length}`,
      role: "text",
      text: " ",
      unseen: drawn ? undefined : "hidden",
    });
  let spaced = false;
  for (const child of childrenOf(element)) {
    const within = folded && !(child instanceof Element && child.localName === "summary") ? undefined : drawn;
    let made: ScreenNode | undefined;
    if (child instanceof Element) made = elementNode(child, walk, within);
    else if (child instanceof Text && child.data.trim()) made = textNode(child, walk, within);
    else if (child instanceof Text && child.data) spaced = true;
    if (!made) continue;
    if (spaced && !made.breaks && !(children.at(-1) ?? node).breaks) addGap();
    children.push(made);
    spaced = false;
  }
  if (spaced && !(children.at(-1)?.breaks ?? node.breaks)) addGap();
  const isEmpty = children.every(({ text }) => text === " ");
  if (!drawn || node.unseen === "hidden" || node.unseen === "transparent" || !walk.mayGenerate(element, isEmpty))
    return children;
  const generated = (side: "before" | "after") =>
    drawnText(node, side, generatedText(element, side, isEmpty)).map((text): ScreenNode => {
      return isEmpty ? text : { ...text, breaks: "space" };
    });
  return [...generated("before"), ...children, ...generated("after")];
}

function elementNode(element: Element, walk: Walk, parent?: Drawn): ScreenNode | undefined {
  if (SKIPPED.has(element.localName) || ++walk.count > MAX_NODES) return undefined;
  if (
    element instanceof HTMLInputElement &&
    (element.type === "hidden" || (element.ariaHidden === "true" && element.type !== "file"))
  )
    return undefined;
  // An editor's spare text area, for an input method or for measuring.
  if (element instanceof HTMLTextAreaElement && element.ariaHidden === "true" && element.readOnly) return undefined;
  const given = parent && styleOf(element);
  const style = given?.display === "none" ? undefined : given;
  if (!parent && ++walk.hiddenCount > MOST_HIDDEN_NODES) return undefined;

  const words = element.hasAttributes() ? wordsOf(element) : "";
  const role = roleOf(element, words, style);
  const node: ScreenNode = {
    id: idOf(element),
    role,
    name: nameOf(element),
    hints: hintsOf(element, role, words),
    breaks: breaksOf(element, style),
    unseen: "hidden",
  };
  let drawn: Drawn | undefined;
  if (parent && style) {
    const rect = element.getBoundingClientRect();
    const [own, inside] = sightOf(element, style, rect, parent.sight);
    const inDialog = role === "dialog" || parent.belowFloat === undefined;
    drawn = { style, sight: inside, belowFloat: inDialog ? undefined : own.floats ? 0 : (parent.belowFloat ?? 0) + 1 };
    node.box = boxOf(rect, walk.request.origin);
    node.unseen = whyUnseen(rect, style, own);
    if (!node.unseen && own.floats && own.opacity === 1 && mayCover(style.computed, rect)) walk.covers.push(element);
    const pointer = style.cursor === "pointer" && parent.style.cursor !== "pointer";
    node.clickable = pointer || (listensForClicks(element) && rect.height < innerHeight / 2) || undefined;
  }
  if (CONTROLS.has(role) || node.clickable || (role === "listitem" && words))
    describeControl(element, node, walk, parent);
  if (!CONTROLS.has(role)) node.tone = (words ? toneOf(element, words) : undefined) ?? raisedTone(element);
  if (element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0) node.invalid = true;
  if (role === "heading") node.level = Number(element.ariaLevel ?? element.localName[1]) || 2;
  if (node.breaks && (role === "group" || role === "region" || role === "link"))
    node.repeats = repeats(element) || undefined;
  if (style && node.breaks && role !== "row" && role !== "cell" && element.childElementCount > 1)
    node.framed = isFramed(style.computed) || undefined;
  if (style && drawn?.sight.floats && node.box) node.floats = isPanel(style.computed, node.box) || undefined;
  if (style && role !== "dialog") node.toast = isToast(element, words, style) || undefined;
  if (role === "cell" && (element.localName === "th" || element.role === "rowheader")) node.heads = true;
  if (role === "columnheader") node.sort = orderStatedBy(element);
  if (element === walk.focused) node.focused = true;
  if (isStale(element)) node.stale = true;
  for (const selector of walk.request.selectors)
    if (element.matches(selector)) node.selectors = [...(node.selectors ?? []), selector];

  const [textsBefore, dialogsBefore] = [walk.texts.length, walk.dialogs.length];
  const children = contentOf(element, node, walk, drawn);
  if (children.length > 0) node.children = children;
  if (style?.display === "contents" && role === "group" && repeats(element)) Object.assign(node, asGridRow(children));
  if (children.some((child) => !child.unseen && child.text !== " ")) node.unseen = undefined;
  if (!node.unseen) node.unread = unreadIn(element, node);
  if (node.unseen && node.native && parent && drawn && liesOverCaption(drawn.style.computed, parent.sight))
    node.unseen = undefined;
  if (!node.name && (role === "link" || role === "button")) node.name = wordsForScreenReaders(node);
  if (
    drawn &&
    textsBefore > 0 &&
    walk.dialogs.length === dialogsBefore &&
    isPlainDialog(element, node, drawn.style.computed, drawn.belowFloat)
  )
    node.role = "dialog";
  if (node.role === "dialog" && !node.unseen) walk.dialogs.push([element, node]);
  if (!node.unseen && node.box) walk.boxes.push([element, node]);
  if (!node.unseen && drawn && (drawn.sight.mayScroll || element === document.body))
    walk.scrollers.push([element, node]);
  if (role === "table" && !node.unseen) walk.tables.push(node);
  if (role === "frame" && !node.unseen) {
    const { x, y } = contentOrigin(element);
    walk.frames[node.id] = { x: x + walk.request.origin.x, y: y + walk.request.origin.y };
  }
  return node;
}

function describeControl(element: Element, node: ScreenNode, walk: Walk, parent?: Drawn): void {
  const prompt = readControl(element, node);
  if (prompt) walk.prompts.add(idOf(prompt));
  const face = parent ? faceOf(element) : element;
  if (face === element || !parent || !isShown(face)) return;
  const rect = face.getBoundingClientRect();
  node.box = boxOf(rect, walk.request.origin);
  // The wrappers between the face and the input may hide the input, so the face is judged by where it is.
  node.unseen =
    (parent.sight.cut && lineage(face).some((each) => getComputedStyle(each).getPropertyValue("clip") !== "auto")) ||
    rect.right < -scrollX
      ? "clipped"
      : undefined;
  if (
    lineage(face).some(
      (ancestor) =>
        ancestor.clientHeight === 0 && getComputedStyle(ancestor).overflowY === "hidden" && ancestor !== document.body,
    )
  )
    node.unseen = "clipped";
  if ((parent.sight.cut || parent.sight.opacity < 0.05) && lineage(face).some(paintsNothing))
    node.unseen = "transparent";
}

/** Counting is far quicker than reading. What is in shadow roots is counted only as it is read. */
function isPlainlyTooLarge(): boolean {
  const all = document.getElementsByTagName("*");
  const isRead = (element: Element) => !SKIPPED.has(element.localName) && element.checkVisibility();
  return all.length > MAX_NODES && [...all].filter(isRead).length > MAX_NODES;
}

export function observePage(
  request: ObserveRequest,
): Pick<Observation, "root" | "frames" | "areas" | "redTexts" | "tooLarge"> {
  forgetRemoved();
  const walk: Walk = {
    request,
    focused: focusedElement(),
    count: isPlainlyTooLarge() ? MAX_NODES : 0,
    hiddenCount: 0,
    texts: [],
    boxes: [],
    mayGenerate: generators(),
    prompts: new Set(),
    scrollers: [],
    covers: [],
    dialogs: [],
    tables: [],
    redTexts: [],
    frames: {},
  };
  // A document that a script has opened and not written to has no element at all.
  const html: Element | null = document.documentElement;
  const body =
    html &&
    elementNode(document.body ?? html, walk, {
      style: styleOf(html),
      sight: pageSight(),
      belowFloat: Number.POSITIVE_INFINITY,
    });
  const dialogs = walk.dialogs.map(([element]) => element);
  markCovered(walk.covers, walk.texts, dialogs);
  noteLayout({ texts: walk.texts, boxes: walk.boxes, dialogs, origin: request.origin });
  markSpinners(walk.boxes);
  rankModals(walk.dialogs);
  foldPinnedColumns(walk.tables);
  for (const [, node] of walk.texts) if (walk.prompts.has(node.id)) node.text = "";
  noteObserved(walk.texts.map(([text]) => text));
  const box: Box = [request.origin.x, request.origin.y, innerWidth, innerHeight];
  return {
    root: { id: idOf(document), role: "page", box, children: body ? [body] : [] },
    frames: walk.frames,
    redTexts: walk.redTexts,
    areas: findAreas(walk.scrollers, request.origin.y),
    tooLarge: walk.count > MAX_NODES,
  };
}
