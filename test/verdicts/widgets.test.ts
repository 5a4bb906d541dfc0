import { scenarios } from "./scenarios.ts";

const cells = (tag, texts) =>
  `<tr>${texts.map((text) => `<${tag} style="width:120px;height:30px">${text}</${tag}>`).join("")}</tr>`;
const table = (...rows) => `<table style="border-spacing:0;background:white">${rows.join("")}</table>`;
const pick = (name) => `<button onclick="out.textContent = 'Picked ${name}'">Pick</button>`;

scenarios("Widgets as libraries draw them", {
  "a column pinned by a copy of the table": [
    `<div style="position:relative">${table(cells("th", ["Name", "Do", "Age"]), cells("td", ["Ann", pick("under"), 31]), cells("td", ["Bo", pick("under"), 25]))}
     <div style="position:absolute;top:0;left:122px">${table(cells("th", ["Do"]), cells("td", [pick("Ann")]), cells("td", [pick("Bo")]))}</div></div><p id="out"></p>`,
    'the table has 2 rows; I click "Pick" in the row for "Bo"; I should see "Picked Bo"; "Ann" should show "31"',
  ],
  "a header table over a body that measures by an unseen copy": [
    `<div>${table(cells("th", ["Name", "Age"]))}<table style="border-spacing:0"><tr><th style="padding:0"><div style="height:0;overflow:hidden">Name</div><th style="padding:0"><div style="height:0;overflow:hidden">Age</div>${cells("td", ["Ann", 31])}</table></div>`,
    'the table has 1 row; the Age of "Ann" is 31',
  ],
  "a header table over a body that has been emptied": [
    `<input value="Ann"><div>${table(cells("th", ["Name", "Age"]))}<table style="border-spacing:0"></table></div>`,
    'the table has 0 rows; the table should not contain "Ann"',
  ],
  "ticks drawn after an undisplayed input, in a box over a veil": [
    `<div style="position:fixed;inset:0;background:black;opacity:.3"></div>
     <div class="layer" style="position:fixed;top:40px;left:40px;background:white"><div>Profile</div><div><span>Size</span><div>
     ${["Small", "Large"].map((size) => `<input type="radio" name="s" style="display:none"><div class="radio" onclick="this.previousElementSibling.checked = true">${size}</div>`).join("")}
     </div></div></div>`,
    'the "Profile" dialog is open; I select "Large" from Size; Size should be "Large"; ✗ "Small" is selected',
  ],
  "a slider that only keys move": [
    `<span id="l">Seats</span><div role="slider" tabindex="0" aria-labelledby="l" aria-valuenow="4" style="width:99px;height:9px"
       onkeydown="this.ariaValueNow = Math.min(12, +this.ariaValueNow + (event.key === 'ArrowRight' ? 2 : -2))"></div>`,
    "I move the Seats slider to 10; Seats should be 10; ✗ I set Seats to 20",
  ],
  "a list that stays open, where Tab would undo the choice": [
    `<label for="f">Skills</label><div style="border:1px solid;width:200px"><span id="tags"></span><input id="f" style="border:0" role="combobox" aria-controls="menu"
       onclick="menu.hidden = false; this.ariaExpanded = true" onblur="menu.hidden = true; this.ariaExpanded = false" onkeydown="if (event.key === 'Tab') tags.lastChild.remove()"></div>
     <ul id="menu" role="listbox" hidden onmousedown="event.preventDefault(); tags.insertAdjacentHTML('beforeend', '<b> ' + event.target.textContent + '</b>')"><li role="option">Go<li role="option">Rust</ul>`,
    'I select "Go" and "Rust" from Skills; Skills should contain "Go" and "Rust"',
  ],
  "a login that leads to a page with a password field": [
    `<form onsubmit="this.outerHTML = p.value === 'open-sesame' ? settings.innerHTML : this.outerHTML; return false">
       <input placeholder="Username"><input id="p" type="password"><button>Sign in</button></form>
     <template id="settings"><form><input type="password" placeholder="New password"><button>Change password</button></form></template>`,
    'I am logged in as "ana" with password "open-sesame"; I should see "Change password"',
    '✗ I am logged in as "ana" with password "wrong-guess"',
  ],
  "a value whose sign is in its label's text": [
    '<p id="total"></p><script>total.append("Balance: -", "5")</script>',
    'Balance should be "-5"; ✗ Balance should be "5"',
  ],
  "a question that is a page, or has its own word for yes": [
    `<button onclick="ask.showModal()">Remove</button><p id="out"></p>
     <dialog id="ask"><form method="dialog">Sure?<button>Cancel</button><button onclick="out.textContent = 'Gone'">Erase</button></form></dialog>`,
    'I click "Remove" and confirm; I should see "Gone"; ? I confirm',
  ],
});
