// Screens for the guards that need no browser.
import { viewOf } from "../../src/screen/things.ts";

let count = 0;
export const node = (role, children, more = {}) => ({
  id: String(count++),
  role,
  breaks: "line",
  children: [children]
    .flat()
    .map((child) => (typeof child === "string" ? { id: String(count++), role: "text", text: child } : child)),
  ...more,
});
const tableRow = (role, texts, top) =>
  node(
    "row",
    texts.map((text, index) => node(role, text, { box: [index * 100, top * 20, 100, 20] })),
  );
export const table = (head, ...rows) =>
  node("table", [tableRow("columnheader", head, 0), ...rows.map((row, at) => tableRow("cell", row, at + 1))]);

export function pageOf(...children) {
  const root = node("page", children);
  const view = viewOf({ url: "http://shop.test/products", title: "Shop", root, messages: [], downloads: [], tabs: 1 });
  return { view, acknowledged: [], basePath: "", earlier: () => false };
}

export const context = pageOf(
  node("navigation", node("link", "Cart")),
  node("heading", "Products", { level: 1 }),
  node("alert", "Product saved", { tone: "success" }),
  table(
    ["Name", "Price", "Stock", "Status", "余额"],
    ["Tea", "4", "9", "Active", "100"],
    ["Oolong", "9", "0", "Retired", "200"],
  ),
  node("region", [node("heading", "Starred", { level: 2 }), node("list", node("listitem", "Tea"))], {
    name: "Starred",
  }),
  node("group", "Total: 13"),
  node("checkbox", [], { name: "Terms and Conditions" }),
  node("button", "Pay", { disabled: true }),
  ...["Cancel", "Save changes", "Save as draft"].map((name) => node("button", name)),
  ...["Notes", "API token", "Search key", "Promo code"].map((name) => node("textbox", [], { name, value: "" })),
  node("textbox", [], { name: "Password", value: "", hints: { type: "password" } }),
);
export const { view } = context;
