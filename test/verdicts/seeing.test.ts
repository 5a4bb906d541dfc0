import { scenarios } from "./scenarios.ts";

const hiddenWays = {
  Undisplayed: '<p style="display:none">$</p>',
  Invisible: '<p style="visibility:hidden">$</p>',
  Transparent: '<div style="opacity:0"><p>$</p></div>',
  Inkless: '<p style="color:transparent">$</p>',
  Clipped: '<p style="position:absolute;clip:rect(0 0 0 0)">$</p>',
  Tiny: '<p style="position:absolute;width:1px;height:1px;overflow:hidden">$</p>',
  Offscreen: '<p style="position:absolute;left:-9999px">$</p>',
  Collapsed: '<div style="height:0;overflow:hidden"><p>$</p></div>',
  Folded: "<details><summary>More</summary>$</details>",
  Slid: '<div style="width:99px;overflow:hidden"><p style="margin-left:200px">$</p></div>',
  Parked: '<div style="position:fixed;top:0;right:0;transform:translateX(100%)">$</div>',
  Scaled: '<p style="transform:scale(0)">$</p>',
  Sizeless: '<p style="font-size:0">$</p>',
  Covered:
    '<div style="position:relative"><p>$</p><div style="position:absolute;inset:0;background:white"></div></div>',
  Attribute: '<p title="$" data-text="$">…</p>',
};

