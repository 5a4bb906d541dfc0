import type { Hints, Role } from "../../../core/screen.ts";
import { groupBy } from "../../../util/lists.ts";
import { childrenOf, classesOf, rangeOf, squeeze, toNames, toWords } from "./dom.ts";
import { areaBehind, legendOver } from "./editors.ts";
import { letteringOf } from "./looks.ts";
import { nativeMicrotask } from "./natives.ts";
import { styleOf } from "./style.ts";

const ID_ATTRIBUTES = ["name", "id", "data-testid", "data-test-id", "data-test", "data-cy", "data-qa"];
const OWN_CAPTION = { fieldset: "legend", table: "caption", details: "summary", svg: "title" } as Record<
  string,
  string
>;

/** A label's words, without those of a control inside it or of anything hidden. */
function labelText(node: Node): string {
  if (node instanceof Text) return node.data;
  if (
    !(node instanceof Element) ||
    node.matches("select, textarea, script, style, noscript, [role=combobox], [role=listbox]")
  )
    return "";
  if (node instanceof HTMLImageElement) return node.alt;
  const shown = (child: Node) => !(child instanceof Element) || getComputedStyle(child).display !== "none";
  return childrenOf(node).filter(shown).map(labelText).join("");
}

/** Smaller or lighter words on a line under a label's first explain it. */
function withoutNote(label: Element): string {
  const whole = squeeze(labelText(label));
  const texts: Text[] = [];
  const walker = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode())
    if (/\p{L}/u.test(node.data) && whole.includes(squeeze(node.data))) texts.push(node);
  const [first, ...rest] = texts;
  if (!first || rest.length === 0) return whole;
  const weightOf = ({ parentElement }: Text) => {
    const { size = 0, bold } = letteringOf(styleOf(parentElement ?? label), null);
    return size + (bold ? 2 : 0);
  };
  const { bottom, height } = rangeOf(first).getBoundingClientRect();
  const isNote = (text: Text) =>
    rangeOf(text).getBoundingClientRect().top > bottom - 4 && weightOf(text) < weightOf(first);
  const note = height > 0 ? rest.find(isNote) : undefined;
  return (note && whole.slice(0, whole.lastIndexOf(squeeze(note.data))).trim()) || whole;
}

/** A link that ends a field's label, such as "Clear" or "Forgot it?", is no part of it. In a checkbox's, one in words is. */
function ownWordsOf(label: Element, role: Role): string {
  const whole = withoutNote(label);
  const last = [...label.querySelectorAll("a, button")].at(-1);
  const isPartOfIt = (role === "checkbox" || role === "radio") && squeeze(last?.textContent) !== "";
  const trailing = last && !isPartOfIt ? squeeze(labelText(last)) : "";
  return (trailing && whole.endsWith(trailing) && whole.slice(0, -trailing.length).trim()) || whole;
}

export function referredBy(element: Element, attribute: string): Element[] {
  const ids = element.getAttribute(attribute);
  if (!ids) return [];
  const root = element.getRootNode() as Document | ShadowRoot;
  return ids.split(/\s+/).flatMap((id) => root.getElementById(id) ?? []);
}

const labelIndexes = new Map<Node, Map<Element | null, HTMLLabelElement[]>>();

/** As `element.labels`, which searches the whole document for each control. The index lasts until the script yields. */
function labelsFor(element: Element): HTMLLabelElement[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  if (labelIndexes.size === 0) nativeMicrotask(() => labelIndexes.clear());
  const index = labelIndexes.get(root) ?? groupBy([...root.querySelectorAll("label")], ({ control }) => control);
  labelIndexes.set(root, index);
  return index.get(element) ?? [];
}

