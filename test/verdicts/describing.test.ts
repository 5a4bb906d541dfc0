import { scenarios } from "./scenarios.ts";

const OUT = "<p id=out></p>";
const says = (text) => `onclick="out.textContent = '${text}'; return false"`;
const row = (...cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
const link = (name) => `<a href=# ${says(`Opened ${name}`)}>${name}</a>`;
const ORDERS = `<title>Dashboard - Acme</title><main><h1>Orders</h1><table><thead><tr><th>Order<th>Customer<th>Sales rep<th>Total</thead>
  ${row("SO-1", link("Bob Stone"), link("Carl Diaz"), "$10")}${row("SO-2", link("Dana Fox"), link("Eve Park"), "$20")}</table>
  <button>Export</button>${OUT}</main>`;
const card = (...pieces) => `<li style="border:1px solid;margin:8px">${pieces.join("")}</li>`;
const TRIPS = `<h1>Flights</h1><ul>
  ${card("<h3>BA 117</h3>", "<span>New York</span> → <span>Los Angeles</span>", "<p class=price>USD 300</p>")}
  ${card("<h3>AF 22</h3>", "<span>Le Havre</span> → <span>San Diego</span>", "<p class=price>USD 410</p>")}</ul>`;

scenarios("Words that describe a thing", {
  "a noun that is a column holds the words to that column": [
    ORDERS,
    'I click the customer "Bob Stone"; I should see "Opened Bob Stone"',
    '? I click the customer "Carl Diaz"',
  ],
  "records that are counted and named are each a row": [
    ORDERS,
    'the table shows 2 rows "SO-1" and "SO-2"',
    '? the table shows 2 rows "SO-1" and "Carl Diaz"',
    "列表新增一条“SO-2”",
    "? 列表新增一条“Eve Park”",
  ],
  "a header is no tab or badge, and a lone button no tab": [
    ORDERS,
    '? I see the "Customer" badge',
    '✗ I see the "Total" tab',
    '✗ I click the "Export" tab',
  ],
  "the page's title may be its heading, and the browser's may not": [
    ORDERS,
    'the page title is "Orders"; the page title is "Dashboard"; the browser title is "Dashboard - Acme"',
    '✗ the browser title is "Orders"',
    "✗ 浏览器标题为“Orders”",
  ],
  "a piece of a card that has no label goes by its class, and not by any noun": [
    TRIPS,
    'the price of the first flight is "USD 300"; the name of the first flight is "BA 117"',
    '? the price of the first flight is "BA 117"',
    '? the airline of the first flight is "BA 117"',
    '? the flight whose destination is "New York" is shown',
  ],
  "an unquoted value is no paraphrase where it is written as a name": [
    ORDERS,
    'the Customer in the row for "SO-1" is Bob Stone',
    '✗ the Customer in the row for "SO-1" is Dana Fox',
    '✗ the Customer in the row for "SO-1" is Robert',
    "? 订单“SO-1”的 Customer 为老客户",
  ],
  "a field goes by the value that is replaced in it": [
    "<dialog id=d><h2>Tags</h2><input value=Evnts> <input value=Other></dialog><script>d.showModal()</script>",
    'I replace "Evnts" with "Events" in the dialog',
  ],
  "a section's only box is the field under its title, unless it has a name of its own or the step calls it something else":
    [
      `<section><h2>Notes</h2><textarea></textarea></section><section><h2>Shipping</h2><label>Note <input></label></section>`,
      'I enter "x" in the note field under "Notes"',
      '? I enter "x" in the username field under "Notes"',
      '? I enter "x" in the Phone field under "Shipping"',
    ],
  "a pager takes in the summary in its bar": [
    `<p>Total 7</p><div><div>31 to 60 of 340 <ul class=pagination style="display:inline-flex;gap:20px"><li><a href=#1>1</a><li><a href=#2>2</a></ul></div></div>
     <p style="height:200px">Rows</p>`,
    "分页栏显示“31 to 60 of 340”",
    "✗ 分页栏显示“1 to 30 of 340”",
  ],
  "a dropdown with no name may be a menu of commands": [
    `<select><option>All</select> <a href=# onclick="m.hidden = false; return false">admin</a>
     <ul id=m class=menu hidden style="position:absolute;border:1px solid;background:#fff"><li>${link("资料")}<li>${link("帮助")}</ul>${OUT}`,
    "点击“admin”; 在下拉菜单中点击“帮助”; 显示“Opened 帮助”",
    "点击“admin”，再点击其下的“资料”; 显示“Opened 资料”",
  ],
  "a place on the page is a scope": [
    `<div style="display:flex;justify-content:space-between"><b>Acme</b><span>Ann Lee</span></div><p style="margin-top:400px">Bo Chen</p>`,
    "页面右上角显示“Ann Lee”",
    "? 页面右上角显示“Bo Chen”",
  ],
});
