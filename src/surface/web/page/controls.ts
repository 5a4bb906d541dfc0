import type { ScreenNode } from "../../../core/screen.ts";
import { chipsBefore } from "./chips.ts";
import { classesOf, lineage, squeeze, stateClass } from "./dom.ts";
import { isDrawnOn } from "./drawn-controls.ts";
import { drawsItsText, hasGutter, linesOf } from "./editors.ts";
import { choiceShownIn, faceOf, isTickInput } from "./faces.ts";
import { labelsOf, referredBy } from "./naming.ts";
import { idOf } from "./registry.ts";

const DISABLED = stateClass("disabled");
const SELECTED = stateClass("active|selected|current|checked");
const PRESSED = "button, a[href], [role=button], [role=link], [role=tab], [role=menuitem]";
/** A password stays one when the page reveals it. */
const passwordFields = new WeakSet<Element>();

export function isPassword(element: Element): boolean {
  if (element instanceof HTMLInputElement && element.type === "password") passwordFields.add(element);
  return passwordFields.has(element);
}

export function typedValueOf(element: Element): string {
  if (drawsItsText(element)) return linesOf(faceOf(element));
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
  if (hasGutter(element)) return linesOf(element);
  return element instanceof HTMLElement ? element.innerText.replace(/\n$/, "") : "";
}

const aria = (element: Element, name: string) => {
  const value = element.getAttribute(`aria-${name}`);
  return value === null ? undefined : value !== "false";
};

const ignoresPointer = (element: Element) => getComputedStyle(element).pointerEvents === "none";

/** A dialog or a menu makes the rest of the page inert while it is open, which switches nothing off. */
function isSwitchedOff(element: Element): boolean {
  if (!element.closest("[inert]")) return false;
  const layers = document.querySelectorAll("dialog[open], [role$=dialog], [role=menu], [role=listbox]");
  const floats = (layer: Element) =>
    lineage(layer).some((each) => /fixed|absolute/.test(getComputedStyle(each).position));
  return ![...layers].some((layer) => !layer.closest("[inert]") && layer.checkVisibility() && floats(layer));
}

export function isDisabled(element: Element): boolean {
  if (element.matches(":disabled") || element.closest("[aria-disabled=true]") || isSwitchedOff(element)) return true;
  if (["disabled", "data-disabled"].some((name) => (element.getAttribute(name) ?? "false") !== "false")) return true;
  const parent = element.parentElement;
  // Only its own style counts: a modal dialog may take the pointer from the whole page behind it.
  if (element.matches(PRESSED) && ignoresPointer(element) && parent && !ignoresPointer(parent)) return true;
  return DISABLED.test(classesOf(element)) || (parent?.localName === "li" && DISABLED.test(classesOf(parent)));
}

function looksDisabled(element: Element, { role }: ScreenNode): boolean {
  if (!element.matches(`${PRESSED}, a, input, select, textarea`)) return false;
  return (
    getComputedStyle(element).cursor === "not-allowed" ||
    (role === "textbox" && ignoresPointer(element) && !ignoresPointer(element.parentElement ?? element))
  );
}

/** What a toggle opens: what it names, or else what follows it. A popup may be drawn anywhere. */
function panelsOf(toggle: Element): Element[] {
  const named = referredBy(toggle, "aria-controls");
  if (named.length > 0 || toggle.hasAttribute("aria-haspopup")) return named;
  const next = lineage(toggle, 2).find((each) => each.nextElementSibling)?.nextElementSibling;
  return next?.textContent?.trim() && !next.matches("script, style, [role=tooltip]") ? [next] : [];
}

function isPutAway(panel: Element): boolean {
  const { display, overflowY } = getComputedStyle(panel);
  if (display === "contents") return false;
  return !panel.checkVisibility({ visibilityProperty: true }) || (overflowY === "hidden" && panel.clientHeight === 0);
}

/** A toggle that says it is open while its panel is hidden tells nothing. */
function isExpanded(element: Element, { role }: ScreenNode): boolean | undefined {
  if (element.localName === "summary") return element.parentElement?.hasAttribute("open");
  const stated = aria(element, "expanded");
  const panels = stated && role !== "combobox" ? panelsOf(element) : [];
  return panels.length > 0 && panels.every(isPutAway) ? undefined : stated;
}

