const field = (name) => ({ css: `#id_${name}` });
const SAVE = { css: "[name=_save]" };
const MESSAGE = { css: ".messagelist li" };
const inRow = (beside, css) => ({ css: `#result_list ${css}`, beside });
const file = { name: "manual.txt", mimeType: "text/plain", buffer: Buffer.from("Boil the water.") };

export const path = "/admin";
export const locale = "en-GB";

export async function logIn(t, password = "admin123") {
  await t.type(field("username"), "admin");
  await t.type(field("password"), password);
  await t.click({ css: "[type=submit]" });
}

export const anonymous = {
  async "Logs in and out"(t) {
    await logIn(t);
    await t.check("Site administration");
    await t.click("LOG OUT");
    await t.check({ css: "#content h1" });
  },
  async "A wrong password is refused"(t) {
    await logIn(t, "n0t-the-one");
    await t.check({ css: ".errornote" });
  },
};

export const loggedIn = {
  async "Adds a product"(t) {
    await t.click({ css: ".addlink", beside: "Products" });
    await t.type(field("name"), "Teapot");
    await t.choose(field("category"), "Kitchen");
    await t.type(field("price"), "27.50");
    await t.type(field("stock"), "6");
    await t.type(field("released"), "2024-06-01");
    await t.upload(field("manual"), file);
    await t.click(SAVE);
    await t.check(inRow("Teapot", ".field-category"));
    await t.check("27.50");
  },
  async "A product needs a name"(t) {
    await t.click("Products");
    await t.click("Scale");
    await t.type(field("name"), "");
    await t.click(SAVE);
    await t.check("This field is required.");
  },
  async "Changes a price"(t) {
    await t.click("Products");
    await t.click("Kettle");
    await t.type(field("price"), "36.00");
    await t.click(SAVE);
    await t.check("36.00");
  },
  async "Changes the stock in the list"(t) {
    await t.click("Products");
    await t.type(inRow("Milk Jug", "[type=number]"), "21");
    await t.click(SAVE);
    await t.check(MESSAGE);
    await t.check(inRow("Milk Jug", "[type=number]"));
  },
  async "Searches with Enter"(t) {
    await t.click("Products");
    await t.type({ css: "#searchbar" }, "green");
    await t.key("Enter");
    await t.check("120.00");
    await t.check("Green Tea Deluxe", /rows/);
  },
  async "Filters by category"(t) {
    await t.click("Products");
    await t.click({ css: "#changelist-filter a", text: "Coffee" });
    await t.check("Espresso Beans", /rows/);
    await t.check("18.00");
  },
  async "Withdraws two products"(t) {
    await t.click("Products");
    await t.click(inRow("Paper Cups", ".action-select"));
    await t.click(inRow("Paper Straws", ".action-select"));
    await t.choose({ css: "[name=action]" }, "Withdraw selected products");
    await t.click("Go");
    await t.check(MESSAGE);
  },
  async "Deletes a product"(t) {
    await t.click("Products");
    await t.click("Old Tray");
    await t.click({ css: ".deletelink" });
    await t.check({ css: "#content h1" });
    await t.click({ css: "#content [type=submit]" });
    await t.check(MESSAGE);
  },
  async "Writes notes in a folded section"(t) {
    await t.click("Products");
    await t.click("Grinder");
    await t.click("Show");
    await t.type(field("notes"), "Fragile");
    await t.click(field("available"));
    await t.click({ css: "[name=_continue]" });
    await t.check(field("available"));
    await t.click("Show");
    await t.check(field("notes"));
  },
  async "Turns to the next page of orders"(t) {
    await t.click("Orders");
    await t.click({ css: ".paginator a", text: "2" });
    await t.check({ css: "#result_list .field-customer", nth: 2 });
  },
  async "Sorts the orders"(t) {
    await t.click("Orders");
    await t.click({ css: "#result_list th a", text: "CUSTOMER" });
    await t.check({ css: "#result_list .field-status", nth: 1 });
  },
  async "Adds a line to an order"(t) {
    await t.click("Orders");
    await t.type({ css: "#searchbar" }, "SO-1007");
    await t.click({ css: "#changelist-search [type=submit]" });
    await t.click({ css: "#result_list a", text: "SO-1007" });
    await t.click({ css: ".add-row a" });
    await t.click({ css: "#orderline_set-2 .select2-selection" });
    await t.page.keyboard.type("Earl");
    await t.click({ css: ".select2-results__option", text: "Earl Grey" });
    await t.type(field("orderline_set-2-quantity"), "3");
    await t.click({ css: "[name=_continue]" });
    await t.check(field("orderline_set-2-quantity"));
  },
  async "Adds a category in a popup"(t) {
    await t.click("Products");
    await t.click("Strainer");
    await t.click({ css: "#add_id_category" });
    await t.placeOf("Add category");
    await t.type(field("name"), "Gifts");
    await t.click(SAVE);
    await t.placeOf("Change product");
    await t.check(field("category"));
  },
};
