// Styled controls hide the real input and draw something else in its place: its face, which is what a person clicks.
import { colourOf } from "./colour.ts";
import { classWords, FIELDS, isShown, lineage, squeeze } from "./dom.ts";
import { editorFace, takesKeys } from "./editors.ts";
import { labelsOf } from "./naming.ts";

const PROMPT = /^(-*\s*(please )?(select|choose|pick)\b|请选择|请输入)/i;

export const isTickInput = (element: Element): element is HTMLInputElement =>
  element instanceof HTMLInputElement && (element.type === "checkbox" || element.type === "radio");

export const isDropdownInput = (element: Element): element is HTMLInputElement =>
  element instanceof HTMLInputElement && (element.role === "combobox" || element.readOnly);

function isDrawnItself(input: HTMLInputElement): boolean {
  const { width, height } = input.getBoundingClientRect();
  return width >= 4 && height >= 4 && isShown(input) && getComputedStyle(input).getPropertyValue("clip") === "auto";
}

function tickFace(input: HTMLInputElement): Element {
  if (isDrawnItself(input)) return input;
  const { width } = input.getBoundingClientRect();
  const labels = labelsOf(input).filter(isShown);
  const wrapper =
    input.checkVisibility() && input.parentElement?.querySelectorAll(FIELDS).length === 1
      ? input.parentElement
      : undefined;
  const isSmall = ({ width, height }: DOMRect) => width < 120 && height < 80;
  const compact = wrapper && isSmall(wrapper.getBoundingClientRect()) && isShown(wrapper) ? wrapper : undefined;
  return compact ?? labels[0] ?? (width >= 4 && wrapper ? wrapper : input);
}

export function isOutlined(element: Element): boolean {
  const style = getComputedStyle(element);
  return Number.parseFloat(style.borderBottomWidth) > 0 || style.boxShadow !== "none";
}

function hasSameBox(one: Element, other: Element): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return Math.abs(a.width - b.width) < 4 && Math.abs(a.height - b.height) < 4;
}

/** The outlined box around a dropdown's input, which also holds its chosen value or has it laid over it. */
function dropdownFace(input: Element): Element {
  const stated = input.parentElement?.closest("[role=combobox]");
  if (stated) return stated;
  const around = lineage(input, 6);
  const end = around.findIndex(
    (element) =>
      element.querySelectorAll(FIELDS).length > 1 ||
      element.querySelector("label") ||
      element.matches("td, th, form, fieldset") ||
      element.getBoundingClientRect().height > 120,
  );
  const own = end < 0 ? around : around.slice(0, end);
  const isFrame = (child: Element) => getComputedStyle(child).position === "absolute" && isOutlined(child);
  const outlined = own.find(
    (element) => isShown(element) && (isOutlined(element) || [...element.children].some(isFrame)),
  );
  if (outlined) return own.findLast((element) => hasSameBox(element, outlined)) ?? outlined;
  return isShown(input) ? input : (own.slice(0, 4).at(-1) ?? input);
}

export function faceOf(element: Element): Element {
  if (takesKeys(element)) return editorFace(element);
  if (isTickInput(element)) return tickFace(element);
  if (isDropdownInput(element) || (element.role === "combobox" && !isShown(element))) return dropdownFace(element);
  if (element instanceof HTMLInputElement && element.type === "range" && !isDrawnItself(element))
    return element.parentElement ?? element;
  return element instanceof HTMLInputElement && element.type === "file" && !isShown(element)
    ? (labelsOf(element)[0] ?? element)
    : element;
}

function isPrompt(text: string, holder: Element): boolean {
  if (PROMPT.test(text) || holder.closest("[data-placeholder]")) return true;
  if (!lineage(holder, 2).some((element) => /\bplaceholder\b/.test(classWords(element)))) return false;
  // Some libraries use that class for the chosen value as well, and tell the two apart by colour alone.
  const [red, green, blue, alpha] = colourOf(getComputedStyle(holder).color);
  const chosenLook = alpha > 0.6 && (red + green + blue) / 3 < 110;
  return !chosenLook && !holder.closest("[class*=disabled], [class*=focus]");
}

interface Choice {
  values: string[];
  /** What it shows while nothing is chosen. */
  prompt?: Text;
}

/** What a custom dropdown shows in its face, apart from its own name. */
export function choiceShownIn(face: Element, name?: string): Choice {
  const choice: Choice = { values: [] };
  const holders = new Set<Element>();
  const walker = document.createTreeWalker(face, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    const holder = node.parentElement;
    if (!holder || holders.has(holder) || !/[\p{L}\p{N}]/u.test(node.data) || !isShown(holder)) continue;
    if (holder.closest("[role=listbox], [role=menu], label, legend, [aria-hidden=true]:not([class*=select])")) continue;
    holders.add(holder);
    const text = squeeze([...holder.childNodes].map((child) => (child instanceof Text ? child.data : "")).join(""));
    if (text === name && /\blabel\b/.test(classWords(holder)) && getComputedStyle(holder).position === "absolute")
      continue;
    if (isPrompt(text, holder)) choice.prompt = node;
    else choice.values.push(text);
  }
  return choice;
}
