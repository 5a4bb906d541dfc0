// An accessibility tree, as ScreenNodes.

import type { Element } from "@crowecawcaw/xa11y";
import type { Box, Role, ScreenNode } from "../../core/screen.ts";
import { errorSaying } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { boxAround } from "../../screen/geometry.ts";
import { dotsFor, everyNode, inReadingOrder, showing } from "../native/nodes.ts";
import { BeyondSurface } from "../surface.ts";

const MOST_WIDGETS = 20_000;

const ROLES: Record<string, Role> = {
  alert: "dialog",
  button: "button",
  check_box: "checkbox",
  combo_box: "combobox",
  dialog: "dialog",
  heading: "heading",
  image: "image",
  link: "link",
  list: "list",
  list_item: "listitem",
  menu: "menu",
  menu_bar: "menu",
  menu_item: "menuitem",
  progress_bar: "progress",
  radio_button: "radio",
  slider: "slider",
  spin_button: "textbox",
  switch: "switch",
  tab: "tab",
  table: "table",
  table_cell: "cell",
  table_row: "row",
  text_area: "textbox",
  text_field: "textbox",
  tooltip: "tooltip",
  tree_item: "listitem",
};
const CONTROLS: Role[] = ["textbox", "combobox", "slider", "progress"];
/** A container's name is not drawn, and a field's is its label's. */
const DRAWS_ITS_NAME: Role[] = [
  "button",
  "checkbox",
  "radio",
  "switch",
  "link",
  "tab",
  "menuitem",
  "listitem",
  "cell",
  "columnheader",
  "heading",
  "tooltip",
];

/** The platform's own word for a widget, which tells apart some that the common roles do not. */
const kindOf = ({ raw }: Element) => [raw.atspi_role, raw.ax_subrole].join(" ");

function roleOf(element: Element): Role {
  const kind = kindOf(element);
  if (/column header/.test(kind)) return "columnheader";
  if (/toggle button/.test(kind)) return "button";
  if (/notification|info bar/.test(kind)) return "alert";
  const role = ROLES[element.role] ?? "group";
  // An item that opens a submenu is pressed like any other.
  return role === "menu" && element.name ? "menuitem" : role;
}

/** GTK puts a widget that it does not draw at the far end of the number line. */
const boxOf = ({ bounds }: Element): Box | undefined =>
  bounds && bounds.x > -100_000 && bounds.width > 0 ? [bounds.x, bounds.y, bounds.width, bounds.height] : undefined;

/** GTK gives a table as one list of cells. */
function inRows(table: ScreenNode, parts: ScreenNode[]): ScreenNode[] {
  const headers = parts.filter(({ role }) => role === "columnheader");
  const cells = parts.filter(({ role }) => role === "cell");
  const width =
    headers.length || cells.filter(({ box }) => box && box[1] === cells.find((cell) => cell.box)?.box?.[1]).length;
  if (width === 0) return parts;
  const rows = Array.from({ length: Math.ceil(cells.length / width) }, (_, at) =>
    cells.slice(at * width, (at + 1) * width),
  );
  return [headers, ...rows]
    .filter((row) => row.some(({ unseen }) => !unseen))
    .map((children) => ({
      id: `${children[0]?.id ?? table.id}.row`,
      role: "row",
      breaks: "line",
      box: boxAround(children),
      selected: children.every(({ selected }) => selected),
      children,
    }));
}

function asControl(element: Element, node: ScreenNode): ScreenNode {
  const { role, children = [] } = node;
  if (role === "combobox") {
    const options = children.flatMap(everyNode).filter((part) => part.role === "menuitem" || part.role === "listitem");
    // GTK names a dropdown after its choice.
    const isNamedByChoice = options.some(({ name }) => name === element.name);
    return {
      ...node,
      name: isNamedByChoice ? undefined : node.name,
      value: element.value ?? (isNamedByChoice ? element.name : undefined) ?? "",
      native: options.length > 0,
      hints: { ...node.hints, type: "select" },
      children: options.map(({ id, name, disabled }) => ({
        id,
        name,
        disabled,
        role: "option",
        native: true,
        unseen: "hidden",
      })),
    };
  }
  if (/password|AXSecureTextField/.test(kindOf(element)))
    return { ...node, value: element.value ? dotsFor(element.value) : undefined, hints: { type: "password" } };
  const value = element.value ?? element.numericValue?.toString() ?? "";
  // Text that cannot be edited, such as a calculator's display, is read as any other.
  if (role === "textbox" && !element.editable) return showing(value, { ...node, value, readonly: true });
  return { ...node, value, hints: { ...node.hints, type: role === "slider" ? "range" : undefined } };
}

/** Reads windows, and keeps the Element behind each node. */
export class WidgetReader {
  readonly elements = new Map<string, Element>();

  /** `isScrolled`: the widget is in a table or list, where one with no place on screen is only scrolled out of view. */
  async read(element: Element, path: string, isScrolled = false): Promise<ScreenNode> {
    if (this.elements.size >= MOST_WIDGETS) throw errorSaying(message("device.hugeApp", MOST_WIDGETS), BeyondSurface);
    const [id, role, box] = [element.stableId ?? path, roleOf(element), boxOf(element)];
    this.elements.set(id, element);
    const isSeen = element.visible && (box !== undefined || isScrolled);
    const isList = role === "table" || role === "list";
    const inside = isSeen || role === "menu" ? await element.children() : [];
    const parts = await Promise.all(
      inside
        .filter((child) => child.role !== "scroll_bar")
        .map((child, index) => this.read(child, `${path}.${index}`, isSeen && (isScrolled || isList))),
    );
    const node: ScreenNode = {
      id,
      role,
      box,
      breaks: "line",
      name: element.role === "static_text" ? undefined : element.name || undefined,
      hints: { title: element.description || undefined },
      unseen: isSeen ? undefined : "hidden",
      disabled: !element.enabled,
      focused: element.focused,
      selected: element.selected,
      expanded: element.expanded ?? undefined,
      checked: element.checked && role !== "menuitem" ? element.checked === "on" : undefined,
    };
    node.children = role === "table" ? inRows(node, parts) : isList || isScrolled ? parts : inReadingOrder(parts);
    if (CONTROLS.includes(role)) return asControl(element, node);
    if (element.role === "static_text") return showing(element.value ?? element.name, node);
    return DRAWS_ITS_NAME.includes(role) ? showing(element.name, node) : node;
  }
}
