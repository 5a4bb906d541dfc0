// Code and rich-text editors: the box that shows their text, and the form's field that they stand for.
import { FIELDS, isShown, lineage } from "./dom.ts";

const EDITABLE = "[contenteditable]:not([contenteditable=false])";
const TYPED_IN = `textarea, ${EDITABLE}, input:is(:not([type]), [type=text], [type=email], [type=search], [type=number])`;

export const takesKeys = (element: Element) =>
  element instanceof HTMLTextAreaElement || Boolean(Reflect.get(element, "editContext"));

const invitesTyping = (element: Element) => getComputedStyle(element).cursor === "text";
const linesBoxIn = (box: Element) =>
  [...box.querySelectorAll("div")].find((each) => each.childElementCount > 0 && invitesTyping(each));

/** A code editor takes its keys through an element that it keeps out of sight, inside the box that shows the code. */
export function editorFace(taker: Element): Element {
  const around = lineage(taker, 4);
  const isSpeck = (element: Element) => {
    const { width, height } = element.getBoundingClientRect();
    const { overflow, opacity, zIndex } = getComputedStyle(element);
    return element === taker
      ? width <= 4 || opacity === "0" || Number(zIndex) < 0
      : width <= 4 && height <= 4 && overflow === "hidden";
  };
  if (!taker.checkVisibility({ visibilityProperty: true }) || !around.slice(0, 2).some(isSpeck)) return taker;
  const showsCode = (box: Element) =>
    invitesTyping(box) || /mono/i.test(getComputedStyle(box).fontFamily) || box.querySelector("pre") || linesBoxIn(box);
  const box = around.slice(1).find((element) => isShown(element) && !isSpeck(element));
  const isOwn = (field: Element) => field === taker || field.ariaHidden === "true";
  return box && [...box.querySelectorAll(FIELDS)].every(isOwn) && showsCode(box) ? box : taker;
}

export const drawsItsText = (element: Element) => takesKeys(element) && editorFace(element) !== element;

/** Such an editor may keep its lines in any order. */
function drawnLines(face: Element): Element[] {
  const marked = [...face.querySelectorAll("pre")].filter((line) => line.checkVisibility({ visibilityProperty: true }));
  const topOf = (line: Element) => line.getBoundingClientRect().top;
  const lines = marked.length > 0 ? marked : [...(linesBoxIn(face)?.children ?? [face])];
  return lines.sort((one, other) => topOf(one) - topOf(other));
}

export function linesOf(face: Element): string {
  const texts = drawnLines(face).map((line) => (line as HTMLElement).innerText);
  return texts.join("\n").replaceAll("\u200b", "").replaceAll("\u00a0", " ");
}

/** More than the padding round an editor's lines. */
const MARGIN_PX = 40;

/** In an editable box, a tall and empty block holds the place of lines. */
const isGap = (part: Element) => part.matches("div:empty") && part.getBoundingClientRect().height > MARGIN_PX;

/** A box as tall as this is only a sheet to draw on, and says nothing of the text's length. */
const SHEET_PX = 1_000_000;

/** The lines may lie in one of several layers. */
function innermost(lines: Element[]): Element[] {
  const [only, other] = lines.filter(({ textContent }) => textContent?.trim());
  return only && !other && only.querySelector(":scope > div") ? innermost([...only.children]) : lines;
}

/** Whether an editor, by its field, has lines that it does not draw. */
export function hasUndrawnLines(field: Element): boolean {
  if (!drawsItsText(field)) return field.matches(EDITABLE) && [...field.children].some(isGap);
  const face = editorFace(field);
  const lines = innermost(drawnLines(face));
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last || first === face) return false;
  const [top, bottom] = [first.getBoundingClientRect().top, last.getBoundingClientRect().bottom];
  const port = face.getBoundingClientRect();
  const holders = lineage(first)
    .filter((each) => each !== face && face.contains(each))
    .map((each) => each.getBoundingClientRect());
  const hasMoreAbove = holders.some((holder) => holder.top < top - MARGIN_PX);
  const goesOn = holders.filter((holder) => holder.bottom > bottom + 2 * MARGIN_PX);
  const isCut = bottom > port.bottom + 1 && goesOn.length > 0;
  // An editor that grows with its text may draw only what is in the window.
  const isAtEdge = bottom >= port.bottom - MARGIN_PX / 2 || port.bottom - bottom > innerHeight;
  return hasMoreAbove || isCut || (isAtEdge && goesOn.some(({ height }) => height < SHEET_PX));
}

/** An editable box whose lines come with parts that cannot be edited, such as their numbers. */
export const hasGutter = (element: Element) =>
  element.childElementCount > 0 &&
  [...element.children].every(
    (line) => line.matches("pre") || line.querySelector(":scope > [contenteditable=false] ~ pre"),
  );

/** What scrolls an editor's text is part of a field, and no list that draws more. */
export function scrollsEditor(area: Element): boolean {
  const lettersIn = ({ textContent }: Element) => textContent?.match(/\p{L}/gu)?.length ?? 0;
  const editable = area.querySelector(EDITABLE);
  if (editable) return !area.querySelector("a, button") && lettersIn(area) - lettersIn(editable) < 12;
  const isFace = (box: Element) =>
    [...box.querySelectorAll(":scope > *, :scope > * > textarea")].some(
      (each) => takesKeys(each) && editorFace(each) === box,
    );
  return lineage(area, 3).some(isFace);
}

function isEditor(element: Element): boolean {
  if (element instanceof HTMLIFrameElement) return element.contentDocument?.body?.isContentEditable === true;
  return element.matches(EDITABLE) || drawsItsText(element);
}

const isPutAway = (element: Element | null): element is HTMLTextAreaElement =>
  element instanceof HTMLTextAreaElement && !element.checkVisibility({ visibilityProperty: true });

function isOnlyEntry(field: Element, box: Element): boolean {
  const isOther = (each: Element) =>
    each !== field && !field.contains(each) && each.ariaHidden !== "true" && (isShown(each) || drawsItsText(each));
  return ![...box.querySelectorAll(`${TYPED_IN}, iframe`)].some(isOther);
}

/** The text area that a page has hidden, and put this editor in the place of. */
export function areaBehind(editor: Element): HTMLTextAreaElement | undefined {
  if (!isEditor(editor)) return undefined;
  for (const box of lineage(editor, 10)) {
    if (box.matches("form, body") || !isOnlyEntry(editor, box)) return undefined;
    const areas = [box.previousElementSibling, ...box.querySelectorAll("textarea")].filter(isPutAway);
    // A field that is hidden with its label is some other field.
    const [area, other] = areas.filter(({ labels }) => [...labels].every((label) => label.checkVisibility()));
    if (area) return other ? undefined : area;
  }
  return undefined;
}

/** The legend of a fieldset in which this text area or editor is all that can be typed in. */
export function legendOver(element: Element): Element | undefined {
  const fieldset = element.localName === "textarea" || isEditor(element) ? element.closest("fieldset") : undefined;
  if (!fieldset || isPutAway(element) || !isOnlyEntry(element, fieldset)) return undefined;
  return fieldset.querySelector(":scope > legend") ?? undefined;
}
