import { scenarios } from "./scenarios.ts";

const SAY = `<p id="out" role="alert"></p><script>const say = (text, tone = "") => { out.className = tone; out.textContent = text }</script>`;

scenarios(
  "Verbs that promise an effect",
  {
    pages: [
      '<h1>Desk</h1><a href="/lost">Ledger</a> <a href="/gate">Payroll</a> <a href="#" onclick="return false">Rota</a> <a href="/stock">Stock</a>',
      "? I go to the Ledger page",
      "? I go to the Payroll page",
      "I go to the Payroll page; I should be on the sign in page",
      "? I go to the Rota page",
      "I go to the Stock page",
      '? I open "Rota" > "Ledger"',
    ],
    tabs: [
      `<div role="tablist"><button role="tab" aria-selected="true">Day</button><button role="tab" aria-selected="false">Week</button><button
       role="tab" aria-selected="false" onclick="this.ariaSelected = true">Year</button></div>`,
      'I switch to the "Day" tab; 切换到“Year”页签; ✗ I select the "Week" tab',
    ],
    dialogs: [
      `<button onclick="box.showModal()">Archive</button><dialog id="box"><p>Archive this note?</p><button onclick="box.close()">Cancel</button><button
       id="other">Help</button></dialog><button onclick="other.textContent = 'Archive'; other.onclick = () => box.close(); box.showModal()">Tidy</button>`,
      'I click "Archive"; ✗ I click "Help" to close the dialog',
      'I click "Tidy"; I accept the dialog; I click "Archive"; 点击“Cancel”关闭弹窗',
      'I click "Archive"; ? I accept the dialog',
    ],
    refusals: [
      `<ul><li>Kettle <button onclick="say('Sold out')">Add to cart</button><li>Whisk <button>Add to cart</button><li>Ladle <button
       onclick="say('1 in your cart')">Add to cart</button></ul><label>Photo <input type="file" onchange="say('Pictures only', 'error')"></label>
       <p draggable="true">Spoon</p><p>Drawer</p>${SAY}`,
      'I add "Ladle" to the cart; ? I add "Kettle" to the cart',
      '? I add "Whisk" to the cart',
      '? I toggle "Drawer"',
      '? I upload "a.txt" to Photo',
      'I upload "a.txt" to Photo; I should see "Pictures only"',
      '? I drag "Spoon" to "Drawer"',
    ],
    "unmarked toggles": [
      `<button onclick="fees.hidden = !fees.hidden">Fees</button><p id="fees" hidden>None</p><button aria-expanded="true">Terms</button><p hidden>Net 30</p>`,
      'I expand "Fees"; I collapse "Fees"; ? I expand "Terms"',
      '? "Terms" should be expanded',
    ],
    "a second step of logging in": [
      `<form onsubmit="document.body.innerHTML = '<h1>One more thing</h1><label>Security code <input></label><button>Log out</button>'; return false">
       <label>User <input></label><label>Password <input type="password"></label><button>Log in</button></form>`,
      '? I am logged in with username "kim" and password "pw1"',
    ],
    capitals: [
      '<label>Town <input oninput="this.value = this.value.toUpperCase()"></label>',
      'I type "ab12" into Town; ? I type "DeKalb" into Town',
    ],
    menus: [
      `<div><button onclick="list.hidden = false">Tools</button><ul id="list" hidden><li><a href="#">Cut</a><li><a href="#">Copy</a></ul></div>
       <label>Order <select><option>Newest</select></label>`,
      "the Tools menu should be closed; I open the Tools menu; the Tools menu should be open",
      "✗ the Tools menu should be open",
      "? the dropdown menu should be visible",
    ],
    states: [
      `<style>.must::after { content: " *" }</style><a href="#" disabled>Print</a><div role="button" data-disabled>Void</div>
       <button style="cursor: not-allowed">Post</button><label>Due <input role="combobox" readonly></label>
       <label class="must" for="city">City</label><input id="city"><label>Masks (*.png) <input></label>`,
      '"Print" should be disabled; "Void" should be disabled; the City field should be required; ? "Post" should be enabled',
      "? the Due field should be editable",
      '? the "Masks (*.png)" field should be required',
    ],
  },
  {
    files: { "a.txt": "a" },
    pages: {
      "/lost": (_request, response) => response.writeHead(404, { "content-type": "text/html" }).end("<h1>Oops</h1>"),
      "/gate": '<h1>Sign in</h1><label>Password <input type="password"></label>',
      "/stock": "<h1>What we hold</h1>",
    },
  },
);
