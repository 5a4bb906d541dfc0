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
export function linesOf(face: Element): string {
  const marked = [...face.querySelectorAll("pre")].filter((line) => line.checkVisibility({ visibilityProperty: true }));
  const topOf = (line: Element) => line.getBoundingClientRect().top;
  const lines = marked.length > 0 ? marked : [...(linesBoxIn(face)?.children ?? [face])];
  const texts = lines.sort((one, other) => topOf(one) - topOf(other)).map((line) => (line as HTMLElement).innerText);
  return texts.join("\n").replaceAll("\u200b", "").replaceAll("\u00a0", " ");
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
