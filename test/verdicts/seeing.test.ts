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
  Typed: '<input value="$">',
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
      'I click "Save"; I should not see an error message; ? an error message should appear',
    ],
    tables: [
      `<div><table style="width:400px;table-layout:fixed"><tr><th>Name<th>Price<th>Stock</table></div>
     <div><table style="width:400px;table-layout:fixed"><tr><td>Tea<td>$9.50<td><input size="3" value="4"><tr><td>Tea pot<td>$120.00<td><input size="3" value="0"><tr><td colspan="3">2 products</table></div>`,
      'the table should have 2 rows; the Price in the "Tea" row should be "$9.50"; the Stock of "Tea pot" should be 0; the Price column should be sorted in ascending order; ✗ the Price column should be sorted in descending order',
      '? the Price in the "Tea" row should be "9.5"',
      '✗ I should not see "$1" in the "Coffee" row',
      '? I should see "$120.00" in the "pot" row',
    ],
    "which table is sorted": [
      `<h2>Orders</h2><table><tr><th>Name<th>Total<tr><td>Bo<td>9<tr><td>Al<td>1</table>
       <h2>Products</h2><table><tr><th>Name<th>Price<tr><td>Jam<td>1<tr><td>Tea<td>2</table>`,
      "the products are sorted by name, ascending; ✗ the Orders table is sorted by Name, ascending",
      "? the Orders table is sorted by Price",
      "? the invoices are sorted by price",
    ],
    "what is next to a row's name is in that row": [
      `<table><tr><th>Name<th>Status<tr><td>Ann<td>Open<tr><td>Bo<td>Late</table><p>2 in all</p>
       <ul><li><b>Cy</b> <i>Here</i><li><b>Di</b> <i>Away</i></ul>`,
      'I should see "Open" next to "Ann"; I should not see "Late" next to "Ann"; ✗ I should see "Late" for "Ann"',
      'I should see "Here" next to "Cy"; ✗ I should see "Away" next to "Cy"',
      '"2 in all" is shown below the table; ? "2 in all" is shown above the table',
    ],
    "an empty section does not take the next one's list": [
      "<section><h2>Orders</h2><p>Come back later</p></section><section><h2>Products</h2><ul><li>Mug<li>Jug</ul></section>",
      "there are 2 products; ? there are 2 orders",
    ],
    "an empty page does not take its suggestions": [
      "<h1>Cart</h1><p>Your cart is empty</p><h2>You may also like</h2><ul><li>Mug<li>Jug</ul>",
      "? the cart has 2 items",
    ],
    "a dialog's table is not the page's": [
      `<h1>Orders</h1><table><tr><th>Name<tr><td>Zed</table>
       <dialog id="d"><h2>Choose a product</h2><table><tr><th>Name<tr><td>Tea</table></dialog><script>d.showModal()</script>`,
      'the Orders table contains "Zed"; the products table contains "Tea"; ✗ the Orders table contains "Tea"',
    ],
    "an error belongs to one field": [
      `<form><p><label>Email <input></label><br><span class="error" id="e"></span></p><p><label>Phone <input></label></p>
       <button type="button" onclick="e.textContent='It is required'">Send</button></form>`,
      'I click "Send"; the Email field shows an error; the Phone field shows no error; ? the Phone field shows an error',
      'I click "Send"; ? the Email field should not show "It is required"',
    ],
    "an error in a row of its own": [
      "<table><tr><td>Email<td><input><tr><td><td>It is required<tr><td>Phone<td><input></table>",
      'the Email field shows the error "It is required"; ✗ the Phone field shows the error "It is required"',
      '✗ I should not see "It is required" below the Email field',
    ],
    "a tab stands for its panel": [
      `<div role="tablist"><button role="tab" aria-selected="true">Open</button><button role="tab" aria-selected="false">Archived</button></div>
       <div role="tabpanel"><ul><li>Pack<li>Leave</ul></div>`,
      'the Open tab contains "Pack"; I should see "Pack" in the Open tab; ✗ the Open tab does not contain "Pack"',
      '? the Archived tab does not contain "Pack"',
      '? I should see "Open" in the Archived tab',
      "the Open list has 2 items; ? the Archived list has 2 items",
    ],
    "figures over their captions": [
      `<nav><a href="/a">Home</a> <a href="/b">Orders</a></nav><main><div class="card"><h3>0</h3><p>Errors</p><p>3 yesterday</p></div>
       <div class="card"><h3>45</h3><p>Customers</p></div></main>`,
      "Customers is 45; ? Errors is greater than 0",
      "? there are 2 orders",
    ],
    "sections that fold": [
      "<details open><summary>Shipping</summary>Two days</details><details><summary>Returns</summary>A month</details><h2>Fees</h2><p>None</p>",
      "the Shipping section is open; the Returns section is closed; ✗ the Returns section is open",
      "? the Fees section is open",
    ],
    "an option that is not chosen": [
      "<label>Country <select><option>Norway<option selected>Sweden</select></label>",
      'the Country dropdown has "Norway"; ✗ the Country dropdown does not have "Norway"',
      '? "Norway" is not in the Country dropdown',
    ],
    "labels before their checkboxes": [
      '<div><span>Email</span> <input type="checkbox" checked> <span>SMS</span> <input type="checkbox"> <span>Push</span> <input type="checkbox" checked></div>',
      "the Email checkbox is checked; the Push checkbox is checked; ✗ the SMS checkbox is checked",
    ],
    "text over a table, and a note that is not about it": [
      `<h1>Orders</h1><p>No coupon applied</p><h2>Today</h2><label>Status <select><option>All</select></label><p>Showing 2 orders</p>
       <table><tr><th>No<tr><td>A<tr><td>B</table>`,
      'there are 2 orders; I should see "Showing 2 orders" above the table; ✗ I should not see "Showing 2 orders" above the table',
    ],
    "a product that is sold out still counts": [
      `<h1>Products</h1><ul><li>Mug, sold out<li>Jug <button onclick="this.textContent='Jug added'">Add to cart</button></ul>`,
      'I add the second product to the cart; I should see "Jug added"',
      "? I add the first product to the cart",
    ],
    "cards in several rows": [
      `<style>.row{display:flex}</style><h1>Products</h1>${[
        ["Mug", "Jug"],
        ["Cup", "Pot"],
      ]
        .map((names) =>
          names.map(
            (name) =>
              `<div class="col"><h3>${name}</h3><button onclick="this.textContent='${name} added'">Add to cart</button></div>`,
          ),
        )
        .map((cards) => `<div class="row">${cards.join("")}</div>`)
        .join("")}`,
      'I should see 4 products; I add the last product to the cart; I should see "Pot added"; ✗ I should see 2 products',
    ],
    "a row that another row names": [
      `<table><tr><th>Name<th>Made by<th>Admin<th>
       <tr><td>root<td>-<td><input type="checkbox"><td><button aria-label="Expand row" aria-expanded="false" onclick="this.ariaExpanded=true;o.textContent='Opened'">+</button>
       <tr><td>Ann<td>root<td><input type="checkbox"><td><button>Delete</button></table><p id="o"></p>`,
      'I click "Delete" in the "Ann" row; ✗ I click "Delete" in the "root" row',
      'I expand the first row; I should see "Opened"',
      '? I select the row for "Ann"',
    ],
    "the next line's link": [
      '<div><p>Plate</p><p>Bowl <a href="#">Remove</a></p></div>',
      'I click "Remove" next to "Bowl"; ✗ I click "Remove" next to "Plate"',
    ],
    "a message as a whole": [
      '<div role="alert">密码错误次数过多<button>×</button></div><p>已保存。</p><p>已提交</p>',
      '提示信息为“密码错误次数过多”; the message is "密码错误次数过多"; 提示“密码错误”; ✗ 提示信息为“密码错误”',
      "提示信息为“已提交”; ? 提示信息为“已保存”",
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
      'the first row is "Ann"; ? the first row is "Bob"',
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
    "an emptied list that is hidden": ['<ul class="cart" hidden></ul>', "the cart is empty"],
    "an empty value is not the next label": [
      "<dl><dt>Email<dd></dd><dt>Phone<dd>555</dl><p><b>Fax:</b></p><p><b>City:</b> Oslo</p>",
      '"Phone" is "555"; "Email" is empty; ✗ "Email" is "Phone"',
      "? the fax is not empty",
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
