import { scenarios } from "./scenarios.ts";

const OUT = '<p id="out"></p><script>const say = (text) => { out.textContent += text + " " }</script>';
const row = (name, action = `<button onclick="say('Removed ${name}')">Delete</button>`) =>
  `<tr><td><input type="checkbox"><td>${name}<td>${action}`;
const card = (name, action = `<button onclick="say('Bought ${name}')">Buy</button>`) =>
  `<div class="tile"><div class="name">${name}</div><div class="bar">${action}</div></div>`;

scenarios(
  "Actions",
  {
    "expanding and collapsing": [
      `<details><summary>Shipping</summary>Two days</details><button aria-expanded="false">Stuck</button>
       <h3><button aria-expanded="true" onclick="this.ariaExpanded = more.hidden; more.hidden = !more.hidden">Warranty</button></h3>
       <p id="more">One year</p>`,
      'I collapse the "Shipping" section; I should not see "Two days"; I expand the "Shipping" section; 展开“Shipping”; I should see "Two days"',
      'I expand "Warranty"; I should see "One year"; 收起“Warranty”; I should not see "One year"; ? I expand "Stuck"',
    ],
    "masks that move the caret a moment later": [
      `<input aria-label="Card" oninput="mask(this, setTimeout)"><input aria-label="Code" oninput="mask(this, requestAnimationFrame)">
       <input aria-label="Phone" oninput="if (this.value.length > 4) mask(this, (move) => setTimeout(move, 10))">
       <script>function mask(field, later) {
         field.value = field.value.replaceAll(" ", "").replace(/.{4}(?=.)/g, "$& ");
         field.setSelectionRange(0, 0);
         later(() => field.setSelectionRange(99, 99));
       }</script>`,
      'I type "4012888812345678" into "Card"; the "Card" field should have the value "4012 8888 1234 5678"',
      'I type "abcdEFGH12" into "Code"; the "Code" field should have the value "abcd EFGH 12"',
      'I type "13912345678" into "Phone"; the "Phone" field should have the value "1391 2345 678"',
    ],
    "each character has its own key, down and up": [
      `<input aria-label="Word" onkeydown="say(event.repeat ? 'held' : event.key)" onkeyup="say('up')">${OUT}`,
      'I type "Zoo+1" into "Word"; I should see "Z up o up o up + up 1 up"',
    ],
    names: [
      `<button id="save"><b>Save</b> as draft</button><a href="#a" onclick="say('Mail')">Inbox (3)</a><button onclick="say('On')">Next »</button>
     <button onclick="say('Whole')">Open in browser</button><button onclick="say('Bin')"><i class="icon-trash">&nbsp;</i></button>${OUT}`,
      'I click "Inbox"; I click "Next"; I click Open in browser; I click the delete icon; I should see "Mail On Whole Bin"; ✗ I click "Save"',
      "? I click Save",
    ],
    twins: [
      `<form><input aria-label="Street"><button type="button" onclick="say('Billing')">Apply</button></form><form><input aria-label="Code"><button type="button" onclick="say('Coupon')">Apply</button></form>${OUT}`,
      '? I click "Apply"',
      'I type "X1" into "Code"; I click "Apply"; I click the first "Apply" button; I should see "Coupon Billing"',
    ],
    rows: [
      `<table><tr><th><th>Name<th>Action${row("Anna")}${row("Ann")}${row("Bo", "")}</table>${OUT}`,
      'I tick the row for "Ann"; the checkbox in the "Anna" row should not be checked; I click "Delete" in the "Ann" row; I should see "Removed Ann"; ✗ I click "Delete" next to "Bo"',
    ],
    cards: [
      `${card("Mug")}${card("Jug")}${card("Pot", "Sold out")}${OUT}`,
      'I click "Buy" next to "Jug"; I click "Buy" in the "Mug" card; I should see "Bought Jug Bought Mug"; ✗ I click "Buy" next to "Pot"',
    ],
    "buttons that show under the pointer": [
      `<style>li button{display:none} li:hover button{display:inline}</style><ul><li>Tea <button onclick="say('Gone')">Delete</button><li>Milk <button>Delete</button></ul>${OUT}`,
      'I click "Delete" in the "Tea" row; I should see "Gone"',
    ],
    "what cannot be clicked": [
      `<button disabled>Pay</button><div style="position:relative"><button onclick="say('Sent')">Send</button><div style="position:absolute;inset:0"></div></div>${OUT}`,
      'the "Pay" button should be disabled; ✗ I click "Pay"',
      '✗ I click "Send"',
    ],
    "a cover that comes with the pointer": [
      `<button onmouseenter="veil.hidden = false">Send</button><div id="veil" hidden style="position:fixed;inset:0"></div>`,
      '✗ I click "Send"',
    ],
    "a sticky header": [
      `<header style="position:fixed;inset:0 0 40% 0;background:#ccc"></header><button style="margin:2000px 0" onclick="say('Hit')">Far</button>${OUT}`,
      'I click "Far"; I should see "Hit"',
    ],
    typing: [
      `<div>Phone <input oninput="this.value = this.value.replace(/\\D/g, '').replace(/(\\d{3})(?=\\d)/g, '$1 ')"></div>
     <label>Word * <input onkeyup="out.textContent = 'Keyed ' + this.value"></label><label>Code: <input maxlength="3"></label>
     <label>Locked <input oninput="setTimeout(() => this.value = '', 300)"></label><label>Day <input type="date"></label>
     <div contenteditable aria-label="Notes">old</div><input name="first_name">${OUT}`,
      'I type "555123" into "Phone"; I type "茶叶" into "Word"; I should see "Keyed 茶叶"; I set "Day" to "2025/2/14"; "Day" should have the value "2025-02-14"; I type "New" into "Notes"; the "Notes" field should be "New"; I fill in "first_name" with "Ana"; ✗ I type "ABCD" into "Code"',
      '✗ I type "x" into "Locked"',
    ],
    "styled controls": [
      `<label><input type="checkbox" style="display:none"><span>☐</span> Gift</label><input id="t" type="checkbox" style="opacity:0;position:absolute;width:0"><label for="t">Terms</label>
     <label><input type="checkbox" onclick="return false"> Stuck</label><button role="switch" aria-checked="false" aria-label="Dark" onclick="this.ariaChecked = true">●</button>
     <div><span>Size</span> <label><input type="radio" name="s"> S</label> <label><input type="radio" name="s"> L</label></div>`,
      'I check "Gift"; I check "Terms"; I turn on "Dark"; I select "L" from "Size"; "Gift" should be checked; "L" should be checked; "S" should not be checked; ✗ I check "Stuck"',
    ],
    dropdowns: [
      `<label>Size <select><option>Extra large<option>Large<option disabled>Small</select></label><label>Ship <select onchange="this.selectedIndex = 0"><option>Post<option>Air</select></label>
     <div><span>City</span><div style="cursor:pointer" onclick="list.hidden = false" id="city">Choose</div></div>
     <ul id="list" hidden onclick="city.textContent = event.target.textContent; this.hidden = true; say('To ' + city.textContent)"><li>Oslo<li>Bergen</ul>${OUT}`,
      'I select "Large" from "Size"; "Large" is selected in Size; I select "Bergen" from "City"; I should see "To Bergen"; ✗ I select "Small" from "Size"',
      '✗ I select "Air" from "Ship"',
    ],
    "the browser's dialogs": [
      `<button onclick="say(confirm('Sure?') ? 'Yes' : 'No')">Ask</button><button onclick="alert('Noted'); say('After')">Tell</button><button onclick="say('Hi ' + prompt('Who?'))">Name</button>${OUT}`,
      'I click "Ask"; I should see a dialog saying "Sure?"; I dismiss the dialog; I click "Tell"; I should see "Noted"; I should see "No After"; I click "Name"; I accept the prompt with "Bo"; I should see "Hi Bo"',
      'I click "Ask"; ? I should not see "Refused"',
      'I click "Tell"; ✗ I should not see "Noted"',
    ],
    "windows and frames": [
      `<button onclick="open('/form', 'w', 'popup')">Pop</button><a href="/form" target="_blank">Tab</a><div style="height:900px"></div>
     <iframe id="f" height="200"></iframe>${OUT}<script>f.src = "//localhost:" + location.port + "/form"</script>`,
      'I type "Bo" into "Who"; I click "Greet"; I should see "Hello Bo"',
      'I click "Pop"; in the popup window I type "Al" into "Who"; I click "Done"; the popup closes; I should see "Back Al"',
      'I click "Tab"; I switch to the new tab; I should not see "Pop"; I close the tab; I should see "Pop"',
    ],
    files: [
      `<label>Manual <input type="file" hidden onchange="say('Got ' + this.files[0].name)"></label><a download="list.csv" href="data:text/csv,Tea,15">Export</a>${OUT}`,
      'I upload "a.txt" to "Manual"; I should see "Got a.txt"; I click "Export"; a file named "list.csv" should be downloaded; the downloaded file should contain "Tea,15"; ✗ the downloaded file should contain "Tea,1"',
    ],
    "logging in": [
      `<input type="search"><form onsubmit="event.preventDefault(); if (p.value === 'open-sesame') this.remove(); say('Tried ' + u.value)"><input id="u"><input id="p" type="password"><button>Enter</button></form>${OUT}`,
      'I am logged in as "ana" with password "open-sesame"; I should see "Tried ana"',
      '✗ I am logged in as "ana" with password "wrong-guess"',
    ],
    dragging: [
      `<p draggable="true">Card</p><p ondragover="event.preventDefault()" ondrop="say('Dropped')">Done</p>${OUT}`,
      'I drag "Card" to "Done"; I should see "Dropped"',
    ],
  },
  {
    files: { "a.txt": "a" },
    pages: {
      "/form": `<label>Who <input id="who"></label><button onclick="say('Hello ' + who.value)">Greet</button><button onclick="opener.out.textContent = 'Back ' + who.value; window.close()">Done</button>${OUT}`,
    },
  },
);