export function labelsOf(element: Element): Element[] {
  if ("labels" in element) {
    // Where an id is used twice, the browser gives both labels to the first field.
    const twinOf = (label: HTMLLabelElement) =>
      [label.nextElementSibling, label.previousElementSibling].find(
        (each) => label.htmlFor && each?.id === label.htmlFor,
      );
    const beside = [element.previousElementSibling, element.nextElementSibling].filter(
      (each) => each instanceof HTMLLabelElement,
    );
    const labels = new Set([...labelsFor(element), ...beside.filter(twinOf)]);
    return [...labels].filter((label) => (twinOf(label) ?? element) === element);
  }
  // The browser ties a label to its own controls alone, though the page means it for this one.
  if (!element.id || element.role !== "combobox") return [];
  return [...(element.getRootNode() as ParentNode).querySelectorAll(`label[for="${CSS.escape(element.id)}"]`)];
}

export function nameOf(element: Element): string | undefined {
  const captionTag = OWN_CAPTION[element.localName];
  if (!captionTag && !element.hasAttributes()) return undefined;
  // A dropdown is read out with its choice, which is no part of its name.
  const isChoice = (label: Element) =>
    element.role === "combobox" && (element.contains(label) || label.closest("[role=listbox]") !== null);
  const outside = referredBy(element, "aria-labelledby").filter((label) => label !== element && !isChoice(label));
  const caption = captionTag && [...element.children].find((child) => child.localName === captionTag);
  return (
    squeeze(outside.map(labelText).join(" ")) ||
    squeeze(element.getAttribute("aria-label") ?? element.getAttribute("alt") ?? (caption ? labelText(caption) : "")) ||
    undefined
  );
}

function fileOf(element: Element): string {
  const source = element.getAttribute("src") ?? element.querySelector("use")?.href.baseVal ?? "";
  return source.startsWith("data:") ? "" : (source.split("?")[0]?.split(/[/#]/).pop() ?? "");
}

/** What an icon is called in its class, file or sprite name. */
function iconName(element: Element): string {
  return [fileOf(element), ...["data-icon", "data-testid"].map((name) => element.getAttribute(name) ?? "")].join(" ");
}

export function wordsOf(element: Element): string {
  const isIcon = element.localName === "img" || element.localName === "svg";
  return toWords(`${classesOf(element)} ${element.getAttribute("id") ?? ""} ${isIcon ? iconName(element) : ""}`);
}

function typeOf(element: Element): string | undefined {
  if (element instanceof HTMLButtonElement) return element.form && element.type === "submit" ? "submit" : undefined;
  if (element.getAttribute("role") === "searchbox") return "search";
  return element instanceof HTMLInputElement ? element.type : undefined;
}

export function hintsOf(element: Element, role: Role, words: string): Hints | undefined {
  const mayEdit = role === "textbox" || role === "frame";
  const [area, legend] = mayEdit ? [areaBehind(element), legendOver(element)] : [];
  const owners = area ? [element, area] : [element];
  const labels = role === "group" || role === "cell" ? [] : owners.flatMap(labelsOf);
  if (!element.hasAttributes() && labels.length === 0 && role !== "button" && !legend) return undefined;
  const ids = owners.flatMap((owner) => ID_ATTRIBUTES.flatMap((attribute) => owner.getAttribute(attribute) || []));
  const notes = [...referredBy(element, "aria-describedby"), ...referredBy(element, "aria-errormessage")];
  const leadsSomewhere =
    element instanceof HTMLAnchorElement && !/^(#?$|javascript:)/.test(element.getAttribute("href") ?? "");
  const names = words && toNames(`${classesOf(element)} ${element.getAttribute("id") ?? ""}`);
  return {
    label: labels.map((label) => ownWordsOf(label, role)).find(Boolean) ?? (area && nameOf(area)),
    description:
      squeeze(
        notes
          .filter((note) => note.checkVisibility())
          .map(labelText)
          .join(" "),
      ) || undefined,
    href: leadsSomewhere ? element.href : undefined,
    file: (element.localName === "img" && fileOf(element)) || undefined,
    placeholder:
      element.getAttribute("placeholder") ||
      element.getAttribute("aria-placeholder") ||
      element.getAttribute("data-placeholder") ||
      undefined,
    title: (area && legend ? "" : element.getAttribute("title")) || (legend && ownWordsOf(legend, role)) || undefined,
    ids: ids.length > 0 ? ids : undefined,
    words: words || undefined,
    names: names.includes(",") ? names : undefined,
    type: typeOf(element),
  };
}