scenarios(
  "What is seen",
  {
    "text that is in the page but not on the screen": [
      Object.entries(hiddenWays)
        .map(([word, html]) => html.replaceAll("$", word))
        .join(""),
      `${Object.keys(hiddenWays)
        .map((word) => `I should not see "${word}"`)
        .join("; ")}; ✗ I should see "Transparent"`,
    ],
    "text that can be scrolled to, or escapes its parent": [
      `<div style="height:30px;overflow:auto"><p style="margin-top:300px">Deep</p></div>
     <div style="height:0;overflow:hidden"><p style="position:fixed;top:80px">Free</p></div>
     <div style="visibility:hidden"><p style="visibility:visible">Shown</p></div>
     <p style="margin-top:4000px">Far</p><p><b>2</b><span> </span><i>items</i></p><p>one<br>two</p>
     <div id="host"></div><script>host.attachShadow({mode:"closed"}).innerHTML="<p>Shadow</p>"</script>`,
      'I should see "Deep"; I should see "Free"; I should see "Shown"; I should see "Far"; I should see "2 items"; I should see "one two"; ✗ I should not see "Shadow"',
    ],
    "words that prove nothing": [
      '<input placeholder="Enter your name"><p>Not paid</p><h2>Delivery</h2>',
      '? I should see "Enter your name"',
      '? I should see "Paid"',
      "I should see the delivery; ? I should see the order summary",
      "I should not see a Save button; ? I should not see the order summary",
    ],
    "an error that comes late": [
      `<button onclick="setTimeout(() => fetch('/slow?ms=400').then(() => setTimeout(() => out.textContent = 'Refused', 500)), 300)">Chain</button>
     <button onclick="const x = new XMLHttpRequest(); x.onload = () => out.textContent = 'Refused'; x.open('GET', '/slow?ms=700'); x.send()">Old</button><p id="out"></p>`,
      'I click "Chain"; ✗ I should not see "Refused"',
      'I click "Old"; ✗ I should not see "Refused"',
    ],
    "polling and streams do not hold a check up": [
      `<button onclick="setInterval(() => fetch('/slow?ms=150'), 100); (async () => { for (;;) { await new Promise((r) => setTimeout(r, 200)); await fetch('/slow?ms=0') } })();
     new EventSource('/stream'); (function draw() { requestAnimationFrame(draw) })()">Go</button>`,
      'I click "Go"; I should not see "Refused"',
    ],
    "a page that never settles": [
      `<button onclick="fetch('/never'); out.textContent = 'Sent'">Go</button><p id="out"></p><p>Old row</p>`,
      'I click "Go"; I should see "Sent"; ? I should not see "Refused"',
      'I click "Go"; ? I should see "Old row"',
    ],
    "stale rows under a loading mask": [
      `<button onclick="rows.ariaBusy = true; setTimeout(() => { rows.ariaBusy = false; rows.innerHTML = '<li>New' }, 1500)">Go</button><ul id="rows"><li>Old</ul>`,
      'I click "Go"; ✗ I should see "Old"',
    ],
    "a toast": [
      `<button onclick="say('Stored', 250)">Brief</button><button onclick="say('Stored', 2000)">Long</button><button>Idle</button>
     <button onclick="say('Stored', 9000); setTimeout(() => location = '/next', 200)">Leave</button>
     <script>function say(text, ms) { const p = document.createElement("p"); p.textContent = text; document.body.append(p); setTimeout(() => p.remove(), ms) }</script>`,
      'I click "Brief"; I should see "Stored"; I should not see "Stored"',
      'I click "Brief"; ✗ I should not see "Stored"',
      'I click "Long"; ✗ I should not see "Stored"',
      'I click "Long"; I wait until "Stored" disappears; I click "Leave"; I should see "Stored"; I should see "Next"',
      'I click "Long"; I should see "Stored"; I click "Idle"; ✗ I should see "Stored"',
    ],
    "what only passes through": [
      `<button onclick="out.textContent = 'No results'; rows.innerHTML = '<li>Milk'; fetch('/slow?ms=300').then(() => { out.textContent = ''; rows.innerHTML = '' })">Go</button><p id="out"></p><ul id="rows"></ul>`,
      'I click "Go"; I should not see "Milk"; ✗ I should see "No results"',
    ],
    "errors by their field": [
      `<form><div><label>Name <input required></label></div><div><label>Age <input></label><p class="error">Too young</p></div><button>Save</button></form>`,
      'the Age field shows the error "Too young"; an error message should appear; ✗ the Name field shows the error "Too young"',
    ],
    "an error that never came": [
      '<button>Save</button><p style="color:red">Sale</p>',
      'I click "Save"; I should not see an error message; ✗ an error message should appear',
    ],
    tables: [
      `<div><table style="width:400px;table-layout:fixed"><tr><th>Name<th>Price<th>Stock</table></div>
     <div><table style="width:400px;table-layout:fixed"><tr><td>Tea<td>$9.50<td><input size="3" value="4"><tr><td>Tea pot<td>$120.00<td><input size="3" value="0"><tr><td colspan="3">2 products</table></div>`,
      'the table should have 2 rows; the Price in the "Tea" row should be "$9.50"; the Stock of "Tea pot" should be 0; the Price column should be sorted in ascending order; ✗ the Price column should be sorted in descending order',
      '? the Price in the "Tea" row should be "9.5"',
      '✗ I should not see "$1" in the "Coffee" row',
      '? I should see "$120.00" in the "pot" row',
    ],
    "values by their labels": [
      "<dl><dt>Status<dd>Inactive<dt>Owner<dd>Ana</dl><p>Total: 15</p><table><tr><th>City<td>Oslo</table>",
      'the Owner should be "Ana"; the Total should be 15; the City should be "Oslo"; ✗ the Status should be "Active"',
    ],
    "order as it is drawn": [
      '<div style="display:flex;flex-direction:column-reverse"><p>Last</p><p>First</p></div>',
      '"First" should appear before "Last"; ✗ "Last" should appear before "First"',
    ],
    "words that the page denies": [
      "<p>It was never approved, isn’t shipped and has not been deleted. Failed to save. 未能提交成功，无法保存。</p>",
      ...["approved", "shipped", "deleted", "save", "提交成功", "保存"].map((words) => `? I should see "${words}"`),
    ],
    "a row that names another, and amounts among words": [
      `<table><tr><th>Name<th>Owner<th>Balance<th>Price<th>Fans<tr><td>Ann<td>Bob<td>$1,200<td>$1,200<td>1.2M
       <tr><td>Bob<td>Dee<td>$90<td>$90<td>7<tr><td>Cy<td>Dee<td>($5)<td>Free<td>3</table>`,
      'the first row is "Ann"; ✗ the first row is "Bob"',
      'the "Balance" column is sorted descending; the "Balance" of "Cy" is less than 0; ? the "Price" column is sorted ascending',
      '? the "Fans" of "Ann" is less than 100',
    ],
    "a section is not the page, nor an error a success": [
      `<h1>Dashboard</h1><h2>Orders</h2><h2>Users</h2><p class="error">Not all was saved</p>
       <button style="pointer-events:none">Dim</button>`,
      'I should be on the "Dashboard" page; the "Dim" button is disabled; ? I should be on the "Orders" page',
      'I should see the error message "saved"; ? I should see the success message "saved"',
      "? 显示成功提示“saved”",
    ],
    "a list that is not on the screen": [
      `<a href="/next">Cart (3)</a><ul class="cart" hidden><li>Mug<li>Tea</ul>`,
      "? the cart is empty",
      '? the cart does not contain "Mug"',
    ],
    "a link is not the list that it leads to": [
      '<a href="/next">Cart (3)</a>',
      "? the cart is empty",
      '? I should not see "Mug" in the cart',
    ],
    "an emptied list that is hidden": ['<h1>Shop</h1><ul class="cart" hidden></ul>', "the cart is empty"],
    "an empty value is not the next label": [
      "<dl><dt>Email<dd></dd><dt>Phone<dd>555</dl><p><b>Fax:</b></p><p><b>City:</b> Oslo</p>",
      '"Phone" is "555"; "Email" is empty; ✗ "Email" is "Phone"',
      "✗ the fax is not empty",
    ],
    "an error in plain text, and an image that did not load": [
      `<button onclick="out.textContent = 'Wrong password'">Go</button><p id="out"></p><img src="/next" alt="Logo">`,
      'I should not see an error message; I click "Go"; ? I should not see an error message',
      '? I should see the "Logo" image',
    ],
    "the address": [
      '<a href="/next?p=25">On</a>',
      'I click "On"; the URL should contain "p=25"; the path should be "/next"; ✗ the URL should contain "p=2"',
    ],
  },
  { pages: { "/next": "<h1>Next</h1>" } },
);
