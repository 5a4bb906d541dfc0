import { scenarios } from "./scenarios.ts";

const OUT = "<p id=out></p>";
const says = (text) => `onclick="out.textContent = '${text}'; return false"`;
const row = (...cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
const SHARE = `<button onclick="d.showModal()">Share</button><p>Anyone</p><dialog id=d><h2>Share</h2>
  <label>Link <input value=abc></label><label><input type=radio checked> Only me</label><button>Copy</button></dialog>`;
const STOCK = `<h1>Stock</h1><div><button ${says("Exported")}>Export</button> <button>Import</button></div>
  <table><thead><tr><th>Item<th>Unit price<th>Members<th></thead>
  ${row("Kettle", "12", "3", `<button ${says("Printed Kettle")}>Print</button>`)}${row("Teapot", "30", "5", "<button>Print</button>")}</table>${OUT}`;

scenarios("Statements that are put together, and places that are only described", {
  "each thing that is said of a subject is checked in it": [
    SHARE,
    'I click "Share"; Then the "Share" dialog opens with a "Link" field and "Only me" selected',
    'I click "Share"; Then ✗ the "Share" dialog opens with a "Link" field and shows "Anyone"',
    'I click "Share"; Then “Share”对话框中有“Link”输入框和“Copy”按钮',
  ],
  "an old value must have been seen": [
    `<label>State <input id=s value=Draft readonly></label><button onclick="s.value = 'Sent'">Send</button>`,
    'I click "Send"; Then State changes from "Draft" to "Sent"',
    'I click "Send"; Then ? State changes from "Queued" to "Sent"',
  ],
  "a described place holds what is in no record": [
    STOCK,
    'I click "Export" in the toolbar; I should see "Exported"',
    '? I click "Print" in the toolbar',
  ],
  "a name may be short for one label": [
    STOCK,
    'the price of "Kettle" is "12"; the number of members of "Teapot" is "5"; ✗ the price of "Kettle" is "30"',
  ],
  "a Chinese noun is known by its class": [
    `<nav><ul id=folderlist><li><a href=#>收件箱 <b>3</b></a><li><a href=#>往来</a></ul></nav>
     <table>${[
       ["李四", "报销单"],
       ["赵六", "春游"],
     ]
       .map(([from, subject]) => row(`<div class=sender>${from}</div><div class=subject><b>${subject}</b></div>`))
       .join("")}</table>`,
    "Then 文件夹列表中出现“往来”; Then “春游”这一行的发件人是“赵六”; Then ? 文件夹列表中出现“春游”",
    "Then 收件箱的未读数是 3; Then ✗ 收件箱的未读数是 4",
    "Then ? “春游”这一行的收件人是“赵六”",
  ],
  "a menu that sorts is held to the order": [
    `<select onchange="l.append(...[...l.children].reverse())"><option>Featured<option>Price (low to high)<option>Price (high to low)</select>
     <ul id=l><li><h3>Teapot</h3><p>$30</p><li><h3>Mug</h3><p>$5</p></ul>`,
    "I sort by price in ascending order",
    "✗ I sort by price in descending order",
  ],
  "a field's value is seen only where the app put it there": [
    `<main><label>Body <textarea>Regards, Sales</textarea></label></main>`,
    'I should see "Regards" in the main content',
    'I enter "Hello" in Body; ? I should see "Hello" in the main content',
  ],
  "a key is held down for a click": [
    `<button onclick="out.textContent = event.ctrlKey ? 'Added' : 'Replaced'">Tea</button>${OUT}`,
    'I ctrl-click "Tea"; I should see "Added"',
  ],
  "values with no labels go into the fields in turn": [
    "<form><input placeholder=Name><input placeholder=City></form>",
    'I fill in the form with "Ann", "Oslo"; the City field is "Oslo"',
    '✗ I fill in the form with "Ann", "Oslo" and "0150"',
  ],
  "words before a message are its field's name only where there is such a field": [
    `<div><label>Email <input></label></div><div><label>Phone <input></label><p id=e class=error></p></div>
     <button onclick="e.textContent = 'Required'">Save</button>`,
    'I click "Save"; the checkout error "Required" is shown',
    'I click "Save"; ✗ the email error "Required" is shown',
  ],
  "a place goes by the tester's noun where the markup has it": [
    `<h1>Fix the pump</h1><div class=timeline><p>Ann closed this</p></div>
     <aside class=assignees><p>Assigned to Bob, who looks after the pumps and the valves</p></aside>`,
    'Then the timeline shows "Ann closed this"; Then ✗ the timeline shows "Ann reopened this"',
    'Then ✗ the timeline shows "Assigned to Bob"',
  ],
  "a place with no name is what a control that speaks of it brought up": [
    `<h1>Notes</h1><p>Write a note</p><p>Keep it short</p><p>Be kind</p><p>Sign it</p>
     <button onclick="out.textContent = 'Hello world'">Render preview</button>${OUT}`,
    'I click "Render preview"; Then the preview shows "Hello world"',
    'I click "Render preview"; Then ? the preview shows "Be kind"',
  ],
  "a noun after a record's name is one of its buttons": [
    `<ul>${["Mug", "Teapot"]
      .map(
        (name) =>
          `<li><a role=button href=/else>${name}</a> <button onclick="out.textContent = 'Added ${name}'">Add to cart</button>`,
      )
      .join("")}</ul>${OUT}`,
    'I click the "Teapot" add button; I should see "Added Teapot"',
  ],
  "a table with no column of names goes by the one that tells its rows apart": [
    `<table><tr><th>When<th>Who paid?<th>For what?<tr><td>2024-03-01<td>Maya<td>Internet<tr><td>2024-03-09<td>Noah<td>Groceries <i>(x2)</i></table>`,
    'Then the "Internet" row shows "Maya"; Then ✗ the "Groceries" row shows "Maya"',
  ],
  "a label goes with the field beside it where an id is used twice": [
    `<div><label for=a>Sender</label><input id=a></div><div><label for=a style="position: absolute; clip: rect(0 0 0 0)">Payer</label><input id=a></div>`,
    'I give "Ann" as the "Payer"; Then the Sender field is empty; Then "Bob" is nowhere on the page',
  ],
  "a record's button goes by its name without the record's, and a header by its link": [
    `<table><tr><th><a href=#sorted>Title</a> 1-2 of 2<th>Do${["Tea", "Jam"]
      .map(
        (name) =>
          `<tr><td>${name}<td><button aria-label="More options for '${name}'" onclick="out.textContent = 'Of ${name}'">…</button>`,
      )
      .join("")}</table>${OUT}`,
    'I click "More options" in the "Jam" row; I should see "Of Jam"; I click the "Title" column header',
    '✗ I click "options" in the "Jam" row',
  ],
  "a closed menu that a step names is opened": [
    `<nav><ul><li><button aria-expanded=false onclick="this.ariaExpanded = true; sub.hidden = false">设置</button>
     <ul id=sub hidden aria-label=设置><li><a href=#users onclick="out.textContent = '已打开'">用户</a></ul></ul></nav>${OUT}`,
    "点击“设置”下的“用户”; 页面显示“已打开”",
  ],
  "old markup has titles in bold, captions in headers and tables for layout": [
    `<p style="border: 1px solid"><b>Issues</b><br><a href=#new onclick="out.textContent = 'Blank issue'">Create</a><br>None yet</p>
     <p style="border: 1px solid"><b>Users</b><br><a href=#user>Create</a><br>Two so far</p>${OUT}
     <table><tr><th colspan=2>History<tr><th>Who<th>What<tr><td>Ann<td>Opened<tr><td>Bob<td>Closed</table>
     <table><tr><th>Sort on:<td><select><option>Who</select><tr><th>Group on:<td><select><option>What</select></table>`,
    'I click "Create" under Issues; I should see "Blank issue"',
    'Then History contains "Closed"; Then the table has 2 rows; Then ✗ History contains "Blank issue"',
  ],
  "a count is the figure of the link to what it counts": [
    "<h1>Pumps</h1><a href=/pumps/stars>3</a> <a href=/pumps/forks>5</a>",
    "Then the star count is 3; Then ✗ the star count is 5",
  ],
  "a row that has no box of its own is a row": [
    `<div style="display: grid; grid-template-columns: 9em 9em">${["Ann,Oslo", "Bob,Rome", "Cat,Lima"]
      .map((row) => `<div style="display: contents"><div>${row.replace(",", "</div><div>")}</div></div>`)
      .join("")}</div>`,
    'Then the row for "Bob" shows "Rome"; Then ✗ the row for "Bob" shows "Oslo"',
  ],
});