const hasDrawnStar = (field: Element) =>
  labelsOf(field).some((label) =>
    ["::before", "::after"].some((side) => {
      const { content, display } = getComputedStyle(label, side);
      return /^"\s*[*＊]\s*"/.test(content) && display !== "none";
    }),
  );

function isSelected(element: Element): boolean | undefined {
  if (element instanceof HTMLOptionElement) return element.selected;
  const stated = aria(element, "selected") ?? aria(element, "pressed") ?? aria(element, "current");
  return (
    stated ??
    (lineage(element, 2).some(
      (each, depth) => (depth === 0 || each.localName === "li") && SELECTED.test(classesOf(each)),
    ) ||
      undefined)
  );
}

function isChecked(element: Element, { role }: ScreenNode): boolean | undefined {
  if (isTickInput(element)) return element.checked && !element.indeterminate;
  const isTickable = role === "checkbox" || role === "radio" || role === "switch";
  if (element.hasAttribute("aria-checked") || (isTickable && element.role)) return element.ariaChecked === "true";
  return isTickable ? isDrawnOn(element) : undefined;
}

/** Fills in a dropdown's value, and returns the text that only prompts for one. */
function readDropdown(element: Element, node: ScreenNode): Text | undefined {
  if (element instanceof HTMLSelectElement) {
    const chosen = [...element.selectedOptions];
    node.value = chosen.map((option) => squeeze(option.label)).join("\n");
    node.native = true;
    node.hints = { ...node.hints, type: "select", placeholder: chosen[0]?.value === "" ? node.value : undefined };
    return undefined;
  }
  const { values, prompt } = choiceShownIn(faceOf(element), node.name);
  const input = element instanceof HTMLInputElement ? element : element.querySelector("input");
  node.value = input?.value || values.join("\n");
  node.readonly = !input || input.readOnly;
  if (prompt) node.hints = { ...node.hints, placeholder: squeeze(prompt.data) };
  const isPicker = element.getAttribute("aria-haspopup") === "dialog" && !node.readonly;
  if (!isPicker && (node.readonly || prompt || values.length > 0)) node.hints = { ...node.hints, type: "select" };
  const [list] = [...referredBy(element, "aria-controls"), ...referredBy(element, "aria-owns")];
  node.controls = list && idOf(list);
  return prompt;
}

/** Adds a control's value and states to its node. Returns text in the page that is only its placeholder. */
export function readControl(element: Element, node: ScreenNode): Text | undefined {
  node.disabled = isDisabled(element) || undefined;
  node.selected = isSelected(element);
  node.looksDisabled = (!node.disabled && looksDisabled(element, node)) || undefined;
  node.expanded = isExpanded(element, node);
  node.checked = isChecked(element, node);
  node.mixed = (isTickInput(element) && element.indeterminate) || element.ariaChecked === "mixed" || undefined;
  node.required =
    element.hasAttribute("required") || (aria(element, "required") ?? (hasDrawnStar(element) || undefined));
  node.invalid = aria(element, "invalid") || element.matches(":user-invalid") || undefined;
  if (node.role === "combobox") return readDropdown(element, node);
  if (node.role === "slider")
    node.hints = { ...node.hints, range: [Number(element.ariaValueMin ?? 0), Number(element.ariaValueMax ?? 100)] };
  if (node.role === "slider") node.value = element.ariaValueNow ?? element.ariaValueText ?? typedValueOf(element);
  if (node.role === "file" && element instanceof HTMLInputElement) {
    node.value = [...(element.files ?? [])].map((file) => file.name).join("\n");
  }
  if (node.role === "textbox") {
    const value = typedValueOf(element);
    node.value = isPassword(element)
      ? "•".repeat(value.length)
      : [...chipsBefore(element), value].filter(Boolean).join("\n");
    node.readonly = element.hasAttribute("readonly") || aria(element, "readonly");
    if (isPassword(element)) node.hints = { ...node.hints, type: "password" };
  }
  return undefined;
}
