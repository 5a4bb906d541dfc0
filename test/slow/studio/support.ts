import { afterAll, afterEach, expect } from "vitest";
import { Tester } from "../../../bench/studio/tester.mjs";
import { PATIENTLY } from "../../report/support.ts";
import { servePages } from "../../support/server.ts";

const PRODUCTS = { Tea: "9.50", Mug: "4.00", Kettle: "35.00" };
const rows = Object.entries(PRODUCTS).map(
  ([name, price]) =>
    `<tr><td>${name}<td>${price}<td>In stock<td><button onclick="add('${name}')">Add</button>
     <button onclick="if (${name !== "Kettle"}) this.closest('tr').cells[2].textContent = 'Withdrawn'">Withdraw</button>`,
);

/** A small shop. Its Kettle cannot be withdrawn, which is its one bug. */
export const shop = await servePages({
  "/": `<h1>Shop</h1><table><thead><tr><th>Name<th>Price<th>Status<th>Actions</thead>${rows.join("")}</table>
    <p>Cart: <b id=cart>empty</b></p><a href="/profile">Profile</a>
    <script>const add = (name) => { cart.textContent = name }</script>`,
  "/login": `<h1>Log in</h1><form onsubmit="event.preventDefault(); if (secret.value === 'S3cret-pw') location = '/office'">
    <label>Username <input id=user></label> <label>Password <input id=secret type=password></label> <button>Log in</button></form>`,
  "/office": `<h1>Office</h1><p>Logged in as ana</p><a href="/">Shop</a> <a href="/profile">Profile</a> <a href="/login">Log out</a>`,
  "/profile": `<h1>Profile</h1><p><label>Name: <input id=who></label> <label>City <select id=city><option>Oslo<option>Bergen</select></label>
    <p><label><input type=checkbox id=news> Newsletter</label> <label>Photo <input type=file id=photo></label>
    <p><label>Notes <textarea id=notes></textarea></label>
    <p><button onclick="if (confirm('Save it?')) out.textContent = [who.value, city.value, news.checked, photo.files[0]?.name, notes.value.split('\\n').length].join(' / ')">Save</button>
    <button onclick="out.textContent = 'Called ' + prompt('Nickname?')">Rename</button><p id=out></p>
    <iframe srcdoc="<button onclick='this.textContent = &quot;Liked&quot;'>Like</button>"></iframe>`,
});
afterAll(() => shop.close());

const testers = [];
afterEach(async () => {
  for (const tester of testers.splice(0)) {
    await tester.stop();
    expect(tester.errors).toEqual([]);
  }
});

/** Starts a project's studio, with a tester at its page. */
export async function studioOf(app, args = [], options = {}) {
  const tester = await Tester.start(app.dir, args, options);
  testers.push(tester);
  return Object.assign(tester, {
    says: (css) => expect.poll(async () => (await tester.page.locator(css).allInnerTexts()).join("\n"), PATIENTLY),
    /** Opens a case from the list, and runs it as far as it goes. */
    async run(title) {
      if (await tester.page.locator(".head .link").isVisible()) await tester.press(/All cases/);
      await tester.press(/^Cases/);
      await tester.press(new RegExp(`${title}( Has a step.*)?$`));
      await tester.press("Run");
    },
  });
}

export const CONFIG = { baseUrl: shop.url, stepTimeout: 1 };
