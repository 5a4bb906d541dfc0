import { scenarios } from "./scenarios.ts";

const ORDERS = `<table><tr><th>Name</th><th>Status</th><th>Price</th><th>Gift</th><th>Note</th></tr>
  <tr><td>Ann</td><td>Not paid</td><td>5</td><td>No</td><td>Fragile</td></tr>
  <tr><td>Bob</td><td>● Open</td><td>50</td><td>No</td><td>Heavy</td></tr></table>`;

scenarios("What is read", {
  "a list that says that it has nothing": [
    "<h2>Todos</h2><ul><li>No todos yet</li></ul>",
    '? the "Todos" list should not be empty',
    '? the "Todos" list should have 1 item',
  ],
  "a section with one card": ["<h2>Cart</h2><div><div>Mug $5</div></div>", '? the "Cart" list should be empty'],
  "a section with only a note": [
    "<h2>Cart</h2><p>Your cart is empty</p><a href='/'>Go shopping</a>",
    'the "Cart" list should be empty; ? the "Cart" section should not be empty',
  ],
  "a row that starts as a note would": [
    "<meta charset=utf-8><table><tr><th>主题<tr><td>没有收到货<tr><td>退款</table>",
    "表格应有2行",
  ],
  "columns of fields, and with gaps": [
    "<table><tr><th>Qty<th>Note<th>Code<tr><td><input value=1><td><td><tr><td><input value=2><td>Soon<td></table>",
    'the "Code" column should be empty; ✗ the "Qty" column should be empty',
    '? the "Note" column should not be empty',
  ],
  "two labels in one line": [
    "<p>Name: Ann, Age: 5</p>",
    '"Name" should contain "Ann"; ? "Name" should contain "5"',
    '? "Name" should not be "Ann"',
  ],
  "a dropdown that asks for a choice": [
    '<label>Country <select><option value="0">Select a country<option>Peru</select></label>',
    '? the "Country" dropdown should not be empty',
    'I select "Peru" from "Country"; the "Country" dropdown should not be empty',
  ],
  "a value that differs only by its unit": [
    "<dl><dt>Stock</dt><dd>0 items</dd></dl>",
    '"Stock" should not be "1"; ? "Stock" should not be "0"',
  ],
  "numbers in pieces": [
    "<meta charset=utf-8><p>Total 1&#8239;200 €<p>4/5 stars<p>Grade: A-<dl><dt>Price<dd>$12<sup>99</sup></dl><p>9 m<sup>2</sup>",
    'I should see "1 200 €"; I should see "9 m2"; ? I should see "200 €"',
    '? I should see "Total 1"',
    'I should see "4/5 stars"; ? I should see "5 stars"',
    'I should see "Grade: A-"; ✗ I should see "Grade: A"',
    '? "Price" should be greater than 100',
  ],
  "a price beside its old one": [
    "<dl><dt>Price<dd><s>$10</s> $8</dl>",
    '"Price" should not be "$9"; "Price" should be "$8"; ✗ "Price" should be "$10"',
  ],
  "a tick is no cross": [
    "<meta charset=utf-8><a href=/>✗ Verified</a>",
    '? I should see the "Verified" link',
    '✗ I should see the "✓ Verified" link',
  ],
  "a task that reads as a note": [
    "<h2>Todos</h2><ul><li><input type=checkbox> No data backup yet</ul>",
    '✗ the "Todos" list should be empty',
  ],
  "a refusal at a page's address": [
    `<h1>404 Not Found</h1><script>history.replaceState(0, "", "/billing")</script>`,
    "✗ I should be on the billing page",
  ],
  "a page past the limit": [
    `<p>Top</p><script>document.write(("<p>" + "<i></i>".repeat(100)).repeat(2000))</script>`,
    '? I should see "Top"',
  ],
  "a table": [
    ORDERS,
    'I should see "Fragile"; ? I should see a row containing "Paid"',
    '? the "Status" of the "Bob" row should not be "Open"',
    'the "Price" column should be greater than 1; ✗ the "Price" column should be greater than 10',
  ],
  "two words in one line": [
    "<p>Pears, then apples</p>",
    'I should see "Pears" before "apples"; ✗ I should see "apples" before "Pears"',
  ],
});
