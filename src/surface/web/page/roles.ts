import type { Role } from "../../../core/screen.ts";
import { isVeil } from "./covers.ts";
import { drawnRole } from "./drawn-controls.ts";
import type { Style } from "./style.ts";
import { isAlert } from "./tone.ts";

const BY_ARIA: Record<string, Role> = {
  alert: "alert",
  alertdialog: "dialog",
  banner: "header",
  button: "button",
  cell: "cell",
  checkbox: "checkbox",
  columnheader: "columnheader",
  combobox: "combobox",
  complementary: "sidebar",
  contentinfo: "footer",
  dialog: "dialog",
  form: "form",
  grid: "table",
  gridcell: "cell",
  heading: "heading",
  img: "image",
  link: "link",
  list: "list",
  listbox: "listbox",
  listitem: "listitem",
  main: "main",
  menu: "menu",
  menubar: "menu",
  menuitem: "menuitem",
  menuitemcheckbox: "menuitem",
  menuitemradio: "menuitem",
  navigation: "navigation",
  option: "option",
  progressbar: "progress",
  radio: "radio",
  radiogroup: "radiogroup",
  region: "region",
  row: "row",
  rowheader: "cell",
  search: "form",
  searchbox: "textbox",
  slider: "slider",
  spinbutton: "textbox",
  status: "alert",
  switch: "switch",
  tab: "tab",
  table: "table",
  tabpanel: "region",
  textbox: "textbox",
  tooltip: "tooltip",
  tree: "listbox",
  treegrid: "table",
  treeitem: "option",
};

const BY_TAG: Record<string, Role> = {
  aside: "sidebar",
  button: "button",
  canvas: "image",
  caption: "label",
  details: "region",
  dialog: "dialog",
  dt: "label",
  fieldset: "region",
  footer: "footer",
  form: "form",
  frame: "frame",
  h1: "heading",
  h2: "heading",
  h3: "heading",
  h4: "heading",
  h5: "heading",
  h6: "heading",
  header: "header",
  iframe: "frame",
  img: "image",
  label: "label",
  legend: "label",
  li: "listitem",
  main: "main",
  nav: "navigation",
  ol: "list",
  option: "option",
  progress: "progress",
  section: "region",
  select: "combobox",
  summary: "button",
  svg: "image",
  table: "table",
  textarea: "textbox",
  tfoot: "footer",
  tr: "row",
  ul: "list",
};

const BY_INPUT_TYPE: Record<string, Role> = {
  button: "button",
  checkbox: "checkbox",
  file: "file",
  image: "button",
  radio: "radio",
  range: "slider",
  reset: "button",
  submit: "button",
};

const DIALOG = /(^|[\s_-])(modal|dialog|drawer|popconfirm|lightbox|offcanvas)(\s|$)/i;

function cellRole(cell: Element): Role {
  const part = cell.closest("thead, tbody, tfoot")?.localName;
  if (part === "thead") return "columnheader";
  if (part === "tfoot") return "cell";
  return cell.localName === "th" && !cell.parentElement?.querySelector(":scope > td:not(:empty)")
    ? "columnheader"
    : "cell";
}

function inputRole(input: HTMLInputElement, style?: Style): Role {
  // A field that cannot be typed in and invites a click is a dropdown in all but name.
  return BY_INPUT_TYPE[input.type] ?? (input.readOnly && style?.cursor === "pointer" ? "combobox" : "textbox");
}

/** `style` is absent for an element that is not rendered. */
export function roleOf(element: Element, words: string, style?: Style): Role {
  const tag = element.localName;
  const stated = BY_ARIA[element.getAttribute("role")?.split(" ")[0] ?? ""];
  const isButton = stated === "button" || (!stated && tag === "button");
  if (isButton && element.getAttribute("aria-haspopup") === "listbox") return "combobox";
  // In the older pattern the role is on a wrapper, and the field inside is what takes the input.
  if (stated === "combobox" && element.querySelector("input[role=combobox]")) return "group";
  // A dropdown may show its choice in a box that it calls a field, and that takes no input.
  if (stated === "textbox" && element.ariaReadOnly === "true" && tag !== "input" && element.closest("[role=combobox]"))
    return "group";
  if (stated) return stated;
  if (element instanceof HTMLInputElement) return inputRole(element, style);
  if (tag === "td" || tag === "th") return cellRole(element);
  if (tag === "a" && (element.hasAttribute("href") || element.hasAttribute("class"))) return "link";
  if (
    element instanceof HTMLElement &&
    (tag === "body" || element.contentEditable !== "inherit") &&
    element.isContentEditable
  )
    return "textbox";
  const native = BY_TAG[tag];
  if (native && native !== "listitem" && native !== "region") return native;
  if (!words) return native ?? "group";
  const drawn = style && drawnRole(element);
  if (drawn) return drawn;
  const floats = style === undefined || style.position === "fixed" || style.position === "absolute";
  const standsOut = () =>
    DIALOG.test(element.getAttribute("class") || element.id) ||
    (style && isVeil(element.previousElementSibling) && element.querySelector("a, button, input, iframe"));
  if (floats && standsOut() && !element.querySelector("[role$=dialog]")) return "dialog";
  if (floats && /\b(popper|popover)\b/.test(words) && element.querySelector("button")) return "tooltip";
  return native ?? (isAlert(element, words) ? "alert" : "group");
}
