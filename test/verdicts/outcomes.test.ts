import { scenarios } from "./scenarios.ts";

const OUT = '<p id="out"></p><script>const say = (text) => { out.textContent += text + " " }</script>';

/** Its headers go through ascending, descending and unsorted. Ranks have an order of their own. */
const STAFF = `<table><thead><tr><th onclick="turn(this, (row) => row.cells[0].innerText)">Name<th onclick="this.ariaSort = 'ascending'">Age
  <th onclick="turn(this, (row) => 'LNH'.indexOf(row.cells[2].innerText[0]) + '')">Rank</thead>
  <tbody id="rows"><tr><td>Cleo<td>41<td>High<tr><td>Abe<td>58<td>Low<tr><td>Dan<td>30<td>Normal<tr><td>Bea<td>23<td>Low</table>
  <script>const first = [...rows.rows]; let clicks = 0;
  function turn(header, key) {
    const sign = [1, -1, 0][clicks++ % 3];
    rows.append(...first.toSorted((one, other) => sign * key(one).localeCompare(key(other))));
    if (header.innerText === "Rank") header.ariaSort = ["descending", "none", "ascending"][sign + 1];
  }</script>`;

const dropdown = (name, choose) =>
  `<div><span id="${name}">${name}</span><div role="combobox" aria-labelledby="${name}" style="border:1px solid" onclick="this.nextSibling.hidden = false">Select…</div><ul
   role="listbox" hidden onclick="this.hidden = true; const face = this.previousSibling, option = event.target; ${choose}"><li role="option">Bergen<li role="option">Oslo</ul></div>`;

const CALENDAR = `<label>Day <input id="day" readonly onclick="draw()"></label><div id="pop" hidden></div>
  <script>let month = 2;
  function draw() {
    const title = new Date(2027, month).toLocaleString("en", { month: "long", year: "numeric" });
    const days = [29, 30, ...Array.from({ length: 30 }, (_, index) => index + 1), 1, 2];
    pop.innerHTML = '<button onclick="month--; draw()">‹</button><b>' + title + '</b><button onclick="month++; draw()">›</button><div></div>';
    days.forEach((date, index) => pop.lastChild.append(Object.assign(document.createElement("button"), {
      textContent: date,
      onclick() { day.value = new Date(2027, month, date === 13 ? 12 : index - 1).toLocaleDateString("en-GB"); pop.hidden = true; },
    })));
    pop.hidden = false;
  }</script>`;

