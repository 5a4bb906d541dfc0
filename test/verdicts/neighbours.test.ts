import { scenarios } from "./scenarios.ts";

scenarios("a neighbour is not taken for what a step names", {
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
    "✗ the cart has 2 items",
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
    "<table><tr><td>Email<td><input><tr><td><td class='error'>It is required<tr><td>Phone<td><input></table>",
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
    "Customers is 45; ✗ Errors is greater than 0",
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
  "text that only searches a dropdown": [
    `<label>Owner <input role="combobox" oninput="this.ariaExpanded=true" onblur="this.value=''"></label>
       <form onsubmit="o.textContent='Sent';return false"><label>City <input role="combobox" oninput="this.ariaExpanded=true"></label></form><p id="o"></p>`,
    'I set City to "Oslo"; I press Enter; I should see "Sent"; ✗ I set Owner to "Zed"',
  ],
  "a message as a whole": [
    '<div role="alert">密码错误次数过多<button>×</button></div><p>已保存。</p><p>已提交</p>',
    '提示信息为“密码错误次数过多”; the message is "密码错误次数过多"; 提示“密码错误”; ✗ 提示信息为“密码错误”',
    "提示信息为“已提交”; ? 提示信息为“已保存”",
  ],
  "a suggestion that has no role": [
    `<label>Owner <input id="f" role="combobox" aria-controls="m" oninput="this.ariaExpanded=true;m.hidden=false"></label>
       <div id="m" hidden><div onclick="o.textContent='Chose Bo'">Bo</div></div><p id="o"></p>`,
    'I set Owner to "Bo"; I should see "Chose Bo"',
  ],
});
