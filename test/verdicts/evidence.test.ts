import { scenarios } from "./scenarios.ts";

const SAY = `<p id="out" role="alert"></p><script>const say = (text) => { out.textContent = text }</script>`;
const BROKEN = "'<p class=error>That did not work</p>'";
const lane = (name, drop) =>
  `<section id="${name}" style="float:left;width:150px;height:150px;background:#eee" ondragover="return false" ondrop="${drop}"><h2>${name}</h2></section>`;

scenarios(
  "A verb needs evidence of its own outcome",
  {
    ticking: [
      `<label><input type="checkbox" onclick="no.showModal(); return false">Backups</label><dialog id="no"><p class="error">Paid plans only</p><button>OK</button></dialog>
       <div><label><input type="checkbox" onchange="this.closest('div').innerHTML = ${BROKEN}">Alerts</label></div><button role="switch" aria-checked="false" onclick="say('Ask an owner')">Guests</button>${SAY}`,
      '? I check "Backups"',
      'I check "Backups"; I should see "Paid plans only"',
      '? I check "Alerts"',
      '? I toggle "Guests"',
    ],
    removing: [
      `<h1>Cart</h1><ul id="list"><li>Rake <button onclick="this.parentNode.remove(); say('Undo?')">Remove</button><li>Hoe <button
       onclick="list.outerHTML = ${BROKEN}">Remove</button><li>Saw <button>Remove</button></ul>${SAY}`,
      'I remove "Rake" from the cart; ? I remove "Hoe" from the cart',
    ],
    "closing, and a purpose's object": [
      `<button onclick="box.showModal()">Share</button><dialog id="box"><h2>Share note</h2><button onclick="box.prepend('Pick someone')">Close</button></dialog>`,
      'I click "Share" to open the Share note dialog; ✗ I close the dialog',
      '? I click "Share" to open the Billing dialog',
    ],
    opening: [
      `<nav><a href="#rota" onclick="head.textContent = 'Leave'">Rota</a> <a href="#leave">Leave</a> <a href="#" onclick="say('Next spring'); return false">Pay</a></nav><h1 id="head">Desk</h1>${SAY}`,
      "? I go to the Rota page",
      "? I go to the Pay page",
      "? I switch to the previous tab",
    ],
    "adding and attaching": [
      `<ul><li>Rake <button onclick="say('Pick a length')">Add to cart</button><li>Hoe <button>Add to cart</button></ul>
       <label>Papers <input type="file" multiple onchange="got.textContent = this.files[0].name; this.value = ''"></label><p id="got"></p>${SAY}`,
      '? I add "Rake" to the cart',
      'I upload "a.txt" to Papers; ? I attach "a.txt" and "b.txt" to Papers',
    ],
    dragging: [
      `<p id="card" draggable="true">Paint</p>${lane("Soon", "Never.append(card)")}${lane("Now", "this.append(card)")}${lane("Never", "")}`,
      'I drag "Paint" to "Now"; ? I drag "Paint" to "Soon"',
    ],
    values: [
      `<label>Tree <input id="tree" role="combobox" oninput="trees.hidden = false"></label><ul id="trees" role="listbox" hidden
       onclick="tree.value = 'Elm'; this.hidden = true"><li role="option">Elm<li role="option">Elder</ul><label>Room <input onblur="this.value = +this.value"></label>`,
      'I type "El" into Tree; ✗ I pick "Elder" from the suggestions',
      '✗ I set Room to "042"',
    ],
    sessions: [
      `<button onclick="document.body.innerHTML = ${BROKEN}">Log out</button><form onsubmit="document.body.innerHTML = '<h1>Back at noon</h1>'; return false">
       <label>User <input></label><label>Password <input type="password"></label><button>Log in</button></form>`,
      '? I am logged in with username "kim" and password "pw1"',
      "? I log out",
    ],
  },
  { files: { "a.txt": "a", "b.txt": "b" } },
);