scenarios(
  "Outcomes of verbs",
  {
    sorting: [
      STAFF,
      'I sort the table by "Name" in descending order; "Dan" should be in the first row; I sort the table by "Name" in ascending order; "Abe" should be in the first row; ✗ I sort the table by "Age"',
      'I sort the table by "Rank" in descending order; "Cleo" should be in the first row',
    ],
    removing: [
      `<h1>Cart</h1><ul><li>Mug <button>Remove</button><li>Jug <button onclick="this.parentNode.remove(); say('Jug was removed')">Remove</button>
       <li>Pot <button onclick="if (confirm('Sure?')) this.parentNode.remove()">Remove</button></ul>${OUT}`,
      'I remove "Jug" from the cart; I remove "Pot" from the cart; I accept the dialog; ✗ I remove "Mug" from the cart',
    ],
    "an alert between an action and its outcome": [
      `<h1>Cart</h1><ul><li>Mug <button onclick="alert('Not allowed')">Remove</button><li>Jug <button onclick="alert('Done'); this.parentNode.remove()">Remove</button></ul>
       <label>Size <select onchange="alert('Noted')"><option>S<option>L</select></label>`,
      'I remove "Jug" from the cart; I should see an alert saying "Done"; I accept the alert; ✗ I remove "Mug" from the cart',
      'I select "L" from "Size"; I should see a dialog saying "Noted"; an alert is shown; I accept the dialog',
    ],
    paging: [
      `<nav class="pagination"><b>1</b> <a href="#" onclick="this.previousElementSibling.outerHTML = '<a href=#>1</a>'; this.outerHTML = '<b>2</b>'">2</a> <a href="#">3</a></nav>`,
      "I go to page 2; ✗ I go to page 3",
    ],
    closing: [
      `<button onclick="edit.showModal()">Edit</button><button onclick="help.showModal()">Help</button>
       <dialog id="edit"><h2>Edit user</h2><button>Cancel</button></dialog><dialog id="help"><h2>About</h2><button onclick="help.close()">Cancel</button></dialog>`,
      'I click "Help"; I close the dialog; I click "Edit"; ✗ I close the dialog',
    ],
    "logging in and out": [
      `<main id="app"><form onsubmit="enter(this.user.value); return false"><input name="user"><input type="password"><button>Log in</button></form></main>
       <script>const start = app.innerHTML;
       const enter = (user) => app.innerHTML = user === "bo" ? "<p role=alert>Too many attempts.</p>"
         : '<button onclick="' + (user === "ana" ? "app.innerHTML = start" : "") + '">Sign out</button>';</script>`,
      'I am logged in as "ana" with password "open-sesame"; I sign out; ✗ I am logged in as "bo" with password "open-sesame"',
      'I am logged in as "cy" with password "open-sesame"; ✗ I sign out',
    ],
    "a search box whose label is a link": [
      `<form onsubmit="say('Found ' + q.value); return false"><label for="q"><a href="/elsewhere">Search</a></label><input id="q" name="q"></form>${OUT}`,
      'I search for "tea"; I should see "Found tea"',
    ],
    "a page with no search box": [`<label>Comment <input></label>`, '? I search for "tea"'],
    "what a dropdown takes": [
      `${dropdown("From", "face.textContent = 'City: ' + option.textContent")}${dropdown("To", "face.textContent = 'Bergen'")}
       <label>Do <select onchange="say(this.value + 'd'); this.value = ''"><option value="">Actions<option>Archive</select></label>${OUT}`,
      'I select "Oslo" from "From"; I select "Archive" from "Do"; ✗ I select "Oslo" from "To"',
    ],
    "a value that is corrected on leaving": [
      `<label>Seats <input onblur="this.value = Math.min(this.value, 10); say('Left')" onkeydown="if (event.key === 'Enter') say('Sent')"></label>${OUT}`,
      'I type "50" into "Seats"; I should not see "Left"; I set "Seats" to "8"; I press Enter; I should see "Left Sent"; ✗ I set "Seats" to "50"',
    ],
    "text that a widget takes out of its field": [
      `<div><span></span><input aria-label="Tags" oninput="if (this.value.endsWith(',')) { this.previousSibling.append(this.value.replace(',', ' ')); this.value = '' }"></div>
       <fieldset><legend>Code</legend>${'<input size="1" maxlength="1" oninput="this.nextSibling?.focus(); say(this.value)">'.repeat(3)}</fieldset>
       <div><input aria-label="Age" onkeyup="if (this.value.length > 2) { this.nextSibling.append(this.value + ' is no number'); this.value = '' }"><span></span></div>${OUT}`,
      'I type "red,green" into "Tags"; I type "482" into "Code"; I should see "4 8 2"; ✗ I type "old" into "Age"',
    ],
    "an editor that has text already": [
      `<div style="border:1px solid;cursor:text" onmousedown="event.preventDefault(); keys.focus()"><div style="overflow:hidden;width:3px;height:0">
       <textarea id="keys" aria-label="Code" onkeydown="if (event.key === 'a' && (event.ctrlKey || event.metaKey)) lines.textContent = ''"
         oninput="lines.append(this.value); this.value = ''"></textarea></div><pre id="lines">old</pre></div>`,
      'I set "Code" to "let x = 1"; I should not see "old"',
    ],
    "a date that only its calendar sets": [
      CALENDAR,
      'I set "Day" to "2027-05-30"; the "Day" field should be "30/05/2027"; ✗ I set "Day" to "2027-04-13"',
    ],
    "a calendar that only a click elsewhere closes": [
      `<body onmousedown="if (event.target !== due) pop.hidden = true"><p><label for="due">Due</label> <input id="due" onfocus="pop.hidden = false"></p>
       <div id="pop" hidden style="position:absolute;width:400px;height:200px;background:#eee"></div><p><label>Note <input></label></p>`,
      'I set "Due" to "2027-03-15"; I set "Note" to "Soon"',
    ],
    "a half-ticked box": [
      `<label><input type="checkbox" id="all" onchange="one.checked = this.checked"> All</label><label><input type="checkbox" id="one" checked> One</label><script>all.indeterminate = true</script>`,
      'I uncheck "All"; "One" should not be checked',
    ],
    "a file input behind a disabled button": [
      ["Receipt", "Contract"]
        .map(
          (name, index) =>
            `<div>${name} <input aria-label="${name}" type="file" hidden><button ${index ? "disabled" : ""}>Browse</button></div>`,
        )
        .join(""),
      'I upload "a.txt" to "Receipt"; ✗ I upload "a.txt" to "Contract"',
    ],
    "a slit between a sticky header and footer": [
      `<div style="height:300px;overflow:auto"><div style="position:sticky;top:0;height:170px;background:#cde"></div>
       <button style="margin:900px 0" onclick="say('Hit')">Far</button><div style="position:sticky;bottom:0;height:60px;background:#cde"></div></div>${OUT}`,
      'I click "Far"; I should see "Hit"',
    ],
  },
  { files: { "a.txt": "a" } },
);
