import { afterAll, afterEach, expect, vi } from "vitest";
import { Tester } from "../../../bench/studio/tester.mjs";
import { PATIENTLY } from "../../report/support.ts";
import { servePages } from "../../support/server.ts";

// A test is a whole sitting at the studio, with two browsers.
vi.setConfig({ testTimeout: 240_000 });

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
  "/office": `<h1>Office</h1><p>Logged in as ana</p><nav><a href="/">Shop</a> <a href="/profile">Profile</a> <a href="/login">Log out</a></nav>`,
  "/desk": `<h1>工作台</h1><style>#menu button { display: none } #menu:hover button { display: block }</style>
    <div id=menu style="width: 9em"><span tabindex=0 role=button>你好，安娜</span><button onclick="out.textContent = '已退出，再见！'">退出</button></div>
    <table style="width: 40em"><tr><th>编号<th>名称<th>城市<tr><td>KH1001<td>远航贸易<td id=city>上海<tr><td>KH1002<td>金穗食品<td>杭州</table>
    <p id=out></p>`,
  "/users": `<h1>Users</h1><form onsubmit="event.preventDefault(); out.textContent = 'Added ' + who.value; this.remove()">
    <label>Username <input id=who></label> <label>Password <input id=secret type=password></label> <button>Add</button></form>
    <p><button onclick="out.textContent = 'Folded'">Find</button> <button onclick="out.textContent = 'Found 2'">Look up</button><p id=out></p>`,
  "/lax": `<h1>Members</h1><label>Name <input id=who></label>
    <button onclick="out.innerHTML = '<div role=alert class=success>Saved successfully</div>'; list.insertRow().innerHTML = '<td>' + who.value + '<td>new'">Save</button>
    <div id=out></div><table id=list><tr><th>Member<th>Since<tr><td>Ann<td>2019</table>`,
  "/lines": `<h1>Member</h1><form>${["Name", "Phone", "City"]
    .map(
      (name) =>
        `<div class=line><label for=${name}>${name}</label><div><input id=${name}><div class=error>${name} is wanted</div></div></div>`,
    )
    .join("")}</form>`,
  "/vault": `<h1>Vault</h1><label>API key <input id=key></label> <label>Once more <input id=again></label>
    <label>Password <input id=secret type=password></label><p id=out></p>
    <button onclick="if ([location.search, key.value, again.value, secret.value].join() === '?token=T0ken-first,K3y-second,K3y-second,Pw-3-third') out.textContent = 'Unlocked'">Unlock</button>`,
  "/phone": `<h1>Contact</h1><p><label>Name <input id=who></label>
    <label>Phone <input id=phone onblur="out.textContent = 'Too short'"></label> <button>Send</button><p id=out></p>`,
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
